//! The run on screen, which every part of that screen shares.

use adventure::day_of_seed;
use arena::gauntlet::{Climb, Logbook, Run, query_of};
use leptos::prelude::*;

use crate::ui::saves::Saves;
use crate::ui::today::date_of_day;

pub fn address_of(seed: u64) -> String {
    format!("#/arena/gauntlet?{}", query_of(seed))
}

/// Reads the runs, and subscribes to each change of them.
pub fn with_logbook<T>(saves: Saves, read: impl FnOnce(&Logbook) -> T) -> T {
    saves.read(|store| read(store.get(&Logbook::key()).unwrap_or(&Logbook::default())))
}

/// A write that fails is told among the page's notices.
pub fn change_logbook(saves: Saves, change: &dyn Fn(&mut Logbook)) {
    saves.change(|store| store.update(&Logbook::key(), change));
}

/// The seed of the ladder that this tab shows. What another tab opens does not change it.
#[derive(Clone, Copy)]
pub struct OwnLadder(pub RwSignal<Option<u64>>);

impl OwnLadder {
    /// Starts on the ladder that was played last, and goes to any that an import resumes.
    pub fn follow(saves: Saves) -> Self {
        let latest = Memo::new(move |_| with_logbook(saves, |it| Some(it.current()?.seed)));
        let seed = RwSignal::new(latest.get_untracked());
        let follow_import = move |latest: Option<u64>| {
            if saves.has_just_imported() {
                seed.set(latest);
            }
        };
        Effect::watch(
            move || latest.get(),
            move |it, _, _| follow_import(*it),
            false,
        );
        Self(seed)
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Puts this tab on a ladder, once `make_current` has brought one of its runs to the fore.
    pub fn go_to(self, saves: Saves, seed: u64, make_current: &dyn Fn(&mut Logbook)) {
        change_logbook(saves, make_current);
        self.0.set(Some(seed));
    }
}

/// It stays as it is for the life of its screen: a step of the run brings a new screen.
#[derive(Clone, Copy)]
pub struct Shown {
    pub run: StoredValue<Run>,
    pub climb: StoredValue<Climb>,
    pub saves: Saves,
    own: OwnLadder,
}

impl Shown {
    pub fn new(run: Run) -> Self {
        Self {
            climb: StoredValue::new(run.climb()),
            run: StoredValue::new(run),
            saves: Saves::get(),
            own: OwnLadder::get(),
        }
    }

    pub fn seed(self) -> u64 {
        self.run.read_value().seed
    }

    /// How many battles have been fought.
    pub fn battles(self) -> usize {
        self.climb.read_value().battles.len()
    }

    /// "The Gauntlet", "The Gauntlet of 5 March 2027", "The Gauntlet (practice)".
    pub fn title(self) -> String {
        let date = day_of_seed(self.seed()).map(|date| format!(" of {date}"));
        let practice = self.is_practice().then_some(" (practice)");
        format!(
            "The Gauntlet{}{}",
            date.unwrap_or_default(),
            practice.unwrap_or_default()
        )
    }

    /// The title of a finished run, which always has a date.
    pub fn dated_title(self) -> String {
        let finished = (self.run.read_value().finish()).and_then(|it| date_of_day(it.day));
        match (day_of_seed(self.seed()), finished) {
            (None, Some(date)) => format!("{}, finished on {date}", self.title()),
            _ => self.title(),
        }
    }

    /// Saves a step, and so shows it.
    pub fn change(self, change: &dyn Fn(&mut Run)) {
        let run = self.run.get_value();
        change_logbook(self.saves, &|logbook| logbook.change(&run, change));
    }

    /// Shows another of the player's runs.
    pub fn switch_to(self, run: &Run) {
        self.own.go_to(self.saves, run.seed, &|it| it.resume(run));
    }

    pub fn is_practice(self) -> bool {
        self.run.read_value().is_practice
    }

    /// The run that counts on this ladder, if the one on screen is practice.
    pub fn real_result(self) -> Option<Run> {
        let result = with_logbook(self.saves, |logbook| logbook.result(self.seed()).cloned());
        result.filter(|_| self.is_practice())
    }
}
