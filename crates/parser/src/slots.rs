//! What a grammar line can ask of a noun, or of the moment. These ask traits, and never a name.

use base::table;
use engine::View;
use engine::state::Offer;
use story::{Direction, Noun, Verb};

use crate::phrases::Item;
use crate::sentence::{Mood, Sentence};
use crate::small_words::{BODY_PARTS, GROUND, Link, MUSIC, Small, WAYS, is_among};
use crate::{kin, nouns};

table! {
    pub enum Slot: &'static str {
        Any => "ANY",
        /// Anything but the player.
        Topic => "TOPIC",
        Near => "NEAR",
        Me => "ME",
        /// Something portable, or the money.
        Thing => "THING",
        Goods => "GOODS",
        Held => "HELD",
        /// It lies here, to be picked up.
        Loose => "LOOSE",
        Offered => "OFFERED",
        /// It is for sale here.
        Ware => "WARE",
        Money => "MONEY",
        Weapon => "WEAPON",
        Remedy => "REMEDY",
        Instrument => "INSTRUMENT",
        Being => "BEING",
        Foe => "FOE",
        Seller => "SELLER",
        Speaker => "SPEAKER",
        /// Whoever "you" means.
        Listener => "LISTENER",
        /// This place, or its scenery.
        Setting => "SETTING",
        Ground => "GROUND",
        Fountain => "FOUNTAIN",
        Water => "WATER",
        /// It has no one place to point to.
        Everywhere => "EVERYWHERE",
        /// Worth a walk, even without "to".
        Landmark => "LANDMARK",
        Way => "WAY",

        // Each of these three stands for the direction that it leads in.
        Pointer => "POINTER",
        Door => "DOOR",
        NextDoor => "NEXT_DOOR",

        // These are words that name no noun.
        Pack => "PACK",
        Health => "HEALTH",
        Body => "BODY",
        Music => "MUSIC",
        Deed => "DEED",
        Here => "HERE",
        Particle => "PARTICLE",
        Words => "WORDS",
    }
}

impl Slot {
    pub fn called(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| *it.entry() == name)
    }

    /// If `item` suits the slot, the noun that it then stands for.
    pub fn fill(self, item: Item, view: View) -> Option<Option<Noun>> {
        use Slot::*;
        let way = |way: Option<Direction>| way.map(|way| Some(way.into()));
        match (self, item) {
            (Pointer, Item::Word(word)) => way(pointing(word.text, view)),
            (Door, Item::Noun(noun)) => way(nouns::way_through(noun, view)),
            (NextDoor, Item::Noun(Noun::Place(place))) => way(nouns::way_into(place, view)),
            (_, Item::Noun(noun)) => self.suits(noun, view).then_some(Some(noun)),
            (_, Item::Word(word)) => match self {
                Pack => word.verb() == Some(Verb::Inventory),
                Health => word.verb() == Some(Verb::Health),
                Body => is_among(word.text, BODY_PARTS),
                Music => is_among(word.text, MUSIC),
                Ground => is_among(word.text, GROUND),
                Setting => {
                    is_among(word.text, GROUND)
                        || (word.is_unknown()
                            && nouns::mentions(view.place.into(), word.text, view))
                }
                Deed => word.verb().is_some(),
                Here => word.is(Small::Here),
                // "keep the wolf *away*" takes nothing.
                Particle => word.is(Small::Particle) && word.text != "away",
                _ => self == Words,
            }
            .then_some(None),
            _ => None,
        }
    }

    pub fn suits(self, noun: Noun, view: View) -> bool {
        use Slot::*;
        let (world, is_near) = (view.world, view.can_see(noun));
        let is_backdrop = world.is_everywhere(noun) && world.is_detail(noun);
        let is_place = matches!(noun, Noun::Place(_));
        let is_way = matches!(noun, Noun::Direction(_));
        match self {
            Any => true,
            Topic => !world.is_me(noun),
            Near => is_near && !is_way,
            Me => world.is_me(noun),
            Thing => noun.is_thing() || world.is_money(noun),
            Goods => noun.is_thing(),
            Held => view.carries(noun),
            Loose => view.lies_here(noun),
            Offered => matches!(view.offer, Some(Offer::Take(it)) if noun == Noun::Thing(it)),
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
            Listener => {
                let can_talk =
                    !world.is_everywhere(noun) && world.reply(noun, Verb::Talk).is_some();
                is_near && !noun.is_thing() && (world.is_alive(noun) || can_talk)
            }
            Setting => {
                is_near
                    && ![Way, Thing, Being, Me]
                        .iter()
                        .any(|it| it.suits(noun, view))
            }
            Ground => is_backdrop || (is_place && is_near),
            Fountain => is_near && !noun.is_thing() && world.is_remedy(noun),
            Water => world.reply(noun, Verb::Swim).is_some(),
            Everywhere => world.is_everywhere(noun) && !is_backdrop && !world.is_me(noun),
            Landmark => is_near || !world.is_detail(noun),
            Way => is_way,
            Music => !noun.is_thing() && kin::is_one_of(noun, MUSIC, world),
            _ => false,
        }
    }

    /// Whether `item` can stand beside a direction: "walk *through the trees to the* south".
    pub fn is_wayside(item: Item, view: View) -> bool {
        match item {
            Item::Link(link) => !matches!(link, Link::From | Link::Past | Link::About | Link::Aim),
            Item::Noun(noun) => Slot::Setting.suits(noun, view) || view.world.is_me(noun),
            Item::Word(word) => {
                word.is(Small::Particle)
                    || is_among(word.text, WAYS)
                    || Slot::Setting.fill(item, view).is_some()
            }
            Item::And | Item::Unmet(_) => false,
        }
    }
}

/// "left" means the way that it points on the map. So does "up", in a story with no levels.
fn pointing(word: &str, view: View) -> Option<Direction> {
    match word {
        "left" => Some(Direction::West),
        "right" => Some(Direction::East),
        "up" | "down" if view.world.has_levels => Direction::called(word),
        "up" => Some(Direction::North),
        "down" => Some(Direction::South),
        _ => None,
    }
}

table! {
    pub enum Moment: &'static str {
        Fight => "fight",
        Offer => "offer",
        Playing => "playing",
        Over => "over",
        /// Nobody else is here.
        Alone => "alone",
        Levels => "levels",
        Question => "question",
        /// A question or a request.
        Asking => "asking",
        Personal => "personal",
        Hail => "hail",
        Wish => "wish",
    }
}

impl Moment {
    pub fn called(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| *it.entry() == name)
    }

    pub fn is_now(self, sentence: &Sentence, view: View) -> bool {
        match self {
            Self::Fight => view.is_fighting(),
            Self::Offer => view.offer.is_some(),
            Self::Playing => !view.is_over(),
            Self::Over => view.is_over(),
            Self::Alone => view.beings().is_empty(),
            Self::Levels => view.world.has_levels,
            Self::Question => sentence.mood == Mood::Question,
            Self::Asking => matches!(sentence.mood, Mood::Question | Mood::Request),
            Self::Personal => sentence.says("you") || sentence.says("your"),
            Self::Hail => sentence.has(Small::Hail),
            Self::Wish => sentence.has(Small::Please) || sentence.has(Small::More),
        }
    }
}
