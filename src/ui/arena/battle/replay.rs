//! A battle is played to its end at once. This is the state of showing it, attack by attack.

use std::time::Duration;

use arena::{Battle, Log, Speed, Timeline};
use leptos::html;
use leptos::prelude::*;

use crate::ui::arena::habits::KeptHabits;
use crate::ui::browser::{after_render, after_waiting, focus_in_place, focus_is_lost, has_focus};
use crate::ui::widgets::Heading;

const FIRST_ATTACK_AFTER: u64 = 700;
/// The scrubber and the chart make room for this many attacks at a time.
const HORIZON_STEP: usize = 10;

/// Everything about one battle.
pub struct Recording {
    pub battle: Battle,
    pub log: Log,
    pub timeline: Timeline,
}

#[derive(Clone, Copy)]
pub struct Replay {
    pub recording: StoredValue<Recording>,
    /// How many attacks are on show.
    pub shown: RwSignal<usize>,
    /// Whether the result is on show too.
    pub is_over: RwSignal<bool>,
    pub is_playing: RwSignal<bool>,
    /// How many attacks the scrubber and the chart span. Until the end has been seen, this
    /// follows only from what has been shown, so it gives nothing away.
    pub horizon: RwSignal<usize>,
    /// Whether the latest attack came by itself or by one step, and not by a jump.
    pub is_stepping: RwSignal<bool>,
    /// The player has asked for some attack, which the log should bring into view.
    pub sought: Trigger,
    pub log: NodeRef<html::Div>,
    pub headline: NodeRef<html::H2>,
    has_seen_end: StoredValue<bool>,
    habits: KeptHabits,
    speed: Memo<Speed>,
}

impl Replay {
    pub fn start(battle: Battle) -> Self {
        let habits = KeptHabits::open();
        let replay = Self {
            recording: StoredValue::new(Recording {
                log: Log::new(&battle),
                timeline: Timeline::new(&battle),
                battle,
            }),
            shown: RwSignal::new(0),
            is_over: RwSignal::new(false),
            is_playing: RwSignal::new(true),
            horizon: RwSignal::new(HORIZON_STEP),
            is_stepping: RwSignal::new(true),
            sought: Trigger::new(),
            log: NodeRef::new(),
            headline: NodeRef::new(),
            has_seen_end: StoredValue::new(false),
            habits,
            speed: Memo::new(move |_| habits.get().speed),
        };
        let heading = Heading::get();
        Effect::new(move || replay.await_next_attack(heading));
        replay
    }

    /// What the log calls the two warriors.
    pub fn names(self) -> [String; 2] {
        self.recording.read_value().log.names.clone()
    }

    pub fn speed_label(self) -> &'static str {
        self.speed.get().label()
    }

    /// Plays or pauses. At the end, plays again from the start.
    pub fn toggle(self) {
        let was_playing = self.is_playing.get();
        if self.is_over.get() {
            self.scrub_to(0);
        }
        self.is_playing.set(!was_playing);
    }

    pub fn change_speed(self) {
        self.habits.change(&|it| it.speed = it.speed.next());
    }

    pub fn step_forward(self) {
        self.scrub_to(self.shown.get() + 1);
        self.is_stepping.set(true);
        self.move_horizon();
    }

    pub fn step_back(self) {
        self.scrub_to(self.shown.get().saturating_sub(1));
    }

    pub fn skip_to_end(self) {
        self.scrub_to(usize::MAX);
        self.move_horizon();
        self.focus_headline();
    }

    /// Pauses after `count` attacks. The horizon stays, as the scrubber may be in mid-drag.
    pub fn scrub_to(self, count: usize) {
        self.is_stepping.set(false);
        self.pause_at(count);
        self.sought.notify();
    }

    pub fn move_horizon(self) {
        let needed = (self.shown.get() + 1).next_multiple_of(HORIZON_STEP);
        self.horizon.set(match self.has_seen_end.get_value() {
            true => self.length(),
            false => self.horizon.get().max(needed),
        });
    }

    fn length(self) -> usize {
        self.recording.read_value().battle.attacks.len()
    }

    fn pause_at(self, count: usize) {
        let is_over = count >= self.length();
        // An arrow key can rewind the battle while the focus is on its ending.
        if !is_over && has_focus(self.log) {
            focus_in_place(self.log);
        }
        self.shown.set(count.min(self.length()));
        self.is_over.set(is_over);
        self.is_playing.set(false);
        self.has_seen_end.update_value(|seen| *seen |= is_over);
    }

    /// The player may be reading further down, so the page stays where it is.
    fn focus_headline(self) {
        after_render(move || focus_in_place(self.headline));
    }

    fn await_next_attack(self, heading: Heading) {
        if !self.is_playing.get() {
            return;
        }
        let wait = Duration::from_millis(match self.shown.get() {
            0 => FIRST_ATTACK_AFTER,
            _ => self.speed.get().millis_per_attack(),
        });
        after_waiting(wait, move || self.tick(heading));
    }

    fn tick(self, heading: Heading) {
        if self.shown.get() < self.length() {
            self.is_stepping.set(true);
            *self.shown.write() += 1;
        } else {
            self.pause_at(self.length());
            // A player who is using some control keeps it.
            if focus_is_lost() || has_focus(heading.0) {
                self.focus_headline();
            }
        }
        self.move_horizon();
    }
}
