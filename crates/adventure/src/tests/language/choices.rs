//! Choices: gamebooks and conversations.

use super::*;

fn gamebook() -> Game {
    Game::of(&file("kinds/gamebook.txt"))
}

fn party() -> Game {
    Game::of(&file("kinds/conversation.txt"))
}

#[test]
fn a_gamebook_opens_with_its_author_its_paragraphs_and_numbered_choices() {
    assert_eq!(
        gamebook().0.transcript.last().unwrap().reply_text(),
        "Zombie School\nby Class 7B\nClassroom\nThe bell rings. Your teacher is a zombie!\nDo you run, or hide?\n\
        1. Run away\n2. Hide under the desk\nTap a choice, or type its number."
    );
    assert_eq!(gamebook().buttons(), ["Run away", "Hide under the desk"]);
}

#[test]
fn a_choice_is_taken_by_number_or_in_the_players_own_words() {
    let lines = "2; 2.; two; the second one; number 2; I choose 2; Hide under the desk; 2. Hide under the desk; \
        hide; HIDE UNDER DESK!; i hide under my desk; hyde under the desk; desk; go under the desk";
    for line in lines.split("; ") {
        assert_eq!(
            gamebook().says(line, "The feet come closer").place(),
            "under-the-desk",
            "{line}"
        );
    }
    for line in ["run", "flee", "run off", "i run away"] {
        assert_eq!(gamebook().says(line, "").place(), "corridor", "{line}");
    }
}

#[test]
fn a_line_that_is_no_choice_takes_none() {
    for line in [
        "3", "0", "dont run", "north", "go back", "banana", "", "look", "help", "hint", "exits",
        "map", "yes",
    ] {
        let mut game = gamebook();
        game.never_says(line, "north").never_says(line, "backpack");
        assert_eq!(game.place(), "classroom", "{line}");
    }
    gamebook().says("3", "no choice with that number. The last is 2.");
    gamebook()
        .says("run to the moon", "Did you mean Run away?")
        .says("yes", "smells of dinner");
}

#[test]
fn a_negation_and_an_and_belong_to_the_choice() {
    gamebook().says("1; 1; do not trust her", "She bonks you.");
    gamebook().says("1; 1; trust her", "every zombie");
    gamebook().says("1; 1; no", "She bonks you.");
    gamebook().says("2; grab the phone and crawl out", "2. Call Mum");
    gamebook().says("2, 1, call mum", "in a tank");
}

#[test]
fn choices_are_numbered_afresh_as_their_conditions_change() {
    gamebook()
        .says("1", "1. Go to the canteen\n2. Go back in")
        .says("2", "Do you run, or hide?");
    gamebook()
        .says("2; 1; drop phone", "You keep hold of the phone.")
        .says("undo", "1. Grab the phone");
}

#[test]
fn a_choice_that_is_a_number_is_never_guessed_at() {
    let quiz = || {
        let mut game = Game::of(&file("kinds/quiz.txt"));
        game.says("Ann; paris; 5", "How many legs");
        game
    };
    assert_eq!(quiz().buttons(), ["“2”", "“3”", "“4”"]);
    quiz().says("“3”", "You scored 2");
    quiz().says("4", "You scored 1");
    quiz().says("3", "Did you mean “3” or “4”?");
}

#[test]
fn of_two_choices_with_the_same_words_the_first_that_holds_is_taken() {
    Game::of("place: Hall / choice: Knock / if: knocked / win: In. / choice: Knock / say: Nothing. / remember: knocked")
        .never_says("1", "2.")
        .says("1", "In.");
}

#[test]
fn a_persons_choices_wait_until_they_are_spoken_to() {
    party()
        .never_says("look", "Yes please")
        .never_says("1; yes", "Hooray");
    party().says(
        "talk to sparky",
        "party?”\n1. Yes please\n2. No way\n3. Who are you?",
    );
    party()
        .says("hello; out", "Hillside")
        .never_says("1", "Hooray")
        .says("in; 1", "Hooray");
}

#[test]
fn yes_no_and_a_number_answer_a_conversation() {
    for (line, reply) in [
        ("yes", "Hooray"),
        ("ok", "Hooray"),
        ("say yes", "Hooray"),
        ("no", "floods"),
        ("n", "floods"),
        ("no thanks", "floods"),
        ("2", "floods"),
        ("who are you", "400 today"),
        ("ask sparky who he is", "Who are you"),
        ("examine cake", "nothing special"),
    ] {
        party().says("talk to dragon", "").says(line, reply);
    }
}

#[test]
fn the_games_own_question_is_answered_first() {
    party()
        .says("talk to sparky; restart", "again")
        .says("no", "The adventure goes on.");
}

#[test]
fn speaking_to_someone_else_changes_the_choices() {
    let story = "place: Inn / north: Lane / person: Ann / choice: Yes / say: Ann nods. \
        / person: Bob / choice: Yes / say: Bob nods. / place: Lane";
    Game::of(story)
        .says("talk to ann; yes", "Ann nods.")
        .says("talk to bob; yes", "Bob nods.");
}

#[test]
fn to_refuse_a_choice_or_ask_about_it_is_not_to_make_it() {
    let story = "place: A / choice: Drink the poison / lose: Urk. / choice: Jump off the bridge / lose: Urk. \
        / choice: Stop the car / win: Phew.";
    let lines = "avoid the poison; refuse to drink the poison; stop drinking poison; without poison; \
        what is the poison; should I drink the poison?; jump on the bridge";
    for line in lines.split("; ") {
        Game::of(story).never_says(line, "Urk.");
    }
    Game::of(story).says("stop", "Phew.");
}

#[test]
fn choices_can_differ_by_an_emoji_or_a_sign_alone() {
    for [one, other] in [["Cut the 🔴 wire", "Cut the 🔵 wire"], ["x > 3", "x < 3"]] {
        let story =
            format!("place: A / choice: {one} / lose: Boom. / choice: {other} / win: Safe.");
        let buttons = Game::of(&story).buttons();
        Game::of(&story).says(&buttons[0], "Boom.");
        Game::of(&story).says(&buttons[1], "Safe.");
        Game::of(&story).says(other, "Safe.");
    }
    let story =
        "place: A / choice: Cut the 🔴 wire / lose: Boom. / choice: Cut the 🔵 wire / win: Safe.";
    Game::of(story).says("cut the wire", "Did you mean");
}

#[test]
fn a_rule_can_begin_a_conversation_and_end_it() {
    let story = "place: Hall / north: Kitchen / place: Kitchen / person: Mum / choice: “I will, every day!” / say: Good. \
        / choice: Bye / forget: talking to Mum / event: arriving in Kitchen / remember: talking to Mum";
    let mut game = Game::of(story);
    game.says("north", "2. Bye");
    game.says("I will", "(“I will, every day!”)\nGood.");
    assert!(game.says("bye", "").0.choices().is_empty());
    game.says("talk to mum", "2. Bye");
}

#[test]
fn a_page_can_end_the_story() {
    let story = "place: A / choice: On -> Hero / place: Hero / win: The end. / text: They cheer.";
    assert_eq!(
        Game::of(story).says("1", "They cheer.\nThe end.").phase(),
        Phase::Won
    );
}

#[test]
fn prose_with_a_colon_is_a_paragraph_where_its_capital_stands_out() {
    let story = "place: Hall / text: A sign hangs here. / Warning: wet floor! / Sam: “Oh.”";
    Game::of(story).says(
        "look",
        "A sign hangs here.\nWarning: wet floor!\nSam: “Oh.”",
    );
    assert!(World::load("Place: Hall\nText: A hall.\nWeight: 5").is_err());
}

#[test]
fn a_number_may_be_the_first_word_of_a_choice() {
    let story = "place: A / choice: 20 minutes / win: Yes. / choice: 3 hours / lose: No. / choice: 1 second / lose: No.";
    Game::of(story).says("20", "Yes.");
    Game::of(story).says("3", "Did you mean");
}

#[test]
fn lettered_options_keep_their_own_lines() {
    let story = "place: Q / text: Which? / A) Mars / B) Jupiter / answer: B / win: Yes.";
    Game::of(story).says("look", "Which?\nA) Mars\nB) Jupiter");
}

#[test]
fn a_greeting_makes_no_choice_that_is_only_a_little_like_it() {
    Game::of("place: A / choice: Tell the truth / lose: Detention. / choice: Lie / win: Ha.")
        .never_says("hello", "Detention.");
}
