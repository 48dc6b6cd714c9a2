//! Reads a story file.
//!
//! `lines` cuts it into statements. `names` declares everything, so that a name can be used before
//! its line. A second pass hands each statement to the file for its subject. `exits` then makes
//! the ways back, and `derive` works out the rest. A mistake never stops the reading.
//!
//! Lids, lights, clothes, locks, conversations and timers are written out here as ordinary phrases,
//! numbers and rules. So the engine, the parser and the solver need to know little of them.

mod answers;
mod choices;
mod commands;
mod conditions;
mod derive;
mod doors;
mod events;
mod exits;
pub mod keywords;
mod labels;
mod lines;
mod lookup;
mod mistakes;
mod names;
mod numbers;
mod objects;
mod rules;
mod settings;
mod sketch;
mod switches;
mod texts;
mod verbs;

use crate::{Effect, Mistake, Object, Place, RuleId, World};
use exits::Passage;
use keywords::Keyword;
use mistakes::{Mistakes, quoted};
use names::Names;
use verbs::Verbs;

pub use choices::split_at_arrow;
pub use labels::with_article;
pub use lines::{Statement, skim, title_in};
pub use sketch::Sketch;

pub const MAX_BYTES: usize = 1024 * 1024;
/// The most places, objects, phrases, rules, deeds or verbs. Each is numbered in 16 bits.
const MOST_OF_A_KIND: usize = 10_000;

const MOST_REMARKS: usize = 4;

/// What the lines being read are about.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Story,
    Place(Place),
    Object(Object),
    Rule(RuleId),
    /// The latest one.
    Deed,
    Victory,
    Defeat,
}

/// One file being read. Each file of this module adds the methods for its statements.
struct Loader {
    world: World,
    mistakes: Mistakes,
    names: Names,
    verbs: Verbs,
    commands_made: usize,
    passages: Vec<Passage>,
    subject: Subject,
    latest_place: Option<Place>,
    latest_object: Option<Object>,
    /// The latest person since the latest place, whose choices and answers come next.
    host: Option<Object>,
    /// What a `->` adds to a rule, once its other lines have been read.
    last_effects: Vec<(RuleId, Effect)>,
    /// Whether each object has been told where it starts.
    is_placed: Vec<bool>,
    /// The line of a `scatter:` that still waits for its `among:`.
    open_scattering: Option<usize>,
}

impl World {
    /// The story that `text` tells, or every mistake in it, in the order of their lines.
    pub fn load(text: &str) -> Result<World, Vec<Mistake>> {
        let mut loader = Loader::new();
        loader.read(text);
        let mut world = loader.finish()?;
        world.edition = fingerprint(text);
        Ok(world)
    }
}

/// FNV-1a. It is stored in saves, and the standard hasher may change between releases of Rust.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl Loader {
    fn new() -> Self {
        Loader {
            world: World::default(),
            mistakes: Mistakes::new(),
            names: Names::default(),
            verbs: Verbs::default(),
            commands_made: 0,
            passages: Vec::new(),
            subject: Subject::Story,
            latest_place: None,
            latest_object: None,
            host: None,
            last_effects: Vec::new(),
            is_placed: Vec::new(),
            open_scattering: None,
        }
    }

    fn finish(self) -> Result<World, Vec<Mistake>> {
        let (mut world, mistakes) = (self.world, self.mistakes.into_list());
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        derive::complete(&mut world, self.verbs.extra_phrases());
        Ok(world)
    }

    /// Returns the statements, unless there were too many to read.
    fn read(&mut self, text: &str) -> Option<Vec<Statement>> {
        if text.len() > MAX_BYTES {
            return self.mistakes.fail(
                "This file is over 1 MB, which is too large for a story.",
                "Check that it is the right file, or make it shorter.",
            );
        }
        let statements = lines::read(text, &mut self.mistakes);
        self.declare_all(&statements)?;
        for statement in &statements {
            self.mistakes.line = statement.line;
            self.apply(statement);
        }
        self.finish_choices();
        self.connect_places();
        self.check_objects();
        self.check_settings();
        self.check_name_question(&statements);
        self.label_objects();
        self.supply_doors();
        self.supply_switches();
        self.supply_conversations();
        self.supply_hoard();
        self.recognise_gamebook();
        self.share_out_synonyms();
        Some(statements)
    }

    fn apply(&mut self, statement: &Statement) -> Option<()> {
        use Keyword::*;
        let is_about_person = self.person_in_hand().is_some();
        match statement.keyword {
            Place => {
                let place = super::Place::at(self.latest_place.map_or(0, |last| last.index() + 1));
                (self.subject, self.latest_place) = (Subject::Place(place), Some(place));
                self.host = None;
                Some(())
            }
            North | East | South | West | Up | Down | Northeast | Southeast | Southwest
            | Northwest | In | Out => self.exit(statement.keyword.direction()?, statement),
            Thing | Scenery | Person | Money => self.begin_object(),
            Starts => self.starts(statement),
            Health if is_about_person => self.describe_object(statement),
            Label | Is | Food | Drink | Sells | Free | Weapon | Strikes => {
                self.describe_object(statement)
            }
            Intro | Name | Text | Brief | Title | Picture | Missed | Danger => {
                self.set_text(statement)
            }
            Reply | Nearby | Message => self.give_voice(statement),
            About => self.about(statement),
            Hint => self.hint(statement),
            When => self.begin_rule(statement),
            Choice => self.begin_choice(statement),
            Answer => self.begin_answer(statement),
            Event => self.begin_event(statement),
            If | Dark => self.add_condition(statement),
            Win | Lose if self.is_at_later_place() => self.end_on_arrival(statement),
            Say | Refuse | Warn | Get | Remove | Put | Leave | Remember | Forget | Move | Hurt
            | Calm | Win | Lose | Means | Add | Subtract | Set => self.add_effect(statement),
            Verb => self.add_synonyms(statement),
            Story | Author | Begin | Scatter | Among | Backpack | Health | Deed | Points | Rank
            | Ending => self.setting(statement),
            // Numbers have been declared, and the others gathered under the text that they belong to.
            Number | Later | Tap => None,
        }
    }

    /// Reports a statement that makes no sense where it stands. It belongs under `heading`.
    fn misplaced<T>(&mut self, statement: &Statement, heading: &str) -> Option<T> {
        let word = statement.keyword.word();
        let mend = match (statement.keyword, self.subject) {
            (Keyword::Text, Subject::Rule(_)) => "In a rule, write “say:” instead.".to_owned(),
            (Keyword::Text, Subject::Story) => "For the opening, write “intro:”.".to_owned(),
            (Keyword::Title, Subject::Story) => "For the story's name, write “story:”.".to_owned(),
            (Keyword::Say, Subject::Object(_)) if self.person_in_hand().is_some() => {
                "For what a person says, write “reply: (talk) Hello!”.".to_owned()
            }
            (Keyword::Win | Keyword::Lose, _) => {
                "Above it, say what the player must do, such as “when: take treasure”.".to_owned()
            }
            _ => format!("Put it under {heading}."),
        };
        (self.mistakes).fail(format!("“{word}:” does not belong here."), mend)
    }

    fn repeated<T>(&mut self, statement: &Statement) -> Option<T> {
        let word = statement.keyword.word();
        self.mistakes.fail(
            format!("There is already a “{word}:” line for this."),
            "Join the two, or check that this one is in the right spot.",
        )
    }

    fn misshapen<T>(&mut self, statement: &Statement) -> Option<T> {
        self.mistakes.fail(
            format!("I do not understand {}.", quoted(&statement.value)),
            format!("Write it like this: “{}”", statement.keyword.example()),
        )
    }

    /// A whole number from `least` to `most`.
    fn number(&mut self, text: &str, least: u16, most: u16) -> Option<u16> {
        let number = text.trim().trim_end_matches(['%', '.']).parse().ok();
        number.filter(|it| (least..=most).contains(it)).or_else(|| {
            self.mistakes.fail(
                format!("{} will not do here.", quoted(text.trim())),
                format!("Write a whole number from {least} to {most}, in figures."),
            )
        })
    }

    /// An amount of health or money, or a size.
    fn amount(&mut self, text: &str) -> Option<u8> {
        self.number(text, 1, 20)?.try_into().ok()
    }
}

/// The entries of a list that is parted by commas.
fn list(text: &str) -> impl Iterator<Item = &str> {
    let entries = text.split(',').map(str::trim);
    entries.filter(|entry| !entry.is_empty())
}

/// Cuts `text` at one of the `joints` that follows a name, which may hold such a joint itself, as
/// "what if land if carrying key" does. With no whole name to go by, it is cut at the first.
fn cut_after_name<'a>(
    text: &'a str,
    joints: &[&str],
    is_name: impl Fn(&str) -> bool,
) -> (&'a str, Option<&'a str>) {
    let found = joints.iter().flat_map(|joint| {
        text.match_indices(*joint)
            .take(super::words::MOST_WORDS_IN_A_NAME)
    });
    let cuts = found.map(|(at, joint)| (&text[..at], Some(&text[at + joint.len()..])));
    let cuts = Vec::from_iter(cuts);
    let whole = (text, None);
    let named = [&whole].into_iter().chain(&cuts).find(|it| is_name(it.0));
    *named.or(cuts.first()).unwrap_or(&whole)
}

/// `text` without its first remark in brackets that begins with one of `openings`, and the rest of
/// that remark as it is typed.
fn without_remark(text: &str, openings: &[&str]) -> (String, Option<String>) {
    let parts = text
        .match_indices('(')
        .take(MOST_REMARKS)
        .find_map(|(start, _)| {
            let (inside, after) = text[start..].split_once(')')?;
            let inside = super::words::typed_form(inside) + " ";
            let rest =
                (openings.iter()).find_map(|it| inside.strip_prefix(it)?.strip_prefix(' '))?;
            Some((
                format!("{} {after}", &text[..start]),
                rest.trim_end().to_owned(),
            ))
        });
    parts.map_or_else(
        || (text.to_owned(), None),
        |(text, rest)| (text, Some(rest)),
    )
}
