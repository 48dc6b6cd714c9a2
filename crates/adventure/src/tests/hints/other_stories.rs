//! Hints in stories other than the Forest, as a player reads them.

use std::sync::Arc;

use engine::state::Phase;
use engine::transcript::Span;
use story::World;
use story::shipped::LIGHTHOUSE;

use crate::Adventure;

fn begin(story: &str) -> Adventure {
    Adventure::begin(Arc::new(World::load(story).unwrap()), 0, None)
}

/// Asks for hints, and types whatever they say to try, until the story ends.
pub fn follow_hints(adventure: &mut Adventure) {
    for _ in 0..200 {
        if adventure.state.is_over() {
            break;
        }
        let reply = adventure.answer("hint");
        if let Some(command) = reply.lines().find_map(|line| line.strip_prefix("Try: ")) {
            adventure.answer(command);
        }
    }
}

#[test]
fn hints_win_the_lighthouse() {
    let mut adventure = begin(LIGHTHOUSE);
    let [nudge, clue, exact] = [(); 3].map(|()| adventure.answer("hint"));
    assert!(nudge.starts_with("The cat looks hungry.\n"), "{nudge}");
    assert!(
        clue.starts_with("You will find the fish right here.\n"),
        "{clue}"
    );
    assert!(exact.ends_with("\nTry: take fish"), "{exact}");
    let last_line = adventure.transcript.last().unwrap().reply.last().unwrap();
    assert!(last_line.spans().contains(&Span::Command("take fish")));
    follow_hints(&mut adventure);
    assert_eq!(adventure.state.phase, Phase::Won);
}

#[test]
fn in_a_lost_position_hints_say_how_far_to_undo() {
    let mut adventure = begin(&format!("{LIGHTHOUSE}\nwhen: eat fish\nremove: fish"));
    for line in ["take fish", "eat fish", "north", "south"] {
        adventure.answer(line);
    }
    assert_eq!(
        adventure.answer("hint"),
        "The story can no longer be won from here. Take back your last 3 moves.\nTry: undo, undo, undo"
    );
    follow_hints(&mut adventure);
    assert_eq!(adventure.state.phase, Phase::Won);
}

#[test]
fn with_nothing_to_undo_hints_start_again_or_own_up() {
    let mut adventure = begin(&format!("{LIGHTHOUSE}\nwhen: eat fish\nremove: fish"));
    adventure.answer("take fish, eat fish");
    adventure.past.clear();
    assert!(adventure.answer("hint").ends_with("Try: restart"));
    assert!(
        begin("place: Hall")
            .answer("hint")
            .starts_with("There is no way to win")
    );
}

#[test]
fn a_hint_on_an_optional_goal_never_leads_into_a_trap() {
    let dog = "person: dog\nstarts: Beach\nwhen: give fish to dog\nremove: fish\nremember: dog fed";
    let reply = begin(&format!("{LIGHTHOUSE}\n{dog}")).answer("hint dog");
    assert!(reply.starts_with("That is best left alone"), "{reply}");
}

#[test]
fn hints_carry_things_in_several_trips_if_they_must() {
    let mut adventure = begin(
        "backpack: 1\nplace: Shed\neast: Yard\nthing: hammer\nplace: Yard\neast: Field\n\
        place: Field\nthing: nut\nwhen: use hammer on nut\nif: in Yard\nwin: Crack.",
    );
    follow_hints(&mut adventure);
    assert_eq!(adventure.state.phase, Phase::Won);
}

#[test]
fn hints_bring_food_to_a_foe_who_never_misses() {
    let mut adventure = begin(
        "place: Hall\nnorth: Den\nsouth: Larder\nplace: Larder\nthing: pie\nfood: 2\nplace: Den\n\
        person: ogre\nhealth: 4\nstrikes: 100\nwhen: ogre falls\nwin: Thud.",
    );
    follow_hints(&mut adventure);
    assert_eq!(adventure.state.phase, Phase::Won);
}

/// Does as the hints say, through any number of deaths. Returns all that they said.
fn follow_hints_to_a_win(adventure: &mut Adventure) -> String {
    let mut said = String::new();
    for fresh_seed in 1000..1200 {
        if adventure.state.phase == Phase::Won {
            return said;
        }
        let reply = adventure.answer("hint");
        if let Some(command) = reply.lines().find_map(|line| line.strip_prefix("Try: ")) {
            adventure.play(command, fresh_seed);
        }
        said += &reply;
    }
    panic!("{said}");
}

#[test]
fn after_a_death_hints_never_lead_to_the_same_death_again() {
    let rat = include_str!("../../../../../tests/data/stories/verdicts/rat.txt");
    let begin =
        |story: &str, seed| Adventure::begin(Arc::new(World::load(story).unwrap()), seed, None);
    for seed in 0..12 {
        // With these seeds the rat answers the first two blows or flights, and nothing can help that.
        let is_hopeless = [1, 4, 9].contains(&seed);
        let said = follow_hints_to_a_win(&mut begin(rat, seed));
        assert_eq!(said.contains("Try: replay"), is_hopeless, "{seed}: {said}");

        // Running from a harmless mouse uses up a roll, so here every seed can be won.
        let mouse = format!("{rat}\nperson: mouse\nstarts: Lane\nhealth: 1\nstrikes: 0");
        let said = follow_hints_to_a_win(&mut begin(&mouse, seed));
        assert!(!said.contains("Try: replay"), "{seed}: {said}");
    }
}

#[test]
fn hints_take_the_short_way_through_a_story_with_teleports() {
    let mut adventure = begin(include_str!(
        "../../../../../tests/data/stories/verdicts/teleports.txt"
    ));
    follow_hints(&mut adventure);
    assert_eq!(
        (adventure.state.phase, adventure.past.len()),
        (Phase::Won, 14)
    );
}
