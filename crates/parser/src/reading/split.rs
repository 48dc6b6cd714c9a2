//! Cuts a line into clauses, each of which holds one command.

use engine::View;
use engine::narration;
use engine::transcript::{Line, Tone};
use story::verbs::{Takes, Weight};
use story::{Message, Noun, Verb, World};

use super::clause::{Clause, MOST_WORDS, Token, Words};
use super::spelling::Spelling;
use super::words::{self, Word};
use crate::knowledge::is_among;
use crate::knowledge::kin::Kin;
use crate::knowledge::lexicon::{self, Kind};
use crate::knowledge::small_words::{Link, Small};
use crate::replies::Reply;

pub const MAX_CHARACTERS: usize = 500;
const MOST_COMMANDS: usize = 20;

/// The words between two joints of a line.
struct Piece {
    clause: Clause,
    /// Whether "and" or "then" came before it, and not only punctuation.
    is_linked: bool,
    role: Role,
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
    let words = words::read(line, view.world).map_err(Reply::line)?;
    let mut pieces = pieces(&words, view)?;
    if pieces.iter().filter(|it| it.role != Role::Chatter).count() > MOST_COMMANDS {
        return Err(Reply::TooManyCommands.line());
    }
    if pieces.is_empty() {
        return Err(narration::message(Tone::Note, Message::Silence, view));
    } else if pieces.iter().all(|piece| piece.role == Role::Chatter) {
        pieces[0].role = Role::Command;
    }
    let is_alone = pieces.len() == 1;
    let mut clauses = clauses(pieces, view)?;
    clauses.iter_mut().for_each(|it| it.is_alone = is_alone);
    Ok(clauses)
}

fn pieces(words: &[Word], view: View) -> Result<Vec<Piece>, Line> {
    let (mut pieces, mut start, mut end_of_phrase, mut is_linked) = (Vec::new(), 0, 0, false);
    for at in 0..=words.len() {
        // The "and" of a name such as "salt and pepper" is no joint.
        let joint = words.get(at).map_or(",", |word| &word.text);
        if at < end_of_phrase || !is_joint(&words[start..at], &words[at..]) {
            end_of_phrase = end_of_phrase.max(at + phrase_length(&words[at..], view.world));

            continue;
        }
        let run = &words[start..at];
        // "n n e" is three steps.
        let is_step =
            |word: &Word| story::Direction::called(&word.text).is_some() && word.text.len() == 1;
        let size = if run.iter().all(is_step) {
            1
        } else {
            run.len()
        };
        for words in run.chunks(size) {
            let clause = clause(words.to_vec(), view.world)?;
            let role = if is_among(joint, "so, ill, lets") {
                Role::Chatter
            } else {
                role(&clause, is_linked, view)
            };
            let is_linked = std::mem::take(&mut is_linked);
            pieces.push(Piece {
                clause,
                is_linked,
                role,
            });
        }
        is_linked |= joint != ",";
        start = at + 1;
    }
    Ok(pieces)
}

fn clause(words: Vec<Word>, world: &World) -> Result<Clause, Line> {
    match words.len() {
        ..=MOST_WORDS => Ok(Clause::new(words, world)),
        _ => Err(Reply::TooManyWords.line()),
    }
}

/// How many of `words` make the longest phrase of several words that they begin with.
fn phrase_length(words: &[Word], world: &World) -> usize {
    let Some(first) = words.first() else {
        return 0;
    };
    let known = lexicon::beginning_with(&first.text, world).map(|entry| entry.text);
    let phrases = known.chain(lexicon::secrets(world).map(|(_, text)| text));
    let length = |phrase: &str| {
        let count = phrase.split(' ').count();
        let typed = words.iter().take(count).map(|word| &word.text);
        (count > 1 && typed.eq(phrase.split(' '))).then_some(count)
    };
    phrases.filter_map(length).max().unwrap_or(0)
}

/// Whether the first word of `rest` ends the piece that has the words `before` it.
fn is_joint(before: &[Word], rest: &[Word]) -> bool {
    let text = |at: usize| rest.get(at).map_or(",", |word| &word.text);
    match text(0) {
        "," | "and" | "then" => true,
        // "keep the key *but* drop the fish", unlike "drop all but keep the key"
        "but" => {
            !before.is_empty()
                && !matches!(text(1), "keep" | "i")
                && Verb::called(text(1)).is_some()
        }
        _ => ends_remark(before, rest),
    }
}

/// "it is heavy *so* drop it", "I am hungry *lets* buy bread"
fn ends_remark(before: &[Word], rest: &[Word]) -> bool {
    const SUBJECTS: &str = "i, im, ill, lets";
    let is_verb = |word: &Word| {
        word.sure_forms()
            .any(|it| Verb::called(it).is_some() || !Kin::of(&[it]).is_empty())
    };
    let is_in = |list: &str, word: &Word| is_among(&word.text, list);
    let mut opening = before
        .iter()
        .skip_while(|it| is_in(SUBJECTS, it) || is_in(Small::Filler.entry(), it));
    let is_remark = before.len() > 1
        && !is_in(Small::Question.entry(), &before[0])
        && opening.next().is_some_and(|it| {
            !is_verb(it) || it.text.ends_with('s') || is_in("have, see, am, feel", it)
        })
        && !before
            .iter()
            .any(|it| is_in(Small::Not.entry(), it) || is_in("if, when, unless, maybe", it));
    let mut after = rest.iter().skip(1).skip_while(|it| is_in(SUBJECTS, it));
    is_remark
        && rest.first().is_some_and(|it| is_in("so, ill, lets", it))
        && after.next().is_some_and(is_verb)
}

fn role(clause: &Clause, is_linked: bool, view: View) -> Role {
    let mut tokens = clause.tokens(Words::default(), view);
    let is_padding = |it: &Token| {
        it.is_filler() || it.is(Small::Article) || it.is(Small::More) || it.text == "me"
    };
    tokens.retain(|token| !is_padding(token));
    let is_nearly_a_thing = |token: &Token| {
        let senses = clause
            .senses
            .iter()
            .filter(|it| it.words == token.words && it.spelling <= Spelling::Slip);
        senses.filter_map(|it| it.kind.noun()).any(Noun::is_thing)
    };
    let is_listed = |it: &Token| {
        it.noun().is_some()
            || is_nearly_a_thing(it)
            || it.link() == Some(Link::Except)
            || it.is(Small::QuestionMark)
    };
    let is_question = tokens
        .first()
        .is_some_and(|it| it.is(Small::Question) && it.words.start() == 0);
    let is_statement = is_among(
        &clause.words[0].text,
        "i, my, im, it, its, this, that, thats",
    ) || (clause.says("is") && !is_question);
    let is_command = |it: &Token| {
        it.verb().is_some() || it.is_direction() || matches!(it.kind, Some(Kind::Secret(_)))
    };

    match tokens[..] {
        [] if clause.words[0].text == "i" && clause.words.len() == 1 => Role::Command,
        [] => Role::Chatter,
        [only] if only.is(Small::QuestionMark) => Role::Chatter,
        [
            Token {
                kind:
                    Some(Kind::Verb(verb @ (Verb::Yes | Verb::No | Verb::Talk | Verb::Wait | Verb::Go))),
                ..
            },
        ] => Role::Interjection(verb),
        [first, ..] if first.is(Small::Not) => Role::Negation,
        _ if tokens.iter().all(|it| is_listed(it) && !it.is_direction()) && !is_statement => {
            Role::Nouns
        }
        _ if tokens.iter().any(is_command) => Role::Command,
        _ if is_statement => Role::Chatter,
        // "nice and *shiny*"
        [only]
            if is_linked
                && only.is_content()
                && !clause.senses.iter().any(|it| {
                    it.spelling <= Spelling::Slip
                        && (matches!(it.kind, Kind::Verb(_)) || it.kind.noun().is_some())
                }) =>
        {
            Role::Nouns
        }
        _ => Role::Command,
    }
}

fn clauses(mut pieces: Vec<Piece>, view: View) -> Result<Vec<Clause>, Line> {
    for at in 1..pieces.len() {
        // "I have a key" calls for an answer of its own only when nothing follows it.
        let tokens = pieces[at - 1].clause.tokens(Words::default(), view);
        let is_remark = tokens.len() > 1 && is_among(tokens[0].text, "i have, ive got");
        let nouns = pieces[at - 1]
            .clause
            .senses
            .iter()
            .filter_map(|it| it.kind.noun());
        let nouns = nouns.collect();
        if is_remark {
            pieces[at - 1].role = Role::Chatter;
        }
        if pieces[at - 1].role != Role::Command {
            pieces[at].clause.antecedents = nouns;
        }
    }
    pieces.retain(|piece| piece.role != Role::Chatter);
    address(&mut pieces, view);
    while let [first, second, ..] = &pieces[..]
        && is_preamble(first, second)
    {
        pieces.remove(0);
    }

    let mut clauses: Vec<Clause> = Vec::new();
    let mut pieces = pieces.into_iter().peekable();
    while let Some(piece) = pieces.next() {
        // "Don't fight, run" is a command to run, but "don't stay and fight" is no command at all.
        let is_overruled =
            (pieces.peek()).is_some_and(|it| it.role == Role::Command && !it.is_linked);
        match (piece.role, clauses.last_mut()) {
            (Role::Negation, _) if is_overruled => {}
            (Role::Nouns, Some(list)) => {
                let words = [
                    &list.words[..],
                    &[Word::new("and", view.world)],
                    &piece.clause.words,
                ];
                let whole = clause(words.concat(), view.world)?;
                (list.words, list.senses) = (whole.words, whole.senses);
            }
            (_, last) => {
                last.into_iter()
                    .for_each(|it| it.leads_on = piece.is_linked);
                clauses.push(piece.clause);
            }
        }
    }
    Ok(clauses)
}

/// Takes out a name that commas set apart, and notes it on what is said to them.
fn address(pieces: &mut Vec<Piece>, view: View) {
    // In "Attack. The. Dragon." it is the object.
    let lacks_object = |piece: &Piece| match &piece.clause.words[..] {
        [only] => Verb::called(&only.text).is_some_and(|it| {
            it.entry().takes == Takes::One && it.entry().weight == Weight::Action
        }),
        _ => false,
    };
    let being_apart = |at: usize| {
        let is_apart = pieces.len() > 1
            && pieces[at].role == Role::Nouns
            && !pieces[at.max(1)].is_linked
            && !pieces[..at].last().is_some_and(lacks_object);
        let name = &pieces[at].clause;
        let last = name
            .tokens(Words::default(), view)
            .into_iter()
            .rfind(|it| it.noun().is_some())?;
        let scenery = last
            .noun()
            .filter(|it| matches!(it, Noun::Fixture(_)) && view.can_see(*it) && at == 0);
        Some((at, name.being_called(last.words, view).or(scenery)?)).filter(|_| is_apart)
    };
    if let Some((at, being)) = (0..pieces.len()).find_map(being_apart) {
        pieces.remove(at);
        let is_greeting = |it: &Piece| matches!(it.role, Role::Interjection(_));
        let said = at - usize::from(at == pieces.len() || !pieces[..at].iter().all(is_greeting));
        pieces[said].clause.addressee = Some(being);
        pieces[said].role = Role::Command;
    }
}

/// Whether `first` only leads up to `second`, as in "OK, go north" and "yes, take it".
fn is_preamble(first: &Piece, second: &Piece) -> bool {
    use Verb::*;
    let mut senses = second.clause.sure_senses(Words::of(0..MOST_WORDS));
    match first.role {
        _ if second.role == Role::Nouns => false,
        Role::Interjection(Yes) if first.clause.says("yes") || first.clause.says("y") => {
            !second.is_linked
                && senses
                    .any(|it| matches!(it.kind, Kind::Verb(Take | Get | Have | Buy | Talk | Yes)))
        }
        Role::Interjection(Yes | Go) => true,
        Role::Interjection(_) | Role::Nouns => !second.is_linked,
        _ => false,
    }
}
