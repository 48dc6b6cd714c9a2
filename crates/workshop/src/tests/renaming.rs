//! A new name reaches every line, and changes nothing else.

use story::Sketch;
use story::shipped::{FOREST, LIGHTHOUSE, LOST_PROPERTY};

use super::*;
use crate::forms::Form;

/// `old` begins with "place" or "thing".
fn rename(story: &str, old: &str, new: &str) -> Result<String, String> {
    let story = text(story);
    let edit = Form::Rename.edit(&story, &[old, new, "prose"].map(str::to_owned))?;
    Ok(edit.applied_to(&story))
}

#[test]
fn each_use_of_a_name_is_changed_and_no_other_word() {
    // A name is between the stars.
    for (story, old, new) in [
        (
            "place: *Hall*, lobby / north: Great Hall / place: Great Hall / south: *Hall* (one way) / choice: Go -> *Hall*",
            "place Hall",
            "Porch",
        ),
        (
            "place: A / thing: *key* / picture: key / thing: brass key / text: A monkey's *key*. / when: use *key* on brass key / remove: *key*",
            "thing key",
            "spoon",
        ),
        (
            "place: A / thing: *light* / is: light / reply: (light) No. / when: light *light* / if: not *light* is on / remember: *light* on",
            "thing light",
            "lamp",
        ),
        (
            "place: A / person: *giant* / health: 1 / text: The *giant*'s big. / when: *giant* falls / win: Done.",
            "thing giant",
            "troll",
        ),
        (
            "place: *Pond* / text: A pond. / scenery: pond / when: touch pond / if: in *Pond* / move: *Pond*",
            "place Pond",
            "Lake",
        ),
        (
            "place: Pond / text: A *pond*. / scenery: *pond* / when: touch *pond* / if: in Pond and *pond* is here",
            "thing pond",
            "lake",
        ),
        (
            "number: gold / place: A / thing: *gold* / text: {gold} / when: sing / if: gold over 3 and carrying *gold* / add: 1 to gold",
            "thing gold",
            "lead",
        ),
        (
            "place: *Paris* / answer: Paris -> *Paris*",
            "place Paris",
            "Start",
        ),
        (
            "place: A / thing: *sesame* / when: say open sesame / get: *sesame*",
            "thing sesame",
            "bean",
        ),
        (
            "place: A / north: ____ / thing: *brass lamp* / is: light / when: sing / remember: *brass lamp* on",
            "thing brass lamp",
            "torch",
        ),
        (
            "place: A / thing: *£5 note* / text: The *£5 note*. / when: eat *£5 note*",
            "thing £5 note",
            "Tom's iPad",
        ),
        (
            "place: A / text: One / *cat* / later: (*cat* is here) Pat *cat*. / tap: Pat *cat* / person: *cat* / about: (*cat*) Me.",
            "thing cat",
            "ネコ",
        ),
    ] {
        let pieces = story.split('*').enumerate();
        let wanted = String::from_iter(pieces.map(|(at, it)| if at % 2 == 1 { new } else { it }));
        assert_eq!(rename(&story.replace('*', ""), old, new), Ok(text(&wanted)));
    }
}

#[test]
fn a_story_with_gaps_is_renamed_with_the_same_care() {
    let story =
        "place: A / north: ____ / thing: brass lamp / is: light / when: sing / remember: lamp on";
    assert!(
        rename(story, "thing brass lamp", "torch")
            .unwrap()
            .ends_with("torch on")
    );
    let pets =
        "place: A / north: ____ / person: cat / when: sing / remember: cat fed / remember: dog fed";
    assert!(
        rename(pets, "thing cat", "dog")
            .unwrap_err()
            .contains("mean something else")
    );
}

#[test]
fn the_author_is_told_where_the_old_word_is_left() {
    let afterword = |story: &str, new: &str| {
        let answers = ["thing brass key", new, "prose"].map(str::to_owned);
        Form::Rename.afterword(&rename(story, &answers[0], new).unwrap(), &answers)
    };
    let story = "place: A / text: Keys! / thing: brass key / picture: key / answer: a key";
    assert_eq!(
        afterword(story, "spoon").unwrap(),
        "Have a look at lines 2 and 5, where “key” is still used."
    );
    assert_eq!(afterword(story, "iron key"), None);
}

#[test]
fn a_creature_that_is_given_a_name_loses_its_article() {
    let story = rename(STARTER, "thing goose", "Mr Honk").unwrap();
    assert!(story.contains("text: Mr Honk sits on"));
    assert!(!last_reply(&played(&story, "north")).contains("the Mr"));
}

#[test]
fn a_topic_keeps_both_the_things_that_it_stood_for() {
    let story = "place: Pond / scenery: pond / person: Al / about: (pond) Wet.";
    assert!(
        rename(story, "place Pond", "Lake")
            .unwrap()
            .contains("(pond, Lake)")
    );
}

#[test]
fn one_word_of_a_name_follows_it_only_where_it_must() {
    let story = "place: A / thing: brass lamp / is: light / when: rub lamp / remember: lamp on";
    assert_eq!(
        rename(story, "thing brass lamp", "tin lamp"),
        Ok(text(&story.replace("brass", "tin")))
    );
    let torch = "place: A / thing: torch / is: light / when: rub torch / remember: torch on";
    assert_eq!(rename(story, "thing brass lamp", "torch"), Ok(text(torch)));
}

#[test]
fn prose_keeps_its_articles_and_capitals_or_is_left_alone() {
    let story = "place: Wood / text: An apple in the wood. Apple time! / thing: apple";
    let both = rename(
        &rename(story, "thing apple", "pear").unwrap(),
        "place Wood",
        "Old Mill",
    );
    assert_eq!(
        both,
        Ok(text(
            "place: Old Mill / text: A pear in the Old Mill. Pear time! / thing: pear"
        ))
    );
    let edit = Form::Rename.edit(
        &text(story),
        &["thing apple", "pear", ""].map(str::to_owned),
    );
    assert_eq!(
        edit.unwrap().applied_to(&text(story)),
        text(&story.replace("thing: apple", "thing: pear"))
    );
}

#[test]
fn a_name_that_would_break_the_story_is_refused() {
    for (old, new, words) in [
        ("thing apple", "crown", "already something called"),
        ("place Pond", "meadow", "already a place"),
        ("thing apple", "north", "already means"),
        ("thing apple", "pear, plum", "no commas"),
    ] {
        let refusal = rename(STARTER, old, new).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn anything_in_our_own_stories_can_be_renamed() {
    let mut refusals = Vec::new();
    for (story, every) in [
        (STARTER, 1),
        (GAMEBOOK, 1),
        (ESCAPE_ROOM, 1),
        (QUIZ, 1),
        (LIGHTHOUSE, 1),
        (FOREST, 5),
        (LOST_PROPERTY, 5),
    ] {
        let names = Form::Rename.questions(story, 1).unwrap().remove(0).choices;
        for name in names.iter().filter(|it| it.words != "me").step_by(every) {
            let answers = [&name.answer, "blue zorp", "prose"].map(str::to_owned);
            match Form::Rename.edit(story, &answers) {
                Ok(edit) => assert!(
                    Sketch::of(&edit.applied_to(story)).world.is_some()
                        && edit.applied_to(story).contains("zorp")
                ),
                Err(refusal) => refusals.push(format!("{}: {refusal}", name.answer)),
            }
        }
    }
    assert!(refusals.is_empty(), "{refusals:#?}");
}
