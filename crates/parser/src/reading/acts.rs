//! The tokens of a clause that could be its verb.

use story::verbs::Weight;
use story::{Command, Verb, Word, World};

use super::spelling::Spelling;
use super::token::{PARTICLES, Token};
use crate::knowledge::kin::Kin;
use crate::knowledge::sorts::Sort;
use crate::knowledge::{english, is_among, lexicon};

/// After one of these, a verb can be said as a noun: "*take* a bite", "*give* the rope a tug".
const DOERS: &str = "take, have, give, get, make, do, start, pick, do a";
const DEEDS: &str = "look, peek, glance, listen, sniff, bite, nibble, drink, sip, swig, gulp, stab, kick, \
    fight, tickle, step, walk, run, chat, talk, conversation, shout, yell, swim";

/// One choice of verb.
#[derive(Debug, Clone)]
pub struct Act {
    pub at: usize,
    pub particle: Option<usize>,
    /// As the game knows it, or else as it was typed.
    pub text: String,
    /// [`Verb::Other`] also stands for a verb that nobody has taught the game.
    pub verb: Verb,
    pub spelling: Spelling,
    pub secret: Option<Word>,
    pub is_deed: bool,
}

impl Act {
    /// The verb as a command, in the story's own word if it is one.
    pub fn command(&self, has_target: bool, world: &World) -> Command {
        let is_typed = |it: &Word| {
            world[*it].phrases.contains(&self.text) && !lexicon::is_secret(Some(*it), world)
        };
        let words = world
            .words()
            .filter(|it| self.verb == Verb::Other && is_typed(it));
        let word = self
            .secret
            .or(words.min_by_key(|it| world[*it].joiner.is_some() != has_target));
        let mut command = word.map_or(self.verb, |word| world[word].verb).alone();
        command.word = word;
        command
    }
}

/// Every choice of verb, in the order of the tokens.
pub fn acts(tokens: &[Token], world: &World) -> Vec<Act> {
    let mut acts: Vec<Act> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_deed = is_deed(token, &tokens[..at]);
        let mut add = |text: &str, verb, spelling, particle, secret| {
            let text = text.to_owned();
            let act = Act {
                at,
                particle,
                text,
                verb,
                spelling,
                secret,
                is_deed,
            };
            let is_outdone = |it: &Act| {
                it.at == at
                    && it.particle == particle
                    && it.spelling == Spelling::Exact
                    && it.verb != Verb::Other
            };
            if secret.is_some() || (is_in_place(&act, tokens) && !acts.iter().any(is_outdone)) {
                acts.push(act);
            }
        };
        if let Some(word) = token.secret {
            add(
                &world[word].name,
                Verb::Other,
                Spelling::Exact,
                None,
                token.secret,
            );
        }
        for (form, spelling) in &token.forms {
            // A real verb is never another's misspelling.
            if *spelling == Spelling::OtherWord && english::is_verb(&token.text) {
                continue;
            }
            let verb = lexicon::verb(form, world);
            for next in at + 1..tokens.len() {
                for (text, verb, how) in phrasal(form, verb, &tokens[next..], next == at + 1, world)
                {
                    add(&text, verb, how.max(*spelling), Some(next), None);
                }
            }
            // Any English verb may be one that a rule would answer, and so may an unknown first word.
            let is_first = token.is_unknown()
                && *form == token.text
                && tokens[..at].iter().all(Token::is_small);
            let is_new = !token.is_small()
                && token.verb.is_none()
                && spelling.is_sure()
                && (is_first || english::is_verb(form));
            if let Some(verb) = verb.or(is_new.then_some(Verb::Other)) {
                add(form, verb, *spelling, None, None);
            }
        }
    }
    acts.retain(|act| act.text != "i" || tokens.len() == 1);
    acts
}

/// The verbs that `form` makes with the first of `rest`: "pick it *up*", "peek *beneath*".
fn phrasal(
    form: &str,
    verb: Option<Verb>,
    rest: &[Token],
    is_next: bool,
    world: &World,
) -> Vec<(String, Verb, Spelling)> {
    let mut found = Vec::new();
    // The "on" of "put oil on hinge" belongs to the hinge.
    let ends_verb = |it: &Token| {
        it.verb == Some(Verb::Again)
            || (it.is_small()
                && !it.is(Sort::Article)
                && !it.is_pronoun()
                && !it.is_in("big, little, small, old"))
    };
    let is_loose =
        rest[0].is_small() && !rest[0].is(Sort::Article) && rest.get(1).is_none_or(ends_verb);
    for (word, spelling) in rest[0]
        .forms
        .iter()
        .filter(|_| is_next || is_loose || rest[0].is_unknown() && rest.len() == 1)
    {
        // "get *out* of here", but not "go *up* to it"
        let word = word
            .split(' ')
            .next()
            .filter(|it| is_among(it, PARTICLES) && !word.ends_with(" to"));
        let text = format!("{form} {}", word.unwrap_or_default());
        found.extend(
            word.and(lexicon::verb(&text, world))
                .map(|verb| (text, verb, *spelling)),
        );
    }
    let stem = match verb {
        Some(Verb::Go | Verb::Flee) if is_next => "go",
        Some(Verb::Look | Verb::Examine | Verb::Find) => "look",
        None if form == "whats" => "look",
        _ => return found,
    };
    let text = format!(
        "{stem} {}",
        rest[0].link().map_or(&*rest[0].text, |it| it.name())
    );
    found.extend((!Kin::of(&text).is_empty()).then_some((text, Verb::Other, Spelling::Exact)));
    found
}

fn is_in_place(act: &Act, tokens: &[Token]) -> bool {
    let earlier = &tokens[..act.at];
    let verbs = || {
        earlier
            .iter()
            .filter_map(|it| it.verb)
            .filter(|it| *it != Verb::Other)
    };
    let is_light = |verb: Verb| {
        verb.entry().weight <= Weight::Light || matches!(verb, Verb::Hint | Verb::Find | Verb::Pull)
    };
    let is_object =
        |it: &Token| it.is_in("it, them, him, upstairs") || (it.is_name() && it.text != "me");
    let leads_to_noun = |it: &Token| {
        it.is(Sort::Article)
            || it.is_in("this, these, those")
            || (it.link().is_some() && !it.is_in("to, by"))
    };
    let last = earlier.iter().rfind(|it| !it.is_filler() || it.text == "i");
    match (act.verb.entry().weight, earlier) {
        // Only a report can be asked for as a noun is: "check my *health*", but not "eat it for *health*".
        (Weight::Report, _) => {
            let has_object = earlier
                .iter()
                .skip_while(|it| it.verb.is_none())
                .any(is_object);
            verbs().all(is_light)
                && !has_object
                && (act.spelling < Spelling::OtherWord || act.at == 0)
        }
        (Weight::Aside, _) if verbs().any(|it| it.entry().weight == Weight::Action) => false,
        _ if act.is_deed => act.spelling <= Spelling::Slip,
        (_, [.., last])
            if !act.spelling.is_sure()
                && (last.link().is_some() || last.verb.is_some_and(|it| it != Verb::Yes)) =>
        {
            false
        }
        // "take *fish*"
        (_, [.., last])
            if tokens[act.at].nouns().any(|it| it.is_thing())
                && last
                    .verb
                    .is_some_and(|it| !matches!(it, Verb::Go | Verb::Yes))
                && !last.is_in("try, start") =>
        {
            false
        }
        // "a terrible *singer*"
        (_, [.., article, word]) if article.is_in("a, an") && word.is_unknown() => false,
        _ => !last.is_some_and(leads_to_noun),
    }
}

fn is_deed(token: &Token, earlier: &[Token]) -> bool {
    let is_adjective = |it: &&Token| it.is_unknown() || (it.is_filler() && it.text != "do a");
    let article = earlier.iter().rev().find(|it| !is_adjective(it));
    let is_deed = |(form, _): &(String, Spelling)| {
        is_among(form.split(' ').next().unwrap_or(form), DEEDS) || !Kin::of(form).is_empty()
    };
    article.is_some_and(|it| it.is_in("a, an, another, do a"))
        && earlier.iter().any(|it| it.is_in(DOERS))
        && token.forms.iter().any(is_deed)
}
