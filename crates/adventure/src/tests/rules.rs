//! The rules of moving, health, things and the baker (F2, F3, F5–F8, F10–F12).

use engine::state::Phase;

use super::scene::{HIT, Scene};
use crate::Adventure;
use crate::testing::forest::*;

const NO_ROOM: &str = "You do not have room in your backpack.";
const ALREADY_FULL: &str = "You cannot do that, your health is already full.";
const SWORD_OFFER: &str = "You have found the sword. Do you want to pick it up?";
const FREE_LOAF: &str = "The baker gives you a loaf of bread.";
const NO_OFFER: &str = "Nobody has asked you anything, but it is good to know where you stand.";

#[test]
fn f2_the_opening_gives_the_goal_the_place_health_and_backpack() {
    for seed in 0..20 {
        let adventure = Adventure::new(seed);
        let opening = &adventure.transcript.last().unwrap().reply;
        let has = |text: &str| opening.iter().any(|line| line.plain() == text);
        assert!(opening[0].plain().ends_with("defeat the dragon."));
        assert!(has(world()[adventure.state.place].text.first().unwrap()));
        assert!(has("Your health is full.") && has("Your backpack is empty."));
    }
}

#[test]
fn f3_every_step_goes_one_square_or_meets_its_own_edge() {
    let mut refusals = Vec::new();
    for (word, down, across) in [
        ("north", -1, 0),
        ("south", 1, 0),
        ("east", 0, 1),
        ("west", 0, -1),
    ] {
        for square in 0..16 {
            let mut scene =
                Scene::at(&world()[world().places().nth(square as usize).unwrap()].id).health(1);
            let before = scene.0.clone();
            let reply = scene.play(word);
            let (row, column): (i32, i32) = (square / 4 + down, square % 4 + across);
            if (0..4).contains(&row) && (0..4).contains(&column) {
                assert_eq!(scene.0.place.index() as i32, row * 4 + column);
                assert_eq!(reply[0], world()[scene.0.place].title);
                assert_eq!(scene.0.health, 1);
            } else {
                assert_eq!(scene.0, before);
                assert!(reply[0].starts_with(&format!("You cannot go {word}.")));
                refusals.push(reply[0].clone());
            }
        }
    }
    refusals.dedup();
    assert_eq!(refusals.len(), 4);
}

#[test]
fn each_hurt_and_each_healing_has_its_text() {
    let mut scene = Scene::fight(3, 3).carrying(&["sword"]);
    scene.refuses("health", "Your health is full.");
    for (health, text) in [
        (2, "You have taken damage. Try to restore your health."),
        (
            1,
            "You are about to die. Find potions or bread to heal yourself urgently.",
        ),
        (0, "You died. Try again?"),
    ] {
        assert_eq!(scene.roll("use sword", &[HIT])[3], text);
        assert_eq!(scene.0.health, health);
    }

    let mut scene = Scene::at("glade").health(1).carrying(&["bread", "potion"]);
    let to_two =
        "You have healed yourself. Find more health potions or bread to reach maximum health.";
    assert_eq!(scene.play("eat bread"), ["You eat the bread.", to_two]);
    assert_eq!(
        (scene.0.health, &scene.0.backpack[..]),
        (2, &things(&["potion"])[..])
    );
    let to_three = "You have healed yourself back to maximum health.";
    assert_eq!(
        scene.play("drink potion"),
        ["You drink the potion.", to_three]
    );
    assert_eq!((scene.0.health, scene.0.backpack.len()), (3, 0));
}

#[test]
fn food_is_refused_and_kept_at_full_health() {
    for scene in [Scene::at("glade"), Scene::fight(3, 3)] {
        let mut scene = scene.carrying(&["bread", "potion"]);
        scene.refuses("eat bread", ALREADY_FULL);
        scene.refuses("drink potion", ALREADY_FULL);
    }
}

#[test]
fn f5_the_backpack_holds_six_and_coins_take_no_room() {
    Scene::at("glade").refuses("inventory", "Your backpack is empty.");
    let mut scene = Scene::at("glade").carrying(&["bread"; 5]);
    scene = scene.lying("sword", "glade").lying("flute", "glade");
    scene.play("take sword");
    scene.refuses("take flute", NO_ROOM);
    scene.0.lay(unfound("coin", "meadow"));
    scene.play("west");
    assert_eq!((scene.0.backpack.len(), scene.0.coins), (6, 1));
    let listed = scene.play("inventory").join(" ");
    assert!(listed.contains("a sword") && listed.contains("1 coin"));
}

#[test]
fn f6_the_sword_and_the_flute_are_offered() {
    let flute_offer = "You have found the flute. Do you want to pick it up?";
    for (thing, offer, take) in [
        ("sword", SWORD_OFFER, "take sword"),
        ("flute", flute_offer, "take flute"),
    ] {
        for (answer, taken) in [("yes", true), (take, true), ("no", false), ("south", false)] {
            let mut scene = Scene::at("glade").lying(thing, "meadow");
            scene.says("west", offer);
            scene.play(answer);
            assert_eq!(scene.carries(thing), taken, "{answer}");
            assert_eq!(!scene.is_lying(thing), taken, "{answer}");
        }
    }
}

#[test]
fn f6_an_offer_outlasts_other_commands_but_lapses_on_leaving() {
    let mut scene = Scene::at("glade").lying("sword", "meadow");
    scene.refuses("yes", NO_OFFER);
    scene.play("west");
    scene.play("east");
    scene.refuses("yes", NO_OFFER);
    scene.play("west");
    scene.refuses("health", "Your health is full.");
    scene.play("yes");
    assert_eq!(scene.0.backpack, things(&["sword"]));
}

#[test]
fn f6_only_the_latest_offer_is_open() {
    let mut scene = Scene::at("meadow")
        .lying("sword", "bakery")
        .lying("flute", "bakery");
    assert_eq!(scene.play("south").last().unwrap(), SWORD_OFFER);
    scene.play("yes");
    scene.refuses("yes", NO_OFFER);
    assert_eq!(scene.0.backpack, things(&["sword"]));
}

#[test]
fn f6_a_full_backpack_gets_no_question() {
    let mut scene = Scene::at("glade")
        .carrying(&["bread"; 6])
        .lying("sword", "meadow");
    assert_eq!(
        scene.play("west")[2..],
        [
            "On the ground you see a sword.",
            NO_ROOM,
            "You can drop something and come back for it later."
        ]
    );
    scene.refuses("yes", NO_OFFER);
}

#[test]
fn f7_a_potion_waits_for_a_visit_with_room() {
    let mut scene = Scene::at("glade")
        .carrying(&["bread"; 6])
        .lying("potion", "meadow");
    scene.says("west", NO_ROOM);
    scene.play("east");
    scene.play("drop bread");
    assert!(!scene.carries("potion"));
    scene.play("west");
    assert!(scene.carries("potion") && !scene.is_lying("potion"));
}

#[test]
fn f7_a_dropped_thing_stays_until_it_is_taken() {
    let mut scene = Scene::at("glade").carrying(&["potion"]);
    for typed in ["drop potion", "west", "east", "look"] {
        scene.play(typed);
        assert_eq!(
            (scene.0.backpack.len(), whereabouts(&scene.0, "potion")),
            (0, vec![place("glade")])
        );
    }
    scene.play("take potion");
    assert!(!scene.is_lying("potion"));
    assert_eq!(scene.0.backpack, things(&["potion"]));
}

#[test]
fn f7_a_coin_is_found_once() {
    let mut scene = Scene::at("glade");
    scene.0.lay(unfound("coin", "meadow"));
    for typed in ["west", "east", "west"] {
        scene.play(typed);
        assert_eq!(scene.0.coins, 1);
    }
}

#[test]
fn f8_having_none_is_checked_before_full_health() {
    for health in [2, 3] {
        let mut scene = Scene::at("glade").health(health);
        scene.refuses("eat bread", "You are not carrying the bread.");
        scene.refuses("drink potion", "You are not carrying a potion.");
    }
}

#[test]
fn f10_the_baker_is_only_at_the_bakery() {
    let mut scene = Scene::at("meadow").coins(1);
    scene.refuses("talk to baker", "The baker is not here.");
    scene.refuses("buy bread", "The baker is not here.");
    scene.says("south", "Do you want to talk to the baker?");
    scene.says("yes", FREE_LOAF);
}

#[test]
fn f11_only_the_first_loaf_is_free() {
    for first in ["talk to baker", "buy bread"] {
        let mut scene = Scene::at("bakery").coins(2);
        scene.says(first, FREE_LOAF);
        scene.says(
            "talk to baker",
            "“Another loaf is 1 coin.” Do you want to buy one?",
        );
        assert_eq!((scene.0.backpack.len(), scene.0.coins), (1, 2));
        scene.play("yes");
        assert_eq!((scene.0.backpack.len(), scene.0.coins), (2, 1));
        scene.play("buy bread");
        for typed in ["buy bread", "talk to baker", "yes"] {
            assert!(scene.play(typed).concat().contains("You have no coins"));
        }
        assert_eq!(
            (scene.0.backpack, scene.0.coins),
            (things(&["bread"; 3]), 0)
        );
    }
}

#[test]
fn f12_a_full_backpack_costs_neither_a_coin_nor_the_free_loaf() {
    for coins in [0, 1] {
        let mut scene = Scene::at("bakery").coins(coins).carrying(&["potion"; 6]);
        scene.refuses("talk to baker", NO_ROOM);
        scene.refuses("buy bread", NO_ROOM);
        scene.play("drop potion");
        scene.says("talk to baker", FREE_LOAF);
        scene.refuses("buy bread", NO_ROOM);
        assert_eq!(scene.0.coins, coins);
    }
}

#[test]
fn the_spring_heals_without_limit_but_cannot_be_carried() {
    let mut scene = Scene::at("spring");
    for _ in 0..5 {
        scene.0.health = 1;
        scene.says(
            "drink water",
            "You have healed yourself back to maximum health.",
        );
        assert_eq!(scene.0.health, 3);
    }
    scene.refuses("drink water", ALREADY_FULL);
    scene.play("take water");
    assert_eq!(scene.0.backpack, []);
}

#[test]
fn the_wolf_warns_first_and_bites_only_when_provoked() {
    for provocation in ["take clapper", "attack wolf", "touch wolf", "eat clapper"] {
        let mut scene = Scene::at("pond").health(2);
        for harmless in [
            "east",
            "look",
            "examine wolf",
            "touch paw",
            "talk to wolf",
            "wait",
        ] {
            scene.play(harmless);
        }
        assert!(scene.play(provocation)[0].contains("That was a warning"));
        assert_eq!(scene.0.health, 2);
        scene.play(provocation);
        assert_eq!(scene.0.health, 1);
        assert_eq!(
            scene.play(provocation).last().unwrap(),
            "You died. Try again?"
        );
        assert_eq!(scene.0.phase, Phase::Lost);
    }
}

#[test]
fn a_thing_must_be_in_hand_to_be_eaten_or_worn() {
    let too_high = "It is far too high. You need something long to hook it down with.";
    Scene::at("orchard").refuses("eat apple", too_high);
    let mut scene = Scene::at("glade").lying("apple", "glade");
    scene.refuses("eat apple", "Try take apple first.");
}
