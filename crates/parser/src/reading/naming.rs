//! Which nouns a token may point at, here and now.

use base::order::Order;
use engine::View;
use engine::state::Offer;
use story::words::typed_form;
use story::{Noun, Prose, Trait, Verb};

use super::spelling::{Spelling, stems};
use super::token::{Naming, Token};
use crate::evidence::Evidence::{self, *};
use crate::knowledge::kin;
use crate::knowledge::sorts::Sort;

/// Whether the parser may name `noun` without spoiling anything.
pub fn is_known(noun: Noun, view: View) -> bool {
    let is_in_intro = view.world.entry(noun).is_some_and(|it| it.is_in_intro);
    let is_met = view.can_see(noun) || view.last_seen(noun).is_some();
    is_met || is_in_intro || view.world.has_trait(noun, Trait::Known)
}

/// The words of a text, for finding the player's among them.
pub struct Told(String);

impl Told {
    pub fn new(text: &str) -> Self {
        Told(format!(" {} ", typed_form(text)))
    }

    pub fn of(prose: &Prose, view: View) -> Self {
        Told::new(&view.words(prose).unwrap_or_default())
    }

    pub fn here(view: View) -> Self {
        Told::of(&view.world[view.place].text, view)
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.0.contains(phrase) && self.0.contains(&format!(" {phrase} "))
    }

    /// Whether it has the word of `token` with any ending.
    pub fn has_form_of(&self, token: &Token) -> bool {
        let start = token.text.get(..3).unwrap_or(&token.text);
        let mut alike = self.0.split(' ').filter(|it| it.starts_with(start));
        alike.any(|it| token.is_in(it) || stems(it).iter().any(|it| token.is_in(it)))
    }
}

impl Token {
    pub fn likeliest(&self, view: View) -> Option<Noun> {
        let unlikeliness = |it: &Noun| (!view.can_see(*it), view.world.generality(*it));
        let nickname = self
            .namings
            .iter()
            .find(|it| it.1 == EverydayName && view.world.is_alive(it.0));
        self.nouns()
            .min_by_key(unlikeliness)
            .or(nickname.map(|it| it.0))
    }

    pub fn is_in_sight(&self, view: View) -> bool {
        self.nouns().any(|it| view.can_see(it))
    }

    pub fn begins_name(&self, view: View) -> bool {
        self.is(Sort::Article) || self.is_pronoun() || self.is_in_sight(view)
    }
}

/// Drops what the `tokens` cannot mean now, and adds what they may. "It" is one of the `last` nouns.
pub fn settle(tokens: &mut [Token], last: &[Noun], view: View) {
    let world = view.world;
    let mut scene: Vec<(Noun, Told)> = Vec::new();
    for noun in view
        .in_sight()
        .into_iter()
        .filter(|it| !world.is_everywhere(*it))
    {
        scene.extend(world.entry(noun).map(|it| (noun, Told::of(&it.text, view))));
    }
    let text = view.words(&world[view.place].text).unwrap_or_default();
    let sentences: Vec<Told> = text.split(['.', '!', '?']).map(Told::new).collect();
    let is_told_of = |noun: Noun| {
        let greetings = scene.iter().filter_map(|it| world.reply(it.0, Verb::Talk));
        let mut texts = greetings.map(|it| Told::of(it, view));
        let has = |told: &Told| told.has(world.name(noun));
        sentences
            .iter()
            .chain(scene.iter().map(|it| &it.1))
            .any(has)
            || texts.any(|it| has(&it))
    };
    for at in 0..tokens.len() {
        let follows = |list: &str, reach: usize| {
            tokens[at.saturating_sub(reach)..at]
                .iter()
                .any(|it| it.is_in(list))
        };
        let (is_mine, is_indefinite) = (follows("my", 1), follows("a, an", 2));
        let is_owned = follows("its, his, her", 2);
        let is_definite = follows(Sort::Article.entry(), 1);
        let is_first = tokens[..at].iter().all(Token::is_filler);
        let has_object = tokens.get(at + 1).is_some_and(|it| it.begins_name(view));
        let token = &mut tokens[at];
        // "the *can*", "*stop* the clock"
        let is_noun = token.is_in_sight(view) || token.sorts.iter().any(|it| !it.is_small());
        if (is_noun && is_definite)
            || (token.is_in_sight(view) && !has_object)
            || (is_first && has_object && token.text == "stop")
        {
            token.sorts.retain(|it| !it.is_small());
        }
        let is_exact =
            |it: &Naming| it.2 == Spelling::Exact && it.1 <= Synonym && view.can_see(it.0);
        let is_exact = token.namings.iter().any(is_exact);
        token
            .namings
            .retain(|&Naming(noun, _, spelling)| match spelling {
                Spelling::Exact => true,
                Spelling::Inflected => !is_exact || noun.is_thing(),
                _ => is_known(noun, view) || is_told_of(noun),
            });
        token.namings.order_by(|it| {
            (
                !view.can_see(it.0),
                !is_known(it.0, view),
                world.generality(it.0),
            )
        });
        // A story can have a wall in each of its places.
        token.namings.truncate(12);

        let mut more = Vec::new();
        for (noun, text) in &scene {
            let how = referent(token, *noun, last, view)
                .or_else(|| description(token, *noun, text, &sentences, view));
            more.extend(
                how.filter(|how| *how < TextWord || !is_indefinite)
                    .map(|how| Naming(*noun, how, Spelling::Exact)),
            );
        }
        // A part that one thing is said to have is not taken for another's.
        let is_said = more.iter().any(|it| it.1 == TextWord);
        // Nor is the desk's "door" meant, where a steel door stands.
        let is_named = |it: &Naming| it.1 <= NameWord && it.2.is_sure() && view.can_see(it.0);
        let is_whole = token.is(Sort::Part) && token.namings.iter().any(is_named);
        more.retain(|it| it.1 != AnyPart || !(is_said || is_whole));
        // A statue may have "its chest", but "the chest" is something else.
        let has_body = |noun| is_owned || world.is_alive(noun) || !token.is(Sort::Body);
        more.retain(|it| it.1 != AnyPart || has_body(it.0));
        if is_mine && token.is(Sort::Body) {
            more = vec![Naming(
                Noun::Fixture(world.me),
                EverydayName,
                Spelling::Exact,
            )];
        }
        token.namings.extend(more);
    }
}

/// How likely `token` is to be a pronoun for `noun`.
fn referent(token: &Token, noun: Noun, last: &[Noun], view: View) -> Option<Evidence> {
    let (is_it, is_him) = (token.is(Sort::It), token.is(Sort::Him));
    if !(is_it || is_him && !noun.is_thing()) {
        return None;
    }
    let (is_alive, beings) = (view.world.is_alive(noun), view.beings().len());
    let is_offered = matches!(view.offer, Some(Offer::Take(it)) if noun == Noun::Thing(it));
    let is_latest = beings > 0 && view.backpack.last().copied() == noun.object();
    Some(match (last.contains(&noun), is_it) {
        (true, true) => Pronoun,
        (is_last, false) if is_alive && (is_last || beings == 1) => Pronoun,
        _ if is_alive || is_offered || is_latest => LikelyPronoun,
        _ => LoosePronoun,
    })
}

/// How `token` describes `noun`, whose own `text` is given with the place's `sentences`.
fn description(
    token: &Token,
    noun: Noun,
    text: &Told,
    sentences: &[Told],
    view: View,
) -> Option<Evidence> {
    let (world, is_alive) = (view.world, view.world.is_alive(noun));
    // The name of something that matters is not lent to another thing.
    let is_taken = token.namings.iter().any(|&Naming(other, how, spelling)| {
        let matters = other.object().is_some()
            && !world.is_detail(other)
            && (how == Name || view.can_see(other));
        how <= Synonym && spelling.is_sure() && (matters || world.is_alive(other))
    });
    // A loaf may be "as big as your head", but has none.
    let is_unfit = token.is(Sort::Ground) || (token.is(Sort::Body) && noun.is_thing());
    let is_said = |told: &Told| !is_unfit && token.sure_forms().any(|form| told.has(form));
    let is_everyday = |(form, spelling): &(String, Spelling)| {
        *spelling <= Spelling::Slip && kin::is_everyday_name(form, noun, world)
    };
    Some(match () {
        _ if is_alive && token.is(Sort::Person) && !token.is_in_sight(view) => EverydayName,
        _ if is_taken || token.is_small() => return None,
        _ if token.is(Sort::Everyday) && token.forms.iter().any(is_everyday) => EverydayName,
        _ if is_said(text) => TextWord,
        _ if (token.is(Sort::Body) && !noun.is_thing()) || (token.is(Sort::Part) && !is_alive) => {
            AnyPart
        }
        _ if sentences
            .iter()
            .any(|it| is_said(it) && it.has(world.name(noun))) =>
        {
            NearWord
        }
        _ => return None,
    })
}
