//! Everything that a story says, checked and ready to play.

use std::fmt;
use std::ops::Index;

use base::dice::Percent;
use base::table;

use crate::rule::Trigger;
use crate::words::{Meaning, Shelves};
use crate::{
    Cell, Chance, ChanceEntry, Command, Condition, Cue, Direction, Either, Fact, Noun, Number,
    Object, Place, Prose, Rule, RuleId, Verb, Voice, Word,
};

pub const MOST_OF_A_NUMBER: u16 = 999;

#[derive(Default, PartialEq, Eq)]
pub struct World {
    pub title: String,
    pub author: String,
    pub intro: Prose,
    /// How the story asks for the player's name, if it does.
    pub name_question: Prose,
    /// Changes with any change to the text, so that a save can tell whether it has been edited.
    pub edition: u64,
    /// The player's full health, in a story that has any.
    pub health: Option<u8>,
    /// How many things the backpack holds, in a story that limits it.
    pub backpack: Option<u8>,
    pub money: Option<Object>,
    /// The player, as something to examine.
    pub me: Object,
    /// The seed picks the start from these. There is at least one.
    pub beginnings: Vec<Place>,
    pub scatterings: Vec<Scattering>,
    pub wares: Vec<Ware>,
    pub deeds: Vec<Deed>,
    /// Each rank with the least score that earns it, lowest first.
    pub ranks: Vec<(u32, String)>,
    pub victory: Ending,
    pub defeat: Ending,
    pub voice: Voice,
    pub(super) places: Vec<PlaceEntry>,
    pub(super) objects: Vec<ObjectEntry>,
    /// The id of each fact.
    pub(super) facts: Vec<String>,
    pub(super) rules: Vec<Rule>,
    pub(super) words: Vec<WordEntry>,
    pub(super) numbers: Vec<NumberEntry>,
    pub(super) chances: Vec<ChanceEntry>,
    pub(super) eithers: Vec<Vec<Condition>>,
    /// The directions that are words of this story, beside the four points of the compass.
    pub(super) ways: Vec<Direction>,

    // The rest is worked out from the above, so that a turn need not search the whole story.
    /// Every noun. Where two share a word, the more particular one comes first.
    pub nouns: Vec<Noun>,
    /// The story's verbs and then its nouns, under each of their phrases.
    pub phrases: Shelves<(String, Meaning)>,
    /// Each word of the nouns' longer names, so that "key" can mean the brass key.
    pub name_words: Shelves<(String, Noun)>,
    /// Each command that a rule names, with that rule. Sorted.
    pub triggers: Vec<(Command, RuleId)>,
    /// The objects that are wherever the player is.
    pub everywhere: Vec<Object>,
    /// The rules that are choices, and those that are events, in the order of the file.
    pub choices: Vec<RuleId>,
    pub events: Vec<RuleId>,
    pub lights: Vec<Object>,
    pub has_holders: bool,
    /// Whether it goes on by choices and answers alone, with no walking.
    pub is_gamebook: bool,
    /// Everyone who can be fought.
    pub foes: Vec<Object>,
    /// Whether a rule, an exit or a dark place depends on having seen everywhere.
    pub counts_visits: bool,
    /// Whether a `means:` can get round a rule on an exit by walking to where the player has been.
    pub walks_by_memory: bool,
    /// Whether any place has something to hear or smell.
    pub has_senses: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PlaceEntry {
    /// Names it in saves.
    pub id: String,
    pub line: usize,
    pub title: String,
    /// Its name as it was written.
    pub name: String,
    /// Its name as it is typed, then its synonyms.
    pub words: Vec<String>,
    /// Told on the first visit, and by `look`.
    pub text: Prose,
    /// Told on a return visit.
    pub brief: Prose,
    pub picture: Prose,
    /// In the order of [`Direction::ALL`].
    pub exits: Vec<Exit>,
    /// Where its choices and answers lead.
    pub branches: Vec<Place>,
    pub cell: Cell,
    /// While this holds, nothing here can be seen.
    pub dark: Option<Condition>,
    /// The warning on arriving. The place is dangerous while it has a version to tell.
    pub danger: Prose,
    /// What is heard or smelt from next door.
    pub nearby: Voice,
    pub voice: Voice,
    /// The objects that are here and never move.
    pub fixtures: Vec<Object>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exit {
    pub direction: Direction,
    pub to: Place,
    pub condition: Condition,
    /// Its key, and the phrase in `condition` that is remembered once it is unlocked.
    pub lock: Option<(Object, Fact)>,
    /// The scenery that stands for it, if it can be shut.
    pub door: Option<Object>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ObjectEntry {
    /// Names it in saves.
    pub id: String,
    pub line: usize,
    pub kind: Kind,
    /// Its name as it was written, without an article.
    pub name: String,
    /// Its name as it is typed, then its synonyms.
    pub words: Vec<String>,
    /// How a list names one of it, and several.
    pub label: String,
    pub plural: String,
    pub text: Prose,
    pub picture: Prose,
    pub start: Start,
    pub traits: Vec<Trait>,
    /// The phrases that hold while it is open, switched on and worn, if it can be those.
    pub open: Option<Fact>,
    pub on: Option<Fact>,
    pub worn: Option<Fact>,
    /// The phrase that holds while its choices are on offer, if it has any.
    pub talking: Option<Fact>,
    pub remedy: Option<Remedy>,
    pub foe: Option<Foe>,
    /// What a person says about each group of nouns. An empty group stands for any other.
    pub topics: Vec<(Vec<Noun>, Prose)>,
    pub voice: Voice,
    /// The author's nudge for when getting it or going to it is the next step, then plainer clues.
    pub hints: Vec<Prose>,

    /// Whether the state of a game says where it is. Otherwise it stays where it starts.
    pub is_movable: bool,
    pub is_weapon: bool,
    /// Whether it is scenery that only the prose knows, and no rule.
    pub is_detail: bool,
    /// Whether the intro names it.
    pub is_in_intro: bool,
    /// The plain command for using it by itself, if there is a better one than `use`.
    pub usual: Option<Command>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Thing,
    Person,
    #[default]
    Scenery,
    Money,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Nowhere,
    Carried,
    In(Place),
    /// In sight there, until a rule brings it within reach.
    OutOfReach(Place),
    /// In or on this.
    Within(Object),
    Everywhere,
}

table! {
    /// The entry is its word after `is:`.
    pub enum Trait: &'static str {
        /// The player is asked whether to pick it up.
        Offered => "offered",
        /// It goes into the backpack as soon as it is found.
        Collected => "collected",
        /// Naming it spoils nothing, even before it has been seen.
        Known => "known",
        /// It has a button of its own.
        Notable => "notable",
        Container => "container",
        Surface => "surface",
        /// A container with a lid, which starts shut.
        Closed => "closed",
        Wearable => "wearable",
        /// It starts on the player.
        Worn => "worn",
        Light => "light",
    }
}

/// Something that restores health. A thing is used up, and scenery is not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Remedy {
    /// `Eat` or `Drink`.
    pub verb: Verb,
    pub health: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Foe {
    pub health: u8,
    /// Without one, bare hands will do.
    pub weapon: Option<Object>,
    /// How often it answers a blow, or strikes at a fleeing player.
    pub strikes: Percent,
}

/// Something for sale. Nobody sells more than one thing, and nothing has more than one seller.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ware {
    pub seller: Object,
    pub thing: Object,
    pub price: u8,
    /// If the first one is free, what is remembered once it has been given.
    pub free: Option<Fact>,
}

/// The seed puts each of the objects in a different one of the places.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scattering {
    pub objects: Vec<Object>,
    pub among: Vec<Place>,
}

/// An optional goal, which earns its points while its condition holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Deed {
    pub line: usize,
    pub title: String,
    pub points: u32,
    pub condition: Condition,
    /// Its sentence in the ending.
    pub text: Prose,
    /// What the ending says if it was missed.
    pub missed: Prose,
}

/// How the page shows that the story is over.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ending {
    pub title: Prose,
    pub picture: Prose,
    pub text: Prose,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NumberEntry {
    /// As it is typed. It names the number in saves too.
    pub name: String,
    pub line: usize,
    pub start: u16,
    /// No rule can ever tell this value from a greater one.
    pub ceiling: u16,
}

impl NumberEntry {
    /// Whether it counts turns for an event, and is none of the author's.
    pub fn is_timer(&self) -> bool {
        self.name.starts_with('(')
    }
}

/// What a word of the story's own is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Verb,
    /// A verb of saying and then a secret: "say 3642".
    Answer,
    /// It stands for any answer but the right ones.
    WrongAnswer,
    /// The words of a choice, as they were written.
    Choice,
}

/// A verb as a story words it, or a whole command that names nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordEntry {
    /// As it is shown: "knock on".
    pub name: String,
    /// The phrases that the parser knows it by: "knock".
    pub phrases: Vec<String>,
    /// The word between its two nouns, if it has two.
    pub joiner: Option<&'static str>,
    /// The engine's verb that it is a way of saying, or else [`Verb::Other`].
    pub verb: Verb,
    pub role: Role,
}

macro_rules! indexed_by {
    ($($index:ty => $list:ident: $entry:ty,)+) => {$(
        impl Index<$index> for World {
            type Output = $entry;

            fn index(&self, index: $index) -> &$entry {
                &self.$list[index.index()]
            }
        }
    )+};
}

indexed_by! {
    Place => places: PlaceEntry,
    Object => objects: ObjectEntry,
    Fact => facts: String,
    RuleId => rules: Rule,
    Word => words: WordEntry,
    Number => numbers: NumberEntry,
    Chance => chances: ChanceEntry,
    Either => eithers: Vec<Condition>,
}

/// A whole world would drown any message that it was part of.
impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "World({:?})", self.title)
    }
}

impl World {
    pub fn places(&self) -> impl ExactSizeIterator<Item = Place> + Clone + use<> {
        (0..self.places.len()).map(Place::at)
    }

    pub fn objects(&self) -> impl ExactSizeIterator<Item = Object> + use<> {
        (0..self.objects.len()).map(Object::at)
    }

    pub fn facts(&self) -> impl ExactSizeIterator<Item = Fact> + use<> {
        (0..self.facts.len()).map(Fact::at)
    }

    pub fn rules(&self) -> impl ExactSizeIterator<Item = RuleId> + use<> {
        (0..self.rules.len()).map(RuleId::at)
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = Word> + use<> {
        (0..self.words.len()).map(Word::at)
    }

    pub fn numbers(&self) -> impl ExactSizeIterator<Item = Number> + use<> {
        (0..self.numbers.len()).map(Number::at)
    }

    pub fn chances(&self) -> impl ExactSizeIterator<Item = Chance> + use<> {
        (0..self.chances.len()).map(Chance::at)
    }

    /// The number that is typed as `name`.
    pub fn number_called(&self, name: &str) -> Option<Number> {
        self.numbers().find(|it| self[*it].name == name)
    }

    /// Whether the words for `way` mean that direction here. In a story with no levels, `up` is north.
    pub fn has_way(&self, way: Direction) -> bool {
        Direction::COMPASS.contains(&way) || self.ways.contains(&way)
    }

    /// The directions that are nouns: the four points of the compass, or all eight.
    pub fn compass(&self) -> impl Iterator<Item = Direction> {
        let points = Direction::COMPASS.into_iter().chain(Direction::DIAGONALS);
        points.filter(|way| self.has_way(*way))
    }

    /// Whether the author has written an event that can come at the end of any turn.
    pub fn has_clock(&self) -> bool {
        let mut events = self.events.iter().map(|it| &self[*it]);
        events.any(|it| it.trigger == Trigger::Turn && !it.is_supplied)
    }

    pub fn has_levels(&self) -> bool {
        self.has_way(Direction::Up)
    }

    pub fn noun(&self, object: Object) -> Noun {
        match self[object].kind {
            Kind::Thing => Noun::Thing(object),
            _ => Noun::Fixture(object),
        }
    }

    pub fn entry(&self, noun: Noun) -> Option<&ObjectEntry> {
        noun.object().map(|object| &self[object])
    }

    /// Its name as it is typed.
    pub fn name(&self, noun: Noun) -> &str {
        match noun {
            Noun::Thing(object) | Noun::Fixture(object) => &self[object].words[0],
            Noun::Place(place) => &self[place].words[0],
            Noun::Direction(direction) => direction.name(),
        }
    }

    /// Where it is, if it never moves.
    pub fn home(&self, noun: Noun) -> Option<Place> {
        let can_move = |entry: &ObjectEntry| entry.is_movable || entry.kind == Kind::Money;
        self.usual_place(noun)
            .filter(|_| !self.entry(noun).is_some_and(can_move))
    }

    /// Where it is when the story begins, unless it is something that is carried about.
    pub fn usual_place(&self, noun: Noun) -> Option<Place> {
        match (noun, self.entry(noun).map(|entry| entry.start)) {
            (Noun::Fixture(_), Some(Start::In(place))) | (Noun::Place(place), _) => Some(place),
            _ => None,
        }
    }

    /// Its own answer to a verb that changes nothing.
    pub fn reply(&self, noun: Noun, verb: Verb) -> Option<&Prose> {
        self.entry(noun)?.voice.reply(Cue::Verb(verb))
    }

    /// The rules with a command whose first noun is `object`, sorted by command.
    pub fn triggers_on(&self, object: Option<Noun>) -> &[(Command, RuleId)] {
        let start = (self.triggers).partition_point(|(command, _)| command.object < object);
        let end = (self.triggers).partition_point(|(command, _)| command.object <= object);
        &self.triggers[start..end]
    }

    /// The plain command for using an object by itself.
    pub fn usual_use(&self, object: Object) -> Command {
        let usual = self[object].usual;
        usual.unwrap_or(Verb::Use.on(self.noun(object)))
    }

    pub fn ware(&self, thing: Noun) -> Option<Ware> {
        let mut wares = self.wares.iter().copied();
        wares.find(|ware| Noun::Thing(ware.thing) == thing)
    }

    pub fn sold_by(&self, seller: Noun) -> Option<Ware> {
        let mut wares = self.wares.iter().copied();
        wares.find(|ware| Noun::Fixture(ware.seller) == seller)
    }

    /// Whether one seed can make a different game from another.
    pub fn uses_seed(&self) -> bool {
        self.has_layouts() || !self.foes.is_empty() || !self.chances.is_empty()
    }

    /// Whether the seed decides where the player begins, or where anything lies.
    pub fn has_layouts(&self) -> bool {
        self.beginnings.len() > 1 || !self.scatterings.is_empty()
    }

    pub fn full_score(&self) -> u32 {
        self.deeds.iter().map(|deed| deed.points).sum()
    }

    pub fn rank(&self, score: u32) -> Option<&str> {
        let earned = self.ranks.iter().rfind(|(least, _)| score >= *least);
        earned.map(|(_, rank)| rank.as_str())
    }
}
