//! Names appear as they were written.

use super::*;

#[test]
fn a_name_is_shown_as_it_was_written_and_can_be_typed() {
    for (name, label, typed) in [
        ("Tom's iPad", "Tom's iPad", "toms ipad"),
        ("£5 note", "a £5 note", "note"),
        ("M&Ms", "some M&Ms", "m&ms"),
        ("uniform", "a uniform", "uniform"),
        ("umbrella", "an umbrella", "umbrella"),
        ("hour glass", "an hour glass", "glass"),
        ("MP3 player", "an MP3 player", "mp3"),
        ("UFO", "a UFO", "ufo"),
        ("some milk", "some milk", "milk"),
        ("The Octopus", "an Octopus", "octopus"),
        ("Yahoo! mug", "a Yahoo! mug", "mug"),
        ("ไม้เท้า", "a ไม้เท้า", "ไม้เท้า"),
        ("बिल्ली", "a बिल्ली", "बिल्ली"),
        ("מפתח", "a מפתח", "מפתח"),
        ("crème brûlée", "a crème brûlée", "creme brulee"),
        ("cre\u{300}me", "a cre\u{300}me", "crème"),
        ("Schlüssel", "a Schlüssel", "schlussel"),
    ] {
        let story = format!("place: Hall / thing: {name}");
        let button = Game::of(&story).buttons().remove(0);
        for line in [format!("take {typed}"), format!("take {name}"), button] {
            Game::of(&story)
                .says("look", &format!("you see {label}."))
                .says(&line, "in your backpack")
                .says("inventory", &format!("holds {label}."));
        }
    }
}

#[test]
fn a_mark_does_not_part_a_word() {
    let game = Game::of("place: Hall / text: ดู ไม้เท้า นี้ / thing: ไม้เท้า / thing: ไม่เท้า");
    assert!(
        game.0.transcript.last().unwrap().reply[1]
            .text
            .contains("[ไม้เท้า]")
    );
    assert_can_be_saved(&game.0);
}

#[test]
fn a_person_with_a_capital_has_no_article_unless_the_text_gives_one() {
    Game::of("place: Hall / person: Max")
        .says("look", "You can see Max here.")
        .says("push max", "Max would not");
    Game::of("place: Hall / text: A guard dozes. / person: Guard")
        .says("push guard", "The Guard would not");
}

#[test]
fn in_a_rule_one_word_of_a_name_is_enough() {
    Game::of(
        "place: Great Hall / thing: brass key / scenery: oak door / place: Wine Cellar \
        / when: use key on door / if: in Hall and carrying key / remove: key / move: Cellar",
    )
    .says("take key; use key on door", "Wine Cellar");
}
