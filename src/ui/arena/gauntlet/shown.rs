//! The run on screen, which every part of that screen shares.

use leptos::prelude::*;

use crate::adventure::day_of_seed;
use crate::arena::gauntlet::{Climb, Run, query_of};
use crate::ui::saves::Saves;

pub fn address_of(seed: u64) -> String {
    format!("#/arena/gauntlet?{}", query_of(seed))
}

/// It stays as it is for the life of its screen: a step of the run brings a new screen.
#[derive(Clone, Copy)]
pub struct Shown {
    pub run: StoredValue<Run>,
    pub climb: StoredValue<Climb>,
    pub saves: Saves,
}

impl Shown {
    pub fn new(run: Run) -> Self {
        Self {
            climb: StoredValue::new(run.climb()),
            run: StoredValue::new(run),
            saves: Saves::get(),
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
        let practice = self.run.read_value().is_practice.then_some(" (practice)");
        format!(
            "The Gauntlet{}{}",
            date.unwrap_or_default(),
            practice.unwrap_or_default()
        )
    }

    /// Saves a step, and so shows it.
    pub fn change(self, change: &dyn Fn(&mut Run)) {
        let run = self.run.get_value();
        (self.saves).change_gauntlet(&|logbook| logbook.change(&run, change));
    }
}
