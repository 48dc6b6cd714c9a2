//! Verdicts, solutions and hints for any story.
//!
//! `actions` lists what can be done in a story, and `shortcuts` says how much of that matters from
//! one position. `search` skips all the free walking and fetching, and `plays` turns what it finds
//! back into commands. `verdict` and `hints` ask the questions.
//!
//! It has no model of the rules. It reads them to choose what is worth trying, and plays each
//! command through the engine. Every solution, trap and hint is replayed before it is shown. Its
//! limit counts work, not time, so a result is the same everywhere.

mod actions;
mod bits;
pub mod hints;
mod luck;
mod plays;
mod search;
mod shortcuts;
#[cfg(test)]
mod tests;
pub mod verdict;
mod work;

use std::rc::Rc;

use engine::{State, View};
use story::{Command, Effect, Place, RuleId, World};

use actions::{Action, Catalogue};
use luck::{Luck, Outlook};
use work::{Work, Worked};

pub use verdict::report;

/// A story, ready to be searched within a limit.
#[derive(Clone)]
struct Solver<'a> {
    world: &'a World,
    catalogue: Rc<Catalogue>,
    work: Rc<Work>,
    outlook: Outlook,
}

/// What one command came to.
struct Played {
    state: State,
    /// The rule that answered the command.
    rule: Option<RuleId>,
    /// The last rule that took effect, and the events that ran.
    others: Vec<RuleId>,
    /// One bit for each chance that was taken.
    chances: u64,
    /// Where the player was, and each place that the command led through.
    visited: Vec<Place>,
}

impl Played {
    fn nothing(state: State) -> Self {
        Played {
            state,
            rule: None,
            others: Vec::new(),
            chances: 0,
            visited: Vec::new(),
        }
    }

    fn used(&self) -> impl Iterator<Item = RuleId> {
        self.rule.into_iter().chain(self.others.iter().copied())
    }
}

impl<'a> Solver<'a> {
    fn new(world: &'a World, limit: usize) -> Worked<Self> {
        let work = Rc::new(Work::new(limit));
        Ok(Solver {
            world,
            catalogue: Rc::new(Catalogue::of(world, Vec::new(), &work)?),
            work,
            outlook: Outlook::Lucky,
        })
    }

    /// The same story and the same limit, with another view of the dice.
    fn with(&self, outlook: Outlook) -> Self {
        Solver {
            outlook,
            ..self.clone()
        }
    }

    /// The same story, as if each event that only wins waited for the player to ask for it. `None`
    /// if it has none.
    ///
    /// That leaves walking and fetching free. It reaches every real position and perhaps more, and
    /// wins only where a real player would have won by then. So if it has no trap, nor has the story.
    fn with_wins_at_will(&self) -> Worked<Option<Self>> {
        let only_wins = |rule: &RuleId| {
            let effects = &self.world[*rule].effects;
            let mut deeds = effects.iter().filter(|it| !it.is_text());
            matches!((deeds.next(), deeds.next()), (Some(Effect::Win(_)), None))
        };
        let wins = Vec::from_iter(self.world.events.iter().copied().filter(only_wins));
        if wins.is_empty() {
            return Ok(None);
        }
        Ok(Some(Solver {
            catalogue: Rc::new(Catalogue::of(self.world, wins, &self.work)?),
            ..self.clone()
        }))
    }

    fn is_chancy(&self, played: &Played) -> bool {
        played.chances & self.catalogue.chances != 0
    }

    fn actions(&self) -> &[Action] {
        &self.catalogue.actions
    }

    fn view<'s>(&'s self, state: &'s State) -> View<'s> {
        View::new(self.world, state)
    }

    /// Plays one command through the real rules, as far as the next [`position`](Self::position).
    fn play(&self, state: &State, command: Command, luck: Luck) -> Worked<Played> {
        let size = state.lying.len() + state.facts.len() + state.visited.len();
        self.work
            .spend(100 + 2 * size + 10 * self.world.events.len())?;
        let mut step = luck.play(self.world, state, command);
        let rule = match step.falls.known {
            0 => self.view(state).rule_for(command),
            _ => {
                let falls = step.falls;
                self.view(&State {
                    falls,
                    ..state.clone()
                })
                .rule_for(command)
            }
        };
        step.happenings
            .extend(step.rule.filter(|it| rule != Some(*it)));
        Ok(Played {
            rule,
            others: step.happenings,
            chances: step.falls.known,
            visited: step.state.visited.clone(),
            state: self.position(step.state),
        })
    }

    /// `state`, without whatever makes no difference to what can happen next.
    fn position(&self, state: State) -> State {
        let dice = (state.seed, state.dice_position);
        let mut position = self.catalogue.inert.position(self.world, state);
        if self.outlook == Outlook::Seeded {
            (position.seed, position.dice_position) = dice;
        }
        position
    }
}
