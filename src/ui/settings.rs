//! Theme, text size and motion.

use leptos::prelude::*;

use super::browser::set_root_attribute;
use super::saves::{Saves, backup_panel};
use super::widgets::group;
use crate::save::{Choice, Motion, Settings, TextSize, Theme};

/// Keeps the attributes that the styles read in step with the settings.
pub fn apply_settings(saves: Saves) {
    Effect::new(move || {
        let settings = saves.settings();
        set_root_attribute("data-theme", settings.theme.id());
        set_root_attribute("data-text-size", settings.text_size.id());
        set_root_attribute("data-motion", settings.motion.id());
    });
}

pub fn settings_panel() -> AnyView {
    let controls = vec![
        options::<Theme>("Theme", |settings| &mut settings.theme),
        options::<TextSize>("Text size", |settings| &mut settings.text_size),
        options::<Motion>("Motion", |settings| &mut settings.motion),
        backup_panel(),
    ];
    group("settings", controls)
}

/// Radio buttons for the setting that `field` picks out.
fn options<C: Choice>(legend: &'static str, field: fn(&mut Settings) -> &mut C) -> AnyView {
    let saves = Saves::get();
    let chosen = *field(&mut saves.settings());
    let option = |&(value, _, label): &(C, &str, &'static str)| {
        let choose = move || {
            let mut settings = saves.settings();
            *field(&mut settings) = value;
            saves.set_settings(settings);
        };
        radio(legend, label, value == chosen, Box::new(choose))
    };
    let options: Vec<AnyView> = C::OPTIONS.iter().map(option).collect();
    view! {
        <fieldset class="options">
            <legend>{legend}</legend>
            {options}
        </fieldset>
    }
    .into_any()
}

fn radio(name: &'static str, label: &'static str, checked: bool, choose: Box<dyn Fn()>) -> AnyView {
    view! {
        <label>
            <input type="radio" name=name checked=checked on:change=move |_| choose() />
            {label}
        </label>
    }
    .into_any()
}
