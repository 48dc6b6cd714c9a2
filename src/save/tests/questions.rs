//! A question on the screen is the one that `yes` answers, after a reload too.

use super::*;
use crate::adventure::parser;
use crate::story::{Command, Verb};

/// In forest 42, the way to the bakery with a coin, where `yes` would buy a loaf.
const TO_AN_OFFER: &[&str] = &["west", "south", "west", "yes", "talk to baker"];

#[test]
fn each_question_is_answered_the_same_after_a_reload_or_an_import() {
    let buying = tab_after(&Memory::default(), &[TO_AN_OFFER, &["yes"]].concat());
    assert_eq!(game(&buying).state.backpack.len(), 2);
    let questions: [(&[&str], &[&str], &str); 11] = [
        (TO_AN_OFFER, &["new forest"], "yes"),
        (TO_AN_OFFER, &["restart, north"], "yes"),
        (TO_AN_OFFER, &["restart"], "n"),
        (TO_AN_OFFER, &["restore"], "yes"),
        (TO_AN_OFFER, &["restrat"], "yes"),
        (TO_AN_OFFER, &["should i drop the bread?"], "yes"),
        (TO_AN_OFFER, &["go"], "yes"),
        (TO_AN_OFFER, &["examine"], "bread"),
        (TO_DEATH, &[], "yes"),
        (TO_DEATH, &["restore"], "yes"),
        (TO_DEATH, &["restore", "no"], "yes"),
    ];
    for (way, asking, answer) in questions {
        let memory = Memory::default();
        let mut store = tab_after(&memory, &[&["save"], way, asking].concat());
        let mut imported = Memory::default().open();
        let file = backup::write(store.contents()).file;
        imported
            .import(read_backup(file.as_bytes()).unwrap())
            .unwrap();
        let old = as_version_1(game(&store));
        old.put("lyrica:checkpoint", &memory.entries()["lyrica:checkpoint"]);
        let others = [Memory::with(memory.entries()).open(), imported, old.open()];

        let buttons = game(&store).suggestions();
        let is_asking = game(&store).question.is_some() || game(&store).parser.question.is_some();
        assert_eq!(is_asking, asking.last() != Some(&"no"), "{asking:?}");
        play(&mut store, &[answer]);
        for (index, mut other) in others.into_iter().enumerate() {
            if is_asking {
                assert_eq!(game(&other).suggestions(), buttons, "{asking:?} {index}");
            }
            play(&mut other, &[answer]);
            assert_eq!(last_reply(&other), last_reply(&store), "{asking:?} {index}");
            assert_eq!(game(&other).state, game(&store).state, "{asking:?} {index}");
        }
    }
}

#[test]
fn a_question_about_any_verb_or_noun_survives() {
    let verbs = Verb::ALL.iter().map(|verb| verb.alone());
    let nouns = world()
        .nouns
        .iter()
        .copied()
        .map(|noun| Verb::Use.between(noun, noun));
    let ruled = world().triggers.iter().map(|(command, _)| *command);
    for commands in verbs
        .chain(nouns)
        .chain(ruled)
        .collect::<Vec<Command>>()
        .chunks(50)
    {
        let question = Some(parser::Question::proposing(commands.to_vec()));
        let mut adventure = Adventure::new(42);
        adventure.parser.question = question.clone();
        let memory = Memory::default();
        memory.open().set_adventure(FOREST, adventure).unwrap();
        assert_eq!(game(&memory.open()).parser.question, question);
    }
}

#[test]
fn a_tip_is_not_given_again_after_a_reload() {
    let memory = Memory::default();
    let store = tab_after(&memory, &["west"]);
    for mut reloaded in [memory.open(), as_version_1(game(&store)).open()] {
        play(&mut reloaded, &["east"]);
        assert!(last_reply(&reloaded).contains("Tip: listen and smell"));
    }
}
