//! One reading of a clause, what it would do, and whether it is vetoed.

use std::sync::LazyLock;

use engine::rules;
use engine::{State, View};
use story::{Command, Noun, Rule, RuleId, Verb};

use super::parse::{Mention, Parse};
use super::{gaps, leftovers};
use crate::evidence::Evidence::{self, *};
use crate::evidence::{Tally, Test};
use crate::knowledge::sorts::Sort;
use crate::knowledge::{kin, table};
use crate::outcome::Outcome;
use crate::reading::spelling::Spelling;

/// The lines of vetoes.txt.
static VETOES: LazyLock<Vec<(Evidence, Vec<Test>)>> = LazyLock::new(|| {
    let read = |line: &str| {
        let (name, tests) = line.split_once(':').expect("the tests read every table");
        (
            Evidence::called(name),
            tests.split_whitespace().map(Test::read).collect(),
        )
    };
    table!("vetoes.txt").map(read).collect()
});

/// A command that the words might be, before they have all been accounted for.
#[derive(Clone)]
pub struct Draft<'a> {
    pub command: Command,
    pub mentions: Vec<Mention>,
    pub tally: Tally,
    pub rule: Option<&'a Rule>,
    pub takes_any_words: bool,
}

#[derive(Clone)]
pub struct Candidate {
    pub outcome: Outcome,
    pub mentions: Vec<Mention>,
    pub tally: Tally,
    /// The rule that it would use, and the state that it would leave if that is another.
    pub effect: (Option<RuleId>, Option<State>),
}

impl<'a> Draft<'a> {
    pub fn new(command: Command, parse: &Parse) -> Self {
        Draft {
            command,
            mentions: Vec::new(),
            tally: parse.tally.clone(),
            rule: None,
            takes_any_words: false,
        }
    }

    /// The candidate that would have this `outcome`, unless it may not even be offered.
    pub fn finish(mut self, outcome: Outcome, parse: &Parse) -> Option<Candidate> {
        let (view, sentence, command) = (parse.view, parse.sentence, self.command);
        leftovers::account_for(&mut self, parse);
        let mut candidate = Candidate::new(outcome, self.tally, view);
        // "eat bred" only spells out what "eat" would do anyway.
        let is_foregone = || {
            let alone = parse
                .verb()
                .and_then(|it| gaps::fill(it.alone(), view).ok());
            alone.is_some_and(|it| Candidate::of(it, view).effect == candidate.effect)
        };
        let is_guess = |it: &Mention| match it.spelling {
            Spelling::OtherWord => true,
            spelling => {
                !spelling.is_sure()
                    && !matches!(it.noun, Some(Noun::Direction(_)))
                    && !is_foregone()
            }
        };
        let is_guess = self.mentions.iter().any(is_guess);
        let words = self.mentions.len() + parse.wording().split_whitespace().count();
        // These are how one asks in a shop, and "shall we go south?" is an invitation.
        let is_courteous = match command.verb {
            Verb::Ask | Verb::Talk => {
                command.target.is_some()
                    || !sentence.facts.has(Question)
                    || sentence.facts.has(Personal)
                    || sentence.addressee.is_some()
            }
            Verb::No => true,
            Verb::Buy | Verb::Yes => !sentence.facts.has(Question),
            Verb::Go => sentence.has(Sort::Invitation),
            _ => matches!(parse.verb(), Some(Verb::Have | Verb::Get)) && sentence.has(Sort::MayI),
        };
        let tally = &mut candidate.tally;
        tally.add_if(is_courteous && !sentence.facts.has(Remark), Courteous);
        tally.add_if(is_guess, GuessedNoun);
        tally.add_if(words < 2 && !sentence.has(Sort::Please), Unproven);
        tally.add_if(self.mentions.is_empty(), Nounless);
        tally.add_if(self.mentions.len() == 1, OneNoun);
        for (evidence, tests) in VETOES.iter() {
            tally.add_if(tests.iter().all(|it| tally.meets(*it)), *evidence);
        }
        candidate.mentions = self.mentions;
        Some(candidate).filter(|it| !it.has(Never))
    }
}

impl Candidate {
    pub fn of(command: Command, view: View) -> Self {
        Candidate::new(Outcome::Act(vec![command]), Tally::default(), view)
    }

    pub fn new(outcome: Outcome, mut tally: Tally, view: View) -> Self {
        tally.add_if(matches!(outcome, Outcome::Ask(..)), Futile);
        tally.add_if(!matches!(outcome, Outcome::Act(_)), Looks);
        let effect = outcome
            .commands()
            .first()
            .map(|it| trial(*it, &mut tally, view));
        Candidate {
            effect: effect.unwrap_or_default(),
            mentions: Vec::new(),
            outcome,
            tally,
        }
    }

    pub fn command(&self) -> Option<Command> {
        self.outcome.commands().first().copied()
    }

    pub fn has(&self, evidence: Evidence) -> bool {
        self.tally.has(evidence)
    }

    /// Whether the two would come to the same.
    pub fn agrees_with(&self, other: &Candidate) -> bool {
        let are_single = self.outcome.commands().len() == 1 && other.outcome.commands().len() == 1;
        self.outcome == other.outcome
            || (are_single && self.effect == other.effect && self.effect != (None, None))
    }
}

/// Notes what `command` does to a copy of the state.
fn trial(command: Command, tally: &mut Tally, view: View) -> (Option<RuleId>, Option<State>) {
    let (world, before, verb) = (view.world, view.state, command.verb);
    let looks = kin::manner(verb, command.verb_name(world)) == Some(Looking);
    let is_answer = matches!(verb, Verb::Yes | Verb::No) && tally.has(Asked);
    tally.add_if(looks, Looks);
    tally.add_if(verb == Verb::Go, Walks);
    tally.add_if(verb == Verb::Take, Takes);
    tally.add_if(verb == Verb::Yes, Agrees);
    tally.add_if(verb == Verb::No, Declines);
    tally.add_if(verb.is_final(), Final);
    tally.add_if(matches!(verb, Verb::Verbose | Verb::Brief), Wordiness);
    // The rules know nothing of these.
    if verb.is_report() || verb == Verb::Look {
        return (None, None);
    } else if is_answer || verb.is_final() || matches!(verb, Verb::Undo | Verb::Again) {
        tally.add(Changes);
        return (None, None);
    }
    let step = rules::foresee(world, before, command);
    let after = &step.state;
    tally.add_if(step.rule.is_some(), ByRule);
    if after == before {
        let has_reply = |it: Noun| {
            view.can_see(it) && command.target.is_none() && world.reply(it, verb).is_some()
        };
        let is_answered = step.rule.is_some() || command.object.is_some_and(has_reply);
        let informs = looks && step.outcome == rules::Outcome::Done;
        tally.add_if(!informs, if is_answered { OnlyText } else { Futile });
        return (step.rule, None);
    }
    let is_danger =
        !before.is_fighting() && (after.is_fighting() || step.outcome == rules::Outcome::Danger);
    let is_rash = is_danger || after.place != before.place || after.health > before.health;
    let is_lost =
        |thing| !after.backpack.contains(thing) || after.backpack.len() < before.backpack.len();
    let spends = after.coins < before.coins || before.backpack.iter().any(is_lost);
    tally.add(Changes);
    tally.add_if(is_rash, Rash);
    tally.add_if(is_rash || spends || before.is_fighting(), Costs);
    tally.add_if(step.rule.is_some_and(|it| !world[it].is_progress()), Harms);
    (step.rule, Some(step.state))
}
