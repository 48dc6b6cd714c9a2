//! What stays true whatever the player does.

use engine::event::Event;
use engine::narration::narrate;
use engine::state::{Phase, Rest, State};
use engine::transcript::Line;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use story::{Noun, Verb};

use super::scene::Scene;
use crate::Adventure;
use crate::testing::forest::*;
use crate::testing::random_play::random_states;

/// Each thing that a puzzle uses up, the fact that frees it, and the fact that spends it.
const PUZZLE_THINGS: [(&str, Option<&str>, &str); 7] = [
    ("crook", None, "crook-broken"),
    ("apple", Some("apple-hooked"), "bees-fed"),
    ("honey", Some("bees-fed"), "wolf-healed"),
    ("clapper", Some("wolf-calmed"), "clapper-hung"),
    ("helmet", Some("helmet-hooked"), "helmet-returned"),
    ("spoon", Some("helmet-returned"), "spoon-traded"),
    ("spectacles", Some("spoon-traded"), "spectacles-returned"),
];

/// How many of it are carried or can be picked up.
fn count(state: &State, id: &str) -> usize {
    let wanted = thing(id);
    let loose = state
        .lying
        .iter()
        .filter(|it| matches!(it.rest, Rest::Unfound | Rest::Dropped));
    let things = loose.map(|it| &it.object).chain(&state.backpack);
    things.filter(|other| **other == wanted).count()
}

fn check(state: &State) {
    assert!(state.health <= 3 && state.backpack.len() <= 6, "{state:?}");
    assert_eq!(state.health == 0, state.phase == Phase::Lost, "{state:?}");
    assert!(usize::from(state.coins) + count(state, "coin") <= 3);
    assert!(count(state, "potion") <= 2 && count(state, "bread") <= 4);
    if let Phase::Fighting { health, .. } = state.phase {
        assert!((1..=3).contains(&health) && state.place == place("lair"));
    }
    assert_eq!((count(state, "sword"), count(state, "flute")), (1, 1));
    for (thing, freed_by, spent_by) in PUZZLE_THINGS {
        let is_spent = state.has(fact(spent_by));
        let is_held = freed_by.is_some_and(|id| !state.has(fact(id)));
        assert_eq!(
            count(state, thing),
            usize::from(!is_spent && !is_held),
            "{thing:?}"
        );
    }
}

#[test]
fn random_play_keeps_every_limit_and_loses_nothing() {
    for seed in 0..100 {
        random_states(seed, 500).iter().for_each(check);
    }
}

#[test]
fn every_verb_on_every_noun_gets_a_whole_reply() {
    let sword = noun("sword");
    let things = ["sword", "flute", "bread", "crook"];
    let mut solved = Scene::at("pines").0;
    solved.facts = world().facts().collect();
    let others = [Scene::at("den"), Scene::fight(2, 2)].map(|scene| scene.carrying(&things).0);
    for state in others.iter().chain([&solved]) {
        for noun in world().nouns.clone() {
            for &verb in Verb::ALL {
                for command in [verb.on(noun), verb.between(noun, sword)] {
                    let step = apply(state, command);
                    let (events, command) = (step.events, command.text(world()));
                    let reply = narrate(&events, view(&step.state));
                    let is_whole = |line: &Line| !line.text.is_empty() && !line.text.contains('{');
                    assert!(!reply.is_empty() && reply.iter().all(is_whole), "{command}");
                    // "The me" and "no north" are not English.
                    let takes_no_article =
                        matches!(noun, Noun::Direction(_)) || world().is_me(noun);
                    let names_it = |event: &Event| matches!(event, Event::Said(_, _, Some(named)) if *named == noun);
                    assert!(
                        !(takes_no_article && events.iter().any(names_it)),
                        "{command}"
                    );
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_or_goes_unanswered(seed: u64, lines in prop::collection::vec(".{0,40}", 1..8)) {
        let mut adventure = Adventure::new(seed);
        for line in lines {
            prop_assert!(!adventure.answer(&line).is_empty());
            check(&adventure.state);
        }
    }
}
