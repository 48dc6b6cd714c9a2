//! Tidies a line and cuts it into clauses, each of which holds one command.

use engine::View;
use engine::narration;
use engine::transcript::{Line, Tone};
use story::verbs::{Takes, Weight};
use story::words::is_apostrophe;
use story::{Message, Noun, Verb, World};

use crate::lexicon::{self, Kind, Token};
use crate::replies::Reply;
use crate::small_words::{PICTURES, Small, is_among};
use crate::{nouns, spelling, word_forms};

pub const MAX_CHARACTERS: usize = 500;
const MAX_COMMANDS: usize = 20;
/// Guessing at these is most of the work of reading a line.
const MAX_UNKNOWN_WORDS: usize = 12;
/// Ends a clause that leads on to another.
pub const LEADS_ON: &str = " and";

/// The words between two joints of a line.
struct Piece {
    text: String,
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
pub fn split(line: &str, view: View) -> Result<Vec<String>, Line> {
    if line.chars().count() > MAX_CHARACTERS {
        return Err(Reply::TooLong.line());
    }
    let world = view.world;
    let pieces = pieces(&tidy(line), world);
    if pieces
        .iter()
        .map(|piece| commands_in(piece, world))
        .sum::<usize>()
        > MAX_COMMANDS
    {
        return Err(Reply::TooManyCommands.line());
    }
    let words = pieces
        .iter()
        .flat_map(|it| lexicon::tokens(&it.text, world));
    if words.filter(|it| it.is_unknown()).count() > MAX_UNKNOWN_WORDS {
        return Err(Reply::TooManyUnknown.line());
    }
    match pieces.first() {
        None => Err(narration::message(Tone::Note, Message::Silence, view)),
        Some(first) if pieces.iter().all(|piece| piece.role == Role::Chatter) => {
            Ok(vec![first.text.clone()])
        }
        Some(_) => Ok(clauses(pieces, view)),
    }
}

/// Keeps only lower-case words, commas and question marks, with spaces between them.
///
/// So nothing that the player typed can act as a mark when a reply quotes it.
fn tidy(line: &str) -> String {
    if !line.contains(char::is_alphanumeric)
        && let Some((_, word)) = PICTURES
            .iter()
            .find(|(pictures, _)| line.contains(|character| pictures.contains(character)))
    {
        return (*word).to_owned();
    }
    // On a phone the full stop is next to the space bar: "talk.to.cat".
    // Nor does one end a sentence in "Take. The. Key."
    let stops_are_spaces =
        !line.trim().contains(' ') || line.to_ascii_lowercase().contains(" the. ");
    let mut tidy = String::new();
    let is_emoticon = |word: &&str| {
        word.len() <= 3 && (word.starts_with([':', '=', '<']) || word.eq_ignore_ascii_case("xd"))
    };
    let words: Vec<&str> = line.split(' ').filter(|word| !is_emoticon(word)).collect();
    for character in words.join(" ").chars().map(narrow) {
        match character {
            _ if is_apostrophe(character) => {}
            '.' if stops_are_spaces => tidy.push(' '),
            ',' | '.' | ';' | '!' | '…' | '\n' => tidy += " , ",
            '?' => tidy += " ? , ",
            '&' | '+' => tidy += " and ",
            _ if character.is_alphanumeric() => {
                tidy.extend(character.to_lowercase().filter(|it| it.is_alphanumeric()))
            }
            _ => tidy.push(' '),
        }
    }
    tidy
}

/// East Asian keyboards can type ASCII in a wide form of its own: "ｌｏｏｋ".
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

fn pieces(tidy: &str, world: &World) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut words: Vec<&str> = Vec::new();
    let mut is_linked = false;
    let all: Vec<&str> = tidy.split_whitespace().chain([","]).collect();
    // The "and" of a name such as "salt and pepper" is no joint.
    let mut end_of_name = 0;
    for (index, &word) in all.iter().enumerate() {
        end_of_name = end_of_name.max(index + lexicon::fixed_phrase_length(&all[index..], world));
        if index < end_of_name || !is_joint(&words, word, all.get(index + 1).unwrap_or(&""), world)
        {
            words.push(word);
            continue;
        }
        if !words.is_empty() {
            let text = word_forms::mend(&std::mem::take(&mut words), world);
            let role = if word == "so" {
                Role::Chatter
            } else {
                role(&text, world)
            };
            pieces.push(Piece {
                text,
                is_linked,
                role,
            });
            is_linked = false;
        }
        is_linked |= word != ",";
    }
    pieces
}

/// Whether `word` ends a piece, given the words `before` it and the `next` one.
fn is_joint(before: &[&str], word: &str, next: &str, world: &World) -> bool {
    match word {
        "," | "and" | "then" => true,
        // "keep the key *but* drop the fish", unlike "drop all but keep the key"
        "but" => {
            !before.is_empty()
                && !matches!(next, "keep" | "i")
                && matches!(lexicon::look_up(next, world), Some(Kind::Verb(_)))
        }
        // "it is heavy *so* drop it"
        "so" => {
            let is_remark = match before {
                ["i", second, ..] => is_among(second, "think, am, feel"),
                [first, _, ..] => is_among(first, "im, it, its, this, these, she, he, they, the"),
                _ => false,
            };
            is_remark && (is_among(next, "i, ill, im, lets") || Verb::called(next).is_some())
        }
        _ => false,
    }
}

/// A run of directions, as in "n n e", counts as that many commands.
fn commands_in(piece: &Piece, world: &World) -> usize {
    let tokens = lexicon::tokens(&piece.text, world);
    let steps = tokens.iter().filter(|token| token.is_direction()).count();
    steps.max(usize::from(piece.role != Role::Chatter))
}

fn role(text: &str, world: &World) -> Role {
    let mut tokens = lexicon::tokens(text, world);
    // The "up" of "go up and say hello" is no step, unless the story has levels.
    let is_step = |token: &Token| {
        is_among(token.text, "left, right") || token.text == text || world.has_levels
    };
    let is_padding = |token: &Token| {
        token.is_filler()
            || token.is(Small::Article)
            || token.is(Small::More)
            || (token.is(Small::Particle) && !is_step(token))
            || token.text == "me"
    };
    tokens.retain(|token| !is_padding(token));
    let is_command = |token: &Token| token.verb().is_some() || token.is_direction();
    let is_listed = |token: &Token| match token.kind {
        Kind::Unknown => spelling::is_nearly_a_thing(token.text, world),
        _ => token.is_noun() || token.is(Small::Except) || token.is(Small::QuestionMark),
    };
    let opening = text.split(' ').next().unwrap_or_default();
    let is_statement = matches!(
        opening,
        "i" | "my" | "im" | "it" | "its" | "this" | "that" | "thats"
    ) || (text.contains(" is ")
        && !tokens
            .first()
            .is_some_and(|token| token.is(Small::Question)));

    match tokens[..] {
        [] => Role::Chatter,
        [only] if only.is(Small::QuestionMark) => Role::Chatter,
        [
            Token {
                kind: Kind::Verb(verb @ (Verb::Yes | Verb::No | Verb::Talk | Verb::Wait | Verb::Go)),
                ..
            },
        ] => Role::Interjection(verb),
        [first, ..] if first.is(Small::Not) => Role::Negation,
        _ if tokens.iter().any(is_command) => Role::Command,
        _ if is_statement => Role::Chatter,
        _ if tokens.iter().all(is_listed) => Role::Nouns,
        _ => Role::Command,
    }
}

fn clauses(mut pieces: Vec<Piece>, view: View) -> Vec<String> {
    let world = view.world;
    for index in 1..pieces.len() {
        // "I have a key" calls for an answer of its own only when nothing follows it.
        if ["i have ", "ive got "]
            .iter()
            .any(|it| pieces[index - 1].text.starts_with(it))
            && !pieces[index - 1].text.contains(" to ")
        {
            pieces[index - 1].role = Role::Chatter;
        }
        if pieces[index - 1].role != Role::Command {
            pieces[index].text =
                with_antecedent(&pieces[index].text, &pieces[index - 1].text, world);
        }
    }
    pieces.retain(|piece| piece.role != Role::Chatter);
    address(&mut pieces, view);
    while let [first, second, ..] = &pieces[..]
        && is_preamble(first, second, world)
    {
        pieces.remove(0);
    }

    let mut clauses: Vec<String> = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        // "Don't fight, run" is a command to run, but "don't stay and fight" is no command at all.
        let is_overruled = pieces
            .get(index + 1)
            .is_some_and(|next| next.role == Role::Command && !next.is_linked);
        match (piece.role, clauses.last_mut()) {
            (Role::Negation, _) if is_overruled => {}
            (Role::Nouns, Some(list)) => *list += &format!(" and {}", piece.text),
            (_, last) => {
                if let Some(last) = last.filter(|_| piece.is_linked) {
                    *last += LEADS_ON;
                }
                // Alone, the letter may be an answer. In a chain it is a step.
                let is_step = piece.text == "n" && pieces.len() > 1;
                clauses.push(if is_step { "north" } else { &piece.text }.to_owned());
            }
        }
    }
    clauses
}

/// Puts a name that commas set apart in front of what is said to them: "go north, *cat*".
fn address(pieces: &mut Vec<Piece>, view: View) {
    let is_being = |piece: &Piece| {
        let mut tokens = lexicon::tokens(&piece.text, view.world).into_iter();
        piece.role == Role::Nouns
            && tokens.all(|it| !it.is_noun() || nouns::being_called(it.text, view).is_some())
    };
    // In "Attack. The. Dragon." it is the object.
    let lacks_object = |piece: &Piece| {
        Verb::called(&piece.text)
            .is_some_and(|it| it.entry().takes == Takes::One && it.entry().weight == Weight::Action)
    };
    let is_apart = |at: usize| {
        pieces.len() > 1
            && !pieces[at.max(1)].is_linked
            && is_being(&pieces[at])
            && !pieces[..at].last().is_some_and(lacks_object)
    };
    if let Some(at) = (0..pieces.len()).find(|at| is_apart(*at)) {
        let name = pieces.remove(at).text.replace(" ?", "");
        let is_greeting = |it: &Piece| matches!(it.role, Role::Interjection(_));
        let said = if at < pieces.len() && pieces[..at].iter().all(is_greeting) {
            at
        } else {
            at - 1
        };
        pieces[said].text = format!("{name} {}", pieces[said].text);
        pieces[said].role = Role::Command;
    }
}

/// Spells out an "it" that points into a `remark`, which is about to be left out: "the key is
/// heavy, drop *it*".
fn with_antecedent(text: &str, remark: &str, world: &World) -> String {
    let is_thing = |token: &Token| matches!(token.kind, Kind::Noun(Noun::Thing(_)));
    let thing = lexicon::tokens(remark, world).into_iter().rfind(is_thing);
    let mut words = lexicon::tokens(text, world);
    let is_blow = words.iter().any(|it| it.verb() == Some(Verb::Attack));
    let pronoun = words
        .iter_mut()
        .skip(1)
        .find(|it| matches!(it.text, "it" | "them"));
    if let (Some(pronoun), Some(thing), false) = (pronoun, thing, is_blow) {
        *pronoun = thing;
    }
    Vec::from_iter(words.iter().map(|it| it.text)).join(" ")
}

/// Whether `first` only leads up to `second`, as in "OK, go north" and "yes, take it".
fn is_preamble(first: &Piece, second: &Piece, world: &World) -> bool {
    let restates = |token: &Token| {
        use Verb::*;
        matches!(token.verb(), Some(Take | Get | Have | Buy | Talk | Yes))
    };
    match first.role {
        _ if second.role == Role::Nouns => false,
        Role::Interjection(Verb::Yes) if matches!(first.text.as_str(), "yes" | "y") => {
            !second.is_linked && lexicon::tokens(&second.text, world).iter().any(restates)
        }
        Role::Interjection(Verb::Yes | Verb::Go) => true,
        Role::Interjection(_) | Role::Nouns => !second.is_linked,
        _ => false,
    }
}
