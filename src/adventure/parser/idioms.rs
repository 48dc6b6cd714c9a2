//! Turns the many ways of putting a thing into the one command that the rules know.

use super::lexicon::{self, Kind, Token};
use super::outcome::{Outcome, has_consequences};
use super::sentence::{Mood, Sentence};
use super::small_words::Small;
use crate::adventure::state::Offer;
use crate::adventure::view::View;
use crate::story::verbs::Takes;
use crate::story::{Command, Direction, Noun, Verb, World};

/// The plain form of `command`. Nouns may still be missing from it.
pub fn plain(command: Command, sentence: &Sentence, view: View) -> Command {
    let command = in_order(command, view.world);
    let command = [asking, moving, handling, dealing]
        .iter()
        .fold(command, |command, idioms| {
            idioms(command, sentence, view).unwrap_or(command)
        });
    without_spare_nouns(command, sentence, view.world)
}

/// Whether `command` only sets the scene for the next: "*grab my stick and* attack".
pub fn is_flourish(command: Command, view: View) -> bool {
    match (command.verb, command.object) {
        (Verb::Take | Verb::Pull | Verb::Wear | Verb::Open, Some(thing @ Noun::Thing(_))) => {
            view.carries(thing) && !view.lies_here(thing)
        }
        (Verb::Go | Verb::Wake | Verb::Jump, Some(noun)) => {
            view.world.is_alive(noun) && view.can_see(noun)
        }
        (Verb::Back, _) => view.is_fighting(),
        _ => false,
    }
}

/// Whether a clause only says again what the `last` commands did: "turn east *and start walking*",
/// "pay her *and get a bun*".
pub fn restates(clause: &str, outcome: &Outcome, last: &[Command], view: View) -> bool {
    let tokens = lexicon::tokens(clause, view.world);
    let is_purchase = |command: &Command| {
        command.verb == Verb::Buy
            || (command.verb == Verb::Give
                && command.object.is_some_and(|it| view.world.is_money(it)))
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
pub fn is_storytelling(clause: &str, outcome: &Outcome, view: View) -> bool {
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
            } if matches!(commands[..], [Command { object: Some(noun), .. }] if view.world.is_detail(noun)) => {
                true
            }
            Outcome::Act { commands, .. } => {
                commands.iter().all(is_gesture) && !has_consequences(commands, view)
            }
            Outcome::Ask(_, question) if !question.proposal.is_empty() => false,
            _ => !lexicon::tokens(clause, view.world)
                .iter()
                .any(|token| matters(token) || token.is(Small::Not)),
        }
}

/// "give the cat some fish", "swing broom at giant"
fn in_order(command: Command, world: &World) -> Command {
    use Verb::*;
    let is_thing = |noun: Option<Noun>| noun.is_some_and(|it| it.is_thing() || world.is_money(it));
    let is_being = command.object.is_some_and(|it| world.is_alive(it));
    // Nothing is given to itself.
    let command = match command.verb {
        Give | Show | Feed if command.object == command.target => Command {
            target: None,
            ..command
        },
        _ => command,
    };
    let is_reversed = match command.verb {
        Give | Show | Feed => is_being || (!is_thing(command.object) && is_thing(command.target)),
        Use | Throw => !is_thing(command.object) && is_thing(command.target),
        Attack => command.object.is_some_and(|it| world.is_weapon(it)) && command.target.is_some(),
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
fn asking(command: Command, sentence: &Sentence, view: View) -> Option<Command> {
    use Verb::*;
    let is_question = matches!(sentence.mood, Mood::Question | Mood::Request);
    let world = view.world;
    let object = command.object.filter(|noun| !world.is_me(*noun));
    let is_backdrop = |noun| world.is_everywhere(noun) && world.is_detail(noun);
    Some(match (command.verb, object) {
        (Ask | Talk, _) if command.target.is_some() => return None,
        (Hint | Find, None) => Hint.alone(),
        (_, Some(noun)) if sentence.mood == Mood::HowTo => Hint.on(noun),
        (_, None) if sentence.mood == Mood::HowTo => Help.alone(),
        (Help, Some(noun)) => Hint.on(noun),
        (Find, Some(Noun::Direction(_))) => Exits.alone(),
        // Money and the like have no one place to point to.
        (Find, Some(noun)) if world.is_everywhere(noun) && !is_backdrop(noun) => Hint.on(noun),
        (Help | Health, None) => command.verb.alone(),
        (Look | Search, Some(noun)) if is_backdrop(noun) && sentence.has(Small::Here) => {
            Look.alone()
        }
        (Search, Some(Noun::Direction(_))) if sentence.mentions("explore") => return None,
        (Look | Read | Search | Health, Some(noun)) => Examine.on(noun),
        (Go, None) if is_question => Exits.alone(),
        (Look | Examine | Show | Go | Search, None) if sentence.has(Small::Here) => Look.alone(),
        (Look | Show, None) if command.object.is_some() => Examine.on(Noun::Fixture(world.me)),
        (Examine, None) if is_question || sentence.has(Small::It) => Look.alone(),
        (Show, Some(noun)) if command.target.is_none() && view.beings().is_empty() => {
            Examine.on(noun)
        }
        (Restart, _) if sentence.mentions("try again") && !view.is_over() => Again.alone(),
        _ => return None,
    })
}

fn moving(command: Command, sentence: &Sentence, view: View) -> Option<Command> {
    use Verb::*;
    let world = view.world;
    let carried = |noun: Noun| noun.is_thing() && view.carries(noun);
    Some(match (command.verb, command.object) {
        (Flee, _) if view.is_fighting() => Flee.alone(),
        (Exits, _) if view.is_fighting() && sentence.mentions("exit") => Flee.alone(),
        (Back, Some(noun)) if carried(noun) => Command {
            verb: Give,
            ..command
        },
        (Leave, Some(noun)) if carried(noun) => Drop.on(noun),
        (Leave, Some(Noun::Thing(thing))) if view.offer == Some(Offer::Take(thing)) => No.alone(),
        (Leave, Some(thing @ Noun::Thing(_))) => Drop.on(thing),
        (Leave, _) if view.is_fighting() => Flee.alone(),
        (
            Take | Get | Have | Use | Attack | Flee | Back | Leave | Search | Climb | Jump,
            Some(way @ Noun::Direction(_)),
        ) => Go.on(way),
        (Go, Some(foe)) if world.is_foe(foe) && sentence.mentions("for") => Attack.on(foe),
        (Go, Some(noun))
            if world.is_detail(noun) && !world.is_everywhere(noun) && sentence.mentions("turn") =>
        {
            Push.on(noun)
        }
        (Go, None) => Go.on(pointing(sentence, world)?),
        (Climb, _) if world.has_levels && pointing(sentence, world).is_some() => {
            Go.on(pointing(sentence, world)?)
        }
        (Leave, _) => Go.alone(),
        (Back, Some(noun)) => Go.on(noun),
        (Flee | Get, Some(place @ Noun::Place(_))) if sentence.mentions("to") => Go.on(place),
        (Flee, _) => Flee.alone(),
        _ => return None,
    })
}

/// "left" means the way that it points on the map. So does "up", in a story with no levels.
fn pointing(sentence: &Sentence, world: &World) -> Option<Direction> {
    use Direction::*;
    let ways = [
        ("left", West),
        ("right", East),
        ("up", if world.has_levels { Up } else { North }),
        ("down", if world.has_levels { Down } else { South }),
    ];
    let way = ways.iter().find(|(word, _)| sentence.mentions(word));
    way.map(|(_, way)| *way)
}

/// Taking, putting and using things.
fn handling(command: Command, sentence: &Sentence, view: View) -> Option<Command> {
    use Verb::*;
    let world = view.world;
    let with = |verb| Command { verb, ..command };
    let is_ground = |noun: Noun| {
        matches!(noun, Noun::Place(_)) || (world.is_everywhere(noun) && world.is_detail(noun))
    };
    let names_backpack = (sentence.tokens.iter()).any(|token| token.verb() == Some(Inventory));
    let on_sale = |noun: Noun| world.ware(noun).filter(|ware| view.is_for_sale(*ware));
    let must_be_bought = |noun: Noun| on_sale(noun).is_some() && !view.lies_here(noun);
    let is_fountain = |noun: Noun| !noun.is_thing() && world.is_remedy(noun);
    let is_mending = ["fix", "repair", "mend"]
        .iter()
        .any(|word| sentence.mentions(word));
    let backpack = || view.backpack.iter().map(|thing| Noun::Thing(*thing));
    // The thing that a verb is named after is the tool for it.
    let hook = || {
        lexicon::nouns_called(Hook.name(), world)
            .into_iter()
            .find(|it| view.carries(*it))
    };
    Some(match (command.verb, command.object, command.target) {
        (Get | Have, Some(ware), _) if must_be_bought(ware) => Buy.on(ware),
        (Have, Some(noun @ Noun::Thing(thing)), _)
            if world.is_remedy(noun) && !view.lies_here(noun) =>
        {
            world.usual_use(thing)
        }
        (Take, Some(ware), price)
            if must_be_bought(ware)
                && (sentence.is_wish || price.is_some_and(|it| world.is_money(it))) =>
        {
            Buy.on(ware)
        }
        // A thief gets the same answer as a bully, as long as that is only words.
        (Take, Some(ware), _) if sentence.mentions("steal") => {
            let attack = Attack.on(Noun::Fixture(on_sale(ware)?.seller));
            Some(attack).filter(|attack| !has_consequences(&[*attack], view))?
        }
        (Use, Some(broken @ Noun::Fixture(_)), None) if is_mending && !world.is_detail(broken) => {
            let mends = |part: &Noun| {
                view.rule_joining(*part, broken)
                    .is_some_and(|rule| world[rule].is_progress())
            };
            backpack()
                .find(mends)
                .map_or(Examine.on(broken), |part| Use.between(part, broken))
        }
        (Jump, Some(water), _) if world.reply(water, Swim).is_some() => Swim.on(water),
        (Have, None, _) if view.offer.is_some() => Yes.alone(),
        (Hook, Some(noun), None) if hook().is_some() => Use.between(hook()?, noun),
        (Get | Have | Hook, Some(_), _) | (Get | Have, None, _) => with(Take),
        (Wear, Some(thing @ Noun::Thing(_)), _) if !view.carries(thing) => Take.on(thing),
        // "take out the thorn"
        (Wear, Some(noun @ Noun::Fixture(_)), _)
            if !world.is_alive(noun) && view.rule_for(Pull.on(noun)).is_some() =>
        {
            with(Pull)
        }
        (Fill, ..) => Take.on(view.in_sight().into_iter().find(|it| is_fountain(*it))?),
        (Put, Some(water), _) if is_fountain(water) && view.can_see(water) => Take.on(water),
        (Put, Some(noun), None) if names_backpack => Take.on(noun),
        (Put | Throw, Some(noun), Some(target)) if is_ground(target) => Drop.on(noun),

        (Drop, Some(_), Some(being)) if world.is_alive(being) => with(Throw),
        (Put, Some(Noun::Thing(_)), Some(_)) => with(Use),
        (Put, Some(noun), _) if world.is_alive(noun) => Hint.on(noun),
        (Put, _, _) => with(Drop),
        (Attack, Some(weapon), None) if world.is_weapon(weapon) => Use.on(weapon),
        (Heal, Some(noun @ Noun::Thing(thing)), _) | (Heal, _, Some(noun @ Noun::Thing(thing)))
            if world.is_remedy(noun) =>
        {
            world.usual_use(thing)
        }
        (Heal, Some(noun), Some(thing @ Noun::Thing(_))) => Use.between(thing, noun),
        (Heal, Some(noun @ Noun::Fixture(water)), _) if is_fountain(noun) => world.usual_use(water),
        (Heal, Some(noun), _) if world.is_me(noun) => Heal.alone(),
        (Heal, Some(noun), _) => Examine.on(noun),
        (Play, Some(noun), _) if world.is_alive(noun) && sentence.mentions("to") => Play.alone(),
        _ => return None,
    })
}

/// Talking and trading.
fn dealing(command: Command, sentence: &Sentence, view: View) -> Option<Command> {
    use Verb::*;
    let world = view.world;
    let is_order = !sentence.is_linked_by(Small::About);
    let sells = |seller, thing| {
        world
            .sold_by(seller)
            .is_some_and(|ware| Noun::Thing(ware.thing) == thing)
    };
    Some(match (command.verb, command.object, command.target) {
        (Ask, Some(ware), _) if is_order && world.ware(ware).is_some() => Buy.on(ware),
        (Ask, Some(seller), Some(ware)) if is_order && sells(seller, ware) => Buy.on(ware),
        (Talk, Some(seller), Some(ware)) if sells(seller, ware) => Talk.on(seller),
        (Talk, Some(me), Some(listener)) if is_order && world.is_me(me) => Talk.on(listener),
        (Talk, _, Some(_)) if !is_order => Command {
            verb: Ask,
            ..command
        },
        (Ask, Some(listener), None) => Talk.on(listener),
        (Buy, Some(seller), _) if world.sold_by(seller).is_some() => {
            Buy.on(Noun::Thing(world.sold_by(seller)?.thing))
        }
        (Buy, payment, _) if payment.is_none_or(|it| world.is_money(it)) => {
            Buy.on(Noun::Thing(view.nearest_ware()?.thing))
        }
        (Buy, Some(being), None) if world.is_alive(being) && sentence.mentions("pay") => {
            Give.between(Noun::Fixture(world.money?), being)
        }
        (Feed, Some(_), _) => Command {
            verb: Give,
            ..command
        },
        _ => return None,
    })
}

/// Leaves out the nouns that add nothing: "take the key *from the ground*".
fn without_spare_nouns(command: Command, sentence: &Sentence, world: &World) -> Command {
    use Verb::*;
    let keeps_target = match command.verb {
        Use | Give | Show | Feed | Throw | Ask | Other => true,
        Attack => {
            sentence.is_linked_by(Small::With)
                || command.target.is_some_and(|it| world.is_weapon(it))
        }
        Take | Pull | Ring | Open | Break => sentence.is_linked_by(Small::With),
        _ => false,
    };
    let keeps_object = command.verb.entry().takes != Takes::Nothing;
    Command {
        object: command.object.filter(|_| keeps_object),
        target: (command.target).filter(|target| {
            keeps_target && (command.verb == Ask || Some(*target) != command.object)
        }),
        ..command
    }
}
