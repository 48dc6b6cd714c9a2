//! The Gauntlet's runs, as stored. A run is its seed and choices, which replay for ever as its
//! link does.

use serde::{Deserialize, Serialize};

use super::{FormatError, check_version, damaged, from_versioned_json, known, to_json};
use crate::arena::Name;
use crate::arena::gauntlet::{Finish, Grade, Logbook, Pick, Run, Step};
use crate::dice::parse_seed;

const VERSION: u64 = 1;
/// More than storage has room for.
const MOST_RUNS: usize = 60_000;

#[derive(Serialize, Deserialize)]
pub struct GauntletV1 {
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

pub fn read(text: &str) -> Result<Logbook, FormatError> {
    from_versioned_json::<GauntletV1>(text)?.open()
}

pub fn write(logbook: &Logbook) -> String {
    to_json(&GauntletV1::new(logbook))
}

impl GauntletV1 {
    pub fn new(logbook: &Logbook) -> Self {
        Self {
            version: VERSION,
            runs: logbook.runs.iter().map(RunV1::new).collect(),
        }
    }

    pub fn open(self) -> Result<Logbook, FormatError> {
        check_version(self.version, VERSION)?;
        if self.runs.len() > MOST_RUNS {
            return Err(damaged("it has too many Gauntlet runs"));
        }
        let mut logbook = Logbook::default();
        for stored in self.runs {
            logbook.runs.push(stored.open()?);
        }
        Ok(logbook)
    }
}

impl RunV1 {
    fn new(run: &Run) -> Self {
        let step = match run.step {
            Step::Choosing => "choosing",
            Step::Watching => "watching",
            Step::Finished(Finish { is_won: true, .. }) => "won",
            Step::Finished(_) => "lost",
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
            step: self.step()?,
        };
        let impossible = || format!("the Gauntlet run of seed {} cannot have happened", run.seed);
        match run.is_possible() {
            true => Ok(run),
            false => Err(damaged(&impossible())),
        }
    }

    fn step(&self) -> Result<Step, FormatError> {
        let grade = |letter| known(Grade::from_letter(letter), "grade", letter);
        match (self.step.as_str(), self.day) {
            ("choosing", _) => Ok(Step::Choosing),
            ("watching", _) => Ok(Step::Watching),
            ("won" | "lost", None) => Err(damaged("a finished Gauntlet run has no day")),
            (result @ ("won" | "lost"), Some(day)) => Ok(Step::Finished(Finish {
                day,
                is_won: result == "won",
                grade: self.grade.as_deref().map(grade).transpose()?,
            })),
            (other, _) => known(None, "step", other),
        }
    }
}
