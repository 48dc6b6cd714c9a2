//! A try-out goes on after an edit.

use engine::state::Phase;

use super::*;

fn place(trial: &Trial) -> &str {
    let adventure = trial.adventure();
    &adventure.world[adventure.state.place].title
}

#[test]
fn an_edit_keeps_the_place_and_the_backpack_and_shows_the_new_words() {
    let edited = STARTER
        .replace("that glitters", "sticky")
        .replace("place: Pond", "thing: hat\nplace: Pond");
    let mut trial = played(STARTER, "take apple; north").carried_into(world(&edited));
    assert!(last_reply(&trial).contains("sits on something sticky"));
    trial.play("give apple to goose");
    assert!(last_reply(&trial).contains("gobbles"));
    trial.play("undo, undo, take hat");
    assert_eq!(
        (place(&trial), trial.adventure().state.backpack.len()),
        ("Meadow", 2)
    );
}

#[test]
fn after_a_renaming_the_moves_are_made_again() {
    let edited = world(&STARTER.replace("Pond", "Lake"));
    let trial = played(STARTER, "take apple; north").carried_into(edited);
    assert!(last_reply(&trial).contains("made again"));
    assert_eq!(
        (place(&trial), trial.adventure().state.backpack.len()),
        ("Lake", 1)
    );
}

#[test]
fn a_game_that_has_ended_goes_on_from_just_before() {
    let won = played(
        STARTER,
        "take apple; north; give apple to goose; wear crown",
    );
    assert_eq!(won.adventure().state.phase, Phase::Won);
    let mut trial = won.carried_into(world(&STARTER.replace("It fits.", "Too big.")));
    trial.play("wear crown");
    assert!(last_reply(&trial).contains("Too big."));
}

#[test]
fn a_game_with_no_moves_begins_where_the_new_story_does() {
    let edited = world(&STARTER.replace("place: Meadow", "place: Bed\nplace: Meadow"));
    assert_eq!(place(&played(STARTER, "look").carried_into(edited)), "Bed");
}

#[test]
fn a_try_out_never_says_that_it_is_saved() {
    for line in ["save", "quit"] {
        let reply = last_reply(&played(STARTER, line));
        assert!(
            reply.contains("try-out") && !reply.contains("saved"),
            "{reply}"
        );
    }
}

#[test]
fn a_try_out_can_begin_anywhere_and_begins_there_again() {
    let from = |place: &str, things: &[&str]| crate::Skip {
        place: Some(place.to_owned()),
        things: things.iter().map(|it| it.to_string()).collect(),
    };
    let mut equipped = Trial::begin_in(world(ESCAPE_ROOM), 0, from("", &["door-key"]));
    equipped.play("north");
    assert_eq!(equipped.adventure().state.phase, Phase::Won);

    let mut trial = Trial::begin_in(world(QUIZ), 7, from("question-3", &[]));
    assert!(last_reply(&trial).contains("nine goats"));
    trial.play("four");
    assert!(last_reply(&trial).contains("You scored 1."));
    trial.play("retry");
    assert!(last_reply(&trial).contains("nine goats"));
    assert!(
        last_reply(&trial.carried_into(world(&QUIZ.replace("goats", "hens"))))
            .contains("nine hens")
    );
    assert_eq!(trial.adventure().state.seed, 7);

    let last_page = Trial::begin_in(world(GAMEBOOK), 0, from("flying", &[]));
    assert_eq!(last_page.adventure().state.phase, Phase::Won);
}
