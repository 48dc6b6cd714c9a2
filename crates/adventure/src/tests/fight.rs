//! The rules of the dragon (F9, F13–F19).

use engine::state::Phase;
use story::Verb;

use super::scene::{HIT, MISS, Scene};
use crate::testing::forest::*;

const WAKES: &str = "The dragon wakes up and you begin to fight.";
const NO_ITEM: &str = "You don't have that item.";
const ABOUT_TO_DIE: &str = "You are about to die. Find potions or bread to heal yourself urgently.";
const DIED: [&str; 2] = [
    "You died. Try again?",
    "You did not defeat the dragon. Try again.",
];
const WON: [&str; 2] = [
    "You defeated the dragon. Good job!",
    "You have beaten the game.",
];

#[test]
fn f9_the_flute_ends_a_fight_unharmed() {
    let mut scene = Scene::fight(1, 2);
    scene.refuses("play flute", NO_ITEM);
    scene = scene.carrying(&["flute"]);
    scene.play("play flute");
    assert_eq!((scene.0.phase, scene.0.health), (Phase::Exploring, 1));
    assert_eq!(
        (scene.0.place, scene.0.backpack),
        (place("lair"), things(&["flute"]))
    );
}

#[test]
fn f13_each_fight_starts_in_the_lair_with_the_dragon_at_three() {
    let mut scene = Scene::at("tower").carrying(&["sword", "flute"]);
    scene.refuses("attack dragon", "The dragon is not here.");
    scene.play("east");
    for _ in 0..2 {
        scene.says("attack dragon", WAKES);
        assert_eq!((scene.0.phase, scene.0.health), (fighting(3), 3));
        scene.roll("use sword", &[MISS]);
        scene.play("play flute");
    }
}

#[test]
fn f14_a_blow_is_answered_or_the_dragon_looks_tired() {
    let mut scene = Scene::fight(3, 3).carrying(&["sword"]);
    assert_eq!(
        scene.roll("use sword", &[MISS]),
        [
            "You hit the dragon.",
            "The dragon's health is 2 of 3.",
            "The dragon looks tired.",
            "Its claw comes down a yard wide, and bursts a pillow.",
            "Old Hush roars, and one bright note of the Dawn Song gets out.",
        ]
    );
    assert_eq!((scene.0.phase, scene.0.health), (fighting(2), 3));
    assert_eq!(
        scene.roll("use sword", &[HIT])[..3],
        [
            "You hit the dragon.",
            "The dragon's health is 1 of 3.",
            "The dragon hit you back."
        ]
    );
    assert_eq!((scene.0.phase, scene.0.health), (fighting(1), 2));
}

#[test]
fn f14_without_the_sword_nothing_changes() {
    for mut scene in [Scene::fight(3, 3), Scene::at("lair"), Scene::at("glade")] {
        scene.refuses("use sword", NO_ITEM);
    }
    Scene::fight(3, 3).refuses("attack dragon", NO_ITEM);
}

#[test]
fn f14_the_seeded_dragon_answers_three_blows_in_four() {
    let mut state = Scene::fight(3, 3).carrying(&["sword"]).0;
    let mut answers = 0;
    for seed in 0..200 {
        (state.seed, state.dice_position) = (seed, 0);
        for _ in 0..100 {
            let after = apply(&state, Verb::Use.on(noun("sword"))).state;
            answers += u32::from(after.health == 2);
            state.dice_position = after.dice_position;
        }
    }
    // 15,000 are expected, with a standard deviation of 61. A chance of 74% or 76% is 200 away.
    assert!((14_860..=15_140).contains(&answers), "{answers}");
}

#[test]
fn f15_a_third_blow_that_costs_the_last_health_falls_short() {
    let mut scene = Scene::fight(1, 1).carrying(&["sword"]);
    let reply = scene.roll("use sword", &[HIT]);
    assert_eq!(
        reply[..3],
        [
            "You hit the dragon.",
            "The dragon's health is 1 of 3.",
            "The dragon hit you back."
        ]
    );
    assert_eq!(reply[3..5], DIED);
    assert_eq!((scene.0.phase, scene.0.health), (Phase::Lost, 0));
}

#[test]
fn f15_f18_a_dragon_at_zero_is_a_win_with_no_tired_line() {
    let mut scene = Scene::fight(1, 1).carrying(&["sword"]);
    let reply = scene.roll("use sword", &[MISS]);
    assert_eq!(
        reply[..2],
        ["You hit the dragon.", "The dragon's health is 0 of 3."]
    );
    let falls = "Old Hush blinks, hiccups, and comes down like a barn in a snowstorm of feathers. The danger is past.";
    assert_eq!(reply[2..5], [falls, WON[0], WON[1]]);
    assert_eq!((scene.0.phase, scene.0.health), (Phase::Won, 1));

    let mut scene = Scene::fight(2, 1).carrying(&["sword"]);
    let reply = scene.roll("use sword", &[HIT]);
    assert_eq!(
        reply[2..6],
        ["The dragon hit you back.", falls, WON[0], WON[1]]
    );
    assert_eq!((scene.0.phase, scene.0.health), (Phase::Won, 1));
}

#[test]
fn only_the_answer_to_a_winning_blow_draws_no_warning() {
    let hurt = "You have taken damage. Try to restore your health.";
    for (health, warning) in [(2, ABOUT_TO_DIE), (3, hurt)] {
        for dragon in [1, 2] {
            let mut scene = Scene::fight(health, dragon).carrying(&["sword"]);
            let reply = scene.roll("use sword", &[HIT]);
            assert_eq!(reply.iter().any(|line| line == warning), dragon == 2);
            assert_eq!(scene.0.health, health - 1);
        }
    }
}

/// Fights all 64 equally likely fights, one face from each quarter of the die for each blow.
fn losses_in_64(eats_when_low: bool) -> usize {
    let is_lost = |fight: &u32| {
        let mut scene = Scene::fight(3, 3).carrying(&["sword", "bread"]);
        let mut warned = false;
        for quarter in [fight % 4, fight / 4 % 4, fight / 16] {
            if eats_when_low && scene.0.health == 1 {
                scene.play("eat bread");
            }
            let reply = scene.roll("use sword", &[quarter * 25]);
            assert!(scene.0.phase != Phase::Lost || warned);
            warned = reply.iter().any(|line| line == ABOUT_TO_DIE);
        }
        assert!(scene.0.is_over());
        scene.0.phase == Phase::Lost
    };
    (0..64).filter(is_lost).count()
}

#[test]
fn f15_no_healing_loses_27_in_64_and_one_loaf_always_wins() {
    assert_eq!((losses_in_64(false), losses_in_64(true)), (27, 0));
}

#[test]
fn f16_only_blows_and_flight_draw_an_attack() {
    let mut scene = Scene::fight(1, 2).carrying(&["sword", "bread", "potion"]);
    scene.says("eat bread", "You ate the bread.");
    scene.refuses("eat bread", "You have no bread.");
    for typed in [
        "drink potion",
        "look",
        "drop sword",
        "take sword",
        "listen",
        "jump",
        "inventory",
    ] {
        scene.play(typed);
    }
    assert_eq!((scene.0.phase, scene.0.health), (fighting(2), 3));
}

#[test]
fn f17_fleeing_returns_the_way_the_player_came_after_one_strike() {
    for (from, way_in) in [("tower", "east"), ("slope", "north")] {
        for (face, health) in [(HIT, 2), (MISS, 3)] {
            let mut scene = Scene::at(from);
            scene.play(way_in);
            scene.play("attack dragon");
            scene.roll("flee", &[face]);
            assert_eq!((scene.0.place, scene.0.health), (place(from), health));
            assert_eq!(scene.0.phase, Phase::Exploring);
        }
    }
}

#[test]
fn f17_f19_the_parting_strike_can_kill() {
    let mut scene = Scene::fight(1, 3);
    assert_eq!(scene.roll("flee", &[HIT])[2..], DIED);
    assert_eq!(scene.0.phase, Phase::Lost);
}

#[test]
fn f17_every_other_way_of_moving_is_refused_naming_flee() {
    let mut scene = Scene::fight(3, 3);
    for typed in ["north", "south", "east", "west", "go to tower", "go to sky"] {
        scene.refuses(
            typed,
            "The dragon blocks the way. To get out of the fight, flee.",
        );
    }
    let after = apply(&scene.0, Verb::Back.alone()).state;
    assert_eq!(after, scene.0);
}

#[test]
fn f17_attack_dragon_and_use_sword_stand_for_each_other() {
    let mut scene = Scene::at("lair").carrying(&["sword"]);
    scene.says("use sword", WAKES);
    assert_eq!(scene.0.phase, fighting(3));
    assert_eq!(
        scene.roll("attack dragon", &[MISS])[0],
        "You hit the dragon."
    );
    assert_eq!(scene.0.phase, fighting(2));
}

#[test]
fn f18_f19_nothing_changes_once_the_game_is_over() {
    for phase in [Phase::Won, Phase::Lost] {
        let mut state = Scene::at("lair")
            .health(1)
            .carrying(&["sword", "bread", "flute"])
            .0;
        state.phase = phase;
        for &verb in Verb::ALL {
            for command in [
                verb.alone(),
                verb.on(noun("sword")),
                verb.on(noun("bread")),
                verb.on(place("tower")),
            ] {
                assert_eq!(apply(&state, command).state, state);
            }
        }
    }
}
