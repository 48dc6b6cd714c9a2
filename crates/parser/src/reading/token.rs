//! Cuts a line into the longest known phrases, each with all that it might mean.

use story::{Direction, Noun, Verb, Word, World};

use super::spelling::{self, Form, Spelling};
use super::words;
use crate::evidence::Evidence;
use crate::knowledge::lexicon::{self, Kind};
use crate::knowledge::sorts::Sort;
use crate::knowledge::{english, is_among};
use crate::replies::Reply;

/// Guessing at these is most of the work of reading a line.
const MOST_UNKNOWN_WORDS: usize = 12;
/// A verb's second word is a token of its own if it is one of these, since it can stray.
pub const PARTICLES: &str = "up, down, away, out, off, back, aside, on, in, over, to, at, for, \
    under, behind, into, through, around, round, free, together, the, a, my";

/// One way in which a token may point at a noun.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Naming(pub Noun, pub Evidence, pub Spelling);

#[derive(Debug, Clone, Default)]
pub struct Token {
    /// As it was typed.
    pub text: String,
    /// What it may stand for.
    pub forms: Vec<Form>,
    pub namings: Vec<Naming>,
    /// The verb that it is without a guess.
    pub verb: Option<Verb>,
    pub secret: Option<Word>,
    pub sorts: Vec<Sort>,
}

impl Token {
    fn new(text: String) -> Self {
        Token {
            text,
            ..Token::default()
        }
    }

    pub fn word(text: &str, world: &World) -> Self {
        let mut token = Token::new(text.to_owned());
        for form in spelling::forms(text) {
            // "lets" is no form of "let", and a story's "form" is not "from".
            let is_taken = !token.namings.is_empty() && text.len() > 1;
            let counts = match form.1 {
                Spelling::Exact => !is_taken,
                _ => !token.is_small(),
            };
            if counts {
                token.learn(form, world);
            }
        }
        token
    }

    fn learn(&mut self, (text, spelling): Form, world: &World) {
        let is_new = self.is_unknown();
        // Only a name is known by its singular.
        let is_plural =
            text.strip_suffix('s') == Some(&self.text) && spelling == Spelling::Inflected;
        if is_plural && self.verb.is_some_and(|it| it != Verb::Other) {
            return;
        }
        for kind in lexicon::meanings(&text, world) {
            let mut name = |noun, how| self.namings.push(Naming(noun, how, spelling));
            match kind {
                Kind::Noun(noun) if world.name(noun) == text => name(noun, Evidence::Name),
                Kind::Noun(noun) => name(noun, Evidence::Synonym),
                Kind::NameWord(noun) => name(noun, Evidence::NameWord),
                // "i" asks for the inventory only when it stands alone.
                _ if is_plural || matches!((&*text, kind), ("i", Kind::Verb(_))) => {}
                Kind::Secret(word) if text == self.text => self.secret = Some(word),
                Kind::Verb(_) if spelling.is_sure() => {
                    self.verb = self.verb.or(lexicon::verb(&text, world))
                }
                Kind::Sort(Sort::Diagonal) if world.has_way(Direction::Northeast) => {}
                Kind::Sort(sort) if spelling == Spelling::Exact => self.sorts.push(sort),
                Kind::Sort(Sort::Not) if !is_among(&text, "dont, not, never") => {}
                Kind::Sort(sort) if is_new && spelling <= Spelling::Slip => self.sorts.push(sort),
                Kind::Sort(sort) if !sort.is_small() && spelling.is_sure() => self.sorts.push(sort),
                _ => {}
            }
        }
        self.forms.extend((!is_plural).then_some((text, spelling)));
    }

    pub fn is(&self, sort: Sort) -> bool {
        self.sorts.contains(&sort)
    }

    pub fn is_in(&self, list: &str) -> bool {
        self.sure_forms().any(|form| is_among(form, list))
    }

    pub fn sure_forms(&self) -> impl Iterator<Item = &str> {
        let forms = self.forms.iter().filter(|it| it.1.is_sure());
        forms.map(|it| it.0.as_str())
    }

    /// The nouns that it is a name of, without a guess.
    pub fn nouns(&self) -> impl Iterator<Item = Noun> {
        let is_sure = |it: &&Naming| it.1 <= Evidence::NameWord && it.2.is_sure();
        self.namings.iter().filter(is_sure).map(|it| it.0)
    }

    pub fn is_name(&self) -> bool {
        self.nouns().next().is_some()
    }

    pub fn is_direction(&self) -> bool {
        self.nouns().any(|it| matches!(it, Noun::Direction(_)))
    }

    pub fn is_pronoun(&self) -> bool {
        self.is(Sort::It) || self.is(Sort::Him)
    }

    pub fn link(&self) -> Option<Sort> {
        self.sorts.iter().copied().find(|it| it.is_link())
    }

    pub fn is_small(&self) -> bool {
        self.sorts.iter().any(|it| it.is_small())
    }

    pub fn is_filler(&self) -> bool {
        let is_filler = |it: &Sort| *it <= Sort::Hail && !matches!(it, Sort::Article | Sort::More);
        self.sorts.iter().any(is_filler)
    }

    pub fn is_unknown(&self) -> bool {
        self.verb.is_none() && self.secret.is_none() && self.sorts.is_empty() && !self.is_name()
    }
}

pub fn read(line: &str, world: &World) -> Result<Vec<Token>, Reply> {
    let (mut tokens, mut guessed, mut unknown) = (Vec::new(), 0, 0);
    for mut token in phrases(&words::of(line, world), world) {
        let meanings = lexicon::meanings(&token.text, world);
        let is_vague =
            |it: &Kind| matches!(it, Kind::Sort(sort) if !sort.is_small() && *sort != Sort::Here);
        let is_unknown = token.is_unknown() && token.text != ",";
        let is_doubtful = token.text != "," && meanings.iter().all(is_vague);
        unknown += usize::from(is_unknown);
        if unknown > MOST_UNKNOWN_WORDS {
            return Err(Reply::TooManyUnknown);
        } else if is_unknown || (is_doubtful && guessed < MOST_UNKNOWN_WORDS) {
            guessed += 1;
            let (text, is_real) = (token.text.clone(), !meanings.is_empty());
            for guess in spelling::guesses(&text, is_real, !is_unknown && !is_real, world) {
                token.learn(guess, world);
            }
        }
        let is_explained = token.forms.iter().any(|it| it.1 == Spelling::Slip);
        if is_unknown
            && token.text.ends_with("ly")
            && token.namings.is_empty()
            && !english::is_verb(&token.text)
        {
            token.sorts = vec![Sort::Filler];
        }
        let may_part = token.is_unknown() && !is_explained && !english::is_word(&token.text);
        let parts = may_part.then(|| apart(&token.text, world)).flatten();
        tokens.extend(parts.unwrap_or(vec![token]));
    }
    Ok(tokens)
}

/// "takethekey" as the slips that it is made of.
fn apart(text: &str, world: &World) -> Option<Vec<Token>> {
    let mut parts = phrases(&spelling::run_together(text, 5, world)?, world);
    for part in &mut parts {
        part.forms.iter_mut().for_each(|it| it.1 = Spelling::Slip);
    }
    let is_command = |it: &Token| it.verb.is_some_and(|it| it != Verb::Other);
    parts.iter().any(is_command).then_some(parts)
}

pub fn phrases(words: &[String], world: &World) -> Vec<Token> {
    let singles: Vec<Token> = words.iter().map(|it| Token::word(it, world)).collect();
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = singles.get(at) {
        let (mut longest, mut token) = (1, first.clone());
        let entries = first
            .forms
            .iter()
            .flat_map(|it| lexicon::beginning_with(&it.0, world));
        for (text, kind) in entries {
            let parts: Vec<&str> = text.split(' ').collect();
            let typed = &singles[at..singles.len().min(at + parts.len())];
            let spells = |(word, part): (&Token, &&str)| word.sure_forms().any(|it| it == *part);
            let can_part = matches!((kind, &parts[..]), (Kind::Verb(_), [_, last]) if is_among(last, PARTICLES));
            if typed.iter().zip(&parts).filter(|it| spells(*it)).count() == parts.len()
                && parts.len() > longest
                && !can_part
            {
                longest = parts.len();
                token = Token::new(words[at..at + longest].join(" "));
                token.learn((text.to_owned(), Spelling::Exact), world);
            }
        }
        tokens.push(token);
        at += longest;
    }
    tokens
}
