//! The solver's judgement, in words for a beginner.

use serde::{Deserialize, Serialize};
use solver::explain;
use solver::verdict::{Judgement, Obstacle, Play, Seeds, Verdict};
use story::{Command, Effect, Verb, World};

use crate::Move;
use crate::note::Note;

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
}

impl Showing {
    fn of(play: &Play, world: &World) -> Self {
        let steps = play.commands.iter().zip(play.dice_positions(world));
        let step = |(command, dice): (&Command, _)| Move {
            line: command.text(world),
            dice,
        };
        Showing {
            seed: play.seed,
            moves: steps.map(step).collect(),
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

    pub fn of_mistakes(count: usize) -> Self {
        let words = match count {
            1 => "One thing to mend before it can be played.".to_owned(),
            _ => format!("{count} things to mend before it can be played."),
        };
        Finding::plain("mistakes", words)
    }

    pub fn of(judgement: &Judgement, world: &World) -> Self {
        let shown = |play| Some(Showing::of(play, world));
        let mut finding = match &judgement.verdict {
            Verdict::Sound { solution } => Finding {
                solution: shown(solution),
                ..Finding::plain(
                    "sound",
                    format!("{}, and nobody can get stuck.", won(solution)),
                )
            },
            Verdict::Trap { solution, trap } => {
                let harm = trap.commands.last().map(|it| it.text(world));
                let words = format!(
                    "After “{}” it can no longer be won.",
                    harm.unwrap_or_default()
                );
                Finding {
                    notes: Vec::from_iter(cause_of(trap, world).or(left_behind(trap, world))),
                    solution: shown(solution),
                    trap: shown(trap),
                    ..Finding::plain("trap", words)
                }
            }
            Verdict::Unwinnable { obstacle, .. } => {
                let why = obstacle.map_or(String::new(), |it| format!(": {}", explain(it, world)));
                Finding {
                    notes: obstacle
                        .and_then(|it| way_round(it, world))
                        .into_iter()
                        .collect(),
                    ..Finding::plain("unwinnable", format!("It cannot be won{why}."))
                }
            }
            Verdict::Unknown {
                solution: Some(solution),
            } => {
                let words = format!(
                    "{}, but it is too big to tell whether anyone can get stuck.",
                    won(solution)
                );
                Finding {
                    solution: shown(solution),
                    ..Finding::plain("unknown", words)
                }
            }
            Verdict::Unknown { solution: None } => Finding::plain(
                "unknown",
                "It can be played, but it is too big to tell whether it can be won.",
            ),
        };
        if let (Seeds::Below(count), Verdict::Sound { .. }) = (judgement.seeds, &judgement.verdict)
        {
            finding.words += &format!(" That is so in the {count} layouts that were tried.");
        }
        let leftovers = &judgement.leftovers;
        let places = leftovers.places.iter().map(|place| Note {
            line: world[*place].line,
            words: format!("Nobody can reach “{}”.", world[*place].title),
        });
        let rules = leftovers.rules.iter().map(|rule| Note {
            line: world[*rule].line,
            words: "This rule can never be used.".to_owned(),
        });
        finding.notes.extend(places.chain(rules).take(MOST_NOTES));
        finding
    }
}

fn won(solution: &Play) -> String {
    let luck = if solution.luck.is_some() {
        " with luck"
    } else {
        ""
    };
    match solution.commands.len() {
        1 => format!("Can be won in 1 move{luck}"),
        count => format!("Can be won in {count} moves{luck}"),
    }
}

/// The rule that the trap's last command is written in, if there is one.
fn cause_of(trap: &Play, world: &World) -> Option<Note> {
    let harm = *trap.commands.last().filter(|it| it.verb != Verb::Go)?;
    let mut rules = world.rules().map(|rule| &world[rule]);
    let rule = rules.find(|it| it.commands().contains(&harm) && !it.is_only_text())?;
    let advice = match rule
        .effects
        .iter()
        .any(|it| matches!(it, Effect::Remove(_)))
    {
        true => "Does this rule remove something that is still needed?",
        false => "This rule can leave the player stuck.",
    };
    Some(Note {
        line: rule.line,
        words: format!("{advice} If it is meant to be the end, add a “lose:” line."),
    })
}

/// The thing that was dropped on the way into a trap, as a key can be on the wrong side of its door.
fn left_behind(trap: &Play, world: &World) -> Option<Note> {
    let dropped = trap
        .commands
        .iter()
        .rfind(|it| it.verb == Verb::Drop)?
        .object?;
    let name = world.name(dropped);
    Some(Note {
        line: world.entry(dropped)?.line,
        words: format!(
            "The player can drop the {name} and never get it back. To stop that, add a rule for “drop {name}” that only says no."
        ),
    })
}

fn way_round(obstacle: Obstacle, world: &World) -> Option<Note> {
    let (line, words) = match obstacle {
        Obstacle::NeverHad(thing) => {
            let name = world.name(world.noun(thing));
            let words = format!("Put this in a place, or add “get: {name}” to a rule.");
            (world[thing].line, words)
        }
        Obstacle::NeverSeen(object) => {
            let name = world.name(world.noun(object));
            let words =
                format!("Put this where the player can go, or add “put: {name}” to a rule.");
            (world[object].line, words)
        }
        Obstacle::NoWinningRule => {
            let last = world.rules().last().map(|rule| world[rule].line);
            let words = "Every story needs a way to win. Add a rule, and choose “They win”.";
            (last.unwrap_or(1), words.to_owned())
        }
        // The places and rules that are left over say where to look.
        Obstacle::NeverReached(_) | Obstacle::NeverRemembered(_) => return None,
    };
    Some(Note { line, words })
}
