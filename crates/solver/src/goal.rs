//! What a search is for.

use engine::State;
use engine::state::Phase;
use story::{Effect, Place, RuleId, World};

use crate::action::Action;
use crate::relaxed::RelaxedReachability;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Goal {
    /// To win by one of these rules.
    Win(Vec<RuleId>),
    /// To use one of these rules.
    Use(Vec<RuleId>),
    Visit(Place),
}

impl Goal {
    pub fn any_win(world: &World) -> Goal {
        let wins = |effect: &Effect| matches!(effect, Effect::Win(_));
        let rules = world.rules();
        Goal::Win(
            rules
                .filter(|it| world[*it].effects.iter().any(wins))
                .collect(),
        )
    }

    pub fn rules(&self) -> &[RuleId] {
        match self {
            Goal::Win(rules) | Goal::Use(rules) => rules,
            Goal::Visit(_) => &[],
        }
    }

    pub fn is_aim_of(&self, action: &Action) -> bool {
        action.rules.iter().any(|rule| self.rules().contains(rule))
    }

    pub fn is_possible(&self, relaxed: &RelaxedReachability) -> bool {
        match self {
            Goal::Visit(place) => relaxed.reaches(*place),
            _ => self.rules().iter().any(|rule| relaxed.may_use(*rule)),
        }
    }

    /// Whether it is met by a command that `used` these rules and led to `after`.
    pub fn is_met(&self, used: [Option<RuleId>; 2], after: &State) -> bool {
        let is_used = (used.iter().flatten()).any(|rule| self.rules().contains(rule));
        match self {
            Goal::Win(_) => is_used && after.phase == Phase::Won,
            Goal::Use(_) => is_used,
            Goal::Visit(place) => after.has_visited(*place),
        }
    }
}
