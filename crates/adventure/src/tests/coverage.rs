//! Every text in the Forest's file and in the engine's tables is shown by some play.

use std::collections::HashSet;

use engine::State;
use engine::narration::narrate;
use engine::state::Phase;
use engine::transcript::{Line, Tone};
use story::{Command, Effect, Message, Prose, Verb, Voice};

use super::other_stories;
use super::scene::Scene;
use super::tour::SHOWN;
use super::transcripts::SCRIPTS;
use crate::Adventure;
use crate::remarks::Remark;
use crate::testing::forest::{apply, noun, place, view, world};

/// Fails with every one of `texts` that is in none of the lines `shown`. A blank matches anything.
#[track_caller]
fn assert_shown<'a>(texts: impl IntoIterator<Item = &'a str>, shown: impl Iterator<Item = Line>) {
    let shown: HashSet<String> = shown.map(|line| line.plain()).collect();
    let is_shown = |text: &str| {
        let text = Line::new(Tone::Story, text).plain();
        let parts = || text.split(['{', '}']).step_by(2);
        shown.contains(&text)
            || shown
                .iter()
                .any(|line| parts().all(|part| line.contains(part)))
    };
    let missed: Vec<&str> = texts.into_iter().filter(|text| !is_shown(text)).collect();
    assert!(missed.is_empty(), "never shown: {missed:#?}");
}

fn toured() -> impl Iterator<Item = Line> {
    SHOWN.iter().map(|(line, _)| line.clone())
}

fn reply(state: &State, command: Command) -> Vec<Line> {
    let step = apply(state, command);
    narrate(&step.events, view(&step.state))
}

/// What the Forest says to every verb where it does nothing, and to chatter.
fn idling() -> impl Iterator<Item = Line> {
    let state = Scene::at("meadow").carrying(&["crook"]).0;
    let ways = |verb: &Verb| {
        [
            verb.alone(),
            verb.on(noun("crook")),
            verb.on(place("meadow")),
        ]
    };
    let mut lines: Vec<Line> = (Verb::ALL.iter().flat_map(ways))
        .flat_map(|it| reply(&state, it))
        .collect();
    let mut game = Adventure::new(42);
    for line in ["", "thanks", "lol", "east", "who are you"] {
        game.answer(line);
    }
    lines.extend(game.transcript.turns().flat_map(|turn| turn.reply.clone()));
    lines.into_iter()
}

#[test]
fn every_message_and_remark_is_shown() {
    let messages = Message::ALL.iter().map(|message| message.text());
    let remarks = Remark::ALL.iter().map(|remark| remark.entry().1);
    // These replies depend on storage, which no script has.
    let stored = crate::saves::tests::stories_about_storage().into_iter();
    let others = stored
        .chain(other_stories::every_turn())
        .flat_map(|turn| turn.reply);
    assert_shown(messages.chain(remarks), toured().chain(others));
}

#[test]
fn every_text_of_the_forest_is_shown() {
    let world = world();
    let mut prose: Vec<&Prose> = vec![&world.intro];
    let mut voices: Vec<&Voice> = vec![&world.voice];
    for place in world.places().map(|place| &world[place]) {
        prose.extend([&place.text, &place.brief, &place.danger]);
        voices.extend([&place.voice, &place.nearby]);
    }
    for object in world.objects().map(|object| &world[object]) {
        prose.extend(
            object
                .topics
                .iter()
                .map(|(_, answer)| answer)
                .chain([&object.text]),
        );
        voices.push(&object.voice);
    }
    for voice in voices {
        prose.extend(voice.replies.iter().map(|(_, reply)| reply));
        prose.extend(voice.messages.iter().map(|(_, message)| message));
    }
    for effect in world.rules().flat_map(|rule| &world[rule].effects) {
        if let Effect::Say(text) | Effect::Refuse(text) | Effect::Warn(text) | Effect::Win(text) =
            effect
        {
            prose.push(text);
        }
    }
    prose.extend(
        world
            .deeds
            .iter()
            .flat_map(|deed| [&deed.text, &deed.missed]),
    );
    let texts = prose
        .into_iter()
        .flat_map(|prose| &prose.0)
        .map(|(_, text)| text.words.as_str());
    let titles = world.places().map(|place| world[place].title.as_str());
    assert_shown(texts.chain(titles), toured().chain(idling()));
}

#[test]
fn every_rank_and_deed_is_named_by_score() {
    let ranks = world().ranks.iter().map(|(_, rank)| rank.as_str());
    let deeds = world().deeds.iter().map(|deed| deed.title.as_str());
    let scripted = SCRIPTS
        .iter()
        .flat_map(|script| script.play())
        .map(|it| it.state);
    let won = |state: State| State {
        phase: Phase::Won,
        ..state
    };
    let states = scripted.flat_map(|state| [state.clone(), won(state)]);
    assert_shown(
        ranks.chain(deeds),
        states.flat_map(|state| reply(&state, Verb::Score.alone())),
    );
}

#[test]
fn every_verb_has_its_own_answer_where_it_does_nothing() {
    let texts = Verb::ALL.iter().map(|verb| verb.entry().idle);
    assert_shown(texts, other_stories::idling().into_iter());
}
