use super::*;
use crate::tests::odds::{assert_chance, plain_endings};

/// Al and Bo, of these classes and stats.
fn working(warriors: [(Class, [u8; 5]); 2]) -> Working {
    let mut drafts = warriors.map(|(class, stats)| warrior(class, stats).draft());
    drafts[0].name = Name::parse("Al").unwrap();
    drafts[1].name = Name::parse("Bo").unwrap();
    Working::new(&drafts).unwrap()
}

fn lines(working: &Working, seat: Seat) -> Vec<String> {
    (working.attacks[seat.index()].iter().map(|it| plain(it))).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_row_is_right_and_the_rows_add_up_to_the_odds(
        drafts in prop::array::uniform2(any_draft(0.6)),
        seed in any::<u64>(),
    ) {
        let drafts = with_middling_stats(&drafts);
        let working = Working::new(&drafts).unwrap();
        let battle = Bout::new(drafts.clone(), seed).play();
        let sum = working.sums.iter().find(|sum| sum.first == battle.opening.first).unwrap();
        let endings = plain_endings(&battle, 0);
        for step in &sum.steps {
            assert_chance(step.ends(), &endings, |&it| it == (step.attacker.index(), step.attack));
        }
        for seat in Seat::BOTH {
            let total = |sum: &Sum| {
                let own = sum.steps.iter().filter(|step| step.attacker == seat);
                let later = sum.later.map_or(0.0, |later| later[seat.index()].value());
                own.map(|step| step.ends().value()).sum::<f64>() + later
            };
            prop_assert!((total(sum) - sum.odds.win(seat).value()).abs() < 1e-12);
            let average = working.sums.iter().map(total).sum::<f64>() / working.sums.len() as f64;
            prop_assert!((average - Forecast::new(&drafts).odds.win(seat).value()).abs() < 1e-12);
        }
    }
}

#[test]
fn only_fixed_warriors_have_a_working() {
    let open = drafts("p1=ninja&p2=samurai&p1_health=1");
    assert_eq!(Working::new(&open), None);
    let [ninja, _] = with_middling_stats(&open);
    assert_eq!(ninja.fixed, Stats::new([1, 65, 25, 95, 40]).unwrap().into());
}

#[test]
fn a_double_strike_and_a_healing_breath_are_explained() {
    let working = working([
        (Class::Ninja, [50, 65, 25, 95, 40]),
        (Class::Samurai, [80, 77, 37, 70, 35]),
    ]);
    assert_eq!(
        plain(&working.summary),
        "Al needs 3 ordinary hits, and lands 65% of attacks. Bo needs 1 hit, and lands 60% of attacks. Al \
         goes first, with speed 95 against 70."
    );
    assert_eq!(
        working.sums[0].example.as_deref().unwrap(),
        "Turn 2 is Bo's, with a 60.0% chance of being the finishing hit. Taking Al's earlier \
         finishes away from 100% leaves 96.8% for Bo to be still standing. So Bo wins on this turn \
         in 60.0% × 96.8% = 58.1% of battles."
    );
    assert_eq!(
        lines(&working, Seat::P1),
        [
            "A hit does 65 − 37 = 28 damage. Bo has 80 health, so it takes 3 ordinary hits. Each healing \
             breath gives back 10, so it may take more.",
            "Bo evades 35% of attacks, so 65% hit.",
            "5% are double strikes, which do 130 − 37 = 93 damage.",
            "The quickest finish is one double strike that hits: 65% × 5.0% = 3.3%.",
            "A later finish adds up every order of hits, evades and specials that leads to it.",
        ]
    );
    assert_eq!(
        lines(&working, Seat::P2),
        [
            "A hit does 77 − 25 = 52 damage. Al has 50 health, so it takes 1 hit.",
            "Al evades 40% of attacks, so 60% hit.",
            "The quickest finish is one hit: 60.0%.",
            "The next quickest has an evade first: 40% × 60.0% = 24.0%. Later ones have more evades.",
        ]
    );
}

#[test]
fn a_last_stand_is_counted_in_the_hits() {
    let working = working([
        (Class::Samurai, [80, 68, 37, 60, 50]),
        (Class::Brawler, [100, 47, 40, 60, 50]),
    ]);
    assert!(working.summary.contains("Speed is equal, so Al goes first"));
    assert_eq!(
        lines(&working, Seat::P1),
        [
            "A hit does 68 − 40 = 28 damage. After 3 hits, Bo's last stand begins, and a hit then does \
             68 − 50 = 18 damage. Bo has 100 health, so it takes 4 hits.",
            "Bo evades 50% of attacks, so 50% hit.",
            "The quickest finish is 4 hits in a row: 50% × 50% × 50% × 50% = 6.3%.",
            "The next quickest has one evade too, which can come before any of the 4 hits: \
             4 ways × 50% × 6.3% = 12.5%. Later ones have more evades.",
        ]
    );
    assert_eq!(
        lines(&working, Seat::P2)[2],
        "The quickest finish is 8 hits in a row: 50% to the power of 8 = 0.4%."
    );
}

#[test]
fn harmless_twins_toss_a_coin_and_draw() {
    let working = working([(Class::Brawler, [50, 20, 40, 50, 30]); 2]);
    assert!(working.summary.contains("a coin decides"));
    assert_eq!(
        lines(&working, Seat::P1),
        [
            "A hit does no damage, as 20 does not get past defence 40. Such hits alone can never \
             beat Bo.",
            "Bo evades 30% of attacks, so 70% hit.",
            "So Bo can never be beaten in 30 attacks.",
        ]
    );
    for (first, sum) in Seat::BOTH.into_iter().zip(&working.sums) {
        assert_eq!((sum.first, sum.steps.len(), sum.later), (first, 0, None));
        assert_eq!(sum.odds.of(Outcome::Draw), Chance::Certain);
    }
}

#[test]
fn a_coin_toss_averages_its_two_sums() {
    // Each falls to one hit, which lands half the time, so whoever starts wins 2 times in 3.
    let twins = working([(Class::Brawler, [10, 90, 40, 50, 50]); 2]);
    assert_eq!(
        twins.average.unwrap(),
        "Over both sides of the coin, Al wins (66.7% + 33.3%) ÷ 2 = 50.0%, and Bo wins \
         (33.3% + 66.7%) ÷ 2 = 50.0%."
    );
}
