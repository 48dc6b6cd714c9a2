//! Lines that were once done as something else, or not at all. Each stands for a kind.

use story::shipped::LOST_PROPERTY;

use super::{after, assert_harmless, assert_same, last_reply, scene, scene_in};
use crate::Adventure;
use crate::testing::forest::*;

fn with_facts(name: &str, facts: &[&str]) -> Adventure {
    let mut game = scene(name);
    facts.iter().for_each(|id| game.state.remember(fact(id)));
    game
}

fn lost_property(until: &str) -> Adventure {
    let steps = include_str!("../../../../../tests/data/walkthrough-lost-property.txt");
    let count = steps.lines().position(|it| it == until).unwrap();
    let walkthrough = steps.replace('\n', " / ");
    scene_in(
        &format!("{LOST_PROPERTY}\n# walkthrough: {walkthrough}"),
        count,
    )
}

fn own(lines: &str) -> Adventure {
    scene_in(
        &format!("{}\n# walkthrough: ", lines.replace(" / ", "\n")),
        0,
    )
}

#[test]
fn the_forests_puzzles_take_a_childs_words() {
    for (name, typed, plain) in [
        (
            "tower+clapper",
            "put the clapper back",
            "use clapper on bell",
        ),
        (
            "tower+clapper",
            "hit the bell with the clapper",
            "use clapper on bell",
        ),
        ("fight", "run up and hit him", "use sword"),
        ("den+bread", "use bread on wolf", "give bread to wolf"),
        ("den+bread", "have some bread", "give bread to wolf"),
        (
            "den+bread",
            "bring the wolf some bread",
            "give bread to wolf",
        ),
        (
            "bridge+crook",
            "try and hook the helmet",
            "use crook on helmet",
        ),
        (
            "pond+helmet",
            "i found your helmet",
            "give helmet to knight",
        ),
    ] {
        assert_same(&scene(name), typed, plain);
    }
}

#[test]
fn only_a_good_night_sends_the_dragon_to_sleep() {
    let lair = with_facts("lair", &["stones-woken", "lullaby-echoing"]);
    for typed in [
        "tell the dragon good night",
        "wish the dragon good night",
        "say goodnight to the dragon",
        "good night, dragon",
    ] {
        assert_same(&lair, typed, "talk to dragon");
    }
    for typed in [
        "tell the dragon to wake up",
        "say boo",
        "say boo to the dragon",
        "go back to sleep dragon",
        "finish the game",
    ] {
        assert_harmless(&lair, typed, "");
    }
}

#[test]
fn a_word_that_is_left_over_starts_nothing_rash() {
    assert_harmless(&scene("fight"), "run behind the dragon", "");
    assert_harmless(&with_facts("den", &["wolf-warned"]), "go fetch", "");
    assert_harmless(
        &with_facts("den", &["wolf-calmed"]),
        "get the thorn out",
        "thorn",
    );
    let climbed = last_reply(&after(&scene("orchard"), "climb tree"));
    assert_harmless(&scene("orchard"), "go up the tree", &climbed);
    assert!(after(&scene("pines"), "verbose / take a breath").is_verbose);
}

#[test]
fn lost_property_takes_a_childs_words() {
    for (step, typed) in [
        ("board waiting train", "walk onto the train"),
        ("give finished form to mr pell", "hand in the form"),
        ("use glove on gate", "undo the latch with the glove"),
        (
            "give tiny mitten to mr pell",
            "put the mitten next to the cosy",
        ),
    ] {
        assert_same(&lost_property(step), typed, step);
    }
}

#[test]
fn a_pupils_story_takes_other_verbs_and_pronouns() {
    let hall = own(
        "place: Hall / thing: mallet / starts: carried / thing: boots / starts: carried / scenery: gong / \
        scenery: harp / person: turtle / thing: rod / starts: carried / thing: key / starts: Hall (out of reach) / \
        when: use mallet on gong / remember: summoned / when: play harp / remember: charmed / \
        when: untie turtle / remember: thanked / when: wear boots / remember: shod / when: hook key with rod / get: key",
    );
    for (typed, plain) in [
        ("hit gong", "use mallet on gong"),
        ("strum harp", "play harp"),
        ("free the turtle", "untie turtle"),
        ("x boots / put them on", "wear boots"),
        ("hook key with rod", "use rod on key"),
    ] {
        assert_same(&hall, typed, plain);
    }
}

#[test]
fn a_verb_is_not_taken_for_its_opposite() {
    let hall = own(
        "place: Hall / thing: hat / starts: carried / when: take off hat / remember: bareheaded",
    );
    assert!(after(&hall, "drop hat").state.facts.is_empty());
    assert_same(&hall, "remove my hat", "take off hat");
}

#[test]
fn a_code_is_given_in_any_way_and_must_be_exact() {
    let vault = own(
        "place: Vault / scenery: safe / when: say 3642 / remember: opened / when: xyzzy / remember: moved / \
        when: say yes / remember: agreed",
    );
    for typed in [
        "3642",
        "type 3642",
        "enter the code 3642",
        "say 3 6 4 2 to the safe",
    ] {
        assert_same(&vault, typed, "say 3642");
    }
    assert_same(&vault, "say xyzzy", "xyzzy");
    assert_same(&vault, "yes", "say yes");
    for typed in ["say 3641", "type 364", "say xyzzx", "dont say 3642"] {
        assert_harmless(&vault, typed, "");
    }
}

#[test]
fn what_only_the_text_names_is_not_taken_for_something_else() {
    for desk in ["", " / text: A zombie is chewing it."] {
        let office = own(&format!(
            "place: Office / text: A zombie sits at the desk. / scenery: desk{desk} / \
            when: attack desk / remember: dented"
        ));
        assert_harmless(&office, "fight the zombie", "only part of the scene");
    }
}

#[test]
fn outside_and_inside_go_by_the_names_of_the_places() {
    let shed = own("place: Shed / north: Garden / place: Garden / north: Lane / place: Lane");
    assert_same(&shed, "go outside", "north");
    assert_harmless(&shed, "go inside", "");
    assert_same(&after(&shed, "north"), "go inside", "south");
    assert_harmless(&shed, "x me", "You look");
}

#[test]
fn a_name_can_be_typed_without_its_accents_or_its_end() {
    let hall = own("place: Hall / thing: crème brûlée / thing: telescope");
    assert_same(&hall, "take creme brulee", "take crème brûlée");
    assert_same(&hall, "take the teles", "take telescope");
}

#[test]
fn an_offer_is_a_button_and_yes_takes_the_first() {
    let mut game = scene("armed");
    assert_eq!(game.answer("est"), "Did you mean east or west?");
    let buttons = Vec::from_iter(game.suggestions().iter().map(|it| it.text(world())));
    assert_eq!(buttons, ["east", "west"]);
    assert_same(&scene("armed"), "est / yes", "east");
}

fn cellar() -> Adventure {
    own(
        "place: Cellar / thing: red key / starts: carried / thing: blue key / starts: carried / thing: hammer / \
        starts: carried / thing: fish / starts: carried / scenery: door / scenery: jar / person: cat / \
        when: unlock door with red key / remember: door open / when: use hammer on jar / remember: jar broken / \
        when: give fish to cat / remember: cat fed / when: xyzzy / remember: moved / when: say 3642 / remember: opened",
    )
}

#[test]
fn a_near_miss_neither_does_a_rule_nor_offers_it() {
    for line in [
        "unlock the chest",
        "lock door with red key",
        "close the door with the red key",
        "take fish from cat",
        "compare red key with door",
        "put the hammer back",
        "xy zzy",
        "say 1 2 3642 4",
        "tell the cat to say 3642",
        "tell the cat to and look",
    ] {
        let played = after(&cellar(), &format!("{line} / yes"));
        assert!(played.state.facts.is_empty(), "{line}");
    }
    assert_harmless(&cellar(), "use the green key on the door", "Did you mean");
}

#[test]
fn an_answer_or_a_correction_may_have_more_words() {
    for (name, typed, plain) in [
        ("sword", "YES finally a sword!!", "yes"),
        ("armed", "best / yes of course i did", "west"),
        ("armed", "north again", "north"),
        ("armed", "no i said go north / yes", "north"),
        ("armed", "i know! drop the flute", "drop flute"),
        (
            "oak+spectacles",
            "here you go mr owl, i got your glasses back / yes",
            "give spectacles to owl",
        ),
        ("shop", "who are you", "talk to baker"),
    ] {
        assert_same(&scene(name), typed, plain);
    }
    assert_harmless(
        &scene("armed"),
        "drop sword if the dragon comes",
        "Did you mean",
    );
    assert_harmless(&scene("armed"), "scrape the moss", "no way to \"scrape\"");
}
