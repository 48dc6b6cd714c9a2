//! Carries out one line: its chain of commands, and the commands about the game itself.

use engine::View;
use engine::event::Event;
use engine::narration;
use engine::state::{Phase, State};
use engine::transcript::{Line, Tone};
use engine::{rules, suggestions};
use parser::{Clause, Reading};
use story::words::typed_form;
use story::{Command, Message, Role, Verb};

use super::{Adventure, Request, UNDO_DEPTH};
use crate::finding;
use crate::hints::Adviser;
use crate::question::Question;
use crate::remarks::{Remark, SaveClaim, TIPS};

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
    NeedAdviser,
}

/// The answer to one line, while it is being put together.
struct Answer {
    lines: Vec<Line>,
    /// Whether this line has put a state on the undo list yet. A whole line is one turn.
    undoable: bool,
    fresh_seed: u64,
    has_earlier: bool,
    adviser: Option<Adviser>,
}

impl Answer {
    fn remark(&mut self, remark: Remark, next: Next) -> Next {
        self.lines.push(remark.line());
        next
    }
}

impl Adventure {
    /// Plays one line. `fresh_seed` is used only if the line asks for a new game, and
    /// `has_earlier` says whether there is an earlier adventure for `undo` to bring back.
    pub fn take_turn(
        &mut self,
        line: &str,
        fresh_seed: u64,
        has_earlier: bool,
        adviser: Option<Adviser>,
    ) -> Request {
        let mut answer = Answer {
            lines: Vec::new(),
            undoable: false,
            fresh_seed,
            has_earlier,
            adviser,
        };
        // Only playing a line shows whether it comes to a hint.
        let before = adviser.is_none().then(|| self.clone());
        self.claims.clear();
        self.unanswered = None;
        let request = match self.read_line(line, &mut answer) {
            Next::Begin(seed) => return Request::Begin(seed),
            Next::BringBack => return Request::BringBack,
            Next::NeedAdviser => {
                *self = before.expect("there was no adviser");
                return Request::NeedsAdviser;
            }
            Next::Close => Request::Closed,
            Next::GoOn if answer.undoable => {
                answer.lines.extend(self.tip());
                Request::OneTurn
            }
            Next::GoOn | Next::Stop => Request::OneTurn,
        };
        self.record(line, answer.lines);
        request
    }

    /// The first few moves each teach one more thing.
    fn tip(&mut self) -> Option<Line> {
        let is_early = self.transcript.numbers().end <= EARLY_TURNS;
        if !is_early || self.state.phase != Phase::Exploring || self.state.offer.is_some() {
            return None;
        }
        let mut tips = TIPS
            .iter()
            .filter(|tip| self.world.has_senses || **tip != Remark::TipSenses)
            .filter(|tip| !self.world.is_gamebook || **tip == Remark::TipHint);
        let tip = tips.nth(self.tips_given.into())?;
        self.tips_given += 1;
        Some(tip.line())
    }

    fn read_line(&mut self, line: &str, answer: &mut Answer) -> Next {
        if self.awaits_name() && self.question.is_none() {
            // These are the page's own buttons, and nobody's name.
            match Verb::called(&typed_form(line)).filter(|it| it.name() == typed_form(line)) {
                Some(Verb::Undo | Verb::Restart | Verb::Replay | Verb::Restore) => {}
                Some(Verb::Hint | Verb::Help | Verb::Look) => {
                    return answer.remark(Remark::TypeName, Next::Stop);
                }
                _ => return self.take_name(line, answer),
            }
        }
        self.parser.begin_line();
        let mut clauses = match parser::split(line, self.view()) {
            Ok(clauses) => clauses,
            Err(refusal) => {
                self.withdraw_questions();
                answer.lines.push(refusal);
                return Next::Stop;
            }
        };
        if (self.question).is_some_and(|open| open.is_overruled(&clauses, self.view())) {
            clauses.remove(0);
        }
        for (index, clause) in clauses.iter().enumerate() {
            // Each clause is read only now, because what it means depends on where it finds us.
            let next = self.read_clause(clause, answer);
            if next == Next::Stop && index + 1 < clauses.len() && self.state.phase != Phase::Won {
                answer.lines.push(Remark::ChainStopped.line());
            }
            if next != Next::GoOn {
                return next;
            }
        }
        Next::GoOn
    }

    fn take_name(&mut self, line: &str, answer: &mut Answer) -> Next {
        let Some((state, lines)) = self.named(line) else {
            return answer.remark(Remark::NotAName, Next::Stop);
        };
        answer.lines.extend(lines);
        self.advance_to(state, answer);
        Next::Stop
    }

    fn read_clause(&mut self, clause: &Clause, answer: &mut Answer) -> Next {
        let is_confirming = self.question.is_some();
        let view = View::new(&self.world, &self.state);
        match self.parser.read(clause, view, is_confirming) {
            Reading::Answer(line) => {
                // The parser's answer takes the place of our question on the screen.
                self.question = None;
                let is_guess = (self.parser.question.as_ref()).is_some_and(|it| {
                    // "feed goose" is asked what with, though its author may think it plain.
                    !it.proposal.is_empty()
                        || it.unfinished.is_some_and(|it| it.nouns().next().is_some())
                });
                self.unanswered = (line.tone == Tone::Refusal || is_guess).then(|| clause.text());
                answer.lines.push(line);
                Next::Stop
            }
            Reading::Commands { commands, shown } => {
                for command in commands {
                    let words = match command.role(&self.world) {
                        Role::Choice => command.verb_name(&self.world).to_owned(),
                        _ => command.text(&self.world),
                    };
                    // A gamebook has no "south" for a D to stand for.
                    if shown && !(self.world.is_gamebook && command.verb == Verb::Go) {
                        answer
                            .lines
                            .push(Line::new(Tone::Note, format!("({words})")));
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
            (Verb::Restart, _) => self.ask(Question::Restart, answer),
            (Verb::Replay, _) => self.ask(Question::Replay, answer),
            (Verb::Restore, _) if self.checkpoint.is_none() => {
                answer.remark(Remark::NoCheckpoint, Next::Stop)
            }
            (Verb::Restore, _) => self.ask(Question::Restore, answer),
            (Verb::Save, _) if is_over => answer.remark(Remark::TooLateToSave, Next::Stop),
            (Verb::Save, _) => {
                self.checkpoint = Some(self.state.clone());
                self.claim(SaveClaim::Checkpoint, Next::GoOn, answer)
            }
            (Verb::EndGame, _) if self.state.phase == Phase::Won => {
                answer.lines.push(narration::message(
                    Tone::Story,
                    Message::Farewell,
                    self.view(),
                ));
                Next::Close
            }
            (Verb::EndGame, _) => self.claim(SaveClaim::Adventure, Next::Stop, answer),
            (Verb::Undo, _) => self.undo(answer),
            (Verb::Credits, _) => answer.remark(Remark::Credits, Next::GoOn),
            (Verb::Transcript, _) => answer.remark(Remark::Transcript, Next::GoOn),
            (Verb::Verbose, _) => {
                self.is_verbose = true;
                answer.remark(Remark::Verbose, Next::GoOn)
            }
            (Verb::Brief, _) => {
                self.is_verbose = false;
                answer.remark(Remark::Brief, Next::GoOn)
            }
            (Verb::Find, _) => {
                let found = command.object.map(|noun| finding::find(self.view(), noun));
                answer.lines.extend(found);
                Next::GoOn
            }
            (Verb::Hint, _) => {
                let Some(adviser) = answer.adviser else {
                    return Next::NeedAdviser;
                };
                let view = View::new(&self.world, &self.state);
                let hint = (adviser.give)(&mut self.hints, view, &self.past, command.object);
                answer.lines.extend(hint);
                Next::GoOn
            }
            _ => self.act(command, answer),
        }
    }

    /// Says that something is saved, in a line that [`Self::settle`] can take back.
    fn claim(&mut self, claim: SaveClaim, next: Next, answer: &mut Answer) -> Next {
        self.claims.push((claim, answer.lines.len()));
        answer.remark(claim.kept(), next)
    }

    fn act(&mut self, command: Command, answer: &mut Answer) -> Next {
        let before = View::new(&self.world, &self.state);
        self.moves = (self.moves).saturating_add(rules::is_turn(command, &self.state).into());
        let mut step = rules::apply(&self.world, &self.state, command);
        for event in &mut step.events {
            match event {
                Event::Described { in_full, .. } => *in_full |= self.is_verbose,
                Event::Fruitless(_) => self.unanswered = Some(command.text(&self.world)),
                _ => {}
            }
        }
        let after = View::new(&self.world, &step.state);
        answer.lines.extend(step.narrate(&self.world));
        if after.phase == Phase::Lost && !before.is_over() {
            self.question = Some(Question::TryAgain);
            answer
                .lines
                .push(narration::message(Tone::Note, Message::WaysBack, after));
        }
        self.parser.follow(before, after);
        self.focus = suggestions::next_focus(self.focus, command, &self.world);
        // The rest of "Paris, France" is no answer to a question that has not been read yet.
        let is_marked = command.role(&self.world) == Role::WrongAnswer
            || (command.answers_a_question(&self.world) && after.place != before.place);
        let stops = after.is_over() || step.outcome.stops_a_chain() || is_marked;
        self.advance_to(step.state, answer);
        if stops { Next::Stop } else { Next::GoOn }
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

    fn ask(&mut self, question: Question, answer: &mut Answer) -> Next {
        let asking = |message| narration::message(Tone::Question, message, self.view());
        answer.lines.push(match question {
            Question::Restore => Remark::AskRestore.line(),
            Question::Replay => asking(Message::AskReplay),
            Question::Restart | Question::TryAgain => asking(Message::AskRestart),
        });
        self.question = Some(question);
        Next::Stop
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
