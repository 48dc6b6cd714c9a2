//! Reads an adventure as version 1 stored it.
//!
//! That version stored neither the open question nor the tips given, so they are worked out from
//! its text. The words here are the ones that it wrote, and must not follow the game's.

use serde::Deserialize;

use super::StateV1;
use crate::adventure::parser::{self, Parser};
use crate::adventure::transcript::{Line, Span, Transcript, Turn};
use crate::adventure::{Progress, Question, View};
use crate::save::contents::Saved;
use crate::save::formats::adventure::{AdventureV2, VERSION};
use crate::save::formats::play::{PlayV2, progress_id};
use crate::save::formats::question::QuestionV2;
use crate::save::formats::turns::TurnV1;
use crate::save::formats::{FormatError, check_version, damaged};
use crate::save::game::Game;
use crate::save::pages::Source;
use crate::story::Verb;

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
    pub fn read(self, source: Source) -> Result<Saved, FormatError> {
        check_version(self.version, 1)?;
        if self.pages.len() > MOST_PAGES {
            return Err(damaged(&format!("it has more than {MOST_PAGES} pages")));
        }
        let progress = self.progress();
        let play = PlayV2 {
            edition: String::new(),
            score: self.state.score(),
            progress: progress_id(progress),
            state: self.state.convert()?,
            undo: self
                .undo
                .iter()
                .map(StateV1::convert)
                .collect::<Result<_, _>>()?,
            question: None,
            tips: 0,
            verbose: false,
        };
        let pages = self.pages.into_iter().map(|key| (key, PAGE_TURNS));
        let converted = AdventureV2 {
            version: VERSION,
            play,
            left_out: 0,
            pages: pages.collect(),
            turns: self.turns,
            earlier: Vec::new(),
        };
        let mut saved = converted.read_latest(source)?;
        if let Some(Game::Sealed(play, transcript)) = &mut saved.game {
            recover_from_text(play, transcript, progress);
        }
        Ok(saved)
    }

    fn progress(&self) -> Progress {
        let state = &self.state;
        let is_untouched =
            state.visited.len() == 1 && state.backpack.is_empty() && state.dropped.is_empty();
        match state.phase.as_str() {
            "won" => Progress::Won,
            "dead" => Progress::Lost,
            _ if self.undo.is_empty() && is_untouched => Progress::Unplayed,
            _ => Progress::Playing,
        }
    }
}

fn recover_from_text(play: &mut PlayV2, transcript: &Transcript, progress: Progress) {
    let early = transcript.turns().take(PAGE_TURNS.into());
    let lines = early.flat_map(|turn| &turn.reply);
    let tips = lines.filter(|line| line.text.starts_with("Tip: ")).count();
    play.tips = tips.try_into().unwrap_or(u8::MAX);

    let reply = transcript.last().map_or(&[][..], |turn| &turn.reply);
    let is_possible =
        |question: &Question| *question != Question::TryAgain || progress == Progress::Lost;
    let question = reply.iter().find_map(games_question).filter(is_possible);
    play.question = Some(QuestionV2::plain(question));
}

fn games_question(line: &Line) -> Option<Question> {
    let found = QUESTIONS
        .iter()
        .find(|(start, _)| line.text.starts_with(start));
    found.map(|(_, question)| *question)
}

/// The parser's own question in `turn`. Reading it takes the story, so it waits until play begins.
pub fn parsers_question(turn: &Turn, view: View) -> Option<parser::Question> {
    // A question ended its reply, but for the note that the rest of the line was left undone.
    let mut ending = turn.reply.iter().rev().take(2);
    ending.find_map(|line| question_in(line, view))
}

fn question_in(line: &Line, view: View) -> Option<parser::Question> {
    let text = line.text.as_str();
    let unfinished = ["What do you want to ", "Who do you want to "];
    if let Some(words) = unfinished.iter().find_map(|start| text.strip_prefix(start)) {
        // Typing those words alone raises the same question.
        let mut parser = Parser::default();
        let clauses = parser::split(words.trim_end_matches('?'), view).ok()?;
        parser.read(clauses.first()?, view, false);
        return parser.question;
    }
    let asks_the_way = text.starts_with("Which way: ");
    let asks_to_try = ["Did you mean ", "There is one way to find out. "];
    if !asks_the_way && !asks_to_try.iter().any(|start| text.starts_with(start)) {
        return None;
    }
    let command = |span| match span {
        Span::Command(words) => {
            parser::command_for(parser::split(words, view).ok()?.first()?, view)
        }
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
