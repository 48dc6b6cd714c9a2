//! What a verdict says about layouts, luck, traps and its own limits.

use super::{load, story};
use crate::report;
use crate::verdict::{Burden, Odds, USUAL_LIMIT, Verdict, judge};

#[track_caller]
fn assert_says(story: &str, line: &str) {
    let report = report(&story.replace(" / ", "\n"));
    assert!(report.lines().any(|it| it == line), "{report}");
}

fn odds(story: &str) -> Odds {
    judge(&load(story), USUAL_LIMIT)
        .verdict
        .solution()
        .unwrap()
        .odds
}

#[test]
fn the_layout_that_cannot_be_won_is_named() {
    let story = story("scattered-key");
    assert_says(
        &story,
        "It cannot be won when the key starts in the Vault: nobody can reach the key in the Vault without having it first.",
    );
    assert_says(&story, "That is so with seed 21.");
    assert_says(&story.replace(" Vault, ", " "), "sound");
}

#[test]
fn the_layout_that_has_a_trap_is_named() {
    assert_says(
        "begin: Pit, Top / place: Top / down: Pit (one way) / thing: key / starts: carried \
        / place: Pit / scenery: door / when: use key on door / win: Out.",
        "A player can get stuck when you begin in the Top in 2 moves with seed 0: drop key, down",
    );
}

#[test]
fn too_many_layouts_are_unknown_however_many_were_tried() {
    let names = |kind: &str| Vec::from_iter((0..12).map(|it| format!("{kind}{it}")));
    let (gems, rooms) = (names("gem"), names("Room"));
    let mut story = format!(
        "scatter: {}\namong: {}\n",
        gems.join(", "),
        rooms.join(", ")
    );
    for (number, (gem, room)) in gems.iter().zip(&rooms).enumerate() {
        story += &format!("thing: {gem}\nplace: {room}\n");
        story += &format!("east: Room{} if sung\n", number + 1);
    }
    story += "place: Room12\nwhen: sing\nremember: sung\nwhen: rest\n";
    story += &format!("if: carrying {}\nwin: Rich.", gems.join(" and carrying "));
    let verdict = judge(&load(&story), USUAL_LIMIT / 4).verdict;
    assert!(
        matches!(
            verdict,
            Verdict::Unknown {
                burden: Burden::Layouts,
                solution: Some(_)
            }
        ),
        "{verdict:?}"
    );
}

#[test]
fn the_chance_is_that_of_the_best_play() {
    // The player dies only if the rat answers both blows.
    assert_eq!(odds(&story("rat")), Odds::Chance(0.75));
    assert_says(
        &story("rat"),
        "It takes luck: the best play wins about 75 games in 100.",
    );
    assert_eq!(
        odds(&format!(
            "{}thing: bun\nstarts: Lane\nfood: 1",
            story("rat")
        )),
        Odds::Certain
    );

    assert_says(
        &format!("begin: Yard, Lane\n{}", story("rat")),
        "It takes luck: the best play wins about 75 games in 100, as seed 0 lays things out.",
    );

    // At most two of twenty blows may be answered.
    let (hit, miss) = (0.9_f64, 0.1_f64);
    let exact = miss.powi(20) + 20.0 * hit * miss.powi(19) + 190.0 * hit * hit * miss.powi(18);
    let Odds::Chance(chance) = odds(&story("hopeless-fight")) else {
        panic!("{}", report(&story("hopeless-fight")));
    };
    assert!(
        (chance / exact - 1.0).abs() < 1e-9,
        "{chance} and not {exact}"
    );
    assert_says(
        &story("hopeless-fight"),
        "It takes a lot of luck: the best play wins fewer than 1 game in a million.",
    );
}

#[test]
fn a_trap_says_where_the_player_was_and_what_is_lost() {
    let door = "scenery: door / when: use key on door / win: Out.";
    for (story, words) in [
        (
            format!("place: Hall / thing: key / north: Vault if carrying key / place: Vault / south: Hall / {door}"),
            "If you leave the key in the Vault and go south, nobody can get back in.",
        ),
        (
            format!("place: Hall / thing: key / east: Yard / place: Yard / down: Pit (one way) / place: Pit / {door}"),
            "If you leave the key in the Hall and go down from the Yard, nobody can get back to the Hall.",
        ),
        (
            format!("place: The Old Mill / thing: key / {door} / when: eat key / remove: key"),
            "If you type “eat key” in The Old Mill, you are left without the key and cannot win.",
        ),
        (
            "place: Hall / down: Pit (one way) / scenery: bell / place: Pit / when: ring bell / win: Ding.".to_owned(),
            "If you go down from the Hall, nobody can get back from the Pit.",
        ),
        (
            "place: Hall / when: shout / remember: hoarse / when: sing / if: not hoarse / win: Bravo.".to_owned(),
            "If you type “shout” in the Hall, “hoarse” is remembered, and then there is no way left to win.",
        ),
        (
            format!("place: Top / down: Pit / scenery: post / thing: key / place: Pit / up: Top if tied / when: tie post / remember: tied / place: Shed / south: Top / {door}"),
            "If you go down from the Top before “tied” is remembered, nobody can get back.",
        ),
        (
            format!("place: Top / down: Pit (one way) / thing: key / starts: nowhere / when: dig / if: in Top / get: key / place: Pit / {door}"),
            "If you go down from the Top without the key, there is no way left to win.",
        ),
        (
            "place: Shop / money: coin / starts: carried / person: baker / sells: bun for 1 / thing: bun \
            / when: give coin to baker / if: sung / win: Thanks. / when: sing / remember: sung".to_owned(),
            "If you type “buy bun” in the Shop, you may have too little money left to win.",
        ),
    ] {
        assert_says(&story, words);
    }
}

#[test]
fn a_lamp_that_lies_in_its_own_darkness_is_to_blame() {
    assert_says(
        "place: Cave / dark: not carrying lamp / thing: lamp / scenery: wall / when: push wall / win: Out.",
        "It cannot be won: it takes the lamp to light the Cave, and nobody can find that in the dark.",
    );
}

#[test]
fn a_story_that_cannot_be_won_says_what_is_in_the_way() {
    let make = "place: Hall / thing: bow / starts: nowhere / when: make bow / get: bow";
    let why = "It cannot be won: the rule that gives the bow works only where the bow can be seen already.";
    assert_says(
        &format!("{make} / when: sing / if: carrying bow / win: Twang."),
        why,
    );
    assert_says(
        &format!("{make} / person: orc / health: 1 / weapon: bow / when: orc falls / win: Thud."),
        why,
    );
    assert_says(
        "backpack: 1 / place: Hall / thing: hat / thing: coat / when: shiver / if: carrying hat and carrying coat / win: Brr.",
        "It cannot be won: a rule needs more things carried than the backpack holds.",
    );
}

#[test]
fn money_is_found_when_its_place_is_lit() {
    let story = story("dark-coin").replace("thing: candle", "thing: candle\nstarts: Cellar\n");
    let story = story.replace("when: light candle", "when: sing");
    assert_says(&story, "sound");
}

#[test]
fn an_unknown_says_what_to_simplify() {
    let zoo = story("zoo");
    for (more, advice) in [
        (
            "when: sing\nif: seen everywhere\nmove: Plaza",
            "“seen everywhere”",
        ),
        (
            "story: Zoo\nbackpack: 2\nwhen: drop fish\nrefuse: No.",
            "“backpack:”",
        ),
        ("when: sing\nmove: Plaza", "When you type “sing”"),
    ] {
        let world = load(&format!("{}\n{more}", zoo.replace("story: Zoo Escape", "")));
        let Verdict::Unknown { burden, .. } = judge(&world, 40_000).verdict else {
            panic!("{more}");
        };
        assert!(
            burden.words(&world).contains(advice),
            "{}",
            burden.words(&world)
        );
    }
}

#[test]
fn a_walk_by_memory_can_get_round_a_rule_on_an_exit() {
    assert_says(
        "place: Hall / north: Yard / place: Yard / when: south / means: shout / when: retreat / means: back \
        / when: jump / if: in Yard / remember: jumped / when: sing / if: in Hall and jumped / win: Yes.",
        "It can be won in 4 moves: north, jump, retreat, sing",
    );
}

#[test]
fn it_matters_where_a_find_lies_if_a_rule_passes_through() {
    for among in ["Annex, Vault", "Vault, Annex"] {
        let story = format!(
            "place: Hall / place: Vault / east: Annex / place: Annex / thing: gem / is: collected / scatter: gem \
            / among: {among} / when: pray / move: Vault / move: Hall / when: rub gem / win: Yes."
        );
        assert_says(&story, "unwinnable");
    }
}

#[test]
fn no_other_word_for_fleeing_gets_round_a_rule() {
    assert_says(
        "place: Hall / north: Yard / person: rat / strikes: 0 / place: Yard / when: north / refuse: No. \
        / when: run away / refuse: No running. / when: escape / if: in Yard / say: You are out. \
        / when: jump / means: escape / when: sing / if: in Yard / win: Yes.",
        "unwinnable",
    );
}

#[test]
fn a_win_that_needs_a_wound_takes_luck() {
    let story = "health: 2\nplace: Hall\nthing: bun\nfood: 1\nstarts: carried\nperson: rat\nhealth: 1\n\
        when: drop bun\nrefuse: It sticks.\nwhen: sing\nif: not carrying bun\nwin: Yes.";
    assert_eq!(odds(story), Odds::Chance(0.5));
}

#[test]
fn a_thing_is_called_left_only_if_the_player_left_it() {
    assert_says(
        "place: Hall / thing: key / scenery: door / place: Well / when: throw key / put: key in Well \
        / when: use key on door / win: Yes.",
        "If you type “throw key” in the Hall, you are left without the key and cannot win.",
    );
    assert_says(
        "place: Top / down: Pit (one way) / thing: rope / starts: carried / thing: vine / starts: carried \
        / place: Pit / when: climb rope, climb vine / if: in Pit / win: Out.",
        "If you leave the rope and the vine in the Top and go down, nobody can get back in.",
    );
}

#[test]
fn a_fuse_that_must_burn_down_is_no_trap_but_one_that_can_be_put_out_is() {
    let story = "number: oil is 3 / place: Hall / thing: lamp / is: light / starts: carried / scenery: bell \
        / when: ring bell / if: oil over 1 / win: Out. / event: every turn / if: oil is 0 / lose: Dark. \
        / event: every turn / subtract: 1 from oil";
    assert_says(story, "sound");
    assert_says(&format!("{story} / if: lamp is on"), "trap");
}

#[test]
fn a_sure_win_is_preferred_to_a_gamble_and_a_gamble_gives_its_chance() {
    let gamble =
        "place: Hall\nwhen: jump\nif: chance 1 in 3\nwin: Over.\nwhen: jump\nlose: Splash.";
    assert!(matches!(odds(gamble), Odds::Chance(it) if (it - 1.0 / 3.0).abs() < 1e-9));
    let with_bridge =
        format!("{gamble}\nthing: plank\nwhen: cross\nif: carrying plank\nwin: Over.");
    assert_says(
        &with_bridge,
        "It can be won in 2 moves with seed 0: take plank, cross",
    );
}

#[test]
fn a_clock_that_can_be_put_back_only_once_is_sound_however_big_the_story() {
    let cave = story("leaking-lamp");
    assert_says(&cave, "sound");
    assert_eq!(odds(&cave), Odds::Certain);
    let endless = "number: oil is 3 / place: Hall / thing: can / starts: carried / when: rub can / set: oil to 3 \
        / when: sing / remember: sung / when: dance / if: not sung / win: Out. \
        / event: every turn / subtract: 1 from oil / event: every turn / if: oil is 0 / lose: Dark.";
    assert_says(endless, "trap");
    assert_says(
        &endless.replace("set: oil", "remove: can / set: oil"),
        "sound",
    );
}

#[test]
fn a_penalty_only_hurries_a_clock() {
    assert_says(&story("detention"), "sound");
}

#[test]
fn a_needless_side_trip_is_left_out_against_the_clock() {
    let report = report(&story("spare-batteries"));
    assert!(report.contains("won in 15 moves"), "{report}");
}
