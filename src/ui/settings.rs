//! Theme, text size and motion.

use leptos::prelude::*;
use settings::{Choice, Settings};
use store::Kind;

use super::browser::{is_game_file, set_root_attribute};
use super::saves::{Saves, SavesPanel};
use super::widgets::{Dialog, Lazy, Radio, in_part};

/// Keeps the attributes that the styles read in step with the settings.
pub fn apply_settings(saves: Saves) {
    saves.change(|store| store.open(Kind::of::<Settings>(), &Settings::key()));
    let settings = Memo::new(move |_| saves.settings());
    Effect::new(move || {
        let settings = settings.get();
        set_root_attribute("data-theme", settings.theme.id());
        set_root_attribute("data-text-size", settings.text_size.id());
        set_root_attribute("data-motion", settings.motion.id());
    });
}

#[component]
pub fn SettingsDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let download = in_part!(saves, fn(Callback<()>) -> AnyView, |on_imported| {
        view! { <Panel on_imported /> }.into_any()
    });
    view! {
        <Dialog title="Settings and saves" on_dismiss=on_close>
            <Lazy download let:panel>{panel(on_close)}</Lazy>
        </Dialog>
    }
}

#[component]
fn Panel(on_imported: Callback<()>) -> impl IntoView {
    view! {
        <Options legend="Theme" field=|settings| &mut settings.theme />
        <Options legend="Text size" field=|settings| &mut settings.text_size />
        <Options legend="Motion" field=|settings| &mut settings.motion />
        <SavesPanel on_imported />
        // Elsewhere the home page's footer has it.
        {is_game_file().then(|| view! { <a href="licences.txt">"Licences"</a> })}
    }
}

/// Radio buttons for the setting that `field` picks out.
#[component]
fn Options<C: Choice + Send + Sync>(
    legend: &'static str,
    field: fn(&mut Settings) -> &mut C,
) -> impl IntoView {
    let saves = Saves::get();
    let option = |&(value, _, label): &(C, &str, &'static str)| {
        let is_chosen = Signal::derive(move || *field(&mut saves.settings()) == value);
        let choose = move || {
            saves.change(|store| store.update(&Settings::key(), |it| *field(it) = value));
        };
        view! { <Radio group=legend is_chosen on_choose=choose>{label}</Radio> }
    };
    view! {
        <fieldset class="options">
            <legend>{legend}</legend>
            {C::OPTIONS.iter().map(option).collect_view()}
        </fieldset>
    }
}
