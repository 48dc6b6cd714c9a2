//! The ladder, the lives, and what the player is shown while choosing.

use super::*;
use crate::gauntlet::ladder::MOST_BATTLES;
use crate::odds::Opponent;
use crate::{Class, Forecast, Name, Outcome, Seat, Stat, Stats, Warrior};

fn warrior(class: Class, stats: [u8; 5]) -> Warrior {
    Warrior {
        class,
        name: Name::stock("Al"),
        stats: Stats::new(stats).unwrap(),
    }
}

#[test]
fn a_ladder_has_seven_kinds_of_rival_who_grow_stronger() {
    let mut chances = [0.0; RUNGS];
    for seed in 0..200 {
        let Ladder { warriors, rivals } = Ladder::new(seed);
        assert_eq!(rivals[CHAMPION].kind.title, "the Champion");
        for (rung, rival) in rivals.iter().enumerate() {
            assert!(rivals[..rung].iter().all(|lower| lower.kind != rival.kind));
            assert_ne!(rival.gifts[0], rival.gifts[1]);
            let Warrior { class, stats, .. } = warriors[seed as usize % 3];
            chances[rung] += Opponent::new(&rival.warrior).chance_for(class, stats);
        }
    }
    assert!(
        chances.is_sorted_by(|lower, higher| lower > higher),
        "{chances:?}"
    );
}

#[test]
fn a_run_ends_with_the_champion_beaten_or_the_last_life_lost() {
    let mut seen = Vec::new();
    for seed in 0..1000 {
        let run = played_at_random(seed);
        let climb = run.climb();
        let is_lost = |battle: &&crate::Battle| battle.outcome != Outcome::Win(Seat::P1);
        let defeats = climb.battles.iter().filter(is_lost).count();
        let last = climb.battles.last().unwrap();
        if run.finish().unwrap().is_won {
            assert!(defeats < LIVES && !is_lost(&last));
            assert_eq!(last.warriors[1], climb.ladder.rivals[CHAMPION].warrior);
        } else {
            assert!(defeats == LIVES && is_lost(&last));
        }
        assert!(run.is_possible());
        assert_eq!(run.picks.len(), 1 + climb.battles.len());
        seen.push((climb.is_won(), climb.battles.len()));
    }
    for ending in [
        (true, RUNGS),
        (true, MOST_BATTLES),
        (false, 4),
        (false, MOST_BATTLES),
    ] {
        assert!(seen.contains(&ending), "{ending:?}");
    }
}

#[test]
fn a_draw_costs_a_life() {
    let mut climb = begun(42, "11").climb();
    climb.battles[0].outcome = Outcome::Draw;
    assert_eq!(climb.lives(), LIVES - 1);
    assert!(
        climb
            .aftermath(0)
            .result
            .ends_with("You lose a life, but climb on.")
    );
}

#[test]
fn a_name_changes_no_battle() {
    let (name, picks) = (Name::new("Zoë").unwrap(), picks("1231"));
    let [named, unnamed] = [Some(&name), None].map(|name| Climb::new(42, name, &picks));
    assert_eq!(named.battles[2].warriors[0].name, name);
    assert_eq!(named.battles[2].attacks, unnamed.battles[2].attacks);
}

#[test]
fn a_choice_counts_only_while_one_is_on_offer() {
    for mut run in [begun(42, "11"), played_at_random(42)] {
        let before = run.clone();
        run.choose(Pick::Second);
        assert_eq!(run, before);
    }
}

#[test]
fn gifts_stop_at_the_legal_limits() {
    for gift in gift::PLAIN.iter().chain(&gift::TRADES) {
        for start in [[1, 0, 0, 0, 0], [100; 5]] {
            let stats = gift.given_to(Stats::new(start).unwrap());
            assert_eq!(Stats::new(Stat::ALL.map(|stat| stats[stat])), Ok(stats));
        }
    }
    let pepper = gift::TRADES[2].given_to(Stats::new([15, 95, 30, 50, 30]).unwrap());
    assert_eq!(Ok(pepper), Stats::new([1, 100, 30, 50, 30]));
}

#[test]
fn hits_allow_for_a_last_stand() {
    let player = warrior(Class::Samurai, [60, 70, 40, 50, 0]);
    let against = |class, stats| MatchUp::new(&player, &warrior(class, stats));
    let plain = against(Class::Samurai, [100, 60, 50, 50, 0]);
    assert_eq!(
        (plain.hits_to_win, plain.hits_to_lose),
        (Hits::Exactly(5), Hits::Exactly(3))
    );
    assert_eq!(plain.first, Some(Seat::P1));
    assert_eq!(
        against(Class::Brawler, [95, 60, 50, 50, 0]).hits_to_win,
        Hits::Exactly(6)
    );
    assert_eq!(
        against(Class::Brawler, [95, 60, 60, 50, 0]).hits_to_win,
        Hits::TooMany
    );
}

#[test]
fn a_coin_toss_is_shown_and_weighed_as_one() {
    let player = warrior(Class::Ninja, [60, 70, 40, 50, 30]);
    let rival = warrior(Class::Samurai, [80, 65, 40, 50, 20]);
    assert_eq!(MatchUp::new(&player, &rival).first, None);
    let chance = Opponent::new(&rival).chance_for(player.class, player.stats);
    let forecast = Forecast::new(&[player.draft(), rival.draft()]);
    assert!((chance - forecast.odds.win(Seat::P1).value()).abs() < 1e-12);
}
