use super::*;
use crate::{Class, Name, ROSTER_SIZE, Roster, Stats, Warrior};

fn warrior(number: usize) -> Warrior {
    Warrior {
        name: Name::new(&format!("愛子 \"{number}\"")).unwrap(),
        class: Class::ALL[number % Class::ALL.len()],
        stats: Stats::new([80, 77, 37, 70, 35]).unwrap(),
    }
}

#[test]
fn a_full_roster_and_those_deleted_from_it_come_back_after_a_reload() {
    let memory = Memory::default();
    let roster = Roster {
        warriors: (0..ROSTER_SIZE).map(warrior).collect(),
        deleted: vec![warrior(900), warrior(901)],
    };
    memory.tab().put(&Roster::key(), roster.clone());
    assert_eq!(stored::<Roster>(&memory), roster);
}

#[test]
fn a_warrior_that_did_not_fit_joins_the_other_tabs_when_there_is_room() {
    let memory = Memory::default();
    let (key, mut first) = (Roster::key(), memory.tab());
    memory.leave_free(0);
    (first.update(&key, |it: &mut Roster| it.insert(0, &warrior(1)))).unwrap();
    assert_eq!(first.unsaved_work(), [&key]);
    memory.lift_quota();
    (memory
        .tab()
        .update(&key, |it: &mut Roster| it.insert(0, &warrior(2))))
    .unwrap();
    first.refresh();
    assert_eq!(stored::<Roster>(&memory).warriors, [1, 2].map(warrior));
}
