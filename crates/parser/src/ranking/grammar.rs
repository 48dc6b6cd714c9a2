//! The candidates that the built-in verbs make, by the lines of grammar.txt.

use std::sync::LazyLock;

use engine::narration;
use engine::transcript::{self, Tone};
use story::{Command, Direction, Message, Noun, RuleId, Verb};

use super::candidate::{Candidate, Draft};
use super::parse::{Mention, Parse};
use super::{gaps, slots};
use crate::evidence::Evidence::*;
use crate::evidence::Test;
use crate::knowledge::sorts::Sort;
use crate::knowledge::{is_among, table};
use crate::outcome::Outcome;
use crate::reading::naming::is_known;
use crate::replies::Reply;

/// It bounds the work on a line that is nothing but names.
const MOST_FILLINGS: usize = 24;

pub struct Line {
    pub verbs: &'static str,
    pub slots: Vec<&'static str>,
    tests: Vec<Test>,
    takes_any_words: bool,
    pub action: &'static str,
    /// Which of the slots hold the object and the target, from 1.
    order: Vec<usize>,
}

pub static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let read = |text: &'static str| {
        let columns: Vec<&str> = text.split('|').map(str::trim).collect();
        let (words, command) = (columns[1].split_whitespace(), columns[2]);
        let action = command.trim_end_matches(|it: char| !it.is_alphabetic());
        let order = command[action.len()..].split_whitespace();
        // What is said to someone is read only by the lines that are for that.
        let is_private = columns[1].contains("@Addressed");
        let tests = words.clone().filter_map(|it| it.strip_prefix('@'));
        Line {
            verbs: columns[0],
            slots: words
                .clone()
                .filter(|it| !it.starts_with(['@', '.']))
                .collect(),
            tests: tests
                .chain((!is_private).then_some("!Addressed"))
                .map(Test::read)
                .collect(),
            takes_any_words: columns[1].contains("..."),
            order: order.map(|it| it.parse().unwrap_or(0)).collect(),
            action,
        }
    };
    table!("grammar.txt").map(read).collect()
});

/// A draft, with the nouns of each slot so far.
type Filling<'a> = (Draft<'a>, Vec<Vec<Noun>>);

pub fn candidates(parse: &Parse) -> Vec<Candidate> {
    let name = parse.verb().map_or("none", |it| {
        if it == Verb::Other {
            "other"
        } else {
            it.name()
        }
    });
    let is_doing = ![Looking, Hostile, Idle, Verbless]
        .iter()
        .any(|it| parse.tally.has(*it));
    let is_named = |verb: &str| match verb.strip_prefix('\'') {
        Some(quoted) => quoted.trim_end_matches('\'') == parse.wording(),
        None => {
            verb == name || (verb == "any" && parse.act.is_some()) || (verb == "doing" && is_doing)
        }
    };
    let (mut candidates, mut tried) = (Vec::new(), Vec::new());
    for line in LINES
        .iter()
        .filter(|it| it.action != "spare" && it.verbs.split(", ").any(is_named))
    {
        let mut fillings = vec![(Draft::new(Verb::Look.alone(), parse), Vec::new())];
        fillings.retain(|_| line.tests.iter().all(|it| parse.tally.meets(*it)));
        for slot in &line.slots {
            let next = fillings.iter().flat_map(|it| fill(slot, it, line, parse));
            fillings = next.take(MOST_FILLINGS).collect();
        }
        for filling in fillings {
            if !tried.contains(&filling.0.mentions) {
                tried.push(filling.0.mentions.clone());
                candidates.extend(candidate(line, filling, parse));
            }
        }
    }
    candidates
}

/// Each way to go on from `filling` with one more slot.
fn fill<'a>(slot: &str, filling: &Filling<'a>, line: &Line, parse: &Parse) -> Vec<Filling<'a>> {
    let (view, mut fillings) = (parse.view, Vec::new());
    if let Some(slot) = slot.strip_prefix('<') {
        let ways = [Direction::In, Direction::Out].map(Noun::from);
        let mut nouns = (parse.sentence.addressee.into_iter())
            .chain(view.in_sight())
            .chain(ways);
        if let Some(noun) = nouns.find(|it| slots::suits(slot.trim_end_matches('>'), *it, parse)) {
            fillings.push(filling.clone());
            fillings[0].0.tally.add(Supplied);
            fillings[0].1.push(vec![noun]);
        }
        return fillings;
    }
    let is_far = is_among(
        slot.rsplit(':').next().unwrap_or(slot),
        "TOPIC, LANDMARK, EXIT",
    );
    for mention in &parse.mentions {
        let (token, mut mention) = (parse.token(mention.at), *mention);
        let follows = |last: &Mention| {
            let is_fronted = parse.phrase(last).is_early && parse.phrase(last).link.is_some();
            (last.at < mention.at || is_fronted)
                && (last.noun != mention.noun || last.noun.is_none() || is_far)
        };
        // Only a rule is found by a word that merely might suit.
        let is_sure = mention.how <= StockWord
            || (mention.how <= TextWord
                && !token.is_in_sight(view)
                && !(is_far && mention.how == TextWord));
        // The rules would call it by its own name, which the player has yet to learn.
        let can_name = mention
            .noun
            .is_none_or(|it| is_far || mention.how == Name || is_known(it, view));
        let is_aim = parse.phrase(&mention).is_aim && !line.takes_any_words;
        let is_next = is_sure && can_name && !is_aim && filling.0.mentions.iter().all(follows);
        let Some(noun) = is_next
            .then(|| slots::fill(slot, &mention, parse))
            .flatten()
        else {
            continue;
        };
        let ((mut draft, mut all), mut nouns) = (filling.clone(), Vec::from_iter(noun));
        if noun.is_some() && noun != mention.noun {
            draft.tally.add(
                if nouns.iter().any(|it| token.is_in(view.world.name(*it))) {
                    Name
                } else {
                    Supplied
                },
            );
        } else if let Some(noun) = noun {
            let is_at_hand = view.can_see(noun) || (is_far && is_known(noun, view));
            draft.tally.add_if(!is_at_hand, Absent);
        }
        // Any words will fill these, so they are only a guess.
        if mention.noun.is_none()
            && (slot.ends_with("WORDS") || slot.ends_with("EXIT") && !token.is(Sort::Path))
        {
            mention.how = NearWord;
        }
        draft.mentions.push(mention);
        if slot.ends_with('+') {
            extend_list(slot, &mut draft, &mut nouns, parse);
        } else if slot == "ALL" {
            nouns = everything(line.action, &mut draft, parse);
        }
        all.push(nouns);
        fillings.push((draft, all));
    }
    fillings
}

/// The "fish" of "take key and fish". Only things can do without the "and".
fn extend_list(slot: &str, draft: &mut Draft, nouns: &mut Vec<Noun>, parse: &Parse) {
    let is_thing = |it: &Mention| it.noun.is_some_and(Noun::is_thing) && it.how <= Synonym;
    for next in &parse.mentions {
        let last = draft.mentions[draft.mentions.len() - 1];
        let is_listed = match next.phrase == last.phrase {
            true => {
                is_thing(&last)
                    && is_thing(next)
                    && !parse.token(next.at).nouns().any(|it| nouns.contains(&it))
            }
            false => {
                next.phrase == last.phrase + 1
                    && parse.phrase(next).is_listed
                    && next.how <= Pronoun
            }
        };
        let slot = slot
            .rsplit(':')
            .next()
            .unwrap_or(slot)
            .trim_end_matches('+');
        if let Some(noun) = next
            .noun
            .filter(|it| is_listed && next.at > last.at && slots::suits(slot, *it, parse))
        {
            draft.mentions.push(*next);
            nouns.push(noun);
        }
    }
}

/// What "all" covers: only the kinds named after it, and none named after "except".
fn everything(action: &str, draft: &mut Draft, parse: &Parse) -> Vec<Noun> {
    let view = parse.view;
    let things = if action == "take" {
        view.things_about().collect()
    } else {
        view.backpack.clone()
    };
    let exception = parse
        .phrases
        .iter()
        .position(|it| it.link == Some(Sort::Except));
    let mut named = parse.mentions.clone();
    named.retain(|it| it.noun.is_some_and(Noun::is_thing) && it.how <= NameWord);
    named.retain(|it| {
        action != "put" || !matches!(parse.phrase(it).link, Some(Sort::In | Sort::On))
    });
    let is_kind = |it: &Mention| exception.is_none_or(|start| it.phrase < start);
    let is_wanted = |thing: &Noun| match named.iter().find(|it| it.noun == Some(*thing)) {
        Some(mention) => is_kind(mention),
        None => !named.iter().any(is_kind),
    };
    draft.tally.add(Supplied);
    draft.mentions.extend(&named);
    things
        .into_iter()
        .map(Noun::Thing)
        .filter(is_wanted)
        .collect()
}

fn candidate(line: &Line, (mut draft, nouns): Filling, parse: &Parse) -> Option<Candidate> {
    let (view, world) = (parse.view, parse.view.world);
    let nouns_at = |at: usize| nouns.get(line.order.get(at)?.wrapping_sub(1));
    let target = nouns_at(1).and_then(|it| it.first().copied());
    let own = parse.act.map(|act| act.command(target.is_some(), world));
    let mut first = Verb::called(line.action)
        .map(Verb::alone)
        .or(own)
        .unwrap_or(draft.command);
    let mut objects = nouns_at(0).cloned().unwrap_or_default();
    // "put everything in the bag" leaves out the bag.
    objects.retain(|it| line.slots[0] != "ALL" || Some(*it) != target);
    (first.object, first.target) = (objects.first().copied(), target);
    let mut commands = vec![first];
    commands.extend(objects.iter().skip(1).map(|it| Command {
        object: Some(*it),
        ..first
    }));

    // What is put on from the ground is picked up first.
    let is_worn = |it: &&(Command, RuleId)| it.0.verb == Verb::Wear && world[it.1].is_supplied;
    if parse.verb() == Some(Verb::Wear) && first.verb == Verb::Take {
        commands.extend(
            world
                .triggers_on(first.object)
                .iter()
                .find(is_worn)
                .map(|it| it.0),
        );
    }

    let is_written = world
        .triggers_on(None)
        .iter()
        .any(|it| it.0 == first && first.verb == Verb::Other);
    let has_gap = gaps::has_gap(first) && view.rule_for(first).is_none() && !is_written;
    let is_all_none = line.slots == ["ALL"] && objects.is_empty();
    let outcome = match line.action {
        "nothing" => Outcome::Act(Vec::new()),
        "narrator" => Outcome::Say(narration::message(Tone::Story, Message::Narrator, view)),
        "shrug" => Outcome::Say(narration::shrug(first.object?, view)),
        "unheeded" => Outcome::Say(transcript::Line::new(Tone::Story, Verb::Other.entry().idle)),
        "take" if is_all_none => Outcome::Say(Reply::NothingHere.with("take")),
        "drop" if is_all_none => Outcome::Say(Reply::NothingCarried.with("drop")),
        _ if first.verb == Verb::Other && first.word.is_none() => return None,
        _ if has_gap || first.verb == Verb::Put => {
            draft.tally.add_if(has_gap, Gap);
            let filled: Result<_, _> = commands.iter().map(|it| gaps::fill(*it, view)).collect();
            filled.map_or_else(|outcome| outcome, Outcome::Act)
        }
        _ => Outcome::Act(commands),
    };
    draft.tally.add(Grammar);
    draft
        .tally
        .add_if(line.takes_any_words && !line.slots.is_empty(), OpenEnded);
    (draft.command, draft.takes_any_words) = (first, line.takes_any_words);
    draft.finish(outcome, parse)
}
