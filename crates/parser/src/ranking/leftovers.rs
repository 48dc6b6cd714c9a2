//! The evidence of a clause's words, once a candidate has taken its verb and its nouns from them.

use story::verbs::Weight;
use story::{Command, Noun, Rule, Verb};

use super::evidence::Evidence::{self, *};
use super::parse::{Mention, Parse};
use super::ruled;
use crate::knowledge::grammar::{Filler, LINES, Line};
use crate::knowledge::is_among;
use crate::knowledge::kin::{Kin, Manner, SAYING};
use crate::knowledge::small_words::{Class, Link, RESULTS, Small};
use crate::reading::clause::{Token, Words};
use crate::reading::phrases::Phrase;
use crate::reading::spelling::Spelling;

/// Verbs that can lead up to another without meaning anything themselves.
const LIGHT_VERBS: &str =
    "try, start, keep, make, let, use, get, have, take, give, do, want, need, pick, help";

/// What a candidate makes of a clause.
pub struct Account<'a> {
    pub command: Command,
    pub mentions: &'a [Mention],
    pub takes_any_words: bool,
    /// Whether the parser is supplying a noun, for which a word that is left over may have been meant.
    pub lacks_noun: bool,
    pub rule: Option<&'a Rule>,
}

pub fn account_for(account: &Account, parse: &Parse) -> Vec<Evidence> {
    let world = parse.view.world;
    let mut evidence = Vec::new();
    if let Some(act) = parse.act {
        evidence.extend(Evidence::of_spelling(act.spelling));
        evidence.extend(act.is_cut_short.then_some(CutShort));
        evidence.extend(act.is_deed.then_some(Deed));
        evidence.extend((1..act.words.count()).map(|_| LongVerb));
        evidence.extend(
            (act.verb.entry().weight == Weight::Report && act.spelling <= Spelling::Slip)
                .then_some(Report),
        );
    }
    for mention in account.mentions {
        evidence.push(mention.how);
        evidence.extend(Evidence::of_spelling(mention.spelling));
        evidence.extend(
            mention
                .noun
                .filter(|it| world.is_detail(*it))
                .map(|_| Detail),
        );
        evidence.extend(
            mention
                .noun
                .filter(|it| {
                    (world.is_everywhere(*it)
                        && (world.is_detail(*it) || account.command.verb != Verb::Ask))
                        || *it == parse.view.place.into()
                })
                .map(|_| Backdrop),
        );
        let phrase = parse.phrase_of(mention);
        evidence.extend(phrase.filter(|it| it.is_aim).map(|_| InAim));
        evidence.extend(
            phrase
                .filter(|it| {
                    is_subject(it, parse) || (it.is_early && account.command.verb == Verb::Go)
                })
                .map(|_| Subject),
        );
    }
    let used = (account.mentions.iter()).fold(Words::default(), |all, it| all | it.words);
    for phrase in &parse.phrases {
        let mut left: Vec<Token> = phrase.tokens.clone();
        left.retain(|it| !used.overlaps(it.words) && !it.is(Small::All));
        left.retain(|token| match account.extra_verb(*token, phrase, parse) {
            Some(light) => {
                evidence.push(light);
                false
            }
            None => true,
        });
        if phrase.words.overlaps(used) {
            evidence.extend(
                left.iter()
                    .map(|it| account.beside_name(*it, phrase, parse)),
            );
        } else if let Some(head) = left.last() {
            let excuse = account.excuse(*head, phrase, parse);
            let count = if matches!(excuse, Chatter | InAim) {
                left.len()
            } else {
                1
            };
            evidence.extend(std::iter::repeat_n(excuse, count));
        }
    }
    evidence
}

/// Whether `phrase` stands before the verb as its subject would.
fn is_subject(phrase: &Phrase, parse: &Parse) -> bool {
    let is_object = |it: &Token| it.verb().is_some() && it.words.start() <= phrase.words.start();
    let mut earlier = parse
        .phrases
        .iter()
        .filter(|it| it.is_early)
        .flat_map(|it| &it.tokens);
    phrase.is_early && phrase.link.is_none() && !earlier.any(is_object)
}

impl Account<'_> {
    /// What a second verb counts as, if it adds nothing to the first.
    fn extra_verb(&self, token: Token, phrase: &Phrase, parse: &Parse) -> Option<Evidence> {
        if is_among(token.text, RESULTS) && !phrase.is_early && self.rule.is_some() {
            return Some(Related);
        }
        let (verb, act) = (token.verb()?, parse.act);
        let is_secret = act.is_some_and(|it| it.secret.is_some());
        let is_echo = (verb != Verb::Other
            && act.is_some_and(|it| it.verb == verb)
            && self.command.verb != Verb::Go
            || token.text == parse.wording())
            || (is_secret && is_among(token.text, SAYING))
            || (verb == Verb::Talk && self.command.verb == Verb::Ask)
            || (self.rule.is_some()
                && !phrase.is_aim
                && Kin::of(&[token.text]).has(self.command.verb_name(parse.view.world))
                && phrase.is_early);
        let is_report = act.is_some_and(|it| it.verb.entry().weight == Weight::Report);
        let leads_up = is_among(token.text, LIGHT_VERBS)
            || verb == Verb::Go
            || token.text == "wish"
            || (is_report && verb.entry().weight == Weight::Light);
        // "let her *have* the bread"
        let is_granted = parse.wording() == "let"
            && matches!(verb, Verb::Have | Verb::Eat | Verb::Take | Verb::Look);
        match verb {
            _ if token.words.start() > 0
                && parse.sentence.clause.words[token.words.start() - 1].text == "the" =>
            {
                None
            }
            _ if is_echo || is_granted => Some(Related),
            Verb::Again | Verb::Yes if act.is_some() || !parse.mentions.is_empty() => Some(Related),
            // "I am lost, show me the *map*"
            _ if matches!(self.command.verb, Verb::Hint | Verb::Find)
                && Manner::of(verb, token.text) == Manner::Looking
                && !phrase.is_early =>
            {
                Some(StrayVerb)
            }
            Verb::No if is_among(token.text, "nope, nah") => Some(LightVerb),
            _ => (phrase.is_early && leads_up).then_some(LightVerb),
        }
    }

    /// What a word counts as that shares its phrase with one of the candidate's nouns.
    fn beside_name(&self, token: Token, phrase: &Phrase, parse: &Parse) -> Evidence {
        let clause = parse.sentence.clause;
        let nouns: Vec<Noun> = self
            .mentions
            .iter()
            .filter(|it| phrase.words.overlaps(it.words))
            .filter_map(|it| it.noun)
            .collect();
        let namings = || {
            parse
                .namings
                .iter()
                .filter(|it| it.words.overlaps(token.words))
        };
        let naming = namings()
            .filter(|it| nouns.contains(&it.noun))
            .map(|it| it.how)
            .min();
        let is_of = |class| clause.class_spelling(token.words, class).is_some();
        let is_head = phrase.heads.overlaps(token.words);
        let is_way = is_of(Class::Way) && self.command.verb == Verb::Go;
        let is_possessive = token.text != clause.words[token.words.start()].text;
        let is_other_thing = namings().any(|it| {
            it.noun.is_thing()
                && it.how <= Synonym
                && it.spelling == Spelling::Exact
                && parse.view.can_see(it.noun)
        });
        match naming {
            Some(how) if how <= EverydayName => Describing,
            _ if is_head && token.is_pronoun() => StrayNoun,
            _ if is_way
                || (is_head && is_of(Class::Portion) && token.words.end() < phrase.words.end()) =>
            {
                Describing
            }
            Some(_) if is_head => PartOfNamed,
            _ if is_head
                && (is_of(Class::Body) || is_of(Class::Part))
                && nouns.iter().any(|it| it.object().is_some()) =>
            {
                PartOfNamed
            }
            _ if self.is_related(token, parse) => InOutcome,
            _ if phrase.is_aim => InAim,
            _ if self.takes_any_words => Chatter,
            _ if is_head || (is_other_thing && !is_possessive) => stray(token),
            Some(_) => Describing,
            // "the *red* button", where something else is red
            None if is_of(Class::Colour) && namings().next().is_some() => StrayWord,
            // Where there is no verb, an unknown first word may have been meant for one.
            None if parse.act.is_none() && token.noun().is_none() && !token.is_pronoun() => {
                stray(token)
            }
            None if is_earlier_action(token, phrase) => StrayVerb,
            None => Adjective,
        }
    }

    /// What a phrase counts as that holds none of the candidate's nouns.
    fn excuse(&self, head: Token, phrase: &Phrase, parse: &Parse) -> Evidence {
        let is_part_of_verb = parse
            .phrasal
            .as_ref()
            .is_some_and(|it| it.1 == phrase.words && parse.kin.has(&it.0))
            && self.rule.is_some();
        let is_repeated = |it: &Mention| {
            phrase.words.overlaps(it.words)
                && it.how != NearWord
                && it.link != Some(Link::About)
                && (it.how < TextWord || !is_subject(phrase, parse))
                && (it.how != AnyPart || phrase.link.is_some() && !self.lacks_noun)
                && it.noun.is_some()
                && self.mentions.iter().any(|used| used.noun == it.noun)
        };
        // "*my hero* walks north"
        let is_teller = phrase.is_early
            && phrase.link.is_none()
            && !phrase.is_particle
            && phrase.tokens.iter().all(|it| {
                it.noun().is_none()
                    && it.verb().is_none_or(|it| it == Verb::Other)
                    && !it.is_pronoun()
            });
        match () {
            _ if is_part_of_verb || parse.mentions.iter().any(is_repeated) => Related,
            _ if phrase.is_particle && self.is_opposed_by(head.text, parse) => StrayWord,
            _ if phrase.is_aim => InAim,
            _ if self.is_related(head, parse)
                && !is_subject(phrase, parse)
                && phrase.link != Some(Link::Past) =>
            {
                InOutcome
            }
            _ if LINES.iter().any(|line| self.can_spare(line, phrase, parse)) => Spare,
            _ if self.takes_any_words
                && !phrase
                    .tokens
                    .iter()
                    .any(|it| is_earlier_action(*it, phrase)) =>
            {
                Chatter
            }
            _ if is_teller
                && parse.act.is_some_and(|it| {
                    it.spelling == Spelling::Inflected || it.verb.entry().weight == Weight::Report
                }) =>
            {
                Chatter
            }
            _ => stray(head),
        }
    }

    /// "turn it *off*" is no way to `turn on`.
    fn is_opposed_by(&self, particle: &str, parse: &Parse) -> bool {
        let own = self
            .command
            .verb_name(parse.view.world)
            .rsplit(' ')
            .next()
            .unwrap_or_default();
        [["on", "off"], ["up", "down"], ["in", "out"]]
            .iter()
            .any(|pair| own != particle && pair.contains(&own) && pair.contains(&particle))
    }

    fn is_related(&self, token: Token, parse: &Parse) -> bool {
        !self.lacks_noun
            && self
                .rule
                .is_some_and(|rule| ruled::tells_of(rule, token, parse))
    }

    fn can_spare(&self, line: &Line, phrase: &Phrase, parse: &Parse) -> bool {
        let ([place], "spare", verb) = (&line.places[..], line.action, self.command.verb) else {
            return false;
        };
        let is_for = line.verbs.iter().any(|&name| match name {
            "any" => {
                verb != Verb::Flee
                    && !verb.is_final()
                    && (verb != Verb::Examine || parse.act.is_some())
            }
            "other" => verb == Verb::Other,
            "secret" => parse.act.is_some_and(|it| it.secret.is_some()),
            _ => verb.name() == name,
        });
        // In "use the key *on the wall*", the wall is no mere setting.
        let needs_target = self.lacks_noun
            || (self.command.target.is_none()
                && matches!(
                    parse.verb(),
                    Some(Verb::Use | Verb::Put | Verb::Give | Verb::Show | Verb::Talk)
                ));
        let is_setting = place.filler == Filler::One(crate::knowledge::grammar::Slot::Setting);
        let fits = |it: &Mention| {
            phrase
                .tokens
                .last()
                .is_some_and(|last| last.words.overlaps(it.words))
                && it.how <= LikelyPronoun
                && it.spelling <= Spelling::Slip
                && place.allows(it.link)
                && place.filler.fill(it, parse).is_some()
        };
        is_for && !(needs_target && is_setting) && parse.mentions.iter().any(fits)
    }
}

fn stray(token: Token) -> Evidence {
    match token.verb() {
        Some(_) => StrayVerb,
        None if token.noun().is_some() || token.is_pronoun() => StrayNoun,
        None => StrayWord,
    }
}

/// Whether `token` is a verb of doing that came before the one that has been chosen.
fn is_earlier_action(token: Token, phrase: &Phrase) -> bool {
    let is_action = |verb: Verb| verb != Verb::Other && verb.entry().weight == Weight::Action;
    phrase.is_early && token.verb().is_some_and(is_action)
}
