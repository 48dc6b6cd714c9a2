//! A story's rules, as plain data for play, suggestions and the solver alike.

use crate::noun::index;
use crate::{Command, Condition, Fact, Noun, Number, Object, Place, Prose};

index! {
    /// A rule.
    RuleId
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    /// The line of its heading, from 1.
    pub line: usize,
    pub trigger: Trigger,
    /// Each of its commands as the author typed it, with what that stands for.
    pub wordings: Vec<(String, Vec<Command>)>,
    pub condition: Condition,
    /// In the order written.
    pub effects: Vec<Effect>,
    /// The author's nudge, then any plainer clues.
    pub hints: Vec<Prose>,
    /// Nouns that `hint NOUN` should connect with it, beside those that it names.
    pub about: Vec<Noun>,
    /// Whether all that it can do is warn and hurt, so that no player needs it.
    pub is_provocation: bool,
    /// Whether the loader wrote it, for a lid, a light, a lock or the like.
    pub is_supplied: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trigger {
    /// Any one of these.
    Commands(Vec<Command>),
    /// A fight with this foe begins.
    Wakes(Object),
    /// This foe is beaten.
    Falls(Object),
    /// The player has come to this place.
    Arrival(Place),
    /// A turn ends.
    Turn,
    /// The story begins, or a turn's other events have run. It keeps count for a `turns after`.
    Count,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Say(Prose),
    /// Says it, and stops a chain of commands.
    Refuse(Prose),
    /// Says it, as a danger.
    Warn(Prose),
    Get(Object),
    Remove(Object),
    /// Brings it to a place, or else here.
    Put(Object, Option<Place>),
    /// Puts the first in or on the second.
    Stow(Object, Object),
    /// It stays here for good: in sight, but never to be taken.
    Leave(Object),
    Remember(Fact),
    Forget(Fact),
    /// Less than 0 to subtract.
    Add(Number, i16),
    Set(Number, u16),
    Move(Place),
    Hurt(u8),
    /// Ends the fight with this foe, who is unharmed.
    Calm(Object),
    Win(Prose),
    Lose(Prose),
    /// Carries out another command instead. It is a rule's only effect.
    Means(Command),
}

impl Effect {
    pub fn is_text(&self) -> bool {
        matches!(self, Effect::Say(_) | Effect::Refuse(_) | Effect::Warn(_))
    }
}

impl Rule {
    pub(crate) fn new(line: usize, trigger: Trigger, condition: Condition) -> Self {
        Rule {
            line,
            trigger,
            wordings: Vec::new(),
            condition,
            effects: Vec::new(),
            hints: Vec::new(),
            about: Vec::new(),
            is_provocation: false,
            is_supplied: false,
        }
    }

    /// Whether it runs with no command to name it, outside a fight.
    pub fn is_event(&self) -> bool {
        matches!(
            self.trigger,
            Trigger::Arrival(_) | Trigger::Turn | Trigger::Count
        )
    }

    pub fn commands(&self) -> &[Command] {
        match &self.trigger {
            Trigger::Commands(commands) => commands,
            _ => &[],
        }
    }

    /// Whether it does nothing but say something.
    pub fn is_only_text(&self) -> bool {
        self.effects.iter().all(Effect::is_text)
    }

    /// The command that it stands for, if it is only another way to put one.
    pub fn means(&self) -> Option<Command> {
        match self.effects[..] {
            [Effect::Means(command)] => Some(command),
            _ => None,
        }
    }

    /// Whether it changes something, and not only for the worse. The engine picks no other kind
    /// of rule on the player's behalf.
    pub fn is_progress(&self) -> bool {
        let loses = |effect: &Effect| matches!(effect, Effect::Lose(_));
        !self.is_only_text()
            && !self.is_provocation
            && self.means().is_none()
            && !self.effects.iter().any(loses)
    }
}
