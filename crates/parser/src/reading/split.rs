//! Cuts a line into clauses, each of which holds one command.

use engine::View;
use engine::narration;
use engine::transcript::{Line, Tone};
use story::verbs::{Takes, Weight};
use story::words::without_thousands;
use story::{Message, Noun, Verb, World};

use super::token::{self, Token};
use crate::choosing;
use crate::knowledge::sorts::Sort;
use crate::replies::Reply;

pub const MAX_CHARACTERS: usize = 500;
const MOST_COMMANDS: usize = 20;
/// Enough to list twenty things. It bounds the work of matching.
const MOST_WORDS: usize = 48;
const SUBJECTS: &str = "i, im, ill, lets";

/// One command's worth of a line.
#[derive(Debug, Clone, Default)]
pub struct Clause {
    pub(crate) tokens: Vec<Token>,
    /// Whether "and" or "then" joins it to the next, and not only punctuation.
    pub(crate) leads_on: bool,
    /// Whether it is the whole line.
    pub(crate) is_alone: bool,
    /// Whoever a comma sets apart from it: "go north, *cat*".
    pub(crate) addressee: Option<Noun>,
    /// What a remark before it named: "*the key* is heavy, drop it".
    pub(crate) antecedents: Vec<Noun>,
    /// As it was typed, if it is known which part of the line that is.
    typed: Option<String>,
}

impl Clause {
    pub fn text(&self) -> String {
        let words = || Vec::from_iter(self.tokens.iter().map(|it| it.text.as_str())).join(" ");
        self.typed.clone().unwrap_or_else(words)
    }

    /// A choice can hold any words and marks.
    fn whole(text: &str, world: &World) -> Self {
        let mut tokens = token::read(text, world).unwrap_or_default();
        tokens.retain(|it| it.text != ",");
        tokens.truncate(MOST_WORDS);
        tokens.extend(tokens.is_empty().then(|| Token::word("?", world)));
        Clause {
            tokens,
            is_alone: true,
            typed: Some(text.trim().to_owned()),
            ..Clause::default()
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Command,
    /// "don't fight"
    Negation,
    /// "ok", "hello"
    Interjection(Verb),
    /// The "fish" of "take key and fish".
    Nouns,
    /// "please", "it is huge"
    Chatter,
}

/// Cuts a line into its clauses, or refuses the whole of it.
pub fn split(line: &str, view: View) -> Result<Vec<Clause>, Line> {
    if line.chars().count() > MAX_CHARACTERS {
        return Err(Reply::TooLong.line());
    }
    let whole = without_thousands(line);
    let parts = Vec::from_iter(whole.split([',', ';']).filter(|it| !it.trim().is_empty()));
    let is_choice = |text: &str| choosing::could_be_one(text, view.world);
    if view.world.choices.is_empty() {
        return commands_in(line, view);
    } else if choosing::is_within_one(line, view) {
        return Ok(vec![Clause::whole(line, view.world)]);
    } else if !parts.iter().any(|it| is_choice(it)) {
        return commands_in(line, view);
    }
    let mut clauses = Vec::new();
    for part in parts {
        match is_choice(part) {
            true => clauses.push(Clause::whole(part, view.world)),
            false => clauses.extend(commands_in(part, view)?),
        }
        if clauses.len() > MOST_COMMANDS {
            return Err(Reply::TooManyCommands.line());
        }
    }
    Ok(clauses)
}

fn commands_in(line: &str, view: View) -> Result<Vec<Clause>, Line> {
    let mut pieces = pieces(&token::read(line, view.world).map_err(Reply::line)?);
    let commands = pieces.iter().filter(|it| it.0 != Role::Chatter).count();
    match &mut pieces[..] {
        [] => return Err(narration::message(Tone::Note, Message::Silence, view)),
        _ if commands > MOST_COMMANDS => return Err(Reply::TooManyCommands.line()),
        [(role, only)] => (*role, only.is_alone) = (Role::Command, true),
        [(role, _), ..] if commands == 0 => *role = Role::Command,
        _ => {}
    }
    let clauses = clauses(pieces, view);
    match clauses.iter().any(|it| it.tokens.len() > MOST_WORDS) {
        true => Err(Reply::TooManyWords.line()),
        false => Ok(clauses),
    }
}

fn pieces(tokens: &[Token]) -> Vec<(Role, Clause)> {
    let (mut pieces, mut start) = (Vec::<(Role, Clause)>::new(), 0);
    for at in 0..=tokens.len() {
        let (run, rest) = (&tokens[start.min(at)..at], &tokens[at..]);
        let is_remark = ends_remark(run, rest);
        let is_joint = match rest {
            // "keep the key *but* drop the fish", unlike "drop all but the key"
            [but, next, ..] if but.text == "but" => !run.is_empty() && next.verb.is_some(),
            _ => rest.first().is_none_or(|it| it.is_in("and, then, ,")),
        };
        if !is_joint && !is_remark {
            continue;
        }
        // "n n e" is three steps.
        let are_steps = run.iter().all(|it| it.is_direction() && it.text.len() == 1);
        for tokens in run.chunks(if are_steps { 1 } else { run.len() }) {
            let mut clause = Clause::default();
            let is_linked = pieces.last().is_some_and(|it| it.1.leads_on);
            clause.tokens = tokens.to_vec();
            pieces.push((
                if is_remark {
                    Role::Chatter
                } else {
                    role(tokens, is_linked)
                },
                clause,
            ));
        }
        if let (Some((_, last)), [joint, ..]) = (pieces.last_mut(), rest) {
            last.leads_on |= joint.text != ",";
        }
        start = at + 1;
    }
    pieces
}

/// "it is heavy *so* drop it", "I am hungry *lets* buy bread"
fn ends_remark(before: &[Token], rest: &[Token]) -> bool {
    let opening = before.iter().find(|it| !it.is_filler());
    let is_telling =
        |it: &Token| it.verb.is_none() || it.text.ends_with('s') || it.is_in("have, i have, see");
    let is_hedged = |it: &Token| it.is(Sort::Not) || it.is_in("if, when, maybe, should, what");
    let mut next = rest.iter().skip(1).skip_while(|it| it.is_in(SUBJECTS));
    rest.first()
        .is_some_and(|it| it.is_in("so, so i, ill, lets"))
        && next.next().is_some_and(|it| it.verb.is_some())
        && before.len() > 1
        && opening.is_none_or(is_telling)
        && !before.iter().any(is_hedged)
}

fn role(all: &[Token], is_linked: bool) -> Role {
    use Verb::*;
    let is_padding = |it: &&Token| {
        it.is_filler() || it.is(Sort::Article) || it.is(Sort::More) || it.text == "me"
    };
    let tokens: Vec<&Token> = all.iter().filter(|it| !is_padding(it)).collect();
    let is_thing = |it: &Token| it.namings.iter().any(|it| it.0.is_thing());
    let is_listed = |it: &&Token| {
        !it.is_direction()
            && (it.is_name() || (it.is_unknown() && is_thing(it)) || it.is_in("?, except, but"))
    };
    let is_command = |it: &&Token| it.verb.is_some() || it.is_direction() || it.secret.is_some();
    let is_statement = all[0].is_in("i, my, im, it, its, this, that, thats, it is")
        || (all.iter().any(|it| it.text == "is") && !all[0].is(Sort::Question));
    match tokens[..] {
        [] if all.len() == 1 && all[0].text == "i" => Role::Command,
        [] => Role::Chatter,
        [only] if only.text == "?" => Role::Chatter,
        [
            &Token {
                verb: Some(verb @ (Yes | No | Talk | Wait | Go)),
                secret: None,
                ..
            },
        ] => Role::Interjection(verb),
        [first, ..] if first.is(Sort::Not) => Role::Negation,
        // "I have a key" calls for an answer of its own only when nothing follows it.
        [first, _, ..] if first.is_in("i have, ive got") => Role::Chatter,
        _ if !is_statement && tokens.iter().all(is_listed) => Role::Nouns,
        _ if tokens.iter().any(is_command) => Role::Command,
        _ if is_statement => Role::Chatter,
        // "nice and *shiny*"
        [only]
            if is_linked
                && !only.is_small()
                && !only
                    .forms
                    .iter()
                    .any(|it| it.1 == super::spelling::Spelling::Slip) =>
        {
            Role::Nouns
        }
        _ => Role::Command,
    }
}

fn clauses(mut pieces: Vec<(Role, Clause)>, view: View) -> Vec<Clause> {
    for at in (1..pieces.len())
        .filter(|at| pieces[at - 1].0 != Role::Command)
        .collect::<Vec<_>>()
    {
        let nouns = pieces[at - 1].1.tokens.iter().flat_map(Token::nouns);
        pieces[at].1.antecedents = nouns.collect();
    }
    pieces.retain(|it| it.0 != Role::Chatter);
    address(&mut pieces, view);
    let mut clauses: Vec<Clause> = Vec::new();
    for (at, (role, clause)) in pieces.iter().enumerate() {
        match (role, clauses.last_mut(), pieces.get(at + 1)) {
            (Role::Nouns, Some(list), _) => {
                list.tokens.push(Token::word("and", view.world));
                list.tokens.extend(clause.tokens.iter().cloned());
                list.leads_on = clause.leads_on;
            }
            // "Don't fight, run" is a command to run, but "don't stay and fight" is no command at all.
            (Role::Negation, _, Some((Role::Command, _))) if !clause.leads_on => {}
            (_, None, Some(next)) if is_preamble(*role, clause, next) => {}
            _ => clauses.push(clause.clone()),
        }
    }
    if let Some(last) = clauses.last_mut() {
        last.leads_on = false;
    }
    clauses
}

/// Takes out a name that commas set apart, and notes it on what is said to them.
fn address(pieces: &mut Vec<(Role, Clause)>, view: View) {
    // In "Attack. The. Dragon." it is the object.
    let is_action =
        |it: Verb| it.entry().takes == Takes::One && it.entry().weight == Weight::Action;
    let lacks_object =
        |it: &Clause| matches!(&it.tokens[..], [only] if only.verb.is_some_and(is_action));
    let listener = |at: usize| {
        let (name, before) = (&pieces[at].1, &pieces[at.saturating_sub(1)].1);
        let is_apart =
            pieces[at].0 == Role::Nouns && !before.leads_on && (at == 0 || !lacks_object(before));
        let noun = name.tokens.iter().rev().find_map(|it| it.likeliest(view))?;
        let can_hear = view.world.is_alive(noun)
            || (at == 0 && matches!(noun, Noun::Fixture(_)) && name.tokens.len() == 1);
        (is_apart && can_hear && pieces.len() > 1).then_some((at, noun))
    };
    if let Some((at, noun)) = (0..pieces.len()).find_map(listener) {
        pieces.remove(at);
        let are_greetings = pieces[..at]
            .iter()
            .all(|it| matches!(it.0, Role::Interjection(_)));
        let said = at - usize::from(at == pieces.len() || !are_greetings);
        (pieces[said].0, pieces[said].1.addressee) = (Role::Command, Some(noun));
    }
}

/// Whether `first` only leads up to the `next`, as in "OK, go north" and "yes, take it".
fn is_preamble(role: Role, first: &Clause, next: &(Role, Clause)) -> bool {
    use Verb::*;
    let restates = |it: &Token| matches!(it.verb, Some(Take | Get | Have | Buy | Talk | Yes));
    match role {
        _ if next.0 == Role::Nouns => false,
        Role::Interjection(Yes) if first.tokens.iter().any(|it| it.is_in("yes, y")) => {
            !first.leads_on && next.1.tokens.iter().any(restates)
        }
        Role::Interjection(Yes | Go) => true,
        Role::Interjection(Wait) if next.0 == role => false,
        Role::Interjection(_) | Role::Nouns => !first.leads_on,
        _ => false,
    }
}
