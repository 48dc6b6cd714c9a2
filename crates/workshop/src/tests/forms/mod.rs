//! The buttons write the right lines in the right spot.

mod locks;
mod pages;

use story::shipped::FOREST;

use super::*;
use crate::forms::Form::{self, *};
use crate::outline::Outline;
use crate::{line_at, span_of_lines};

/// The answers are parted by "|". A "~", and any that is left out, stays as the form first has it.
fn add(story: &str, form: Form, answers: &str) -> Result<String, String> {
    let mut given = answers.split('|');
    let answer = |it: crate::forms::Question| match given.next() {
        None | Some("~") => it.first_answer,
        Some(answer) => answer.to_owned(),
    };
    let answers = Vec::from_iter(form.questions(story, 1)?.into_iter().map(answer));
    Ok(form.edit(story, &answers)?.applied_to(story))
}

#[track_caller]
fn after(story: &str, steps: &[(Form, &str)]) -> String {
    let mut story = text(story);
    for (form, answers) in steps {
        story =
            add(&story, *form, answers).unwrap_or_else(|why| panic!("{answers}: {why}\n{story}"));
    }
    story
}

#[track_caller]
fn assert_sound(story: &str) {
    let finding = finding(story);
    assert_eq!(
        (
            finding.value.as_str(),
            finding.notes,
            Outline::of(story).notes
        ),
        ("sound", vec![], vec![]),
        "{story}"
    );
}

#[test]
fn the_buttons_alone_make_a_story_with_a_key_a_person_and_a_twist() {
    let story = after(
        "",
        &[
            (Place, "hall|it echoes 🏰."),
            (Place, "Vault||Hall|north"),
            (Thing, "key||(nowhere)|thing"),
            (Thing, "chest||Vault|scenery"),
            (Person, "Ada|She jingles.|\"sing for it!\"|Hall"),
            (Exit, "Hall|Vault|north|carrying key"),
            (Rule, "sing|Nobody hears."),
            (Rule, "open chest|Ada is inside!|win|put: ada"),
            (Rule, "sing|She claps.|get: key|get: key|in Hall|sang"),
        ],
    );
    let wanted = "place: Hall / text: It echoes 🏰. A way leads north to Vault. / north: Vault if carrying key / \
        reply: (north) You need the key to go that way. /  / \
        person: Ada / label: Ada / text: She jingles. / reply: (talk) “Sing for it!” /  / \
        place: Vault / south: Hall /  / thing: key / starts: nowhere /  / scenery: chest /  / \
        when: sing / if: in Hall / say: She claps. / get: key / remember: sang /  / \
        when: sing / say: Nobody hears. /  / when: open chest / put: ada / win: Ada is inside! / ";
    assert_eq!(story, text(wanted));
    assert_eq!(finding(&story).value, "sound");
}

#[test]
fn a_new_place_goes_above_the_rules_and_their_note() {
    let story = add(STARTER, Place, "Cave||Pond|down").unwrap();
    assert!(story.contains("starts: nowhere\n\nplace: Cave\nup: Pond\n\n# A rule"));
}

#[test]
fn a_name_may_hold_the_small_words_of_the_language() {
    for name in [
        "What If Land",
        "Hole in the Wall",
        "Salt and Pepper",
        "Now or Never",
        "Room with a View",
        "Way to Go",
        "Letter from Home",
        "Not Here",
    ] {
        let thing = format!("{} map", name.to_lowercase());
        let story = after(
            "place: Hall / thing: key / thing: orb",
            &[
                (Place, name),
                (Exit, &format!("Hall|{name}||carrying key")),
                (Place, &format!("Beyond||{name}")),
                (Lock, &format!("north from {name}|key|orb")),
                (Thing, &format!("{thing}||(nowhere)")),
                (Rule, &format!("sing|La.|put: {thing} in Beyond||in {name}")),
                (Rule, &format!("dance|Done.|win||carrying {thing}")),
            ],
        );
        assert_won(&story, "take all; north; sing; north; take map; dance");
    }
}

#[test]
fn a_saying_can_be_a_rule() {
    for saying in [
        "go to sleep",
        "take a nap",
        "have a rest",
        "make a wish",
        "get lost",
        "keep calm",
        "\"look out of the window\"",
    ] {
        let story = after(STARTER, &[(Rule, &format!("{saying}|Done.|win"))]);
        let saying = saying.trim_matches('"');
        assert_won(&story, saying);
        assert_won(
            &story,
            &format!("take apple and then {}", saying.replace(" a ", " ")),
        );
        assert_won(&story, "take apple; north; give apple to goose; wear crown");
        assert_eq!(
            watched(&story, &finding(&story).solution.unwrap())
                .adventure()
                .state
                .phase,
            Phase::Won
        );
    }
}

#[test]
fn what_would_be_a_mistake_is_explained_instead() {
    for (form, answers, words) in [
        (Place, " ||Pond|east", "Give it a name"),
        (Place, "pond||Pond|east", "already a place called"),
        (Place, "Cave||Meadow|north", "already leads to “Pond”"),
        (Exit, "Pond|Pond|east", "two different places"),
        (Thing, "north||Pond|thing", "already means something"),
        (Rule, "eat aple|Yum.", "Did you mean “apple”?"),
        (Rule, "give apple to horse|Yum.", "nothing called “horse”"),
        (Rule, "open door|Creak.", "nothing called “door”"),
        (Rule, "feed the hamster|Munch.", "nothing called “hamster”"),
        (Exit, "~", "between those two already"),
        (Rule, "eat apple", "what the story says"),
        (Rule, "sing|La.|win|lose", "cannot both happen"),
        (
            Rule,
            "sing|La.|move: Pond|move: Meadow",
            "cannot both happen",
        ),
        (
            Rule,
            "sing|La.|remove: apple|get: apple",
            "cannot both happen",
        ),
        (Rule, "take apple|It is cold.", "never gives the apple"),
        (Rule, "go north|Off you go.", "never moves the player"),
        (Event, "~|soon|Boom.", "whole number"),
        (Number, "fuel|1000", "from 0 to 999"),
        (Lock, "~|code", "Make up a code"),
        (Choice, "Run|~|~|pond|Splash.", "already"),
        (Question, "", "choose a quiz"),
    ] {
        let refusal = add(STARTER, form, answers).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(Exit.questions("place: Hall", 1).is_err() && Thing.questions("", 1).is_err());
    assert!(
        add(GAMEBOOK, Choice, "Run|Eaten|Maths")
            .unwrap_err()
            .contains("The story ends in")
    );
    assert!(after(STARTER, &[(Rule, "take apple|Wasps!|refuse")]).contains("refuse: Wasps!"));
}

#[test]
fn a_mistake_elsewhere_does_not_stand_in_the_way() {
    let story = STARTER.replace("north: Pond", "north: Cave");
    let mended = add(&story, Place, "Cave||Pond|east").unwrap();
    assert!(World::load(&mended).is_ok());
    assert!(add(&story, Thing, "hat||Meadow|thing").is_ok());
}

#[test]
fn the_first_answers_suit_the_place_that_the_caret_is_in() {
    for story in [STARTER, FOREST, ESCAPE_ROOM] {
        let before = World::load(story).unwrap();
        // The last place of an escape room is its ending, where nothing more can happen.
        for place in before.places().filter(|it| before[*it].id != "street") {
            for form in [Place, Thing, Person, Box] {
                let questions = form.questions(story, before[place].line).unwrap();
                let mut answers = Vec::from_iter(questions.into_iter().map(|it| it.first_answer));
                answers[0] = "zorp".to_owned();
                let after = world(&add(story, form, &answers.join("|")).unwrap());
                let mut objects = after.objects().map(|it| &after[it]);
                match objects.find(|it| it.id == "zorp") {
                    Some(new) => assert_eq!(new.start, story::Start::In(place)),
                    None => assert_eq!(after[place].exits.len(), before[place].exits.len() + 1),
                }
            }
        }
    }
}

#[test]
fn nothing_is_built_on_beyond_an_ending() {
    let last_line = ESCAPE_ROOM.lines().count();
    assert_eq!(
        Place.questions(ESCAPE_ROOM, last_line).unwrap()[2].first_answer,
        "Shop"
    );
    assert!(
        add(ESCAPE_ROOM, Place, "Park||Street")
            .unwrap_err()
            .contains("The story ends in")
    );
    let page = after(GAMEBOOK, &[(Choice, "Run|Maths|~|Yard|Cold.")]);
    assert_eq!(
        page.lines().nth(finding(&page).notes[0].line - 1),
        Some("place: Yard")
    );
}

#[test]
fn a_title_and_an_author_are_written_once_each() {
    for head in [
        "",
        "story: Old / ",
        "author: Old / ",
        "story: Old / author: / ",
    ] {
        let story = after(&format!("{head}place: Hall"), &[(Title, "New|Bo")]);
        assert_eq!(story, text("story: New / author: Bo / place: Hall"));
    }
}

#[test]
fn lines_are_measured_as_a_browser_measures_them() {
    assert_eq!(span_of_lines("🏰\nab\n", 2..=2), 3..5);
    assert_eq!(span_of_lines("a", 9..=9), 1..1);
    assert_eq!([2, 3].map(|caret| line_at("🏰\nab", caret)), [1, 2]);
}
