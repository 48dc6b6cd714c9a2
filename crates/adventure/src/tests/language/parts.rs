//! The statements beyond the core, where neither the Forest nor the mill shows an edge of them.

use engine::transcript::Span;

use super::*;

#[test]
fn a_text_in_a_rule_is_chosen_at_the_moment_when_it_is_said() {
    Game::of("place: Hall / when: sing / say: First. / later: (sung) Again. / remember: sung")
        .says("sing", "First.")
        .says("sing", "Again.");
}

#[test]
fn tap_makes_a_command_of_whole_words_only() {
    let game = Game::of("place: Hall / text: Singers sing here. / tap: sing");
    let spans = game.0.transcript.last().unwrap().reply[1].spans();
    assert_eq!(
        spans,
        [
            Span::Text("Singers "),
            Span::Command("sing"),
            Span::Text(" here.")
        ]
    );
}

#[test]
fn no_text_of_an_authors_can_act_as_a_mark() {
    let story = "intro: [a] / place: Hall / title: [b] `c` \\ / east: Yard / text: [hat] `d / thing: hat / label: [e] hat / \
        place: Yard / deed: `f` / if: carrying hat / text: [g] / rank: (0) [h] / when: sing / win: \\[i]";
    let mut game = Game::of(story);
    game.says(
        "take hat; inventory; map; score; east; exits; sing",
        "\\[i]\n[g]",
    );
    for line in game.0.transcript.turns().flat_map(|turn| &turn.reply) {
        for span in line.spans() {
            let (Span::Noun(marked) | Span::Command(marked)) = span else {
                continue;
            };
            assert!(["hat", "north", "west"].contains(&marked), "{line:?}");
        }
    }
    assert!(
        game.0
            .transcript
            .to_text()
            .starts_with("[a]\n[b] `c` \\\n[hat] `d\n")
    );
}

#[test]
fn in_the_dark_only_what_was_dropped_can_be_found() {
    Game::of("place: Hall / thing: torch / down: Cave / place: Cave / dark: not carrying torch / thing: gem / scenery: pool")
        .says("down", "too dark")
        .says("take gem", "no gem")
        .says("examine pool", "no pool")
        .says("up; take torch; down", "a gem")
        .says("drop torch; take gem", "no gem")
        .says("take torch; take gem", "You put the gem");
}

#[test]
fn means_is_followed_only_once() {
    Game::of("place: Hall / when: sing / means: jump / when: jump / means: sing")
        .says("sing", "You jump");
}

#[test]
fn a_beaten_foe_leaves_unless_a_rule_moves_it() {
    let story = "place: Hall / east: Yard / person: imp / health: 1 / strikes: 0 / place: Yard";
    Game::of(story)
        .says("attack imp; attack imp", "You defeated the imp.")
        .says("attack imp", "not here");
    Game::of(&format!("{story} / when: imp falls / put: imp in Yard"))
        .says("attack imp; attack imp; east", "the imp");
}

#[test]
fn a_fight_ends_when_a_rule_takes_either_side_away() {
    for effect in ["remove: imp", "put: imp in Yard", "move: Yard", "calm: imp"] {
        let mut game = Game::of(&format!(
            "place: Hall / person: imp / health: 2 / place: Yard / when: sing / {effect}"
        ));
        game.says("attack imp; flee", "no way out")
            .says("sing; flee", "Nothing is chasing you.");
    }
}

#[test]
fn money_can_be_earned_tested_and_spent_by_rules() {
    let story = "place: Hall / money: coin / person: troll / thing: bun / person: cook / sells: bun for 2 coins / \
        when: dig / get: coin / when: give coin to troll / remove: coin / say: Ta.";
    Game::of(story)
        .says("dig; buy bun", "not have enough")
        .says("give coin to troll", "Ta.")
        .says("inventory", "no coins")
        .says("dig; dig; buy bun", "You pay 2 coins");
}

#[test]
fn a_message_can_be_reworded_for_one_thing_a_place_or_the_story() {
    let story = "message: (eaten) Story. / health: 5 / place: Hall / east: Yard / thing: bun / food: 1 / message: (eaten) Bun. / \
        thing: pie / food: 1 / thing: nut / food: 1 / place: Yard / message: (eaten) Yard. / when: jump / hurt: 4";
    Game::of(story)
        .says("take all; jump; eat pie", "Story.")
        .says("east; eat bun", "Bun.")
        .says("eat nut", "Yard.");
}
