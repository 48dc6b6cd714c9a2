use super::*;
use crate::odds::Variations;
use crate::stats::Span;

fn curves(query: &str, seat: Seat, reach: Reach) -> [Curve; 5] {
    let mut sweep = Sweep::new(&drafts(query), seat, reach);
    let shares: Vec<f64> = std::iter::from_fn(|| sweep.step()).collect();
    assert!(shares.is_sorted_by(|a, b| a < b));
    assert_eq!(shares.last(), Some(&1.0));
    sweep.curves
}

fn curve(stat: Stat, chances: [f64; 2]) -> Curve {
    let span = Span::new(1, 2);
    Curve {
        stat,
        span,
        present: span,
        chances: chances.map(Chance::Open).to_vec(),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_point_is_what_the_form_gives_for_that_value(
        drafts in prop::array::uniform2(any_draft(0.7)),
        seat in prop::sample::select(&Seat::BOTH),
        stat in prop::sample::select(&Stat::ALL),
        value in 1..=100_u8,
    ) {
        let mut typed = drafts.clone();
        typed[seat.index()].fixed.set(stat, Some(value)).unwrap();
        let found = Variations::new(&drafts).odds_with(seat, stat, value);
        prop_assert_eq!(found, Forecast::new(&typed).odds);
    }
}

#[test]
fn health_matters_most_to_a_ninja_against_a_samurai() {
    for (query, seat) in [
        ("p1=ninja&p2=samurai", Seat::P1),
        ("p1=samurai&p2=ninja", Seat::P2),
    ] {
        assert_eq!(
            telling::ranking("Ninja", &curves(query, seat, Reach::Class)),
            "Health matters most: going from 40 to 60 moves Ninja's chance from 9.5% to 30.6%. Then \
             come evade (12.1% to 23.2%), attack (12.3% to 22.9%) and defence (12.0% to 22.3%). \
             Speed makes no difference in this range."
        );
    }
}

#[test]
fn a_rolled_stat_averages_out_to_the_odds() {
    let query = "p1=samurai&p2=brawler";
    let odds = Forecast::new(&drafts(query)).odds.win(Seat::P2).value();
    for curve in curves(query, Seat::P2, Reach::Class) {
        let sum: f64 = curve.chances.iter().map(|chance| chance.value()).sum();
        assert!((sum / curve.chances.len() as f64 - odds).abs() < 1e-12);
    }
}

#[test]
fn a_plot_reaches_a_custom_value_or_every_legal_one() {
    let query = "p1=ninja&p2=ninja&p1_health=10&p1_attack=65&p1_defence=90";
    let spans = |reach| curves(query, Seat::P1, reach).map(|it| (it.span.low, it.span.high));
    assert_eq!(
        spans(Reach::Class),
        [(10, 60), (60, 70), (20, 90), (90, 100), (30, 50)]
    );
    assert_eq!(
        spans(Reach::Legal),
        [(1, 100), (0, 100), (0, 100), (0, 100), (0, 100)]
    );
}

#[test]
fn a_ranking_is_true_of_ties_and_of_tiny_swings() {
    let ranking = |curves: &[Curve]| telling::ranking("Al", curves);
    let flat = [
        curve(Stat::Health, [0.5, 0.5 + 1e-15]),
        curve(Stat::Speed, [0.5; 2]),
    ];
    assert_eq!(
        ranking(&flat),
        "No single stat changes Al's chance in this range."
    );
    let tied = [
        curve(Stat::Health, [0.1, 0.3]),
        curve(Stat::Attack, [0.5, 0.500_01]),
        curve(Stat::Defence, [0.9, 0.7]),
        curve(Stat::Speed, [0.2; 2]),
        curve(Stat::Evade, [0.2; 2]),
    ];
    assert_eq!(
        ranking(&tied),
        "Health (10.0% to 30.0%) and defence (70.0% to 90.0%) matter most. Then comes \
         attack (by under 0.1 points). Speed and evade make no difference in this range. A line \
         dips where more of a stat changes who goes first, or when a last stand begins."
    );
}
