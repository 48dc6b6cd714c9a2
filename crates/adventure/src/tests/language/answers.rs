//! Secrets, and the player's name.

use super::*;

const SAFE: &str = "place: Vault / text: There is a keypad, a note and a piano. / scenery: keypad / scenery: piano \
    / scenery: note / text: It says 3642. / when: type 3642 on keypad / win: Click. \
    / when: say anything else / refuse: Bzzt.";

#[test]
fn every_verb_of_saying_and_the_bare_word_give_a_secret() {
    let lines = "3642; say 3642; type 3642; enter 3642; answer 3642; type 3642 into the keypad; 3 6 4 2; is it 3642?";
    for line in lines.split("; ") {
        Game::of(SAFE).says(line, "Click.");
    }
}

#[test]
fn a_wrong_code_gets_the_authors_reply_and_any_other_line_does_not() {
    for line in [
        "3643",
        "364",
        "type 1234",
        "enter 36420 on keypad",
        "say banana",
        "say something else",
    ] {
        Game::of(SAFE).says(line, "Bzzt.");
    }
    for line in ["banana", "look", "examine keypad", "north", "hint", "dance"] {
        Game::of(SAFE).never_says(line, "Bzzt.");
    }
}

#[test]
fn a_secret_has_no_button_until_the_story_has_shown_it() {
    let mut game = Game::of(SAFE);
    game.says("examine keypad; type 36421", "Bzzt.");
    assert!(
        game.buttons()
            .iter()
            .all(|it| !it.contains("3642") && !it.contains("else"))
    );
    game.says("read note", "3642");
    assert!(game.buttons().contains(&"type 3642".to_owned()));
}

#[test]
fn an_answer_may_be_any_word_at_all() {
    for word in [
        "piano",
        "north",
        "map",
        "yes",
        "a clock",
        "fish and chips",
        "3.14",
        "1,000",
        "7",
        "nothing",
        "café",
    ] {
        let story = format!(
            "place: Hall / scenery: piano / north: Yard / answer: {word} / win: Right. / answer: anything else / say: Wrong. / place: Yard"
        );
        for verb in ["", "say ", "answer ", "type ", "enter "] {
            Game::of(&story).says(&format!("{verb}{word}"), "Right.");
        }
        Game::of(&story).says("say pinao", "Wrong.");
    }
}

#[test]
fn a_quiz_keeps_a_score() {
    let quiz = || Game::of(&file("kinds/quiz.txt"));
    quiz()
        .says("Ann; London", "No. It is Paris.")
        .says("5", "“No.”")
        .says("“3”", "You scored 1 out of 3.");
    quiz()
        .says("Ann; paris; score", "Your score is 1.")
        .says("minus 5; “2”", "You may pass, Ann.");
    for wrong in ["parris", "-5", "i think its rome", "fly", "new york"] {
        quiz().says("Ann", "").says(wrong, "No. It is Paris.");
    }
}

#[test]
fn the_name_is_asked_for_first_and_stays_text() {
    for (typed, name) in [
        ("tom", "Tom"),
        ("My name is de Vries.", "de Vries"),
        ("I’m 李明", "李明"),
        ("north", "North"),
        ("<b>[x] `y` {score}</b>", "<b>[x] `y` {score}</b>"),
        (crate::NAMELESS, "Friend"),
    ] {
        let mut game = Game::of(&file("kinds/quiz.txt"));
        assert!(!game.0.transcript.to_text().contains("France"));
        game.says(typed, &format!("“Three questions, {name}. Get"));
        assert_can_be_saved(&game.0);
        game.says("undo", "What is your name")
            .says(&"x".repeat(41), "from 1 to 40 letters");
    }
}
