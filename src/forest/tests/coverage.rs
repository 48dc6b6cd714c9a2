//! Every text in the game's tables is shown by some script, the tour, or a hint test.

use std::collections::HashSet;

use super::random_play::random_states;
use super::scene::Scene;
use super::tour::SHOWN;
use crate::forest::hints::{Aim, NoAdvice, STEPS, advise};
use crate::forest::messages::Message;
use crate::forest::narration::{NEXT_DOOR, narrate};
use crate::forest::remarks::Remark;
use crate::forest::world::{Deed, MISHAPS, Noun, Place, Prose, RANKS, SPEAKERS, Thing};
use crate::forest::{Verb, rules};

fn versions(prose: &'static Prose) -> impl Iterator<Item = &'static str> {
    prose
        .later
        .iter()
        .map(|(_, text)| *text)
        .chain([prose.first])
}

/// Fails with every one of `texts` that is in none of the lines `shown`. `{}` matches anything.
fn assert_shown(texts: Vec<&str>, shown: impl Iterator<Item = String>) {
    let shown: HashSet<String> = shown.collect();
    let is_shown = |text: &str| {
        shown.contains(text)
            || shown
                .iter()
                .any(|line| text.split("{}").all(|part| line.contains(part)))
    };
    let missed: Vec<&str> = texts.into_iter().filter(|text| !is_shown(text)).collect();
    assert!(missed.is_empty(), "never shown: {missed:#?}");
}

fn toured() -> impl Iterator<Item = String> {
    SHOWN.iter().map(|(line, _)| line.text.clone())
}

#[test]
fn every_message_and_remark_is_shown() {
    let mut texts: Vec<&str> = Message::ALL.iter().map(|message| message.text()).collect();
    texts.extend(Remark::ALL.iter().map(|remark| remark.entry().1));
    assert_shown(texts, toured().chain(told_by_the_store()));
}

/// The replies that depend on storage, which no script has.
fn told_by_the_store() -> impl Iterator<Item = String> {
    let stories = crate::save::tests::stories_about_storage();
    let lines = stories.into_iter().flat_map(|turn| turn.reply);
    lines.map(|line| line.text)
}

#[test]
fn every_text_of_the_world_is_shown() {
    let mut texts = Vec::new();
    for place in Place::ALL.iter().map(|place| place.entry()) {
        texts.extend(
            [&place.description, &place.brief, &place.sound]
                .into_iter()
                .flat_map(versions),
        );
        texts.extend([place.title, place.smell]);
    }
    for entry in Noun::all().into_iter().filter_map(Noun::entry) {
        texts.extend(versions(&entry.look));
        texts.extend(entry.replies.iter().map(|(_, reply)| reply));
    }
    for speaker in SPEAKERS {
        texts.extend(versions(&speaker.greeting).chain([speaker.shrug]));
        texts.extend(
            speaker
                .topics
                .iter()
                .flat_map(|(_, answer)| versions(answer)),
        );
    }
    texts.extend(MISHAPS.iter().map(|mishap| mishap.3));
    texts.extend(
        NEXT_DOOR
            .iter()
            .flat_map(|(_, sound, smell)| [sound, smell]),
    );
    for deed in Deed::ALL.iter().map(|deed| deed.entry()) {
        texts.extend([deed.epilogue, deed.tease]);
    }
    assert_shown(texts, toured());
}

#[test]
fn every_hint_is_given() {
    let mut texts: Vec<&str> = NoAdvice::ALL.iter().map(|answer| *answer.entry()).collect();
    texts.extend(STEPS.iter().flat_map(|step| [step.nudge, step.clue]));
    texts.extend(
        Aim::ALL
            .iter()
            .flat_map(|aim| [aim.entry().0, aim.entry().1]),
    );
    let states = (0..30).flat_map(|seed| random_states(seed, 1000));
    let advice = states.filter_map(|state| advise(&state, None).ok());
    assert_shown(
        texts,
        advice
            .flat_map(|advice| [advice.nudge, advice.clue])
            .chain(toured()),
    );
}

#[test]
fn every_rank_and_deed_is_named_by_score() {
    let mut texts: Vec<&str> = RANKS.iter().map(|(_, rank)| *rank).collect();
    texts.extend(Deed::ALL.iter().map(|deed| deed.entry().title));
    let states = (0..10).flat_map(|seed| random_states(seed, 600));
    let states = states.chain(
        SHOWN
            .iter()
            .map(|(_, state)| state.clone())
            .filter(|state| state.is_over()),
    );
    let scores =
        states.flat_map(|state| narrate(&rules::apply(&state, Verb::Score.alone()).1, &state));
    assert_shown(texts, scores.map(|line| line.text));
}

#[test]
fn every_verb_has_its_own_answer_where_it_does_nothing() {
    let state = Scene::at(Place::Meadow).carrying(&[Thing::Crook]).0;
    let commands = Verb::ALL
        .iter()
        .flat_map(|verb| [verb.alone(), verb.on(Thing::Crook), verb.on(Place::Meadow)]);
    let replies = commands.flat_map(|command| narrate(&rules::apply(&state, command).1, &state));
    let texts = Verb::ALL.iter().map(|verb| verb.entry().idle).collect();
    assert_shown(texts, replies.map(|line| line.text));
}
