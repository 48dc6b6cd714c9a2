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

#[test]
fn no_button_tells_the_right_answer_from_a_wrong_one() {
    let has_button = |story: &str| {
        Game::of(story)
            .buttons()
            .iter()
            .any(|it| it.starts_with("answer"))
    };
    let told = "intro: The word is owl. / place: Gate / answer: owl / win: In.";
    assert!(has_button(told));
    assert!(has_button(&format!(
        "{told} / answer: anything else / say: No."
    )));
    for story in [
        &format!("{told} / answer: anything else / lose: No."),
        "place: Q / text: Is it A) Mars or B) Jupiter? / answer: B, Jupiter / win: Yes.",
        "place: Question 4 / text: What is two and two? / answer: 4 / win: Yes.",
        "place: Q / choice: Give up / lose: Bye. / answer: a number / win: Yes.",
    ] {
        assert!(!has_button(story), "{story}");
    }
}

#[test]
fn one_line_answers_one_question() {
    let quiz = "place: Q1 / answer: Paris -> Q2 / answer: anything else / say: Wrong. \
        / place: Q2 / answer: 1,500 / win: Right. / answer: anything else / lose: Failed.";
    let mut game = Game::of(quiz);
    assert_eq!(game.says("london, rome, paris", "Wrong.").place(), "q1");
    game.never_says("Paris, France", "Failed.")
        .says("1", "Failed.");
    game.says("undo; 1,500", "Right.")
        .says("undo; 1500", "Right.");
}

#[test]
fn an_answer_can_be_told_to_whoever_asks() {
    Game::of("place: Hall / person: Mum / answer: perro / win: Sí.").says("tell mum perro", "Sí.");
}

#[test]
fn what_follows_say_is_all_said_wherever_the_listener_is() {
    let story = "place: Hall / north: Yard / person: cat / person: dog / place: Yard \
        / when: say goodbye to cat / say: Miaow. / when: say goodbye to dog / say: Woof. \
        / when: say the magic word / win: Poof. / verb: say the magic word, abracadabra";
    let mut game = Game::of(story);
    game.says("north; say goodbye to dog", "Woof.");
    game.says("say the magic word", "Poof.");
}

#[test]
fn a_score_that_is_a_number_earns_a_rank() {
    let story =
        "number: score / rank: (2) Genius / place: Q / answer: yes / add: 2 to score / win: Done.";
    Game::of(story).says("yes", "Your score is 2. Your rank is Genius.");
}

#[test]
fn a_right_code_given_too_soon_is_not_told_from_a_wrong_one() {
    let story =
        "place: Hall / when: say 1972 / if: powered / win: Open. / when: sing / remember: powered";
    let mut game = Game::of(story);
    assert_eq!(game.0.answer("1234"), game.0.answer("1972"));
}

#[test]
fn a_quiz_takes_its_answer_from_a_short_sentence() {
    let quiz = "number: score / place: Q / answer: north / win: Right. / answer: anything else / lose: Wrong.";
    Game::of(quiz).says("it points north", "Right.");
    Game::of(quiz).never_says("it isnt north", "Right.");
}
