//! Chains, questions and answers, pronouns, the puzzles' phrasings, and completion.

use parser::complete;

use super::{arriving, assert_same, scene, story};
use crate::testing::forest::*;

#[test]
fn chains_lists_and_pronouns() {
    for (name, typed, plain) in [
        ("armed", "n then e, s. w and n", "n / e / s / w / n"),
        ("armed", "s s e", "s / s / e"),
        ("armed", "n, blorple, e", "n"),
        ("armed", "n, n, e", "n"),
        ("armed", "s / g", "s / s"),
        ("armed", "drop sword and flute", "drop sword / drop flute"),
        ("armed", "drop all", "drop sword / drop flute"),
        (
            "armed",
            "drop all / take all but the flute",
            "drop all / take sword",
        ),
        ("armed", "x flute / drop it", "drop flute"),
        ("fight", "drop all except sword and potion", "drop bread"),
        ("fight", "grab the potion and drink it", "drink potion"),
        ("lair", "draw my sword and attack", "attack dragon"),
        ("shop", "ok, buy bread", "buy bread"),
    ] {
        assert_same(&scene(name), typed, plain);
    }
}

#[test]
fn the_next_line_may_answer_a_question_or_ignore_it() {
    for (name, typed, plain) in [
        ("armed", "drop / the flute", "drop flute"),
        ("armed", "drop / north", "north"),
        ("armed", "go / s", "south"),
        ("armed", "best / yes", "west"),
        ("armed", "best / no / yes / s", "south"),
        ("fight", "heal / potion", "drink potion"),
        ("lair", "should i attack? / yes", "attack dragon"),
    ] {
        assert_same(&scene(name), typed, plain);
    }
}

#[test]
fn a_question_offers_its_answers_as_buttons() {
    let mut game = scene("armed");
    assert_eq!(game.answer("drop"), "What do you want to drop?");
    let buttons: Vec<String> = game
        .suggestions()
        .iter()
        .map(|it| it.text(world()))
        .collect();
    assert_eq!(buttons, ["drop sword", "drop flute"]);
}

#[test]
fn a_typo_finds_what_is_in_sight() {
    for (place, typed, plain) in [
        ("meadow", "take hony", "take honey"),
        ("orchard", "get the aple", "take apple"),
        ("tower", "read plak", "read plaque"),
        ("tower", "read the plack", "read plaque"),
        ("den", "good doggy", "examine wolf"),
    ] {
        let reply = |line| story(&mut resume(arriving(place, &[])), line);
        assert_eq!(reply(typed), reply(plain), "{typed}");
    }
}

#[test]
fn paying_and_getting_is_one_purchase() {
    let mut rich = scene("shop");
    rich.state.coins = 3;
    for (typed, plain) in [
        ("pay the baker and get some bread", "buy bread"),
        ("give her a coin and get a loaf", "buy bread"),
        ("buy a loaf and pay", "buy bread"),
        ("buy bread and buy another loaf", "buy bread / buy bread"),
    ] {
        assert_same(&rich, typed, plain);
    }
}

#[test]
fn hurry_up_is_no_direction() {
    let mut game = scene("start");
    game.answer("come on hurry up");
    assert!(game.state == scene("start").state);
    assert_same(&game, "hurry up and go south", "south");
}

#[test]
fn puzzles_accept_natural_phrasings() {
    for (place, thing, typed, plain) in [
        ("orchard", "crook", "hook the apple", "use crook on apple"),
        (
            "orchard",
            "crook",
            "get apple with hook",
            "use crook on apple",
        ),
        (
            "bridge",
            "crook",
            "fish out the helmet",
            "use crook on helmet",
        ),
        (
            "den",
            "honey",
            "put honey on the wolf's paw",
            "use honey on paw",
        ),
        ("den", "bread", "feed wolf", "give bread to wolf"),
        (
            "den",
            "bread",
            "give the wolf some bread",
            "give bread to wolf",
        ),
        (
            "tower",
            "clapper",
            "hang the clapper / pull rope",
            "use clapper on bell / ring bell",
        ),
        (
            "pines",
            "spoon",
            "swap spoon for glasses",
            "give spoon to magpie",
        ),
        (
            "pond",
            "helmet",
            "return the helmet",
            "give helmet to knight",
        ),
        (
            "oak",
            "spectacles",
            "give him the glasses",
            "give spectacles to owl",
        ),
        (
            "pond",
            "helmet",
            "here is your helmet",
            "give helmet to knight",
        ),
        ("tower", "clapper", "fix the bell", "use clapper on bell"),
        ("gorge", "sword", "hello echo", "shout"),
    ] {
        assert_same(&resume(arriving(place, &[thing])), typed, plain);
    }
    let mut game = resume(arriving("stones", &[]));
    assert_eq!(
        story(&mut game, "sing to the stones"),
        story(&mut game, "sing")
    );
}

#[test]
fn it_means_the_thing_just_gained() {
    let mut game = resume(arriving("orchard", &["crook"]));
    game.answer("hook the apple");
    assert!(game.answer("eat it").starts_with("(eat apple)\n"));
}

#[test]
fn feeding_picks_the_food_that_is_wanted() {
    let game = resume(arriving("meadow", &["bread", "apple"]));
    assert_same(&game, "feed the bees", "give apple to bees");
}

#[test]
fn a_wrong_tool_or_a_finished_job_is_called_what_it_is() {
    for (place, thing, lines, start) in [
        (
            "bridge",
            "flute",
            &["get helmet with flute"][..],
            "You cannot see how",
        ),
        (
            "tower",
            "clapper",
            &["hang clapper", "put clapper back"],
            "You found the right home",
        ),
        (
            "lair",
            "flute",
            &["attack", "punch it"],
            "You don't have that item.\nYou have no sword",
        ),
        ("slope", "flute", &["who are you"], "I am only the voice"),
    ] {
        let mut game = resume(arriving(place, &[thing]));
        let replies: Vec<String> = lines.iter().map(|line| story(&mut game, line)).collect();
        assert!(replies[lines.len() - 1].starts_with(start), "{replies:?}");
    }
}

#[test]
fn a_line_is_read_in_the_light_of_the_place() {
    for (place, typed, plain) in [
        ("spring", "fill bottle", "take water"),
        ("spring", "put water in my bag", "take water"),
        ("oak", "hey owl what are the words", "ask owl about song"),
        ("oak", "owl tell me the words", "ask owl about song"),
        ("oak", "turn the book the right way up", "push book"),
        ("bridge", "jump in the water", "swim"),
        ("glade", "why are you in a hurry", "talk to snail"),
        ("tower", "fix the bell", "examine bell"),
        ("oak", "who are you", "talk to owl"),
        ("pond", "what is your name?", "talk to knight"),
    ] {
        let game = resume(arriving(place, &["potion"]));
        let reply = |line| story(&mut game.clone(), line);
        assert_eq!(reply(typed), reply(plain), "{typed}");
    }
}

#[test]
fn replies_say_what_was_read_or_what_was_wrong() {
    for (name, typed, start) in [
        ("sword", "take swrod", "(take sword)\n"),
        ("armed", "est", "Did you mean "),
        (
            "armed",
            "atack dargon",
            "(attack dragon)\nThe dragon is not here.",
        ),
        ("armed", "talk to baker", "The baker is not here."),
        (
            "armed",
            "eat",
            "(eat bread)\nYou are not carrying the bread.",
        ),
        ("start", "use sword", "You don't have that item."),
        ("armed", "x glasses", "You see no glasses here."),
        (
            "armed",
            "x spectcles",
            "I do not know the word \"spectcles\".",
        ),
        (
            "armed",
            "frobnicate flute",
            "I do not know the word \"frobnicate\". You could try examine flute",
        ),
        (
            "bakery",
            "ask baker about football",
            "“If you can't butter it",
        ),
        ("start", "i am bored", "Even heroes"),
        ("start", "this is boring", "Even heroes"),
        ("fight", "oh shit", "Even heroes"),
        ("start", "thanks", "You are very welcome."),
        ("start", "lol", "The trees rustle."),
        ("fight", "sorry", "That is handsome"),
        ("start", "been", "I did not catch"),
        ("start", "i am broad", "I do not know the word \"broad\"."),
        ("start", "", "The forest waits."),
    ] {
        let reply = scene(name).answer(typed);
        assert!(reply.starts_with(start), "{typed}: {reply}");
    }
}

#[test]
fn completion_offers_verbs_then_nouns_in_sight() {
    let armed = scene("armed").state;
    assert_eq!(complete("inv", view(&armed)), ["inventory"]);
    assert_eq!(
        complete("drop ", view(&armed)),
        ["drop sword", "drop flute"]
    );
    assert_eq!(complete("n, x hed", view(&armed)), ["n, x hedgehog"]);
    assert!(complete("examine spec", view(&armed)).is_empty());
    assert!(complete("", view(&start(1))).is_empty());
}
