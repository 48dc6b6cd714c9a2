//! What the Forest's components share, and the one way in which they all play a line.

use leptos::prelude::*;

use super::links::follow_game;
use super::story::Log;
use crate::forest::{Command, Played, State};
use crate::ui::browser::{after_render, focus, focus_is_lost, matches_media};
use crate::ui::dialog::Dialog;
use crate::ui::saves::Saves;

#[derive(Clone, Copy)]
pub struct Game {
    pub saves: Saves,
    pub dialog: Dialog,
    pub state: Memo<State>,
    /// What is in the command field.
    pub draft: RwSignal<String>,
    /// Whether the closing screen is up.
    pub is_closed: RwSignal<bool>,
    pub link_problem: RwSignal<Option<String>>,
    pub log: StoredValue<Log, LocalStorage>,
}

impl Game {
    /// For a page whose `saves` already hold an adventure.
    pub fn new(saves: Saves) -> Self {
        let state = Memo::new(move |_| {
            saves.track_adventure();
            let state = saves.with_adventure(|adventure| adventure.state.clone());
            state.expect("an adventure is only ever replaced, never removed")
        });
        Game {
            saves,
            dialog: Dialog::get(),
            state,
            draft: RwSignal::default(),
            is_closed: RwSignal::new(false),
            link_problem: RwSignal::new(None),
            log: StoredValue::new_local(Log::default()),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// A tap takes the same path as its typed command.
    pub fn tap(self, command: Command) {
        self.play(&command.to_string());
    }

    pub fn play(self, line: &str) {
        self.dialog.close();
        let was_over = self.state.with_untracked(State::is_over);
        let played = self.saves.play(line);
        if played != Some(Played::BeganAgain) {
            self.saves.with_adventure(|adventure| {
                self.log.write_value().append_latest(&adventure.transcript)
            });
        }
        let is_closed = played == Some(Played::Closed);
        self.is_closed.set(is_closed);
        self.link_problem.set(None);
        follow_game(self.saves);

        let has_just_ended = is_closed || (!was_over && self.state.with_untracked(State::is_over));
        after_render(move || {
            // The player may have left the page since.
            if self.log.try_with_value(Log::scroll_to_latest).is_none() {
                return;
            }
            if has_just_ended {
                focus("#ending-title");
            } else if focus_is_lost() {
                focus(if was_over && has_keyboard() {
                    "#command"
                } else {
                    "#actions"
                });
            }
        });
    }
}

/// On a phone, focusing the field would cover the story with a keyboard that nobody asked for.
pub fn has_keyboard() -> bool {
    matches_media("(pointer: fine)")
}
