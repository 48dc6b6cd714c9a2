//! Why another choice was better, in terms that the player could have seen.
//!
//! A reason compares two warriors who differ in that one choice alone, in the battle where it makes
//! the most difference.

use super::best_play::BestPlay;
use super::ladder::{Pick, RUNGS, rung_of};
use super::match_up::MatchUp;
use crate::odds::Chance;
use crate::stats::Stat;
use crate::warrior::Warrior;

/// A battle that the player fought makes the plainer reason, if its chance would rise this much.
const TELLING_RISE: f64 = 0.05;

#[derive(Debug, Clone, PartialEq)]
pub struct Reason {
    /// "Oak shield (+4 defence) in place of Whetstone would have made Midnight need 4 hits …"
    pub text: String,
    /// What to try next time.
    pub lesson: &'static str,
}

/// One battle, with the option taken and with the best one.
struct Difference {
    battle: usize,
    warriors: [Warrior; 2],
    chances: [f64; 2],
}

impl Reason {
    /// For the choice that follows the first `made` of `picks`, which was not the best.
    pub(super) fn new(best_play: &mut BestPlay, picks: &[Pick], made: usize, lives: usize) -> Self {
        let mut best_line = picks[..made].to_vec();
        while best_line.len() <= made.max(RUNGS) {
            best_line.push(best_play.pick(&best_line, lives));
        }
        let swap = [picks[made], best_line[made]];
        let ladder = &best_play.ladder;
        let subject = match made.checked_sub(1) {
            None => {
                let [taken, best] = swap.map(|pick| ladder.warriors[pick.index()].class.name());
                format!("The {best} in place of the {taken}")
            }
            Some(battle) => {
                let [taken, best] = swap.map(|pick| ladder.rival_in(battle).gifts[pick.index()]);
                format!(
                    "{} ({}) in place of {}",
                    best.name,
                    best.effect(),
                    taken.name
                )
            }
        };
        let as_played = Difference::greatest(best_play, picks, made, swap);
        let (difference, condition) = match as_played.filter(|it| it.rise() >= TELLING_RISE) {
            Some(difference) => (Some(difference), ""),
            None => {
                let difference = Difference::greatest(best_play, &best_line, made, swap);
                let is_later = difference.as_ref().is_some_and(|it| it.battle >= made);
                let condition = if is_later {
                    ", with the best gifts after it,"
                } else {
                    ""
                };
                (difference, condition)
            }
        };
        let Some(difference) = difference else {
            return Self {
                text: format!("{subject} would have left you better placed after a defeat."),
                lesson: "Plan for a defeat too: each new try at the champion brings another gift.",
            };
        };
        let rival = &best_play.ladder.rival_in(difference.battle).warrior;
        let (effect, lesson) = difference.effect(rival);
        let [before, after] = difference.chances.map(Chance::Open);
        // With other gifts than the player took, neither figure would be theirs.
        let chances = match condition.is_empty() {
            true => format!(
                " Your chance against {}: {after} instead of {before}.",
                rival.name
            ),
            false => String::new(),
        };
        let is_far_ahead = rung_of(difference.battle) > made.max(1);
        Self {
            text: format!("{subject}{condition} would have {effect}.{chances}"),
            lesson: match (made, is_far_ahead) {
                (0, _) => {
                    "Look up the ladder before you pick. Which warrior do its rivals and gifts suit?"
                }
                (_, true) => {
                    "A gift stays with you to the top. Compare it against the rivals further up, not only the next."
                }
                (_, false) => lesson,
            },
        }
    }
}

impl Difference {
    /// Among the battles of `line`, with each of `swap` as the choice after the first `made`.
    fn greatest(
        best_play: &mut BestPlay,
        line: &[Pick],
        made: usize,
        swap: [Pick; 2],
    ) -> Option<Self> {
        let mut greatest: Option<Self> = None;
        for last in made.max(1)..line.len() {
            let lines = swap.map(|pick| [&line[..made], &[pick], &line[made + 1..=last]].concat());
            let [taken, best] = lines
                .each_ref()
                .map(|it| best_play.ladder.warrior_after(it));
            let difference = Self {
                battle: last - 1,
                warriors: [taken?, best?],
                chances: lines.map(|it| best_play.battle_chance(&it)),
            };
            if difference.rise() > greatest.as_ref().map_or(0.0, Self::rise) {
                greatest = Some(difference);
            }
        }
        greatest
    }

    fn rise(&self) -> f64 {
        self.chances[1] - self.chances[0]
    }

    /// What the best option would have done, and the lesson in that.
    fn effect(&self, rival: &Warrior) -> (String, &'static str) {
        let [taken, best] = self.warriors.each_ref().map(|it| MatchUp::new(it, rival));
        let [evade, best_evade] = self.warriors.each_ref().map(|it| it.stats[Stat::Evade]);
        let name = &rival.name;
        let mut effects = Vec::new();
        if best.hits_to_lose > taken.hits_to_lose {
            let (hits, not) = (best.hits_to_lose.text(), taken.hits_to_lose.number());
            let lesson = "Health and defence help most when they make a rival need one more hit.";
            effects.push((format!("made {name} need {hits}, not {not}"), lesson));
        }
        if best.hits_to_win < taken.hits_to_win {
            let (hits, not) = (best.hits_to_win.text(), taken.hits_to_win.number());
            let lesson = "Attack helps most when it lets you win in fewer hits.";
            effects.push((format!("let you beat {name} in {hits}, not {not}"), lesson));
        }
        if best.initiative() > taken.initiative() {
            let effect = match best.first {
                Some(_) => format!("let you strike before {name}"),
                None => format!("given you a coin toss to strike before {name}"),
            };
            effects.push((effect, "Striking first is almost as good as an extra hit."));
        }
        if effects.is_empty() && best_evade > evade {
            let effect =
                format!("let you dodge {best_evade} in 100 of {name}’s attacks, not {evade}");
            effects.push((
                effect,
                "When no gift changes the hits, evade still helps in every battle.",
            ));
        }
        let Some(&(_, lesson)) = effects.first() else {
            let effect = format!("made the specials count for more on your side against {name}");
            return (
                effect,
                "Spare health and attack still count when a special comes up.",
            );
        };
        let effects: Vec<String> = effects.into_iter().map(|(effect, _)| effect).collect();
        (effects.join(", and "), lesson)
    }
}
