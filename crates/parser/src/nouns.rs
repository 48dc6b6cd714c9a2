//! Which noun a word means here and now.

use engine::View;
use engine::state::Offer;
use story::verbs::Weight;
use story::words::typed_form;
use story::{Check, Direction, Effect, Noun, Place, Trait, Verb};

use crate::kin::is_one_of;
use crate::lexicon::{self, Kind, Token};
use crate::small_words::{BODY_PARTS, Small, is_among};

/// Whether the parser may name `noun` without spoiling anything.
pub fn is_known(noun: Noun, view: View) -> bool {
    let is_common_knowledge = view.world.has_trait(noun, Trait::Known)
        || view
            .world
            .entry(noun)
            .is_some_and(|entry| entry.is_in_intro);
    is_common_knowledge || view.can_see(noun) || view.last_seen(noun).is_some()
}

/// What a noun is wanted for, which decides between those that share a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Handling,
    Destination,
    Topic,
}

/// The noun that `word` is likeliest to mean, with `others` before it: "*oil* can".
pub fn named(word: &str, others: &[Token], purpose: Purpose, view: View) -> Option<Noun> {
    let world = view.world;
    let unlikeliness = |noun: &Noun| {
        let is_unsuited = match purpose {
            Purpose::Handling => false,
            Purpose::Destination => !matches!(noun, Noun::Place(_)),
            Purpose::Topic => world.is_detail(*noun),
        };
        let in_sight = view.can_see(*noun);
        let is_confirmed = in_sight && others.iter().any(|it| answers_to(*noun, it.text, view));
        // A button calls a thing by its name, so another's synonym must not get in the way.
        let is_its_name = in_sight
            && noun.object().is_some()
            && !world.is_everywhere(*noun)
            && world.name(*noun) == word;
        (
            !is_confirmed,
            is_unsuited,
            !in_sight,
            !is_its_name,
            !is_known(*noun, view),
        )
    };
    lexicon::nouns_called(word, world).min_by_key(unlikeliness)
}

fn answers_to(noun: Noun, word: &str, view: View) -> bool {
    lexicon::nouns_called(word, view.world).any(|other| other == noun)
}

pub fn being_called(word: &str, view: View) -> Option<Noun> {
    named(word, &[], Purpose::Handling, view).filter(|noun| view.world.is_alive(*noun))
}

/// Whether two words side by side are parts of one name.
pub fn is_one_name(first: Token, second: Token, compounds: bool, view: View) -> bool {
    let in_sight =
        |word: Token| named(word.text, &[], Purpose::Handling, view).filter(|it| view.can_see(*it));
    let is_thing = |word: Token| word.is_noun() && in_sight(word).is_some_and(Noun::is_thing);
    let is_shared = lexicon::nouns_called(first.text, view.world)
        .any(|noun| view.can_see(noun) && answers_to(noun, second.text, view));
    let is_possessive = first.is_noun()
        && lexicon::look_up(first.text, view.world).is_none()
        && first.text.ends_with('s');
    !first.is_direction()
        && !second.is_direction()
        && (is_shared || is_possessive || (compounds && !(is_thing(first) && is_thing(second))))
}

/// The things in sight that a name could equally mean, where it has been read as `chosen`.
pub fn rivals(
    word: &str,
    others: &[Token],
    chosen: Noun,
    verb: Option<Verb>,
    view: View,
) -> Vec<Noun> {
    let is_confirmed = others.iter().any(|it| answers_to(chosen, it.text, view));
    if !chosen.is_thing() || is_confirmed || view.world.name(chosen) == word {
        return Vec::new();
    }
    let mut things = things_called(word, view);
    let is_to_hand =
        |thing: &Noun| view.carries(*thing) != matches!(verb, Some(Verb::Take | Verb::Get));
    if things.iter().any(is_to_hand) {
        things.retain(is_to_hand);
    }
    things
}

/// The things in sight that answer to `word`.
pub fn things_called(word: &str, view: View) -> Vec<Noun> {
    let mut things: Vec<Noun> = lexicon::nouns_called(word, view.world).collect();
    things.retain(|noun| noun.is_thing() && view.can_see(*noun));
    things.sort_unstable();
    things.dedup();
    things
}

/// Whether `word` fits scenery in several places that the player knows, as "wall" does.
pub fn is_commonplace(word: &str, chosen: Noun, view: View) -> bool {
    let is_elsewhere = |other: Noun| {
        view.last_seen(other)
            .is_some_and(|it| Some(it) != view.last_seen(chosen))
    };
    view.world.is_detail(chosen) && lexicon::nouns_called(word, view.world).any(is_elsewhere)
}

/// Whether what the player reads about `noun` has these `words` in it.
pub fn mentions(noun: Noun, words: &str, view: View) -> bool {
    let prose = match noun {
        Noun::Thing(object) | Noun::Fixture(object) => &view.world[object].text,
        Noun::Place(place) => &view.world[place].text,
        Noun::Direction(_) => return false,
    };
    has_words(view.words(prose).unwrap_or_default(), words)
}

fn has_words(text: &str, words: &str) -> bool {
    format!(" {} ", typed_form(text)).contains(&format!(" {words} "))
}

/// The one thing here that `word` describes: the bell that "hangs from a *hook*", or else the sack
/// of "a sack is tied up with *string*".
pub fn described_with(word: &str, view: View) -> Option<Noun> {
    let world = view.world;
    let mut here = view.in_sight();
    here.retain(|noun| noun.object().is_some() && !world.is_everywhere(*noun));
    // A loaf may be "as big as your head", but has none.
    here.retain(|noun| !noun.is_thing() || !is_among(word, BODY_PARTS));
    let text = view.words(&world[view.place].text).unwrap_or_default();
    let sentence = text
        .split('.')
        .find(|it| has_words(it, word))
        .unwrap_or_default();
    let ways: [&dyn Fn(Noun) -> bool; 3] = [
        &|noun| !view.carries(noun) && mentions(noun, word, view),
        &|noun| {
            !noun.is_thing()
                && !world.is_alive(noun)
                && !is_among(word, BODY_PARTS)
                && has_words(sentence, world.name(noun))
        },
        &|noun| mentions(noun, word, view),
    ];
    let fitting = ways
        .iter()
        .map(|fits| Vec::from_iter(here.iter().copied().filter(|it| fits(*it))));
    let wholes = fitting.into_iter().find(|wholes| !wholes.is_empty())?;
    (wholes.len() == 1).then_some(wholes[0])
}

/// Settles the words that can be a noun or something else: "*ring* the bell", "take the *ring*".
pub fn recognise(tokens: &mut [Token], view: View) {
    for index in 0..tokens.len() {
        let (token, earlier) = (tokens[index], &tokens[..index]);
        let Some(noun) = named(token.text, &[], Purpose::Handling, view) else {
            continue;
        };
        let is_real_verb = |it: &Token| match it.verb() {
            Some(verb) => verb != Verb::Go && verb.entry().weight != Weight::Aside,
            None => false,
        };
        let is_in_nouns_place = earlier.last().is_some_and(|it| it.leads_to_noun());
        let has_object = tokens
            .get(index + 1)
            .is_some_and(|it| it.is_noun_or_pronoun() || it.is(Small::Article));
        let is_named = |it: &Token| {
            it.is_noun_or_pronoun() || lexicon::nouns_called(it.text, view.world).next().is_some()
        };
        let is_topic = earlier
            .iter()
            .any(|it| matches!(it.verb(), Some(Verb::Ask | Verb::Talk)));
        let is_aim = has_object && earlier.last().is_some_and(|it| it.text == "to");
        let is_noun = match token.kind {
            Kind::Verb(verb)
                if is_aim
                    || (verb.entry().weight == Weight::Report
                        && !view.can_see(noun)
                        && !is_topic) =>
            {
                false
            }
            Kind::Verb(_)
                if earlier.iter().any(is_real_verb) || (is_in_nouns_place && !has_object) =>
            {
                true
            }
            // A story that has both a whistle and a rule for `whistle` means the verb.
            Kind::Verb(verb) => {
                let is_taught = verb == Verb::Other
                    && view
                        .world
                        .words()
                        .any(|it| view.world[it].name == token.text);
                view.can_see(noun) && !is_taught && !tokens[index + 1..].iter().any(is_named)
            }
            // "the *can*", where a watering can is in sight
            Kind::Small(_) => {
                index > 0 && view.can_see(noun) && view.world.name(noun).ends_with(token.text)
            }
            _ => false,
        };
        if is_noun {
            tokens[index].kind = Kind::Noun(noun);
        }
    }
}

/// What "it" or "him" stands for, given the noun that was `last` spoken of.
pub fn referent(pronoun: Token, verb: Verb, last: Option<Noun>, view: View) -> Option<Noun> {
    let offered = match view.offer {
        Some(Offer::Take(thing)) => Some(Noun::Thing(thing)),
        _ => None,
    };
    let being = view.beings().first().copied();
    if pronoun.is(Small::Him) {
        return being;
    }
    let last = last.filter(|noun| view.can_see(*noun));
    let is_thing = matches!(last, Some(Noun::Thing(_)));
    let is_carried = is_thing && last.is_some_and(|thing| view.carries(thing));
    match verb {
        Verb::Attack | Verb::Talk | Verb::Ask | Verb::Feed | Verb::Wake if is_thing => {
            being.or(last)
        }
        Verb::Take | Verb::Get | Verb::Have if is_carried => offered.or(last),
        // What is handed over is never a being, so failing all else it is the latest find.
        Verb::Give | Verb::Show if being.is_some() => {
            let latest = view.backpack.last().map(|thing| Noun::Thing(*thing));
            last.filter(|noun| !view.world.is_alive(*noun)).or(latest)
        }
        Verb::Buy | Verb::Eat | Verb::Drink | Verb::Play | Verb::Drop | Verb::Use => {
            last.filter(|noun| !view.world.is_alive(*noun))
        }
        _ => last.or(offered).or(being),
    }
}

/// The open exit that `noun` guards, as a door does, or climbs to, as a ladder does.
pub fn way_through(noun: Noun, view: View) -> Option<Direction> {
    let world = view.world;
    let rules = (world.triggers.iter()).filter(|(command, _)| command.nouns().any(|it| it == noun));
    let effects: Vec<&Effect> = rules.flat_map(|(_, rule)| &world[*rule].effects).collect();
    let mut exits = world[view.place].exits.iter().filter(|exit| {
        let is_opened_by_it = exit.condition.iter().any(|test| {
            matches!(test.check, Check::Remembered(fact) if effects.contains(&&Effect::Remember(fact)))
        });
        let is_climbed = !Direction::COMPASS.contains(&exit.direction)
            && is_one_of(noun, "ladder, stairs, steps, staircase", world);
        (is_opened_by_it || is_climbed) && view.holds(&exit.condition)
    });
    let only = exits.next().filter(|_| exits.next().is_none())?;
    (view.can_see(noun) && !noun.is_thing() && !world.is_alive(noun)).then_some(only.direction)
}

/// The way into a new place next door, if the text here has told of it.
pub fn way_into(place: Place, view: View) -> Option<Direction> {
    let is_told_of = |name: &String| mentions(view.place.into(), name, view);
    let exit = view.world[view.place]
        .exits
        .iter()
        .find(|exit| exit.to == place)?;
    (!view.has_visited(place) && view.world[place].words.iter().any(is_told_of))
        .then_some(exit.direction)
}
