//! What a search is for.

use engine::state::Phase;
use story::{Place, RuleId, World};

use crate::Played;
use crate::actions::{Action, Footprint, Token};
use crate::shortcuts::relaxed::Relaxed;

/// Its rules are in the order of the story.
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
        let wins = |rule: &RuleId| {
            let mut effects = world[*rule].effects.iter();
            effects.any(|effect| Footprint::of(effect, world).gives.contains(&Token::Won))
        };
        Goal::Win(world.rules().filter(wins).collect())
    }

    pub fn rules(&self) -> &[RuleId] {
        match self {
            Goal::Win(rules) | Goal::Use(rules) => rules,
            Goal::Visit(_) => &[],
        }
    }

    pub fn is_aim_of(&self, action: &Action) -> bool {
        (action.rules.iter()).any(|rule| self.rules().binary_search(rule).is_ok())
    }

    pub fn is_possible(&self, relaxed: &Relaxed) -> bool {
        match self {
            Goal::Visit(place) => relaxed.reaches(*place),
            _ => self.rules().iter().any(|rule| relaxed.may_use(*rule)),
        }
    }

    pub fn is_met(&self, played: &Played) -> bool {
        let is_used = played.used().any(|rule| self.rules().contains(&rule));
        match self {
            Goal::Win(_) => is_used && played.state.phase == Phase::Won,
            Goal::Use(_) => is_used,
            Goal::Visit(place) => played.visited.contains(place),
        }
    }
}
