//! One adventure being played: its state, its text, and the commands about the game itself.

use super::command::Command;
use super::hints::{self, Hints};
use super::messages::Message;
use super::narration::narrate;
use super::parser::{self, Parser, Reading};
use super::remarks::{Remark, TIPS};
use super::state::{Phase, State};
use super::transcript::{Line, Tone, Transcript, Turn};
use super::verbs::Verb;
use super::world::Noun;
use super::{rules, suggestions};

/// `undo` goes back this many turns.
pub const UNDO_DEPTH: usize = 100;

/// A game of the Forest of Lyrica.
#[derive(Debug, Clone)]
pub struct Adventure {
    pub(crate) state: State,
    /// The states that `undo` returns to, oldest first.
    pub(crate) past: Vec<State>,
    pub(crate) transcript: Transcript,
    /// What `save` kept. It outlives a restart.
    pub(crate) checkpoint: Option<State>,
    /// A command that waits for a `yes`.
    awaiting: Option<Verb>,
    /// What the player is attending to, for the suggestions.
    focus: Option<Noun>,
    parser: Parser,
    hints: Hints,
}

/// What a line did to the adventure as a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Played {
    /// The transcript has one more turn.
    OneTurn,
    /// The transcript holds only a new opening.
    BeganAgain,
    /// One more turn, in which the player asked for the closing screen.
    Closed,
}

/// Whether the rest of a line is carried out.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    GoOn,
    Stop,
    Begin(u64),
    Close,
}

/// The answer to one line, while it is being put together.
struct Answer {
    lines: Vec<Line>,
    /// Whether this line has put a state on the undo list yet. A whole line is one turn.
    undoable: bool,
    fresh_seed: u64,
}

impl Answer {
    fn remark(&mut self, remark: Remark, next: Next) -> Next {
        self.lines.push(remark.line());
        next
    }
}

impl Adventure {
    /// Starts the forest that `seed` lays out.
    pub fn new(seed: u64) -> Self {
        let state = State::new(seed);
        let mut reply = narrate(&rules::opening(&state), &state);
        reply.push(Remark::HowToPlay.line());
        let mut transcript = Transcript::default();
        transcript.push(Turn {
            typed: String::new(),
            reply,
        });
        Self::resume(state, Vec::new(), transcript)
    }

    /// Plays one line as typed, and returns the reply as plain text.
    pub fn answer(&mut self, line: &str) -> String {
        self.play(line, self.state.seed.wrapping_add(1));
        self.transcript
            .last()
            .map(Turn::reply_text)
            .unwrap_or_default()
    }

    pub(crate) fn resume(state: State, past: Vec<State>, transcript: Transcript) -> Self {
        Adventure {
            state,
            past,
            transcript,
            checkpoint: None,
            awaiting: None,
            focus: None,
            parser: Parser::default(),
            hints: Hints::default(),
        }
    }

    /// Whether replacing this adventure would lose anything that the player did.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.transcript.turns().nth(1).is_some()
    }

    /// Plays one line. `fresh_seed` is used only if the line asks for a new forest.
    pub(crate) fn play(&mut self, line: &str, fresh_seed: u64) -> Played {
        let mut answer = Answer {
            lines: Vec::new(),
            undoable: false,
            fresh_seed,
        };
        let next = self.read_line(line, &mut answer);
        if let Next::Begin(seed) = next {
            *self = Adventure {
                checkpoint: self.checkpoint.take(),
                ..Adventure::new(seed)
            };
            return Played::BeganAgain;
        }
        if answer.undoable && next == Next::GoOn {
            answer.lines.extend(self.tip());
        }
        // A longer line has been refused, and need not fill the transcript.
        let typed = line.trim().chars().take(parser::MAX_CHARACTERS).collect();
        self.transcript.push(Turn {
            typed,
            reply: answer.lines,
        });
        if next == Next::Close {
            Played::Closed
        } else {
            Played::OneTurn
        }
    }

    /// Commands worth a button now, apart from the four directions.
    pub(crate) fn suggestions(&self) -> Vec<Command> {
        if self.awaiting.is_some() {
            vec![Verb::Yes.alone(), Verb::No.alone()]
        } else if self.parser.choices().is_empty() {
            suggestions::suggest(&self.state, self.focus)
        } else {
            self.parser.choices().to_vec()
        }
    }

    /// The first few moves each teach one more thing. The transcript remembers which are taught.
    fn tip(&self) -> Option<Line> {
        let is_early = self.transcript.pages().is_empty();
        if !is_early || self.state.phase != Phase::Exploring || self.state.offer.is_some() {
            return None;
        }
        let turns = self.transcript.recent();
        let is_new = |tip: &Line| turns.iter().all(|turn| !turn.reply.contains(tip));
        TIPS.iter().map(|tip| tip.line()).find(is_new)
    }

    fn read_line(&mut self, line: &str, answer: &mut Answer) -> Next {
        let clauses = match parser::split(line) {
            Ok(clauses) => clauses,
            Err(refusal) => {
                answer.lines.push(refusal);
                return Next::Stop;
            }
        };
        for (index, clause) in clauses.iter().enumerate() {
            // Each clause is read only now, because what it means depends on where it finds us.
            let next = self.read_clause(clause, answer);
            if next == Next::Stop && index + 1 < clauses.len() {
                answer.lines.push(Remark::ChainStopped.line());
            }
            if next != Next::GoOn {
                return next;
            }
        }
        Next::GoOn
    }

    fn read_clause(&mut self, clause: &str, answer: &mut Answer) -> Next {
        let is_confirming = self.awaiting.is_some();
        match self.parser.read(clause, &self.state, is_confirming) {
            Reading::Answer(line) => {
                // Any answer but `yes` withdraws a question, so that a later `yes` cannot surprise.
                self.awaiting = None;
                answer.lines.push(line);
                Next::Stop
            }
            Reading::Commands { commands, shown } => {
                for command in commands {
                    if shown {
                        answer
                            .lines
                            .push(Line::new(Tone::Note, format!("({command})")));
                    }
                    let next = self.carry_out(command, answer);
                    if next != Next::GoOn {
                        return next;
                    }
                }
                Next::GoOn
            }
        }
    }

    fn carry_out(&mut self, command: Command, answer: &mut Answer) -> Next {
        let is_over = self.state.is_over();
        match (command.verb, self.awaiting.take()) {
            (Verb::Yes, Some(verb)) => self.start_over(verb, answer),
            (Verb::No, Some(_)) => answer.remark(Remark::Withdrawn, Next::GoOn),
            (Verb::Yes, None) if self.has_just_died() => Next::Begin(self.state.seed),
            (Verb::Restart | Verb::Replay, _) if is_over => self.start_over(command.verb, answer),
            (Verb::Restart, _) => self.ask(Verb::Restart, Remark::AskRestart, answer),
            (Verb::Replay, _) => self.ask(Verb::Replay, Remark::AskReplay, answer),
            (Verb::Restore, _) if self.checkpoint.is_none() => {
                answer.remark(Remark::NoCheckpoint, Next::Stop)
            }
            (Verb::Restore, _) => self.ask(Verb::Restore, Remark::AskRestore, answer),
            (Verb::Save, _) if is_over => answer.remark(Remark::TooLateToSave, Next::Stop),
            (Verb::Save, _) => {
                self.checkpoint = Some(self.state.clone());
                answer.remark(Remark::Saved, Next::GoOn)
            }
            (Verb::EndGame, _) if self.state.phase == Phase::Won => {
                answer.remark(Remark::Farewell, Next::Close)
            }
            (Verb::EndGame, _) => answer.remark(Remark::LeaveAnyTime, Next::Stop),
            (Verb::Undo, _) => self.undo(answer),
            (Verb::Find, _) => {
                let found = command.object.map(|noun| hints::find(&self.state, noun));
                answer.lines.extend(found);
                Next::GoOn
            }
            (Verb::Hint, _) => {
                answer
                    .lines
                    .extend(self.hints.give(&self.state, command.object));
                Next::GoOn
            }
            _ => self.act(command, answer),
        }
    }

    /// Whether the last reply asked "Try again?". It is read from the text, so that after a reload
    /// `yes` still answers the question that the player can see, and no other.
    fn has_just_died(&self) -> bool {
        let asks = |turn: &Turn| {
            turn.reply
                .iter()
                .any(|line| line.text == Message::Died.text())
        };
        self.state.phase == Phase::Dead && self.transcript.last().is_some_and(asks)
    }

    fn act(&mut self, command: Command, answer: &mut Answer) -> Next {
        let (state, events) = rules::apply(&self.state, command);
        answer.lines.extend(narrate(&events, &state));
        if state.phase == Phase::Dead && !self.state.is_over() {
            answer.lines.push(Remark::WaysBack.line());
        }
        self.parser.follow(&self.state, &state);
        self.focus = suggestions::next_focus(self.focus, command);
        self.advance_to(state, answer);
        let interrupted = self.state.is_over() || events.iter().any(|event| event.interrupts());
        if interrupted { Next::Stop } else { Next::GoOn }
    }

    fn advance_to(&mut self, state: State, answer: &mut Answer) {
        let before = std::mem::replace(&mut self.state, state);
        if before != self.state && !answer.undoable {
            answer.undoable = true;
            if self.past.len() == UNDO_DEPTH {
                self.past.remove(0);
            }
            self.past.push(before);
        }
    }

    fn undo(&mut self, answer: &mut Answer) -> Next {
        let Some(state) = self.past.pop() else {
            return answer.remark(Remark::NothingToUndo, Next::Stop);
        };
        self.state = state;
        answer.undoable = false;
        self.get_bearings(Remark::Undone, answer);
        Next::GoOn
    }

    fn ask(&mut self, verb: Verb, question: Remark, answer: &mut Answer) -> Next {
        self.awaiting = Some(verb);
        answer.remark(question, Next::Stop)
    }

    /// Restores, replays or restarts, now that the player is sure.
    fn start_over(&mut self, verb: Verb, answer: &mut Answer) -> Next {
        match (verb, self.checkpoint.clone()) {
            (Verb::Restore, Some(state)) => {
                self.advance_to(state, answer);
                self.get_bearings(Remark::Restored, answer);
                Next::Stop
            }
            (Verb::Restore, None) => answer.remark(Remark::NoCheckpoint, Next::Stop),
            (Verb::Replay, _) => Next::Begin(answer.fresh_seed),
            _ => Next::Begin(self.state.seed),
        }
    }

    /// Says where a jump in time has landed.
    fn get_bearings(&mut self, remark: Remark, answer: &mut Answer) {
        self.focus = None;
        answer.lines.push(remark.line());
        answer
            .lines
            .extend(narrate(&rules::bearings(&self.state), &self.state));
    }
}
