//! Turns the many ways of putting a thing into the one command that the rules know.

use super::lexicon::{self, Kind, Token};
use super::nouns::beings;
use super::outcome::{Outcome, has_consequences};
use super::sentence::{Mood, Sentence};
use super::small_words::Small;
use crate::forest::command::Command;
use crate::forest::state::{Offer, State};
use crate::forest::suggestions::usual_use;
use crate::forest::verbs::{Takes, Verb};
use crate::forest::world::{Direction, Feature, Noun, Place, Thing};

const BREAD: Noun = Noun::Thing(Thing::Bread);
const SWORD: Noun = Noun::Thing(Thing::Sword);
const BAKER: Noun = Noun::Feature(Feature::Baker);
const SPRING: Noun = Noun::Feature(Feature::Spring);
const DRAGON: Noun = Noun::Feature(Feature::Dragon);
const BELL: Noun = Noun::Feature(Feature::Bell);
const COIN: Noun = Noun::Feature(Feature::Coin);

/// The plain form of `command`. Nouns may still be missing from it.
pub fn plain(command: Command, sentence: &Sentence, state: &State) -> Command {
    let command = in_order(command);
    let command = [asking, moving, handling, dealing]
        .iter()
        .fold(command, |command, idioms| {
            idioms(command, sentence, state).unwrap_or(command)
        });
    without_spare_nouns(command, sentence)
}

/// Whether `command` only sets the scene for the next: "*grab my sword and* attack".
pub fn is_flourish(command: Command, state: &State) -> bool {
    match (command.verb, command.object) {
        (Verb::Take | Verb::Pull | Verb::Wear | Verb::Open, Some(Noun::Thing(thing))) => {
            state.carries(thing) && !state.lies_here(thing)
        }
        (Verb::Go | Verb::Wake | Verb::Jump, Some(noun)) => noun.is_alive() && state.can_see(noun),
        (Verb::Back, _) => state.is_fighting(),
        _ => false,
    }
}

/// Whether a clause only says again what the `last` commands did: "turn east *and start walking*",
/// "pay the baker *and get some bread*".
pub fn restates(clause: &str, outcome: &Outcome, last: &[Command]) -> bool {
    let tokens = lexicon::tokens(clause);
    let is_purchase = |command: &Command| {
        command.verb == Verb::Buy || (command.verb, command.object) == (Verb::Give, Some(COIN))
    };
    match outcome {
        Outcome::Act { commands, .. } if commands.iter().any(is_purchase) => {
            last.iter().any(is_purchase) && !tokens.iter().any(|token| token.is(Small::More))
        }
        _ => {
            last.iter().any(|last| last.verb == Verb::Go)
                && outcome.asks_the_way()
                && !tokens.iter().any(|token| token.is_direction())
        }
    }
}

/// Whether a clause that leads on to another is only storytelling: "*I take a deep breath and* attack".
pub fn is_storytelling(clause: &str, outcome: &Outcome, state: &State) -> bool {
    use Verb::*;
    let opening = clause.split(' ').next().unwrap_or_default();
    let has_subject = matches!(
        opening,
        "i" | "im" | "he" | "she" | "we" | "me" | "my" | "the" | "sir"
    );
    let matters =
        |token: &Token| token.is_direction() || matches!(token.kind, Kind::Noun(Noun::Thing(_)));
    let is_gesture = |command: &Command| {
        matches!(
            command.verb,
            Dance | Smile | Sleep | Jump | Hide | Wait | Block | Shout | Hint | Find
        )
    };
    // "*leave the shop and* head north" needs no subject.
    (has_subject || outcome.asks_the_way())
        && match outcome {
            // A guess has found some scenery in "she pulls up her *hood*".
            Outcome::Act {
                commands,
                shown: true,
            } if matches!(
                commands[..],
                [Command {
                    object: Some(Noun::Scenery(..)),
                    ..
                }]
            ) =>
            {
                true
            }
            Outcome::Act { commands, .. } => {
                commands.iter().all(is_gesture) && !has_consequences(commands, state)
            }
            Outcome::Ask(_, question) if !question.proposal.is_empty() => false,
            _ => !lexicon::tokens(clause)
                .iter()
                .any(|token| matters(token) || token.is(Small::Not)),
        }
}

/// "give the wolf some bread", "swing sword at dragon"
fn in_order(command: Command) -> Command {
    use Verb::*;
    let is_thing = |noun: Option<Noun>| matches!(noun, Some(Noun::Thing(_) | COIN));
    let is_being = command.object.is_some_and(Noun::is_alive);
    let is_reversed = match command.verb {
        Give | Show | Feed => is_being,
        Use | Throw => !is_thing(command.object) && is_thing(command.target),
        Attack => command.object == Some(SWORD) && command.target.is_some(),
        _ => false,
    };
    match is_reversed {
        true => Command {
            object: command.target,
            target: command.object,
            ..command
        },
        false => command,
    }
}

/// Looking, and questions about the game.
fn asking(command: Command, sentence: &Sentence, state: &State) -> Option<Command> {
    use Verb::*;
    let is_question = matches!(sentence.mood, Mood::Question | Mood::Request);
    let object = command.object.filter(|noun| *noun != Feature::Me.into());
    Some(match (command.verb, object) {
        (Ask | Talk, _) if command.target.is_some() => return None,
        (Hint | Find, None) => Hint.alone(),
        (_, Some(noun)) if sentence.mood == Mood::HowTo => Hint.on(noun),
        (_, None) if sentence.mood == Mood::HowTo => Help.alone(),
        (Help, Some(noun)) => Hint.on(noun),
        (Find, Some(Noun::Direction(_))) => Exits.alone(),
        // Coins and the Song have no one place to point to.
        (Find, Some(noun @ Noun::Feature(_))) if noun.home().is_none() => Hint.on(noun),
        (Help | Health, None) => command.verb.alone(),
        (Look | Search, Some(Noun::Scenery(None, _))) if sentence.has(Small::Here) => Look.alone(),
        (Search, Some(Noun::Direction(_))) if sentence.mentions("explore") => return None,
        (Look | Read | Search | Health, Some(noun)) => Examine.on(noun),
        (Go, None) if is_question => Exits.alone(),
        (Look | Examine | Show | Go | Search, None) if sentence.has(Small::Here) => Look.alone(),
        (Look | Show, None) if command.object.is_some() => Examine.on(Feature::Me),
        (Examine, None) if is_question || sentence.has(Small::It) => Look.alone(),
        (Show, Some(noun)) if command.target.is_none() && beings(state).is_empty() => {
            Examine.on(noun)
        }
        (Restart, _) if sentence.mentions("try again") && !state.is_over() => Again.alone(),
        _ => return None,
    })
}

fn moving(command: Command, sentence: &Sentence, state: &State) -> Option<Command> {
    use Verb::*;
    let carried = |noun| matches!(noun, Noun::Thing(thing) if state.carries(thing));
    Some(match (command.verb, command.object) {
        (Flee, _) if state.is_fighting() => Flee.alone(),
        (Exits, _) if state.is_fighting() && sentence.mentions("exit") => Flee.alone(),
        (Back, Some(noun)) if carried(noun) => Command {
            verb: Give,
            ..command
        },
        (Leave, Some(noun)) if carried(noun) => Drop.on(noun),
        (Leave, Some(Noun::Thing(thing))) if state.offer == Some(Offer::Take(thing)) => No.alone(),
        (Leave, Some(Noun::Thing(thing))) => Drop.on(thing),
        (Leave, _) if state.is_fighting() => Flee.alone(),
        (
            Take | Get | Have | Use | Attack | Flee | Back | Leave | Search | Climb | Jump,
            Some(way @ Noun::Direction(_)),
        ) => Go.on(way),
        (Go, Some(DRAGON)) if sentence.mentions("for") => Attack.on(DRAGON),
        (Go, Some(noun @ Noun::Scenery(Some(_), _))) if sentence.mentions("turn") => Push.on(noun),
        (Go, None) => Go.on(pointing(sentence)?),
        (Leave, _) => Go.alone(),
        (Back, Some(noun)) => Go.on(noun),
        (Flee | Get, Some(place @ Noun::Place(_))) if sentence.mentions("to") => Go.on(place),
        (Flee, _) => Flee.alone(),
        _ => return None,
    })
}

/// "left" and "up" mean the way that they point on the map.
fn pointing(sentence: &Sentence) -> Option<Direction> {
    use Direction::*;
    let ways = [
        ("left", West),
        ("right", East),
        ("up", North),
        ("down", South),
    ];
    let way = ways.iter().find(|(word, _)| sentence.mentions(word));
    way.map(|(_, way)| *way)
}

/// Taking, putting and using things.
fn handling(command: Command, sentence: &Sentence, state: &State) -> Option<Command> {
    use Verb::*;
    let with = |verb| Command { verb, ..command };
    let is_ground = |noun: Noun| matches!(noun, Noun::Scenery(None, _) | Noun::Place(_));
    let names_backpack = (sentence.tokens.iter()).any(|token| token.verb() == Some(Inventory));
    let in_bakery = state.can_see(BAKER);
    Some(match (command.verb, command.object, command.target) {
        (Get | Have, Some(BREAD), _) if in_bakery && !state.lies_here(Thing::Bread) => {
            Buy.on(BREAD)
        }
        (Have, Some(Noun::Thing(thing)), _) if thing.heals() && !state.lies_here(thing) => {
            usual_use(thing)
        }
        (Take, Some(BREAD), price)
            if in_bakery
                && !state.lies_here(Thing::Bread)
                && (sentence.is_wish || price == Some(COIN)) =>
        {
            Buy.on(BREAD)
        }
        // Her rolling pin is the answer to thieves, too.
        (Take, Some(BREAD), _) if in_bakery && sentence.mentions("steal") => Attack.on(BAKER),
        (Use, Some(BELL), None)
            if ["fix", "repair", "mend"]
                .iter()
                .any(|word| sentence.mentions(word)) =>
        {
            match state.carries(Thing::Clapper) {
                true => Use.between(Thing::Clapper, BELL),
                false => Examine.on(BELL),
            }
        }
        (Jump, Some(water), _) if water.reply_to(Swim).is_some() => Swim.on(water),
        (Have, None, _) if state.offer.is_some() => Yes.alone(),
        (Hook, Some(noun), None) if state.carries(Thing::Crook) => Use.between(Thing::Crook, noun),
        (Get | Have | Hook, Some(_), _) | (Get | Have, None, _) => with(Take),
        (Wear, Some(Noun::Thing(thing)), _) if !state.carries(thing) => Take.on(thing),
        (Wear | Pull, Some(Noun::Feature(Feature::Paw)), _) => with(Pull),
        (Fill, ..) | (Put, Some(SPRING), _) if state.can_see(SPRING) => Take.on(SPRING),
        (Put, Some(noun), None) if names_backpack => Take.on(noun),
        (Put | Throw, Some(noun), Some(target)) if is_ground(target) => Drop.on(noun),

        (Drop, Some(_), Some(being)) if being.is_alive() => with(Throw),
        (Put, Some(Noun::Thing(_)), Some(_)) => with(Use),
        (Put, Some(noun), _) if noun.is_alive() => Hint.on(noun),
        (Put, _, _) => with(Drop),
        (Attack, Some(SWORD), None) => Use.on(SWORD),
        (Heal, Some(Noun::Thing(thing)), _) | (Heal, _, Some(Noun::Thing(thing)))
            if thing.heals() =>
        {
            usual_use(thing)
        }
        (Heal, Some(noun), Some(Noun::Thing(thing))) => Use.between(thing, noun),
        (Heal, Some(Noun::Feature(Feature::Spring)), _) => with(Drink),
        (Heal, Some(Noun::Feature(Feature::Wolf | Feature::Paw)), _) => Pull.on(Feature::Paw),
        (Heal, Some(Noun::Feature(Feature::Me)), _) => Heal.alone(),
        (Heal, Some(noun), _) => Examine.on(noun),
        (Play, Some(noun), _) if noun.is_alive() && sentence.mentions("to") => Play.alone(),
        _ => return None,
    })
}

/// Talking and trading.
fn dealing(command: Command, sentence: &Sentence, state: &State) -> Option<Command> {
    use Verb::*;
    let is_order = !sentence.is_linked_by(Small::About);
    Some(match (command.verb, command.object, command.target) {
        (Talk | Ask, listener, _)
            if state.place == Place::Gorge && !listener.is_some_and(Noun::is_alive) =>
        {
            Shout.alone()
        }
        (Ask, Some(BREAD), _) | (Ask, Some(BAKER), Some(BREAD)) if is_order => Buy.on(BREAD),
        (Talk, Some(BAKER), Some(BREAD)) => Talk.on(BAKER),
        (Talk, Some(Noun::Feature(Feature::Me)), Some(listener)) if is_order => Talk.on(listener),
        (Talk, _, Some(_)) if !is_order => Command {
            verb: Ask,
            ..command
        },
        (Ask, Some(listener), None) => Talk.on(listener),
        (Buy, None | Some(BAKER | COIN), _) => Buy.on(BREAD),
        (Buy, Some(being), None) if being.is_alive() && sentence.mentions("pay") => {
            Give.between(COIN, being)
        }
        (Feed, Some(_), _) => Command {
            verb: Give,
            ..command
        },
        _ => return None,
    })
}

/// Leaves out the nouns that add nothing: "take the sword *from the ground*".
fn without_spare_nouns(command: Command, sentence: &Sentence) -> Command {
    use Verb::*;
    let keeps_target = match command.verb {
        Use | Give | Show | Feed | Throw | Ask => true,
        Attack => sentence.is_linked_by(Small::With) || command.target == Some(SWORD),
        Take | Pull | Ring => sentence.is_linked_by(Small::With),
        _ => false,
    };
    let keeps_object = command.verb.entry().takes != Takes::Nothing;
    Command {
        verb: command.verb,
        object: command.object.filter(|_| keeps_object),
        target: (command.target).filter(|target| {
            keeps_target && (command.verb == Ask || Some(*target) != command.object)
        }),
    }
}
