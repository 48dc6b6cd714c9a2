//! The words of a run, from the player's side. Links freeze the events, so these may change freely.

use super::climb::Climb;
use super::grade::Grade;
use super::ladder::{CHAMPION, RUNGS, rung_of};
use super::reckoning::Reckoning;
use super::run::Run;
use crate::battle::{ATTACKS_EACH, Outcome};
use crate::commentary::tenths;
use crate::odds::Chance;
use crate::warrior::Seat;

/// Wins above or below the average that count as some luck, and as a great deal.
const SOME_LUCK: f64 = 0.5;
const GREAT_LUCK: f64 = 1.5;
/// An outcome with less than this chance is worth a mention.
const SURPRISE: f64 = 0.4;

/// How a battle ended for the player.
pub struct Aftermath {
    pub headline: &'static str,
    pub result: String,
    /// What the rival says.
    pub parting: String,
}

impl Climb {
    /// For one of the battles fought, counted from 0.
    pub fn aftermath(&self, number: usize) -> Aftermath {
        let (battle, rival) = (&self.battles[number], self.ladder.rival_in(number));
        let name = &rival.warrior.name;
        let [own, other] = battle.conditions_after(usize::MAX).map(|it| it.health);
        let next = match (self.lives_after(number + 1), number < CHAMPION) {
            (0, _) => "That was your last life.",
            (_, true) => "You lose a life, but climb on.",
            (_, false) => "You lose a life. Take another gift and try again!",
        };
        let (headline, result) = match battle.outcome {
            Outcome::Win(Seat::P1) => (
                if number < CHAMPION {
                    "You win!"
                } else {
                    "You are the champion!"
                },
                format!("You beat {name} with {own} health left."),
            ),
            Outcome::Win(Seat::P2) => (
                "You are beaten",
                format!("{name} beats you with {other} health left. {next}"),
            ),
            Outcome::Draw => (
                "A draw is not enough",
                format!("{name} still stands after your {ATTACKS_EACH} attacks. {next}"),
            ),
        };
        let words = match self.has_won(number) {
            true => rival.character.when_beaten,
            false => rival.character.when_unbeaten,
        };
        Aftermath {
            headline,
            result,
            parting: format!("{name}: “{words}”"),
        }
    }

    /// When one of the choices was made, counting from 0, and what was taken.
    pub fn choice_text(&self, choice: usize) -> (String, String) {
        let taken = self.picks[choice].index();
        let Some(battle) = choice.checked_sub(1) else {
            let class = self.ladder.warriors[taken].class.name();
            return ("At the start".to_owned(), format!("The {class}"));
        };
        let rival = self.ladder.rival_in(battle);
        let again = if battle > CHAMPION {
            "a rematch with "
        } else {
            ""
        };
        let gift = rival.gifts[taken];
        (
            format!("Before {again}{}", rival.warrior.name),
            gift.with_effect(self.stats_before(battle)),
        )
    }

    /// How a finished run ended.
    pub fn ending(&self) -> String {
        let rung = rung_of(self.battles.len().saturating_sub(1));
        let rival = &self.ladder.rivals[rung].warrior.name;
        match (self.is_won(), self.lives()) {
            (true, 1) => format!("You beat {rival} on your last life."),
            (true, lives) => format!("You beat {rival} with {lives} lives left."),
            (false, _) if rung == CHAMPION => {
                format!("You reached the top, but {rival} keeps the crown.")
            }
            (false, _) => format!("{rival} stopped you on rung {} of {RUNGS}.", rung + 1),
        }
    }

    /// A finished run for a friend to read. It names no warrior, gift or rival.
    pub fn boast(&self, grade: Grade) -> String {
        let battles = self.battles.len();
        let square = |battle| if self.has_won(battle) { "🟩" } else { "❌" };
        let squares: String = (0..battles).map(square).collect();
        let result = match self.is_won() {
            true => "👑 Champion".to_owned(),
            false => format!(" Rung {} of {RUNGS}", battles.min(RUNGS)),
        };
        format!("{squares}{result} · Skill {}", grade.letter())
    }
}

impl Run {
    /// The words of a link to this run, and its warrior's name, which is among them.
    pub fn invitation(&self) -> (String, String) {
        let name = self.climb().warrior.map(|it| it.name.to_string());
        let name = name.unwrap_or_default();
        let (doing, run) = match self.is_practice {
            true => (" practising", "practice"),
            false => ("", "run"),
        };
        let words = match self.result_in_brief() {
            Some(result) => format!("See your {run} with {name}: {result}"),
            None => {
                let rung = rung_of(self.battles_seen()) + 1;
                format!("Carry on{doing} with {name} on rung {rung}")
            }
        };
        (words, name)
    }

    /// "won, skill A+", if it is finished.
    pub fn result_in_brief(&self) -> Option<String> {
        let finish = self.finish()?;
        let grade = finish.grade.map(|it| format!(", skill {}", it.letter()));
        let result = if finish.is_won { "won" } else { "lost" };
        Some(result.to_owned() + &grade.unwrap_or_default())
    }
}

impl Reckoning {
    /// How lucky the player was: in a word or two, and then in figures.
    pub fn luck(&self, climb: &Climb) -> (&'static str, String) {
        let battles = climb.battles.len();
        let (wins, expected) = (climb.wins_in(battles), self.expected_wins());
        let verdict = match wins as f64 - expected {
            luck if luck >= GREAT_LUCK => "Very lucky",
            luck if luck >= SOME_LUCK => "Lucky",
            luck if luck > -SOME_LUCK => "Fair dice",
            luck if luck > -GREAT_LUCK => "Unlucky",
            _ => "Very unlucky",
        };
        let figures = format!(
            "You won {wins} of {battles} battles. With average dice you would win {}.{}",
            tenths(expected),
            self.surprise(climb).unwrap_or_default()
        );
        (verdict, figures)
    }

    /// The battle that went most against its odds, if any went far against them.
    fn surprise(&self, climb: &Climb) -> Option<String> {
        let likelihood = |battle: &usize| match climb.has_won(*battle) {
            true => self.battle_chances[*battle],
            false => 1.0 - self.battle_chances[*battle],
        };
        let surprises = (0..climb.battles.len()).filter(|battle| likelihood(battle) < SURPRISE);
        let battle = surprises.min_by(|a, b| likelihood(a).total_cmp(&likelihood(b)))?;
        let name = &climb.ladder.rival_in(battle).warrior.name;
        let chance = Chance::Open(self.battle_chances[battle]);
        Some(match climb.has_won(battle) {
            true => format!(" You beat {name} with a chance of only {chance}."),
            false => {
                format!(" A battle with {name} went against you, though your chance was {chance}.")
            }
        })
    }
}
