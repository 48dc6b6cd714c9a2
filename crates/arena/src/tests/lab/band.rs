use super::*;

fn edges(battles: u32, chance: Chance) -> (u32, u32) {
    let Band { low, high } = Band::new(battles, chance);
    (low.wins, high.wins)
}

#[test]
fn the_edges_are_the_binomial_quantiles() {
    // From SciPy: `binom.ppf(0.025, n, p)` and `binom.isf(0.025, n, p)`.
    for (battles, chance, low, high) in [
        (1, 0.5, 0, 1),
        (1, 0.01, 0, 0),
        (10, 0.5, 2, 8),
        (10, 0.2, 0, 5),
        (37, 0.9, 29, 36),
        (100, 0.2, 12, 28),
        (100, 0.5, 40, 60),
        (100, 0.999, 99, 100),
        (1000, 0.003, 0, 7),
        (100_000, 0.2, 19_752, 20_248),
        (100_000, 0.5, 49_690, 50_310),
    ] {
        let found = edges(battles, Chance::Open(chance));
        assert_eq!(found, (low, high), "{battles} battles at {chance}");
    }
}

#[test]
fn a_sure_thing_has_a_band_of_no_width() {
    for battles in [1, 10, MOST_BATTLES] {
        for never in [Chance::Impossible, Chance::Open(f64::MIN_POSITIVE)] {
            assert_eq!(edges(battles, never), (0, 0));
        }
        for always in [Chance::Certain, Chance::Open(1.0 - f64::EPSILON)] {
            assert_eq!(edges(battles, always), (battles, battles));
        }
    }
}

#[test]
fn about_nineteen_real_trials_in_twenty_land_inside() {
    let drafts = drafts("p1=samurai&p2=brawler");
    let band = Band::new(100, Forecast::new(&drafts).odds.win(Seat::P1));
    let inside = (0..1000).filter(|&seed| band.holds(played(&drafts, seed, 100).score()));
    // 40 to 60 wins is 96.5% of trials, and 1,000 trials show that to within 2 points.
    assert!((945..=985).contains(&inside.count()));
}

#[test]
fn a_trial_is_judged_against_its_band() {
    let verdict = |wins, earlier: &[Score]| {
        plain(&telling::band_verdict(
            score(wins, 100),
            earlier,
            Chance::Open(0.2),
        ))
    };
    let band = "At least 95% of trials of 100 battles have 12 to 28 wins (12.0% to 28.0%).";
    assert_eq!(
        verdict(28, &[]),
        format!("{band} Your trial has 28, which is inside that band.")
    );
    assert!(verdict(29, &[]).starts_with(&format!("{band} Your trial has 29, which is outside")));
    // Each earlier trial has the band of its own length: 5 of 10 is usual, and 50 of 100 is not.
    let earlier = [score(5, 10), score(50, 100)];
    assert!(verdict(12, &earlier).ends_with("Of your last 3 trials, 2 landed inside."));
}

#[test]
fn a_guess_is_judged_in_points() {
    let exact = Chance::Open(0.1716);
    for (guess, ending) in [
        (40, "That is 22.8 points too high."),
        (16, "That is 1.2 points too low."),
        (17, "That is as close as a guess can be."),
    ] {
        let start = format!("You guessed {guess}%, and the exact chance is 17.2%.");
        assert_eq!(
            telling::guess_verdict(guess, exact),
            format!("{start} {ending}")
        );
    }
}
