//! The forms for a rule, an event and a number.

use base::text::capitalised;
use story::words::{name_form, typed_form};
use story::{Keyword, PlaceEntry, Sketch, Verb};

use super::lists::{conditions, effects, places};
use super::question::{Question, choice, choices, picked, typed};
use super::{Asked, Written, all, lines, needed};
use crate::manuscript::{Manuscript, mentions};
use crate::slips::overrides;

/// Each of these takes the place of `say:`.
const OUTCOMES: [(&str, &str); 3] = [
    ("win", "They win"),
    ("lose", "They lose"),
    ("refuse", "They are stopped from doing it"),
];

/// Few sayings begin with these, so what follows one is taken for the name of something.
const NEED_A_THING: [Verb; 10] = {
    use Verb::*;
    [Open, Close, Use, Give, Show, Examine, Read, Push, Ask, Talk]
};

/// What a rule and an event both ask, after what begins them.
fn ask_body(story: &Manuscript, says: &'static str, outcomes: &[(&str, &str)]) -> Vec<Question> {
    let places = places(story);
    vec![
        typed("The story says", says),
        picked("What happens?", effects(story, outcomes, &places)),
        picked("What else?", effects(story, outcomes, &places)),
        picked("Does it always work?", conditions(story, &places)),
        typed("Remember it as (to unlock an exit, say)", "cat fed"),
    ]
}

fn write_body(heading: (&str, &str), answers: &[&str]) -> Result<String, String> {
    let [says, first, second, condition, phrase] = all(answers)?;
    needed(
        says,
        "Write what the story says, so that the player knows what happened.",
    )?;
    if clash(first, second) || clash(second, first) {
        return Err("Those two cannot both happen. Choose one of them.".to_owned());
    }
    let (says, effects) = (capitalised(says), [first, second]);
    let told_by = effects
        .into_iter()
        .find(|it| is_outcome(it))
        .unwrap_or("say");
    let mut pairs = Vec::from_iter(effects.iter().filter_map(|line| line.split_once(": ")));
    pairs.dedup();
    pairs.push(("remember", phrase));
    let at = if matches!(told_by, "win" | "lose") {
        pairs.len()
    } else {
        0
    };
    pairs.insert(at, (told_by, &says));
    Ok(lines(&[&[heading, ("if", condition)], &pairs[..]].concat()))
}

fn is_outcome(effect: &str) -> bool {
    OUTCOMES.iter().any(|it| it.0 == effect)
}

/// Whether one effect would undo the other, or leave no room for it.
fn clash(first: &str, second: &str) -> bool {
    match (first.split_once(": "), second.split_once(": ")) {
        _ if first == second => false,
        (Some(("move", _)), Some(("move", _))) => true,
        (Some(("get" | "put", thing)), Some(("remove" | "put", other))) => thing == other,
        (Some(("add", one)), Some(("subtract", other))) => {
            one.replacen(" to ", " from ", 1) == other
        }
        _ => is_outcome(first) && is_outcome(second),
    }
}

pub fn ask_rule(story: &Manuscript, _: &PlaceEntry) -> Asked {
    let when = typed("When the player types", "give fish to cat");
    Ok([
        vec![when],
        ask_body(story, "The cat purrs, and drops a key.", &OUTCOMES),
    ]
    .concat())
}

pub fn write_rule(story: &Manuscript, answers: &[&str]) -> Written {
    let [when, _, _, _, condition, _] = all(answers)?;
    needed(when, "Say what the player types, such as “open door”.")?;
    let commands = when.split(',').map(|it| loadable(it.trim(), story));
    let when = commands.collect::<Result<Vec<_>, _>>()?.join(", ");
    let mut rule = write_body(("when", &when), &answers[1..])?;
    if when.contains('"') && condition.is_empty() {
        rule += "\n# A saying in quotation marks works in every place, unless it has an “if:”.";
    }

    // The first rule that applies is used, so one with a condition goes above any like it.
    let commands = Vec::from_iter(when.split(',').map(typed_form));
    let line = story.end_above(|it| {
        let is_alike = || {
            it.value
                .split(',')
                .any(|it| commands.contains(&typed_form(it)))
        };
        it.keyword == Keyword::When && !condition.is_empty() && is_alike()
    });
    let edit = story.insert_apart(line, &rule);

    let after = story.check(&edit)?.world;
    let mut overrides = after.iter().flat_map(overrides);
    match overrides.find(|it| it.line == line + 2 && it.looks_unmeant) {
        Some(slip) => Err(format!(
            "This rule takes the place of “{when}”, so it {}. Choose that under “What happens?”, or \
             else “{}”.",
            slip.lack, OUTCOMES[2].1
        )),
        None => Ok(vec![edit]),
    }
}

/// `command` as a `when:` line needs it. A saying such as "take a nap" gets its quotation marks,
/// but not what looks like a slip, or a thing that the story still lacks.
fn loadable(command: &str, story: &Manuscript) -> Result<String, String> {
    let probe = Sketch::of(&format!("{}\nwhen: {command}", story.text));
    let Some(mistake) = probe.mistakes.iter().find(|it| it.line > story.lines.len()) else {
        return Ok(command.to_owned());
    };
    let mut names = story.sketch.objects.iter().flat_map(|it| &it.words);
    let verb = typed_form(command).split(' ').next().and_then(Verb::called);
    let is_literal = mentions(command, "the")
        || names.any(|it| mentions(command, it))
        || verb.is_some_and(|it| NEED_A_THING.contains(&it));
    if mistake.mend.starts_with("Did you mean") {
        let way_out = "If not, put the command in quotation marks.";
        Err(format!("{} {} {way_out}", mistake.problem, mistake.mend))
    } else if command.is_empty() || is_literal {
        Ok(command.to_owned())
    } else {
        Ok(format!("\"{command}\""))
    }
}

pub fn ask_event(story: &Manuscript, _: &PlaceEntry) -> Asked {
    let mut times = choices(&[
        ("# turns after the start", "Once, after some turns"),
        ("every # turns", "Every few turns"),
        ("every turn", "Every turn"),
    ]);
    let arrivals = places(story)
        .into_iter()
        .map(|it| format!("arriving in {}", it.answer));
    times.extend(arrivals.map(|it| choice(&it, format!("On {it}"))));
    let turns = typed("How many turns?", "10").starting_with("10");
    let first = vec![
        picked("When does it happen?", times),
        turns.only_if(0, &["# turns after the start", "every # turns"]),
    ];
    Ok([first, ask_body(story, "Thunder rumbles.", &OUTCOMES[..2])].concat())
}

pub fn write_event(story: &Manuscript, answers: &[&str]) -> Written {
    let [time, turns, _, _, _, _, _] = all(answers)?;
    let time = match time.starts_with("arriving") || time == "every turn" {
        true => time.to_owned(),
        false => time.replacen('#', &whole_number(turns)?, 1),
    };
    let event = write_body(("event", &time), &answers[2..])?;
    // Events run in the file's order, and none runs after one that has ended the story.
    let ends = |line| {
        story
            .about(line)
            .any(|it| matches!(it.keyword, Keyword::Win | Keyword::Lose))
    };
    let line = story.end_above(|it| {
        it.keyword == Keyword::Event && typed_form(&it.value) == typed_form(&time) && ends(it.line)
    });
    Ok(vec![story.insert_apart(line, &event)])
}

fn whole_number(figures: &str) -> Result<String, String> {
    let number = figures.parse::<u32>().map(|it| it.to_string());
    number.map_err(|_| format!("“{figures}” will not do here. Write a whole number, in figures."))
}

pub fn ask_number(_: &Manuscript, _: &PlaceEntry) -> Asked {
    Ok(vec![
        typed("What does it count?", "fuel"),
        typed("What does it start at?", "0").starting_with("0"),
    ])
}

pub fn write_number(story: &Manuscript, answers: &[&str]) -> Written {
    let [name, start] = all(answers)?;
    needed(name, "Say what it counts, such as “fuel”.")?;
    let start = whole_number(if start.is_empty() { "0" } else { start })?;
    let number = format!(
        "number: {name} is {start}\n# Write {{{}}} in any text to show it. A rule, a choice or an event can change it.",
        name_form(name)
    );
    let above = story
        .sketch
        .statements
        .iter()
        .take_while(|it| it.keyword != Keyword::Place);
    let line = above.last().map_or(0, |it| story.end_of(it.line, |_| true));
    Ok(vec![story.insert_after(line, &number)])
}
