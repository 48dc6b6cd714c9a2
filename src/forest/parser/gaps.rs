//! Supplies the nouns that a command lacks, or asks for them.

use super::nouns::{beings, likely};
use super::outcome::{Effect, Outcome, Question, effect};
use super::replies::Reply;
use crate::forest::command::Command;
use crate::forest::state::State;
use crate::forest::suggestions::usual_use;
use crate::forest::verbs::{Takes, Verb};
use crate::forest::world::{Feature, Noun, Thing};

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
pub fn fill(mut command: Command, state: &State) -> Result<Command, Outcome> {
    use Verb::*;
    let verb = command.verb;
    if verb.entry().takes == Takes::Two && command.target.is_none() {
        let nobody = || Outcome::Say(Reply::NobodyHere.with(&format!("{} it to", verb.name())));
        command.target = Some(*beings(state).first().ok_or_else(nobody)?);
    }
    if !has_gap(command) {
        return Ok(command);
    }

    let nouns = likely(verb, state).into_iter().take(MAX_CHOICES);
    let mut choices: Vec<Command> = nouns.map(|noun| completed(command, noun)).collect();
    // "feed the bees" means with something that they will eat.
    let is_accepted = |choice: &Command| effect(*choice, state) == Effect::Changes;
    if verb == Feed && choices.iter().any(is_accepted) {
        choices.retain(is_accepted);
    }
    let say = |reply: Reply| Err(Outcome::Say(reply.with(verb.name())));
    match (verb, &choices[..]) {
        (Go, _) => Err(Outcome::choose(Reply::WhichWay, choices)),
        (Take | Eat | Drink | Play | Heal | Feed | Hook | Ring | Attack | Talk | Ask, [only]) => {
            Ok(*only)
        }
        // The rules have their own words for lacking these.
        (Eat, []) => Ok(Eat.on(Thing::Bread)),
        (Drink | Heal, []) => Ok(Drink.on(Thing::Potion)),
        (Take | Hook | Ring, []) => say(Reply::NothingHere),
        (Drop | Play | Give | Show | Throw | Wear, []) => say(Reply::NothingCarried),
        (Attack | Talk | Ask, []) => Err(ask(Reply::Who, verb.name(), command, choices)),
        (Heal, _) => Err(ask(Reply::What, "heal with", command, choices)),
        (Feed, _) => Err(ask(Reply::What, "offer", command, choices)),
        _ => Err(ask(Reply::What, verb.name(), command, choices)),
    }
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
fn completed(command: Command, noun: Noun) -> Command {
    let verb = match (command.verb, noun) {
        (Verb::Heal, Noun::Thing(thing)) => return usual_use(thing),
        (Verb::Heal, _) => return Verb::Drink.on(Feature::Spring),
        (Verb::Feed, _) => Verb::Give,
        (Verb::Hook, _) => Verb::Take,
        (Verb::Ask, _) if command.target.is_none() => Verb::Talk,
        (verb, _) => verb,
    };
    Command {
        verb,
        object: Some(noun),
        target: command.target,
    }
}
