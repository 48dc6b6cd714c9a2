//! Lists the commands that make sense now, and scores how near a clause comes to each.

pub mod built_in;
pub mod candidate;
pub mod choice;
pub mod evidence;
pub mod gaps;
mod leftovers;
pub mod mentions;
mod parse;
mod ruled;
mod slots;
mod verbatim;
mod vetoes;

use engine::View;
use story::{Command, Noun, Verb};

use crate::reading::acts::Act;
use crate::reading::mood::{Mood, Sentence};
use candidate::{Candidate, Stakes};
use evidence::Evidence;
use parse::Parse;

/// What a clause is read against.
pub struct Context<'a> {
    pub view: View<'a>,
    pub in_sight: Vec<Noun>,
    /// The noun last spoken of.
    pub it: Option<Noun>,
    /// The carried thing that the last clause got ready: "*take out my hook and* lift it".
    pub in_hand: Option<Noun>,
    /// The command that the player has just been asked to finish.
    pub unfinished: Option<Command>,
    /// What `yes` would agree to, if that is not an offer of the story's.
    pub asked: Option<Command>,
}

/// Every reading of a sentence that is not vetoed outright.
pub fn candidates(sentence: &Sentence, context: &Context) -> Vec<Candidate> {
    let written = verbatim::candidate(sentence.clause, context);
    if let Some(written) = written
        .as_ref()
        .filter(|it| it.trial.stakes > Stakes::Futile)
    {
        return vec![written.clone()];
    } else if let Some(answer) =
        vetoes::answer_to_remark(sentence, context.view).filter(|_| written.is_none())
    {
        return vec![Candidate::new(
            answer,
            vec![Evidence::Grammar],
            Vec::new(),
            context,
        )];
    }
    let namings = mentions::namings(sentence.clause, context);
    let rules = ruled::in_reach(context);
    let finishing = (context.unfinished).map(|it| Act::finishing(it, context.view.world));
    let mut candidates = Vec::new();
    // An opening that the game has not been taught may be a name, unless one follows it.
    let may_be_name = |it: &Act| {
        it.verb == Verb::Other
            && it.command(false, context.view.world).word.is_none()
            && !sentence.clause.begins_name(it.words.end(), context.view)
    };
    let may_lack_verb = sentence.mood == Mood::Question
        || sentence
            .opening()
            .is_none_or(|it| it.verb == Verb::Yes || may_be_name(it));
    let acts = sentence.acts.iter().chain(&finishing).map(Some);
    for act in acts.chain(may_lack_verb.then_some(None)) {
        let parse = Parse::new(sentence, act, &namings, context);
        let found = built_in::candidates(&parse)
            .into_iter()
            .chain(ruled::candidates(&parse, &rules));
        let found: Vec<Candidate> = found.filter_map(|it| vetoes::apply(it, &parse)).collect();
        // The parser supplies a rule's noun only if the player's own words would come to nothing.
        let is_whole = |it: &Candidate| {
            !it.has(Evidence::Unnamed) && it.has(Evidence::OwnVerb) && !it.has_stray()
        };
        let is_needless = |it: &Candidate| {
            it.has(Evidence::Unnamed)
                && found
                    .iter()
                    .any(|other| is_whole(other) && other.mentions == it.mentions)
        };
        candidates.extend(found.iter().filter(|it| !is_needless(it)).cloned());
    }
    // What a button says gives way only to a rule for the very things that it names.
    if written.is_some() {
        candidates.retain(|it| {
            it.changes_something()
                && !it.has(Evidence::OddLink)
                && it.mentions.iter().all(|it| it.how <= Evidence::Name)
        });
    }
    written.into_iter().chain(candidates).collect()
}
