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
    let rules = rules::in_reach(sentence.view);
    let mut candidates = Vec::new();
    for act in sentence
        .acts
        .iter()
        .map(Some)
        .chain(may_lack_verb(sentence).then_some(None))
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

/// Whether what looks like a sentence's verb may be none: "*OK* north", "what does the sign *say*".
fn may_lack_verb(sentence: &Sentence) -> bool {
    let (view, facts) = (sentence.view, &sentence.facts);
    let next = |act: &Act| sentence.tokens.get(act.at + 1);
    let has_object = |act: &Act| next(act).is_some_and(|it| it.begins_name(view));
    let is_order = |act: &Act| {
        act.at == 0
            && act.spelling <= Spelling::Slip
            && has_object(act)
            && !matches!(act.verb, Verb::Other | Verb::Yes)
    };
    match sentence.opening() {
        _ if sentence.acts.iter().any(is_order) => false,
        None => true,
        Some(act) if act.text == "yes" => !facts.has(Offer),
        Some(act)
            if matches!(act.verb, Verb::Yes | Verb::No | Verb::Again) || facts.has(Question) =>
        {
            true
        }
        // A word that the game has not been taught as a verb may be a name, unless one follows it.
        Some(act) => {
            act.command(false, view.world) == Verb::Other.alone()
                && act.particle.is_none()
                && !has_object(act)
        }
    }
}
