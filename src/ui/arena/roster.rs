//! The kept warriors: keeping, renaming, and deleting with undo.

use leptos::prelude::*;

use super::entry::MatchUp;
use super::fields::{TextField, form, named_button};
use super::markup::{panel, sentence, tag};
use super::sheet::custom_mark;
use crate::arena::roster::{self, RosterError};
use crate::arena::{Name, ROSTER_SIZE, Seat, Stat, Warrior};
use crate::ui::art::picture;
use crate::ui::browser::{after_render, focus, focus_soon};
use crate::ui::dialog::Dialog;
use crate::ui::saves::Saves;
use crate::ui::toast::Toast;
use crate::ui::widgets::{button, group, live, nothing, paragraph, text};

/// The deletions that can be undone, latest last: each warrior, and where it stood.
pub type Deleted = RwSignal<Vec<(usize, Warrior)>>;

/// What the roster's buttons need.
#[derive(Clone, Copy)]
struct Keeper {
    saves: Saves,
    toast: Toast,
    dialog: Dialog,
    match_up: MatchUp,
    deleted: Deleted,
}

/// Applies `change` to the roster as it is now, and saves it unless that fails.
fn change_roster<T>(
    saves: Saves,
    change: impl FnOnce(&mut Vec<Warrior>) -> Result<T, RosterError>,
) -> Result<T, RosterError> {
    let mut kept = saves.roster();
    let outcome = change(&mut kept)?;
    saves.set_roster(kept);
    Ok(outcome)
}

/// The button that keeps a warrior from a battle.
pub fn keep_button(warrior: Warrior) -> AnyView {
    let (saves, toast) = (Saves::get(), Toast::get());
    live(move || {
        let warrior = warrior.clone();
        let (icon, verb) = match saves.roster().contains(&warrior) {
            true => ("check", "Kept"),
            false => ("star", "Keep"),
        };
        let label = format!("{verb} {}", warrior.name);
        button("button", icon, &label, move || {
            match change_roster(saves, |kept| roster::insert(kept, ROSTER_SIZE, &warrior)) {
                Ok(()) => toast.show("Kept in your roster."),
                Err(error) => toast.show(&error.to_string()),
            }
        })
    })
}

pub fn roster_panel(match_up: MatchUp, deleted: Deleted) -> AnyView {
    let keeper = Keeper {
        saves: Saves::get(),
        toast: Toast::get(),
        dialog: Dialog::get(),
        match_up,
        deleted,
    };
    panel("roster", "Your roster", vec![live(move || keeper.list())])
}

impl Keeper {
    fn list(self) -> AnyView {
        let kept = self.saves.roster();
        let mut items = Vec::new();
        for (at, warrior) in kept.iter().enumerate() {
            items.push(self.item(warrior, &roster::title(&kept, at)));
        }
        if let Some((at, warrior)) = self.deleted.read().last() {
            items.insert(kept.len().min(*at), self.undo_item(warrior));
        }
        let note = match kept.len() {
            0 => {
                "Nobody yet. Keep a warrior from any battle, and it will wait for you here.".into()
            }
            count => format!("{count} of {ROSTER_SIZE} kept. Pick them in the two lists above."),
        };
        let list = match items.is_empty() {
            true => nothing(),
            false => tag("ul").around(items),
        };
        group("", vec![paragraph("note", &note), list])
    }

    fn item(self, warrior: &Warrior, title: &str) -> AnyView {
        let action = |icon, verb, act: fn(Self, &Warrior)| {
            let (label, warrior) = (format!("{verb} {title}"), warrior.clone());
            button("button quiet icon-only", icon, &label, move || {
                act(self, &warrior)
            })
        };
        let stats =
            Stat::ALL.map(|stat| format!("{}\u{a0}{}", stat.id(), stat.text(warrior.stats[stat])));
        let heading = vec![
            sentence(title, &[warrior.name.to_string()]),
            custom_mark(warrior.is_custom()),
        ];
        let about = vec![
            tag("h3").around(heading),
            paragraph("note", &stats.join(", ")),
        ];
        tag("li").around(vec![
            picture("portrait", &format!("warrior-{}", warrior.class.id())),
            group("about", about),
            action("pencil", "Rename", Self::ask_for_name),
            action("trash", "Delete", Self::delete),
        ])
    }

    fn undo_item(self, warrior: &Warrior) -> AnyView {
        let name = warrior.name.to_string();
        let label = format!("Undo deleting {name}");
        let undo = Box::new(move || self.undo());
        let news = sentence(&format!("Deleted {name}."), &[name]);
        tag("li").around(vec![
            tag("p").class("about").holding(news),
            named_button("button undo", label, "Undo".to_owned(), undo),
        ])
    }

    fn delete(self, warrior: &Warrior) {
        match change_roster(self.saves, |kept| roster::remove(kept, warrior)) {
            Ok(at) => self.deleted.write().push((at, warrior.clone())),
            Err(error) => return self.toast.show(&error.to_string()),
        }
        focus_soon(".roster .undo");
    }

    fn undo(self) {
        let Some((at, warrior)) = self.deleted.read().last().cloned() else {
            return;
        };
        let outcome = change_roster(self.saves, |kept| roster::insert(kept, at, &warrior));
        if outcome == Err(RosterError::Full) {
            return self.toast.show(&RosterError::Full.to_string());
        }
        self.deleted.write().pop();
        self.toast.show(&format!("{} is back.", warrior.name));
        // The last of these that exists ends up with the focus.
        after_render(move || {
            focus(".roster h2");
            focus(&format!(".roster li:nth-child({}) button", at + 1));
            focus(".roster .undo");
        });
    }

    fn ask_for_name(self, warrior: &Warrior) {
        let warrior = warrior.clone();
        self.dialog.open("Rename", move || {
            let typed = RwSignal::new(warrior.name.to_string());
            let error = RwSignal::new(String::new());
            let field = move || {
                let field = TextField {
                    id: "new-name",
                    label: vec![text("New name")],
                    value: &typed.get(),
                    placeholder: "",
                    keyboard: "text",
                    error: Some(error.get()).filter(|error| !error.is_empty()),
                };
                field.view(Box::new(move |name| {
                    typed.set(name);
                    error.set(String::new());
                }))
            };
            let warrior = warrior.clone();
            let submit = move || match self.rename(&warrior, &typed.get()) {
                Ok(()) => self.dialog.close(),
                Err(cause) => error.set(cause),
            };
            focus_soon("#new-name");
            let save = tag("button").class("button primary").saying("Save name");
            form("rename", vec![live(field), save], Box::new(submit))
        });
    }

    fn rename(self, warrior: &Warrior, typed: &str) -> Result<(), String> {
        let name = Name::new(typed).map_err(|error| error.to_string())?;
        let renamed = change_roster(self.saves, |kept| roster::rename(kept, warrior, name))
            .map_err(|error| error.to_string())?;
        // A warrior who is picked in the form stays picked.
        for seat in Seat::BOTH {
            if self.match_up.entry(seat).draft() == warrior.draft() {
                self.match_up.fill(seat, &renamed.draft());
            }
        }
        Ok(())
    }
}
