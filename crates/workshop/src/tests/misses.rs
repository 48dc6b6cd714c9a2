//! What a try-out did not understand, and teaching it to the story.

use super::*;
use crate::forms::Form;

/// Teaches the first lesson that the last of `lines` offers, and gives its words and the new story.
#[track_caller]
fn taught(story: &str, lines: &str) -> (String, String) {
    let lesson = played(story, lines)
        .miss()
        .expect(lines)
        .lessons()
        .into_iter()
        .next()
        .expect(lines);
    (
        lesson.words(),
        lesson.edit(story).unwrap().applied_to(story),
    )
}

#[test]
fn a_line_is_missed_only_if_the_story_had_no_answer() {
    let story = format!("{STARTER}when: sing\nsay: La.")
        .replace("person: goose", "person: goose\nreply: (kiss) Peck.");
    for (lines, missed) in [
        ("take blorp", Some("take blorp")),
        ("north, frobnicate the goose", Some("frobnicate the goose")),
        ("north; kick the goose", Some("kick the goose")),
        ("north; feed goose", Some("feed goose")),
        ("take blorp; look", None),
        ("north; kiss goose", None),
        ("sing", None),
        ("south", None),
        ("wait", None),
        ("thanks", None),
    ] {
        assert_eq!(
            played(&story, lines).miss().map(|it| it.words).as_deref(),
            missed,
            "{lines}"
        );
    }
}

#[test]
fn a_strange_noun_becomes_a_synonym() {
    let lines = "take apple; north; give apple to honker";
    let (words, story) = taught(STARTER, lines);
    assert_eq!(words, "“honker” is another name for the goose");
    assert_eq!(
        story,
        STARTER.replace("person: goose", "person: goose, honker")
    );
    assert_won(&story, &format!("{lines}; wear crown"));
}

#[test]
fn no_small_word_or_place_is_offered_as_a_name() {
    for line in ["ask goose about crown", "paddle in pond"] {
        let miss = played(STARTER, &format!("take apple; north; {line}"))
            .miss()
            .expect(line);
        let lessons = Vec::from_iter(miss.lessons().iter().map(|it| it.words()));
        assert!(
            !lessons
                .iter()
                .any(|it| it.starts_with("“about”") || it.starts_with("“pond”")),
            "{lessons:?}"
        );
    }
}

#[test]
fn any_other_wording_can_mean_a_rule() {
    for line in [
        "bamboozle the goose",
        "juggle the apple",
        "do the hokey cokey",
    ] {
        let lines = format!("take apple; north; {line}");
        let lessons = played(STARTER, &lines).miss().expect(line).lessons();
        let lesson = lessons
            .iter()
            .find(|it| it.words() == "It means “give apple to goose”")
            .expect(line);
        let story = lesson.edit(STARTER).unwrap().applied_to(STARTER);
        assert_won(&story, &format!("{lines}; wear crown"));
        assert_eq!(finding(&story).value, "sound");
    }
}

#[test]
fn a_gamebook_is_offered_a_choice_on_that_page_and_never_a_rule() {
    let miss = played(GAMEBOOK, "1; do a cartwheel").miss().unwrap();
    assert_eq!(
        (miss.form(), miss.place(), miss.lessons()),
        (Form::Choice, "Maths", vec![])
    );
    let questions = miss.questions(GAMEBOOK).unwrap();
    assert_eq!(
        [&questions[0].first_answer, &questions[1].first_answer],
        ["do a cartwheel", "Maths"]
    );
}

#[test]
fn the_storys_own_texts_say_what_a_word_is() {
    let story = text(
        "place: Room / text: It smells of toast. / thing: key / person: Nibbles / text: A hamster. / when: eat key / remove: key",
    );
    let lessons = |line| {
        Vec::from_iter(
            played(&story, line)
                .miss()
                .expect(line)
                .lessons()
                .iter()
                .map(|it| it.words()),
        )
    };
    assert_eq!(
        lessons("juggle hamster")[0],
        "“hamster” is another name for Nibbles"
    );
    assert_eq!(
        lessons("smash toast"),
        ["Add “toast” here, as something that stays put"]
    );
    assert!(taught(&story, "smash toast").1.contains("scenery: toast"));
    let questions = played(&story, "do a cartwheel")
        .miss()
        .unwrap()
        .questions(&story)
        .unwrap();
    assert!(questions.iter().any(|it| it.first_answer == "in Room"));
}
