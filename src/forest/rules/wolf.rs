//! The wolf, who guards the clapper. She warns first and bites only when provoked.

use super::Action;
use crate::forest::command::Command;
use crate::forest::messages::Message;
use crate::forest::world::{Fact, Place, Thing};

impl Action<'_> {
    /// Whether she is here and still on guard.
    pub(super) fn wolf_is_guarding(&self) -> bool {
        self.state.place == Place::Den && !self.state.has(Fact::WolfCalmed)
    }

    pub(super) fn provoke_wolf(&mut self) {
        if self.state.has(Fact::WolfWarned) {
            self.tell(Message::WolfBites);
            self.hurt();
        } else {
            self.record(Fact::WolfWarned);
            self.tell(Message::WolfWarns);
        }
    }

    /// Trying to help is no provocation.
    pub(super) fn pull_thorn(&mut self, command: Command) {
        if self.state.place == Place::Den && !self.state.has(Fact::WolfHealed) {
            self.tell(Message::ThornTooDeep);
        } else {
            self.do_nothing(command);
        }
    }

    pub(super) fn lull_wolf(&mut self) {
        if self.wolf_is_guarding() {
            self.calm_wolf(Fact::WolfLulled, Message::WolfLulled);
        } else {
            self.tell(Message::WolfSighs);
        }
    }

    pub(super) fn feed_wolf(&mut self) {
        self.spend(Thing::Bread);
        self.calm_wolf(Fact::WolfFed, Message::WolfFed);
    }

    pub(super) fn heal_wolf(&mut self) {
        self.spend(Thing::Honey);
        self.calm_wolf(Fact::WolfHealed, Message::WolfHealed);
    }

    fn calm_wolf(&mut self, way: Fact, message: Message) {
        self.record(way);
        self.tell(message);
        if self.wolf_is_guarding() {
            self.record(Fact::WolfCalmed);
            self.leave_here(Thing::Clapper);
            self.tell(Message::ClapperFree);
        }
    }
}
