//! The sets of tests/data/phrases, and the scoring of a row.
//!
//! A row gives a scene, a typed line and the plain command that it means, or `-` if nothing may
//! change. All are model-written and model-labelled. The model that wrote a set saw only the
//! scenes' text and the commands to reword, and a `story` set's story was written by another from
//! the reference alone.
//!
//! A row is wrong if it changes the state in any way but the plain command's, even by doing the
//! right thing and then saying something more.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::scenes::{scene, scene_in};
use crate::Adventure;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/phrases");

pub struct Set {
    pub name: String,
    /// The same for all the sets of one story.
    pub story: String,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub scene: String,
    pub before: Adventure,
    pub typed: String,
    /// The plain command, or `None` if nothing may change.
    pub means: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verdict {
    Acted,
    /// The right command is one of two buttons at most.
    Offered,
    Missed,
    /// Nothing was to change, and nothing did.
    Held,
    Wrong,
}

pub fn sets(folder: &Path) -> Vec<Set> {
    let files = fs::read_dir(folder).expect("the folder of phrases can be read");
    let mut paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "tsv"));
    paths.sort();
    paths.iter().map(|path| set(path)).collect()
}

/// A set is about the story beside it, or else the shipped story of its name, or else the Forest.
fn set(path: &Path) -> Set {
    let name = path.file_stem().unwrap().to_string_lossy().into_owned();
    let shipped = || {
        let read = |path: String| fs::read_to_string(format!("{FOLDER}/../{path}")).ok();
        let steps = read(format!("walkthrough-{name}.txt"))?.replace('\n', " / ");
        Some(read(format!("../../stories/{name}.txt"))? + "\n# walkthrough: " + &steps)
    };
    let own_story = fs::read_to_string(path.with_extension("txt"))
        .ok()
        .or_else(shipped);
    let mut scenes: BTreeMap<String, Adventure> = BTreeMap::new();
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let before = scenes
            .entry(fields[0].to_owned())
            .or_insert_with(|| match &own_story {
                Some(story) => scene_in(story, fields[0].parse().unwrap()),
                None => scene(fields[0]),
            });
        Row {
            scene: fields[0].to_owned(),
            before: before.clone(),
            typed: fields[1].to_owned(),
            means: Some(fields[2].to_owned()).filter(|it| it != "-"),
        }
    };
    let text = fs::read_to_string(path).unwrap();
    let rows: Vec<Row> = text.lines().skip(1).map(row).collect();
    let story = rows[0].before.world.title.clone();
    Set { name, story, rows }
}

impl Row {
    /// The verdict, and the reply that it was given on.
    pub fn judge(&self) -> (Verdict, String) {
        let mut game = self.before.clone();
        let reply = game.answer(&self.typed);
        let is_unchanged = game.state == self.before.state && game.checkpoint.is_none();
        let choices = game.parser.choices();
        let has_proposal = game
            .parser
            .question
            .as_ref()
            .is_some_and(|it| !it.proposal.is_empty());
        let buttons = choices
            .iter()
            .map(|it| it.text(&game.world))
            .filter(|_| choices.len() <= 2);
        let mut answers = buttons.chain(has_proposal.then(|| "yes".to_owned()));
        let verdict = match self.means {
            None if is_unchanged => Verdict::Held,
            Some(_) if self.is_meant(&self.before, &self.typed) => Verdict::Acted,
            _ if !is_unchanged => Verdict::Wrong,
            _ if answers.any(|answer| self.is_meant(&game, &answer)) => Verdict::Offered,
            _ => Verdict::Missed,
        };
        (verdict, reply)
    }

    /// Whether typing `line` in `game` leaves the state and the reply that the plain command does.
    pub fn is_meant(&self, game: &Adventure, line: &str) -> bool {
        let (mut game, mut model) = (game.clone(), self.before.clone());
        let is_same_reply = |means: &String| story(&mut game, line) == story(&mut model, means);
        self.means.as_ref().is_some_and(is_same_reply)
            && game.state == model.state
            && game.checkpoint.is_none()
    }
}

/// Whether a line of a reply is the parser's reading, such as "(take sword)".
fn is_reading(line: &str) -> bool {
    line.starts_with('(') && line.ends_with(')')
}

/// Plays `typed`, and gives the reply without any readings.
pub fn story(game: &mut Adventure, typed: &str) -> String {
    let reply = game.answer(typed);
    let lines: Vec<&str> = reply.lines().filter(|line| !is_reading(line)).collect();
    lines.join("\n")
}
