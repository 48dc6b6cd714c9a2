//! Keeping, renaming and deleting warriors.

use super::warrior;
use crate::roster::{Roster, RosterError, title};
use crate::{Class, Name, ROSTER_SIZE, Warrior};

/// Each number gives a different Ninja of the same name.
fn ninja(number: usize) -> Warrior {
    let (attack, defence) = ((number / 100) as u8, (number % 100) as u8);
    warrior(Class::Ninja, [50, attack, defence, 90, 30])
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn roster_of(numbers: impl IntoIterator<Item = usize>) -> Roster {
    Roster {
        warriors: numbers.into_iter().map(ninja).collect(),
        deleted: Vec::new(),
    }
}

#[test]
fn holds_two_hundred_different_warriors() {
    let mut roster = Roster::default();
    for number in 0..200 {
        assert_eq!(roster.insert(ROSTER_SIZE, &ninja(number)), Ok(()));
    }
    assert_eq!(roster.insert(0, &ninja(7)), Err(RosterError::AlreadyKept));
    assert_eq!(roster.insert(0, &ninja(200)), Err(RosterError::Full));
    assert_eq!(roster, roster_of(0..200));
}

#[test]
fn a_deleted_warrior_waits_to_go_back_where_it_stood() {
    let mut roster = roster_of(0..3);
    assert_eq!(roster.delete(&ninja(1)), Ok(1));
    assert_eq!(roster.delete(&ninja(1)), Err(RosterError::Missing));
    assert_eq!(roster.deleted, [ninja(1)]);
    roster.insert(1, &ninja(1)).unwrap();
    assert_eq!(roster, roster_of(0..3));
}

#[test]
fn renaming_changes_one_name_and_makes_no_doubles() {
    let mut roster = roster_of(0..2);
    let aiko = roster.rename(&ninja(1), name("Aiko")).unwrap();
    assert_eq!((aiko.name.as_str(), aiko.stats), ("Aiko", ninja(1).stats));
    assert_eq!(roster.warriors, [ninja(0), aiko.clone()]);
    assert_eq!(roster.rename(&aiko, name("Aiko")), Ok(aiko.clone()));

    let gone = roster.rename(&ninja(1), name("Rin"));
    assert_eq!(gone, Err(RosterError::Missing));
    roster.warriors.push(ninja(1));
    let double = roster.rename(&ninja(1), name("Aiko"));
    assert_eq!(double, Err(RosterError::AlreadyKept));
    assert_eq!(roster.warriors, [ninja(0), aiko, ninja(1)]);
}

#[test]
fn joining_keeps_everyone_even_past_the_usual_size() {
    let (mut ours, mut theirs) = (roster_of(0..150), roster_of(100..250));
    ours.delete(&ninja(149)).unwrap();
    theirs.delete(&ninja(100)).unwrap();
    theirs.delete(&ninja(249)).unwrap();
    ours.join(&theirs);
    assert_eq!(ours.warriors, roster_of(0..249).warriors);
    assert_eq!(ours.deleted, [ninja(249)]);
}

#[test]
fn titles_tell_namesakes_apart() {
    let brawler = Warrior {
        class: Class::Brawler,
        ..ninja(0)
    };
    let roster = [ninja(0), brawler, ninja(1)];
    assert_eq!(
        [0, 1, 2].map(|position| title(&roster, position)),
        [
            "Ninja the Ninja",
            "Ninja the Brawler",
            "Ninja the Ninja (2)"
        ]
    );
}
