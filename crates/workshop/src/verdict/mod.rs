//! The solver's judgement, in words for a beginner.

mod advice;

use adventure::NAMELESS;
use serde::{Deserialize, Serialize};
use solver::verdict::{Judgement, Odds, Play, Solution, Verdict};
use story::{Command, World};

use crate::Move;
use crate::note::Note;
use advice::{cause, line_of, mend, warning};

const MOST_NOTES: usize = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// `mistakes`, `sound`, `trap`, `unwinnable` or `unknown`.
    pub value: String,
    pub words: String,
    /// What to do about it, and what no player will ever come to.
    pub notes: Vec<Note>,
    pub solution: Option<Showing>,
    pub trap: Option<Showing>,
}

/// Moves from the start of a game, to be watched.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub seed: u64,
    pub moves: Vec<Move>,
    pub ends_stuck: bool,
}

impl Showing {
    fn of(play: &Play, world: &World) -> Self {
        let steps = play.commands.iter().zip(play.dice_positions(world));
        let step = |(command, dice): (&Command, _)| Move {
            line: command.text(world),
            dice,
        };
        let name = (!world.name_question.is_empty()).then(|| Move {
            line: NAMELESS.to_owned(),
            dice: None,
        });
        Showing {
            seed: play.seed,
            moves: name.into_iter().chain(steps.map(step)).collect(),
            ends_stuck: false,
        }
    }
}

impl Finding {
    pub fn plain(value: &str, words: impl Into<String>) -> Self {
        Finding {
            value: value.to_owned(),
            words: words.into(),
            ..Finding::default()
        }
    }

    /// For a list, where what is wrong matters more than how a story is won.
    pub fn in_short(&self) -> &str {
        match self.value.as_str() {
            "sound" => "Can be won.",
            "trap" => "Can be won, but a player can get stuck.",
            "unknown" => "No verdict.",
            _ => &self.words,
        }
    }

    pub fn of_mistakes(count: usize) -> Self {
        let words = match count {
            1 => "One thing to mend before it can be played.".to_owned(),
            _ => format!("{count} things to mend before it can be played."),
        };
        Finding::plain("mistakes", words)
    }

    pub fn of(judgement: &Judgement, world: &World) -> Self {
        let verdict = &judgement.verdict;
        let (mut sentence, note) = match verdict {
            Verdict::Sound { solution } => (
                format!("{}, and nobody can get stuck.", won(solution)),
                None,
            ),
            Verdict::Trap { harm, game, .. } => (
                format!(
                    "A player can get stuck{}. {}",
                    game.words(world),
                    harm.words(world)
                ),
                mend(harm, world),
            ),
            Verdict::Unwinnable { game, obstacle } => {
                let (why, note) = cause(*obstacle, world);
                let note = match game.scattered.first() {
                    Some(&(object, _)) => Some(Note {
                        line: world[object].line,
                        words: "This is scattered. Take that place out of its “among:” line."
                            .to_owned(),
                    }),
                    None => note,
                };
                (format!("It cannot be won{}{why}.", game.words(world)), note)
            }
            Verdict::Unknown { solution, burden } => {
                let known = match solution {
                    Some(it) => format!(
                        "{}, but it is too big to tell whether anyone can get stuck.",
                        won(it)
                    ),
                    None => "It can be played, but it is too big to tell whether it can be won."
                        .to_owned(),
                };
                let words = burden.words(world);
                match line_of(*burden, world) {
                    Some(line) => (known, Some(Note { line, words })),
                    None => (format!("{known} {words}"), None),
                }
            }
        };
        let solution = verdict.solution();
        if let Some(odds) = solution.and_then(|it| it.odds.words(world)) {
            sentence += &format!(" {odds}");
        }
        let leftovers = judgement.leftovers.notes(world).take(MOST_NOTES);
        let leftovers = leftovers.map(|(line, words)| Note { line, words });
        let warning = solution.and_then(|it| warning(it, world));
        Finding {
            notes: note.into_iter().chain(warning).chain(leftovers).collect(),
            solution: solution.map(|it| Showing::of(&it.play, world)),
            trap: match verdict {
                Verdict::Trap { trap, .. } => Some(Showing {
                    ends_stuck: true,
                    ..Showing::of(trap, world)
                }),
                _ => None,
            },
            ..Finding::plain(verdict.name(), sentence)
        }
    }
}

fn won(solution: &Solution) -> String {
    let is_lucky = solution.play.luck.is_some() || solution.odds != Odds::Certain;
    let luck = if is_lucky { " with luck" } else { "" };
    match solution.play.commands.len() {
        1 => format!("Can be won in 1 move{luck}"),
        count => format!("Can be won in {count} moves{luck}"),
    }
}
