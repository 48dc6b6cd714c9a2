//! The core of the format, sentence by sentence.

use engine::transcript::Span;
use story::shipped::LIGHTHOUSE;

use super::*;

const WIN: &str = "take fish; north; give fish to cat; use key on hatch; up; light lamp";

#[test]
fn a_line_without_a_word_and_a_colon_carries_on_the_text_above() {
    Game::of("place: Hall / text: It is long / and the sign says: hush. / # A note: unseen. / At 10:30 it shuts.")
        .says("look", "It is long and the sign says: hush. At 10:30 it shuts.");
    Game::of("place: Hall / text: / Begun below.").says("look", "Hall\nBegun below.");
}

#[test]
fn case_indentation_spaces_blank_lines_line_ends_and_articles_make_no_difference() {
    let transcript = |text: &str| {
        let mut game = Game::of(text);
        game.says(WIN, "The beam sweeps out");
        game.0.transcript.to_text().to_lowercase()
    };
    let is_prose = |line: &str| {
        ["story", "intro", "text", "say", "hint", "win"]
            .iter()
            .any(|it| line.starts_with(it))
    };
    let shouted = |line: &str| {
        if is_prose(line) {
            line.to_owned()
        } else {
            line.to_uppercase()
        }
    };
    let variants = [
        LIGHTHOUSE
            .lines()
            .map(shouted)
            .collect::<Vec<_>>()
            .join("\n"),
        LIGHTHOUSE.replace('\n', "\n \t "),
        LIGHTHOUSE.replace(": ", "  :"),
        LIGHTHOUSE.replace("\n\n", "\n"),
        LIGHTHOUSE.replace('\n', "\n\n"),
        LIGHTHOUSE.replace('\n', "\r\n"),
        LIGHTHOUSE.replace('\n', "\r"),
        format!("\u{feff}{LIGHTHOUSE}"),
        (LIGHTHOUSE
            .replace("thing: ", "thing: a ")
            .replace("person: ", "person: The "))
        .replace("north: ", "north: the ")
        .replace("fish to cat", "a fish to the cat")
        .replace("get: ", "get: the ")
        .replace("if hatch", "if the hatch"),
    ];
    for variant in variants {
        assert_eq!(transcript(&variant), transcript(LIGHTHOUSE), "{variant}");
    }
}

#[test]
fn a_name_may_be_used_before_it_is_declared_and_text_is_optional() {
    Game::of("when: rub lamp / if: not rubbed / move: Cave / remember: rubbed / place: Hall / thing: lamp / place: Cave")
        .says("examine lamp", "nothing special")
        .says("rub lamp", "Cave");
}

#[test]
fn a_name_in_a_text_becomes_tappable() {
    let game = Game::of(
        "place: Hall / text: The Cat's bowl is by a red herring, not a catfish. / person: cat / thing: fish, red herring",
    );
    let spans = game.0.transcript.last().unwrap().reply[1].spans();
    let nouns: Vec<Span> = spans
        .into_iter()
        .filter(|it| matches!(it, Span::Noun(_)))
        .collect();
    assert_eq!(nouns, [Span::Noun("Cat"), Span::Noun("red herring")]);
}

#[test]
fn the_player_starts_in_the_first_place_and_each_exit_has_a_way_back() {
    for (way, back) in [("north", "south"), ("east", "west"), ("up", "down")] {
        for (way, back) in [(way, back), (back, way)] {
            let mut game = Game::of(&format!(
                "place: Hall / thing: hat / {way}: Yard / place: Yard"
            ));
            assert_eq!(game.place(), "hall");
            game.says(back, "cannot go")
                .says(way, "Yard")
                .says(back, "Hall");
        }
    }
}

#[test]
fn the_way_back_has_the_same_condition() {
    Game::of("place: Hall / thing: pass / north: Yard if carrying pass / place: Yard")
        .says("north", "cannot go")
        .says("take pass; north", "Yard")
        .says("drop pass; south", "cannot go")
        .says("go back", "do not know the way")
        .says("take pass; south", "Hall");
}

#[test]
fn a_one_way_exit_has_no_way_back_with_or_without_a_condition() {
    Game::of("place: Hall / down: Pit (one way) / place: Pit")
        .says("down", "Pit")
        .says("up", "cannot go")
        .says("go to hall", "do not know the way");
    Game::of("place: Hall / thing: rope / down: Pit (one way) if not carrying rope / place: Pit")
        .says("take rope; down", "cannot go")
        .says("drop rope; down", "Pit")
        .says("up", "cannot go");
}

#[test]
fn only_a_thing_can_be_taken_and_dropped_and_the_backpack_has_no_limit() {
    let things: String = (0..30)
        .map(|number| format!(" / thing: coin{number}"))
        .collect();
    let mut game = Game::of(&format!(
        "place: Hall / scenery: statue, bust / person: guard{things}"
    ));
    game.says("take bust", "leave it there")
        .says("take guard", "would not care");
    game.says("take all", "coin29");
    assert_eq!(game.0.state.backpack.len(), 30);
    game.says("drop coin7", "on the ground");
}

#[test]
fn starts_puts_the_latest_thing_elsewhere() {
    Game::of("place: Hall / east: Yard / thing: hat / starts: nowhere / thing: pen / starts: carried / thing: cup / starts: Yard / place: Yard")
        .says("take hat", "no hat")
        .says("inventory", "holds a pen.")
        .says("take cup", "no cup")
        .says("east; take cup", "You put the cup");
}

#[test]
fn a_verb_that_the_engine_lacks_becomes_known() {
    let story = "place: Hall / thing: lamp / scenery: bed / when: yodel / say: One. / when: polish lamp / say: Two. / \
        when: frob lamp / say: Three. / when: look under bed / say: Four. / when: balance lamp on bed / say: Five. / \
        when: turn on lamp / say: Six. / when: wave lamp / say: Seven. / when: read bed / say: Eight.";
    Game::of(story)
        .says("yodel", "One.")
        .says("polish the lamp", "Two.")
        .says("frob it", "Three.")
        .says("frbo lamp", "(frob lamp)\nThree.")
        .says("frob; lamp", "Three.")
        .says("frob bed", "Nothing comes of it.")
        .says("look under the bed", "Four.")
        .says("take lamp; balance the lamp on the bed", "Five.")
        .says("turn the lamp on", "Six.")
        .says("wave lamp", "Seven.")
        .says("read bed", "Eight.")
        .says("examine bed", "nothing special");
}

#[test]
fn two_words_for_one_of_the_engines_verbs_can_have_a_rule_each() {
    Game::of("place: Hall / scenery: door / scenery: rock / when: unlock door / say: Click. / when: open door / say: Creak. / when: shove rock / say: Grunt.")
        .says("open door", "Creak.")
        .says("unlock door", "Click.")
        .says("push rock", "Grunt.");
}

#[test]
fn each_kind_of_condition_can_be_negated_and_joined() {
    let story = "place: Hall / east: Yard / thing: key / place: Yard / when: jump / remember: in trouble / \
        when: sing / if: carrying key and in Yard and in trouble / say: All. / \
        when: sing / if: not carrying key and not in Yard and not in trouble / say: None. / when: sing / say: Some.";
    Game::of(story)
        .says("sing", "None.")
        .says("take key; sing", "Some.")
        .says("east; sing", "Some.")
        .says("jump; sing", "All.")
        .says("drop key; sing", "Some.");
}

#[test]
fn get_fetches_a_thing_from_anywhere_and_remove_takes_it_from_anywhere() {
    let story = "place: Hall / east: Yard / person: cat / place: Yard / thing: key / when: sing / get: key / \
        when: jump / remove: key / remove: cat";
    Game::of(story)
        .says("sing; sing; inventory", "holds a key.")
        .says("east; drop key; west; jump; east; take key", "no key")
        .says("west; talk to cat", "not here")
        .says("sing; jump; inventory", "empty");
}

#[test]
fn win_and_lose_end_the_story() {
    let story = "place: Hall / when: sing / win: Bravo. / when: jump / lose: Ouch.";
    assert_eq!(
        Game::of(story)
            .says("sing", "Bravo.")
            .says("jump", "is told")
            .phase(),
        Phase::Won
    );
    assert_eq!(
        Game::of(story)
            .says("jump", "Ouch.")
            .says("sing", "has ended")
            .phase(),
        Phase::Lost
    );
}

#[test]
fn every_noun_must_be_here_or_carried_and_the_first_of_two_carried() {
    let story = "place: Hall / east: Yard / thing: bone / thing: bell / person: dog / place: Yard / \
        when: give bone to dog / say: Woof. / when: ring bell / say: Ding. / when: use bone on bell / say: Clonk.";
    Game::of(story)
        .says("ring bell", "Ding.")
        .says("give bone to dog", "You don't have that item.")
        .says("take bone; give bone to dog", "Woof.")
        .says("use bone on bell", "Clonk.")
        .says("east; give bone to dog", "not here")
        .says("ring bell", "no bell")
        .says(
            "west; take bell; east; ring bell; use bone on bell",
            "Clonk.",
        );
}

#[test]
fn the_first_rule_that_applies_is_used_in_place_of_the_built_in_answer() {
    let story = "place: Hall / east: Yard / thing: cake / place: Yard / when: take cake / if: not asked / say: Ask first. / \
        when: take cake / if: not asked / say: Never seen. / when: sing / remember: asked / \
        when: east / if: carrying cake / say: Not with that.";
    let mut game = Game::of(story);
    for line in [
        "take cake",
        "grab the cake",
        "pull cake",
        "take all",
        "wear cake",
    ] {
        game.says(line, "Ask first.");
    }
    game.says("east; west; sing; take cake", "You put the cake");
    game.says("east", "Not with that.")
        .says("go to yard", "Not with that.")
        .says("go back", "Not with that.");
}

#[test]
fn effects_happen_in_the_order_written() {
    let game = |effects: &str| {
        Game::of(&format!(
            "place: Hall / thing: key / place: Yard / when: sing / {effects}"
        ))
    };
    game("get: key / remove: key").says("sing; inventory", "empty");
    game("remove: key / get: key").says("sing; inventory", "a key");
    game("say: One. / move: Yard / say: Two.").says("sing", "One.\nYard\nTwo.");
    assert_eq!(
        game("lose: No. / win: Yes.").says("sing", "No.").phase(),
        Phase::Lost
    );
}

#[test]
fn a_rule_can_be_used_again_for_as_long_as_it_applies() {
    Game::of("place: Hall / thing: bone / starts: carried / person: dog / when: give bone to dog / say: Woof. / when: sing / remove: bone")
        .says("give bone to dog; give bone to dog", "Woof.")
        .says("sing; give bone to dog", "You don't have that item.");
}

#[test]
fn names_may_look_like_the_games_own_words() {
    let story = "place: A / east: E / thing: map / thing: ring / thing: fish and chips / person: man / place: E / \
        east: Room 2 if carrying fish and chips and not in A / place: Room 2 / thing: ключ";
    Game::of(story)
        .says(
            "take map; take ring; take fish and chips; inventory",
            "a map, a ring and some fish and chips.",
        )
        .says("talk to man", "The man has nothing")
        .says("east; east; take КЛЮЧ", "You put the ключ")
        .says("go to place e", "E")
        .says("go to room 2", "Room 2");
}

#[test]
fn scenery_in_two_places_can_share_a_name_and_a_rule() {
    Game::of("place: Hall / east: Yard / scenery: door / text: Red. / place: Yard / scenery: door / text: Blue. / when: kick door / say: Thud.")
        .says("examine door", "Red.")
        .says("kick door", "Thud.")
        .says("east; examine door", "Blue.")
        .says("kick door", "Thud.");
}

#[test]
fn a_phrase_can_be_forgotten_and_remembered_again() {
    Game::of(
        "place: Cave / dark: not lit / text: It glitters. / when: clap / if: lit / forget: lit \
        / when: clap / remember: lit",
    )
    .says("clap", "It glitters.")
    .says("clap; look", "too dark")
    .says("clap", "It glitters.");
    let mistakes = World::load("place: Cave\nwhen: clap\nforget: lit").unwrap_err();
    assert!(
        mistakes[0]
            .to_string()
            .contains("Nothing ever remembers “lit”")
    );
}

#[test]
fn money_is_picked_up_as_soon_as_a_light_shows_it() {
    let story = include_str!("../../../../../tests/data/stories/verdicts/dark-coin.txt");
    let mut game = Game::of(story);
    game.says("take candle; down; light candle", "You have found a coin");
    game.says("give coin to troll", "He lets you out.");
}
