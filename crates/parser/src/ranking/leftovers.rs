//! The evidence of a clause's words, once a draft has taken its verb and its nouns from them.

use story::verbs::Weight;
use story::{Noun, Verb};

use super::candidate::Draft;
use super::grammar::{LINES, Line};
use super::parse::{Mention, Parse};
use super::{rules, slots};
use crate::evidence::Evidence::{self, *};
use crate::knowledge::is_among;
use crate::knowledge::kin::{self, Kin, SAYING};
use crate::knowledge::sorts::Sort;
use crate::reading::phrases::Phrase;
use crate::reading::spelling::Spelling;
use crate::reading::token::{Naming, Token};

/// Verbs that can lead up to another without meaning anything themselves.
const LIGHT_VERBS: &str = "try, start, keep, make, let, use, get, have, take, give, want, need, pick, help, wish, no, nope, nah";

pub fn account_for(draft: &mut Draft, parse: &Parse) {
    let world = parse.view.world;
    for mention in &draft.mentions {
        let (phrase, tally) = (parse.phrase(mention), &mut draft.tally);
        tally.add(mention.how);
        mention.spelling.note(tally);
        if let Some(noun) = mention.noun {
            let is_topic = draft.command.verb == Verb::Ask && !world.is_detail(noun);
            tally.add_if(world.is_detail(noun), Detail);
            tally.add_if(
                (world.is_everywhere(noun) && !is_topic) || noun == parse.view.place.into(),
                Backdrop,
            );
        }
        tally.add_if(phrase.is_aim, InAim);
        tally.add_if(
            is_subject(phrase, parse) || (phrase.is_early && draft.command.verb == Verb::Go),
            Subject,
        );
    }
    for (index, phrase) in parse.phrases.iter().enumerate() {
        let is_used = draft.mentions.iter().any(|it| it.phrase == index);
        let mut is_counted = false;
        for &at in phrase.tokens.iter().rev() {
            let token = parse.token(at);
            if token.is_filler()
                || token.is(Sort::All)
                || draft.mentions.iter().any(|it| it.at == at)
            {
                continue;
            }
            let evidence = match extra_verb(at, phrase, draft, parse) {
                Some(evidence) => evidence,
                None if is_wrong_colour(token, phrase, parse) => StrayWord,
                None if is_used => beside_name(at, index, draft, parse),
                // A phrase that holds none of the nouns counts once, by its last word.
                None if std::mem::replace(&mut is_counted, true) => continue,
                None => excuse(token, index, draft, parse),
            };
            draft.tally.add(evidence);
        }
    }
}

/// Whether `phrase` stands before the verb as its subject would.
fn is_subject(phrase: &Phrase, parse: &Parse) -> bool {
    let is_object = parse.sentence.tokens[..=phrase.tokens[0]]
        .iter()
        .any(|it| it.verb.is_some());
    phrase.is_early && phrase.link.is_none() && !is_object
}

/// "the *green* key", where the keys are red and blue.
fn is_wrong_colour(token: &Token, phrase: &Phrase, parse: &Parse) -> bool {
    let nouns = phrase.heads.iter().flat_map(|at| parse.token(*at).nouns());
    let mut name_words = nouns.flat_map(|it| parse.view.world.name(it).split(' '));
    token.is(Sort::Colour)
        && !token.is_name()
        && name_words.any(|it| is_among(it, Sort::Colour.entry()))
}

/// What a second verb counts as, if that does not depend on its phrase.
fn extra_verb(at: usize, phrase: &Phrase, draft: &Draft, parse: &Parse) -> Option<Evidence> {
    let (token, command) = (parse.token(at), draft.command);
    if token.is(Sort::Result) && !phrase.is_early && draft.rule.is_some() {
        return Some(Related);
    }
    let verb = token
        .verb
        .filter(|_| at == 0 || parse.token(at - 1).text != "the")?;
    let is_kin = || {
        token
            .sure_forms()
            .any(|it| Kin::of(it).has(command.verb_name(parse.view.world)))
    };
    let is_echo = (parse.verb() == Some(verb) && !matches!(verb, Verb::Other | Verb::Go))
        || token.is_in(if parse.tally.has(Secret) {
            SAYING
        } else {
            parse.wording()
        })
        || (verb, command.verb) == (Verb::Talk, Verb::Ask)
        || (draft.rule.is_some() && phrase.is_early && is_kin());
    let gives_way = verb == Verb::Go
        || token.is_in(LIGHT_VERBS)
        || (parse.tally.has(Report)
            && (verb.entry().weight == Weight::Light || verb == Verb::Pull));
    Some(match verb {
        _ if is_echo => Related,
        Verb::Again | Verb::Yes => Related,
        // "let her *have* the bread"
        Verb::Have | Verb::Eat | Verb::Take | Verb::Look if parse.wording() == "let" => Related,
        _ if phrase.is_early && gives_way => LightVerb,
        _ if phrase.is_early
            && verb != Verb::Other
            && verb.entry().weight == Weight::Action
            && !token.is_name() =>
        {
            StrayVerb
        }
        // "I am lost, show me the *map*"
        _ if matches!(command.verb, Verb::Hint | Verb::Find)
            && !phrase.is_early
            && kin::manner(verb, "") == Some(Looking) =>
        {
            StrayVerb
        }
        _ => return None,
    })
}

/// What a word counts as that shares its phrase with one of the draft's nouns.
fn beside_name(at: usize, index: usize, draft: &Draft, parse: &Parse) -> Evidence {
    let (token, phrase) = (parse.token(at), &parse.phrases[index]);
    let is_ours = |noun: Noun| {
        draft
            .mentions
            .iter()
            .any(|it| it.phrase == index && it.noun == Some(noun))
    };
    let naming = token
        .namings
        .iter()
        .filter(|it| is_ours(it.0) && it.2 <= Spelling::Slip)
        .map(|it| it.1)
        .min();

    let is_head = phrase.heads.contains(&at);
    let is_portion = token.is(Sort::Portion) && Some(&at) != phrase.tokens.last();
    let is_other_thing = |it: &Naming| {
        it.0.is_thing() && it.1 <= Synonym && parse.view.can_see(it.0) && !token.text.ends_with('s')
    };
    match naming {
        Some(how) if how <= EverydayName => Describing,
        _ if is_head && token.is_pronoun() => StrayNoun,
        _ if is_portion || (token.is(Sort::Path) && draft.command.verb == Verb::Go) => Describing,
        Some(_) => {
            if is_head {
                Adjective
            } else {
                Describing
            }
        }
        _ if is_told(token, draft, parse) => Related,
        _ if phrase.is_aim => InAim,
        _ if draft.takes_any_words => Chatter,
        _ if is_head || token.namings.iter().any(is_other_thing) => stray(token),
        // "the *red* button", where something else is red
        _ if token.is(Sort::Colour) && !token.namings.is_empty() => StrayWord,
        // Where there is no verb, an unknown first word may have been meant for one.
        _ if parse.act.is_none() && !token.is_name() && !token.is_pronoun() => stray(token),
        _ => Adjective,
    }
}

/// What a phrase counts as that holds none of the draft's nouns. `head` is its last word.
fn excuse(head: &Token, index: usize, draft: &Draft, parse: &Parse) -> Evidence {
    let phrase = &parse.phrases[index];
    let is_apart =
        is_subject(phrase, parse) || matches!(phrase.link, Some(Sort::Past | Sort::About));
    let is_repeated = |it: &Mention| {
        let is_sure = it.how <= TextWord
            || it.how == LoosePronoun
            || (it.how == AnyPart && phrase.link.is_some() && parse.act.is_some());
        it.phrase == index
            && is_sure
            && it.noun.is_some()
            && draft.mentions.iter().any(|used| used.noun == it.noun)
    };
    // "turn it *off*" is no way to `turn on`.
    let own = draft
        .command
        .verb_name(parse.view.world)
        .rsplit(' ')
        .next()
        .unwrap_or_default();
    let is_opposite =
        |pair: &[&str; 2]| own != head.text && pair.contains(&own) && pair.contains(&&*head.text);
    // "*my hero* walks north"
    let is_told_of = parse.tally.has(Inflected) || parse.tally.has(Report);
    match () {
        _ if phrase.is_particle && head.text == own => Related,
        _ if [["on", "off"], ["up", "down"], ["in", "out"]]
            .iter()
            .any(is_opposite) =>
        {
            StrayWord
        }
        _ if parse.mentions.iter().any(is_repeated) && (!is_apart || head.is_name()) => Related,
        _ if phrase.is_aim => InAim,
        _ if !is_apart && is_told(head, draft, parse) => Related,
        _ if LINES
            .iter()
            .any(|line| can_spare(line, index, draft, parse)) =>
        {
            Spare
        }
        // "*stones*, sing" is not for the player to do.
        _ if is_subject(phrase, parse) && head.is_name() => StrayNoun,
        _ if draft.takes_any_words => Chatter,
        _ if is_told_of && is_subject(phrase, parse) && !head.is_pronoun() => Chatter,
        _ => stray(head),
    }
}

fn is_told(token: &Token, draft: &Draft, parse: &Parse) -> bool {
    !draft.tally.has(NoTarget)
        && draft
            .rule
            .is_some_and(|it| rules::tells_of(it, token, parse.view))
}

fn can_spare(line: &Line, index: usize, draft: &Draft, parse: &Parse) -> bool {
    use Verb::*;
    let verb = draft.command.verb;
    let is_for = |name: &str| match name {
        "any" => verb != Flee && !verb.is_final() && (verb != Examine || parse.act.is_some()),
        "other" => verb == Other,
        "secret" => parse.tally.has(Secret),
        _ => verb.name() == name,
    };
    // In "use the key *on the wall*", the wall is no mere setting.
    let lacks_noun =
        draft.tally.has(NoTarget) || (draft.tally.has(Gap) && draft.command.object.is_none());
    let needs_target = lacks_noun
        || (draft.command.target.is_none()
            && matches!(parse.verb(), Some(Use | Put | Remove | Give | Show | Talk)));
    let fits = |it: &Mention| {
        let is_last = it.phrase == index && parse.phrase(it).heads.last() == Some(&it.at);
        is_last
            && it.how <= LikelyPronoun
            && it.spelling.is_sure()
            && slots::fill(line.slots[0], it, parse).is_some()
    };
    line.action == "spare"
        && line.verbs.split(", ").any(is_for)
        && !(needs_target && line.slots[0].ends_with("SETTING"))
        && parse.mentions.iter().any(fits)
}

fn stray(token: &Token) -> Evidence {
    match token.verb {
        _ if token.is_name() || token.is_pronoun() => StrayNoun,
        Some(_) => StrayVerb,
        None => StrayWord,
    }
}
