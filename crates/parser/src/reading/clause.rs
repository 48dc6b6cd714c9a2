//! The words of one command, with every known phrase that they might spell.

use std::ops::{BitAnd, BitOr, Range};

use engine::View;
use story::words::is_article;
use story::{Noun, Verb, World};

use super::spelling::Spelling;
use super::words::Word;
use crate::knowledge::is_among;
use crate::knowledge::lexicon::{self, Entry, Kind};
use crate::knowledge::small_words::{Class, Link, Small};

/// Enough to list twenty things. It bounds the work of matching.
pub const MOST_WORDS: usize = 48;

/// Some of a clause's words, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Words(u64);

impl Words {
    pub fn of(range: Range<usize>) -> Self {
        Words((1 << range.end) - (1 << range.start))
    }

    pub fn at(index: usize) -> Self {
        Words(1 << index)
    }

    pub fn start(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn end(self) -> usize {
        (u64::BITS - self.0.leading_zeros()) as usize
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn overlaps(self, other: Words) -> bool {
        self.0 & other.0 != 0
    }

    pub fn covers(self, other: Words) -> bool {
        self & other == other
    }
}

impl BitOr for Words {
    type Output = Words;

    fn bitor(self, other: Words) -> Words {
        Words(self.0 | other.0)
    }
}

impl BitAnd for Words {
    type Output = Words;

    fn bitand(self, other: Words) -> Words {
        Words(self.0 & other.0)
    }
}

/// One thing that some words can mean.
#[derive(Debug, Clone)]
pub struct Sense {
    pub words: Words,
    /// The phrase as the game knows it.
    pub text: String,
    pub kind: Kind,
    pub spelling: Spelling,
}

/// A word or a phrase in its likeliest sense, or with none if it is unknown.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub words: Words,
    pub text: &'a str,
    pub kind: Option<Kind>,
}

impl Token<'_> {
    pub fn is(self, small: Small) -> bool {
        self.kind == Some(Kind::Small(small))
    }

    pub fn verb(self) -> Option<Verb> {
        match self.kind? {
            Kind::Verb(verb) => Some(verb),
            _ => None,
        }
    }

    pub fn link(self) -> Option<Link> {
        match self.kind? {
            Kind::Link(link) => Some(link),
            _ => None,
        }
    }

    pub fn noun(self) -> Option<Noun> {
        self.kind?.noun()
    }

    pub fn is_direction(self) -> bool {
        matches!(self.noun(), Some(Noun::Direction(_)))
    }

    pub fn is_pronoun(self) -> bool {
        self.is(Small::It) || self.is(Small::Him)
    }

    /// Whether it is, or could be, the name of something.
    pub fn is_content(self) -> bool {
        self.is_pronoun() || !self.kind.is_some_and(Kind::is_small)
    }

    /// The feeling that this word shows, if that is all that it does.
    pub fn feeling(self) -> Option<Small> {
        use Small::*;
        [Thanks, Apology, Glee, Grumble]
            .into_iter()
            .find(|it| self.is(*it))
    }

    pub fn is_filler(self) -> bool {
        use Small::*;
        [Filler, Please, Hail].iter().any(|it| self.is(*it)) || self.feeling().is_some()
    }
}

/// One command's worth of a line.
#[derive(Debug, Clone, Default)]
pub struct Clause {
    pub(crate) words: Vec<Word>,
    pub(crate) senses: Vec<Sense>,
    /// Whether "and" or "then" joins it to the next.
    pub(crate) leads_on: bool,
    /// Whether it is the whole line.
    pub(crate) is_alone: bool,
    /// Whoever a comma sets apart from it: "go north, *cat*".
    pub(crate) addressee: Option<Noun>,
    /// What a remark before it named: "*the key* is heavy, drop it".
    pub(crate) antecedents: Vec<Noun>,
}

impl Clause {
    /// There must be no more than [`MOST_WORDS`].
    pub(crate) fn new(words: Vec<Word>, world: &World) -> Self {
        let mut clause = Clause {
            words,
            ..Clause::default()
        };
        clause.find_senses(world);
        clause
    }

    pub(crate) fn find_senses(&mut self, world: &World) {
        let mut senses = Vec::new();
        for (start, word) in self.words.iter().enumerate() {
            for (form, _) in &word.forms {
                let entries = lexicon::beginning_with(form, world);
                senses.extend(entries.filter_map(|entry| self.sense(entry, start)));
            }
            // "slowly"
            if !word.is_known && word.text.len() > 5 && word.text.ends_with("ly") {
                let (text, kind) = (word.text.as_str(), Kind::Small(Small::Filler));
                senses.extend(self.sense(Entry { text, kind }, start));
            }
        }
        for (word, text) in lexicon::secrets(world) {
            let name = &world[word].name;
            senses.retain(|it| it.text != *name || it.kind != Kind::Verb(Verb::Other));
            senses.extend(self.secret(text).map(|words| Sense {
                words,
                text: name.clone(),
                kind: Kind::Secret(word),
                spelling: Spelling::Exact,
            }));
        }
        self.senses = senses;
    }

    /// The words from `start` as `entry`, if they could spell it.
    fn sense(&self, entry: Entry, start: usize) -> Option<Sense> {
        let (mut words, mut spelling) = (Words::default(), Spelling::Exact);
        let mut parts = entry.text.split(' ').peekable();
        while let Some(part) = parts.next() {
            let next = start.max(words.end());
            let can_stray =
                matches!(entry.kind, Kind::Verb(_)) && next > start && parts.peek().is_none();
            let is_it =
                |at: &usize| *at == next || (can_stray && self.is_loose_particle(*at, part));
            let spells = |at: usize| Some((at, self.words[at].spells(part)?));
            let (at, how) = (next..self.words.len()).filter(is_it).find_map(spells)?;
            (words, spelling) = (words | Words::at(at), spelling.max(how));
        }
        // "hers" is no form of "her", and a real word is not explained away as a small one.
        let is_far_fetched = entry.kind.is_small()
            && match spelling {
                Spelling::Inflected => self.words[start].is_known,
                spelling => spelling == Spelling::OtherWord,
            };
        (!is_far_fetched).then(|| Sense {
            words,
            text: entry.text.to_owned(),
            kind: entry.kind,
            spelling,
        })
    }

    /// The "up" of "pick it *up*". The "on" of "put oil on hinge" belongs to the hinge.
    fn is_loose_particle(&self, at: usize, particle: &str) -> bool {
        let can_end_verb = is_among(particle, Small::Particle.entry())
            || is_among(particle, "on, in, over, free, together");
        let ends_verb = |next: &Word| {
            let lists = [
                Small::Filler,
                Small::Please,
                Small::Because,
                Small::Telling,
                Small::Question,
                Small::QuestionMark,
            ]
            .map(|it| *it.entry());
            let mut lists = lists
                .into_iter()
                .chain(Link::ALL.iter().map(|it| *it.entry()));
            next.text.ends_with("ly")
                || next.text == "again"
                || lists.any(|list| is_among(&next.text, list))
        };
        can_end_verb
            && self.words[at - 1].text != "to"
            && self.words.get(at + 1).is_none_or(ends_verb)
    }

    /// Where the words of a secret stand, letter for letter. Only an article may be added or left out.
    fn secret(&self, text: &str) -> Option<Words> {
        let wanted: Vec<&str> = text.split(' ').filter(|it| !is_article(it)).collect();
        let places: Vec<usize> = (0..self.words.len())
            .filter(|at| !is_article(&self.words[*at].text))
            .collect();
        let spells = |run: &&[usize]| run.iter().map(|at| &self.words[*at].text).eq(&wanted);
        let run = places.windows(wanted.len().max(1)).find(spells)?;
        Some(Words::of(run[0]..run[run.len() - 1] + 1))
    }

    /// The clause without the `taken` words, cut into the longest phrases that need no guess.
    pub(crate) fn tokens(&self, taken: Words, view: View) -> Vec<Token<'_>> {
        let mut tokens: Vec<Token> = Vec::new();
        for (at, word) in self.words.iter().enumerate() {
            if taken.overlaps(Words::at(at)) || tokens.last().is_some_and(|it| it.words.end() > at)
            {
                continue;
            }
            let is_after_article = tokens.last().is_some_and(|it| it.is(Small::Article));
            let has_object = self.begins_name(at + 1, view);
            let senses = self.senses.iter().filter(|it| it.words.start() == at);
            let senses = senses.filter(|it| {
                it.words == Words::of(at..it.words.end()) && !it.words.overlaps(taken)
            });
            let best = senses.min_by_key(|sense| {
                let rank = match sense.kind {
                    Kind::Secret(_) => 0,
                    // "stop the clock", "ring the bell"
                    Kind::Verb(_) if tokens.iter().all(|it| it.is_filler()) && has_object && word.text != "i" => 1,
                    // "the can"
                    Kind::Noun(noun) | Kind::NameWord(noun) if view.can_see(noun) && (is_after_article || !has_object) => 2,
                    Kind::Class(_) if is_after_article => 3,
                    Kind::Link(_) | Kind::Small(_) => 4,
                    Kind::Noun(noun) | Kind::NameWord(noun) if view.can_see(noun) => 5,
                    Kind::Verb(Verb::Other) => 7 + u8::from(is_after_article),
                    Kind::Verb(_) => 6 + u8::from(is_after_article),
                    Kind::Noun(_) | Kind::NameWord(_) | Kind::Class(_) | Kind::Everyday => 7,
                };
                // Once the verb is chosen, another's particle is a preposition again.
                let is_hindrance = taken.start() < at && sense.words.count() > 1
                    && matches!(sense.kind, Kind::Verb(verb) if !verb.is_about_game() && verb != Verb::Talk);
                let guess = sense.spelling.max(Spelling::Inflected);
                (is_hindrance, guess, MOST_WORDS - sense.words.end(), sense.spelling, rank + 9 * u8::from(guess > Spelling::Inflected && sense.kind.is_small()))
            });
            let is_sure = |it: &&Sense| {
                it.spelling <= Spelling::Inflected
                    || (it.spelling == Spelling::Slip && it.kind.is_small())
            };
            tokens.push(match best.filter(is_sure) {
                Some(sense) => Token {
                    words: sense.words,
                    text: &sense.text,
                    kind: Some(sense.kind),
                },
                None => Token {
                    words: Words::at(at),
                    text: &word.text,
                    kind: None,
                },
            });
        }
        tokens
    }

    /// Whether an article, a pronoun or a name in sight stands at `at`.
    pub(crate) fn begins_name(&self, at: usize, view: View) -> bool {
        self.sure_senses(Words::at(at))
            .any(|sense| match sense.kind {
                Kind::Small(small) => matches!(small, Small::Article | Small::It | Small::Him),
                kind => kind.noun().is_some_and(|noun| view.can_see(noun)),
            })
    }

    /// The senses that any of `words` have without a guess.
    pub(crate) fn sure_senses(&self, words: Words) -> impl Iterator<Item = &Sense> {
        let is_sure =
            move |it: &&Sense| it.words.overlaps(words) && it.spelling <= Spelling::Inflected;
        self.senses.iter().filter(is_sure)
    }

    /// How near `words` come to being of `class`.
    pub(crate) fn class_spelling(&self, words: Words, class: Class) -> Option<Spelling> {
        let senses = self
            .senses
            .iter()
            .filter(|it| it.words == words && it.kind == Kind::Class(class));
        senses
            .map(|it| it.spelling)
            .min()
            .filter(|it| *it <= Spelling::Slip)
    }

    pub(crate) fn says(&self, word: &str) -> bool {
        self.words
            .iter()
            .any(|it| it.spells(word) == Some(Spelling::Exact))
    }
}
