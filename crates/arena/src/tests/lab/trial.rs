use super::*;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_battle_is_the_one_that_its_link_plays(
        drafts in prop::array::uniform2(any_draft(0.5)),
        seed in any::<u64>(),
    ) {
        // More than one block of the dice, so that the seeds drawn in a row cross its edge.
        let trial = played(&drafts, seed, 40);
        let mut counts = [0; 3];
        for number in 1..=40 {
            let link = Link::Battle(Bout::new(drafts.clone(), trial.seed_of(number)));
            let outcome = bout(&query_of(&link, true)).play().outcome;
            prop_assert_eq!(trial.outcome_of(number), Some(outcome));
            counts[outcome.index()] += 1;
            prop_assert_eq!(trial.score_after(number), score(counts[0], number));
        }
        prop_assert_eq!(Outcome::ALL.map(|outcome| trial.count(outcome)), counts);
        prop_assert_eq!((trial.outcome_of(0), trial.outcome_of(41)), (None, None));
    }
}

/// A Lab link with a seed must give this trial in every release.
#[test]
fn a_seed_keeps_its_trial() {
    let trial = played(&drafts("p1=ninja&p2=samurai"), 42, 1000);
    assert_eq!(
        [1, 1000].map(|number| trial.seed_of(number)),
        [11308817100870694321, 4816209585205337456]
    );
    assert_eq!(
        [10, 100, 1000].map(|it| trial.score_after(it).wins),
        [3, 22, 182]
    );
}

#[test]
fn a_trial_is_the_same_however_it_is_cut_up() {
    let drafts = drafts("p1=samurai&p2=brawler");
    let (whole, mut pieces) = (played(&drafts, 5, 111), Trial::new(&drafts, 5));
    for battles in [1, 11, 11, 3, 111] {
        pieces.play_to(battles);
    }
    let outcomes = |trial: &Trial| (1..=112).map(|it| trial.outcome_of(it)).collect::<Vec<_>>();
    assert_eq!(outcomes(&pieces), outcomes(&whole));
    assert_ne!(outcomes(&played(&drafts, 6, 111)), outcomes(&whole));
}

#[test]
fn the_longest_trial_settles_on_the_exact_odds() {
    let drafts = drafts("p1=ninja&p2=samurai&p1_attack=42&p1_defence=72&p2_evade=0.3");
    let (trial, odds) = (
        played(&drafts, 1, MOST_BATTLES),
        Forecast::new(&drafts).odds,
    );
    for outcome in Outcome::ALL {
        let share = f64::from(trial.count(outcome)) / f64::from(MOST_BATTLES);
        assert!(share > 0.01, "{outcome:?} should be common");
        assert!((share - odds.of(outcome).value()).abs() < 0.005);
    }
}

#[test]
fn a_result_is_told_in_whole_numbers_and_as_a_share() {
    let told = |wins, battles| plain(&telling::result("Al", score(wins, battles)));
    assert_eq!(told(1, 1), "After 1 battle, Al has won 1: a share of 100%.");
    assert_eq!(
        told(17_005, 100_000),
        "After 100,000 battles, Al has won 17,005: a share of 17.0%."
    );
}

#[test]
fn a_number_out_of_range_is_told_the_range() {
    let read = |text| whole_number("Battles", text, 1..=MOST_BATTLES);
    assert_eq!(
        ["1", " 007 ", "100000"].map(read),
        [Ok(1), Ok(7), Ok(100_000)]
    );
    assert_eq!(["1,000", "10 000"].map(read), [Ok(1000), Ok(10_000)]);
    for bad in [
        "",
        "0",
        "-1",
        "1.5",
        "1.000",
        "1,5",
        "10,00",
        "1 2",
        "2/3",
        "10k",
        "100001",
        "99999999999",
        "ten",
    ] {
        let message = "Battles must be a whole number from 1 to 100,000.";
        assert_eq!(read(bad), Err(message.to_owned()), "{bad:?}");
    }
}

#[test]
fn a_notebook_keeps_the_latest_trials_but_no_repeats() {
    let mut notebook = Notebook::new(0);
    notebook.begin(1, 10, score(0, 0));
    notebook.begin(1, 10, score(3, 10));
    assert_eq!(notebook.earlier, []);
    for seed in 2..=200 {
        notebook.begin(seed, 10, score(0, seed as u32));
    }
    assert_eq!(notebook.earlier.len(), 99);
    assert_eq!(notebook.earlier[98], score(0, 200));
}

#[test]
fn a_notebook_reads_back_unless_it_is_impossible() {
    let sound = Notebook {
        fields: Fields::default(),
        guess: Some(100),
        is_revealed: true,
        seed: u64::MAX,
        battles: MOST_BATTLES,
        earlier: vec![score(0, 1), score(10, 10)],
    };
    assert_eq!(Notebook::read(&sound.text()), Some(sound.clone()));
    let faults: [fn(&mut Notebook); 4] = [
        |it| it.guess = Some(101),
        |it| it.battles += 1,
        |it| it.earlier.push(score(2, 1)),
        |it| it.earlier.push(score(0, 0)),
    ];
    for fault in faults {
        let mut notebook = sound.clone();
        fault(&mut notebook);
        assert_eq!(Notebook::read(&notebook.text()), None);
    }
}

#[test]
fn a_guess_may_be_a_percentage_or_a_fraction() {
    for guess in [
        "67",
        "67%",
        "0.67",
        ".666",
        "0,67",
        " 67 % ",
        "2/3",
        "2 / 3",
        "2 in 3",
        "2 Out Of 3",
        "670/1,000",
    ] {
        assert_eq!(read_guess(guess), Ok(Some(67)), "{guess}");
    }
    for (guess, wins) in [
        ("50/50", 50),
        ("70/30", 70),
        ("30/70", 30),
        ("25 in 75", 33),
    ] {
        assert_eq!(read_guess(guess), Ok(Some(wins)), "{guess}");
    }
    assert_eq!(read_guess(" "), Ok(None));
    for bad in [
        "3/2", "1/0", "0/0", "2/", "0.", "0.6%", "66.7", "101", "most", "%",
    ] {
        assert!(read_guess(bad).is_err(), "{bad}");
    }
}

#[test]
fn a_guess_with_a_mistake_keeps_the_odds_hidden() {
    let mut notebook = Notebook::new(1);
    notebook.fields.guess = "101".to_owned();
    assert!(notebook.reveal().is_err() && !notebook.is_revealed);
    notebook.fields.guess = "1/4".to_owned();
    assert_eq!(notebook.reveal(), Ok(()));
    assert_eq!((notebook.is_revealed, notebook.guess), (true, Some(25)));
}
