//! Groups the words that go with a verb into phrases.

use engine::View;
use story::Verb;

use super::acts::Act;
use super::clause::{Token, Words};
use super::mood::Sentence;
use crate::knowledge::english;
use crate::knowledge::small_words::{Link, Small};

/// A run of words after a preposition or an article, or else a particle. It may hold two names,
/// as in "give *cat fish*".
#[derive(Default)]
pub struct Phrase<'a> {
    pub link: Option<Link>,
    /// Without the articles and the fillers.
    pub tokens: Vec<Token<'a>>,
    /// Fillers too, since a story may have a "man" or a "thing".
    pub words: Words,
    /// Its last token, and the last before an "of". Any other only describes one of these.
    pub heads: Words,
    /// Whether "and" comes before it.
    pub is_listed: bool,
    /// Whether it only tells an aim or a reason: "use the key to *open the door*".
    pub is_aim: bool,
    /// Whether it comes before the verb.
    pub is_early: bool,
    pub is_particle: bool,
}

struct Grouper<'a> {
    phrases: Vec<Phrase<'a>>,
    open: Phrase<'a>,
    /// The preposition that opened the phrase, which is a particle if nothing follows it.
    link: Option<Token<'a>>,
}

pub fn phrases<'a>(sentence: &Sentence<'a>, act: Option<&Act>, view: View) -> Vec<Phrase<'a>> {
    let verb = act.map_or(Words::default(), |it| it.words);
    let tokens = sentence.clause.tokens(verb | sentence.address, view);
    let mut grouper = Grouper {
        phrases: Vec::new(),
        open: Phrase::default(),
        link: None,
    };
    let (mut aim, mut end) = (usize::MAX, 0);
    for (index, &token) in tokens.iter().enumerate() {
        let start = token.words.start();
        if verb.overlaps(Words::of(end..start)) {
            // The "to" of "use the key *to* open it" belongs to the verb.
            grouper
                .link
                .take_if(|_| start > verb.start() && end <= verb.start());
            grouper.close();
        }
        end = token.words.end();
        let next = tokens[index + 1..].iter().find(|it| !it.is_filler());
        let is_verb = |it: &Token| match it.verb() {
            Some(verb) => verb != Verb::Inventory,
            None => {
                it.noun().is_none_or(|noun| {
                    (!view.can_see(noun) || act.is_some_and(|it| it.verb == Verb::Use))
                        && sentence.clause.begins_name(it.words.end(), view)
                }) && english::is_verb(it.text)
                    && it.is_content()
            }
        };
        // "give it to *guard*" tells no aim.
        let needs_target = act.is_some_and(|it| {
            matches!(
                it.verb,
                Verb::Give
                    | Verb::Show
                    | Verb::Feed
                    | Verb::Throw
                    | Verb::Put
                    | Verb::Talk
                    | Verb::Other
            )
        }) && index + 2 == tokens.len()
            && !tokens[..index].iter().any(|it| it.link().is_some());
        let begins_aim = token.link() == Some(Link::To)
            && !needs_target
            && start > verb.start()
            && next.is_some_and(is_verb);
        if start < aim && (begins_aim || start >= sentence.end) {
            grouper.close();
            aim = start;
        } else {
            let is_before_name = next
                .is_some_and(|it| it.is(Small::Article) || it.is_pronoun() || it.noun().is_some());
            grouper.add(
                token,
                is_before_name,
                next.is_some_and(|it| it.is_content()),
            );
        }
    }
    grouper
        .link
        .take_if(|_| end <= verb.start() && verb.count() > 0);
    grouper.close();
    for phrase in &mut grouper.phrases {
        phrase.is_aim = phrase.words.start() > aim
            && (phrase.link != Some(Link::With) || phrase.words.start() > sentence.end);
        phrase.is_early = verb.count() > 0 && phrase.words.start() < verb.start();
    }
    grouper.phrases
}

impl<'a> Grouper<'a> {
    fn add(&mut self, token: Token<'a>, is_before_name: bool, is_before_content: bool) {
        let has_noun = !self.open.tokens.is_empty()
            || self
                .phrases
                .iter()
                .any(|it| it.tokens.iter().any(|it| it.verb().is_none()) && !it.is_particle);
        let is_after_of = self
            .open
            .tokens
            .last()
            .is_some_and(|it| self.open.heads.covers(it.words));
        let link = match (token.text, token.link()) {
            // Before a name, some particles are prepositions.
            ("off" | "out", _) if is_before_name && has_noun => Some(Link::From),
            ("around" | "round", _) if is_before_name && has_noun => Some(Link::On),
            ("down" | "up", _) if is_before_name && has_noun => Some(Link::In),
            (_, link) => link,
        };
        let is_determiner = token.is(Small::Article)
            || token.is(Small::More)
            || (token.is_pronoun()
                && !matches!(token.text, "it" | "him" | "them")
                && is_before_content
                && token.text != "her");
        if link == Some(Link::Of)
            && let Some(last) = self.open.tokens.last()
        {
            self.open.heads = self.open.heads | last.words;
        } else if link.is_some() && link != Some(Link::Of) {
            self.close();
            (self.open.link, self.link) = (link, Some(token));
        } else if token.is(Small::Question) && !self.open.tokens.is_empty() {
            self.close();
        } else if token.is(Small::And) {
            self.close();
            self.open.is_listed = true;
        } else if token.is(Small::Particle) {
            self.close();
            self.link = Some(token);
            self.close();
        } else if matches!(token.verb(), Some(Verb::Again | Verb::Yes))
            || (token.text == "here" && !self.open.tokens.is_empty())
        {
            self.close();
            self.take_in(token);
            self.close();
        } else if is_determiner {
            if !self.open.tokens.is_empty() && !is_after_of {
                self.close();
            }
        } else if token.is_content()
            || token.is(Small::All)
            || (token.is(Small::Filler) && token.words.count() == 1)
        {
            self.take_in(token);
        }
    }

    fn take_in(&mut self, token: Token<'a>) {
        self.open.words = self.open.words | token.words;
        self.open
            .tokens
            .extend(Some(token).filter(|it| !it.is(Small::Filler)));
    }

    fn close(&mut self) {
        let mut phrase = std::mem::take(&mut self.open);
        if let Some(particle) = self.link.take().filter(|_| phrase.words.count() == 0) {
            (phrase.link, phrase.is_particle, phrase.words) = (None, true, particle.words);
            phrase.tokens.push(particle);
        }
        if phrase.words.count() > 0 {
            let last = phrase
                .tokens
                .last()
                .map_or(Words::at(phrase.words.end() - 1), |it| it.words);
            phrase.heads = phrase.heads | last;
            self.phrases.push(phrase);
        }
    }
}
