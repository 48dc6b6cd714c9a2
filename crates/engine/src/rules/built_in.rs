//! Finds the built-in answer to a command for which the story has no rule.

use story::{Command, Cue, Effect, Exit, Message, Noun, Object, Verb};

use super::{Action, Outcome};
use crate::event::{Event, Report};
use crate::state::{Offer, Rest};

impl Action<'_, '_> {
    pub(super) fn answer(&mut self, command: Command) {
        use Verb::*;
        match (command.verb, command.object) {
            (Go | Back | Flee | Exits, _) if self.world.is_gamebook => self.ask_for_a_choice(),
            (Exits, _) => self.report(Report::Exits),
            (Health, _) => self.emit(super::health::report(self.view())),
            (Back, _) => self.go_back(),
            (Flee, _) => self.flee(),
            (Yes, _) => self.accept_offer(),
            (No, _) => self.decline_offer(),
            (Listen | Smell, _) => self.sense(command),
            (Sing | Shout, _) => self.do_nothing(command.verb.alone()),
            (Look | Examine | Read | Search, None) => self.look(),
            (Go, None) => self.ask_which_way(),
            (Buy, None) => match self.view().nearest_ware() {
                Some(ware) => self.buy(ware),
                None => self.do_nothing(command),
            },
            (_, None) => self.do_nothing(command),
            (_, Some(object)) => self.act_on(object, command),
        }
    }

    fn act_on(&mut self, object: Noun, command: Command) {
        use Verb::*;
        match (command.verb, object, command.target) {
            (Go, ..) => self.go(object),
            (Look | Examine | Read | Search, ..) => self.examine(object),
            (Talk | Ask, _, topic) => self.talk(object, topic),
            (Attack, _, weapon) => self.attack(object, weapon.filter(|it| it.is_thing())),
            // "take apple with net" is "use net on apple".
            (Take | Pull | Ring, _, Some(tool @ Noun::Thing(_))) => {
                self.carry_out(Use.between(tool, object))
            }
            (
                Put,
                Noun::Thing(thing),
                Some(target @ (Noun::Thing(holder) | Noun::Fixture(holder))),
            ) if self.world.holds_things(target).is_some() => self.put_away(thing, holder),
            // So is "open box with key" or "light stove with match", if there is a rule for that.
            (Open, _, Some(tool)) | (Other, Noun::Fixture(_), Some(tool))
                if self.follow_joining_rule(tool, object, Use) => {}
            (verb @ (Open | Break), _, Some(_)) => self.carry_out(verb.on(object)),
            (_, Noun::Thing(thing), _) => self.act_on_thing(thing, command),
            (Use | Give | Show, ..) if self.world.is_money(object) => {
                self.offer_money(object, command)
            }
            (verb, Noun::Fixture(fixture), _) => match self.world[fixture].usual {
                Some(usual) if verb == Use => self.carry_out(usual),
                Some(usual) if verb == usual.verb && self.world.is_remedy(object) => {
                    self.consume(fixture)
                }
                _ => self.do_nothing(command),
            },
            _ => self.do_nothing(command),
        }
    }

    fn act_on_thing(&mut self, thing: Object, command: Command) {
        use Verb::*;
        let noun = Noun::Thing(thing);
        match (command.verb, command.target, self.world.ware(noun)) {
            (Use | Give | Show | Throw | Other, Some(target), _) => {
                self.use_on(thing, target, command)
            }
            (Use, None, _) => self.use_alone(thing),
            (Take | Pull, ..) => self.take(thing),
            (Drop, ..) => self.put_down(thing),
            (Eat | Drink, ..) if self.world.is_remedy(noun) => self.consume(thing),
            (Buy, _, Some(ware)) => self.buy(ware),
            (Eat | Drink | Play | Wear | Open | Touch | Push | Give | Show | Throw, ..) => {
                self.handle(thing, command)
            }
            _ => self.do_nothing(command),
        }
    }

    fn ask_for_a_choice(&mut self) {
        match self.view().choices().is_empty() {
            true => self.refuse(Message::MustAnswer, None),
            false => self.refuse(Message::MustChoose, None),
        }
        self.emit(Event::Choices);
    }

    fn accept_offer(&mut self) {
        match self.view().offer {
            Some(Offer::Take(thing)) => self.take(thing),
            Some(Offer::Talk(seller)) => self.talk(Noun::Fixture(seller), None),
            Some(Offer::Buy(seller)) => {
                if let Some(ware) = self.world.sold_by(Noun::Fixture(seller)) {
                    self.buy(ware);
                }
            }
            None => self.refuse(Message::NoOffer, None),
        }
    }

    fn decline_offer(&mut self) {
        match self.state().offer.take() {
            Some(_) => self.tell(Message::Declined, None),
            None => self.refuse(Message::NoOffer, None),
        }
    }

    /// Answers a command that nothing comes of.
    pub(super) fn do_nothing(&mut self, command: Command) {
        use Verb::*;
        let world = self.world;
        let is_rude = |noun: Noun| {
            let is_rough = matches!(
                command.verb,
                Take | Push | Pull | Touch | Climb | Open | Wear | Throw | Use | Play | Ring
            );
            is_rough && world.is_alive(noun) && world.reply(noun, command.verb).is_none()
        };
        // A lid that opens by hand has a rule for that.
        let is_latched = |noun: Noun| {
            world.entry(noun).is_some_and(|it| it.open.is_some())
                && world.reply(noun, Open).is_none()
        };
        match (command.object, self.view().foe()) {
            (Some(noun), _) if !self.require_in_sight(noun) => {}
            (_, Some(foe)) => {
                self.refuse(Message::NoTimeInFight, Noun::Fixture(foe));
                self.advise_on_fight(foe);
            }
            (Some(noun), _) if is_rude(noun) => self.refuse(Message::Unwelcome, noun),
            (Some(noun), _) if command.verb == Open && self.try_door(noun) => {}
            (Some(noun), _) if command.verb == Open && self.awaits_a_tool(noun) => {
                self.refuse(Message::NeedsTool, noun)
            }
            (Some(noun), _) if command.verb == Open && is_latched(noun) => {
                self.refuse(Message::Locked, noun)
            }
            (object, _) => {
                self.conclude(object.map_or(Outcome::Idle, |_| Outcome::Refused));
                self.emit(Event::Fruitless(command));
            }
        }
    }

    /// Says whether the exit that `door` stands for is locked, if it stands for one and the story
    /// has no words of its own for opening it.
    fn try_door(&mut self, door: Noun) -> bool {
        let (world, view) = (self.world, self.view());
        let is_it = |exit: &&Exit| match door {
            Noun::Direction(way) => exit.direction == way && exit.lock.is_some(),
            _ => exit.door.is_some() && exit.door == door.object(),
        };
        let exits = world[view.place].exits.iter().filter(is_it);
        let exit = exits.min_by_key(|exit| view.holds(&exit.condition));
        match exit.filter(|_| world.reply(door, Verb::Open).is_none()) {
            None => return false,
            Some(exit) if view.holds(&exit.condition) => {
                self.tell(Message::WayOpen, Noun::Direction(exit.direction))
            }
            Some(exit) => {
                self.refuse_locked(exit);
                if exit.lock.is_none() && self.awaits_a_tool(door) {
                    self.refuse(Message::NeedsTool, door);
                }
            }
        }
        true
    }

    /// Whether a rule is waiting for something to be used on `noun`, and the story has no words of
    /// its own for opening it.
    fn awaits_a_tool(&self, noun: Noun) -> bool {
        let (world, view) = (self.world, self.view());
        let is_news = |effect: &Effect| matches!(effect, Effect::Remember(it) if !view.has(*it));
        let mut uses = (world.triggers.iter())
            .filter(|(command, _)| command.verb == Verb::Use && command.target == Some(noun))
            .map(|(_, rule)| &world[*rule]);
        world.reply(noun, Verb::Open).is_none()
            && world.voice.reply(Cue::Verb(Verb::Open)).is_none()
            && uses.any(|rule| view.holds(&rule.condition) && rule.effects.iter().any(is_news))
    }

    /// Whether `noun` is here. If it is not, the player is told.
    pub(super) fn require_in_sight(&mut self, noun: Noun) -> bool {
        let in_sight = self.view().can_see(noun);
        if !in_sight {
            // "The geese is not here" will slip through, but most plurals do not.
            match self.world.is_alive(noun) && !self.world.name(noun).ends_with('s') {
                true => self.refuse(Message::NotHere, noun),
                false => self.refuse(Message::NotInSight, noun),
            }
        }
        in_sight
    }

    /// Whether `thing` is in the backpack. If it is not, the player is told.
    pub(super) fn require_carried(&mut self, thing: Object) -> bool {
        let carried = self.view().carries(Noun::Thing(thing));
        if !carried && self.view().rests_here(thing, Rest::ForGood) {
            self.refuse(Message::GivenForGood, Noun::Thing(thing));
        } else if !carried {
            self.refuse_for_lack_of(thing, Message::NotCarried);
        }
        carried
    }

    pub(super) fn refuse_for_lack_of(&mut self, thing: Object, refusal: Message) {
        let thing = Noun::Thing(thing);
        self.refuse(refusal, thing);
        if self.view().lies_here(thing) {
            self.note(Message::WithinReach, thing);
        }
    }
}
