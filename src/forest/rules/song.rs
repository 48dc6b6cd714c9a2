//! Music: the flute (F9), the echo that keeps the tune, and the stones that want it back.

use super::Action;
use crate::forest::messages::Message;
use crate::forest::verbs::Verb;
use crate::forest::world::{Fact, Place, Thing};

impl Action<'_> {
    pub(super) fn play_flute(&mut self) {
        if !self.require_carried(Thing::Flute) {
            return;
        }
        match self.state.place {
            Place::Lair => self.lull_dragon(),
            Place::Den => self.lull_wolf(),
            Place::Gorge => self.wake_echo(),
            Place::Stones if !self.state.has(Fact::StonesWoken) => {
                self.tell(Message::StonesWantVoice)
            }
            Place::Meadow if !self.state.has(Fact::BeesFed) => self.tell(Message::BeesIgnoreFlute),
            Place::Pines => self.tell(Message::MagpieIgnoresFlute),
            _ => self.tell(Message::FlutePlayed),
        }
    }

    /// Sings or shouts.
    pub(super) fn raise_voice(&mut self, verb: Verb) {
        let faces_beast = self.wolf_is_guarding() || self.state.is_fighting();
        let knows_song =
            self.state.has(Fact::TuneLearnt) && self.state.has(Fact::SpectaclesReturned);
        match (self.state.place, verb) {
            (Place::Gorge, _) => self.wake_echo(),
            (Place::Stones, Verb::Sing) => self.sing_to_stones(),
            (_, Verb::Sing) if faces_beast => self.tell(Message::SungToBeast),
            (_, Verb::Sing) if knows_song => self.tell(Message::SongAstray),
            _ => self.do_nothing(verb.alone()),
        }
    }

    fn wake_echo(&mut self) {
        let known = self.state.has(Fact::TuneLearnt);
        self.record(Fact::TuneLearnt);
        self.tell(if known {
            Message::TuneRepeated
        } else {
            Message::TuneLearnt
        });
    }

    fn sing_to_stones(&mut self) {
        let knows_tune = self.state.has(Fact::TuneLearnt);
        let knows_words = self.state.has(Fact::SpectaclesReturned);
        match (knows_tune, knows_words) {
            (false, false) => self.tell(Message::StonesWantBoth),
            (true, false) => self.tell(Message::StonesWantWords),
            (false, true) => self.tell(Message::StonesWantTune),
            _ if self.state.has(Fact::StonesWoken) => self.tell(Message::StonesEncore),
            _ => {
                self.record(Fact::StonesWoken);
                self.tell(Message::StonesWoken);
            }
        }
    }
}
