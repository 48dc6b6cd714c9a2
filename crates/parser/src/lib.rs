//! Turns what the player typed into commands. docs/parser.md gives the rules that it keeps to.
//!
//! `reading` cuts a line into clauses, whose words keep everything that they might mean. `ranking`
//! lists the commands that make sense now, scores how near a clause comes to each, and acts on a
//! clear lead or offers the best. Both draw on the `knowledge` of English in its tables.

mod baffled;
mod chains;
mod completion;
mod knowledge;
mod outcome;
mod ranking;
mod reading;
mod replies;
#[cfg(feature = "testing")]
pub mod testing;

use engine::View;
use engine::transcript::Line;
use story::{Command, Noun, Object, Verb, World};

use outcome::Outcome;
use ranking::Context;
use ranking::candidate::Stakes;
use ranking::evidence::Weights;
use reading::mood::Sentence;
use replies::Reply;

pub use completion::complete;
pub use outcome::Question;
pub use reading::clause::Clause;
pub use reading::split::{MAX_CHARACTERS, split};

/// What one clause of a line came to.
pub enum Reading {
    /// Carry these out. `shown` asks for them to be echoed first, as "(take key)".
    Commands { commands: Vec<Command>, shown: bool },
    /// Do nothing, say this, and drop the rest of the line.
    Answer(Line),
}

/// What the parser remembers from one line to the next.
#[derive(Debug, Clone, Default)]
pub struct Parser {
    pub question: Option<Question>,
    /// What "it" means.
    it: Option<Noun>,
    /// What the last clause came to, for `again`.
    last: Vec<Command>,
    /// The last clause and the position of the word in it that was not known, for `oops`.
    slip: Option<(Clause, usize)>,
    /// The carried thing that the last clause got ready for this one: "*take out my hook and* lift it".
    in_hand: Option<Noun>,
    /// Whether the last clause did something, and led on to this one.
    is_mid_line: bool,
    weights: Weights,
}

impl Parser {
    /// Forgets what was left of the last line's chain.
    pub fn begin_line(&mut self) {
        (self.is_mid_line, self.in_hand) = (false, None);
    }

    /// Reads one of the clauses that [`split`] gave.
    /// `is_confirming` says that the game has just asked whether the player is sure.
    pub fn read(&mut self, clause: &Clause, view: View, is_confirming: bool) -> Reading {
        let Some(clause) = self.corrected(clause, view.world) else {
            self.question = None;
            return Reading::Answer(Reply::NothingToCorrect.line());
        };
        let (sentence, context) = (
            Sentence::new(&clause, view),
            self.context(view, is_confirming),
        );
        // After "yes or no?", the letter is not a step north.
        let is_no = clause.is_alone
            && clause.words.len() == 1
            && clause.says("n")
            && (context.asked.is_some() || view.question().is_some());
        let choice = match is_no {
            true => Some((Outcome::Act(vec![Verb::No.alone()]), !is_confirming)),
            false => ranking::choice::choose(
                ranking::candidates(&sentence, &context),
                &self.weights,
                view.world,
            ),
        };
        let (outcome, shown) = choice.unzip();
        let question = self.question.take();
        let slip = baffled::stumbling_block(&sentence, view);
        self.slip = slip.map(|it| (clause.clone(), it.words.start()));
        if self.passes_over(&sentence, outcome.as_ref(), shown == Some(true), view) {
            return Reading::Commands {
                commands: Vec::new(),
                shown: false,
            };
        }
        let Some(outcome) = outcome else {
            return Reading::Answer(baffled::answer(&sentence, view));
        };
        let answer = self.in_conversation(&outcome, question, view.world);
        let shown = answer.is_some() || shown == Some(true);
        match answer.unwrap_or(outcome) {
            Outcome::Act(commands) => {
                self.remember(&commands);
                Reading::Commands { commands, shown }
            }
            Outcome::Ask(line, question) => {
                self.question = Some(question);
                Reading::Answer(line)
            }
            Outcome::Say(line) => Reading::Answer(line),
        }
    }

    fn context<'a>(&self, view: View<'a>, is_confirming: bool) -> Context<'a> {
        let question = self.question.as_ref();
        let proposed = question.and_then(|it| it.proposal.first().copied());
        Context {
            view,
            in_sight: view.in_sight(),
            it: self.it,
            in_hand: self.in_hand,
            unfinished: question.and_then(|it| it.unfinished),
            asked: proposed.or(is_confirming.then_some(Verb::Restart.alone())),
        }
    }

    /// What `clause` stands for, since "oops runes" mends the one before. `None` if there is
    /// nothing for it to mend.
    fn corrected(&self, clause: &Clause, world: &World) -> Option<Clause> {
        let mut whole = clause.clone();
        match &clause.words[..] {
            [oops, word]
                if oops.text == "oops"
                    && Verb::called(&word.text) != Some(Verb::Undo)
                    && !knowledge::lexicon::is_small(&word.text, world) =>
            {
                let (last, at) = self.slip.as_ref()?;
                whole.words.clone_from(&last.words);
                whole.words[*at] = word.clone();
            }
            [oops, rest @ ..]
                if oops.text == "oops"
                    && rest
                        .iter()
                        .any(|it| !knowledge::lexicon::is_small(&it.text, world)) =>
            {
                whole.words = rest.to_vec()
            }
            _ => return Some(whole),
        }
        whole.find_senses(world);
        Some(whole)
    }

    /// Whether a clause of a chain is only storytelling. What it names is kept for the next one.
    fn passes_over(
        &mut self,
        sentence: &Sentence,
        outcome: Option<&Outcome>,
        is_guess: bool,
        view: View,
    ) -> bool {
        let (leads_on, acts) = (
            sentence.clause.leads_on,
            chains::stakes(outcome, view) >= Stakes::Changes,
        );
        let is_restated = std::mem::replace(&mut self.is_mid_line, leads_on && acts)
            && chains::restates(sentence, outcome, &self.last, view);
        let sets_the_scene = leads_on && chains::sets_the_scene(sentence, outcome, is_guess, view);
        let mut named = sentence
            .tokens
            .iter()
            .filter_map(|it| it.noun())
            .filter(|it| view.can_see(*it));
        self.in_hand = named
            .clone()
            .find(|it| view.carries(*it) && leads_on && !acts);
        if sets_the_scene {
            self.it = named.next().or(self.it);
        }
        is_restated || sets_the_scene
    }

    /// Makes "it" mean whatever a command has just brought within reach.
    pub fn follow(&mut self, before: View, after: View) {
        let within_reach = |view: View| -> Vec<Object> {
            view.things_at(view.place)
                .chain(view.backpack.iter().copied())
                .collect()
        };
        let (mut had, has) = (within_reach(before), within_reach(after));
        let mut now = has.clone();
        had.sort_unstable();
        now.sort_unstable();
        let count = |things: &[Object], thing: &Object| {
            things.partition_point(|it| it <= thing) - things.partition_point(|it| it < thing)
        };
        if let Some(gained) = has.iter().find(|it| count(&now, it) > count(&had, it)) {
            self.it = Some(Noun::Thing(*gained));
        }
    }

    /// The commands that would answer the parser's open question, if it has one.
    pub fn choices(&self) -> &[Command] {
        self.question.as_ref().map_or(&[], |open| &open.choices)
    }

    /// What `yes`, `no` or `again` comes to, since they depend on what was said before.
    fn in_conversation(
        &self,
        outcome: &Outcome,
        question: Option<Question>,
        world: &World,
    ) -> Option<Outcome> {
        let is_repeatable = |last: &Command| !last.verb.is_final() && last.verb != Verb::Yes;
        Some(match (outcome.commands().first()?.verb, question) {
            (Verb::Yes, Some(open)) if !open.proposal.is_empty() => {
                let proposal = Outcome::Act(open.proposal);
                self.in_conversation(&proposal, None, world)
                    .unwrap_or(proposal)
            }
            (Verb::Yes, Some(open)) if !open.choices.is_empty() => {
                Outcome::choose(Reply::DidYouMean, open.choices, world)
            }
            (Verb::No, Some(_)) => Outcome::Say(Reply::Refrained.line()),
            (Verb::Again, _) if self.last.first().is_some_and(is_repeatable) => {
                Outcome::Act(self.last.clone())
            }
            (Verb::Again, _) => Outcome::Say(Reply::NothingToRepeat.line()),
            _ => return None,
        })
    }

    fn remember(&mut self, commands: &[Command]) {
        self.last = commands.to_vec();
        for command in commands {
            match command.verb {
                Verb::Go | Verb::Back | Verb::Flee => self.it = None,
                _ => self.it = command.object.or(self.it),
            }
        }
    }
}

/// The first command that `clause` would give if nothing had been said before it.
pub fn command_for(clause: &Clause, view: View) -> Option<Command> {
    match Parser::default().read(clause, view, false) {
        Reading::Commands { commands, .. } => commands.first().copied(),
        Reading::Answer(_) => None,
    }
}
