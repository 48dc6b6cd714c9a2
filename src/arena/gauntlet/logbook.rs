//! The runs that a player has made. The record is counted from them, so nothing can count twice.

use super::grade::Grade;
use super::run::{Finish, Run};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Logbook {
    /// The one played most lately comes last.
    pub runs: Vec<Run>,
}

/// Finished runs in figures. Practice does not count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    pub runs: usize,
    pub wins: usize,
    pub best_grade: Option<Grade>,
    /// The days in a row, up to today or yesterday, on which a run was finished.
    pub streak: u32,
}

impl Logbook {
    pub fn current(&self) -> Option<&Run> {
        self.runs.last()
    }

    /// The runs in which a choice has been made.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = &Run> {
        self.runs.iter().filter(|run| !run.picks.is_empty())
    }

    pub fn is_played(&self) -> bool {
        self.played().next().is_some()
    }

    /// The latest run of a ladder, as it was left, or else a new one.
    pub fn run(&self, seed: u64) -> Run {
        let latest = self.runs.iter().rfind(|run| run.seed == seed);
        latest.cloned().unwrap_or_else(|| Run::new(seed))
    }

    /// The run in progress that opening `seed` would put aside.
    pub fn in_the_way_of(&self, seed: u64) -> Option<&Run> {
        (self.current()).filter(|run| run.seed != seed && run.is_in_progress())
    }

    /// Makes a ladder's run the current one.
    pub fn open(&mut self, seed: u64) {
        self.change(&self.run(seed), |_| {});
    }

    /// Changes the run that the player has on screen, unless another tab has moved it on.
    pub fn change(&mut self, shown: &Run, change: impl FnOnce(&mut Run)) {
        let mut run = self.run(shown.seed);
        if run == *shown {
            if let Some(position) = self.runs.iter().rposition(|kept| kept == shown) {
                self.runs.remove(position);
            }
            change(&mut run);
            self.make_current(run);
        }
    }

    /// Begins a finished ladder again, as practice.
    pub fn practise(&mut self, seed: u64) {
        if self.run(seed).finish().is_some() {
            self.make_current(Run {
                is_practice: true,
                ..Run::new(seed)
            });
        }
    }

    fn make_current(&mut self, run: Run) {
        let counts = |run: &Run| run.finish().is_some() && !run.is_practice;
        self.runs.retain(|run| run.is_in_progress() || counts(run));
        self.runs.push(run);
    }

    /// Adds another device's runs. One that both have is kept at its later point, and a run in
    /// progress here stays the current one.
    pub fn merge(&mut self, theirs: &Self) {
        let is_playing = self.current().is_some_and(Run::is_in_progress);
        let mut added = Vec::new();
        for run in &theirs.runs {
            if self.runs.iter().any(|ours| run.leads_to(ours)) {
                continue;
            }
            match self.runs.iter_mut().find(|ours| ours.leads_to(run)) {
                Some(ours) => *ours = run.clone(),
                None => added.push(run.clone()),
            }
        }
        let resumed = added.pop_if(|run| !is_playing && run.is_in_progress());
        added.append(&mut self.runs);
        added.extend(resumed);
        self.runs = added;
    }

    pub fn record(&self, today: u32) -> Record {
        let counted = self.runs.iter().filter(|run| !run.is_practice);
        let finishes: Vec<Finish> = counted.filter_map(Run::finish).collect();
        let has_played = |day: &u32| finishes.iter().any(|finish| finish.day == *day);
        let days_before = (0..today).rev().take_while(has_played).count();
        Record {
            runs: finishes.len(),
            wins: finishes.iter().filter(|finish| finish.is_won).count(),
            best_grade: finishes.iter().filter_map(|finish| finish.grade).max(),
            streak: days_before as u32 + u32::from(has_played(&today)),
        }
    }
}
