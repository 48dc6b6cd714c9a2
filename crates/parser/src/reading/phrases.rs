//! Groups the tokens that go with a verb into phrases.

use story::Verb;

use super::acts::Act;
use super::sentence::Sentence;
use super::token::Token;
use crate::knowledge::english;
use crate::knowledge::sorts::Sort;

/// A run of words after a preposition or an article, or else a particle. It may hold two names,
/// as in "give *cat fish*".
#[derive(Default)]
pub struct Phrase {
    pub link: Option<Sort>,
    /// The positions of its tokens, without articles.
    pub tokens: Vec<usize>,
    /// Its last token, and the last before an "of". Any other only describes one of these.
    pub heads: Vec<usize>,
    /// Whether "and" comes before it.
    pub is_listed: bool,
    /// Whether it only tells an aim or a reason: "use the key to *open the door*".
    pub is_aim: bool,
    /// Whether it comes before the verb.
    pub is_early: bool,
    pub is_particle: bool,
}

pub fn phrases(sentence: &Sentence, act: Option<&Act>) -> Vec<Phrase> {
    let (tokens, verb) = (&sentence.tokens, act.map_or(0, |it| it.at));
    let aim = (verb + 1..sentence.end).find(|at| begins_aim(*at, sentence, act));
    let is_verb = |at: usize| {
        act.is_some_and(|it| {
            it.at == at || (it.particle == Some(at) && !tokens[at].text.contains(' '))
        })
    };
    // A filler can be a noun too: "give the *man* a ticket".
    let is_content = |it: &Token| {
        !it.is_small() || !it.namings.is_empty() || it.is(Sort::All) || it.is(Sort::Diagonal)
    };
    let (mut phrases, mut has_noun) = (vec![Phrase::default()], false);
    for (at, token) in tokens.iter().enumerate() {
        let next =
            (at + 1..tokens.len()).find(|at| !tokens[*at].is_filler() || is_content(&tokens[*at]));
        let next = next
            .filter(|at| !is_verb(*at) && *at < sentence.end)
            .map(|at| &tokens[at]);
        let is_before_name =
            next.is_some_and(|it| it.is(Sort::Article) || is_content(it) || it.is(Sort::More));
        let link = match token.text.as_str() {
            // Between names, some particles are prepositions.
            "off" | "out" if has_noun => Some(Sort::From),
            "around" | "round" if has_noun => Some(Sort::On),
            "down" | "up" if has_noun => Some(Sort::In),
            _ => token.link(),
        };
        let is_determiner = token.is(Sort::Article)
            || token.is(Sort::More)
            || (token.is_in("this, that, these, those") && next.is_some_and(is_content));
        let is_apart = token.is(Sort::Particle)
            || token.text == "here"
            || matches!(token.verb, Some(Verb::Again | Verb::Yes)) && !token.is_name();
        let open = phrases.last_mut().expect("there is always one");
        let mut new = Phrase::default();
        match link {
            // The "to" of "use the key *to* open it" belongs to the verb.
            _ if is_verb(at)
                || Some(at) == aim
                || at == sentence.end
                || (link.is_some() && at + 1 == verb) => {}
            Some(Sort::Of) => {
                open.heads.extend(open.tokens.last());
                continue;
            }
            Some(_) if is_before_name => new.link = link,
            _ if link.is_some() || is_apart => {
                (new.tokens, new.is_particle) =
                    (vec![at], link.is_some() || token.is(Sort::Particle));
                phrases.push(std::mem::take(&mut new));
            }
            _ if token.is(Sort::And) => new.is_listed = true,
            _ if is_determiner && open.tokens.last() == open.heads.last() => continue,
            _ if is_determiner || token.is(Sort::Question) => {}
            _ => {
                open.tokens.extend(is_content(token).then_some(at));
                has_noun |=
                    is_content(token) && at > verb && (token.verb.is_none() || token.is_name());
                continue;
            }
        }
        phrases.push(new);
    }
    phrases.retain(|it| !it.tokens.is_empty());
    for phrase in &mut phrases {
        let last = phrase.tokens.iter().rfind(|at| !tokens[**at].is_filler());
        phrase.heads.extend(last.or(phrase.tokens.last()));
        let start = phrase.tokens[0];
        phrase.is_aim = start > sentence.end
            || (aim.is_some_and(|aim| start > aim) && phrase.link != Some(Sort::With));
        phrase.is_early = start < verb;
    }
    phrases
}

/// Whether the token at `at` is the "to" of "to open it", and not of "give it to *guard*".
fn begins_aim(at: usize, sentence: &Sentence, act: Option<&Act>) -> bool {
    use Verb::*;
    let ([to, next, rest @ ..], verb) = (&sentence.tokens[at..], act.map(|it| it.verb)) else {
        return false;
    };
    let has_link = sentence.tokens[..at].iter().any(|it| it.link().is_some());
    let needs_target = rest.is_empty()
        && !has_link
        && matches!(
            verb,
            Some(Give | Show | Feed | Throw | Put | Talk | Go | Other)
        );
    let is_verb = next
        .verb
        .map_or(english::is_verb(&next.text), |it| it != Inventory)
        && !next.is_small();
    let is_name = next.is_name()
        && (verb != Some(Use) && next.is_in_sight(sentence.view)
            || next.verb.is_none() && rest.is_empty()
            || verb == Some(Go));
    to.text == "to" && is_verb && !is_name && !needs_target
}
