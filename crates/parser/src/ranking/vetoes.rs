//! What no score can outweigh. docs/parser.md lists these promises.

use engine::View;
use story::verbs::Weight;
use story::{Command, Noun, Verb};

use super::candidate::{Candidate, Stakes, Trial};
use super::evidence::Evidence::*;
use super::gaps;
use super::parse::{Mention, Parse};
use crate::knowledge::kin::Manner;
use crate::knowledge::small_words::{Link, Small};
use crate::outcome::Outcome;
use crate::reading::mood::{Mood, Sentence};
use crate::reading::spelling::Spelling;
use crate::replies::Reply;

/// The answer to a sentence that asks for nothing to be done.
pub fn answer_to_remark(sentence: &Sentence, view: View) -> Option<Outcome> {
    let tokens = || sentence.tokens.iter();
    let is_report = tokens()
        .filter_map(|it| it.verb())
        .any(|it| it.entry().weight == Weight::Report);
    let is_bare = tokens().all(|it| it.kind.is_some() && it.noun().is_none());
    if sentence.mood == Mood::Negative && !is_report {
        // "I don't want it" declines an offer. Any other negation leaves everything as it is.
        let is_refusal = tokens()
            .filter_map(|it| it.verb())
            .all(|it| matches!(it, Verb::Have | Verb::No));
        let declines = view.offer.is_some() && is_refusal && is_bare;
        return Some(match declines {
            true => Outcome::Act(vec![Verb::No.alone()]),
            false => Outcome::Say(Reply::Refrained.line()),
        });
    } else if sentence.has(Small::Diagonal) {
        let ways: Vec<Command> = view
            .exits(view.place)
            .map(|(way, _)| Verb::Go.on(way))
            .collect();
        return Some(match ways.is_empty() {
            true => Outcome::Act(vec![Verb::Exits.alone()]),
            false => Outcome::choose(Reply::NoDiagonals, ways, view.world),
        });
    } else if sentence.mood == Mood::HowTo && sentence.addressee.is_none() {
        let topic = tokens()
            .rev()
            .filter_map(|it| it.noun())
            .find(|it| !view.world.is_me(*it));
        let help = Some(Verb::Help.alone()).filter(|_| !is_report);
        return topic
            .map(|it| Verb::Hint.on(it))
            .or(help)
            .map(|it| Outcome::Act(vec![it]));
    }
    None
}

/// The candidate with any doubt noted on it, or `None` if it may not even be offered.
pub fn apply(mut candidate: Candidate, parse: &Parse) -> Option<Candidate> {
    if is_forbidden(&candidate, parse) {
        return None;
    }
    // To offer a secret would be to confirm it.
    if parse.act.is_some_and(|it| it.secret.is_some()) {
        return (parse.sentence.mood <= Mood::Request || is_unmistakable(parse))
            .then_some(candidate);
    } else if candidate.changes_something() {
        candidate.doubt = (is_doubtful(&candidate, parse).then_some(Reply::DidYouMean))
            .or(mood_doubt(&candidate, parse));
    }
    Some(candidate)
}

fn is_forbidden(candidate: &Candidate, parse: &Parse) -> bool {
    let (sentence, world) = (parse.sentence, parse.view.world);

    let is_secret = parse.act.is_some_and(|it| it.secret.is_some());
    let is_literal = parse.act.is_some_and(|it| {
        it.verb.entry().weight == Weight::Report || !candidate.mentions.is_empty()
    }) && (candidate.has(Grammar) || candidate.has(OwnVerb));
    // A noun that is not understood lands on no other.
    if candidate.has_stray()
        && (candidate.has(Unnamed)
            || candidate.has(Gap)
            || (is_secret && !is_unmistakable(parse))
            || (!candidate.changes_something() && !is_literal))
    {
        return true;
    }
    let Some(command) = candidate.command() else {
        return false;
    };
    let is_said = is_secret
        && sentence
            .opening()
            .is_some_and(|it| it.verb == Verb::Talk || it.secret.is_some());
    let is_described = candidate.mentions.iter().any(|it| {
        matches!(it.how, TextWord | AnyPart | NearWord)
            && it.noun == command.object
            && command.target.is_none()
    });
    let is_guessed = candidate
        .evidence
        .iter()
        .any(|it| (Slip..=OtherWord).contains(it));
    // "let the *wolf* eat the bread"
    let is_doer = |it: &Mention| {
        it.noun.is_some_and(|it| world.is_alive(it))
            && it.how <= Pronoun
            && parse
                .act
                .is_some_and(|act| !act.is_deed && it.words.end() == act.words.start())
    };
    let is_unconfirmable = parse
        .context
        .asked
        .map_or(parse.view.offer.is_none(), |it| it.verb.is_final());
    match () {
        _ if (candidate.has(CutShort) && candidate.has(Gap))
            || (candidate.has(OtherWord) && candidate.has(Absent)) =>
        {
            true
        }
        // "I am *broad*" is not about a road.
        _ if parse.act.is_none()
            && sentence.mood == Mood::Order
            && candidate.has(OtherWord)
            && sentence.clause.words.len() > 1
            && command.verb != Verb::Go =>
        {
            true
        }
        _ if is_guessed && matches!(command.verb, Verb::Verbose | Verb::Brief) => {
            sentence.clause.words.len() > 1
        }
        _ if only_looks(command, parse) => false,
        // "look under the rug" may be offered `lift rug`, and no more.
        _ if sentence.only_looks()
            && !is_said
            && !(parse.manner() == Manner::Looking
                && candidate.has(KinVerb)
                && candidate.changes_something()) =>
        {
            true
        }
        _ if sentence.addressee.is_some() && !candidate.has(Grammar) && !is_secret => true,
        _ if command.verb == Verb::Yes && is_guessed && is_unconfirmable => true,
        _ if is_described
            && (parse.manner() == Manner::Hostile
                && !candidate.has(ImpliesTool)
                && command.word.is_none()
                || (candidate.has(Grammar)
                    && (command.verb != Verb::Take || !candidate.changes_something()))) =>
        {
            true
        }
        _ => !is_secret && parse.mentions.iter().any(is_doer),
    }
}

/// Whether a reading that would change something rests on too little.
fn is_doubtful(candidate: &Candidate, parse: &Parse) -> bool {
    let Some(command) = candidate.command() else {
        return false;
    };
    let (mentions, is_rash) = (&candidate.mentions, candidate.trial.stakes == Stakes::Rash);
    let is_guessed = candidate
        .evidence
        .iter()
        .any(|it| (Slip..=OtherWord).contains(it));
    let sure_words = mentions
        .iter()
        .map(|it| it.spelling)
        .chain(parse.act.map(|it| it.spelling));
    // A second word that fits is unlikely to be there by chance.
    let is_borne_out = sure_words.clone().count() > 1
        || parse.act.is_some_and(|it| it.words.count() > 1)
        || parse.sentence.has(Small::Please);
    let is_guessed_noun = |it: &Mention| match it.spelling {
        Spelling::Exact | Spelling::Inflected => it.how >= TextWord,
        Spelling::OtherWord => true,
        _ => !matches!(it.noun, Some(Noun::Direction(_))) && !is_foregone(candidate, parse),
    };
    let is_described = mentions
        .iter()
        .any(|it| it.how >= TextWord && it.how != LoosePronoun);
    let is_sure_verb = candidate.has(ImpliesTool)
        || candidate.has(VerbIsGoal)
        || (!candidate.has(NearWord) && (candidate.has(OwnVerb) || parse.kin.has("open")));
    let is_unknown_walk = command.verb == Verb::Go && parse.verb() == Some(Verb::Other);
    candidate
        .evidence
        .iter()
        .any(|it| it.is_stray() || *it == Subject)
        || is_unknown_walk
        || (parse.manner() == Manner::Looking
            && !only_looks(command, parse)
            && parse.act.is_some_and(|it| it.secret.is_none())
            && !candidate.has(Grammar))
        || [VerbInText, NewVerb].iter().any(|it| candidate.has(*it))
        || (parse.act.is_some_and(|it| it.spelling > Spelling::Slip)
            && !candidate.has(Grammar)
            && !candidate.has(OwnVerb))
        || (candidate.has(AnyVerbOfTwo) && mentions.iter().any(|it| it.link == Some(Link::At)))
        || (mentions.len() == 1 && is_described && !candidate.has(TextWord) && !is_sure_verb)
        || (is_guessed && command.verb.is_final())
        || (!is_borne_out && sure_words.max() > Some(Spelling::Slip))
        || (is_rash && mentions.iter().any(is_guessed_noun))
        || (is_described && candidate.trial.rule.is_none())
        || (candidate.trial.is_harmful
            && candidate.evidence.iter().any(|it| it.is_inference())
            && !mentions
                .iter()
                .all(|it| it.how <= LikelyPronoun && parse.verb() == Some(Verb::Attack)))
}

/// Whether the verb alone would have done the same: "eat bred".
fn is_foregone(candidate: &Candidate, parse: &Parse) -> bool {
    let alone = parse
        .verb()
        .and_then(|verb| gaps::fill(verb.alone(), parse.view).ok());
    alone.is_some_and(|it| Trial::of(it, parse.view).state == candidate.trial.state)
}

fn mood_doubt(candidate: &Candidate, parse: &Parse) -> Option<Reply> {
    use Verb::*;
    let (sentence, verb) = (parse.sentence, candidate.command()?.verb);
    // These are how one asks in a shop, and "shall we go south?" is an invitation.
    let is_courteous = matches!(verb, Buy | Talk | Ask | Yes | No)
        || (matches!(parse.verb(), Some(Have | Get)) && sentence.has(Small::MayI))
        || (verb == Go && sentence.has(Small::Invitation));
    match sentence.mood {
        Mood::Order => None,

        Mood::Request if is_courteous => None,
        Mood::Question | Mood::HowTo if verb == Ask || sentence.addressee.is_some() => None,
        Mood::Unsure => Some(Reply::DidYouMean),
        _ => Some(Reply::OnlyAsking),
    }
}

fn only_looks(command: Command, parse: &Parse) -> bool {
    Manner::of(command.verb, command.verb_name(parse.view.world)) == Manner::Looking
}

/// Whether a secret is one that nobody types by chance, as "4817" is and "cheese" is not.
fn is_unmistakable(parse: &Parse) -> bool {
    let words = parse.act.map_or(&[][..], |it| {
        &parse.sentence.clause.words[it.words.start()..it.words.end()]
    });
    words.iter().any(|it| {
        !it.is_known && it.text.len() > 6
            || it.text.starts_with(char::is_numeric) && it.text.len() > 2
    })
}
