//! The notes, the map and the verdict.

use engine::state::Phase;
use story::shipped::{FOREST, LIGHTHOUSE, LOST_PROPERTY};

use super::*;
use crate::outline::Outline;

const CAT: &str = "place: Hall / thing: fish / person: cat / when: give fish to cat / win: Purr.";

#[test]
fn each_verdict_is_put_in_plain_words() {
    let trap = format!("{CAT} / person: dog / when: give fish to dog / remove: fish");
    let no_key = "place: Hall / thing: key / starts: nowhere / scenery: door / when: use key on door / win: Out.";
    for (story, value, words, line) in [
        (
            CAT,
            "sound",
            "Can be won in 2 moves, and nobody can get stuck.",
            None,
        ),
        (
            &trap,
            "trap",
            "A player can get stuck. If you type “give fish to dog” in the Hall, you are left without the fish and cannot win.",
            Some(7),
        ),
        (
            no_key,
            "unwinnable",
            "It cannot be won: nothing ever gives the key.",
            Some(2),
        ),
    ] {
        let found = finding(story);
        assert_eq!((found.value.as_str(), found.words.as_str()), (value, words));
        assert_eq!(found.notes.first().map(|note| note.line), line);
    }
}

#[test]
fn a_key_that_can_be_locked_in_is_named() {
    let story = "place: Hall / thing: key / east: Office if carrying key / place: Office / west: Hall \
        / scenery: safe / text: A safe. / when: open safe / win: Rich.";
    let found = finding(story);
    assert_eq!(
        found.words,
        "A player can get stuck. If you leave the key in the Office and go west, nobody can get back in."
    );
    assert_eq!(found.notes[0].line, 4);
    assert!(
        found.notes[0]
            .words
            .ends_with("allow “west” only “if carrying key”.")
    );
    assert_eq!(
        finding(&story.replace("west: Hall", "west: Hall if carrying key")).value,
        "sound"
    );
}

#[test]
fn a_light_that_is_hidden_by_its_own_darkness_is_named() {
    let found = finding(
        "place: Hall / down: Cellar / place: Cellar / dark: not lit / scenery: switch / scenery: safe \
        / when: push switch / remember: lit / when: open safe / win: Rich.",
    );
    assert_eq!(
        found.words,
        "It cannot be won: it takes the switch to light the Cellar, and nobody can find that in the dark."
    );
    assert_eq!(
        Vec::from_iter(found.notes.iter().map(|it| it.line)),
        [5, 7, 9]
    );
    assert!(
        found.notes.iter().all(|it| it.words.contains("dark")),
        "{:?}",
        found.notes
    );
}

#[test]
fn a_search_that_runs_out_claims_nothing() {
    let world = world(CAT);
    let found = Finding::of(&judge(&world, 1), &world);
    assert_eq!((found.value.as_str(), found.solution), ("unknown", None));
}

#[test]
fn a_place_out_of_reach_is_noted_at_its_line() {
    let notes = finding(&format!("{CAT} / place: Attic")).notes;
    assert_eq!(
        (notes[0].line, notes[0].words.as_str()),
        (6, "Nobody can reach “Attic”.")
    );
}

#[test]
fn a_win_that_needs_luck_is_shown_with_that_luck() {
    let story = "health: 1 / place: Pit / person: ogre / health: 4 / strikes: 99 / when: ogre falls / win: Phew.";
    let found = finding(story);
    assert_eq!(
        found.words,
        "Can be won in 5 moves with luck, and nobody can get stuck. \
        It takes a lot of luck: the best play wins fewer than 1 game in a million."
    );
    assert!(found.notes[0].line == 3 && found.notes[0].words.starts_with("Most players will lose"));
    let trial = watched(story, &found.solution.unwrap());
    assert_eq!(trial.adventure().state.phase, Phase::Won);
}

#[test]
fn the_map_is_drawn_in_spite_of_mistakes() {
    let story = "place: Hall / north: Attic if carrying key / west: Nowhere / thing: key / place: Attic / picture: tower";
    let outline = Outline::of(&text(story));
    assert_eq!((outline.notes.len(), outline.notes[0].line), (1, 3));
    assert_eq!(outline.pictures, [(6, "place-tower".to_owned())]);
    let spots: Vec<_> = outline
        .places
        .iter()
        .map(|it| (it.line, it.row, it.label()))
        .collect();
    assert_eq!(
        spots,
        [
            (5, 0, "Attic, south to Hall (locked)".to_owned()),
            (
                1,
                1,
                "Hall, the start, with key, north to Attic (locked)".to_owned()
            )
        ]
    );
}

#[test]
fn a_lost_colon_is_noted_but_prose_is_not() {
    let notes = Outline::of(&text(
        "place: Hall / text: Cold. / north Attic / thing; key",
    ))
    .notes;
    assert!(
        notes[0].words.ends_with("“north: Attic”?") && notes[1].words.ends_with("“thing: key”?")
    );
    for story in [FOREST, LOST_PROPERTY, LIGHTHOUSE] {
        assert_eq!(Outline::of(story).notes, []);
    }
}

#[test]
fn a_lost_colon_comes_before_the_mistakes_that_it_causes() {
    let notes = Outline::of(&text(
        "place: Hall / down: Cellar / text: Cold. / place Cellar",
    ))
    .notes;
    assert_eq!(Vec::from_iter(notes.iter().map(|it| it.line)), [4, 2]);
}

#[test]
fn every_half_typed_starter_has_an_outline() {
    for (end, _) in STARTER.char_indices() {
        let text = &STARTER[..end];
        let mistakes = World::load(text).err().unwrap_or_default();
        let notes = Outline::of(text).notes;
        assert!(
            mistakes
                .iter()
                .all(|it| notes.iter().any(|note| note.line == it.line))
        );
    }
}

#[test]
fn a_vast_text_has_a_short_outline() {
    let story: String = (0..2000)
        .map(|it| format!("place: p{it}\nnorth: q\n"))
        .collect();
    let outline = Outline::of(&story);
    assert_eq!(outline.notes.len(), 50);
    assert_eq!((outline.places.len(), outline.places_left_out), (400, 1600));
}

#[test]
fn scenery_that_a_rule_needs_should_be_named_in_a_text() {
    let story = text("place: Hall / scenery: floor / scenery: red lever / when: pull red lever");
    let notes = Outline::of(&story).notes;
    assert_eq!((notes.len(), notes[0].line), (1, 3));
    assert_eq!(
        Outline::of(&story.replace("Hall", "Hall\ntext: A lever!")).notes,
        []
    );
}

#[test]
fn a_rule_in_the_way_of_taking_or_walking_is_blamed() {
    let vault =
        "place: Hall / north: Vault (locked with key) / thing: key / place: Vault / win: Rich.";
    for (rule, cause, mend) in [
        (
            "when: take key / say: It is cold.",
            "“take key” never gives the key",
            "Add “get: key”",
        ),
        (
            "when: take key / refuse: No.",
            "“take key” never gives the key",
            "Add “get: key”",
        ),
        (
            "when: north / say: Off you go.",
            "“north” never moves the player",
            "a “move:” line",
        ),
    ] {
        let story = text(&format!("{vault} / {rule}"));
        let found = finding(&story);
        assert!(
            found.value == "unwinnable" && found.words.contains(cause),
            "{}",
            found.words
        );
        let mut notes = [Outline::of(&story).notes, found.notes].concat();
        notes.retain(|it| it.line == 6);
        assert!(
            matches!(&notes[..], [only] if only.words.contains(mend)),
            "{notes:?}"
        );
    }
    let meant = "when: take key / if: not sang / say: Sing first. / when: sing / remember: sang";
    assert_eq!(Outline::of(&text(&format!("{vault} / {meant}"))).notes, []);
}

#[test]
fn a_story_that_cannot_be_won_always_gets_a_reason() {
    let found = finding(
        "place: Hall / thing: egg / when: eat egg / remove: egg / remember: fed / when: throw egg / if: fed / win: Splat.",
    );
    assert_eq!(
        found.words,
        "It cannot be won: no order of moves leads to a “win:” line."
    );
    assert_eq!(found.notes[0].line, 6);
}
