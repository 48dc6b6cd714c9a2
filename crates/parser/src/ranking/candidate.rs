//! One reading of a clause, and what it would do.

use engine::rules;
use engine::{State, View};
use story::{Command, Noun, RuleId, Verb};

use super::Context;
use super::evidence::Evidence;
use super::parse::Mention;
use crate::knowledge::kin::Manner;
use crate::outcome::Outcome;
use crate::replies::Reply;

#[derive(Clone)]
pub struct Candidate {
    pub outcome: Outcome,
    pub evidence: Vec<Evidence>,
    pub mentions: Vec<Mention>,
    pub trial: Trial,
    /// The question to put first, if it may be offered but not done.
    pub doubt: Option<Reply>,
}

/// What a wrong guess at a command would cost, least first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stakes {
    /// It would get only a stock answer, such as a refusal.
    Futile,
    /// It changes nothing, but the story has words of its own for it.
    Answered,
    #[default]
    Informs,
    Changes,
    /// It spends or drops something.
    Costs,
    /// It starts a walk, a fight or a meal, or does harm.
    Rash,
}

/// What a command does to a copy of the state.
#[derive(Clone, Default, PartialEq)]
pub struct Trial {
    pub stakes: Stakes,
    pub rule: Option<RuleId>,
    pub state: Option<State>,
    pub is_harmful: bool,
}

impl Candidate {
    pub fn new(
        outcome: Outcome,
        mut evidence: Vec<Evidence>,
        mentions: Vec<Mention>,
        context: &Context,
    ) -> Self {
        let trial = match outcome.commands() {
            [] if matches!(outcome, Outcome::Ask(..)) => Trial::staking(Stakes::Futile),
            [] => Trial::default(),
            [first, ..]
                if matches!(first.verb, Verb::Yes | Verb::No) && context.asked.is_some() =>
            {
                Trial::staking(Stakes::Changes)
            }
            [first, ..] => Trial::of(*first, context.view),
        };
        let is_only_text = trial.stakes == Stakes::Answered;
        evidence.extend(is_only_text.then_some(Evidence::OnlyText));
        evidence.extend((trial.stakes == Stakes::Futile).then_some(Evidence::Futile));
        Candidate {
            outcome,
            evidence,
            mentions,
            trial,
            doubt: None,
        }
    }

    pub fn command(&self) -> Option<Command> {
        self.outcome.commands().first().copied()
    }

    pub fn has(&self, evidence: Evidence) -> bool {
        self.evidence.contains(&evidence)
    }

    pub fn has_stray(&self) -> bool {
        self.evidence.iter().any(|it| it.is_stray())
    }

    pub fn changes_something(&self) -> bool {
        self.trial.stakes >= Stakes::Changes
    }

    /// Whether the two would come to the same.
    pub fn agrees_with(&self, other: &Candidate) -> bool {
        let is_played = self.trial.state.is_some() || self.trial.rule.is_some();
        let are_single = self.outcome.commands().len() == 1 && other.outcome.commands().len() == 1;
        self.outcome == other.outcome || (is_played && are_single && self.trial == other.trial)
    }
}

impl Trial {
    fn staking(stakes: Stakes) -> Self {
        Trial {
            stakes,
            ..Trial::default()
        }
    }

    pub fn of(command: Command, view: View) -> Self {
        match command.verb {
            Verb::Hint | Verb::Find | Verb::Look | Verb::Credits | Verb::Transcript => {
                return Trial::default();
            }
            Verb::Undo | Verb::Again | Verb::Verbose | Verb::Brief => {
                return Trial::staking(Stakes::Changes);
            }
            verb if verb.is_final() => return Trial::staking(Stakes::Costs),
            _ => {}
        }
        let (world, before) = (view.world, view.state);
        let step = rules::apply(world, before, command);
        let after = &step.state;
        let is_danger = step.outcome == rules::Outcome::Danger
            || (after.is_fighting() && !before.is_fighting());
        let is_harmful = step.rule.is_some_and(|it| !world[it].is_progress()) && after != before;
        let is_kept = |thing| after.backpack.contains(thing);
        let has_reply = |noun: Noun| {
            view.can_see(noun)
                && command.target.is_none()
                && world.reply(noun, command.verb).is_some()
        };
        let looks = Manner::of(command.verb, command.verb_name(world)) == Manner::Looking;
        let stakes = match () {
            _ if after == before && looks && step.outcome == rules::Outcome::Done => {
                Stakes::Informs
            }
            _ if after == before
                && (step.rule.is_some() || command.object.is_some_and(has_reply)) =>
            {
                Stakes::Answered
            }
            _ if after == before => Stakes::Futile,
            _ if after.place != before.place
                || after.health > before.health
                || is_danger && !before.is_fighting() =>
            {
                Stakes::Rash
            }
            _ if after.coins < before.coins || after.backpack.len() < before.backpack.len() => {
                Stakes::Costs
            }
            _ if !before.backpack.iter().all(is_kept) || before.is_fighting() => Stakes::Costs,
            _ => Stakes::Changes,
        };
        Trial {
            stakes,
            rule: step.rule,
            state: Some(step.state).filter(|it| it != before),
            is_harmful,
        }
    }
}
