//! What suits each slot of a grammar line. These ask a noun's traits, and never its name.

use engine::View;
use engine::state::Offer;
use story::words::typed_form;
use story::{Check, Command, Direction, Effect, Noun, Place, RuleId, Verb};

use super::parse::{Mention, Parse};
use crate::knowledge::sorts::Sort;
use crate::knowledge::{is_among, kin};
use crate::reading::naming::Told;
use crate::reading::token::Token;

/// If `mention` suits a word of a pattern, such as "on/in:THING", the noun that it then stands for.
pub fn fill(word: &str, mention: &Mention, parse: &Parse) -> Option<Option<Noun>> {
    let (view, token, phrase) = (parse.view, parse.token(mention.at), parse.phrase(mention));
    let (links, slot) = word.split_once(':').unwrap_or(("-", word));
    let link = phrase.link.map_or("-", Sort::name);
    if links != "*" && !links.split('/').any(|it| it == link) {
        return None;
    }
    let way = |way: Option<Direction>| way.map(|way| Some(way.into()));
    let is_handled = matches!(parse.verb(), Some(Verb::Take | Verb::Use))
        || (parse.act.is_none() && token.is_in_sight(view));
    match (slot.trim_end_matches('+'), mention.noun) {
        // "take the *kitchen*" is no walk.
        ("EXIT", Some(Noun::Place(_))) if is_handled => None,
        // A place comes before the scenery that shares its name.
        (_, Some(Noun::Fixture(_)))
            if parse.verb() == Some(Verb::Go)
                && token.nouns().any(|it| matches!(it, Noun::Place(_)))
                && slot != "SETTING" =>
        {
            None
        }
        ("EXIT", Some(noun)) => way(way_through(noun, view)),
        (slot, Some(noun)) => suits(slot, noun, parse).then_some(Some(noun)),
        ("EXIT", None) if !token.is_in_sight(view) && !token.is_small() => {
            way(way_beside(token, view))
        }
        ("POINTER", None) => way(pointing(token, view)),
        ("OUTSIDE", None) => outside(token, view).map(Some),
        (slot, None) => match slot {
            "PACK" => token.verb == Some(Verb::Inventory),
            "HEALTH" => token.verb == Some(Verb::Health),
            // "keep the wolf *away*" takes nothing.
            "PARTICLE" => {
                phrase.is_particle
                    && token.sorts.iter().any(|it| token.is_in(it.entry()))
                    && !token.is_in("away, off, to")
            }
            "WORDS" => !phrase.is_particle && !phrase.is_early && token.verb != Some(Verb::Talk),
            "SETTING" => {
                token.is(Sort::Ground)
                    || (!token.is_small() && !token.is_name() && Told::here(view).has(&token.text))
            }
            _ if slot.starts_with('\'') => slot.split(['\'', '/']).any(|it| token.is_in(it)),
            _ => token
                .sorts
                .iter()
                .any(|it| format!("{it:?}").eq_ignore_ascii_case(slot)),
        }
        .then_some(None),
    }
}

pub fn suits(slot: &str, noun: Noun, parse: &Parse) -> bool {
    let (view, world) = (parse.view, parse.view.world);
    let (is_near, is_way) = (view.can_see(noun), matches!(noun, Noun::Direction(_)));
    let is_backdrop = world.is_everywhere(noun) && world.is_detail(noun);
    let is_portable = noun.is_thing() || world.is_money(noun);
    let usual = world.entry(noun).and_then(|it| it.usual);
    let is_glad = |being: Noun| {
        view.rule_joining(noun, being)
            .is_some_and(|it| world[it].is_progress())
    };
    let belongs_here = |(command, rule): (Command, RuleId)| {
        let stays = |it: &Effect| matches!(*it, Effect::Leave(it) | Effect::Remove(it) if noun == Noun::Thing(it));
        command.target.is_some_and(|it| !it.is_thing()) && world[rule].effects.iter().any(stays)
    };
    let has_exit = |way| world[view.place].exits.iter().any(|it| it.direction == way);
    let can_talk = || {
        world.is_alive(noun)
            || (!world.is_everywhere(noun) && world.reply(noun, Verb::Talk).is_some())
    };
    match slot {
        "ANY" => true,
        "TOPIC" => !world.is_me(noun),
        "NEAR" => is_near && !is_way,
        "ME" => world.is_me(noun),
        "THING" => is_portable,
        "HELD" => view.carries(noun),
        "LOOSE" => view.lies_here(noun),
        "OFFERED" => matches!(view.offer, Some(Offer::Take(it)) if noun == Noun::Thing(it)),
        "GIFT" => view.carries(noun) && view.beings().into_iter().any(is_glad),
        "FITTING" => view.rules_on(Some(noun)).any(belongs_here),
        "WARE" => world.ware(noun).is_some_and(|it| view.is_for_sale(it)) && !view.lies_here(noun),
        "MONEY" => world.is_money(noun),
        "WEAPON" => world.is_weapon(noun),
        "REMEDY" => world.is_remedy(noun),
        "INSTRUMENT" => usual.is_some_and(|it| it.verb == Verb::Play),
        "BEING" => world.is_alive(noun),
        "FOE" => world.is_foe(noun),
        "SELLER" => world.sold_by(noun).is_some(),
        "SPEAKER" => is_near && world.is_speaker(noun),
        "LISTENER" => (parse.sentence.addressee)
            .map_or(is_near && !noun.is_thing() && can_talk(), |it| it == noun),
        "SETTING" => {
            is_near && !is_way && !is_portable && !world.is_alive(noun) && !world.is_me(noun)
        }
        "PLACE" => {
            is_near
                && world[view.place]
                    .words
                    .iter()
                    .any(|it| it == world.name(noun))
        }
        "GROUND" => is_backdrop,
        "FOUNTAIN" => is_near && !noun.is_thing() && world.is_remedy(noun),
        "WATER" => world.reply(noun, Verb::Swim).is_some(),
        "EVERYWHERE" => world.is_everywhere(noun) && !is_backdrop && !world.is_me(noun),
        "LANDMARK" => !is_backdrop && !world.is_me(noun) && (is_near || !world.is_detail(noun)),
        "WAY" => is_way,
        "INWARD" => noun == Direction::In.into() && has_exit(Direction::In),
        "OUTWARD" => noun == Direction::Out.into() && has_exit(Direction::Out),
        "HOLDER" => is_near && world.holds_things(noun).is_some(),
        "MUSIC" => !noun.is_thing() && kin::is_one_of(noun, Sort::Music.entry(), world),
        _ => false,
    }
}

/// "left" means the way that it points on the map. So does "up", in a story with no levels.
fn pointing(token: &Token, view: View) -> Option<Direction> {
    use Direction::*;
    let [up, down] = if view.world.has_levels() {
        [Up, Down]
    } else {
        [North, South]
    };
    let ways = [("left", West), ("right", East), ("up", up), ("down", down)];
    ways.iter().find(|it| token.is_in(it.0)).map(|it| it.1)
}

/// The exit of this place that `fits`, if only one does.
fn only_way(view: View, fits: &dyn Fn(&story::Exit) -> bool) -> Option<Direction> {
    let mut exits = view.world[view.place].exits.iter().filter(|it| fits(it));
    let only = exits.next().filter(|_| exits.next().is_none());
    only.map(|exit| exit.direction)
}

/// The way "outside" or "inside", or else this place, if the names of the places tell which that is.
fn outside(token: &Token, view: View) -> Option<Noun> {
    const OUTDOORS: &str = "outside, garden, yard, courtyard, playground, street, road, lane, path, \
        field, meadow, beach, forest, wood, woods, deck, park";
    let is_outdoors = |place: Place| {
        view.world
            .name(place.into())
            .split(' ')
            .any(|it| is_among(it, OUTDOORS))
    };
    let sides = [
        ("in, inside, indoors", false),
        ("out, outside, outdoors", true),
    ];
    let (_, wants_out) = sides.iter().find(|it| token.is_in(it.0))?;
    if view.world.has_way(Direction::In) {
        return Some(
            if *wants_out {
                Direction::Out
            } else {
                Direction::In
            }
            .into(),
        );
    }
    let is_out = is_outdoors(view.place);
    let way = only_way(view, &|exit| is_outdoors(exit.to) != is_out)?;
    Some(if *wants_out == is_out {
        view.place.into()
    } else {
        way.into()
    })
}

/// The exit that `noun` stands for: a place next door that the player knows of, a door that a rule
/// has opened, or a ladder.
fn way_through(noun: Noun, view: View) -> Option<Direction> {
    let world = view.world;
    if let Noun::Place(place) = noun {
        let is_told_of =
            |word: &str| word.len() > 3 && word != "room" && Told::here(view).has(word);
        let mut words = world[place].words.iter().flat_map(|it| it.split(' '));
        let is_known = view.has_visited(place) || words.any(is_told_of);
        return only_way(view, &|exit| is_known && exit.to == place);
    }
    let opens = |fact| {
        let mut rules = world
            .triggers
            .iter()
            .filter(|it| it.0.nouns().any(|it| it == noun));
        rules.any(|it| world[it.1].effects.contains(&Effect::Remember(fact)))
    };
    let is_door = view.can_see(noun) && !noun.is_thing() && !world.is_alive(noun);
    let is_stairs = kin::is_one_of(noun, "ladder, stairs, steps, staircase", world);
    only_way(view, &|exit| {
        let is_opened = exit
            .condition
            .iter()
            .any(|it| matches!(it.check, Check::Remembered(fact) if opens(fact)));
        let is_climbed = is_stairs && matches!(exit.direction, Direction::Up | Direction::Down);
        let is_entered =
            exit.direction == Direction::In && world[exit.to].words[0].ends_with(world.name(noun));
        let is_passed = (is_opened || is_climbed || is_entered) && view.holds(&exit.condition);
        is_door && (is_passed || (exit.door.is_some() && exit.door == noun.object()))
    })
}

/// The exit whose direction the text here gives beside a word: "a *ladder* leads up".
fn way_beside(token: &Token, view: View) -> Option<Direction> {
    let text = view
        .words(&view.world[view.place].text)?
        .replace(" and ", ",");
    let mut parts = text.split(['.', ',', ';', '!']).map(typed_form);
    let part = parts.find(|part| part.split(' ').any(|it| token.is_in(it)))?;
    only_way(view, &|exit| {
        let is_another = |it: &str| Direction::called(it).is_some_and(|it| it != exit.direction);
        let is_way = |it: &str| it.starts_with(exit.direction.name()) && !is_another(it);
        exit.direction != Direction::In && part.split(' ').any(is_way)
    })
}
