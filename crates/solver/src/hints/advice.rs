//! A hint, before it is put into words.

use story::{Command, Object, Place, RuleId};

use crate::work::OutOfWork;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub aim: Aim,
    pub command: Command,
    /// The rule that was asked about, if the aim is only a step on the way to it.
    pub towards: Option<RuleId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// To give `command` at `place`, perhaps after fetching something from somewhere.
    Act {
        command: Command,
        rule: Option<RuleId>,
        place: Place,
        fetches: Option<(Object, Place)>,
    },
    /// To get ready for a fight with what can be had at a place.
    Prepare(Supply, Object, Place),
    Fight(Tactic),
    /// To take back this many turns.
    Undo(usize),
    Restart,
    /// To begin another game, since no way to win was found with these dice.
    NewDice,
    Replay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// A remedy to carry.
    Food,
    /// The money for one.
    Money,
    /// A thing that can end the fight.
    WayOut,
    /// A remedy that stays where it is.
    Healing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tactic {
    Strike,
    Heal,
    PickUp,
    Rule(RuleId),
    Run,
    /// The best move, but it may be the last.
    Gamble,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoAdvice {
    NoPuzzle,
    NotMet,
    Solved,
    /// The way that was found to the topic would leave the story unwinnable.
    Unwise,
    Unwinnable,
    TooHard,
}

impl From<OutOfWork> for NoAdvice {
    fn from(_: OutOfWork) -> Self {
        NoAdvice::TooHard
    }
}

impl Advice {
    pub(super) fn new(aim: Aim, command: Command) -> Self {
        Advice {
            aim,
            command,
            towards: None,
        }
    }
}
