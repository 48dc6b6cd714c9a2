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
    let mut dice = SeededDice::resume(state.seed, Stream::ForestDragon, state.dice_position);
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
    let (_, surroundings) = apply(state, Verb::Look.alone());
    let condition = [Message::HealthFull, Message::BackpackEmpty].map(Event::Plain);
    [
        &[Event::Plain(Message::Opening)],
        surroundings.as_slice(),
        &condition,
    ]
    .concat()
}

/// A reminder of how things stand, which changes nothing: not even the open offer.
pub fn bearings(state: &State) -> Vec<Event> {
    let scene = match state.phase {
        Phase::Fighting { .. } => apply(state, Verb::Examine.on(Feature::Dragon)).1,
        _ => vec![Event::Described {
            place: state.place,
            in_full: false,
        }],
    };
    let question = state.offer.map(|offer| match offer {
        Offer::Take(thing) => Event::About(Message::Offered, thing.into()),
        Offer::TalkToBaker => Event::Plain(Message::OfferTalk),
        Offer::BuyBread => Event::Plain(Message::OfferBread),
    });
    scene.into_iter().chain(question).collect()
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
            (Verb::Inventory, _) => self.events.push(Event::Reported(Report::Inventory)),
            (Verb::Score, _) => self.events.push(Event::Reported(Report::Score)),
            (Verb::Map, _) => self.events.push(Event::Reported(Report::Map)),
            (Verb::Help, _) => self.events.push(Event::Reported(Report::Help)),
            (_, Phase::Dead) => self.tell(Message::AfterDeath),
            (_, Phase::Won) => self.tell(Message::AfterWin),
            _ => self.act(command),
        }
    }

    fn act(&mut self, command: Command) {
        use {Feature::*, Thing::*};
        let Command {
            verb,
            object,
            target,
        } = command;
        match (verb, object, target) {
            (
                Verb::Use | Verb::Give | Verb::Show | Verb::Throw,
                Some(Noun::Thing(thing)),
                Some(target),
            ) => {
                return self.use_on(verb, thing, target);
            }
            (Verb::Take | Verb::Pull | Verb::Ring, Some(noun), Some(Noun::Thing(tool))) => {
                return self.use_on(Verb::Use, tool, noun);
            }
            _ => {}
        }
        match (verb, object) {
            (Verb::Go, Some(destination)) => self.go(destination),
            (Verb::Back, _) => self.go_back(),
            (Verb::Flee, _) => self.flee(),
            (Verb::Exits, _) => self.events.push(Event::Reported(Report::Exits)),
            (Verb::Health, _) => self.report_health(),
            (Verb::Yes, _) => self.accept_offer(),
            (Verb::No, _) => self.decline_offer(),

            (Verb::Look | Verb::Examine | Verb::Read | Verb::Search, None) => self.look(),
            (Verb::Look | Verb::Examine | Verb::Read | Verb::Search, Some(noun)) => {
                self.examine(noun)
            }
            (Verb::Listen | Verb::Smell, _) => self.sense(command),

            (Verb::Take | Verb::Pull | Verb::Touch, Some(Noun::Feature(Paw))) => {
                self.pull_thorn(command)
            }
            (Verb::Take | Verb::Pull, Some(Noun::Thing(thing))) => self.take(thing),
            (Verb::Drop, Some(Noun::Thing(thing))) => self.put_down(thing),

            (Verb::Eat | Verb::Drink, Some(Noun::Thing(thing))) if thing.heals() => {
                self.consume(thing)
            }
            (Verb::Drink | Verb::Use, Some(Noun::Feature(Spring))) => self.drink_from_spring(),
            (Verb::Play, Some(Noun::Thing(Flute) | Noun::Feature(Song))) => self.play_flute(),
            (Verb::Sing | Verb::Shout, _) => self.raise_voice(verb),
            (
                Verb::Ring | Verb::Pull | Verb::Push | Verb::Use | Verb::Play,
                Some(Noun::Feature(Bell | Rope)),
            ) => self.ring_bell(),

            (Verb::Attack, Some(victim)) => self.attack(victim, target),
            (Verb::Touch | Verb::Push | Verb::Take, Some(Noun::Feature(Wolf)))
                if self.wolf_is_guarding() =>
            {
                self.provoke_wolf()
            }

            (Verb::Buy, Some(Noun::Thing(Bread)) | None) => self.buy_bread(),
            (Verb::Talk | Verb::Ask, Some(listener)) => self.talk(listener, target),
            (Verb::Use | Verb::Give | Verb::Show, Some(Noun::Feature(Coin))) => {
                self.offer_coin(command)
            }
            (Verb::Use, Some(Noun::Thing(thing))) => self.use_alone(thing),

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
        if command
            .object
            .is_some_and(|noun| !self.require_in_sight(noun))
        {
            return;
        }
        if self.state.is_fighting() {
            self.tell(Message::NoTimeInFight);
            self.advise_on_fight();
        } else {
            self.events.push(Event::Fruitless(command));
        }
    }

    /// Whether `noun` is here. If it is not, the player is told.
    fn require_in_sight(&mut self, noun: Noun) -> bool {
        let in_sight = self.state.can_see(noun);
        if !in_sight {
            let is_one_being = noun.is_alive() && noun != Feature::Bees.into();
            self.tell_about(
                if is_one_being {
                    Message::NotHere
                } else {
                    Message::NotInSight
                },
                noun,
            );
        }
        in_sight
    }

    /// Whether `thing` is in the backpack. If it is not, the player is told.
    fn require_carried(&mut self, thing: Thing) -> bool {
        let carried = self.state.carries(thing);
        if !carried {
            self.tell(Message::NotCarried);
        }
        carried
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
