//! One adventure being played: its state, its text, and what it is waiting for.

mod line;
pub(crate) mod naming;

use std::sync::Arc;

use engine::State;
use engine::View;
use engine::narration::narrate;
use engine::transcript::{HEAVIEST_TURN, Line, Transcript, Turn};
use engine::{rules, suggestions};
use parser::Parser;
use story::{Command, Noun, Verb, World};

use crate::hints::{Adviser, Hints};
use crate::question::Question;
use crate::remarks::{Remark, SaveClaim};

/// `undo` goes back this many turns.
pub const UNDO_DEPTH: usize = 100;

/// A text adventure being played.
#[derive(Debug, Clone)]
pub struct Adventure {
    pub world: Arc<World>,
    pub state: State,
    /// The states that `undo` returns to, oldest first.
    pub past: Vec<State>,
    pub transcript: Transcript,
    /// What `save` kept. It outlives a restart.
    pub checkpoint: Option<State>,
    pub question: Option<Question>,
    pub parser: Parser,
    /// The commands that took a turn in the story, even if they were undone. Hints, lines that
    /// were not understood and whatever follows the end are not among them.
    pub moves: u32,
    pub tips_given: u8,
    /// Whether a place is described in full on every visit.
    pub is_verbose: bool,
    /// The part of the last line that was not understood, or that came to nothing.
    pub unanswered: Option<String>,
    /// What the last reply says is saved, each with the position of the line that says so.
    claims: Vec<(SaveClaim, usize)>,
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
    /// The line asks for a hint, and there is no [`Adviser`]. None of it was played.
    NeedsAdviser,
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
    /// Nothing, because the line asks for a hint and there is no [`Adviser`] yet.
    NeedsAdviser,
}

impl Adventure {
    /// Plays one line as typed, and returns the reply as plain text.
    pub fn answer(&mut self, line: &str) -> String {
        self.play(line, self.state.seed.wrapping_add(1));
        self.transcript
            .last()
            .map(Turn::reply_text)
            .unwrap_or_default()
    }

    /// Starts any story, with an opening that ends with `remark`.
    pub fn begin(world: Arc<World>, seed: u64, remark: Option<Remark>) -> Self {
        let opening = rules::begin(&world, seed);
        let (mut reply, state) = (opening.narrate(&world), opening.state);
        let mut adventure = Self::resume(world, state, Vec::new(), Transcript::default());
        match adventure.awaits_name() {
            true => reply = adventure.ask_name(),
            false => reply.push(Remark::how_to_play(adventure.view()).line()),
        }
        reply.extend(remark.map(Remark::line));
        adventure.record("", reply);
        adventure
    }

    pub fn resume(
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
            moves: 0,
            tips_given: 0,
            is_verbose: false,
            unanswered: None,
            claims: Vec::new(),
            focus: None,
            hints: Hints::default(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, &self.state)
    }

    /// Plays one line with no store behind it, so a game that it replaces is gone.
    pub fn play(&mut self, line: &str, fresh_seed: u64) -> Played {
        match self.take_turn(line, fresh_seed, false, Some(Adviser::SOLVER)) {
            Request::Begin(seed) => {
                *self = Adventure {
                    checkpoint: self.checkpoint.take(),
                    ..Adventure::begin(self.world.clone(), seed, None)
                };
                Played::BeganAgain
            }
            Request::Closed => Played::Closed,
            Request::NeedsAdviser => Played::NeedsAdviser,
            Request::OneTurn | Request::BringBack => Played::OneTurn,
        }
    }

    /// Commands worth a button now, apart from the four points of the compass.
    pub fn suggestions(&self) -> Vec<Command> {
        // An ending has buttons of its own.
        if self.question.is_some_and(|open| open != Question::TryAgain) {
            vec![Verb::Yes.alone(), Verb::No.alone()]
        } else if self.awaits_name() {
            Vec::new()
        } else if self.parser.choices().is_empty() {
            let hints = self.hints.suggestions(&self.state);
            let mut actions = suggestions::suggest(self.view(), self.focus);
            actions.retain(|it| !suggestions::is_unheard_of(*it, self.view(), &self.transcript));
            // A secret has no button until the story has shown it.
            let is_shown = |secret| self.transcript.has_told(secret);
            actions.retain(|it| parser::secret_of(*it, &self.world).is_none_or(is_shown));
            hints.chain(actions).collect()
        } else {
            self.parser.choices().to_vec()
        }
    }

    /// The story's numbered choices, unless a question must be answered first.
    pub fn choices(&self) -> Vec<Command> {
        match self.question.is_some() || self.awaits_name() || !self.parser.choices().is_empty() {
            true => Vec::new(),
            false => self.view().choices(),
        }
    }

    /// Whether the last reply makes this claim, and it has not been settled.
    pub fn has_claimed(&self, claim: SaveClaim) -> bool {
        self.claims.iter().any(|(made, _)| *made == claim)
    }

    /// Rewords the last reply if it makes a claim that was not kept. A session calls this after
    /// the write, and before the player sees the reply.
    pub fn settle(&mut self, claim: SaveClaim, is_kept: bool) {
        match is_kept {
            true => self.claims.retain(|(made, _)| *made != claim),
            false => self.take_back(claim, &claim.broken().line()),
        }
    }

    /// Puts `truth` wherever the last reply makes this claim.
    pub fn take_back(&mut self, claim: SaveClaim, truth: &Line) {
        for (_, position) in self.claims.extract_if(.., |(made, _)| *made == claim) {
            let turn = self.transcript.last_mut();
            if let Some(line) = turn.and_then(|turn| turn.reply.get_mut(position)) {
                line.clone_from(truth);
            }
        }
    }

    /// Adds a turn that greets a player who has come back to this adventure, and says where it is.
    pub fn welcome_back(&mut self, typed: &str, greeting: Remark) {
        self.withdraw_questions();
        let reply = self.bearings(greeting);
        self.record(typed, reply);
    }

    pub fn record(&mut self, typed: &str, mut reply: Vec<Line>) {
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
        lines.extend(match self.awaits_name() {
            true => self.ask_name(),
            false => narrate(&rules::bearings(self.view()), self.view()),
        });
        lines
    }
}
