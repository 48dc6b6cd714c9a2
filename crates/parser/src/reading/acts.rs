//! The words of a clause that could be its verb.

use story::verbs::Weight;
use story::{Command, Verb, Word, World};

use super::clause::{Clause, Sense, Token, Words};
use super::spelling::Spelling;
use crate::knowledge::kin::{Kin, Manner};
use crate::knowledge::lexicon::{self, Kind};
use crate::knowledge::small_words::Small;
use crate::knowledge::{english, is_among};

/// After one of these, a verb can be said as a noun: "*take* a bite", "*give* the rope a tug".
const DOERS: &str = "take, have, give, get, make, do, start, pick, do a";
const DEEDS: &str = "look, peek, glance, listen, sniff, bite, nibble, drink, sip, swig, gulp, stab, kick, fight, \
    tickle, step, walk, run, chat, talk, conversation, shout, yell, swim";

/// One choice of verb.
#[derive(Debug, Clone)]
pub struct Act {
    pub words: Words,
    /// As the game knows it, or else as it was typed.
    pub text: String,
    /// [`Verb::Other`] also stands for a verb that nobody has taught the game.
    pub verb: Verb,
    pub spelling: Spelling,
    pub secret: Option<Word>,
    /// Whether it is only the start of a longer verb, as "take" is of "take down".
    pub is_cut_short: bool,
    /// Whether it is said as a noun.
    pub is_deed: bool,
}

impl Act {
    fn new(words: Words, text: &str, verb: Verb) -> Self {
        Act {
            words,
            text: text.to_owned(),
            verb,
            spelling: Spelling::Exact,
            secret: None,
            is_cut_short: false,
            is_deed: false,
        }
    }

    /// The verb of a command that the player has been asked to finish.
    pub fn finishing(command: Command, world: &World) -> Self {
        Act::new(Words::default(), command.verb_name(world), command.verb)
    }

    pub fn manner(&self) -> Manner {
        Manner::of(self.verb, &self.text)
    }

    /// The verb as a command, in the story's own word if it is one.
    pub fn command(&self, has_target: bool, world: &World) -> Command {
        let is_typed = |word: &Word| {
            world[*word].phrases.contains(&self.text) && lexicon::secret(*word, world).is_none()
        };
        let words = world
            .words()
            .filter(is_typed)
            .filter(|_| self.verb == Verb::Other);
        let word = self
            .secret
            .or(words.min_by_key(|it| world[*it].joiner.is_some() != has_target));
        let verb = word.map_or(self.verb, |word| world[word].verb);
        Command {
            word,
            ..verb.alone()
        }
    }
}

/// Every choice of verb, in the order of the words. `tokens` are those of the whole clause.
pub fn acts(clause: &Clause, tokens: &[Token]) -> Vec<Act> {
    let mut acts: Vec<Act> = Vec::new();
    let end = tokens
        .iter()
        .find(|it| it.is(Small::Because))
        .map_or(usize::MAX, |it| it.words.start());
    for (index, token) in tokens.iter().enumerate() {
        let (earlier, start) = (&tokens[..index], token.words.start());
        let senses = clause.senses.iter().filter(|it| it.words.start() == start);
        let mut found: Vec<Act> = Vec::new();
        for sense in senses {
            let Some(act) =
                as_act(sense, token, clause).filter(|it| start < end || it.secret.is_some())
            else {
                continue;
            };
            // The engine's meaning of a phrase comes before the story's, and that before a family's.
            match found
                .iter_mut()
                .find(|it| it.text == act.text && it.secret.is_none())
            {
                Some(known)
                    if act.verb != Verb::Other
                        && (known.verb == Verb::Other || Verb::called(&act.text).is_some()) =>
                {
                    known.verb = act.verb
                }
                Some(_) if act.secret.is_none() => {}
                _ => found.push(act),
            }
        }
        // Any English verb may be one that a rule would answer, and so may a first word that is unknown.
        let word = &clause.words[start];
        let is_first = !earlier.iter().any(|it| it.is_content());
        let verb = word
            .sure_forms()
            .find(|it| english::is_verb(it))
            .or((is_first && token.kind.is_none()).then_some(&word.text));
        if let Some(verb) =
            verb.filter(|_| start < end && token.is_content() && token.words.count() == 1)
            && !found
                .iter()
                .any(|it| it.spelling <= Spelling::Inflected && it.words == token.words)
        {
            found.push(Act::new(token.words, verb, Verb::Other));
        }
        let exact: Vec<Words> = found
            .iter()
            .filter(|it| it.spelling == Spelling::Exact && it.verb != Verb::Other)
            .map(|it| it.words)
            .collect();
        found.retain(|it| it.spelling == Spelling::Exact || !exact.contains(&it.words));
        let longest = found
            .iter()
            .filter(|it| it.spelling <= Spelling::Inflected)
            .map(|it| it.words.count())
            .max();
        for mut act in found {
            act.is_cut_short = Some(act.words.count()) < longest;
            act.is_deed = is_deed(&act, earlier);
            // Only a report can be asked for as a noun is: "check my *health*".
            let is_in_place = match act.verb.entry().weight {
                Weight::Aside
                    if earlier
                        .iter()
                        .filter_map(|it| it.verb())
                        .any(|it| it.entry().weight == Weight::Action && it != Verb::Other) =>
                {
                    false
                }
                Weight::Report => {
                    may_ask_for_report(earlier)
                        && (act.spelling < Spelling::OtherWord || index == 0)
                }
                _ if act.spelling > Spelling::Inflected
                    && !act.is_deed
                    && earlier.last().is_some_and(|it| {
                        it.verb().is_some_and(|it| it != Verb::Yes) || it.link().is_some()
                    }) =>
                {
                    false
                }
                _ => act.is_deed || act.secret.is_some() || !is_in_nouns_place(earlier),
            };
            if is_in_place {
                acts.push(act);
            }
        }
    }
    acts.retain(|act| act.text != "i" || clause.words.len() == 1);
    acts
}

fn as_act(sense: &Sense, token: &Token, clause: &Clause) -> Option<Act> {
    let (verb, secret) = match sense.kind {
        Kind::Verb(verb) => (verb, None),
        Kind::Secret(word) => (Verb::Other, Some(word)),
        _ => return None,
    };
    // The "going" of "going to" is no verb, and a real verb is never another's misspelling.
    let is_plural = sense.text.strip_suffix('s') == Some(&clause.words[sense.words.start()].text);
    let is_in_name = token.noun().is_some() && !sense.words.covers(token.words);
    let is_hidden = is_plural
        || is_in_name
        || token.kind.is_some_and(Kind::is_small)
            && clause.words[token.words.start()].is_known
            && (!sense.words.covers(token.words) || sense.spelling > Spelling::Exact);
    let is_replaced = |at: usize| {
        english::is_verb(&clause.words[at].text)
            && clause.words[at].spells(sense.text.split(' ').next().unwrap_or_default())
                == Some(Spelling::OtherWord)
    };
    (!is_hidden && !is_replaced(sense.words.start())).then(|| Act {
        spelling: sense.spelling,
        secret,
        ..Act::new(sense.words, &sense.text, verb)
    })
}

fn is_in_nouns_place(earlier: &[Token]) -> bool {
    let last = earlier.iter().rfind(|it| !it.is_filler() || it.text == "i");
    // "a *terrible* singer", unlike "my *hero* sings"
    let is_described = matches!(earlier, [.., article, word] if is_among(article.text, "a, an") && word.kind.is_none());
    is_described
        || last.is_some_and(|it| {
            it.is(Small::Article)
                || is_among(it.text, "this, these, those")
                || it.link().is_some_and(|_| !is_among(it.text, "to, by"))
        })
}

fn is_deed(act: &Act, earlier: &[Token]) -> bool {
    let mut before = earlier
        .iter()
        .rev()
        .skip_while(|it| it.kind.is_none() || (it.is_filler() && it.text != "do a"));
    let is_indefinite = before
        .next()
        .is_some_and(|it| is_among(it.text, "a, an, another, do a"));
    let verb = act.text.split(' ').next().unwrap_or_default();
    is_indefinite
        && act.spelling <= Spelling::Slip
        && earlier.iter().any(|it| is_among(it.text, DOERS))
        && (is_among(verb, DEEDS) || !Kin::of(&[verb]).is_empty())
}

/// "check my *health*", but not "eat bread for *health*" or "how much health *do I have*".
fn may_ask_for_report(earlier: &[Token]) -> bool {
    let verbs = || earlier.iter().filter_map(|it| it.verb());
    let is_light = |verb: Verb| {
        verb.entry().weight <= Weight::Light
            || matches!(verb, Verb::Hint | Verb::Find | Verb::Other | Verb::Pull)
    };
    let has_object = earlier
        .iter()
        .skip_while(|it| it.verb().is_none())
        .any(|it| {
            is_among(it.text, "it, them, him")
                || (it.is(Small::Particle) && verbs().any(|it| it == Verb::Go))
                || (it.noun().is_some() && it.text != "me")
        });
    verbs().all(is_light) && !has_object
}
