//! Choices and questions.

use super::*;

#[test]
fn the_buttons_alone_make_a_gamebook() {
    let story = after(
        "place: Door / person: cat / choice: Stroke her / say: Purr.",
        &[
            (Number, "luck|1"),
            (Choice, "knock|Door|(stay)||nobody comes.||add: 1 to luck"),
            (Choice, "go in|Door|(new)|hall|it is dark."),
            (Choice, "go back|Hall|Door"),
            (Choice, "jump|Hall|(new)|Pit|Ouch.|lose"),
            (Place, "Spare"),
            (Choice, "wish|Hall|Spare|||||luck at least 2"),
            (Choice, "rest|Spare|(new)|Bed|Zzz.|win"),
        ],
    );
    assert!(world(&story).is_gamebook);
    assert_sound(&story);
    assert_won(&story, "knock; go in; wish; rest");
}

#[test]
fn a_question_follows_the_right_answer() {
    for wrong in ["Out", "Sum", "Start"] {
        let quiz = format!(
            "place: Start / choice: Go -> Sum / place: Sum / choice: Five -> {wrong} / choice: Four -> End / place: Out / lose: No. / place: End / win: Yes."
        );
        let story = after(&quiz, &[(Question, "Legs?|8,eight")]);
        assert_won(&story, "go; four; eight");
        assert!(story.contains(&format!("Five -> {wrong}")) && story.contains("it is 8."));
    }
}

#[test]
fn a_question_joins_the_chain_and_the_score() {
    let story = after(
        QUIZ,
        &[
            (Question, "legs on a spider?|8, eight"),
            (Question, "Capital of Peru?|Lima|Question 2"),
            (Event, "arriving in Result||Full marks.|||score at least 5"),
        ],
    );
    assert_sound(&story);
    assert!(last_reply(&played(&story, "Bo; towel; blue; lima; 4; eight")).contains("Full marks."));
    assert_won(&story, "Bo; hat; red; lima; 5; 8");
    let names = Vec::from_iter(
        story
            .lines()
            .filter_map(|it| it.strip_prefix("place: Question ")),
    );
    assert_eq!(names, ["1", "2", "2b", "3", "4"]);
    let sum = after(QUIZ, &[(Question, "500 + 500?|1,000")]);
    assert_won(&sum, "Bo; towel; red; 5; 1,000");
}

#[test]
fn a_number_in_words_asks_where_it_could_be_either_choice() {
    let quiz = "place: Q / choice: One leg / lose: No. / choice: Three legs / win: Yes. / choice: Six legs / lose: No.";
    assert!(last_reply(&played(quiz, "three")).starts_with("Did you mean Three legs"));
}
