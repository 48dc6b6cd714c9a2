//! The rules: a command and a state go in, a new state and events come out.

mod baker;
mod dragon;
mod health;
mod puzzles;
mod senses;
mod song;
mod things;
mod travel;
mod using;
mod wolf;

use super::command::Command;
use super::event::{Event, Report};
use super::messages::Message;
use super::state::{Offer, Phase, State};
use super::verbs::Verb;
use super::world::{Deed, Fact, Feature, Noun, Thing};
use crate::dice::{Dice, SeededDice, Stream};

/// Carries out `command` with the seed's own dice.
pub fn apply(state: &State, command: Command) -> (State, Vec<Event>) {
    let mut dice = SeededDice::resume(state.seed, Stream::StoryFight, state.dice_position);
    let (mut state, events) = apply_with(state, command, &mut dice);
    state.dice_position = dice.position();
    (state, events)
}

pub fn apply_with(state: &State, command: Command, dice: &mut dyn Dice) -> (State, Vec<Event>) {
    let mut action = Action {
        state: state.clone(),
        events: Vec::new(),
        dice,
    };
    action.carry_out(command);
    for &deed in Deed::ALL {
        if action.state.has_done(deed) && !state.has_done(deed) {
            action.events.push(match deed {
                Deed::Dragon => Event::Epilogue,
                _ => Event::Earned(deed),
            });
        }
    }
    (action.state, action.events)
}

/// What a new game tells the player.
pub fn opening(state: &State) -> Vec<Event> {
    let mut events = vec![Event::Plain(Message::Opening)];
    events.extend(apply(state, Verb::Look.alone()).1);
    events.extend([Message::HealthFull, Message::BackpackEmpty].map(Event::Plain));
    events
}

/// A reminder of how things stand, which changes nothing: not even the open offer.
pub fn bearings(state: &State) -> Vec<Event> {
    let told = |command| apply(state, command).1;
    let mut events = match state.phase {
        Phase::Exploring => vec![Event::Described {
            place: state.place,
            in_full: false,
        }],
        Phase::Fighting { .. } => {
            let mut events = told(Verb::Examine.on(Feature::Dragon));
            events.extend(told(Verb::Health.alone()));
            events
        }
        Phase::Dead => vec![Event::Plain(Message::AfterDeath)],
        Phase::Won => vec![Event::Plain(Message::AfterWin)],
    };
    events.extend(state.question().map(|offer| match offer {
        Offer::Take(thing) => Event::About(Message::Offered, thing.into()),
        Offer::TalkToBaker => Event::Plain(Message::OfferTalk),
        Offer::BuyBread => Event::Plain(Message::OfferBread),
    }));
    events
}

/// One command being carried out. Each file of this module adds the methods for its rules.
struct Action<'a> {
    state: State,
    events: Vec<Event>,
    dice: &'a mut dyn Dice,
}

impl Action<'_> {
    fn carry_out(&mut self, command: Command) {
        match (command.verb, self.state.phase) {
            (Verb::Inventory, _) => self.report(Report::Inventory),
            (Verb::Score, _) => self.report(Report::Score),
            (Verb::Map, _) => self.report(Report::Map),
            (Verb::Help, _) => self.report(Report::Help),
            (_, Phase::Dead) => self.tell(Message::AfterDeath),
            (_, Phase::Won) => self.tell(Message::AfterWin),

            (Verb::Exits, _) => self.report(Report::Exits),
            (Verb::Health, _) => self.report_health(),
            (Verb::Back, _) => self.go_back(),
            (Verb::Flee, _) => self.flee(),
            (Verb::Yes, _) => self.accept_offer(),
            (Verb::No, _) => self.decline_offer(),
            (Verb::Listen | Verb::Smell, _) => self.sense(command),
            (Verb::Sing | Verb::Shout, _) => self.raise_voice(command.verb),
            _ => match command.object {
                Some(object) => self.act_on(object, command),
                None => self.act_alone(command),
            },
        }
    }

    fn act_alone(&mut self, command: Command) {
        match command.verb {
            Verb::Look | Verb::Examine | Verb::Read | Verb::Search => self.look(),
            Verb::Go => self.ask_which_way(),
            Verb::Buy => self.buy_bread(),
            _ => self.do_nothing(command),
        }
    }

    fn act_on(&mut self, object: Noun, command: Command) {
        match (command.verb, object, command.target) {
            (Verb::Go, ..) => self.go(object),
            (Verb::Look | Verb::Examine | Verb::Read | Verb::Search, ..) => self.examine(object),
            (Verb::Talk | Verb::Ask, _, topic) => self.talk(object, topic),
            (Verb::Attack, _, weapon) => self.attack(object, weapon),
            // "take apple with crook" is "use crook on apple".
            (Verb::Take | Verb::Pull | Verb::Ring, _, Some(Noun::Thing(tool))) => {
                self.use_on(Verb::Use, tool, object)
            }
            (_, Noun::Thing(thing), _) => self.act_on_thing(thing, command),
            (_, Noun::Feature(feature), _) => self.act_on_feature(feature, command),
            _ => self.do_nothing(command),
        }
    }

    fn act_on_thing(&mut self, thing: Thing, command: Command) {
        use Verb::*;
        match (command.verb, command.target) {
            (verb @ (Use | Give | Show | Throw), Some(target)) => self.use_on(verb, thing, target),
            (Use, None) => self.use_alone(thing),
            (Take | Pull, _) => self.take(thing),
            (Drop, _) => self.put_down(thing),
            (Eat | Drink, _) if thing.heals() => self.consume(thing),
            (Play, _) if thing == Thing::Flute => self.play_flute(),
            (Buy, _) if thing == Thing::Bread => self.buy_bread(),
            (Eat | Drink | Play | Wear | Open | Touch | Push | Give | Show | Throw, _) => {
                self.handle(thing, command)
            }
            _ => self.do_nothing(command),
        }
    }

    fn act_on_feature(&mut self, feature: Feature, command: Command) {
        use {Feature::*, Verb::*};
        match (command.verb, feature) {
            (Drink | Use, Spring) => self.drink_from_spring(),
            (Play, Song) => self.play_flute(),
            (Ring | Pull | Push | Use | Play, Bell | Rope) => self.ring_bell(),
            (Take | Pull | Touch, Paw) => self.pull_thorn(command),
            (Take | Pull | Push | Touch | Climb, Wolf) if self.wolf_is_guarding() => {
                self.provoke_wolf()
            }
            (Use | Give | Show, Coin) => self.offer_coin(command),
            _ => self.do_nothing(command),
        }
    }

    fn accept_offer(&mut self) {
        match self.state.offer {
            Some(Offer::Take(thing)) => self.take(thing),
            Some(Offer::TalkToBaker) => self.talk_to_baker(),
            Some(Offer::BuyBread) => self.buy_bread(),
            None => self.tell(Message::NoOffer),
        }
    }

    fn decline_offer(&mut self) {
        match self.state.offer.take() {
            Some(_) => self.tell(Message::Declined),
            None => self.tell(Message::NoOffer),
        }
    }

    /// Answers a command for which there is no rule.
    fn do_nothing(&mut self, command: Command) {
        use Verb::*;
        let is_rude = |noun: Noun| {
            let is_rough = matches!(
                command.verb,
                Take | Push | Pull | Touch | Climb | Open | Wear | Throw | Use | Play | Ring
            );
            is_rough && noun.is_alive() && noun.reply_to(command.verb).is_none()
        };
        match command.object {
            Some(noun) if !self.require_in_sight(noun) => {}
            _ if self.state.is_fighting() => {
                self.tell(Message::NoTimeInFight);
                self.advise_on_fight();
            }
            Some(noun) if is_rude(noun) => self.tell_about(Message::Unwelcome, noun),
            _ => self.events.push(Event::Fruitless(command)),
        }
    }

    /// Whether `noun` is here. If it is not, the player is told.
    fn require_in_sight(&mut self, noun: Noun) -> bool {
        let in_sight = self.state.can_see(noun);
        if !in_sight {
            let is_one_being = noun.is_alive() && noun != Feature::Bees.into();
            let message = match is_one_being {
                true => Message::NotHere,
                false => Message::NotInSight,
            };
            self.tell_about(message, noun);
        }
        in_sight
    }

    /// Whether `thing` is in the backpack. If it is not, the player is told.
    fn require_carried(&mut self, thing: Thing) -> bool {
        let carried = self.state.carries(thing);
        if self.state.given_at(thing) == Some(self.state.place) {
            self.tell_about(Message::GivenForGood, thing);
        } else if !carried {
            self.refuse_for_lack_of(thing, Message::NotCarried);
        }
        carried
    }

    fn refuse_for_lack_of(&mut self, thing: Thing, refusal: Message) {
        self.tell(refusal);
        if self.state.lies_here(thing) {
            self.tell_about(Message::WithinReach, thing);
        }
    }

    fn report(&mut self, report: Report) {
        self.events.push(Event::Reported(report));
    }

    fn record(&mut self, fact: Fact) {
        if !self.state.has(fact) {
            self.state.facts.push(fact);
        }
    }

    fn tell(&mut self, message: Message) {
        self.events.push(Event::Plain(message));
    }

    fn tell_about(&mut self, message: Message, noun: impl Into<Noun>) {
        self.events.push(Event::About(message, noun.into()));
    }
}
