//! What suits each place of a grammar line. These ask a noun's traits, and never its name.

use engine::View;
use engine::state::Offer;
use story::{Check, Direction, Effect, Noun, Verb};

use super::mentions::Told;
use super::parse::{Mention, Parse};
use crate::knowledge::grammar::{Filler, Moment, Slot};
use crate::knowledge::kin;
use crate::knowledge::lexicon::Kind;
use crate::knowledge::small_words::{Class, Small};
use crate::reading::mood::Mood;

impl Filler {
    /// If `mention` suits, the noun that it then stands for.
    pub fn fill(self, mention: &Mention, parse: &Parse) -> Option<Option<Noun>> {
        let (clause, view) = (parse.sentence.clause, parse.view);
        let way = |way: Option<Direction>| way.map(|way| Some(way.into()));
        let word = clause.words.get(mention.words.start());
        let says = |text: &str| word.is_some_and(|it| it.sure_forms().any(|form| form == text));
        let is_a = |kind| {
            clause
                .sure_senses(mention.words)
                .any(|it| it.words == mention.words && it.kind == kind)
        };
        let is_particle = parse.phrase_of(mention).is_some_and(|it| it.is_particle);
        let slot = match self {
            Filler::One(slot) | Filler::List(slot) | Filler::Unnamed(slot) => slot,
            Filler::Quoted(words) => {
                let is_it = mention.noun.is_none() && words.split(['\'', '/']).any(says);
                return is_it.then_some(None);
            }
        };
        let names_thing_here = || {
            clause
                .sure_senses(mention.words)
                .any(|it| it.kind.noun().is_some_and(|it| view.can_see(it)))
        };
        match (slot, mention.noun) {
            // "take the *kitchen*" is no walk, and nor is a word that something here answers to.
            (Slot::Exit, Some(Noun::Place(_)))
                if matches!(parse.verb(), Some(Verb::Take | Verb::Use))
                    || (parse.act.is_none() && names_thing_here()) =>
            {
                None
            }
            (Slot::Exit, Some(noun)) => way(way_through(noun, view)),
            (_, Some(noun)) => slot.suits(noun, parse).then_some(Some(noun)),
            (Slot::Exit, None)
                if !names_thing_here()
                    && !clause
                        .sure_senses(mention.words)
                        .any(|it| it.kind.is_small()) =>
            {
                way(way_beside(&says, view))
            }
            (Slot::Pointer, None) => way(pointing(&says, view)),
            (Slot::Outside, None) => way(outside(&says, view)),
            (_, None) => match slot {
                Slot::All => is_a(Kind::Small(Small::All)),
                Slot::Pack => is_a(Kind::Verb(Verb::Inventory)),
                Slot::Health => is_a(Kind::Verb(Verb::Health)),
                // "keep the wolf *away*" takes nothing.
                Slot::Particle => is_particle && !["away", "off", "to"].into_iter().any(says),
                Slot::Words => {
                    !is_particle
                        && parse.phrase_of(mention).is_some_and(|it| !it.is_early)
                        && !is_a(Kind::Verb(Verb::Talk))
                }
                Slot::Setting
                    if !is_particle
                        && clause
                            .sure_senses(mention.words)
                            .all(|it| it.kind.noun().is_none())
                        && word.is_some_and(|it| {
                            Told::of(&view.world[view.place].text, view).has(&it.text)
                        }) =>
                {
                    true
                }
                _ => slot
                    .class()
                    .is_some_and(|class| clause.class_spelling(mention.words, class).is_some()),
            }
            .then_some(None),
        }
    }
}

impl Slot {
    pub fn suits(self, noun: Noun, parse: &Parse) -> bool {
        use Slot::*;
        let (view, world) = (parse.view, parse.view.world);
        let is_near = view.can_see(noun);
        let is_backdrop = world.is_everywhere(noun) && world.is_detail(noun);
        let is_way = matches!(noun, Noun::Direction(_));
        let is_wanted_by = |being: Noun| {
            view.rule_joining(noun, being)
                .is_some_and(|it| world[it].is_progress())
        };
        match self {
            Any => true,
            Topic => !world.is_me(noun),
            Near => is_near && !is_way,
            Me => world.is_me(noun),
            Thing => noun.is_thing() || world.is_money(noun),
            Held => view.carries(noun),
            Loose => view.lies_here(noun),
            Offered => matches!(view.offer, Some(Offer::Take(it)) if noun == Noun::Thing(it)),
            Gift => view.carries(noun) && view.beings().into_iter().any(is_wanted_by),
            Ware => {
                world.ware(noun).is_some_and(|it| view.is_for_sale(it)) && !view.lies_here(noun)
            }
            Money => world.is_money(noun),
            Weapon => world.is_weapon(noun),
            Remedy => world.is_remedy(noun),
            Instrument => {
                (world.entry(noun).and_then(|it| it.usual)).is_some_and(|it| it.verb == Verb::Play)
            }
            Being => world.is_alive(noun),
            Foe => world.is_foe(noun),
            Seller => world.sold_by(noun).is_some(),
            Speaker => is_near && world.is_speaker(noun),
            Listener if parse.sentence.addressee.is_some() => {
                parse.sentence.addressee == Some(noun)
            }
            Listener => {
                let can_talk =
                    !world.is_everywhere(noun) && world.reply(noun, Verb::Talk).is_some();
                is_near && !noun.is_thing() && (world.is_alive(noun) || can_talk)
            }
            Setting => {
                is_near
                    && ![Way, Thing, Being, Me]
                        .iter()
                        .any(|it| it.suits(noun, parse))
            }
            Place => {
                is_near
                    && world[view.place]
                        .words
                        .iter()
                        .any(|it| it == world.name(noun))
            }
            Ground => is_backdrop,
            Fountain => is_near && !noun.is_thing() && world.is_remedy(noun),
            Water => world.reply(noun, Verb::Swim).is_some(),
            Everywhere => world.is_everywhere(noun) && !is_backdrop && !world.is_me(noun),
            Landmark => !is_backdrop && !world.is_me(noun) && (is_near || !world.is_detail(noun)),
            Way => is_way,
            Music => !noun.is_thing() && kin::is_one_of(noun, Class::Music.entry(), world),
            Pointer | Exit | Outside | All | Pack | Health | Body | Path | Here | Code | Game
            | Particle | Words => false,
        }
    }
}

/// "left" means the way that it points on the map. So does "up", in a story with no levels.
fn pointing(says: &dyn Fn(&str) -> bool, view: View) -> Option<Direction> {
    use Direction::*;
    let [up, down] = if view.world.has_levels {
        [Up, Down]
    } else {
        [North, South]
    };
    let ways = [("left", West), ("right", East), ("up", up), ("down", down)];
    ways.into_iter()
        .find(|(word, _)| says(word))
        .map(|(_, way)| way)
}

/// The way "outside" or "inside", if the names of the places tell which that is.
fn outside(says: &dyn Fn(&str) -> bool, view: View) -> Option<Direction> {
    const OUTDOORS: &str = "outside, garden, yard, courtyard, playground, street, road, lane, path, field, meadow, beach, forest, wood, woods, deck, park";
    let is_outdoors = |place: story::Place| {
        let name = view.world.name(place.into());
        name.split(' ')
            .any(|word| crate::knowledge::is_among(word, OUTDOORS))
    };
    let wants_out = ["out", "outside", "outdoors"].into_iter().any(says);
    let wants_in = ["in", "inside", "indoors"].into_iter().any(says);
    let mut ways = view
        .exits(view.place)
        .filter(|(_, to)| is_outdoors(*to) == wants_out && is_outdoors(view.place) != wants_out);
    let only = ways
        .next()
        .filter(|_| ways.next().is_none() && (wants_in || wants_out));
    only.map(|(way, _)| way)
}

/// The open exit that `noun` stands for: a place next door that the text here tells of, a door
/// that a rule has opened, or a ladder.
fn way_through(noun: Noun, view: View) -> Option<Direction> {
    let (world, here) = (view.world, &view.world[view.place]);
    let rules = (world.triggers.iter()).filter(|(command, _)| command.nouns().any(|it| it == noun));
    let effects: Vec<&Effect> = rules.flat_map(|(_, rule)| &world[*rule].effects).collect();
    let is_door = view.can_see(noun) && !noun.is_thing() && !world.is_alive(noun);
    let is_told_in_part = |place: story::Place| {
        world
            .name(place.into())
            .split(' ')
            .any(|word| word.len() > 3 && word != "room" && Told::of(&here.text, view).has(word))
    };
    let mut exits = here.exits.iter().filter(|exit| {
        let is_told_of = |name: &String| Told::of(&here.text, view).has(name);
        let is_opened_by_it = exit.condition.iter().any(|test| matches!(test.check, Check::Remembered(fact) if effects.contains(&&Effect::Remember(fact))));
        let is_climbed = !Direction::COMPASS.contains(&exit.direction) && kin::is_one_of(noun, "ladder, stairs, steps, staircase", world);
        match noun == exit.to.into() {
            true => view.has_visited(exit.to) || world[exit.to].words.iter().any(is_told_of) || is_told_in_part(exit.to),
            false => is_door && (is_opened_by_it || is_climbed) && view.holds(&exit.condition),
        }
    });
    let only = exits.next().filter(|_| exits.next().is_none());
    only.map(|exit| exit.direction)
}

/// The exit whose direction the text here gives beside a word: "a *ladder* leads up".
fn way_beside(says: &dyn Fn(&str) -> bool, view: View) -> Option<Direction> {
    let here = &view.world[view.place];
    let text = view.words(&here.text)?.replace(" and ", ",");
    let parts = text
        .split(['.', ',', ';', '!'])
        .map(story::words::typed_form);
    let mut ways = parts
        .filter(|part| part.split(' ').any(says))
        .flat_map(|part| {
            let is_named =
                move |way: &Direction| part.split(' ').any(|word| word.starts_with(way.name()));
            here.exits
                .iter()
                .map(|exit| exit.direction)
                .filter(is_named)
        });
    ways.next().filter(|_| ways.next().is_none())
}

impl Moment {
    pub fn is_now(self, parse: &Parse) -> bool {
        let (sentence, view) = (parse.sentence, parse.view);
        let is_wanted = parse.verb() == Some(Verb::Have) && parse.wording() != "have";
        match self {
            Self::Fight => view.is_fighting(),
            Self::Offer => view.offer.is_some(),
            Self::Playing => !view.is_over(),
            Self::Over => view.is_over(),
            Self::Alone => view.beings().is_empty(),
            Self::Levels => view.world.has_levels,
            Self::Question => sentence.mood >= Mood::Question,
            Self::Asking => matches!(sentence.mood, Mood::Question | Mood::Request),
            Self::Personal => ["you", "your", "yours"]
                .iter()
                .any(|it| sentence.clause.says(it)),
            Self::Hail => sentence.has(Small::Hail),
            Self::Wish if sentence.addressee.is_some() && parse.act.is_some() => {
                is_wanted
                    || sentence.has(Small::MayI)
                    || sentence.clause.says("i")
                    || parse.wording().ends_with("me")
            }
            Self::Wish => sentence.has(Small::Please) || sentence.has(Small::More),
            Self::Addressed => sentence.addressee.is_some(),
            Self::Leading => sentence.clause.leads_on,
        }
    }
}
