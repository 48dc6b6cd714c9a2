//! Being hurt and being healed.

use story::{Message, Object, Verb};

use super::Action;
use crate::event::Event;
use crate::state::Phase;
use crate::transcript::Tone;
use crate::view::View;

pub fn report(view: View) -> Event<'static> {
    match view.world.health {
        Some(full) if view.health < full => Event::Counted(Message::HealthIs, None, view.health),
        _ => Event::Said(Tone::Story, Message::HealthFull, None),
    }
}

impl Action<'_, '_> {
    pub(super) fn hurt(&mut self, harm: u8) {
        let health = self.view().health.saturating_sub(harm);
        self.state().health = health;
        match health {
            0 => {
                self.end(Phase::Lost);
                self.warn(Message::Died, None);
            }
            1 => self.warn(Message::NearlyDead, None),
            _ => self.warn(Message::Hurt, None),
        }
    }

    /// Eats or drinks something that heals. It is kept if it is not needed, since a slip should
    /// not cost the loaf that wins the game.
    pub(super) fn consume(&mut self, object: Object) {
        let noun = self.world.noun(object);
        let (Some(remedy), Some(full)) = (self.world[object].remedy, self.world.health) else {
            return;
        };
        if self.follow_rule(remedy.verb.on(noun)) {
            return;
        }
        let (lacking, done) = match (remedy.verb, self.view().is_fighting()) {
            (Verb::Eat, true) => (Message::NoFoodFighting, Message::AteFighting),
            (Verb::Eat, false) => (Message::NoRemedy, Message::Ate),
            _ => (Message::NoRemedy, Message::Drank),
        };
        if noun.is_thing() && !self.view().carries(noun) {
            return self.refuse_for_lack_of(object, lacking);
        } else if !self.require_in_sight(noun) {
            return;
        } else if self.view().health == full {
            return self.refuse(Message::AlreadyFull, None);
        }
        let health = full.min(self.view().health + remedy.health);
        self.state().health = health;
        self.tell(done, noun);
        match health == full {
            true => self.cheer(Message::FullyHealed, None),
            false => self.cheer(Message::PartlyHealed, None),
        }
        if noun.is_thing() {
            self.remove(object);
        }
    }
}
