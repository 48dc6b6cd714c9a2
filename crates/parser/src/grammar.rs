//! Matches a sentence against the lines of grammar.txt.
//!
//! A line is `verbs | pattern | command`. A verb stands for all its synonyms, unless it is in
//! quotes. In a pattern:
//!
//! | Written | Matches |
//! |---|---|
//! | `on/in`, `on/in?` | One of these prepositions; the same, or none |
//! | `'move'/'turn'` | One of these words |
//! | `THING`, `THING+` | A noun that suits the [`Slot`]; a list of them |
//! | `<THING>` | No word, but something in sight that suits it |
//! | `@fight` | No word, but a [`Moment`] |
//! | `~`, `...` | Any words about the way; any words at all |
//!
//! The command's numbers count the pattern's nouns. `same` keeps the verb, and `spare` makes the
//! pattern one that any of those verbs' lines may pass over.

use std::sync::LazyLock;

use engine::View;
use story::{Command, Noun, Verb};

use crate::phrases::Item;
use crate::sentence::Sentence;
use crate::slots::{Moment, Slot};
use crate::small_words::Link;

/// What a line comes to, where that is no command.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    /// The player told someone else to act.
    Order,
    /// They asked someone about a thing that the story lacks.
    Shrug,
    /// They spoke to nobody but the game.
    Narrator,
}

/// One way to read a sentence.
pub struct Parse<'a> {
    pub commands: Vec<Command>,
    pub aside: Option<Aside>,
    /// The words that it does not account for.
    pub leftovers: Vec<Item<'a>>,
    /// Whether it has supplied a verb or a noun that the player should be shown.
    pub is_inferred: bool,
}

enum Element {
    Links(Vec<Link>, bool),
    Words(Vec<&'static str>),
    Noun(Slot),
    Nouns(Slot),
    Unnamed(Slot),
    Moment(Moment),
    Wayside,
    Anything,
}

struct Line {
    verbs: Vec<&'static str>,
    pattern: Vec<Element>,
    action: &'static str,
    /// Which of the pattern's nouns are the object and the target.
    order: Vec<Option<usize>>,
}

static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let lines = super::table_lines(include_str!("grammar.txt"));
    let read = |text| Line::read(text).expect("the tests read every grammar line");
    lines.map(read).collect()
});

impl Element {
    fn read(text: &'static str) -> Option<Self> {
        let name = text.trim_matches(['<', '>', '+', '?', '@']);
        let link = |word| Link::called(word).or((word == "aim").then_some(Link::Aim));
        Some(match text.chars().next()? {
            '~' => Self::Wayside,
            '.' => Self::Anything,
            '@' => Self::Moment(Moment::called(name)?),
            '<' => Self::Unnamed(Slot::called(name)?),
            '\'' => Self::Words(text.split('/').map(|it| it.trim_matches('\'')).collect()),
            'A'..='Z' if text.ends_with('+') => Self::Nouns(Slot::called(name)?),
            'A'..='Z' => Self::Noun(Slot::called(name)?),
            _ => {
                let links = name.split('/').map(link).collect::<Option<_>>()?;
                Self::Links(links, text.ends_with('?'))
            }
        })
    }
}

impl Line {
    fn read(text: &'static str) -> Option<Self> {
        let mut columns = text.split('|').map(str::trim);
        let (verbs, pattern, command) = (columns.next()?, columns.next()?, columns.next()?);
        let action = command.trim_end_matches(|it: char| !it.is_alphabetic());
        let order = command[action.len()..].split_whitespace();
        Some(Line {
            verbs: verbs.split(", ").collect(),
            pattern: (pattern.split_whitespace().map(Element::read)).collect::<Option<_>>()?,
            action,
            order: order.map(|it| it.parse().ok()).collect(),
        })
    }

    fn is_for(&self, sentence: &Sentence) -> bool {
        self.verbs.iter().any(|&name| match (name, sentence.verb) {
            ("any", verb) => verb.is_some() || self.action == "spare",
            ("none", verb) => verb.is_none(),
            ("other", verb) => verb == Some(Verb::Other),
            ("doing", _) => sentence.likeness.is_doing,
            _ if name.starts_with('\'') => name.trim_matches('\'') == sentence.wording,
            (_, verb) => verb.is_some_and(|verb| verb.name() == name),
        })
    }
}

struct Matcher<'a> {
    sentence: &'a Sentence<'a>,
    items: &'a [Item<'a>],
    spares: Vec<&'static Line>,
    view: View<'a>,
}

/// The nouns that a pattern has found, and how many items it has used.
type Found = (Vec<Vec<Noun>>, usize);

impl Matcher<'_> {
    /// Matches `pattern` from the item `at`. With `may_skip`, spare words can stand anywhere.
    fn run(&self, pattern: &[Element], at: usize, may_skip: bool) -> Option<Found> {
        let skipping = || {
            let spares = self.spares.iter().filter(|_| may_skip);
            let ends = spares.filter_map(|spare| self.run(&spare.pattern, at, false));
            self.run(pattern, ends.map(|(_, end)| end).max()?, true)
        };
        let Some((element, rest)) = pattern.split_first() else {
            return skipping().or(Some((Vec::new(), at)));
        };
        let go_on = |nouns: Option<Vec<Noun>>, next: usize| {
            let (later, end) = self.run(rest, next, may_skip)?;
            Some((nouns.into_iter().chain(later).collect(), end))
        };
        let (view, item) = (self.view, self.items.get(at).copied());
        let found = match (element, item) {
            (Element::Links(links, _), Some(Item::Link(link))) if links.contains(&link) => {
                go_on(None, at + 1)
            }
            (Element::Links(_, true), _) => go_on(None, at),
            (Element::Words(words), Some(Item::Word(word))) if words.contains(&word.text) => {
                go_on(None, at + 1)
            }
            // The story may have a noun of that name.
            (Element::Words(words), Some(Item::Noun(Noun::Fixture(_)) | Item::Unmet(_)))
                if words.iter().any(|word| self.sentence.says(word)) =>
            {
                go_on(None, at + 1)
            }
            (Element::Noun(slot), Some(item)) => {
                (slot.fill(item, view)).and_then(|noun| go_on(Some(Vec::from_iter(noun)), at + 1))
            }
            (Element::Nouns(slot), _) => {
                let (nouns, next) = self.list(*slot, at);
                (next > at).then(|| go_on(Some(nouns), next)).flatten()
            }
            (Element::Unnamed(slot), _) => (view.in_sight().into_iter())
                .find_map(|noun| slot.fill(Item::Noun(noun), view).flatten())
                .and_then(|noun| go_on(Some(vec![noun]), at)),
            (Element::Moment(moment), _) if moment.is_now(self.sentence, view) => go_on(None, at),
            (Element::Wayside | Element::Anything, _) => {
                let may_pass = |item: &&Item| {
                    matches!(element, Element::Anything) || Slot::is_wayside(**item, view)
                };
                let last = at + self.items[at..].iter().take_while(may_pass).count();
                // At the end of a pattern they take all that they can, and elsewhere as little.
                let first = if rest.is_empty() { last } else { at };
                return (first..=last).find_map(|next| go_on(None, next));
            }
            _ => None,
        };
        found.or_else(skipping)
    }

    /// "key and fish". Only things and directions can do without the "and".
    fn list(&self, slot: Slot, start: usize) -> (Vec<Noun>, usize) {
        let (mut nouns, mut end) = (Vec::<Noun>::new(), start);
        loop {
            let has_and = end > start && self.items.get(end) == Some(&Item::And);
            let at = end + usize::from(has_and);
            let next = (self.items.get(at)).and_then(|item| slot.fill(*item, self.view)?);
            let is_alike = |pair| {
                matches!(
                    pair,
                    (Noun::Thing(_), Noun::Thing(_)) | (Noun::Direction(_), Noun::Direction(_))
                )
            };
            let is_listed =
                |noun: &Noun| has_and || nouns.last().is_none_or(|last| is_alike((*last, *noun)));
            match next.filter(is_listed) {
                Some(noun) => nouns.push(noun),
                None => return (nouns, end),
            }
            end = at + 1;
        }
    }
}

/// The best line's reading of `items`. `base` is the sentence's own verb.
pub fn parse<'a>(
    sentence: &Sentence,
    items: &[Item<'a>],
    base: Command,
    view: View,
) -> Option<Parse<'a>> {
    let (spares, lines): (Vec<_>, Vec<_>) = (LINES.iter())
        .filter(|line| line.is_for(sentence))
        .partition(|line| line.action == "spare");
    let matcher = Matcher {
        sentence,
        items,
        spares,
        view,
    };
    let matches =
        (lines.into_iter()).filter_map(|line| Some((line, matcher.run(&line.pattern, 0, true)?)));
    let (line, (nouns, end)) = matches.min_by_key(|(_, (_, end))| items.len() - end)?;

    let base = Verb::called(line.action).map_or(base, Verb::alone);
    let nouns_at = |position: usize| {
        let number = line.order.get(position).copied().flatten();
        number.map_or(&[][..], |number| &nouns[number - 1])
    };
    let target = nouns_at(1).first().copied();
    let command = |object| Command {
        object,
        target,
        ..base
    };
    let commands = match nouns_at(0) {
        [] => vec![command(None)],
        objects => objects.iter().map(|it| command(Some(*it))).collect(),
    };
    let asides = [
        ("forbid", Aside::Order),
        ("puzzle", Aside::Shrug),
        ("narrator", Aside::Narrator),
    ];
    Some(Parse {
        commands,
        aside: (asides.iter()).find_map(|(name, aside)| (*name == line.action).then_some(*aside)),
        leftovers: items[end..].to_vec(),
        is_inferred: false,
    })
}

#[test]
fn every_line_names_real_verbs_and_only_nouns_that_it_has() {
    for line in LINES.iter() {
        for name in &line.verbs {
            let is_verb = match name.strip_prefix('\'') {
                Some(word) => Verb::called(word.trim_end_matches('\'')).is_some(),
                None => Verb::ALL.iter().any(|verb| verb.name() == *name),
            };
            assert!(
                is_verb || ["any", "none", "other", "doing"].contains(name),
                "{name}"
            );
        }
        let others = ["same", "spare", "forbid", "puzzle", "narrator"];
        assert!(
            Verb::called(line.action).is_some() != others.contains(&line.action),
            "{}",
            line.action
        );
        let is_noun = |it: &&Element| {
            matches!(
                it,
                Element::Noun(_) | Element::Nouns(_) | Element::Unnamed(_)
            )
        };
        let count = line.pattern.iter().filter(is_noun).count();
        assert!(
            line.order
                .iter()
                .flatten()
                .all(|number| (1..=count).contains(number))
        );
    }
}
