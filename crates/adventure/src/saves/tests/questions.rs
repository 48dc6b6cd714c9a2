//! A question on the screen is the one that `yes` answers, after a reload too.

use story::{Command, Verb};

use super::*;

/// In forest 42, the way to the bakery with a coin, where `yes` would buy a loaf.
const TO_AN_OFFER: &[&str] = &["west", "south", "west", "yes", "talk to baker"];

#[test]
fn each_question_is_answered_the_same_after_a_reload() {
    let buying = Tab::after(&Memory::default(), &[TO_AN_OFFER, &["yes"]].concat());
    assert_eq!(buying.game().state.backpack.len(), 2);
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
        let mut tab = Tab::after(&memory, &[&["save"], way, asking].concat());
        let mut reloaded = Tab::open(&Memory::with(memory.entries()));
        let game = tab.game();
        let is_asking = game.question.is_some() || game.parser.question.is_some();
        assert_eq!(is_asking, asking.last() != Some(&"no"), "{asking:?}");
        if is_asking {
            let buttons = reloaded.game().suggestions();
            assert_eq!(buttons, game.suggestions(), "{asking:?}");
        }
        assert_eq!(reloaded.say(answer), tab.say(answer), "{asking:?}");
        assert_eq!(reloaded.game().state, tab.game().state, "{asking:?}");
    }
}

#[test]
fn a_death_in_version_1_still_asks_to_try_again() {
    let dead = Tab::after(&Memory::default(), TO_DEATH);
    let mut tab = Tab::open(&as_version_1(dead.game()));
    assert_eq!(tab.turn("yes"), Played::BeganAgain);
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
        keep(&mut memory.tab(), FOREST, &adventure);
        assert_eq!(Tab::open(&memory).game().parser.question, question);
    }
}

#[test]
fn a_tip_is_not_given_again_after_a_reload() {
    let memory = Memory::default();
    let tab = Tab::after(&memory, &["west"]);
    for memory in [memory, as_version_1(tab.game())] {
        let reply = Tab::open(&memory).say("east");
        assert!(reply.contains("Tip: listen and smell"));
    }
}
