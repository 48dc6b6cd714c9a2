use super::*;
use crate::Habits;

#[test]
fn every_speed_and_the_name_come_back_after_a_reload() {
    let (memory, mut habits) = (Memory::default(), Habits::default());
    habits.name = " 愛子 \"1\"".to_owned();
    for label in ["2×", "4×", "½×", "1×"] {
        habits.speed = habits.speed.next();
        assert_eq!(habits.speed.label(), label);
        (memory.tab()).update(&Habits::key(), |it: &mut Habits| it.clone_from(&habits));
        assert_eq!(stored::<Habits>(&memory), habits);
    }
}

#[test]
fn version_1_is_read_and_an_unknown_speed_is_not() {
    let read = |speed| {
        let text = json!({"version": 1, "speed": speed, "name": "Mo"}).to_string();
        Habits::read(&text, store::History::new())
    };
    let habits = read("4×").unwrap().unwrap();
    assert_eq!(
        (habits.speed.millis_per_attack(), &*habits.name),
        (275, "Mo")
    );
    assert!(read("9×").is_err());
}
