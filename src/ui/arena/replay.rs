//! A battle is played to its end at once. This is the state of showing it, attack by attack.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use crate::arena::{Battle, Bout, Log, Timeline};
use crate::ui::browser::{find, focus_is_lost, focus_soon};

/// Each speed's label, and the milliseconds that it gives an attack.
const SPEEDS: [(&str, u64); 4] = [("1×", 1100), ("2×", 550), ("4×", 275), ("½×", 2200)];
const FIRST_ATTACK_AFTER: u64 = 700;
/// The scrubber and the chart make room for this many attacks at a time.
const HORIZON_STEP: usize = 10;

/// Everything about one battle.
pub struct Recording {
    pub bout: Bout,
    pub battle: Battle,
    pub log: Log,
    pub timeline: Timeline,
}

#[derive(Clone, Copy)]
pub struct Playback {
    /// How many attacks are on show.
    pub shown: usize,
    /// Whether the result is on show too.
    pub is_over: bool,
    pub is_playing: bool,
    /// How many attacks the scrubber and the chart span. Until the end has been seen, this
    /// follows only from what has been shown, so it gives nothing away.
    pub horizon: usize,
    has_seen_end: bool,
    speed: usize,
}

impl Playback {
    pub fn speed_label(self) -> &'static str {
        SPEEDS[self.speed].0
    }
}

#[derive(Clone, Copy)]
pub struct Replay {
    recording: StoredValue<Arc<Recording>>,
    playback: RwSignal<Playback>,
    /// Counts the timers set, so that only the latest one has any effect.
    timers: StoredValue<u32>,
}

impl Replay {
    pub fn start(bout: Bout) -> Self {
        let battle = bout.play();
        let replay = Self {
            recording: StoredValue::new(Arc::new(Recording {
                log: Log::new(&battle),
                timeline: Timeline::new(&battle),
                bout,
                battle,
            })),
            playback: RwSignal::new(Playback {
                shown: 0,
                is_over: false,
                is_playing: true,
                horizon: HORIZON_STEP,
                has_seen_end: false,
                speed: 0,
            }),
            timers: StoredValue::new(0),
        };
        replay.set_timer();
        replay
    }

    pub fn recording(self) -> Arc<Recording> {
        self.recording.get_value()
    }

    pub fn playback(self) -> Playback {
        self.playback.get()
    }

    /// Plays or pauses. At the end, plays again from the start.
    pub fn toggle(self) {
        let before = self.playback();
        if before.is_over {
            self.scrub_to(0);
        }
        self.playback.write().is_playing = !before.is_playing;
        self.set_timer();
    }

    pub fn change_speed(self) {
        let speed = (self.playback().speed + 1) % SPEEDS.len();
        self.playback.write().speed = speed;
        self.set_timer();
    }

    pub fn step_forward(self) {
        self.scrub_to(self.playback().shown + 1);
        self.move_horizon();
        read_log_aloud(true);
    }

    pub fn step_back(self) {
        self.scrub_to(self.playback().shown.saturating_sub(1));
    }

    pub fn skip_to_end(self) {
        self.scrub_to(usize::MAX);
        self.move_horizon();
        focus_soon(".outcome h2");
    }

    /// Pauses after `count` attacks. The horizon stays, as the scrubber may be in mid-drag.
    pub fn scrub_to(self, count: usize) {
        read_log_aloud(false);
        let length = self.length();
        let mut playback = self.playback.write();
        playback.shown = count.min(length);
        playback.is_over = count >= length;
        playback.has_seen_end |= playback.is_over;
        playback.is_playing = false;
    }

    pub fn move_horizon(self) {
        let length = self.length();
        let mut playback = self.playback.write();
        let needed = (playback.shown + 1).next_multiple_of(HORIZON_STEP);
        playback.horizon = match playback.has_seen_end {
            true => length,
            false => playback.horizon.max(needed),
        };
    }

    fn length(self) -> usize {
        self.recording().battle.attacks.len()
    }

    fn set_timer(self) {
        let timer = self.timers.get_value() + 1;
        self.timers.set_value(timer);
        let Playback { shown, speed, .. } = self.playback();
        let wait = match shown {
            0 => FIRST_ATTACK_AFTER,
            _ => SPEEDS[speed].1,
        };
        let tick = move || {
            // The count is gone once the player has left this battle.
            if self.timers.try_get_value() == Some(timer) {
                untrack(|| self.tick());
            }
        };
        set_timeout(tick, Duration::from_millis(wait));
    }

    fn tick(self) {
        let playback = self.playback();
        if !playback.is_playing {
            return;
        }
        if playback.shown < self.length() {
            read_log_aloud(true);
            self.playback.write().shown += 1;
            self.move_horizon();
            self.set_timer();
        } else if focus_is_lost() || find("h1:focus").is_some() {
            self.skip_to_end();
        } else {
            // The player is using some control, and keeps it.
            self.step_forward();
        }
    }
}

/// Screen readers hear attacks that come one by one, and none of those that a jump adds.
fn read_log_aloud(is_aloud: bool) {
    if let Some(log) = find("#battle-log") {
        let politeness = if is_aloud { "polite" } else { "off" };
        log.set_attribute("aria-live", politeness).ok();
    }
}
