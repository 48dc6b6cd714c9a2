//! Why another choice was better, in terms that the player could have seen.
//!
//! A reason compares two warriors who differ in that one choice alone, in the battle where it makes
//! the most difference.

use super::best_play::BestPlay;
use super::causes::Cause;
use super::ladder::{CHAMPION, Ladder, Pick, rung_of};
use super::match_up::MatchUp;
use crate::class::Special;
use crate::odds::Chance;
use crate::stats::Stat;
use crate::warrior::Warrior;

/// A battle that the player fought makes the plainer reason, if its chance would rise this much,
/// and by at least half of the cost.
const TELLING_RISE: f64 = 0.05;
/// Chances are shown in steps of this size, so a smaller cost or rise cannot be seen.
const NEXT_TO_NONE: f64 = 0.001;

#[derive(Debug, Clone, PartialEq)]
pub struct Reason {
    /// "Oak shield (+4 defence) in place of Whetstone (+5 attack) would have made …"
    pub text: String,
    /// What to try next time.
    pub lesson: &'static str,
}

/// One choice, with the option taken and the best one.
#[derive(Clone, Copy)]
struct Swap {
    /// How many choices came before it.
    made: usize,
    picks: [Pick; 2],
}

/// One battle, with each option of a [`Swap`].
struct Difference {
    battle: usize,
    warriors: [Warrior; 2],
    chances: [f64; 2],
}

impl Reason {
    /// For the choice that follows the first `made` of `picks`, which had this `cost`.
    pub(super) fn new(
        best_play: &mut BestPlay,
        picks: &[Pick],
        made: usize,
        lives: usize,
        cost: f64,
    ) -> Self {
        let earlier = &picks[..made];
        let swap = Swap {
            made,
            picks: [picks[made], best_play.pick(earlier, lives)],
        };
        let subject = swap.subject(&best_play.ladder, earlier);
        let as_played = swap.greatest_as_played(best_play, picks);
        let as_played = as_played.filter(|it| it.rise() >= TELLING_RISE.max(cost / 2.0));
        let is_as_played = as_played.is_some();
        let difference =
            as_played.or_else(|| swap.greatest_in_best_play(best_play, earlier, lives));
        let Some(difference) = difference.filter(|_| cost >= NEXT_TO_NONE) else {
            return Self {
                text: format!("{subject} would have made next to no difference in the end."),
                lesson: "There is hardly anything to mend. Try another ladder!",
            };
        };
        let rung = rung_of(difference.battle);
        let rival = &best_play.ladder.rivals[rung].warrior;
        let causes = Cause::main_ones(&difference.warriors, rival, &mut best_play.rivals[rung]);
        let mut effects = Vec::from_iter(causes.iter().map(|it| difference.effect(*it, rival)));
        effects.dedup();
        let lesson = match (made, rung > made) {
            (0, _) => {
                "Look up the ladder before you pick. Which warrior do its rivals and gifts suit?"
            }
            (_, true) => {
                "A gift stays with you to the top. Compare it against the rivals further up, not only the next."
            }
            (_, false) => effects[0].1,
        };
        let effects = Vec::from_iter(effects.into_iter().map(|(effect, _)| effect)).join(", and ");
        // With other gifts than the player took, neither chance would be theirs.
        let text = match (
            is_as_played || difference.battle < made,
            difference.battle > CHAMPION,
        ) {
            (true, _) => {
                let [before, after] = difference.chances.map(Chance::Open);
                let chances = format!("against {}: {after} instead of {before}", rival.name);
                format!("{subject} would have {effects}. Your chance {chances}.")
            }
            (false, true) => {
                format!(
                    "{subject}, with the best gifts after it, would have {effects}, in a rematch."
                )
            }
            (false, false) => {
                format!("{subject}, with the best gifts after it, would have {effects}.")
            }
        };
        Self { text, lesson }
    }
}

impl Swap {
    /// "Oak shield (+4 defence) in place of Whetstone (+5 attack)"
    fn subject(self, ladder: &Ladder, earlier: &[Pick]) -> String {
        let Some(warrior) = ladder.warrior_after(earlier) else {
            let [taken, best] = self
                .picks
                .map(|it| ladder.warriors[it.index()].class.name());
            return format!("The {best} in place of the {taken}");
        };
        let [taken, best] = self.picks.map(|pick| {
            let gift = ladder.rival_in(self.made - 1).gifts[pick.index()];
            gift.with_effect(Some(warrior.stats))
        });
        format!("{best} in place of {taken}")
    }

    /// In the battle that the last of `line` leads to. `None` if that is the choice of a warrior.
    fn difference(self, best_play: &mut BestPlay, line: &[Pick]) -> Option<Difference> {
        let battle = line.len().checked_sub(2)?;
        let (before, after) = (&line[..self.made], &line[self.made + 1..]);
        let lines = self.picks.map(|pick| [before, &[pick], after].concat());
        let [taken, best] = (lines.each_ref()).map(|it| best_play.ladder.warrior_after(it));
        Some(Difference {
            battle,
            warriors: [taken?, best?],
            chances: lines.map(|it| best_play.battle_chance(&it)),
        })
    }

    /// Among the battles that were fought.
    fn greatest_as_played(self, best_play: &mut BestPlay, picks: &[Pick]) -> Option<Difference> {
        (self.made..picks.len())
            .filter_map(|last| self.difference(best_play, &picks[..=last]))
            .reduce(|best, it| if it.rise() > best.rise() { it } else { best })
    }

    /// Among all the battles that the best play can come to, rematches included. Each counts for
    /// as much as it is likely to be fought.
    fn greatest_in_best_play(
        self,
        best_play: &mut BestPlay,
        earlier: &[Pick],
        lives: usize,
    ) -> Option<Difference> {
        let mut greatest = (0.0, None);
        let mut waiting = vec![(earlier.to_vec(), lives, 1.0)];
        while let Some((mut line, lives, likelihood)) = waiting.pop() {
            line.push(best_play.pick(&line, lives));
            let Some(difference) = self.difference(best_play, &line) else {
                waiting.push((line, lives, likelihood));
                continue;
            };
            let win = difference.chances[1];
            if lives > 1 {
                waiting.push((line.clone(), lives - 1, likelihood * (1.0 - win)));
            }
            if difference.battle < CHAMPION {
                waiting.push((line, lives, likelihood * win));
            }
            let weight = likelihood * difference.rise();
            if difference.rise() >= NEXT_TO_NONE && weight > greatest.0 {
                greatest = (weight, Some(difference));
            }
        }
        greatest.1
    }
}

impl Difference {
    fn rise(&self) -> f64 {
        self.chances[1] - self.chances[0]
    }

    /// What the best option would have done by this cause, and the lesson in that.
    fn effect(&self, cause: Cause, rival: &Warrior) -> (String, &'static str) {
        let [taken, best] = self.warriors.each_ref().map(|it| MatchUp::new(it, rival));
        let [evade, best_evade] = self.warriors.each_ref().map(|it| it.stats[Stat::Evade]);
        let (own, name) = (&self.warriors[1], &rival.name);
        match cause {
            Cause::Guard if best.hits_to_lose > taken.hits_to_lose => {
                let (hits, not) = (best.hits_to_lose.text(), taken.hits_to_lose.number());
                (
                    format!("made {name} need {hits}, not {not}"),
                    "Health and defence help most when they make a rival need one more hit.",
                )
            }
            Cause::Attack if best.hits_to_win < taken.hits_to_win => {
                let (hits, not) = (best.hits_to_win.text(), taken.hits_to_win.number());
                (
                    format!("let you beat {name} in {hits}, not {not}"),
                    "Attack helps most when it lets you win in fewer hits.",
                )
            }
            Cause::Initiative => (
                match best.first {
                    Some(_) if own.stats[Stat::Speed] == rival.stats[Stat::Speed] => format!(
                        "let you strike before {name}, since at equal speed the lower defence goes first"
                    ),
                    Some(_) => format!("let you strike before {name}"),
                    None => format!("given you a coin toss to strike before {name}"),
                },
                "Striking first is almost as good as an extra hit.",
            ),
            Cause::Evade => (
                format!("let you dodge {best_evade} in 100 of {name}’s attacks, not {evade}"),
                "More evade makes every rival miss more often.",
            ),
            Cause::Guard | Cause::Attack | Cause::Class => (
                format!(
                    "helped against {name} when it came to {}",
                    specials_behind(cause, own, rival)
                ),
                "Spare health and attack still count when a special comes up.",
            ),
        }
    }
}

/// The specials through which a cause can tell without changing any count of ordinary hits.
fn specials_behind(cause: Cause, own: &Warrior, rival: &Warrior) -> String {
    let named = |warrior: &Warrior, is_own: bool| {
        let special = warrior.class.special();
        let is_strike = matches!(special, Special::DoubleStrike { .. });
        let matters = match cause {
            Cause::Class => is_own,
            _ if matches!(special, Special::LastStand { .. }) => false,
            Cause::Attack => is_strike == is_own,
            _ => is_strike != is_own,
        };
        let whose = if is_own { "your" } else { "their" };
        matters.then(|| format!("{whose} {}", special.name().to_lowercase()))
    };
    let specials = Vec::from_iter(named(own, true).into_iter().chain(named(rival, false)));
    match specials.is_empty() {
        true => "a special".to_owned(),
        false => specials.join(" or "),
    }
}
