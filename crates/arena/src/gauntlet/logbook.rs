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

    /// The run that a tab on this ladder shows, whatever other tabs have played since.
    pub fn latest_on(&self, seed: u64) -> Run {
        let latest = self.runs.iter().rfind(|run| run.seed == seed);
        latest.cloned().unwrap_or_else(|| Run::new(seed))
    }

    /// The runs to offer beside the latest on a ladder, latest first: the others on that ladder,
    /// and any that are under way.
    pub fn others(&self, seed: u64) -> Vec<Run> {
        let shown = self.runs.iter().rposition(|run| run.seed == seed);
        let is_offered = |(at, run): &(usize, &Run)| {
            Some(*at) != shown && (run.is_in_progress() || run.seed == seed)
        };
        let offered = self.runs.iter().enumerate().rev().filter(is_offered);
        offered.map(|(_, run)| run.clone()).collect()
    }

    /// The finished runs on other ladders, latest first.
    pub fn past(&self, seed: u64) -> Vec<Run> {
        let is_past = |run: &&Run| !run.is_in_progress() && run.seed != seed;
        self.played().rev().filter(is_past).cloned().collect()
    }

    /// Makes a ladder's [run](Self::run) the current one.
    pub fn open(&mut self, seed: u64) {
        self.resume(&self.run(seed));
    }

    /// Makes a run the current one, unless another tab has moved it on.
    pub fn resume(&mut self, run: &Run) {
        self.change(run, |_| {});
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
        // Another tab may be about to begin its practice. A new run it can make again from the seed.
        let is_awaited = |it: &Run| it.is_practice && it.seed != run.seed;
        self.runs
            .retain(|it| !it.picks.is_empty() || is_awaited(it));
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
