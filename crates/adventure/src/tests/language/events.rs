//! Numbers, conditions, events and chances.

use super::*;

const CLOCK: &str = "place: Hall / north: Yard / thing: key / place: Yard / north: Lane / place: Lane \
    / number: time / event: every turn / add: 1 to time / say: Time {time}.";

#[test]
fn a_number_stops_at_0_and_999_and_other_braces_stay() {
    Game::of("place: Hall / number: Fuel is 998 / when: sing / add: 5 to fuel / say: {fuel} { Fuel } {fule} {} {{fuel}} \
        / when: jump / say: Was {fuel}. / set: fuel to 2 / subtract: 3 from fuel / say: Is {fuel}.")
        .says("sing", "999 999 {fule} {} {999}")
        .says("jump", "Was 999.\nIs 0.");
}

#[test]
fn each_kind_of_test_holds_when_it_should() {
    let start = "place: Hall / scenery: peg / is: surface / thing: hat / is: wearable / starts: on peg \
        / thing: box / is: closed / thing: key / starts: in box / thing: cape / is: worn / person: cat \
        / place: Yard / person: dog / number: fuel is 3";
    let holding = "fuel is 3; fuel over 2; fuel under 4; fuel is not 2; fuel >= 3; fuel is 3 or more; fuel is at most 3; \
        cat is here; key is here; cape is here; dog is not here; dog is in Yard; key is in Hall; key is in box; \
        hat is on peg; wearing cape; not wearing hat; box is closed; chance 1 in 1; \
        in Yard or Hall; fuel is 0 and in Yard or cat is here; cat is here or fuel is 0 and in Yard";
    let failing = "fuel is 2; fuel over 3; fuel under 3; dog is here; cape is in Hall; hat is in box; wearing hat; \
        carrying key; box open; chance 0 in 6; in Yard or fuel is 0; cat is here and fuel is 0 or in Yard";
    for (tests, reply) in [(holding, "Yes."), (failing, "No.")] {
        for test in tests.split("; ") {
            let story =
                format!("{start} / when: sing / if: {test} / say: Yes. / when: sing / say: No.");
            assert_eq!(Game::of(&story).0.answer("sing"), reply, "{test}");
        }
    }
}

#[test]
fn a_turn_is_any_command_that_is_understood_and_not_about_the_game() {
    let mut game = Game::of(CLOCK);
    for line in [
        "help",
        "hint",
        "save",
        "map",
        "score",
        "inventory",
        "flibber jabber",
        "",
    ] {
        game.never_says(line, "Time");
    }
    game.says("look", "Time 1.")
        .says("south", "Time 2.")
        .says("take key, drop key", "Time 4.");
    game.says("undo; wait", "Time 3.");
}

#[test]
fn each_step_of_a_walk_is_a_turn() {
    Game::of(CLOCK).says("n; n; go to hall", "You pass the Yard.\nTime 3.\nHall");
    let mut game = Game::of(&format!(
        "{CLOCK} / event: every turn / if: time is 3 / warn: Stop!"
    ));
    assert_eq!(game.says("n; n; go to hall", "Stop!").place(), "yard");
}

#[test]
fn events_run_in_order_until_the_story_ends() {
    let story = "place: Hall / event: every turn / say: One. / remember: rung / event: every turn / if: rung / lose: Two. \
        / event: every turn / say: Three.";
    Game::of(story)
        .says("wait", "One.\nTwo.")
        .never_says("undo; wait", "Three.");
}

#[test]
fn an_arrival_runs_after_the_place_is_described_however_the_player_came() {
    let story = "place: Hall / north: Yard / place: Yard / text: Sunny. / later: (wet) Wet. / north: Lane / place: Lane \
        / when: sing / move: Yard / event: arriving in Yard / say: It rains. / remember: wet";
    for line in ["north", "sing"] {
        Game::of(story)
            .says(line, "Sunny.\nIt rains.")
            .never_says("look", "It rains.");
    }
    assert_eq!(
        Game::of(story)
            .says("n; n; go to hall", "It rains.")
            .place(),
        "yard"
    );
}

#[test]
fn arrivals_cannot_send_the_player_to_and_fro_for_ever() {
    let story = "place: Hall / north: Yard / place: Yard / event: arriving in Yard / move: Hall / event: arriving in Hall / move: Yard";
    Game::of(story).says("north", "Yard\nHall\nYard");
}

#[test]
fn a_timer_runs_once_so_many_turns_later_and_stops_if_its_cause_does() {
    let story = "place: Hall / when: sing / remember: fuse lit / when: jump / forget: fuse lit \
        / event: 2 turns after fuse lit / say: Bang. / event: 3 turns after the start / say: Noon. / event: every 4 turns / say: Tock.";
    let mut game = Game::of(story);
    let lines = "sing wait wait wait jump sing jump wait sing wait wait wait".split(' ');
    let heard = lines.map(|line| game.0.answer(line).lines().skip(1).collect::<String>());
    assert_eq!(
        heard.collect::<Vec<_>>().join("|"),
        "||Bang.Noon.|Tock.||||Tock.|||Bang.|Tock."
    );
}

#[test]
fn a_chance_comes_up_about_as_often_as_it_says_and_undo_does_not_roll_again() {
    let mut game = Game::of(
        "place: Hall / text: Dull. / later: (chance 1 in 2) Bright. \
        / when: dig / if: chance 1 in 6 / say: Gold! / when: dig / say: Mud.",
    );
    let finds = (0..600).filter(|_| game.0.answer("dig") == "Gold!").count();
    assert!((70..130).contains(&finds), "{finds}");
    let bright = (0..200)
        .filter(|_| game.0.answer("look").contains("Bright."))
        .count();
    assert!((70..130).contains(&bright), "{bright}");
    for _ in 0..20 {
        let first = game.0.answer("dig");
        game.says("undo; dig", &first);
    }
}

#[test]
fn signs_work_in_exits_and_timers_and_each_wait_of_a_chain_is_a_turn() {
    let story = "number: gold is 4 / place: Hall / north: Vault if gold > 3 / place: Vault \
        / event: 3 turns after gold >= 4 / say: Ding.";
    Game::of(story)
        .says("north", "Vault")
        .says("wait, wait", "Time passes.\nTime passes.\nDing.");
}
