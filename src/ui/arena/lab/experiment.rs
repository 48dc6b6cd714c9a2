//! The match-up under test and what the pupil has done with it, which every panel shares.

use arena::lab::{Fields, LabLink, MOST_BATTLES, Notebook, Trial, telling};
use arena::{Chance, Draft, Forecast, Odds, Seat, odds_labels};
use leptos::html;
use leptos::prelude::*;

use crate::ui::browser::{Job, JobState, fresh_seed};
use crate::ui::route::{leave_note, note_left_here};

/// How many battles are played, or written down, between two looks at the clock.
pub const BATCH: u32 = 50;

#[derive(Clone, Copy)]
pub struct Experiment {
    pub link: StoredValue<LabLink>,
    pub notebook: RwSignal<Notebook>,
    pub trial: RwSignal<Trial>,
    /// Plays the trial's battles.
    pub job: Job,
    /// `None` for as long as they are hidden.
    pub odds: Memo<Option<Odds>>,
    pub guess_field: NodeRef<html::Input>,
}

impl Experiment {
    /// Goes on from where the pupil was, if they have come back to this step of the history.
    pub fn open(link: LabLink) -> Self {
        let notebook = (note_left_here().and_then(|note| Notebook::read(&note)))
            .unwrap_or_else(|| Notebook::new(link.seed.unwrap_or_else(fresh_seed)));
        let trial = RwSignal::new(Trial::new(&link.drafts, notebook.seed));
        let (hides_odds, odds) = (link.hides_odds, Forecast::new(&link.drafts).odds);
        let notebook = RwSignal::new(notebook);
        let experiment = Self {
            link: StoredValue::new(link),
            notebook,
            trial,
            job: Job::new(),
            odds: Memo::new(move |_| (!hides_odds || notebook.read().is_revealed).then_some(odds)),
            guess_field: NodeRef::new(),
        };
        untrack(|| experiment.play_on());
        let battles = Memo::new(move |_| experiment.battles());
        Effect::new(move || {
            let note = Notebook {
                battles: battles.get(),
                ..notebook.get()
            };
            leave_note(&note.text());
        });
        experiment
    }

    /// A field's text, which the notebook keeps.
    pub fn field(self, of: fn(&mut Fields) -> &mut String) -> RwSignal<String> {
        let text = RwSignal::new(of(&mut self.notebook.get_untracked().fields).clone());
        Effect::watch(
            move || text.get(),
            move |text, _, _| of(&mut self.notebook.write().fields).clone_from(text),
            false,
        );
        text
    }

    pub fn drafts(self) -> [Draft; 2] {
        self.link.read_value().drafts.clone()
    }

    /// What a heading calls a side.
    pub fn label(self, seat: Seat) -> String {
        odds_labels(&self.drafts())[seat.index()].clone()
    }

    /// What a sentence calls a side.
    pub fn spoken_name(self, seat: Seat) -> String {
        telling::spoken_names(&self.drafts())[seat.index()].clone()
    }

    /// Player 1's exact chance, unless it is hidden.
    pub fn exact(self) -> Option<Chance> {
        Some(self.odds.get()?.win(Seat::P1))
    }

    pub fn is_playing(self) -> bool {
        self.job.state() == JobState::Running
    }

    /// How many battles the trial has, counting those that are on their way.
    pub fn battles(self) -> u32 {
        match self.is_playing() {
            true => self.notebook.read().battles,
            false => self.trial.read().battles(),
        }
    }

    /// Starts a new trial.
    pub fn run(self, battles: u32) {
        let seed = self.link.read_value().seed.unwrap_or_else(fresh_seed);
        let replaced = self.trial.read().score();
        self.notebook.write().begin(seed, battles, replaced);
        self.trial.set(Trial::new(&self.drafts(), seed));
        self.play_on();
    }

    /// Makes the present trial longer, if it can take that many more.
    pub fn add(self, more: u32) -> bool {
        let battles = self.battles() + more;
        if battles <= MOST_BATTLES {
            self.notebook.write().battles = battles;
            self.play_on();
        }
        battles <= MOST_BATTLES
    }

    fn play_on(self) {
        let wanted = self.notebook.read().battles;
        self.job.start(move || {
            let mut trial = self.trial.write();
            let played = wanted.min(trial.battles() + BATCH);
            trial.play_to(played);
            (played < wanted).then(|| f64::from(played) / f64::from(wanted))
        });
    }
}
