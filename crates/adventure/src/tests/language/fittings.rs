//! Locks, directions, containers, clothes and lights.

use super::*;

const CELL: &str = "place: Cell / north: Yard (locked with iron key) / scenery: chest / is: container, closed \
    / thing: iron key / starts: in chest / scenery: peg / is: surface / thing: hat / is: wearable / starts: on peg \
    / thing: bag / is: container / place: Yard";

#[test]
fn a_locked_exit_says_so_until_its_key_opens_it_for_good() {
    for line in [
        "north",
        "open door",
        "unlock the door",
        "go through the door",
        "open north",
    ] {
        Game::of(CELL).says(line, "The door is locked.");
    }
    for line in [
        "open door",
        "unlock door",
        "unlock door with key",
        "use key",
        "use key on door",
        "unlock north",
    ] {
        Game::of(CELL)
            .says("open chest; take key", "")
            .says(line, "You unlock the door with the iron key.")
            .says("drop key; north; south", "Cell")
            .says("open door", "The way north is open.");
    }
    Game::of(CELL)
        .says("open chest; take key; north", "iron key.\nYard")
        .says("drop key; south", "Cell");
}

#[test]
fn a_lock_holds_both_ways_even_if_the_way_back_is_written() {
    Game::of(
        "place: Yard / south: Cell / place: Cell / north: Yard (locked with key) / thing: key",
    )
    .says("south", "locked");
}

#[test]
fn each_lock_finds_its_own_door() {
    let story = "place: Hall / scenery: blue door / scenery: red door / north: Den (locked with red key) \
        / east: Loft (locked with blue key) / thing: red key / thing: blue key / place: Den / place: Loft";
    Game::of(story)
        .says("take red key; open blue door", "The blue door is locked.")
        .says("open red door; north", "Den");
}

#[test]
fn a_door_at_an_exit_with_a_condition_is_locked_too() {
    Game::of("place: Hall / north: Den if carrying key / thing: key / place: Den")
        .says("open door", "locked");
    Game::of("place: Hall / text: A gate is to the north. / north: Den if sung / place: Den / when: sing / remember: sung")
        .says("open gate", "The gate is locked.");
    Game::of("place: Hall / text: A door leads south. / scenery: door / north: Den if sung / place: Den / when: sing / remember: sung")
        .never_says("open door", "locked");
}

#[test]
fn the_diagonals_and_in_and_out_are_ways() {
    let story = "place: Field / text: A tent stands here. / scenery: tent / in: Tent / northeast: Hill / place: Tent / place: Hill";
    for line in [
        "ne",
        "northeast",
        "north east",
        "go north-east",
        "walk to the northeast",
    ] {
        assert_eq!(Game::of(story).says(line, "").place(), "hill", "{line}");
    }
    for (there, back) in [
        ("in", "out"),
        ("go inside", "go outside"),
        ("enter", "leave"),
        ("enter tent", "exit"),
        ("get in", "get out"),
    ] {
        let mut game = Game::of(story);
        assert_eq!(game.says(there, "").place(), "tent", "{there}");
        assert_eq!(game.says(back, "").place(), "field", "{back}");
    }
    assert!(
        Game::of(story)
            .buttons()
            .starts_with(&["northeast".into(), "in".into()])
    );
}

#[test]
fn a_closed_container_hides_what_is_in_it() {
    Game::of(CELL)
        .says("look", "On the peg you see a hat.")
        .never_says("take key", "backpack")
        .says("examine chest", "The chest is closed.")
        .says(
            "open chest",
            "You open the chest.\nIn the chest you see an iron key.",
        )
        .says("open chest", "already open")
        .says(
            "take the key out of the chest; look in chest",
            "There is nothing in the chest.",
        )
        .says("shut chest; put key in chest", "The chest is closed.");
}

#[test]
fn things_go_in_and_on_in_the_players_own_words() {
    for line in [
        "put hat in bag",
        "place the hat inside the bag",
        "drop hat into bag",
        "stuff it in the bag",
        "put all in bag",
    ] {
        Game::of(CELL)
            .says("take hat", "")
            .says(line, "You put the hat in the bag.");
    }
    Game::of(CELL).says("take hat; hang hat on peg", "You put the hat on the peg.");
    Game::of(CELL)
        .says(
            "take all; put hat in bag; i",
            "holds a bag.\nIn the bag you see a hat.",
        )
        .never_says("put bag in bag", "You put the bag in")
        .says("take hat", "backpack");
}

#[test]
fn putting_away_gets_round_no_rule() {
    Game::of(&format!("{CELL} / when: drop hat / refuse: It clings."))
        .says("take hat; put hat on peg", "It clings.");
    Game::of(&format!(
        "{CELL} / when: place hat into bag / say: No room."
    ))
    .says("take hat; put hat in bag", "No room.");
}

#[test]
fn a_lid_that_a_rule_opens_needs_that_rule_only_once() {
    let story = format!(
        "{CELL} / when: open chest with bag / remove: bag / remember: chest open / when: open chest / refuse: Stuck."
    );
    Game::of(&story)
        .says("open chest", "Stuck.")
        .says("take bag; open chest", "an iron key")
        .says("close chest; open chest", "an iron key");
}

#[test]
fn money_in_a_container_is_found_on_opening_it() {
    Game::of("place: Hall / scenery: jar / is: closed / money: coin / starts: in jar")
        .says("open jar", "You put a coin in your pouch.")
        .says("close jar; open jar; i", "1 coin");
}

#[test]
fn clothes_go_on_and_off_and_count_as_carried() {
    let story = format!("{CELL} / when: sing / if: wearing hat and carrying hat / say: Dapper.");
    for (on, off) in [
        ("wear hat", "take off hat"),
        ("put the hat on", "take it off"),
        ("put on hat", "remove hat"),
        ("use hat", "drop hat; take hat"),
    ] {
        Game::of(&story)
            .says("take hat", "")
            .says(on, "You put on the hat.")
            .says("i", "a hat (worn)")
            .says("sing", "Dapper.")
            .says(off, "")
            .says("i", "a hat.")
            .never_says("sing", "Dapper.");
    }
}

#[test]
fn a_light_lights_any_dark_place_that_it_is_in() {
    let story = "place: Cave / dark: always / thing: gem / north: Pit / thing: lamp / is: light / starts: carried \
        / place: Pit / dark: not sung / when: sing / remember: sung";
    for (on, off) in [
        ("turn on lamp", "turn off lamp"),
        ("light lamp", "blow out lamp"),
        ("switch the lamp on", "switch it off"),
        ("use lamp", "extinguish lamp"),
    ] {
        Game::of(story)
            .says(on, "a gem")
            .says(on, "already on")
            .says(off, "too dark");
    }
    Game::of(story)
        .says("light lamp; north", "Pit")
        .never_says("look", "dark")
        .says("drop lamp; south", "too dark");
    assert!(
        Game::of(story)
            .buttons()
            .contains(&"turn on lamp".to_owned())
    );
}

#[test]
fn no_wording_gets_round_a_rule_for_a_switch() {
    let story =
        "place: Cave / thing: lamp / is: light / when: switch lamp on / refuse: It is flat.";
    for line in ["turn on lamp", "light lamp", "use lamp", "ignite lamp"] {
        Game::of(story)
            .says("take lamp", "")
            .says(line, "It is flat.");
    }
}

#[test]
fn a_door_is_no_part_of_a_desk_and_a_safe_that_needs_a_rule_is_locked() {
    let story = "place: Lab / north: Yard if safe open / scenery: steel door / scenery: desk / is: closed \
        / scenery: safe / is: closed / answer: 1 / remember: safe open / place: Yard";
    let mut game = Game::of(story);
    game.says("open door", "The steel door is locked.");
    game.says("open safe", "The safe is locked.");
}

#[test]
fn clothes_are_put_on_from_the_ground() {
    Game::of("place: Lab / thing: coat / is: wearable").says("put on coat", "You put on the coat.");
}

#[test]
fn a_lock_is_no_way_round_a_foe() {
    let story = "place: Den / north: Vault (locked with key) / thing: key / starts: carried / person: rat / health: 2 / place: Vault";
    assert_eq!(
        Game::of(story)
            .says("attack rat; north", "blocks the way")
            .place(),
        "den"
    );
}

#[test]
fn a_remark_can_be_part_of_a_places_name() {
    let story = "place: Hall / north: Shed (needs repair) / place: Shed (needs repair)";
    Game::of(story).says("north", "Shed (needs repair)");
}

#[test]
fn a_box_is_unlocked_where_it_lies() {
    let story = "place: Hall / thing: box / is: closed / thing: key / starts: carried \
        / when: unlock box with key / say: Click. / remember: box open";
    Game::of(story).says("unlock box with key", "Click.");
}

#[test]
fn a_reply_about_a_way_belongs_to_the_place() {
    Game::of("place: Edge / scenery: rock / reply: (north) Too far.").says("north", "Too far.");
}

#[test]
fn to_put_something_in_a_lamp_is_not_to_put_it_out() {
    let story = "place: Cave / thing: lamp / is: light / starts: carried / thing: spare batteries / starts: nowhere";
    Game::of(story).never_says("light lamp; put new batteries in the lamp", "turn off");
    Game::of(story).says("light lamp; put out the lamp", "turn off");
}
