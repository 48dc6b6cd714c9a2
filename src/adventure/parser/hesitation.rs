//! When a sentence that names an action is not quite an order.

use super::outcome::has_consequences;
use super::replies::Reply;
use super::sentence::{Mood, Sentence};
use super::small_words::Small;
use crate::adventure::view::View;
use crate::story::{Command, Verb};

/// The question to ask first, if `commands` would change something and may not be meant.
pub fn hesitation(sentence: &Sentence, commands: &[Command], view: View) -> Option<Reply> {
    let verb = commands.first()?.verb;
    let has_unknown = sentence.unknown_words().next().is_some();
    let has_more = has_unknown || !sentence.objects.is_empty();
    let reply = match sentence.mood {
        _ if verb.is_final() && has_more => Reply::DidYouMean,
        Mood::Order if has_unknown && sentence.verb.is_none() => Reply::DidYouMean,
        Mood::Order => return None,
        // These are how one asks in a shop.
        Mood::Request if matches!(verb, Verb::Buy | Verb::Talk | Verb::Yes | Verb::No) => {
            return None;
        }
        Mood::Request
            if matches!(sentence.verb, Some(Verb::Have | Verb::Get))
                && sentence.has(Small::MayI) =>
        {
            return None;
        }
        // "shall we go south?" is an invitation.
        Mood::Request
            if verb == Verb::Go
                && ["can we", "shall we", "could we"]
                    .iter()
                    .any(|words| sentence.mentions(words)) =>
        {
            return None;
        }
        Mood::Unsure => Reply::DidYouMean,
        _ => Reply::OnlyAsking,
    };
    has_consequences(commands, view).then_some(reply)
}
