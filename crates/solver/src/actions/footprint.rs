//! What each kind of test reads, and what each kind of effect reads and changes.
//!
//! The shortcuts know of tests and effects only what is declared here. There are no wildcard arms,
//! so a new kind does not compile until it has been declared.

use std::cmp::Ordering;

use story::{Chance, Check, Effect, Fact, Number, Object, Place, Test, World};

use crate::bits::Numbered;

/// A part of a position, which can be read or changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Fact(Fact),
    /// Where it is. For the money, how much there is.
    Object(Object),
    Number(Number),
    /// How it falls in this turn.
    Chance(Chance),
    /// Several parts at once. [`bearing_on`] says which.
    Mixed,
    Health,
    /// Which places have been visited.
    Visits,
    /// Where the player is.
    Player,
    /// Whether the backpack has room.
    Room,
    Fight,
    Ending,
}

/// Something that may come to be true, and that an action may need.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// It is remembered, or else it is not.
    Fact(Fact, bool),
    Place(Place),
    /// A place that can be dark is not.
    Lit(Place),
    Held(Object),
    Seen(Object),
    /// It is in or on something.
    Stowed(Object),
    /// A number is no less than it was, or else no more.
    Floor(Number),
    Ceiling(Number),
    Won,
}

#[derive(Debug, Default)]
pub struct Footprint {
    /// What decides how it turns out.
    pub reads: Vec<Part>,
    pub writes: Vec<Part>,
    /// What it may make true.
    pub gives: Vec<Token>,
    /// What it may make false, of the facts, the numbers and what is held.
    pub takes: Vec<Token>,
}

impl Footprint {
    pub fn of(effect: &Effect, world: &World) -> Self {
        let mut footprint = Footprint::of_own_part(effect, world);
        footprint.mind_clothes(world);
        footprint
    }

    /// Whatever leaves the backpack is no longer worn.
    pub fn mind_clothes(&mut self, world: &World) {
        if let [Token::Held(thing)] = self.takes[..]
            && let Some(worn) = world[thing].worn
        {
            self.add(Footprint::of_setting(worn, false));
        }
    }

    fn of_own_part(effect: &Effect, world: &World) -> Self {
        use Token::{Ceiling, Floor, Held, Seen, Stowed};
        let new = Footprint::new;
        match *effect {
            // The command that is meant is an action of its own.
            Effect::Say(_) | Effect::Refuse(_) | Effect::Warn(_) | Effect::Means(_) => {
                Footprint::default()
            }
            Effect::Get(it) => new(&[Part::Room], Part::Object(it), &[Held(it), Seen(it)], &[]),
            Effect::Remove(it) => new(&[], Part::Object(it), &[], &[Held(it)]),
            Effect::Put(it, place) => {
                let here = Vec::from_iter(place.is_none().then_some(Part::Player));
                new(&here, Part::Object(it), &[Held(it), Seen(it)], &[Held(it)])
            }
            Effect::Stow(it, holder) => {
                // Nothing goes inside itself, and a lid decides whether it can be had again.
                let lid = world[holder].open.map(Part::Fact);
                let reads = Vec::from_iter([Part::Object(holder)].into_iter().chain(lid));
                new(
                    &reads,
                    Part::Object(it),
                    &[Held(it), Seen(it), Stowed(it)],
                    &[Held(it)],
                )
            }
            Effect::Add(it, amount) => {
                let bound = if amount < 0 { Floor(it) } else { Ceiling(it) };
                new(&[], Part::Number(it), &[], &[bound])
            }
            Effect::Set(it, _) => new(&[], Part::Number(it), &[], &[Floor(it), Ceiling(it)]),
            Effect::Leave(it) => new(&[Part::Player], Part::Object(it), &[Seen(it)], &[Held(it)]),
            Effect::Remember(fact) => Footprint::of_setting(fact, true),
            Effect::Forget(fact) => Footprint::of_setting(fact, false),
            Effect::Move(place) => new(&[], Part::Player, &[Token::Place(place)], &[]),
            Effect::Hurt(_) => new(&[Part::Health], Part::Health, &[], &[]),
            Effect::Calm(_) => new(&[], Part::Fight, &[], &[]),
            Effect::Win(_) => new(&[], Part::Ending, &[Token::Won], &[]),
            Effect::Lose(_) => new(&[], Part::Ending, &[], &[]),
        }
    }

    pub fn new(reads: &[Part], writes: Part, gives: &[Token], takes: &[Token]) -> Self {
        Footprint {
            reads: reads.to_vec(),
            writes: vec![writes],
            gives: gives.to_vec(),
            takes: takes.to_vec(),
        }
    }

    fn of_setting(fact: Fact, value: bool) -> Self {
        let [now, before] = [value, !value].map(|it| Token::Fact(fact, it));
        Footprint::new(&[], Part::Fact(fact), &[now], &[before])
    }

    pub fn add(&mut self, other: Footprint) {
        self.reads.extend(other.reads);
        self.writes.extend(other.writes);
        self.gives.extend(other.gives);
        self.takes.extend(other.takes);
    }
}

/// What `test` reads, and what must come about before it can hold.
fn declared(test: Test) -> (Part, Option<Token>) {
    let if_wanted = |token| test.wanted.then_some(token);
    match test.check {
        Check::Remembered(fact) => (Part::Fact(fact), Some(Token::Fact(fact, test.wanted))),
        Check::Carrying(object) => (Part::Object(object), if_wanted(Token::Held(object))),
        Check::In(place) => (Part::Player, if_wanted(Token::Place(place))),
        Check::Fighting(foe) => (Part::Fight, if_wanted(Token::Seen(foe))),
        Check::SeenEverywhere => (Part::Visits, None),
        Check::Won => (Part::Ending, if_wanted(Token::Won)),
        Check::Number(number, ..) => (Part::Number(number), None),
        Check::Chance(chance) => (Part::Chance(chance), None),
        Check::Here(_) | Check::At(..) | Check::Within(..) | Check::Either(_) => {
            (Part::Mixed, None)
        }
    }
}

/// For each of `tests` that reads several parts, simple tests of those parts, each both ways round.
pub fn bearing_on(tests: &[Test], world: &World) -> Vec<Test> {
    let mixed = tests
        .iter()
        .copied()
        .filter(|it| Part::read_by(*it) == Part::Mixed);
    let checks = world
        .tests_in(&Vec::from_iter(mixed))
        .into_iter()
        .flat_map(|test| match test.check {
            Check::Here(it) => vec![Check::Carrying(it), Check::In(Place::default())],
            Check::At(it, _) | Check::Within(it, _) => vec![Check::Carrying(it)],
            simple => vec![simple],
        });
    checks
        .flat_map(|check| [check.is(true), check.is(false)])
        .collect()
}

/// The bounds on its number that keep a test true once it is true.
pub fn bounds(number: Number, ordering: Ordering, wanted: bool) -> Vec<Token> {
    match (ordering, wanted) {
        (Ordering::Greater, true) | (Ordering::Less, false) => vec![Token::Floor(number)],
        (Ordering::Less, true) | (Ordering::Greater, false) => vec![Token::Ceiling(number)],
        (Ordering::Equal, _) => vec![Token::Floor(number), Token::Ceiling(number)],
    }
}

pub fn opposite(test: Test) -> Test {
    Test {
        wanted: !test.wanted,
        ..test
    }
}

impl Part {
    pub fn read_by(test: Test) -> Part {
        declared(test).0
    }

    /// Whether a search settles it for itself, by standing the player somewhere with certain
    /// things in hand, so that no analysis need follow it.
    pub fn is_staged(self) -> bool {
        match self {
            Part::Player | Part::Room | Part::Fight | Part::Ending | Part::Mixed => true,
            Part::Fact(_)
            | Part::Object(_)
            | Part::Health
            | Part::Visits
            | Part::Number(_)
            | Part::Chance(_) => false,
        }
    }
}

impl Token {
    pub fn needed_by(test: Test) -> Option<Token> {
        declared(test).1
    }
}

impl Numbered for Part {
    fn number(self) -> usize {
        match self {
            Part::Health => 0,
            Part::Visits => 1,
            Part::Player => 2,
            Part::Room => 3,
            Part::Fight => 4,
            Part::Ending => 5,
            Part::Mixed => 6,
            Part::Fact(fact) => 7 + 4 * fact.index(),
            Part::Object(object) => 8 + 4 * object.index(),
            Part::Number(number) => 9 + 4 * number.index(),
            Part::Chance(chance) => 10 + 4 * chance.index(),
        }
    }
}

impl Numbered for Token {
    fn number(self) -> usize {
        match self {
            Token::Won => 0,
            Token::Fact(fact, value) => 1 + usize::from(value) + 9 * fact.index(),
            Token::Place(place) => 3 + 9 * place.index(),
            Token::Lit(place) => 4 + 9 * place.index(),
            Token::Held(object) => 5 + 9 * object.index(),
            Token::Seen(object) => 6 + 9 * object.index(),
            Token::Stowed(object) => 7 + 9 * object.index(),
            Token::Floor(number) => 8 + 9 * number.index(),
            Token::Ceiling(number) => 9 + 9 * number.index(),
        }
    }
}
