//! Carries out one line: its chain of commands, and the commands about the game itself.

use super::{Adventure, Outcome, UNDO_DEPTH};
use crate::forest::command::Command;
use crate::forest::narration::narrate;
use crate::forest::parser::{self, Reading};
use crate::forest::question::Question;
use crate::forest::remarks::{Promise, Remark, TIPS};
use crate::forest::state::{Phase, State};
use crate::forest::transcript::{Line, Tone};
use crate::forest::verbs::Verb;
use crate::forest::{hints, rules, suggestions};

/// Tips are given only in this many turns from the start.
const EARLY_TURNS: usize = 50;

/// Whether the rest of a line is carried out.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    GoOn,
    Stop,
    Begin(u64),
    BringBack,
    Close,
}

/// The answer to one line, while it is being put together.
struct Answer {
    lines: Vec<Line>,
    /// Whether this line has put a state on the undo list yet. A whole line is one turn.
    undoable: bool,
    fresh_seed: u64,
    has_earlier: bool,
}

impl Answer {
    fn remark(&mut self, remark: Remark, next: Next) -> Next {
        self.lines.push(remark.line());
        next
    }
}

impl Adventure {
    /// Plays one line. `fresh_seed` is used only if the line asks for a new forest, and
    /// `has_earlier` says whether there is an earlier adventure for `undo` to bring back.
    pub(crate) fn take_turn(&mut self, line: &str, fresh_seed: u64, has_earlier: bool) -> Outcome {
        let mut answer = Answer {
            lines: Vec::new(),
            undoable: false,
            fresh_seed,
            has_earlier,
        };
        self.promises.clear();
        let outcome = match self.read_line(line, &mut answer) {
            Next::Begin(seed) => return Outcome::Begin(seed),
            Next::BringBack => return Outcome::BringBack,
            Next::Close => Outcome::Closed,
            Next::GoOn if answer.undoable => {
                answer.lines.extend(self.tip());
                Outcome::OneTurn
            }
            Next::GoOn | Next::Stop => Outcome::OneTurn,
        };
        self.record(line, answer.lines);
        outcome
    }

    /// The first few moves each teach one more thing.
    fn tip(&mut self) -> Option<Line> {
        let is_early = self.transcript.numbers().end <= EARLY_TURNS;
        if !is_early || self.state.phase != Phase::Exploring || self.state.offer.is_some() {
            return None;
        }
        let tip = TIPS.get(usize::from(self.tips_given))?;
        self.tips_given += 1;
        Some(tip.line())
    }

    fn read_line(&mut self, line: &str, answer: &mut Answer) -> Next {
        let mut clauses = match parser::split(line) {
            Ok(clauses) => clauses,
            Err(refusal) => {
                self.withdraw_questions();
                answer.lines.push(refusal);
                return Next::Stop;
            }
        };
        if (self.question).is_some_and(|open| open.is_overruled(&clauses, &self.state)) {
            clauses.remove(0);
        }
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
        let is_confirming = self.question.is_some();
        match self.parser.read(clause, &self.state, is_confirming) {
            Reading::Answer(line) => {
                // The parser's answer takes the place of our question on the screen.
                self.question = None;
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
        match (command.verb, self.question.take()) {
            (Verb::Yes, Some(open)) => self.start_over(open.verb(), answer),
            (Verb::No, Some(open)) if open != Question::TryAgain => {
                answer.remark(Remark::Withdrawn, Next::GoOn)
            }
            (Verb::Restart | Verb::Replay, _) if is_over => self.start_over(command.verb, answer),
            (Verb::Restart, _) => self.ask(Question::Restart, Remark::AskRestart, answer),
            (Verb::Replay, _) => self.ask(Question::Replay, Remark::AskReplay, answer),
            (Verb::Restore, _) if self.checkpoint.is_none() => {
                answer.remark(Remark::NoCheckpoint, Next::Stop)
            }
            (Verb::Restore, _) => self.ask(Question::Restore, Remark::AskRestore, answer),
            (Verb::Save, _) if is_over => answer.remark(Remark::TooLateToSave, Next::Stop),
            (Verb::Save, _) => {
                self.checkpoint = Some(self.state.clone());
                self.promise(Promise::Checkpoint, Next::GoOn, answer)
            }
            (Verb::EndGame, _) if self.state.phase == Phase::Won => {
                answer.remark(Remark::Farewell, Next::Close)
            }
            (Verb::EndGame, _) => self.promise(Promise::Adventure, Next::Stop, answer),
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

    /// Says that something is saved, in a line that [`Self::settle`] can take back.
    fn promise(&mut self, promise: Promise, next: Next, answer: &mut Answer) -> Next {
        self.promises.push((promise, answer.lines.len()));
        answer.remark(promise.kept(), next)
    }

    fn act(&mut self, command: Command, answer: &mut Answer) -> Next {
        let (state, events) = rules::apply(&self.state, command);
        answer.lines.extend(narrate(&events, &state));
        if state.phase == Phase::Dead && !self.state.is_over() {
            self.question = Some(Question::TryAgain);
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
            if answer.has_earlier {
                return Next::BringBack;
            }
            return answer.remark(Remark::NothingToUndo, Next::Stop);
        };
        self.state = state;
        answer.undoable = false;
        answer.lines.extend(self.bearings(Remark::Undone));
        Next::GoOn
    }

    fn ask(&mut self, question: Question, words: Remark, answer: &mut Answer) -> Next {
        self.question = Some(question);
        answer.remark(words, Next::Stop)
    }

    /// Restores, replays or restarts, now that the player is sure.
    fn start_over(&mut self, verb: Verb, answer: &mut Answer) -> Next {
        match (verb, self.checkpoint.clone()) {
            (Verb::Restore, Some(state)) => {
                self.advance_to(state, answer);
                answer.lines.extend(self.bearings(Remark::Restored));
                Next::Stop
            }
            (Verb::Restore, None) => answer.remark(Remark::NoCheckpoint, Next::Stop),
            (Verb::Replay, _) => Next::Begin(answer.fresh_seed),
            _ => Next::Begin(self.state.seed),
        }
    }
}
