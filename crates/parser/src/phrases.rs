//! Turns the words that go with a verb into nouns and prepositions.

use story::verbs::{Takes, Weight};
use story::{Noun, Verb};

use crate::english;
use crate::lexicon::{Kind, Token};
use crate::meaning::Context;
use crate::nouns::{self, Purpose};
use crate::small_words::{BODY_PARTS, GROUND, Link, PARTS, PORTIONS, Small, WAYS, is_among};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Item<'a> {
    Noun(Noun),
    Link(Link),
    And,
    /// A word that names nothing in the story.
    Word(Token<'a>),
    /// The name of something that the player has yet to meet.
    Unmet(&'a str),
}

#[derive(Default)]
pub struct Phrases<'a> {
    pub items: Vec<Item<'a>>,
    /// Whether a noun has been put for a word that is not its own, such as "it".
    pub is_inferred: bool,
    /// The noun for a word that could as well have meant something else.
    pub guess: Option<Noun>,
    /// The things that one of the words fits equally. The first stands for it in `items`.
    pub rivals: Vec<Noun>,
}

struct Reader<'a, 'b> {
    verb: Option<Verb>,
    context: &'b Context<'b>,
    found: Phrases<'a>,
    /// The words of the name that is being read.
    name: Vec<Token<'a>>,
    /// What came before its "of".
    part: Vec<Token<'a>>,
}

/// With `compounds`, nouns side by side are one name, as in "cat paw". Without, they are two, as
/// in "give cat fish".
pub fn read<'a>(
    verb: Option<Verb>,
    words: &[Token<'a>],
    compounds: bool,
    context: &Context,
) -> Phrases<'a> {
    let mut reader = Reader {
        verb,
        context,
        found: Phrases::default(),
        name: Vec::new(),
        part: Vec::new(),
    };
    for (index, &token) in words.iter().enumerate() {
        reader.add(token, &words[index + 1..], compounds);
    }
    reader.end_name();
    reader.found
}

impl<'a> Reader<'a, '_> {
    fn add(&mut self, token: Token<'a>, ahead: &[Token], compounds: bool) {
        let view = self.context.view;
        let is_before_name =
            (ahead.first()).is_some_and(|it| it.is_noun_or_pronoun() || it.is(Small::Article));
        let is_after_noun =
            self.noun_count() > 0 || self.name.iter().any(|it| it.is_noun_or_pronoun());
        let is_after_article = self.name.last().is_some_and(|it| it.is(Small::Article));
        let as_particle = Token {
            kind: Kind::Small(Small::Particle),
            ..token
        };
        match (token.kind, token.text) {
            (Kind::Link(Link::Of), _)
                if self.part.is_empty()
                    && ahead
                        .iter()
                        .take_while(|it| it.link().is_none())
                        .any(|it| it.is_noun_or_pronoun()) =>
            {
                self.part = std::mem::take(&mut self.name)
            }
            (Kind::Link(Link::To), _) if self.begins_aim(ahead) => self.push(Item::Link(Link::Aim)),
            (Kind::Link(link), _) => self.push(Item::Link(link)),
            (Kind::Small(Small::And), _) if is_after_noun => self.push(Item::And),
            // Before a name, some particles are prepositions.
            (_, "off") if is_before_name => self.push(Item::Link(Link::From)),
            (_, "around" | "round") if is_before_name && !is_after_noun => {
                self.push(Item::Link(Link::Past))
            }
            (_, "around" | "round") if is_before_name => self.push(Item::Link(Link::On)),
            (_, "down" | "up") if is_before_name && is_after_noun => {
                self.push(Item::Link(Link::In))
            }
            (Kind::Verb(_), "back") if is_after_article => self.name.push(token),
            (Kind::Verb(Verb::Again | Verb::Yes), _) | (Kind::Verb(_), "back") => {
                self.push(Item::Word(as_particle))
            }
            (Kind::Verb(verb), _)
                if verb.entry().weight == Weight::Report
                    && (self.name.is_empty() || is_after_article) =>
            {
                self.push(Item::Word(token))
            }
            (Kind::Small(Small::Particle | Small::Here | Small::All | Small::Except), _) => {
                self.push(Item::Word(token))
            }
            (Kind::Small(Small::Article | Small::More), _)
            | (_, "this" | "that" | "these" | "those")
                if !ahead.is_empty()
                    && ahead[0].link().is_none()
                    && !ahead[0].is(Small::Particle) =>
            {
                if self.part.is_empty() {
                    self.end_name();
                }
                self.name
                    .extend(Some(token).filter(|it| it.is(Small::Article)));
            }
            (Kind::Small(_), _) if !token.is_noun_or_pronoun() => {}
            _ => {
                let last = self
                    .name
                    .last()
                    .filter(|it| it.is_noun_or_pronoun() || it.verb().is_some());
                if last.is_some_and(|last| !nouns::is_one_name(*last, token, compounds, view)) {
                    self.end_name();
                }
                self.name.push(token);
            }
        }
    }

    /// Whether a "to" before these words is that of "to open it", and not of "give it to *guard*".
    fn begins_aim(&self, ahead: &[Token]) -> bool {
        use Verb::*;
        let is_verb = |it: &Token| match it.verb() {
            Some(verb) => verb != Inventory,
            None => it.is_unknown() && english::is_verb(it.text),
        };
        let nouns = self.noun_count() + usize::from(!self.name.is_empty());
        let needs_target = match self.verb {
            Some(Give | Show | Feed | Throw | Put | Drop | Other) => nouns < 2,
            Some(Go | Talk) => nouns < 1,
            _ => false,
        };
        ahead.first().is_some_and(is_verb) && (ahead.len() > 1 || !needs_target)
    }

    fn noun_count(&self) -> usize {
        self.found
            .items
            .iter()
            .filter(|it| matches!(it, Item::Noun(_)))
            .count()
    }

    fn push(&mut self, item: Item<'a>) {
        self.end_name();
        self.found.items.push(item);
    }

    fn end_name(&mut self) {
        let mut name = std::mem::take(&mut self.name);
        name.append(&mut self.part);
        let item = name
            .split_last()
            .and_then(|(head, others)| self.resolve(*head, others));
        // "give the knight *her* helmet" names the knight once, but "n n" is two steps.
        let is_step = matches!(item, Some(Item::Noun(Noun::Direction(_))));
        if is_step || self.found.items.last() != item.as_ref() {
            self.found.items.extend(item);
        }
    }

    fn purpose(&self) -> Purpose {
        use Verb::*;
        match self.verb {
            Some(Go | Back | Flee) => Purpose::Destination,
            Some(Hint | Find | Help) => Purpose::Topic,
            Some(Ask | Talk)
                if self.noun_count() > 0 || self.found.items.contains(&Item::Link(Link::About)) =>
            {
                Purpose::Topic
            }
            _ => Purpose::Handling,
        }
    }

    fn referent(&self, pronoun: Token) -> Option<Noun> {
        let (view, last) = (self.context.view, self.context.it);
        let verb = self.verb.unwrap_or(Verb::Examine);
        let items = &self.found.items;
        match items.iter().rposition(|it| matches!(it, Item::Noun(_))) {
            _ if verb.entry().takes == Takes::Nothing => None,
            // "give the fish to *it*"
            Some(at) if at + 1 < items.len() && pronoun.is(Small::It) => {
                let other = last.filter(|it| {
                    items[at] != Item::Noun(*it) && view.can_see(*it) && !view.carries(*it)
                });
                other.or(view.beings().pop())
            }
            _ => nouns::referent(pronoun, verb, last, view),
        }
    }

    /// What a name stands for, given its last word and the `others`.
    fn resolve(&mut self, head: Token<'a>, others: &[Token]) -> Option<Item<'a>> {
        let (view, purpose) = (self.context.view, self.purpose());
        if head.is(Small::It) || head.is(Small::Him) {
            let referent = self.referent(head);
            self.found.is_inferred |= referent.is_some();
            return referent.map(Item::Noun);
        } else if head.is(Small::Article)
            || (head.text == "thing" && !others.iter().any(|it| it.is_unknown() || it.is_noun()))
        {
            return None;
        }
        let named = nouns::named(head.text, others, purpose, view).filter(|_| head.is_noun());
        let owner = others.iter().rev().find_map(|word| match word.text {
            "my" => is_among(head.text, BODY_PARTS).then_some(Noun::Fixture(view.world.me)),
            _ if word.is_noun() => {
                nouns::named(word.text, &[], Purpose::Handling, view).filter(|it| view.can_see(*it))
            }
            _ => word.is_noun_or_pronoun().then(|| self.referent(*word))?,
        });
        if let Some(noun) =
            named.filter(|it| view.can_see(*it) && !owner.is_some_and(|it| view.world.is_me(it)))
        {
            let rivals = nouns::rivals(head.text, others, noun, self.verb, view);
            if rivals.len() > 1 && purpose == Purpose::Handling {
                self.found.rivals.clone_from(&rivals);
            }
            return Some(Item::Noun(rivals.first().copied().unwrap_or(noun)));
        }

        // A part stands for its whole, and so does any word that describes it.
        let is_part = [BODY_PARTS, PARTS, PORTIONS, WAYS]
            .iter()
            .any(|list| is_among(head.text, list));
        let is_name = named.is_some_and(|it| {
            !view.world.is_detail(it) && head.text.starts_with(view.world.name(it))
        });
        let may_be_described = !is_among(head.text, GROUND)
            && (head.verb().is_none() || is_part)
            && !named.is_some_and(|it| view.world.is_alive(it));
        let whole = match owner {
            Some(owner) => {
                Some(owner).filter(|it| is_part || nouns::mentions(*it, head.text, view))
            }
            None if purpose == Purpose::Handling && !is_name && may_be_described => {
                nouns::described_with(head.text, view)
            }
            None => None,
        };
        self.found.is_inferred |= whole.is_some();
        self.found.guess = whole.filter(|_| owner.is_none()).or(self.found.guess);
        Some(match whole.or(named) {
            Some(noun) if whole.is_some() => Item::Noun(noun),
            Some(noun) if purpose == Purpose::Destination => {
                self.found.guess =
                    Some(noun).filter(|it| nouns::is_commonplace(head.text, *it, view));
                Item::Noun(noun)
            }
            // The rules would call it by its own name, which the player has yet to learn.
            Some(noun) if purpose == Purpose::Topic || is_name => Item::Noun(noun),
            Some(_) if is_among(head.text, BODY_PARTS) || is_among(head.text, PARTS) => {
                Item::Word(head)
            }
            Some(noun) if view.world.name(noun) == head.text || nouns::is_known(noun, view) => {
                Item::Noun(noun)
            }
            Some(_) => Item::Unmet(head.text),
            None => Item::Word(head),
        })
    }
}
