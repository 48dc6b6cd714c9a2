//! What an adventure's components share, and the one way in which they all play a line.

use std::sync::Arc;

use adventure::saves::StoryId;
use adventure::{Adventure, Adviser, Played};
use engine::{State, View};
use leptos::html;
use leptos::prelude::*;
use story::{Command, World};
use workshop::Trial;
use workshop::sharing::SharedStory;

use super::keeper::{Edition, Keeper, Saved};
use crate::ui::browser::{after_render, focus, focus_is_lost, has_keyboard};

/// What can lie over the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Map,
    Errands,
    EarlierAdventures,
}

#[derive(Clone, Copy)]
pub struct Game {
    keeper: Keeper,
    pub id: StoryId,
    world: StoredValue<Arc<World>>,
    /// The link that the story came in, unless it comes with Lyrica.
    pub shared: StoredValue<Option<SharedStory>>,
    pub state: Memo<State>,
    pub edition: Memo<Edition>,
    /// What is in the command field.
    pub draft: RwSignal<String>,
    /// Whether the closing screen is up.
    pub is_closed: RwSignal<bool>,
    pub overlay: RwSignal<Option<Overlay>>,
    /// `None` until the solver has been downloaded.
    pub adviser: RwSignal<Option<Adviser>>,
    /// A line that needs the adviser, and those that were typed after it.
    pub waiting_lines: RwSignal<Vec<String>>,
    /// Once the adviser's download has failed, the next line takes the place of those that wait.
    pub adviser_has_failed: RwSignal<bool>,
    /// A line has been played.
    pub played: Trigger,
    pub field: NodeRef<html::Input>,
    pub story: NodeRef<html::Div>,
    pub suggestions: NodeRef<html::Div>,
    pub ending_title: NodeRef<html::H2>,
}

impl Game {
    pub(super) fn new(saved: Saved, id: StoryId) -> Self {
        Self::kept_by(Keeper::Saved(saved), id)
    }

    /// A game that is never saved.
    pub fn on_trial(trial: RwSignal<Trial>) -> Self {
        let id = StoryId::new("workshop").expect("it is a plain word");
        Self::kept_by(Keeper::Trial(trial, Trial::play), id)
    }

    fn kept_by(keeper: Keeper, id: StoryId) -> Self {
        let world = untrack(|| keeper.read(|adventure| adventure.world.clone()));
        let state = Memo::new(move |_| keeper.read(|adventure| adventure.state.clone()));
        let edition = Memo::new(move |_| keeper.edition());
        let is_closed = RwSignal::new(false);
        let waiting_lines = RwSignal::new(Vec::new());
        Effect::watch(
            move || edition.get(),
            move |_, _, _| {
                is_closed.set(false);
                waiting_lines.set(Vec::new());
            },
            false,
        );
        Game {
            keeper,
            id,
            world: StoredValue::new(world),
            shared: StoredValue::new(None),
            edition,
            state,
            draft: RwSignal::default(),
            is_closed,
            overlay: RwSignal::new(None),
            adviser: RwSignal::new(None),
            waiting_lines,
            adviser_has_failed: RwSignal::new(false),
            played: Trigger::new(),
            field: NodeRef::new(),
            story: NodeRef::new(),
            suggestions: NodeRef::new(),
            ending_title: NodeRef::new(),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn world(self) -> Arc<World> {
        self.world.get_value()
    }

    /// Reads how things stand, and subscribes to each change of that.
    pub fn see<T>(self, read: impl FnOnce(View) -> T) -> T {
        read(View::new(&self.world(), &self.state.read()))
    }

    /// Reads the whole adventure, and subscribes to each turn.
    pub fn with_adventure<T>(self, read: impl FnOnce(&Adventure) -> T) -> T {
        self.keeper.read(read)
    }

    pub fn is_on_trial(self) -> bool {
        matches!(self.keeper, Keeper::Trial(..))
    }

    pub fn is_over(self) -> bool {
        self.state.read().is_over()
    }

    /// A tap takes the same path as its typed command.
    pub fn tap(self, command: Command) {
        self.play(&command.text(&self.world()));
    }

    pub fn play(self, line: &str) {
        self.overlay.set(None);
        let was_over = self.is_over();
        if self.adviser_has_failed.get_untracked() {
            self.adviser_has_failed.set(false);
            self.waiting_lines.set(Vec::new());
        }
        let played = match self.waiting_lines.read_untracked().is_empty() {
            true => self.keeper.play(line, self.adviser.get_untracked()),
            false => Played::NeedsAdviser,
        };
        if played == Played::NeedsAdviser {
            return self.waiting_lines.write().push(line.to_owned());
        }
        let is_closed = played == Played::Closed;
        self.is_closed.set(is_closed);
        self.played.notify();

        let has_just_ended = is_closed || (!was_over && self.is_over());
        after_render(move || {
            if has_just_ended {
                focus(self.ending_title);
            } else if focus_is_lost() && was_over && has_keyboard() {
                focus(self.field);
            } else if focus_is_lost() {
                focus(self.suggestions);
            }
        });
    }
}
