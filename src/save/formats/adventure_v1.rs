//! Reads an adventure as version 1 stored it.
//!
//! That version stored neither the open question nor the tips given, so they are worked out from
//! its text. The words here are the ones that it wrote, and must not follow the game's.

use serde::Deserialize;

use super::adventure::{AdventureV2, VERSION};
use super::state::StateV1;
use super::turns::TurnV1;
use super::{FormatError, check_version, damaged};
use crate::forest::parser::{self, Parser};
use crate::forest::state::Phase;
use crate::forest::transcript::{Line, Span};
use crate::forest::{Adventure, Question, State, Verb};
use crate::save::Contents;
use crate::save::pages::Source;

const PAGE_TURNS: u8 = 50;
const MOST_PAGES: usize = 40;
/// How each question began.
const QUESTIONS: [(&str, Question); 4] = [
    ("Start this forest again from", Question::Restart),
    ("Leave this forest for a new one?", Question::Replay),
    ("Go back to your checkpoint?", Question::Restore),
    ("You died. Try again?", Question::TryAgain),
];

#[derive(Deserialize)]
pub struct AdventureV1 {
    version: u64,
    state: StateV1,
    undo: Vec<StateV1>,
    /// The keys of the text that comes before `turns`.
    pages: Vec<String>,
    turns: Vec<TurnV1>,
}

impl AdventureV1 {
    pub fn open(self, source: Source) -> Result<Contents, FormatError> {
        check_version(self.version, 1)?;
        if self.pages.len() > MOST_PAGES {
            return Err(damaged(&format!("it has more than {MOST_PAGES} pages")));
        }
        let pages = self.pages.into_iter().map(|key| (key, PAGE_TURNS));
        let converted = AdventureV2 {
            version: VERSION,
            state: self.state,
            undo: self.undo,
            question: None,
            tips: 0,
            left_out: 0,
            pages: pages.collect(),
            turns: self.turns,
            earlier: Vec::new(),
        };
        let mut contents = converted.open_latest(source)?;
        if let Some(adventure) = &mut contents.adventure {
            recover_from_text(adventure);
        }
        Ok(contents)
    }
}

fn recover_from_text(adventure: &mut Adventure) {
    let (transcript, state) = (&adventure.transcript, &adventure.state);
    let early = transcript.turns().take(PAGE_TURNS.into());
    let lines = early.flat_map(|turn| &turn.reply);
    let tips = lines.filter(|line| line.text.starts_with("Tip: ")).count();
    adventure.tips_given = tips.try_into().unwrap_or(u8::MAX);

    let reply = transcript.last().map_or(&[][..], |turn| &turn.reply);
    let is_possible =
        |question: &Question| *question != Question::TryAgain || state.phase == Phase::Dead;
    adventure.question = reply.iter().find_map(games_question).filter(is_possible);
    // A question ended its reply, but for the note that the rest of the line was left undone.
    let mut ending = reply.iter().rev().take(2);
    adventure.parser.question = ending.find_map(|line| parsers_question(line, state));
}

fn games_question(line: &Line) -> Option<Question> {
    let found = QUESTIONS
        .iter()
        .find(|(start, _)| line.text.starts_with(start));
    found.map(|(_, question)| *question)
}

fn parsers_question(line: &Line, state: &State) -> Option<parser::Question> {
    let text = line.text.as_str();
    let unfinished = ["What do you want to ", "Who do you want to "];
    if let Some(words) = unfinished.iter().find_map(|start| text.strip_prefix(start)) {
        // Typing those words alone raises the same question.
        let mut parser = Parser::default();
        let clauses = parser::split(words.trim_end_matches('?')).ok()?;
        parser.read(clauses.first()?, state, false);
        return parser.question;
    }
    let asks_the_way = text.starts_with("Which way: ");
    let asks_to_try = ["Did you mean ", "There is one way to find out. "];
    if !asks_the_way && !asks_to_try.iter().any(|start| text.starts_with(start)) {
        return None;
    }
    let command = |span| match span {
        Span::Command(words) => parser::command_for(parser::split(words).ok()?.first()?, state),
        _ => None,
    };
    let commands = line.spans().into_iter().filter_map(command).collect();
    Some(match asks_the_way || text.contains("` or `") {
        true => parser::Question {
            choices: commands,
            proposal: Vec::new(),
            unfinished: asks_the_way.then_some(Verb::Go.alone()),
        },
        false => parser::Question::proposing(commands),
    })
}
