//! Turns what the player typed into commands.
//!
//! `reading` cuts a line into clauses, whose words keep everything that they might mean. `ranking`
//! lists the commands that make sense now, scores how near a clause comes to each, and acts on a
//! clear lead or offers the best. Both draw on the `knowledge` of English in its tables.
//!
//! A score is the sum of the weights of a candidate's `evidence`, and no score outweighs a veto.
//! The lead must be twice as wide for whatever moves, hurts, spends or drops. A command as the game
//! prints it is matched first, so no name can upset a button or a hint.
//!
//! The tests in the `adventure` crate's `tests/parsing` hold it to these:
//!
//! - A rule's own wording does that rule, and so does every button.
//! - A secret is never corrected, completed or offered.
//! - An offer names only what the line pointed at and the player has met, so it solves no puzzle.
//! - A verb that looks or asks is never read as another action, nor a real verb corrected to
//!   another.
//! - Nothing changes while a noun is unaccounted for, and a guess about one starts no walk, fight
//!   or meal.
//! - A negation changes nothing, and a question or a remark about an action is only offered it.
//! - An order is not carried out by the player.
//! - A typo of `restart` and its like always asks, and neither a typo nor `again` can confirm it.

mod answering;
mod baffled;
mod chains;
mod choosing;
mod completion;
mod evidence;
mod knowledge;
mod outcome;
mod ranking;
mod reading;
mod replies;
#[cfg(feature = "testing")]
pub mod testing;

use base::order::Order;
use engine::View;
use engine::transcript::Line;
use story::{Command, Noun, Object, Role, Verb, World};

use evidence::{Evidence, Weights};
use outcome::Outcome;
use ranking::candidate::Candidate;
use reading::sentence::Sentence;
use reading::spelling::Spelling;
use reading::token::{Naming, Token};
use replies::Reply;

pub use completion::complete;
pub use knowledge::lexicon::secret_of;
pub use outcome::Question;
pub use reading::split::{Clause, MAX_CHARACTERS, split};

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
    /// What the last clause got ready for this one: "*take out my hook and* lift it".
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
        let Some(clause) = self.corrected(clause) else {
            self.question = None;
            return Reading::Answer(Reply::NothingToCorrect.line());
        };
        let sentence = self.sentence(&clause, view, is_confirming);
        let candidates = self.candidates(&clause, &sentence);
        let reading = ranking::choice::choose(candidates, &self.weights, view.world);
        let question = self.question.take();
        let slip = baffled::stumbling_block(&sentence).filter(|_| sentence.addressee.is_none());
        self.slip = slip.map(|at| (clause.clone(), at));
        let (outcome, shown) = match (
            choice_or_answer(&clause, &sentence, reading.as_ref()),
            &reading,
        ) {
            (Some(outcome), _) => {
                let is_reworded = |it: &Command| {
                    it.role(view.world) == Role::Choice && it.text(view.world) != clause.text()
                };
                let shown = outcome.commands().iter().any(is_reworded);
                (outcome, shown)
            }
            _ if self.passes_over(&sentence, reading.as_ref()) => (Outcome::Act(Vec::new()), false),
            (_, Some(it)) => (
                it.outcome.clone(),
                it.has(Evidence::Shown) && !is_confirming,
            ),
            (_, None) => (baffled::answer(&sentence), false),
        };
        let answer = self.in_conversation(&outcome, question, view.world);
        let shown = shown || answer.is_some();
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

    fn sentence<'a>(&self, clause: &Clause, view: View<'a>, is_confirming: bool) -> Sentence<'a> {
        let mut sentence = Sentence::new(clause, self.it, view);
        let proposed = self.question.as_ref().and_then(|it| it.proposal.first());
        let may_agree = proposed.map_or(view.offer.is_some() && !is_confirming, |it| {
            !it.verb.is_final()
        });
        (sentence.facts).add_if(proposed.is_some() || is_confirming, Evidence::Asked);
        (sentence.facts).add_if(may_agree, Evidence::MayAgree);
        sentence
    }

    fn candidates(&self, clause: &Clause, sentence: &Sentence) -> Vec<Candidate> {
        let (view, is_asked) = (sentence.view, sentence.facts.has(Evidence::Asked));
        let only = Some(&clause.tokens[0]).filter(|_| clause.tokens.len() == 1);
        // After "yes or no?", the letter is not a step north.
        let is_no = only.is_some_and(|it| it.text == "n")
            && clause.is_alone
            && (is_asked || view.question().is_some());
        let answer = only
            .and_then(|it| it.verb)
            .filter(|it| is_asked && matches!(it, Verb::Yes | Verb::No));
        if let Some(verb) = answer.or(is_no.then_some(Verb::No)) {
            let mut answer = Candidate::of(verb.alone(), view);
            answer.tally = Default::default();
            answer.tally.add_if(is_no, Evidence::Shown);
            return vec![answer];
        }
        let written = ranking::verbatim::candidate(clause, view);
        if written.as_ref().is_some_and(|it| !it.has(Evidence::Futile)) {
            return Vec::from_iter(written);
        }
        let mut candidates = ranking::candidates(sentence);
        if let Some(whole) = self.completed(clause, view.world) {
            candidates.extend(ranking::candidates(&self.sentence(&whole, view, false)));
        }
        // What a button says gives way only to a rule for the very things that it names.
        let is_exact = |it: &Candidate| {
            it.mentions.iter().all(|it| it.how == Evidence::Name) && !it.has(Evidence::OddLink)
        };
        let nouns = written
            .iter()
            .filter_map(Candidate::command)
            .flat_map(Command::nouns)
            .count();
        candidates.retain(|it| {
            written.is_none()
                || (it.has(Evidence::Changes)
                    && it.mentions.len() == nouns
                    && nouns > 0
                    && is_exact(it))
        });
        written.into_iter().chain(candidates).collect()
    }

    /// `clause` as the answer to the open question, or as something to do with what is in hand.
    fn completed(&self, clause: &Clause, world: &World) -> Option<Clause> {
        let word = |text: &str| Token::word(text, world);
        let noun = |noun: Noun| {
            let mut token = Token::default();
            token
                .namings
                .push(Naming(noun, Evidence::Supplied, Spelling::Exact));
            token
        };
        let mut whole = clause.clone();
        let Some(command) = self.question.as_ref().and_then(|it| it.unfinished) else {
            whole.tokens.extend(
                self.in_hand
                    .filter(|it| it.is_thing())
                    .map(|_| word("with")),
            );
            whole.tokens.push(noun(self.in_hand?));
            return Some(whole);
        };
        let mut start = vec![word(command.verb_name(world))];
        start.extend(command.object.map(noun));
        start.extend(
            command
                .object
                .filter(|_| clause.tokens[0].link().is_none())
                .map(|_| word(command.joiner(world))),
        );
        whole.tokens.splice(..0, start);
        whole.tokens.extend(
            command
                .target
                .into_iter()
                .flat_map(|it| [word(command.joiner(world)), noun(it)]),
        );
        Some(whole)
    }

    /// What `clause` stands for, since "oops runes" mends the one before. `None` if there is
    /// nothing for it to mend.
    fn corrected(&self, clause: &Clause) -> Option<Clause> {
        let mut whole = clause.clone();
        match &clause.tokens[..] {
            [oops, rest @ ..] if oops.text != "oops" || rest.iter().all(Token::is_small) => {}
            [_, word] if word.verb != Some(Verb::Undo) => {
                let (last, at) = self.slip.as_ref()?;
                whole.tokens.clone_from(&last.tokens);
                whole.tokens[*at] = word.clone();
            }
            _ => drop(whole.tokens.remove(0)),
        }
        Some(whole)
    }

    /// Whether a clause of a chain is only storytelling. What it names is kept for the next one.
    fn passes_over(&mut self, sentence: &Sentence, reading: Option<&Candidate>) -> bool {
        let (view, leads_on) = (sentence.view, sentence.facts.has(Evidence::Leading));
        let acts = reading.is_some_and(|it| it.has(Evidence::Changes));
        let was_mid_line = std::mem::replace(&mut self.is_mid_line, leads_on && acts);
        let sets_the_scene = leads_on && chains::sets_the_scene(sentence, reading);
        let mut named = sentence.tokens.iter().filter_map(|it| it.likeliest(view));
        let named = named.find(|it| view.can_see(*it) && leads_on && !acts);
        (self.in_hand, self.it) = (
            named.filter(|it| matches!(it, Noun::Fixture(_)) || view.carries(*it)),
            named.or(self.it),
        );
        sets_the_scene || (was_mid_line && chains::restates(sentence, reading, &self.last))
    }

    /// Makes "it" mean whatever a command has just brought within reach.
    pub fn follow(&mut self, before: View, after: View) {
        let within_reach = |view: View| -> Vec<Object> {
            view.things_about()
                .chain(view.backpack.iter().copied())
                .collect()
        };
        let (mut had, has) = (within_reach(before), within_reach(after));
        let mut now = has.clone();
        had.order();
        now.order();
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
        if !commands.is_empty() {
            self.last = commands.to_vec();
        }
        for command in commands {
            match command.verb {
                Verb::Go | Verb::Back | Verb::Flee => self.it = None,
                _ => self.it = command.object.or(self.it),
            }
        }
    }
}

/// What `clause` comes to as one of the story's choices or answers, if it is better taken so.
fn choice_or_answer(
    clause: &Clause,
    sentence: &Sentence,
    reading: Option<&Candidate>,
) -> Option<Outcome> {
    let (text, view) = (clause.text(), sentence.view);
    let verb = reading.and_then(Candidate::command).map(|it| it.verb);
    if sentence.facts.has(Evidence::Asked)
        && matches!(verb, Some(Verb::Yes | Verb::No))
        && clause.tokens.len() == 1
    {
        return None;
    }
    let answer = || answering::answer(sentence, reading).map(|it| Outcome::Act(vec![it]));
    match view.world.choices.is_empty() {
        true => answer(),
        false => choosing::exactly(&text, view).or_else(|| {
            match choosing::loosely(&text, reading, view) {
                sure @ Some(Outcome::Act(_)) => sure,
                unsure => answer().or(unsure),
            }
        }),
    }
}

/// The first command that `clause` would give if nothing had been said before it.
pub fn command_for(clause: &Clause, view: View) -> Option<Command> {
    match Parser::default().read(clause, view, false) {
        Reading::Commands { commands, .. } => commands.first().copied(),
        Reading::Answer(_) => None,
    }
}
