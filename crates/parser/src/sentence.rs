//! Finds a clause's verb, its mood, and whom it is said to.
//!
//! The verb is the first one. A later word is never promoted in its place, but for a report that is
//! asked for ("check my *health*") and the few deeds that English says with a noun ("have a *look*").

use engine::View;
use story::verbs::Weight;
use story::{Noun, Verb};

use crate::kin::{self, Likeness};
use crate::lexicon::{self, Kind, Token};
use crate::nouns;
use crate::small_words::{Link, Small, is_among};

/// "take a *bite*", "give the rope a *tug*"
const DEEDS: &str = "look, peek, glance, listen, sniff, bite, nibble, drink, sip, swig, gulp, swing, stab, whack, hit, \
    kick, fight, tug, pull, yank, push, shove, shake, twist, turn, ring, rub, wipe, polish, pat, hug, tickle, poke, squeeze, wash, step, walk, run, \
    chat, talk, conversation, nap, rest, shout, yell, swim, bath";

/// How far a clause is an order. Where it shows signs of several moods, the last of them holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Order,
    /// "can I take it", "take it?"
    Request,
    /// It may only be telling of an action: "I went north yesterday".
    Unsure,
    Question,
    HowTo,
    Negative,
}

pub struct Sentence<'a> {
    /// [`Verb::Other`] also stands for a verb that nobody has taught the game.
    pub verb: Option<Verb>,
    /// The verb as it was typed, with any particle that had strayed.
    pub wording: String,
    pub likeness: Likeness,
    /// Where in `rest` a word makes the verb one of another family: "turn it *off*".
    pub particle: Option<usize>,
    pub mood: Mood,
    /// Whoever is named before the verb: "*baker*, eat the bread".
    pub addressee: Option<Noun>,
    /// What goes with the verb.
    pub rest: Vec<Token<'a>>,
    /// Every token, fillers too.
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Sentence<'a> {
    pub fn new(clause: &'a str, view: View) -> Self {
        let mut tokens = lexicon::tokens(clause, view.world);
        nouns::recognise(&mut tokens, view);
        let mut words = tokens.clone();
        words.retain(|token| !token.is_filler());
        let addressee = take_addressee(&mut words, view);
        let main = main_verb(&mut words);
        if let Some(main) = main {
            words.truncate(end_of_command(&words, main));
        }
        let is_polite = tokens.iter().any(|token| token.is(Small::Please));
        let mood = mood(&words, main, is_polite);

        let (mut verb, mut wording) = (None, String::new());
        if let Some(main) = main {
            let before: Vec<Token> = words.drain(..main).collect();
            (verb, wording) = take_verb(&mut words, view);
            // "*with the key* open the door"
            let counts = |it: &Token| it.is_noun() || it.link().is_some();
            words.extend(before.into_iter().filter(counts));
        }
        let phrasal = |at: usize| format!("{wording} {}", words[at].text);
        let particle = [0, words.len().saturating_sub(1)].into_iter().find(|at| {
            *at < words.len() && (kin::has_family(&phrasal(*at)) || words[*at].text == "open")
        });
        Sentence {
            likeness: Likeness::of(verb, &particle.map_or(wording.clone(), phrasal), &words),
            particle,
            verb,
            wording,
            mood,
            addressee,
            rest: words,
            tokens,
        }
    }

    pub fn has(&self, small: Small) -> bool {
        self.tokens.iter().any(|token| token.is(small))
    }

    pub fn says(&self, text: &str) -> bool {
        self.tokens.iter().any(|token| token.text == text)
    }

    pub fn is_report(&self) -> bool {
        self.verb
            .is_some_and(|verb| verb.entry().weight == Weight::Report)
    }

    pub fn names_noun(&self) -> bool {
        self.rest.iter().any(|token| token.is_noun())
    }

    pub fn unknown_words(&self) -> impl Iterator<Item = &'a str> {
        let unknown = self.tokens.iter().filter(|token| token.is_unknown());
        unknown.map(|token| token.text)
    }

    /// The verb, if it is no word that the game knows.
    pub fn unknown_verb(&self) -> Option<&'a str> {
        self.unknown_words().find(|word| *word == self.wording)
    }
}

/// Takes away whoever a clause opens with, if it goes on to say something to them or of them.
fn take_addressee(words: &mut Vec<Token>, view: View) -> Option<Noun> {
    // Some players tell it as a story, in which "*she* takes the key" means "take the key".
    if words.len() > 1 && matches!(words[0].text, "he" | "she") {
        words.remove(0);
    }
    let at = words.iter().position(|token| !token.is(Small::Article))?;
    let being = nouns::being_called(words[at].text, view).filter(|_| words[at].is_noun())?;
    let is_speech = |token: &Token| match token.kind {
        Kind::Verb(_) | Kind::Unknown | Kind::Noun(Noun::Direction(_)) => true,
        Kind::Small(small) => !matches!(small, Small::QuestionMark | Small::And | Small::Article),
        _ => false,
    };
    words.get(at + 1).is_some_and(is_speech).then_some(())?;
    words.drain(..=at);
    Some(being)
}

/// The position of the verb that the clause is about.
fn main_verb(words: &mut Vec<Token>) -> Option<usize> {
    let is_question = |words: &[Token]| words.iter().any(|it| it.is(Small::Question));
    let mut main: Option<usize> = None;
    for (index, token) in words.iter().enumerate() {
        let Some(earlier) = main else {
            // A word that the game lacks is the verb if it comes first.
            let is_first = |it: &Token| it.is(Small::MayI) || it.is(Small::Not);
            let is_noun = index > 0 && words[index - 1].is(Small::Article);
            let is_verb = token
                .verb()
                .is_some_and(|it| !is_noun || it.entry().weight == Weight::Report);
            if is_verb || (token.is_unknown() && words[..index].iter().all(is_first)) {
                main = Some(index);
            }
            continue;
        };
        let (first, Some(verb)) = (words[earlier], token.verb()) else {
            continue;
        };
        let is_adjacent = index == earlier + 1;
        let is_bare = !words[earlier..index]
            .iter()
            .any(|it| it.is_noun_or_pronoun() && it.text != "me");
        let is_report = verb.entry().weight == Weight::Report
            && is_bare
            && !words.iter().any(|it| it.is_direction());
        let gives_way = match first.verb() {
            // "*snip* open the sack"
            None if token.text == "open" && kin::has_family(first.text) => false,
            None => is_bare && !words[index - 1].is(Small::Article) || is_report,
            Some(aside) if aside.entry().weight == Weight::Aside => {
                verb.entry().weight != Weight::Aside
            }
            // "*go* talk to her", "*keep* fighting"
            Some(Verb::Go | Verb::Have) if is_adjacent => {
                verb != Verb::Go || first.verb() != Some(verb)
            }
            _ if is_adjacent && matches!(first.text, "keep" | "try") => true,
            Some(Verb::Hint | Verb::Find | Verb::Other) => is_report,
            Some(other) => is_report && other.entry().weight == Weight::Light,
        };
        if gives_way {
            main = Some(index);
        }
    }
    // The "OK" of "OK what is it" answers nothing.
    let is_idle = |main: &usize| {
        words[*main]
            .verb()
            .is_none_or(|it| matches!(it, Verb::Yes | Verb::No))
    };
    if let Some(idle) = main.filter(is_idle).filter(|_| is_question(words)) {
        words.remove(idle);
        return None;
    }
    main.inspect(|main| promote_deed(words, *main))
}

/// Turns "give the rope a good tug" into "tug the rope".
fn promote_deed(words: &mut Vec<Token>, main: usize) {
    use Verb::*;
    let verb = words[main].verb();
    let is_indefinite = |it: &Token| matches!(it.text, "a" | "an") || it.is(Small::More);
    let Some(article) = (main..words.len()).find(|at| is_indefinite(&words[*at])) else {
        return;
    };
    let deed = article
        + 1
        + words[article + 1..]
            .iter()
            .take_while(|it| it.is_unknown())
            .count();
    let is_deed = words.get(deed).is_some_and(|it| {
        it.verb().is_some() && is_among(it.text.split(' ').next().unwrap_or_default(), DEEDS)
    });
    let is_in_place = match verb {
        Some(Take | Get | Have | Make) => article == main + 1,
        None => words[main].text == "start",
        // "give her a bite of bread" is a gift.
        Some(Give) => words
            .get(deed + 1)
            .is_none_or(|it| it.link() != Some(Link::Of)),
        _ => false,
    };
    if is_deed && is_in_place {
        words[main] = words[deed];
        words.drain(article..=deed);
    }
}

/// Takes away the verb that `words` begin with, and any particle that has strayed: "*put* it *down*".
fn take_verb(words: &mut Vec<Token>, view: View) -> (Option<Verb>, String) {
    let first = words.remove(0);
    let (mut verb, mut wording) = (first.verb().unwrap_or(Verb::Other), first.text.to_owned());
    for (index, particle) in words.iter().enumerate() {
        // The "on" of "put oil on hinge" belongs to the hinge.
        let is_free = words
            .get(index + 1)
            .is_none_or(|next| next.link().is_some());
        let phrase = format!("{} {}", first.text, particle.text);
        if is_free
            && !particle.is_noun_or_pronoun()
            && let Some(Kind::Verb(joined)) = lexicon::look_up(&phrase, view.world)
        {
            (verb, wording) = (joined, phrase);
            words.remove(index);
            break;
        }
    }
    // "stab stab", "say hello"
    let is_echo =
        |it: &&Token| it.is(Small::Article) || (it.verb() == Some(verb) && verb != Verb::Other);
    let echoes = words.iter().take_while(is_echo).count();
    if let Some(last) = words[..echoes].iter().rposition(|it| it.verb().is_some()) {
        words.drain(..=last);
    }
    if wording.ends_with(" to") && verb == Verb::Go {
        words.insert(
            0,
            Token {
                text: "to",
                kind: Kind::Link(Link::To),
            },
        );
    }
    // "ask her *where* the key is"
    let opens_topic =
        |it: &Token| it.is(Small::Question) || it.is(Small::HowTo) || it.verb() == Some(Verb::Find);
    if let Some(opening) = words
        .iter_mut()
        .find(|it| opens_topic(it) && matches!(verb, Verb::Ask | Verb::Talk))
    {
        opening.kind = Kind::Link(Link::About);
    }
    (Some(verb), wording)
}

/// Where reasons and afterthoughts begin: "eat the bun *because I am hurt*".
fn end_of_command(words: &[Token], main: usize) -> usize {
    let ends = |&index: &usize| {
        let is_complete = words[main].verb() == Some(Verb::Flee)
            || words[main..index].iter().any(|it| it.is_noun_or_pronoun());
        let is_afterthought = is_among(
            words[index].text,
            "not, dont, do not, cant, instead of, rather than",
        );
        words[index].is(Small::Because)
            || (is_afterthought && is_complete && index + 1 < words.len())
    };
    (main + 1..words.len()).find(ends).unwrap_or(words.len())
}

fn mood(words: &[Token], main: Option<usize>, is_polite: bool) -> Mood {
    let verb = main.and_then(|main| words[main].verb());
    let sign = |(index, token): (usize, &Token)| {
        let is_before_verb = main.is_some_and(|main| index < main);
        let is_spoken = !is_before_verb && matches!(verb, Some(Verb::Ask | Verb::Talk));
        match token.kind {
            Kind::Small(_) if is_spoken && !token.is(Small::QuestionMark) => Mood::Order,
            Kind::Small(Small::Not) => Mood::Negative,
            Kind::Verb(Verb::No) if matches!(token.text, "nope" | "nah") => Mood::Order,
            Kind::Verb(Verb::No) if !matches!(verb, Some(Verb::No | Verb::Leave)) => Mood::Negative,
            Kind::Small(Small::HowTo) => Mood::HowTo,
            Kind::Small(Small::Question) => Mood::Question,
            Kind::Small(Small::MayI | Small::QuestionMark) if !is_polite => Mood::Request,
            Kind::Small(Small::Because) if matches!(token.text, "before" | "until") => Mood::Unsure,
            Kind::Small(Small::Telling) => Mood::Unsure,
            // "*intend* to attack", "*wolves* eat bread"
            Kind::Unknown
                if is_before_verb
                    && (kin::is_idle(token.text)
                        || token.text.ends_with('s')
                        || words[index + 1].link().is_some()) =>
            {
                Mood::Unsure
            }
            _ => Mood::Order,
        }
    };
    (words.iter().enumerate().map(sign).max()).unwrap_or(Mood::Order)
}
