//! Hints cannot mislead: followed exactly, they win, or take the best chance that there is.

use base::testing::ForcedDice;
use engine::rules;
use engine::state::{Phase, State};
use solver::hints::{Advice, Guide, NoAdvice};
use story::{Command, Noun, Verb};

use super::other_stories::follow_hints;
use super::seeds;
use crate::Adventure;
use crate::testing::forest::*;
use crate::testing::random_play::random_states;
use crate::tests::scene::{HIT, MISS, Scene, read};

fn advise(state: &State, topic: Option<Noun>) -> Result<Advice, NoAdvice> {
    Guide::default().advise(view(state), &[], topic)
}

fn assert_hints_win(start: &State) {
    let (mut guide, mut state) = (Guide::default(), start.clone());
    for _ in 0..400 {
        if !state.is_over() {
            let advice = guide.advise(view(&state), &[], None).unwrap();
            state = apply(&state, advice.command).state;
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
    seeds(3000, 20).for_each(|seed| assert_hints_win(&start(seed)));
}

#[test]
fn hints_win_after_random_play() {
    let short = seeds(2000, 20).flat_map(|seed| exploring(seed, 40, 40));
    let long = seeds(100, 20).flat_map(|seed| exploring(seed, 600, 20));
    short.chain(long).for_each(|state| assert_hints_win(&state));
}

#[test]
fn hints_win_when_every_loaf_potion_and_coin_is_gone() {
    let gone = things(&["bread", "potion", "coin"]);
    for seed in seeds(300, 10) {
        let mut state = start(seed);
        state.lying.retain(|lying| !gone.contains(&lying.object));
        state.remember(fact("free-loaf-given"));
        state.health = 1 + (seed % 3) as u8;
        assert_hints_win(&state);
    }
}

#[test]
fn hints_never_read_the_dice() {
    let games: Vec<Vec<State>> = (0..20).map(|seed| random_states(seed, 300)).collect();
    let states = games.concat();
    for state in seeds(states.len() as u64, 60).map(|index| &states[index as usize]) {
        let other_dice = State {
            seed: !state.seed,
            dice_position: state.dice_position + 1,
            ..state.clone()
        };
        for topic in [None, Some(noun("stones"))] {
            assert_eq!(advise(state, topic), advise(&other_dice, topic));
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
        follow_hints(&mut adventure);
        assert_eq!(adventure.state.phase, Phase::Won);
    }
}

#[test]
fn a_topic_leads_to_its_puzzle_solved_from_any_state() {
    let puzzles = [
        (noun("wolf"), "wolf-healed"),
        (noun("bees"), "bees-fed"),
        (noun("bell"), "bell-rung"),
        (noun("knight"), "helmet-returned"),
        (noun("magpie"), "spoon-traded"),
        (noun("owl"), "spectacles-returned"),
        (noun("stones"), "stones-woken"),
        (place("gorge").into(), "tune-learnt"),
        (place("orchard").into(), "apple-hooked"),
        (place("bridge").into(), "helmet-hooked"),
    ];
    for (index, start) in seeds(60, 15)
        .flat_map(|seed| exploring(seed, 240, 30))
        .enumerate()
    {
        for (topic, goal) in puzzles {
            let (mut guide, mut state) = (Guide::default(), start.clone());
            if !state.has_visited(world().usual_place(topic).unwrap()) {
                assert_eq!(advise(&state, Some(topic)), Err(NoAdvice::NotMet), "{goal}");
                continue;
            }
            for _ in 0..100 {
                let Ok(advice) = guide.advise(view(&state), &[], Some(topic)) else {
                    break;
                };
                if index % 40 == 0 {
                    assert_eq!(read(&advice.command.text(world()), &state), advice.command);
                }
                state = apply(&state, advice.command).state;
            }
            assert!(
                state.has(fact(goal)) && state.health == start.health,
                "{goal} from {start:?}"
            );
            assert_eq!(advise(&state, Some(topic)), Err(NoAdvice::Solved));
        }
    }
}

/// The chance of `value` after `command`. It is exact: every chance is in quarters.
fn expected(state: &State, command: Command, value: &mut dyn FnMut(&State) -> f64) -> f64 {
    let roll = |face| rules::step(world(), state, command, &mut ForcedDice::new([face])).state;
    let [hit, miss] = [HIT, MISS].map(roll);
    if hit == miss {
        value(&hit)
    } else {
        0.75 * value(&hit) + 0.25 * value(&miss)
    }
}

/// Leaving a fight alive counts as a win, since the tests above show that the hints win from there.
fn settled(state: &State) -> Option<f64> {
    (!state.is_fighting()).then_some(f64::from(state.phase != Phase::Lost))
}

/// The best chance over all ways to fight. Taking and dropping are free, so it is enough to try
/// each move with everything in hand.
fn best_chance(state: &State) -> f64 {
    settled(state).unwrap_or_else(|| {
        let moves = [
            Verb::Flee.alone(),
            Verb::Play.on(noun("flute")),
            Verb::Eat.on(noun("bread")),
            Verb::Drink.on(noun("potion")),
            Verb::Use.on(noun("sword")),
        ];
        let try_move = |command| {
            expected(state, command, &mut |next| match next == state {
                true => 0.0,
                false => best_chance(next),
            })
        };
        moves.into_iter().map(try_move).fold(0.0, f64::max)
    })
}

fn hinted_chance(state: &State, moves_left: u32) -> f64 {
    settled(state).unwrap_or_else(|| {
        assert!(moves_left > 0, "the hints go round in circles: {state:?}");
        let command = advise(state, None).unwrap().command;
        expected(state, command, &mut |next| {
            hinted_chance(next, moves_left - 1)
        })
    })
}

#[test]
fn in_a_fight_hints_take_the_best_chance() {
    const USEFUL: [&str; 4] = ["sword", "flute", "bread", "potion"];
    const CLUTTER: [&str; 6] = ["crook", "apple", "honey", "clapper", "helmet", "spoon"];
    let mut chances = Vec::new();
    for (health, dragon_health) in (0..9).map(|pair| (1 + pair / 3, 1 + pair % 3)) {
        // Each useful thing is absent (0), carried (1) or on the ground (2).
        for arrangement in seeds(81, 10) {
            let things = |wanted| -> Vec<&str> {
                let placed = USEFUL.into_iter().zip([1, 3, 9, 27]);
                let chosen = placed.filter(|(_, digit)| arrangement / digit % 3 == wanted);
                chosen.map(|(thing, _)| thing).collect()
            };
            let (carried, lying) = (things(1), things(2));
            let fight = || match things(0).contains(&"sword") {
                // With no sword anywhere, the story would be lost already.
                true => Scene::fight(health, dragon_health).lying("sword", "oak"),
                false => Scene::fight(health, dragon_health),
            };
            let best = best_chance(&fight().carrying(&carried).carrying(&lying).0);
            for clutter in [&[], &CLUTTER[carried.len()..]] {
                let scene = fight().carrying(&carried).carrying(clutter);
                let scene = lying
                    .iter()
                    .fold(scene, |scene, thing| scene.lying(thing, "lair"));
                assert_eq!(hinted_chance(&scene.0, 20), best, "{:?}", scene.0);
            }
            chances.push(best);
        }
    }
    assert!(chances.contains(&0.25) && chances.contains(&1.0));
}

#[test]
fn after_a_death_hints_undo_to_where_no_luck_is_needed_and_quote_no_odds() {
    let doomed = |seed| {
        let mut adventure = resume(State {
            seed,
            ..Scene::fight(3, 3).carrying(&["sword"]).0
        });
        for _ in 0..3 {
            adventure.answer("use sword");
        }
        Some(adventure).filter(|it| it.state.phase == Phase::Lost)
    };
    let mut adventure = (0..).find_map(doomed).unwrap();
    assert!(
        adventure
            .answer("hint")
            .ends_with("last 2 moves.\nTry: undo, undo")
    );

    adventure.answer("undo");
    let [nudge, clue] = [(); 2].map(|()| adventure.answer("hint"));
    assert!(nudge.starts_with("There is no safe move left."), "{nudge}");
    assert!(
        clue.contains("will go the same way again") && !clue.contains("four"),
        "{clue}"
    );

    adventure.answer("undo");
    follow_hints(&mut adventure);
    assert_eq!(adventure.state.phase, Phase::Won);
}

#[test]
fn after_a_hint_the_buttons_offer_each_optional_goal_that_is_met_and_unfinished() {
    let offered = |adventure: &Adventure| -> Vec<String> {
        let hints = adventure
            .suggestions()
            .into_iter()
            .filter(|it| it.verb == Verb::Hint);
        hints.map(|command| command.text(world())).collect()
    };
    let mut scene = Scene::at("meadow")
        .carrying(&["apple"])
        .lying("sword", "oak");
    scene.0.remember(fact("apple-hooked"));
    scene.0.visited.extend([place("den"), place("gorge")]);
    let mut adventure = resume(scene.lying("flute", "oak").0);
    assert_eq!(offered(&adventure), [""; 0]);
    adventure.answer("hint");
    assert_eq!(offered(&adventure), ["hint bees", "hint wolf"]);
    adventure.answer("give apple to bees");
    assert_eq!(offered(&adventure), [""; 0]);
    adventure.answer("hint");
    assert_eq!(offered(&adventure), ["hint wolf"]);
}

#[test]
fn tapping_the_offered_hints_earns_every_deed() {
    for seed in seeds(3, 3) {
        let mut state = start(seed);
        state.visited = world().places().collect();
        let mut adventure = resume(state);
        for _ in 0..400 {
            adventure.answer("hint");
            let first = adventure.suggestions().first().copied();
            let Some(first) = first.filter(|it| it.verb == Verb::Hint) else {
                break;
            };
            let replies = [(); 3].map(|()| adventure.answer(&first.text(world())));
            adventure.answer(replies[2].split_once("Try: ").expect(&replies[2]).1);
        }
        follow_hints(&mut adventure);
        assert_eq!(adventure.view().score(), world().full_score());
    }
}

#[test]
fn a_topic_leads_through_nothing_that_it_does_not_need() {
    for seed in seeds(60, 6) {
        let (mut guide, mut state) = (Guide::default(), start(seed));
        state.visited = world().places().collect();
        while let Ok(advice) = guide.advise(view(&state), &[], Some(noun("stones"))) {
            state = apply(&state, advice.command).state;
        }
        let mut needed = [
            "helmet-hooked",
            "helmet-returned",
            "spoon-traded",
            "spectacles-returned",
            "tune-learnt",
            "stones-woken",
        ]
        .map(fact);
        needed.sort_unstable();
        assert_eq!(state.facts, needed, "in forest {seed}");
    }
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
            "That is at the Bridge, to the south. go to Bridge takes you there.",
        ),
        ("take crook", ""),
        ("where is my crook", "That is in your backpack."),
    ] {
        let reply = adventure.answer(typed);
        assert!(reply.starts_with(answer), "{typed}: {reply}");
    }
}
