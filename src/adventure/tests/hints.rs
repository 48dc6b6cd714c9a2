// NOT COMPILED: these test the hints of version 1, and wait to be ported to the solver's.
//! Hints cannot mislead: followed exactly, they win, or take the best chance that there is.

use super::random_play::random_states;
use super::scene::{HIT, MISS, Scene, read};
use crate::dice::ForcedDice;
use crate::forest::hints::{NoAdvice, advise};
use crate::forest::state::{Phase, State};
use crate::forest::world::Thing::{self, *};
use crate::forest::world::{Fact, Feature, Noun, Place};
use crate::forest::{Adventure, Command, Verb, rules};

fn hinted(state: &State) -> Command {
    advise(state, None).unwrap().command
}

fn assert_hints_win(start: &State) {
    let mut state = start.clone();
    for _ in 0..400 {
        if !state.is_over() {
            state = rules::apply(&state, hinted(&state)).0;
        }
    }
    assert_eq!(state.phase, Phase::Won, "from {start:?}");
}

/// Every `step`th state outside a fight, in random play of `seed`.
fn exploring(seed: u64, turns: usize, step: usize) -> impl Iterator<Item = State> {
    let states = random_states(seed, turns)
        .into_iter()
        .skip(step)
        .step_by(step);
    states.filter(|state| state.phase == Phase::Exploring)
}

#[test]
fn hints_win_from_the_start() {
    (0..3000).for_each(|seed| assert_hints_win(&State::new(seed)));
}

#[test]
fn hints_win_after_random_play() {
    let short = (0..2000).flat_map(|seed| exploring(seed, 40, 40));
    let long = (0..100).flat_map(|seed| exploring(seed, 600, 20));
    short.chain(long).for_each(|state| assert_hints_win(&state));
}

#[test]
fn hints_win_when_every_loaf_potion_and_coin_is_gone() {
    for seed in 0..300 {
        let mut state = State::new(seed);
        state.lying.retain(|lying| !lying.thing.heals());
        state.loose_coins.clear();
        state.facts.push(Fact::FreeLoafGiven);
        state.health = 1 + (seed % 3) as u8;
        assert_hints_win(&state);
    }
}

#[test]
fn hints_never_read_the_dice() {
    for state in (0..20).flat_map(|seed| random_states(seed, 300)) {
        let other_dice = State {
            seed: !state.seed,
            dice_position: state.dice_position + 1,
            ..state.clone()
        };
        for topic in [None, Some(Feature::Stones.into())] {
            assert_eq!(advise(&state, topic), advise(&other_dice, topic));
        }
    }
}

#[test]
fn asking_again_goes_from_a_nudge_to_a_command_that_can_be_typed() {
    for seed in 0..12 {
        let mut adventure = Adventure::new(seed);
        let [nudge, clue, exact] = [(); 3].map(|()| adventure.answer("hint"));
        assert!(nudge != clue && !nudge.contains("Try:") && !clue.contains("Try:"));
        assert!(exact.lines().last().unwrap().starts_with("Try: ") && adventure.past.is_empty());
        for _ in 0..200 {
            if adventure.state.is_over() {
                break;
            }
            if let Some(command) = adventure
                .answer("hint")
                .lines()
                .find_map(|line| line.strip_prefix("Try: "))
            {
                adventure.answer(command);
            }
        }
        assert_eq!(adventure.state.phase, Phase::Won);
    }
}

#[test]
fn a_topic_leads_to_its_puzzle_solved_from_any_state() {
    let puzzles: [(Noun, Fact); 10] = [
        (Feature::Wolf.into(), Fact::WolfHealed),
        (Feature::Bees.into(), Fact::BeesFed),
        (Feature::Bell.into(), Fact::BellRung),
        (Feature::Knight.into(), Fact::HelmetReturned),
        (Feature::Magpie.into(), Fact::SpoonTraded),
        (Feature::Owl.into(), Fact::SpectaclesReturned),
        (Feature::Stones.into(), Fact::StonesWoken),
        (Place::Gorge.into(), Fact::TuneLearnt),
        (Place::Orchard.into(), Fact::AppleHooked),
        (Place::Bridge.into(), Fact::HelmetHooked),
    ];
    for (index, start) in (0..60)
        .flat_map(|seed| exploring(seed, 240, 30))
        .enumerate()
    {
        for (topic, goal) in puzzles {
            let mut state = start.clone();
            if !state.has_visited(topic.home().unwrap()) {
                assert_eq!(advise(&state, Some(topic)), Err(NoAdvice::NotMet));
                continue;
            }
            for _ in 0..100 {
                let Ok(advice) = advise(&state, Some(topic)) else {
                    break;
                };
                if index % 40 == 0 {
                    assert_eq!(read(&advice.command.to_string(), &state), advice.command);
                }
                state = rules::apply(&state, advice.command).0;
            }
            assert!(
                state.has(goal) && state.health == start.health,
                "{goal:?} from {start:?}"
            );
            assert_eq!(advise(&state, Some(topic)), Err(NoAdvice::Solved));
        }
    }
}

/// The chance of `value` after `command`. It is exact: every chance is in quarters.
fn expected(state: &State, command: Command, value: &mut dyn FnMut(&State) -> f64) -> f64 {
    let [hit, miss] =
        [HIT, MISS].map(|face| rules::apply_with(state, command, &mut ForcedDice::new([face])).0);
    if hit == miss {
        value(&hit)
    } else {
        0.75 * value(&hit) + 0.25 * value(&miss)
    }
}

/// Leaving a fight alive counts as a win, since the tests above show that the hints win from there.
fn settled(state: &State) -> Option<f64> {
    (!state.is_fighting()).then_some(f64::from(state.phase != Phase::Dead))
}

/// The best chance over all ways to fight. Taking and dropping are free, so it is enough to try
/// each move with everything in hand.
fn best_chance(state: &State) -> f64 {
    settled(state).unwrap_or_else(|| {
        let moves = [
            Verb::Flee.alone(),
            Verb::Play.on(Flute),
            Verb::Eat.on(Bread),
            Verb::Drink.on(Potion),
            Verb::Use.on(Sword),
        ];
        let try_move = |command| {
            expected(state, command, &mut |next| {
                if next == state {
                    0.0
                } else {
                    best_chance(next)
                }
            })
        };
        moves.into_iter().map(try_move).fold(0.0, f64::max)
    })
}

fn hinted_chance(state: &State, moves_left: u32) -> f64 {
    settled(state).unwrap_or_else(|| {
        assert!(moves_left > 0, "the hints go round in circles: {state:?}");
        expected(state, hinted(state), &mut |next| {
            hinted_chance(next, moves_left - 1)
        })
    })
}

#[test]
fn in_a_fight_hints_take_the_best_chance() {
    const USEFUL: [Thing; 4] = [Sword, Flute, Bread, Potion];
    const CLUTTER: [Thing; 6] = [Crook, Apple, Honey, Clapper, Helmet, Spoon];
    let mut chances = Vec::new();
    for (health, dragon_health) in (0..9).map(|pair| (1 + pair / 3, 1 + pair % 3)) {
        // Each useful thing is absent (0), carried (1) or on the ground (2).
        for arrangement in 0..81 {
            let things = |wanted| -> Vec<Thing> {
                let placed = USEFUL.into_iter().zip([1, 3, 9, 27]);
                placed
                    .filter(|(_, digit)| arrangement / digit % 3 == wanted)
                    .map(|(thing, _)| thing)
                    .collect()
            };
            let (carried, lying) = (things(1), things(2));
            let fight = || Scene::fight(health, dragon_health).carrying(&carried);
            let best = best_chance(&fight().carrying(&lying).0);
            for clutter in [&[], &CLUTTER[carried.len()..]] {
                let scene = lying
                    .iter()
                    .fold(fight().carrying(clutter), |scene, thing| {
                        scene.lying(*thing, Place::Lair)
                    });
                assert_eq!(hinted_chance(&scene.0, 20), best, "{:?}", scene.0);
            }
            chances.push(best);
        }
    }
    assert!(chances.contains(&0.25) && chances.contains(&1.0));
}

#[test]
fn a_hint_on_a_prize_is_first_about_winning_it() {
    let mut adventure = Adventure::new(11);
    adventure.answer("west");
    let reply = adventure.answer("how do i get the honey");
    assert!(reply.starts_with("The bees would swap"), "{reply}");
}

#[test]
fn where_is_answers_from_what_has_been_seen() {
    let mut adventure = Adventure::new(42);
    for (typed, answer) in [
        ("wheres the dragon", "You have not seen that anywhere."),
        ("where is the sword", "You have not seen that anywhere."),
        ("find the troll", "That is right here."),
        ("north", ""),
        (
            "where is the helmet?",
            "That is at the bridge, to the south. go to bridge takes you there.",
        ),
        ("take crook", ""),
        ("where is my crook", "That is in your backpack."),
    ] {
        let reply = adventure.answer(typed);
        assert!(reply.starts_with(answer), "{typed}: {reply}");
    }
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
