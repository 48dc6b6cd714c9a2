//! The candidates that the built-in verbs make with the nouns that a clause mentions.

use engine::narration;
use engine::transcript::{Line as Said, Tone};
use story::{Command, Message, Noun, Verb};

use super::candidate::Candidate;
use super::evidence::Evidence;
use super::gaps;
use super::leftovers::{Account, account_for};
use super::mentions::is_known;
use super::parse::{Mention, Parse};
use crate::knowledge::grammar::{Filler, LINES, Line, Moment, Place, Slot};
use crate::knowledge::kin::Manner;
use crate::knowledge::small_words::{Class, Link};
use crate::outcome::Outcome;
use crate::replies::Reply;

/// It bounds the work on a line that is nothing but names.
const MOST_FILLINGS: usize = 24;

/// One way to fill a line's places.
#[derive(Clone, Default)]
struct Filling {
    /// For each place so far.
    nouns: Vec<Vec<Noun>>,
    mentions: Vec<Mention>,
    evidence: Vec<Evidence>,
}

pub fn candidates(parse: &Parse) -> Vec<Candidate> {
    let (mut candidates, mut tried) = (Vec::new(), Vec::new());
    for line in LINES.iter().filter(|line| is_for(line, parse)) {
        let mut fillings = vec![Filling::default()];
        for place in &line.places {
            fillings = fillings
                .iter()
                .flat_map(|it| fill(place, it, line, parse))
                .take(MOST_FILLINGS)
                .collect();
        }
        for filling in fillings {
            let key = filling.mentions.clone();
            if !tried.contains(&key) {
                tried.push(key);
                candidates.extend(candidate(line, filling, parse));
            }
        }
    }
    candidates
}

fn is_for(line: &Line, parse: &Parse) -> bool {
    let has_verb = line.verbs.iter().any(|&name| match (name, parse.verb()) {
        ("any", verb) => verb.is_some(),
        ("none", verb) => verb.is_none(),
        ("other", verb) => verb == Some(Verb::Other),
        ("doing", verb) => verb.is_some() && parse.manner() == Manner::Doing,
        _ if name.starts_with('\'') => name.trim_matches('\'') == parse.wording(),
        (_, verb) => verb.is_some_and(|verb| verb.name() == name),
    });
    has_verb
        && line.action != "spare"
        && line.moments.iter().all(|it| it.is_now(parse))
        && line.moments.contains(&Moment::Addressed) == parse.sentence.addressee.is_some()
}

/// Each way to go on from `filling` with one more place.
fn fill(place: &Place, filling: &Filling, line: &Line, parse: &Parse) -> Vec<Filling> {
    let view = parse.view;
    if let Filler::Unnamed(slot) = place.filler {
        let nouns = parse
            .sentence
            .addressee
            .iter()
            .chain(&parse.context.in_sight);
        let noun = nouns.copied().find(|it| slot.suits(*it, parse));
        let mut filling = filling.clone();
        filling.nouns.push(Vec::from_iter(noun));
        filling.evidence.push(Evidence::Supplied);
        return Vec::from_iter(noun.map(|_| filling));
    }
    let is_far = matches!(
        place.filler,
        Filler::One(Slot::Topic | Slot::Landmark | Slot::Exit)
    );
    let can_name = |it: &Mention| match it.noun {
        // The rules would call it by its own name, which the player has yet to learn.
        Some(noun) => is_far || it.how == Evidence::Name || is_known(noun, view),
        None => true,
    };
    let is_next = |it: &&Mention| {
        let follows = |last: &Mention| {
            it.words.count() == 0
                || last.words.end() <= it.words.start()
                || parse
                    .phrase_of(last)
                    .is_some_and(|it| it.link.is_some() && it.is_early)
        };
        // Only a rule is found by a word that merely might suit.
        let is_sure = it.how < Evidence::TextWord || (it.how == Evidence::TextWord && !is_far);
        let is_name_here = |other: &Mention| {
            other.words == it.words
                && other.how <= Evidence::NameWord
                && other.noun.is_some_and(|it| view.can_see(it))
        };
        let is_sure =
            is_sure && (it.how <= Evidence::StockWord || !parse.mentions.iter().any(is_name_here));
        let is_aim = parse.phrase_of(it).is_some_and(|it| it.is_aim) && !line.takes_any_words;
        place.allows(it.link)
            && is_sure
            && !is_aim
            && can_name(it)
            && filling
                .mentions
                .iter()
                .all(|last| follows(last) && (last.noun != it.noun || it.noun.is_none() || is_far))
    };
    let go_on = |mention: &Mention| {
        let mut filling = filling.clone();
        let mut nouns = Vec::from_iter(place.filler.fill(mention, parse)?);
        let is_renamed = nouns.first().is_some_and(|it| Some(*it) != mention.noun);
        // A way that is known only by a word near its direction is a guess.
        let is_way = parse
            .sentence
            .clause
            .class_spelling(mention.words, Class::Way)
            .is_some();
        let is_guess = mention.noun.is_none()
            && (place.filler == Filler::One(Slot::Words)
                || (place.filler == Filler::One(Slot::Exit) && !is_way));
        let mention = &Mention {
            how: if is_guess {
                Evidence::NearWord
            } else {
                mention.how
            },
            ..*mention
        };
        let is_said = nouns
            .first()
            .is_some_and(|it| parse.sentence.clause.says(view.world.name(*it)));
        filling.evidence.extend(is_renamed.then_some(if is_said {
            Evidence::Name
        } else {
            Evidence::Supplied
        }));
        filling.evidence.extend(
            mention
                .noun
                .filter(|it| !view.can_see(*it) && !(is_far && is_known(*it, view)) && !is_renamed)
                .map(|_| Evidence::Absent),
        );
        filling.mentions.push(*mention);
        if let Filler::List(_) = place.filler {
            let more = rest_of_list(mention, place.filler, parse);
            nouns.extend(more.iter().filter_map(|it| it.noun));
            filling.mentions.extend(more);
        } else if place.filler == Filler::One(Slot::All) {
            nouns = everything(line.action, &mut filling, parse);
        }
        filling.nouns.push(nouns);
        Some(filling)
    };
    let mut mentions: Vec<Mention> = parse.mentions.iter().filter(is_next).copied().collect();
    // In "take all the bottles", "all" is not the last word.
    if place.filler == Filler::One(Slot::All) {
        let words = parse
            .phrases
            .iter()
            .flat_map(|it| &it.tokens)
            .map(|it| it.words);
        mentions = Vec::from_iter(words.filter_map(|words| {
            Some(Mention {
                words,
                ..*parse.mentions.iter().find(|it| it.noun.is_none())?
            })
        }));
    }
    mentions.iter().filter_map(go_on).collect()
}

/// The "fish" of "take key and fish". Only things can do without the "and".
fn rest_of_list(first: &Mention, filler: Filler, parse: &Parse) -> Vec<Mention> {
    let mut list = vec![*first];
    let phrases = parse
        .phrases
        .iter()
        .skip_while(|it| !it.words.overlaps(first.words));
    for phrase in phrases
        .enumerate()
        .take_while(|(at, it)| *at == 0 || it.is_listed)
        .map(|it| it.1)
    {
        let is_within = |it: &&Mention| {
            phrase.words.covers(it.words)
                && it.words.start() >= first.words.end()
                && it.how <= Evidence::Pronoun
                && filler.fill(it, parse).is_some()
        };
        for mention in parse.mentions.iter().filter(is_within) {
            let is_thing =
                |it: &Mention| it.noun.is_some_and(Noun::is_thing) && it.how <= Evidence::Synonym;
            let is_new = !list
                .iter()
                .any(|it| it.words.overlaps(mention.words) || it.noun == mention.noun);
            let is_first_here = !list.iter().any(|it| phrase.words.covers(it.words));
            if is_new && (is_first_here || (is_thing(first) && is_thing(mention))) {
                list.push(*mention);
            }
        }
    }
    list.split_off(1)
}

/// What "all" covers: only the kinds named after it, and none named after "except".
fn everything(action: &str, filling: &mut Filling, parse: &Parse) -> Vec<Noun> {
    let view = parse.view;
    let things = match action {
        "take" => view.things_at(view.place).collect(),
        _ => view.backpack.clone(),
    };
    let exception = parse
        .phrases
        .iter()
        .find(|it| it.link == Some(Link::Except));
    let start = exception.map_or(usize::MAX, |it| it.words.start());
    let named = parse
        .mentions
        .iter()
        .filter(|it| it.noun.is_some_and(Noun::is_thing) && it.how <= Evidence::NameWord);
    let (kinds, excepted): (Vec<Mention>, Vec<Mention>) =
        named.partition(|it| it.words.start() < start);
    let names = |list: &[Mention], thing: &Noun| list.iter().any(|it| it.noun == Some(*thing));
    let mut things: Vec<Noun> = things.into_iter().map(Noun::Thing).collect();
    things.retain(|it| (kinds.is_empty() || names(&kinds, it)) && !names(&excepted, it));
    filling.mentions.extend(kinds.into_iter().chain(excepted));
    filling.evidence.push(Evidence::Supplied);
    things
}

fn candidate(line: &Line, filling: Filling, parse: &Parse) -> Option<Candidate> {
    let (view, world) = (parse.view, parse.view.world);
    let nouns_at = |position: usize| {
        let number = line.order.get(position).copied().flatten();
        number.map_or(&[][..], |number| &filling.nouns[number - 1])
    };
    let (objects, target) = (nouns_at(0), nouns_at(1).first().copied());
    let own = parse.act.map(|act| act.command(target.is_some(), world));
    let base = Verb::called(line.action)
        .map(Verb::alone)
        .or(own)
        .unwrap_or(Verb::Look.alone());
    let objects = objects
        .iter()
        .copied()
        .map(Some)
        .chain(objects.is_empty().then_some(None));
    let commands: Vec<Command> = objects
        .map(|object| Command {
            object,
            target,
            ..base
        })
        .collect();
    let first = commands[0];
    let is_written = || world.triggers_on(None).iter().any(|(it, _)| *it == first);
    let has_gap = gaps::has_gap(first)
        && !(view.rule_for(first).is_some() || (first.verb == Verb::Other && is_written()));
    let is_empty_all = line
        .places
        .first()
        .is_some_and(|it| it.filler == Filler::One(Slot::All))
        && first.object.is_none();

    let mut evidence = filling.evidence;
    let outcome = match line.action {
        "nothing" => Outcome::Act(Vec::new()),
        "narrator" => Outcome::Say(narration::message(Tone::Story, Message::Narrator, view)),
        "shrug" => Outcome::Say(narration::shrug(first.object?, view)),
        "unheeded" => Outcome::Say(Said::new(Tone::Story, Verb::Other.entry().idle)),
        "take" if is_empty_all => Outcome::Say(Reply::NothingHere.with("take")),
        "drop" if is_empty_all => Outcome::Say(Reply::NothingCarried.with("drop")),
        _ if first.verb == Verb::Other && first.word.is_none() => return None,
        _ if has_gap || first.verb == Verb::Put => {
            evidence.extend(has_gap.then_some(Evidence::Gap));
            let filled: Result<Vec<Command>, Outcome> =
                commands.iter().map(|it| gaps::fill(*it, view)).collect();
            filled.map_or_else(|outcome| outcome, Outcome::Act)
        }
        _ => Outcome::Act(commands),
    };
    evidence.push(Evidence::Grammar);
    evidence
        .extend((line.takes_any_words && !line.places.is_empty()).then_some(Evidence::OpenEnded));
    evidence.extend(parse.act.is_none().then_some(Evidence::Verbless));
    let account = Account {
        command: first,
        mentions: &filling.mentions,
        takes_any_words: line.takes_any_words,
        lacks_noun: has_gap && first.object.is_none(),
        rule: None,
    };
    evidence.extend(account_for(&account, parse));
    Some(Candidate::new(
        outcome,
        evidence,
        filling.mentions,
        parse.context,
    ))
}
