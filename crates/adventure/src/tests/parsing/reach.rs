//! Other ways to put what a rule answers, and near misses that must not find it.

use super::habits::lighthouse;
use super::{after, assert_harmless, assert_same, last_reply, scene, scene_in};
use crate::Adventure;

fn shed() -> Adventure {
    let story = "place: Shed
        text: A garden lies to the north.
        north: Garden if door open
        thing: brass key\n starts: carried
        thing: watering can\n starts: carried
        thing: match\n starts: carried
        thing: hammer\n starts: carried
        scenery: door\n text: It has a rusty bolt.
        scenery: fern\n scenery: lamp\n scenery: jar\n scenery: bed\n scenery: box
        place: Garden
        when: use brass key on door\n remember: door open
        when: use watering can on fern\n remember: fern grown
        when: light lamp\n if: carrying match\n remember: lamp lit
        when: use hammer on jar\n remember: jar broken
        when: look under bed\n remember: dust seen
        when: open box\n remember: box open
        when: say open sesame\n remember: word said
        # walkthrough: use brass key on door";
    scene_in(story, 0)
}

#[test]
fn any_verb_of_doing_finds_the_rule_that_joins_two_things() {
    for (name, typed, plain) in [
        ("den+bread", "let her have the bread", "give bread to wolf"),
        (
            "den+bread",
            "heal the wolf with bread",
            "give bread to wolf",
        ),
        ("den+bread", "toss the wolf my loaf", "give bread to wolf"),
        ("den+flute", "calm the wolf with the flute", "play flute"),
        (
            "den+flute",
            "lull the wolf to sleep with the flute",
            "play flute",
        ),
        (
            "den+honey",
            "soothe the paw with honey",
            "give honey to wolf",
        ),
        (
            "tower+clapper",
            "put the clapper back in the bell",
            "use clapper on bell",
        ),
        (
            "tower+clapper",
            "hook the clapper onto the bell",
            "use clapper on bell",
        ),
        (
            "pond+helmet",
            "put the helmet back on her head",
            "give helmet to knight",
        ),
        (
            "meadow+apple",
            "leave the apple for the bees",
            "give apple to bees",
        ),
        (
            "bridge+crook",
            "fish the helmet out of the water with the crook",
            "use crook on helmet",
        ),
        (
            "bridge+crook",
            "combine crook and helmet",
            "use crook on helmet",
        ),
        (
            "orchard+crook",
            "use my crook to knock the apple down",
            "use crook on apple",
        ),
        ("gorge", "make a loud noise", "shout"),
    ] {
        assert_same(&scene(name), typed, plain);
    }
}

#[test]
fn a_kindred_verb_finds_a_rule_and_its_tool() {
    for (typed, plain) in [
        ("ignite the lamp", "light lamp"),
        ("switch the lamp on", "light lamp"),
        ("set fire to the lamp", "light lamp"),
        ("use match on lamp", "light lamp"),
        ("unlock the door", "use brass key on door"),
        ("insert key", "use brass key on door"),
        ("water the fern", "use watering can on fern"),
        ("tip the can over the fern", "use watering can on fern"),
        ("smash the jar with the hammer", "use hammer on jar"),
        ("search the bed", "look under bed"),
        ("shout open sesame at the door", "say open sesame"),
        ("open sesame", "say open sesame"),
        ("unlatch the box and lift the lid", "open box"),
        ("take out my hammer and hit the jar", "use hammer on jar"),
        (
            "unlock door / go through the door",
            "use key on door / north",
        ),
        ("unlock door / enter garden", "use key on door / north"),
    ] {
        assert_same(&shed(), typed, plain);
    }
}

#[test]
fn a_part_stands_for_its_whole() {
    assert_same(&shed(), "turn the key in the lock", "use key on door");
    assert_same(&shed(), "try the key on the bolt", "use key on door");
    assert_same(
        &lighthouse(2),
        "put the fish in the cat's mouth",
        "give fish to cat",
    );
    assert_harmless(&lighthouse(0), "examine shingle", "only part of the scene");
    let tower = scene("tower+clapper");
    assert_same(
        &tower,
        "hang the clapper on the bell's hook",
        "use clapper on bell",
    );
    assert_harmless(
        &tower,
        "examine hook",
        &last_reply(&after(&tower, "examine bell")),
    );
}

#[test]
fn a_hostile_idle_or_opposite_verb_finds_no_rule() {
    for line in [
        "hit the door with the key",
        "throw the key at the door",
        "compare the key with the door",
        "switch the lamp off",
        "polish the lamp",
        "close the box",
        "dont say open sesame",
        "examine the bed",
        "do keys open doors",
    ] {
        assert_harmless(&shed(), line, "");
    }
    for line in [
        "hit the cat with the fish",
        "threaten the cat with the fish",
        "hide the fish from the cat",
        "keep the fish away from the cat",
        "take the cats fish",
        "give the fish to the dog",
        "give fish to guard",
    ] {
        assert_harmless(&lighthouse(2), line, "");
    }
}

#[test]
fn lines_that_could_be_taken_for_an_action_do_nothing() {
    let travelled = after(&scene("stones"), "south");
    assert_harmless(&travelled, "go home", "");
    for (name, typed, reply) in [
        ("fight", "x arm", "\"arm\""),
        ("lair", "look at arm", "\"arm\""),
        ("lair", "x drive", "\"drive\""),
        ("fight", "x bite", ""),
        ("lair", "go through door", "door"),
        ("lair", "look back", "Lair"),
        ("armed", "rub sword", "as good as"),
        ("armed", "put hand on sword", ""),
        ("armed", "put the sword back in my backpack", "already have"),
        ("armed", "twist sword", "\"twist\""),
        ("armed", "tie sword to crook", "\"tie\""),
        ("bakery+bread", "baker, eat bread", "yourself"),
        ("shop", "baker, e", "yourself"),
        ("shop", "pay the baker a compliment", "\"compliment\""),
        ("crossroads+bread", "i need more bread", ""),
        ("den", "keep away from the wolf", "did not catch"),
        ("den", "get around the wolf", "did not catch"),
        ("den", "get past the wolf", "did not catch"),
    ] {
        assert_harmless(&scene(name), typed, reply);
    }
    for (name, typed, plain) in [
        ("den", "remove thorn", "pull thorn"),
        ("shop", "ask baker about herself", "ask baker about baker"),
    ] {
        assert_harmless(
            &scene(name),
            typed,
            &last_reply(&after(&scene(name), plain)),
        );
    }
}

#[test]
fn a_question_about_where_can_be_answered() {
    assert_same(&scene("armed"), "put sword / on the ground", "drop sword");
    assert_same(
        &scene("tower+clapper"),
        "put clapper in the doodah / bell",
        "use clapper on bell",
    );
}
