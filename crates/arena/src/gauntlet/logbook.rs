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

    /// The run that a link to a ladder opens: the current one if it is on that ladder, or else the
    /// latest that counts, or else a new one.
    pub fn run(&self, seed: u64) -> Run {
        let current = self.current().filter(|run| run.seed == seed);
        (current.or(self.real_run(seed)).cloned()).unwrap_or_else(|| Run::new(seed))
    }

    /// The latest run of a ladder that is not practice.
    pub fn real_run(&self, seed: u64) -> Option<&Run> {
        (self.played()).rfind(|run| run.seed == seed && !run.is_practice)
    }

    /// The finished run that practice on a ladder leaves standing.
    pub fn result(&self, seed: u64) -> Option<&Run> {
        (self.played()).rfind(|run| run.seed == seed && !run.is_practice && run.finish().is_some())
    }

    /// The runs to offer beside the current one, latest first: the others on its ladder, and any that
    /// are under way.
    pub fn others(&self) -> Vec<Run> {
        let Some((current, others)) = self.runs.split_last() else {
            return Vec::new();
        };
        let is_offered = |run: &&Run| run.is_in_progress() || run.seed == current.seed;
        others.iter().rev().filter(is_offered).cloned().collect()
    }

    /// The finished runs on other ladders, latest first.
    pub fn past(&self) -> Vec<Run> {
        let seed = self.current().map(|run| run.seed);
        let finished = self.played().filter(|run| !run.is_in_progress());
        finished
            .rev()
            .filter(|run| Some(run.seed) != seed)
            .cloned()
            .collect()
    }

    /// The run in progress that opening `seed` would put aside.
    pub fn in_the_way_of(&self, seed: u64) -> Option<&Run> {
        (self.current()).filter(|run| run.seed != seed && run.is_in_progress())
    }

    /// Makes a ladder's [run](Self::run) the current one.
    pub fn open(&mut self, seed: u64) {
        self.change(&self.run(seed), |_| {});
    }

    /// Changes a run that the player has on screen and makes it the current one, unless another tab
    /// has moved it on.
    pub fn change(&mut self, shown: &Run, change: impl FnOnce(&mut Run)) {
        match self.runs.iter().rposition(|kept| kept == shown) {
            Some(position) => drop(self.runs.remove(position)),
            None if self.run(shown.seed) == *shown => {}
            None => return,
        }
        let mut run = shown.clone();
        change(&mut run);
        self.make_current(run);
    }

    /// Begins a finished ladder again, as practice.
    pub fn practise(&mut self, seed: u64) {
        if self.result(seed).is_some() {
            self.make_current(Run {
                is_practice: true,
                ..Run::new(seed)
            });
        }
    }

    fn make_current(&mut self, run: Run) {
        self.runs.retain(|run| !run.picks.is_empty());
        self.runs.push(run);
    }

    /// Whether one of our runs is `run`, at the same point or a later one.
    pub fn has_reached(&self, run: &Run) -> bool {
        self.runs.iter().any(|ours| run.leads_to(ours))
    }

    /// Adds another device's runs. One that both have is kept at its later point, and a run in
    /// progress here stays the current one.
    pub fn join(&mut self, theirs: &Self) {
        let is_playing = self.current().is_some_and(Run::is_in_progress);
        let mut added = Vec::new();
        for run in theirs.played() {
            if self.has_reached(run) {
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
