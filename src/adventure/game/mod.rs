//! One adventure being played: its state, its text, and what it is waiting for.

mod line;

use std::sync::Arc;

use super::hints::Hints;
use super::narration::narrate;
use super::parser::{self, Parser};
use super::question::Question;
use super::remarks::{Promise, Remark};
use super::state::State;
use super::transcript::{HEAVIEST_TURN, Line, Transcript, Turn};
use super::view::View;
use super::{rules, suggestions};
use crate::story::{Command, Noun, Verb, World, shipped};

/// `undo` goes back this many turns.
pub const UNDO_DEPTH: usize = 100;

/// A text adventure being played.
#[derive(Debug, Clone)]
pub struct Adventure {
    pub(crate) world: Arc<World>,
    pub(crate) state: State,
    /// The states that `undo` returns to, oldest first.
    pub(crate) past: Vec<State>,
    pub(crate) transcript: Transcript,
    /// What `save` kept. It outlives a restart.
    pub(crate) checkpoint: Option<State>,
    pub(crate) question: Option<Question>,
    pub(crate) parser: Parser,
    pub(crate) tips_given: u8,
    /// Whether a place is described in full on every visit.
    pub(crate) is_verbose: bool,
    /// What the last reply says is saved, each with the position of the line that says so.
    promises: Vec<(Promise, usize)>,
    /// What the player is attending to, for the suggestions.
    focus: Option<Noun>,
    hints: Hints,
}

/// What a line asks for. An adventure cannot replace itself, so it asks whoever holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    OneTurn,
    Closed,
    /// The player wants the game of this seed from its start. No turn was added.
    Begin(u64),
    /// The player wants the adventure that this one replaced. No turn was added.
    BringBack,
}

/// What a line did to the adventure as a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Played {
    /// The transcript has one more turn.
    OneTurn,
    /// The transcript holds only a new opening.
    BeganAgain,
    /// The transcript is an earlier adventure's, with one more turn.
    BroughtBack,
    /// One more turn, in which the player asked for the closing screen.
    Closed,
}

impl Adventure {
    /// Starts the Forest of Lyrica, as `seed` lays it out.
    pub fn new(seed: u64) -> Self {
        Self::begin(shipped::forest().clone(), seed, None)
    }

    /// Plays one line as typed, and returns the reply as plain text.
    pub fn answer(&mut self, line: &str) -> String {
        self.play(line, self.state.seed.wrapping_add(1));
        self.transcript
            .last()
            .map(Turn::reply_text)
            .unwrap_or_default()
    }

    /// Starts any story, with an opening that ends with `remark`.
    pub(crate) fn begin(world: Arc<World>, seed: u64, remark: Option<Remark>) -> Self {
        let rules::Step { state, events, .. } = rules::begin(&world, seed);
        let mut reply = narrate(&events, View::new(&world, &state));
        let mut adventure = Self::resume(world, state, Vec::new(), Transcript::default());
        reply.push(Remark::HowToPlay.line());
        reply.extend(remark.map(Remark::line));
        adventure.record("", reply);
        adventure
    }

    pub(crate) fn resume(
        world: Arc<World>,
        state: State,
        past: Vec<State>,
        transcript: Transcript,
    ) -> Self {
        Adventure {
            world,
            state,
            past,
            transcript,
            checkpoint: None,
            question: None,
            parser: Parser::default(),
            tips_given: 0,
            is_verbose: false,
            promises: Vec::new(),
            focus: None,
            hints: Hints::default(),
        }
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::new(&self.world, &self.state)
    }

    /// Plays one line with no store behind it, so a game that it replaces is gone.
    pub(crate) fn play(&mut self, line: &str, fresh_seed: u64) -> Played {
        match self.take_turn(line, fresh_seed, false) {
            Request::Begin(seed) => {
                *self = Adventure {
                    checkpoint: self.checkpoint.take(),
                    ..Adventure::begin(self.world.clone(), seed, None)
                };
                Played::BeganAgain
            }
            Request::Closed => Played::Closed,
            Request::OneTurn | Request::BringBack => Played::OneTurn,
        }
    }

    /// Commands worth a button now, apart from the four points of the compass.
    pub(crate) fn suggestions(&self) -> Vec<Command> {
        // An ending has buttons of its own.
        if self.question.is_some_and(|open| open != Question::TryAgain) {
            vec![Verb::Yes.alone(), Verb::No.alone()]
        } else if self.parser.choices().is_empty() {
            let hints = self.hints.suggestions(&self.state);
            let mut actions = suggestions::suggest(self.view(), self.focus);
            actions.retain(|it| !suggestions::is_unheard_of(*it, self.view(), &self.transcript));
            hints.chain(actions).collect()
        } else {
            self.parser.choices().to_vec()
        }
    }

    /// Whether the last reply makes this promise, and it has not been settled.
    pub(crate) fn has_promised(&self, promise: Promise) -> bool {
        self.promises.iter().any(|(made, _)| *made == promise)
    }

    /// Rewords the last reply if it makes a promise that was not kept. A session calls this after
    /// the write, and before the player sees the reply.
    pub(crate) fn settle(&mut self, promise: Promise, is_kept: bool) {
        match is_kept {
            true => self.promises.retain(|(made, _)| *made != promise),
            false => self.take_back(promise, &promise.broken().line()),
        }
    }

    /// Puts `truth` wherever the last reply makes this promise.
    pub(crate) fn take_back(&mut self, promise: Promise, truth: &Line) {
        for (_, position) in self.promises.extract_if(.., |(made, _)| *made == promise) {
            let turn = self.transcript.last_mut();
            if let Some(line) = turn.and_then(|turn| turn.reply.get_mut(position)) {
                line.clone_from(truth);
            }
        }
    }

    /// Adds a turn that greets a player who has come back to this adventure, and says where it is.
    pub(crate) fn welcome_back(&mut self, typed: &str, greeting: Remark) {
        self.withdraw_questions();
        let reply = self.bearings(greeting);
        self.record(typed, reply);
    }

    pub(crate) fn record(&mut self, typed: &str, mut reply: Vec<Line>) {
        // A story can say more than could be drawn or saved. The rest of the room is for the line typed.
        let mut weight = 0;
        if let Some(end) = reply.iter().position(|line| {
            weight += line.weight();
            weight > HEAVIEST_TURN * 9 / 10
        }) {
            reply.truncate(end);
            reply.push(Remark::TooMuch.line());
        }
        // A longer line has been refused, and need not fill the transcript.
        let typed = typed.trim().chars().take(parser::MAX_CHARACTERS).collect();
        self.transcript.push(Turn { typed, reply });
    }

    /// Any answer but `yes` withdraws a question, so that a later `yes` cannot surprise.
    fn withdraw_questions(&mut self) {
        self.question = None;
        self.parser.question = None;
    }

    /// Says where a jump in time has landed.
    fn bearings(&mut self, remark: Remark) -> Vec<Line> {
        self.focus = None;
        let mut lines = vec![remark.line()];
        lines.extend(narrate(&rules::bearings(self.view()), self.view()));
        lines
    }
}
