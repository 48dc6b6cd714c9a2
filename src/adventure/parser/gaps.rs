//! Supplies the nouns that a command lacks, or asks for them.

use super::nouns::{is_known, likely};
use super::outcome::{Effect, Outcome, Question, effect};
use super::replies::Reply;
use crate::adventure::view::View;
use crate::story::verbs::Takes;
use crate::story::{Command, Noun, Verb, World};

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
    if !has_gap(command) {
        return Ok(command);
    }

    let nouns = likely(verb, view).into_iter().take(MAX_CHOICES);
    let mut choices: Vec<Command> = nouns
        .map(|noun| completed(command, noun, view.world))
        .collect();
    // "feed the cat" means with something that she will eat.
    let is_accepted = |choice: &Command| effect(*choice, view) == Effect::Changes;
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
        (Go, _) => Err(Outcome::choose(Reply::WhichWay, choices, view.world)),
        (Take | Eat | Drink | Play | Heal | Feed | Hook | Ring | Attack | Talk | Ask, [only]) => {
            Ok(*only)
        }
        (Take | Hook | Ring | Eat | Drink, []) => say(Reply::NothingHere),
        (Drop | Play | Give | Show | Throw | Wear, []) => say(Reply::NothingCarried),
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
        (Verb::Hook, _) => Verb::Take,
        (Verb::Ask, _) if command.target.is_none() => Verb::Talk,
        (verb, _) => verb,
    };
    Command {
        verb,
        object: Some(noun),
        ..command
    }
}
