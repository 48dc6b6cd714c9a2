//! Exits, locks and boxes.

use super::*;

#[test]
fn an_exit_that_is_there_already_gets_the_lock() {
    for way in ["north", "~"] {
        let lock = [(Exit, &*format!("~|~|{way}|carrying apple"))];
        let story = after(STARTER, &lock);
        assert_eq!(
            Outline::of(&story)
                .places
                .iter()
                .map(|it| it.ways.len())
                .sum::<usize>(),
            2
        );
        assert!(last_reply(&played(&story, "north")).contains("You need the apple"));
        assert_eq!(after(&story, &lock), story);
    }
}

#[test]
fn changing_a_lock_leaves_nothing_of_the_old_key() {
    let things = "thing: red key / thing: blue key";
    for old in [
        "north: Vault if carrying red key / reply: (north) You need the red key to go that way. / * / place: Vault",
        "north: Vault (one way) if carrying red key / reply: (north) It wants a red key! / * / place: Vault",
        "north: Vault (locked with red key) / * / place: Vault / south: Hall (locked with red key)",
        "* / place: Vault / south: Hall if carrying red key / reply: (south) Red key, please.",
        "* / place: Vault / south: Hall (locked with red key)",
    ] {
        let old = text(&format!("place: Hall / {}", old.replace('*', things)));
        for step in [
            (Exit, "Hall|Vault||carrying blue key"),
            (Lock, "~|key|blue key"),
            (Exit, "Hall|Vault||"),
        ] {
            let new = after(&old, &[step]);
            let uses = new
                .lines()
                .filter(|it| !it.starts_with('#') && it.to_lowercase().contains("red key"));
            assert_eq!(Vec::from_iter(uses), ["thing: red key"], "{new}");
            assert_eq!(new.contains("(one way)"), old.contains("(one way)"));
            assert_eq!(
                played(&new, "take blue key; north")
                    .adventure()
                    .state
                    .place
                    .index(),
                1,
                "{new}"
            );
        }
    }
    let own = "place: Hall / north: Vault if carrying key / reply: (north) A key? / thing: key / thing: orb / place: Vault";
    assert!(after(own, &[(Exit, "~|~|~|carrying orb")]).contains("(north) An orb?"));
    assert!(after(own, &[(Exit, "~|~|~|")]).contains("# reply: (north) A key?"));
}

#[test]
fn the_buttons_alone_make_an_escape_room() {
    let story = after(
        "place: Cell / text: It is damp. / person: rat / thing: coin",
        &[
            (Place, "Yard"),
            (Lock, "~|key|iron key"),
            (Box, "safe||Cell|iron key|code||4321"),
            (Box, "tin||Cell|note|key|pin"),
            (Box, "old bag||Cell|pin"),
            (Place, "Road||Yard"),
            (Lock, "north from Yard|code||Open Sesame|Cell"),
            (Event, "arriving in Road||Free!|win"),
            (Event, "~|30|Too late.|lose"),
        ],
    );
    assert!(story.contains(
        "It is damp. A way leads north to Yard. There is a safe here. There is a tin here. There is an old bag here."
    ));
    assert_sound(&story);
    assert_won(
        &story,
        "open bag; take pin; unlock tin; read note; 1111; 4321; take key; read card; north; north; open sesame; north",
    );
    assert!(last_reply(&played(&story, "open safe; open tin; north; take key")).contains("no key"));
}

#[test]
fn a_new_lock_leaves_no_old_code_and_touches_no_other_way() {
    let vault = "place: Hall / north: Vault / east: Den / place: Den / up: Vault / place: Vault / win: Rich.";
    let old = after(
        vault,
        &[
            (Lock, "north from Hall|code||1111"),
            (Lock, "up from Den|code||7777"),
        ],
    );
    let place_after = |story: &str, lines| played(story, lines).adventure().state.place.index();
    assert_eq!(place_after(&old, "east; 7777; west; north"), 0);
    for (answers, way_in) in [
        ("code||2,222", "2222; north"),
        ("key|key, opener", "take opener; north"),
    ] {
        let new = after(&old, &[(Lock, &format!("north from Hall|{answers}"))]);
        assert!(
            new.lines()
                .all(|it| it.starts_with('#') || !it.contains("1111")),
            "{new}"
        );
        assert_eq!(place_after(&new, "1111; north"), 0);
        assert_won(&new, way_in);
        assert_won(&new, "east; 7777; up");
    }
    assert_won(
        &after(&old, &[(Exit, "Hall|Vault||hall north unlocked")]),
        "1111; north",
    );
    assert!(
        add(&old, Lock, "east from Hall|code||1111")
            .unwrap_err()
            .contains("another code")
    );

    let counted = text("number: fuel / place: A / north: B if fuel over 3 / place: B");
    assert!(
        add(&counted, Lock, "~|key|key")
            .unwrap_err()
            .contains("“if” of its own")
    );
    let onward = "place: A / north: B (one way) if carrying key / thing: key / place: B / south: C if carrying key / place: C";
    assert!(after(onward, &[(Exit, "A|B||")]).contains("south: C if carrying key"));
}

#[test]
fn the_guides_box_is_one_more_puzzle() {
    let story = after(ESCAPE_ROOM, &[(Box, "chest||Shop|note|key|tiny key")]);
    assert_sound(&story);
    assert_won(
        &story,
        "take tiny key; open chest; read note; 1236; take door key; north",
    );
}
