//! Keeping, renaming and deleting warriors.

use super::warrior;
use crate::arena::roster::{RosterError, insert, remove, rename, title};
use crate::arena::{Class, Name, ROSTER_SIZE, Warrior};

/// Each number gives a different Ninja of the same name.
fn ninja(number: usize) -> Warrior {
    let (attack, defence) = ((number / 100) as u8, (number % 100) as u8);
    warrior(Class::Ninja, [50, attack, defence, 90, 30])
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

#[test]
fn holds_two_hundred_different_warriors() {
    let mut roster = Vec::new();
    for number in 0..200 {
        assert_eq!(insert(&mut roster, ROSTER_SIZE, &ninja(number)), Ok(()));
    }
    let twice = insert(&mut roster, 0, &ninja(7));
    assert_eq!(twice, Err(RosterError::AlreadyKept));
    assert_eq!(insert(&mut roster, 0, &ninja(200)), Err(RosterError::Full));
    assert_eq!(roster, (0..200).map(ninja).collect::<Vec<_>>());
}

#[test]
fn a_removed_warrior_goes_back_where_it_stood() {
    let mut roster = vec![ninja(0), ninja(1), ninja(2)];
    assert_eq!(remove(&mut roster, &ninja(1)), Ok(1));
    assert_eq!(remove(&mut roster, &ninja(1)), Err(RosterError::Missing));
    insert(&mut roster, 1, &ninja(1)).unwrap();
    assert_eq!(roster, [ninja(0), ninja(1), ninja(2)]);
}

#[test]
fn renaming_changes_one_name_and_makes_no_doubles() {
    let mut roster = vec![ninja(0), ninja(1)];
    let aiko = rename(&mut roster, &ninja(1), name("Aiko")).unwrap();
    assert_eq!((aiko.name.as_str(), aiko.stats), ("Aiko", ninja(1).stats));
    assert_eq!(roster, [ninja(0), aiko.clone()]);
    assert_eq!(rename(&mut roster, &aiko, name("Aiko")), Ok(aiko.clone()));

    let gone = rename(&mut roster, &ninja(1), name("Rin"));
    assert_eq!(gone, Err(RosterError::Missing));
    roster.push(ninja(1));
    let double = rename(&mut roster, &ninja(1), name("Aiko"));
    assert_eq!(double, Err(RosterError::AlreadyKept));
    assert_eq!(roster, [ninja(0), aiko, ninja(1)]);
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
