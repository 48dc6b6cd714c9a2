//! Keeping runs, counting them, and merging two devices'.

use super::*;

fn finished(seed: u64, day: u32) -> Run {
    played(seed, day, |_| Pick::First)
}

fn book(runs: &[&Run]) -> Logbook {
    Logbook {
        runs: runs.iter().copied().cloned().collect(),
    }
}

fn play_current(book: &mut Logbook, day: u32) {
    while let Some(run) = book.current().filter(|run| run.finish().is_none()).cloned() {
        book.change(&run, |run| {
            run.choose(Pick::Second);
            run.go_on(day);
        });
    }
}

#[test]
fn a_run_put_aside_comes_back_as_it_was_left() {
    let run = begun(1, "123");
    let mut book = book(&[&run]);
    book.open(2);
    assert_eq!(book.current(), Some(&Run::new(2)));
    book.open(1);
    assert_eq!(book.runs, [run]);
}

#[test]
fn a_tab_that_is_behind_changes_nothing() {
    let mut book = book(&[&begun(1, "12")]);
    let before = book.clone();
    book.change(&begun(1, "1"), |run| run.choose(Pick::Third));
    assert_eq!(book, before);
}

#[test]
fn neither_reopening_nor_practice_changes_the_record() {
    let run = finished(1, TODAY - 1);
    let mut book = book(&[&run]);
    let record = book.record(TODAY);
    assert_eq!((record.runs, record.streak), (1, 1));
    book.open(2);
    book.open(1);
    assert_eq!(book.current(), Some(&run));
    for practices in 1..4 {
        book.practise(1);
        assert_eq!(book.run(1).picks, []);
        play_current(&mut book, TODAY);
        assert_eq!(book.record(TODAY), record);
        assert_eq!(book.runs.len(), 1 + practices);
    }
}

#[test]
fn practice_leaves_the_real_result_standing_and_can_be_left_at_any_point() {
    let run = finished(1, TODAY);
    let mut book = book(&[&run]);
    book.practise(1);
    book.change(&book.run(1), |run| run.choose(Pick::Third));
    let practice = book.run(1);
    assert_eq!((practice.is_practice, book.result(1)), (true, Some(&run)));
    book.change(&run, |_| {});
    assert_eq!((book.run(1), book.others(1)), (run, vec![practice]));
}

#[test]
fn practice_cannot_restart_a_run_in_progress() {
    let mut book = book(&[&begun(1, "12")]);
    book.practise(1);
    assert_eq!(book.runs, [begun(1, "12")]);
}

#[test]
fn the_record_counts_runs_wins_the_best_grade_and_days_in_a_row() {
    let mut runs: Vec<Run> = [(1, 6), (2, 8), (3, 9), (4, 9), (5, 10)]
        .map(|(seed, day)| finished(seed, day))
        .into();
    runs[0].set_grade(Grade::A);
    runs[1].set_grade(Grade::C);
    let wins = runs.iter().filter(|run| run.climb().is_won()).count();
    runs.push(begun(6, "11"));
    let book = Logbook { runs };
    let record = book.record(10);
    assert_eq!(
        (record.runs, record.wins, record.best_grade),
        (5, wins, Some(Grade::A))
    );
    assert_eq!(
        [10, 11, 12].map(|today| book.record(today).streak),
        [3, 3, 0]
    );
}

#[test]
fn merging_keeps_every_run_once_at_its_later_point() {
    let (shared, ours, theirs) = (finished(1, 5), finished(2, 6), finished(3, 7));
    let mut merged = book(&[&shared, &ours, &begun(5, "123"), &begun(4, "12")]);
    let other = book(&[
        &shared,
        &theirs,
        &begun(4, "123"),
        &begun(5, "12"),
        &begun(6, "1"),
    ]);
    for _ in 0..2 {
        merged.join(&other);
        let expected = [
            &theirs,
            &begun(6, "1"),
            &shared,
            &ours,
            &begun(5, "123"),
            &begun(4, "123"),
        ];
        assert_eq!(merged, book(&expected));
    }
    assert_eq!(merged.record(7).streak, 3);
}

#[test]
fn merging_keeps_two_different_runs_of_one_ladder() {
    let mut merged = book(&[&begun(1, "12")]);
    merged.join(&book(&[&begun(1, "13")]));
    assert_eq!(merged.runs, [begun(1, "13"), begun(1, "12")]);
    assert_eq!(merged.others(1), [begun(1, "13")]);
    merged.change(&begun(1, "13"), |_| {});
    assert_eq!(merged.run(1), begun(1, "13"));
    assert_eq!(merged.others(1), [begun(1, "12")]);
}

#[test]
fn a_merged_run_in_progress_is_resumed_if_none_is_under_way() {
    let mut merged = book(&[&finished(1, 5)]);
    merged.join(&book(&[&begun(2, "13")]));
    assert_eq!(merged.current(), Some(&begun(2, "13")));
}

#[test]
fn every_finished_run_can_be_found_again() {
    let (first, second, waiting) = (finished(1, 5), finished(2, 6), begun(3, "1"));
    let book = book(&[&first, &second, &waiting, &begun(4, "1")]);
    assert_eq!(
        (book.others(4), book.past(4)),
        (vec![waiting], vec![second, first])
    );
}

#[test]
fn a_ladder_shows_the_same_run_whatever_is_played_on_another() {
    let mut book = book(&[&finished(1, 5), &begun(2, "13")]);
    book.practise(1);
    let practice = book.latest_on(1);
    book.open(3);
    book.change(&book.run(3), |run| run.choose(Pick::First));
    assert!(practice.is_practice);
    assert_eq!(
        [1, 2, 4].map(|seed| book.latest_on(seed)),
        [practice, begun(2, "13"), Run::new(4)]
    );
    assert_eq!(book.others(2), [begun(3, "1")]);
}
