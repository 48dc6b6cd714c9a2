//! The Gauntlet's runs, as stored. A run is its seed and choices, which replay for ever as its
//! link does.

use base::dice::parse_seed;
use serde::{Deserialize, Serialize};
use store::{Format, FormatError, History, Key, Store, damaged, json, known};

use crate::Name;
use crate::gauntlet::{Finish, Grade, Logbook, Pick, Run, Stage};

/// More than storage has room for.
const MOST_RUNS: usize = 60_000;

#[derive(Serialize, Deserialize)]
struct GauntletV1 {
    version: u64,
    runs: Vec<RunV1>,
}

#[derive(Serialize, Deserialize)]
struct RunV1 {
    seed: String,
    practice: bool,
    name: Option<String>,
    /// A digit from 1 to 3 for each.
    choices: String,
    step: String,
    day: Option<u32>,
    grade: Option<String>,
}

impl Logbook {
    pub fn key() -> Key {
        Key::new(Self::KIND)
    }
}

impl Format for Logbook {
    const KIND: &str = "gauntlet";
    const VERSION: u64 = 1;
    const TITLE: &str = "Gauntlet runs";

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        let stored: GauntletV1 = json::read(text)?;
        if stored.runs.len() > MOST_RUNS {
            return Err(damaged("it has too many Gauntlet runs"));
        }
        let runs: Result<_, _> = stored.runs.into_iter().map(RunV1::open).collect();
        Ok(Some(Logbook { runs: runs? }))
    }

    fn write(&self) -> String {
        json::write(&GauntletV1 {
            version: Self::VERSION,
            runs: self.runs.iter().map(RunV1::new).collect(),
        })
    }

    fn merge(&self, theirs: &Self) -> Option<Self> {
        let mut both = self.clone();
        both.join(theirs);
        Some(both)
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        let is_new = |run: &&Run| other.is_none_or(|other| !other.has_reached(run));
        self.played().filter(is_new).count()
    }
}

impl RunV1 {
    fn new(run: &Run) -> Self {
        let step = match run.stage {
            Stage::Choosing => "choosing",
            Stage::Watching => "watching",
            Stage::Finished(Finish { is_won: true, .. }) => "won",
            Stage::Finished(_) => "lost",
        };
        let grade = run.finish().and_then(|finish| finish.grade);
        Self {
            seed: run.seed.to_string(),
            practice: run.is_practice,
            name: run.name.as_ref().map(|name| name.as_str().to_owned()),
            choices: run.picks.iter().map(|pick| pick.digit()).collect(),
            step: step.to_owned(),
            day: run.finish().map(|finish| finish.day),
            grade: grade.map(|grade| grade.letter().to_owned()),
        }
    }

    fn open(self) -> Result<Run, FormatError> {
        let picks = self.choices.chars().map(Pick::from_digit);
        let name = self.name.as_deref().map(Name::stored).transpose();
        let run = Run {
            seed: known(parse_seed(&self.seed).ok(), "seed", &self.seed)?,
            is_practice: self.practice,
            name: name.map_err(|error| damaged(&error.to_string()))?,
            picks: known(picks.collect(), "list of choices", &self.choices)?,
            stage: self.stage()?,
        };
        let impossible = || format!("the Gauntlet run of seed {} cannot have happened", run.seed);
        match run.is_possible() {
            true => Ok(run),
            false => Err(damaged(&impossible())),
        }
    }

    fn stage(&self) -> Result<Stage, FormatError> {
        let grade = |letter| known(Grade::from_letter(letter), "grade", letter);
        match (self.step.as_str(), self.day) {
            ("choosing", _) => Ok(Stage::Choosing),
            ("watching", _) => Ok(Stage::Watching),
            ("won" | "lost", None) => Err(damaged("a finished Gauntlet run has no day")),
            (result @ ("won" | "lost"), Some(day)) => Ok(Stage::Finished(Finish {
                day,
                is_won: result == "won",
                grade: self.grade.as_deref().map(grade).transpose()?,
            })),
            (other, _) => known(None, "step", other),
        }
    }
}

/// Whether the current run is under way. It does not open the save, which replays every run.
pub fn is_climbing(store: &Store) -> bool {
    let saves = store.peek::<GauntletV1>(&Logbook::key());
    let current = saves.first().and_then(|(_, save)| save.runs.last());
    current.is_some_and(|run| !run.choices.is_empty() && run.day.is_none())
}
