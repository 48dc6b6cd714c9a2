//! Carries out the story's own rules.

use story::{
    Command, Effect, Fact, Kind, MOST_OF_A_NUMBER, Message, Noun, Number, Object, Place, Rule,
    RuleId, Trigger,
};

use super::{Action, Outcome};
use crate::state::{Lying, Offer, Phase, Rest};
use crate::transcript::Tone;
use crate::view::View;

impl<'a> Action<'a, '_> {
    /// Uses the story's rule for `command`, and says whether there was one.
    pub(super) fn follow_rule(&mut self, command: Command) -> bool {
        let rule = self.pick_rule(&|view| view.rule_for(command));
        rule.is_some_and(|rule| self.follow(rule))
    }

    /// Uses the first rule for something that has just happened in a fight.
    pub(super) fn follow_trigger(&mut self, trigger: Trigger) {
        let first = |view: View| {
            let applies = |it: &Rule| it.trigger == trigger && view.holds(&it.condition);
            view.world.rules().find(|it| applies(&view.world[*it]))
        };
        if let Some(rule) = self.pick_rule(&first) {
            self.transition.rule = Some(rule);
            self.take_effect(rule);
        }
    }

    /// Uses a rule, unless it is a second `means:`, and says whether it did.
    pub(super) fn follow(&mut self, id: RuleId) -> bool {
        match self.world[id].means() {
            Some(_) if self.is_redirected => return false,
            Some(command) => {
                self.is_redirected = true;
                self.carry_out(command);
            }
            None => {
                let told = self.transition.events.len();
                self.transition.rule = Some(id);
                self.take_effect(id);
                if self.transition.events.len() == told {
                    self.tell(Message::Done, None);
                }
            }
        }
        true
    }

    pub(super) fn take_effect(&mut self, id: RuleId) {
        let rule = &self.world[id];
        // The first thing that is said is the news, and the rest is detail.
        let is_plain = rule.is_supplied || rule.is_event() || self.world.choices.contains(&id);
        let mut tone = if rule.is_progress() && !is_plain {
            Tone::Good
        } else {
            Tone::Story
        };
        for effect in &rule.effects {
            match effect {
                Effect::Say(prose) => self.quote(std::mem::replace(&mut tone, Tone::Story), prose),
                _ => self.bring_about(effect),
            }
            self.drop_what_has_gone();
        }
    }

    fn bring_about(&mut self, effect: &'a Effect) {
        let here = self.view().place;
        match *effect {
            Effect::Refuse(ref prose) => {
                self.conclude(Outcome::Refused);
                self.quote(Tone::Refusal, prose);
            }
            Effect::Warn(ref prose) => {
                self.conclude(Outcome::Danger);
                self.quote(Tone::Danger, prose);
            }
            Effect::Get(object) => self.receive(object),
            Effect::Remove(object) => self.remove(object),
            Effect::Put(object, place) => self.bring(object, place.unwrap_or(here), Rest::Dropped),
            Effect::Leave(thing) => self.bring(thing, here, Rest::ForGood),
            Effect::Remember(fact) if self.is_on_the_ground(fact) => {}
            Effect::Remember(fact) => self.state().remember(fact),
            Effect::Forget(fact) => self.state().forget(fact),
            Effect::Stow(thing, holder) => {
                self.stow(thing, holder);
            }
            Effect::Add(number, amount) => {
                let value = self.view().numbers[number.index()].saturating_add_signed(amount);
                self.set_number(number, value);
            }
            Effect::Set(number, value) => self.set_number(number, value),
            Effect::Calm(foe) if self.view().foe() == Some(foe) => {
                self.state().phase = Phase::Exploring
            }
            Effect::Say(_) | Effect::Means(_) | Effect::Calm(_) => {}

            // The first ending stands.
            _ if self.view().is_over() => {}
            Effect::Move(place) => {
                self.state().phase = Phase::Exploring;
                self.arrive(place);
            }
            Effect::Hurt(harm) => self.hurt(harm),
            Effect::Win(ref prose) => {
                self.quote(Tone::Good, prose);
                self.end(Phase::Won);
            }
            Effect::Lose(ref prose) => {
                self.quote(Tone::Danger, prose);
                self.warn(Message::Lost, None);
                self.end(Phase::Lost);
            }
        }
    }

    /// Whether `fact` is that something is worn which did not fit in the backpack.
    fn is_on_the_ground(&self, fact: Fact) -> bool {
        let view = self.view();
        view.lying_at(view.place).iter().any(|it| {
            self.world[it.object].worn == Some(fact) && !view.backpack.contains(&it.object)
        })
    }

    fn set_number(&mut self, number: Number, value: u16) {
        self.mark_moment();
        self.state().numbers[number.index()] = value.min(MOST_OF_A_NUMBER);
    }

    pub(super) fn end(&mut self, phase: Phase) {
        self.state().phase = phase;
        self.state().offer = None;
    }

    /// A prize goes into the backpack, or onto the ground if there is no room.
    pub(super) fn receive(&mut self, prize: Object) {
        let noun = self.world.noun(prize);
        if self.world.is_money(noun) {
            self.state().coins = self.view().coins.saturating_add(1);
            self.cheer(Message::GotMoney, noun);
        } else if !self.view().carries(noun) {
            self.bring(prize, self.view().place, Rest::Dropped);
            if self.view().has_room() {
                self.pick_up(prize);
            } else {
                self.refuse(Message::NoRoom, None);
                self.tell(Message::Dropped, noun);
            }
        }
    }

    fn bring(&mut self, object: Object, place: Place, rest: Rest) {
        self.remove(object);
        self.state().lay(Lying {
            place,
            object,
            rest,
        });
    }

    /// Takes `object` out of the world. Of several alike it takes one, the nearest to hand.
    pub(super) fn remove(&mut self, object: Object) {
        let is_money = self.world[object].kind == Kind::Money;
        let worn = self.world[object].worn;
        let state = self.state();
        if is_money {
            state.coins = state.coins.saturating_sub(1);
        } else if let Some(index) = state.backpack.iter().position(|it| *it == object) {
            state.backpack.remove(index);
            if let Some(worn) = worn.filter(|_| !state.backpack.contains(&object)) {
                state.forget(worn);
            }
        } else {
            let copies = state
                .lying
                .iter()
                .enumerate()
                .filter(|(_, it)| it.object == object);
            if let Some((index, _)) = copies.min_by_key(|(_, it)| it.place != state.place) {
                state.lying.remove(index);
            } else if let Some(index) = state.stowed.iter().position(|it| it.object == object) {
                state.stowed.remove(index);
            }
        }
    }

    /// Ends a fight or an offer if what it was about is no longer here.
    pub(super) fn drop_what_has_gone(&mut self) {
        let view = self.view();
        let is_here = |object| {
            view.lying_at(view.place)
                .iter()
                .any(|it| it.object == object)
        };
        let has_lost_foe = view.foe().is_some_and(|foe| !is_here(foe));
        let offer = view.offer.filter(|offer| match *offer {
            Offer::Take(thing) => view.lies_here(Noun::Thing(thing)),
            Offer::Talk(seller) | Offer::Buy(seller) => view.can_see(Noun::Fixture(seller)),
        });
        self.state().offer = offer;
        if has_lost_foe {
            self.state().phase = Phase::Exploring;
        }
    }
}
