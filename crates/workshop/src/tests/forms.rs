//! The buttons write the right lines in the right spot.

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
fn an_exit_that_is_there_already_gets_the_lock() {
    for way in ["north", "~"] {
        let lock = [(Exit, &*format!("~|~|{way}|carrying apple"))];
        let story = after(STARTER, &lock);
        assert_eq!(
            Outline::of(&story)
                .places
                .iter()
                .map(|it| it.ways.len())
                .sum::<usize>(),
            2
        );
        assert!(last_reply(&played(&story, "north")).contains("You need the apple"));
        assert_eq!(after(&story, &lock), story);
    }
}

#[test]
fn changing_a_lock_leaves_nothing_of_the_old_key() {
    let things = "thing: red key / thing: blue key";
    for old in [
        "north: Vault if carrying red key / reply: (north) You need the red key to go that way. / * / place: Vault",
        "north: Vault (one way) if carrying red key / reply: (north) It wants a red key! / * / place: Vault",
        "north: Vault (locked with red key) / * / place: Vault / south: Hall (locked with red key)",
        "* / place: Vault / south: Hall if carrying red key / reply: (south) Red key, please.",
        "* / place: Vault / south: Hall (locked with red key)",
    ] {
        let old = text(&format!("place: Hall / {}", old.replace('*', things)));
        for step in [
            (Exit, "Hall|Vault||carrying blue key"),
            (Lock, "~|key|blue key"),
            (Exit, "Hall|Vault||"),
        ] {
            let new = after(&old, &[step]);
            let uses = new
                .lines()
                .filter(|it| !it.starts_with('#') && it.to_lowercase().contains("red key"));
            assert_eq!(Vec::from_iter(uses), ["thing: red key"], "{new}");
            assert_eq!(new.contains("(one way)"), old.contains("(one way)"));
            assert_eq!(
                played(&new, "take blue key; north")
                    .adventure()
                    .state
                    .place
                    .index(),
                1,
                "{new}"
            );
        }
    }
    let own = "place: Hall / north: Vault if carrying key / reply: (north) A key? / thing: key / thing: orb / place: Vault";
    assert!(after(own, &[(Exit, "~|~|~|carrying orb")]).contains("(north) An orb?"));
    assert!(after(own, &[(Exit, "~|~|~|")]).contains("# reply: (north) A key?"));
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
fn the_buttons_alone_make_an_escape_room() {
    let story = after(
        "place: Cell / text: It is damp. / person: rat / thing: coin",
        &[
            (Place, "Yard"),
            (Lock, "~|key|iron key"),
            (Box, "safe||Cell|iron key|code||4321"),
            (Box, "tin||Cell|note|key|pin"),
            (Box, "old bag||Cell|pin"),
            (Place, "Road||Yard"),
            (Lock, "north from Yard|code||Open Sesame|Cell"),
            (Event, "arriving in Road||Free!|win"),
            (Event, "~|30|Too late.|lose"),
        ],
    );
    assert!(story.contains(
        "It is damp. A way leads north to Yard. There is a safe here. There is a tin here. There is an old bag here."
    ));
    assert_sound(&story);
    assert_won(
        &story,
        "open bag; take pin; unlock tin; read note; 1111; 4321; take key; read card; north; north; open sesame; north",
    );
    assert!(last_reply(&played(&story, "open safe; open tin; north; take key")).contains("no key"));
}

#[test]
fn a_new_lock_leaves_no_old_code_and_touches_no_other_way() {
    let vault = "place: Hall / north: Vault / east: Den / place: Den / up: Vault / place: Vault / win: Rich.";
    let old = after(
        vault,
        &[
            (Lock, "north from Hall|code||1111"),
            (Lock, "up from Den|code||7777"),
        ],
    );
    let place_after = |story: &str, lines| played(story, lines).adventure().state.place.index();
    assert_eq!(place_after(&old, "east; 7777; west; north"), 0);
    for (answers, way_in) in [
        ("code||2,222", "2222; north"),
        ("key|key, opener", "take opener; north"),
    ] {
        let new = after(&old, &[(Lock, &format!("north from Hall|{answers}"))]);
        assert!(
            new.lines()
                .all(|it| it.starts_with('#') || !it.contains("1111")),
            "{new}"
        );
        assert_eq!(place_after(&new, "1111; north"), 0);
        assert_won(&new, way_in);
        assert_won(&new, "east; 7777; up");
    }
    assert_won(
        &after(&old, &[(Exit, "Hall|Vault||hall north unlocked")]),
        "1111; north",
    );
    assert!(
        add(&old, Lock, "east from Hall|code||1111")
            .unwrap_err()
            .contains("another code")
    );

    let counted = text("number: fuel / place: A / north: B if fuel over 3 / place: B");
    assert!(
        add(&counted, Lock, "~|key|key")
            .unwrap_err()
            .contains("“if” of its own")
    );
    let onward = "place: A / north: B (one way) if carrying key / thing: key / place: B / south: C if carrying key / place: C";
    assert!(after(onward, &[(Exit, "A|B||")]).contains("south: C if carrying key"));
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
fn the_guides_box_is_one_more_puzzle() {
    let story = after(ESCAPE_ROOM, &[(Box, "chest||Shop|note|key|tiny key")]);
    assert_sound(&story);
    assert_won(
        &story,
        "take tiny key; open chest; read note; 1236; take door key; north",
    );
}

#[test]
fn lines_are_measured_as_a_browser_measures_them() {
    assert_eq!(span_of_lines("🏰\nab\n", 2..=2), 3..5);
    assert_eq!(span_of_lines("a", 9..=9), 1..1);
    assert_eq!([2, 3].map(|caret| line_at("🏰\nab", caret)), [1, 2]);
}
