//! Lists the commands that make sense now, and scores how near a clause comes to each.

pub mod candidate;
pub mod choice;
pub mod gaps;
mod grammar;
mod leftovers;
mod parse;
mod rules;
mod slots;
pub mod verbatim;

use story::Verb;

use crate::evidence::Evidence::*;
use crate::reading::acts::Act;
use crate::reading::sentence::Sentence;
use crate::reading::spelling::Spelling;
use candidate::Candidate;
use parse::Parse;

/// Every reading of a sentence that is not vetoed outright.
pub fn candidates(sentence: &Sentence) -> Vec<Candidate> {
    let (view, rules) = (sentence.view, rules::in_reach(sentence.view));
    // An opening that the game has not been taught may be a name, unless one follows it.
    let is_untaught =
        |it: &Act| it.particle.is_none() && it.command(false, view.world) == Verb::Other.alone();
    let has_object = |it: &Act| {
        sentence
            .tokens
            .get(it.at + 1)
            .is_some_and(|it| it.begins_name(view))
    };
    let is_order = |it: &Act| {
        it.at == 0 && it.spelling <= Spelling::Slip && it.verb != Verb::Other && has_object(it)
    };
    let may_be_no_verb = |it: &Act| it.verb == Verb::Yes || (is_untaught(it) && !has_object(it));
    let may_lack_verb = sentence.facts.has(Question)
        || (sentence.opening().is_none_or(may_be_no_verb)
            && !sentence
                .acts
                .iter()
                .any(|it| it.verb != Verb::Yes && is_order(it)));

    let mut candidates = Vec::new();
    for act in sentence
        .acts
        .iter()
        .map(Some)
        .chain(may_lack_verb.then_some(None))
    {
        let parse = Parse::new(sentence, act);
        let mut found = grammar::candidates(&parse);
        found.extend(rules::candidates(&parse, &rules));
        // The parser supplies a rule's noun only if the player's own words would come to nothing.
        let is_whole = |it: &&Candidate| it.has(OwnVerb) && !it.has(Unnamed) && !it.has(Stray);
        let whole: Vec<_> = found
            .iter()
            .filter(is_whole)
            .map(|it| it.mentions.clone())
            .collect();
        found.retain(|it| !it.has(Unnamed) || !whole.contains(&it.mentions));
        candidates.extend(found);
    }
    candidates
}
