//! When to ask before acting. A doubtful reading is carried out only if it would change nothing.

use engine::View;
use engine::rules;
use story::{Command, Noun, Verb};

use crate::grammar::Parse;
use crate::outcome::has_consequences;
use crate::replies::Reply;
use crate::sentence::{Mood, Sentence};
use crate::small_words::Small;

/// The question to ask first, if `commands` would change something and may not be meant.
pub fn doubt(
    sentence: &Sentence,
    parse: &Parse,
    guess: Option<Noun>,
    commands: &[Command],
    view: View,
) -> Option<Reply> {
    use Verb::*;
    let verb = commands.first()?.verb;
    let has_unknown = sentence.unknown_words().next().is_some();
    // These are how one asks in a shop, and "shall we go south?" is an invitation.
    let is_courteous = matches!(verb, Buy | Talk | Ask | Yes | No)
        || (matches!(sentence.verb, Some(Have | Get)) && sentence.has(Small::MayI))
        || (verb == Go && sentence.tokens[0].text.ends_with(" we"));
    let reply = match sentence.mood {
        _ if !parse.leftovers.is_empty() => Reply::DidYouMean,
        _ if guess.is_some()
            && (commands.iter()).any(|it| {
                (it.object == guess && view.rule_for(*it).is_none()) || is_rash(*it, view)
            }) =>
        {
            Reply::DidYouMean
        }
        // "blorp north" may be no walk.
        _ if verb == Go && sentence.verb == Some(Other) => Reply::DidYouMean,
        _ if has_unknown && (verb.is_final() || (sentence.verb.is_none() && verb != Ask)) => {
            Reply::DidYouMean
        }
        Mood::Order => return None,
        Mood::Request if is_courteous => return None,
        Mood::Question | Mood::HowTo if verb == Ask || sentence.addressee.is_some() => return None,
        Mood::Unsure => Reply::DidYouMean,
        _ => Reply::OnlyAsking,
    };
    has_consequences(commands, view).then_some(reply)
}

/// Whether `command` would start a walk, a fight or a meal.
pub fn is_rash(command: Command, view: View) -> bool {
    let step = rules::apply(view.world, view.state, command);
    let is_remedy = command.object.is_some_and(|it| view.world.is_remedy(it));
    let is_meal = is_remedy
        && matches!(command.verb, Verb::Eat | Verb::Drink | Verb::Use)
        && command.target.is_none_or(|it| view.world.is_me(it));
    let is_fight =
        !view.is_fighting() && (step.state.is_fighting() || step.outcome == rules::Outcome::Danger);
    step.state != *view.state && (step.state.place != view.place || is_fight || is_meal)
}
