//! What stays true whatever the player does.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::random_play::random_states;
use super::scene::Scene;
use crate::forest::event::Event;
use crate::forest::narration::narrate;
use crate::forest::state::{Phase, State};
use crate::forest::transcript::Line;
use crate::forest::world::{Fact, Feature, Noun, Place, Source, Thing};
use crate::forest::{Adventure, Verb, rules};

fn count(state: &State, thing: Thing) -> usize {
    let lying = state.lying.iter().map(|lying| &lying.thing);
    lying
        .chain(&state.backpack)
        .filter(|other| **other == thing)
        .count()
}

fn check(state: &State) {
    assert!(state.health <= 3 && state.backpack.len() <= 6, "{state:?}");
    assert_eq!(state.health == 0, state.phase == Phase::Dead, "{state:?}");
    assert!(usize::from(state.coins) + state.loose_coins.len() <= 3);
    assert!(count(state, Thing::Potion) <= 2 && count(state, Thing::Bread) <= 4);
    if let Phase::Fighting { dragon_health } = state.phase {
        assert!((1..=3).contains(&dragon_health) && state.place == Place::Lair);
    }
    assert_eq!(
        (count(state, Thing::Sword), count(state, Thing::Flute)),
        (1, 1)
    );
    for &thing in Thing::ALL.iter().filter(|thing| !thing.heals()) {
        let is_spent = thing.entry().spent_by.is_some_and(|fact| state.has(fact));
        let is_held = matches!(thing.entry().source, Source::Held(_, fact) if !state.has(fact));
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
    let things = [Thing::Sword, Thing::Flute, Thing::Bread, Thing::Crook];
    let mut solved = Scene::at(Place::Pines).0;
    solved.facts = Fact::ALL.to_vec();
    let others = [Scene::at(Place::Den), Scene::fight(2, 2)].map(|scene| scene.carrying(&things).0);
    for state in others.iter().chain([&solved]) {
        for noun in Noun::all() {
            for &verb in Verb::ALL {
                for command in [verb.on(noun), verb.between(noun, Thing::Sword)] {
                    let (after, events) = rules::apply(state, command);
                    let reply = narrate(&events, &after);
                    let is_whole = |line: &Line| !line.text.is_empty() && !line.text.contains("{}");
                    assert!(!reply.is_empty() && reply.iter().all(is_whole), "{command}");
                    // "The me" and "no north" are not English.
                    let takes_no_article =
                        matches!(noun, Noun::Direction(_) | Noun::Feature(Feature::Me));
                    let names_it =
                        |event: &Event| matches!(event, Event::About(_, named) if *named == noun);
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
