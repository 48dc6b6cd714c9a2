//! Supplies the nouns that a command lacks, or asks for them.

use engine::View;
use engine::transcript::escaped;
use story::verbs::Takes;
use story::{Command, Noun, Verb, World};

use super::candidate::Candidate;
use crate::evidence::Evidence;
use crate::outcome::{Outcome, Question};
use crate::reading::naming::is_known;
use crate::replies::Reply;

/// More buttons than this would not fit on a phone.
const MAX_CHOICES: usize = 8;

pub fn has_gap(command: Command) -> bool {
    match command.verb.entry().takes {
        Takes::Nothing | Takes::Optional => false,
        Takes::One => command.object.is_none(),
        Takes::Two => command.object.is_none() || command.target.is_none(),
    }
}

/// The whole command if only one will do, and otherwise what to say.
pub fn fill(mut command: Command, view: View) -> Result<Command, Outcome> {
    use Verb::*;
    let verb = command.verb;
    if verb.entry().takes == Takes::Two && command.target.is_none() {
        let nobody = || Outcome::Say(Reply::NobodyHere.with(&format!("{} it to", verb.name())));
        command.target = Some(*view.beings().first().ok_or_else(nobody)?);
    }
    if let (Put, Some(thing), None) = (verb, command.object, command.target) {
        if !view.carries(thing) {
            return Ok(Drop.on(thing));
        }
        let holders = view.open_holders().into_iter().filter(|it| *it != thing);
        let spots = holders
            .map(|it| Put.between(thing, it))
            .chain([Drop.on(thing)]);
        return Err(ask(
            Reply::Where,
            &escaped(&view.world.the(thing)),
            command,
            spots.collect(),
        ));
    } else if !has_gap(command) {
        return Ok(command);
    } else if let Some(ware) = view.nearest_ware().filter(|_| verb == Buy) {
        return Ok(Buy.on(Noun::Thing(ware.thing)));
    }

    let nouns = likely(verb, view).into_iter().take(MAX_CHOICES);
    let mut choices: Vec<Command> = nouns
        .map(|noun| completed(command, noun, view.world))
        .collect();
    // "feed the cat" means with something that she will eat.
    let is_accepted = |choice: &Command| Candidate::of(*choice, view).has(Evidence::Changes);
    if verb == Feed && choices.iter().any(is_accepted) {
        choices.retain(is_accepted);
    }
    let name = command.verb_name(view.world);
    let say = |reply: Reply| Err(Outcome::Say(reply.with(name)));
    // The rules have their own words for lacking food and drink.
    if let (Eat | Drink | Heal, []) = (verb, &choices[..])
        && let Some(usual) = first_remedy(if verb == Eat { Eat } else { Drink }, view)
    {
        return Ok(usual);
    }
    match (verb, &choices[..]) {
        (Go, []) => Ok(command),
        (Go | Take | Eat | Drink | Play | Heal | Feed | Ring | Attack | Talk | Ask, [only]) => {
            Ok(*only)
        }
        (Go, _) => Err(Outcome::choose(Reply::WhichWay, choices, view.world)),
        (Take | Ring | Eat | Drink, []) => say(Reply::NothingHere),
        (Drop | Put | Play | Give | Show | Throw | Wear, []) => say(Reply::NothingCarried),
        (Attack | Talk | Ask, []) => Err(ask(Reply::Who, name, command, choices)),
        (Heal, _) => Err(ask(Reply::What, "heal with", command, choices)),
        (Feed, _) => Err(ask(Reply::What, "offer", command, choices)),
        _ => Err(ask(Reply::What, name, command, choices)),
    }
}

/// The command that consumes the first food or drink that the player knows of.
fn first_remedy(verb: Verb, view: View) -> Option<Command> {
    let world = view.world;
    let is_remedy =
        |noun: &&Noun| noun.is_thing() && world.is_remedy(**noun) && is_known(**noun, view);
    let mut uses = world
        .nouns
        .iter()
        .filter(is_remedy)
        .filter_map(|thing| world.entry(*thing)?.usual);
    uses.find(|usual| usual.verb == verb)
}

fn ask(reply: Reply, action: &str, unfinished: Command, choices: Vec<Command>) -> Outcome {
    let question = Question {
        proposal: choices
            .iter()
            .copied()
            .filter(|_| choices.len() == 1)
            .collect(),
        choices,
        unfinished: Some(unfinished),
    };
    Outcome::Ask(reply.with(action), question)
}

/// `command` with a likely `noun` as its object.
fn completed(command: Command, noun: Noun, world: &World) -> Command {
    let verb = match (command.verb, noun) {
        (Verb::Heal, Noun::Thing(remedy) | Noun::Fixture(remedy)) => {
            return world.usual_use(remedy);
        }
        (Verb::Feed, _) => Verb::Give,
        (Verb::Put, _) => Verb::Drop,
        (Verb::Hook, _) => Verb::Take,
        (Verb::Remove, _) => Verb::Drop,
        (Verb::Ask, _) if command.target.is_none() => Verb::Talk,
        (verb, _) => verb,
    };
    Command {
        verb,
        object: Some(noun),
        ..command
    }
}

/// The nouns in sight that `verb` might be meant for, without repeats.
pub fn likely(verb: Verb, view: View) -> Vec<Noun> {
    use Verb::*;
    let world = view.world;
    if verb == Go {
        return view.exits(view.place).map(|(way, _)| way.into()).collect();
    }
    let suits = |&noun: &Noun| {
        let Some(object) = noun.object().filter(|_| !world.is_everywhere(noun)) else {
            return false;
        };
        let is_usual = |verb: Verb| {
            world[object]
                .usual
                .is_some_and(|it| it.verb == verb && it.object == Some(noun))
        };
        let is_at_hand = view.carries(noun) || !noun.is_thing();
        match verb {
            Attack | Talk | Ask => world.is_alive(noun),
            Take | Hook => view.lies_here(noun) || view.is_out_of_reach(object),
            Examine | Touch | Push | Pull | Open | Close | Other => true,
            Eat | Drink | Play | Ring => is_at_hand && is_usual(verb),
            Heal => is_at_hand && world.is_remedy(noun),
            Feed => view.carries(noun) && (is_usual(Eat) || world.reply(noun, Eat).is_some()),
            _ => view.carries(noun),
        }
    };
    let mut nouns = view.in_sight();
    nouns.retain(suits);
    nouns
}
