//! The buttons write the right lines in the right spot.

use story::shipped::FOREST;

use super::*;
use crate::additions::Addition::{self, *};
use crate::pictures::{likeliest, set_picture, sitters};
use crate::{line_at, span_of_lines};

/// The answers are parted by "|".
fn add(story: &str, addition: Addition, answers: &str) -> Result<String, String> {
    let answers: Vec<String> = answers.split('|').map(str::to_owned).collect();
    Ok(addition.edit(story, &answers)?.applied_to(story))
}

#[test]
fn the_buttons_alone_make_a_story_with_a_key_a_person_and_a_twist() {
    let mut story = String::new();
    for (addition, answers) in [
        (Place, "hall|it echoes 🏰."),
        (Place, "Vault||Hall|north"),
        (Thing, "key||(nowhere)|thing"),
        (Thing, "chest||Vault|scenery"),
        (Person, "Ada|She jingles.|\"sing for it!\"|Hall"),
        (Exit, "Hall|north|Vault|carrying key"),
        (Rule, "sing||Nobody hears.|||"),
        (Rule, "open chest||Ada is inside!|win|put: ada|"),
        (Rule, "sing|in Hall|She claps.|get: key|get: key|sang"),
    ] {
        story = add(&story, addition, answers).unwrap();
    }
    let wanted = "place: Hall / text: It echoes 🏰. / north: Vault if carrying key / \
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
fn an_exit_that_is_there_already_gets_the_lock() {
    let story = add(STARTER, Exit, "Meadow|north|Pond|carrying apple").unwrap();
    assert_eq!(story.matches("north:").count(), 1);
    assert!(last_reply(&played(&story, "north")).contains("You need the apple"));
    assert_eq!(
        add(&story, Exit, "Meadow|north|Pond|carrying apple").unwrap(),
        story
    );
}

#[test]
fn what_would_be_a_mistake_is_explained_instead() {
    for (addition, answers, words) in [
        (Place, " ||Pond|east", "Give it a name"),
        (Place, "pond||Pond|east", "already a place called"),
        (Place, "Cave||Meadow|north", "already leads to “Pond”"),
        (Exit, "Pond|east|Pond|", "two different places"),
        (Thing, "north||Pond|thing", "already means something"),
        (Rule, "eat aple||Yum.|||", "Did you mean “apple”?"),
        (Rule, "eat apple|||||", "what the story says"),
    ] {
        let refusal = add(STARTER, addition, answers).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(Exit.questions("place: Hall", 1).is_err() && Thing.questions("", 1).is_err());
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
    for story in [STARTER, FOREST] {
        let before = World::load(story).unwrap();
        for place in before.places() {
            for addition in [Place, Thing, Person] {
                let questions = addition.questions(story, before[place].line).unwrap();
                let mut answers: Vec<String> =
                    questions.into_iter().map(|it| it.first_answer).collect();
                answers[0] = "zorp".to_owned();
                let after = world(&add(story, addition, &answers.join("|")).unwrap());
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
fn a_picture_is_added_or_replaced_under_its_own_heading() {
    let story = text("place: Hall / thing: key / picture: coin / later: (won) spoon / place: Yard");
    let found = sitters(&story);
    let with =
        |line| set_picture(&story, &found[likeliest(&found, line)], "oak").applied_to(&story);
    assert_eq!(with(1), story.replace("Hall", "Hall\npicture: oak"));
    assert_eq!(with(4), story.replace("coin", "oak"));
    assert_eq!(with(5), format!("{story}\npicture: oak"));
}

#[test]
fn lines_are_measured_as_a_browser_measures_them() {
    assert_eq!(span_of_lines("🏰\nab\n", 2..=2), 3..5);
    assert_eq!(span_of_lines("a", 9..=9), 1..1);
    assert_eq!([2, 3].map(|caret| line_at("🏰\nab", caret)), [1, 2]);
}
