//! One story of each kind gets a true verdict, and can be won by its hints and by tapping.

use solver::verdict::{USUAL_LIMIT, judge};

use super::*;
use crate::testing::random_play::RandomPlayer;
use crate::tests::players::{follow_hints, tap_through};

pub const KINDS: [&str; 6] = [
    "gamebook",
    "quiz",
    "escape-room",
    "long-fuse",
    "conversation",
    "cave",
];

fn begun(kind: &str) -> Game {
    let mut game = Game::of(&file(&format!("kinds/{kind}.txt")));
    if game.0.awaits_name() {
        game.0.answer("Ann");
    }
    game
}

#[test]
fn each_gets_its_verdict_and_typing_its_solution_wins() {
    // In the cave, a player can burn the oil down and then put the lamp out.
    for (kind, name) in KINDS
        .into_iter()
        .zip(["sound", "sound", "sound", "sound", "sound", "trap"])
    {
        let mut game = begun(kind);
        let judgement = judge(&game.0.world, USUAL_LIMIT);
        assert_eq!(judgement.verdict.name(), name, "{kind}");
        assert!(
            judgement.leftovers.is_complete && judgement.leftovers.rules.is_empty(),
            "{kind}"
        );
        for command in &judgement.verdict.solution().unwrap().play.commands {
            game.0.answer(&command.text(&game.0.world));
        }
        assert_eq!(game.phase(), Phase::Won, "{kind}");
    }
}

#[test]
fn the_hints_win_each() {
    for kind in KINDS {
        let game = follow_hints(begun(kind).0, "hint");
        assert_eq!(game.state.phase, Phase::Won, "{kind}");
    }
}

#[test]
fn those_without_secrets_are_won_by_tapping() {
    let cave = "take lamp; turn on lamp; down; northwest; take plank; southeast; northeast; take rusty key";
    let party =
        "talk to Sparky; Yes please; out; take paper hat; wear paper hat; in; Show him my hat";
    assert_eq!(
        tap_through(begun("cave").0, &Vec::from_iter(cave.split("; ")))
            .state
            .backpack
            .len(),
        3
    );
    assert_eq!(
        tap_through(begun("conversation").0, &Vec::from_iter(party.split("; ")))
            .state
            .phase,
        Phase::Won
    );
}

#[test]
fn every_moment_of_random_play_can_be_saved() {
    for kind in KINDS {
        let (mut game, mut player) = (begun(kind).0, RandomPlayer::new(1));
        for _ in 0..150 {
            let command = player.choose(game.view());
            let is_end = game.state.is_over() || command.verb.is_final();
            game.answer(&if is_end {
                "undo".to_owned()
            } else {
                command.text(&game.world)
            });
            assert_can_be_saved(&game);
        }
    }
}
