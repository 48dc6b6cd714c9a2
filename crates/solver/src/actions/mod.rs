//! One way of changing a position, and which parts of the position it touches.
//!
//! This only tells the search what is worth trying. What an action does is always found by playing
//! its command through the real rules.

mod catalogue;
mod describe;
mod footprint;
mod rivals;

use story::{Check, Command, Condition, Effect, Object, Place, RuleId, Test, Trigger, World};

pub use catalogue::Catalogue;
pub use describe::lights;
pub use footprint::{Footprint, Part, Token, bearing_on, bounds, opposite};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ActionKind {
    Rule(RuleId),
    Buy,
    Take(Object),
    /// Through an exit, to this place.
    Walk(Place),
    /// Eating or drinking a remedy.
    Consume,
    /// Beginning a fight with this foe, or striking a blow in it.
    Attack(Object),
    Drop(Object),
    /// Putting the first in or on the second.
    Stow(Object, Object),
    Flee(Object),
    /// It is never tried by itself, but comes with a command.
    Event(RuleId),
}

#[derive(Debug)]
pub struct Action {
    pub kind: ActionKind,
    pub command: Command,
    /// Where it must be done, if there is only one such place.
    pub place: Option<Place>,
    /// These must hold.
    pub condition: Condition,
    /// These may change how it turns out. Each is put the way round that is most likely to help.
    pub influences: Condition,
    /// The rules that might answer its command instead, though its condition holds.
    pub rivals: Vec<RuleId>,
    /// The rules that it may use: its own, or those for a foe's waking and falling.
    pub rules: Vec<RuleId>,
    pub needs: Vec<Token>,
    /// All that it touches, apart from what its tests and its rivals' read.
    pub footprint: Footprint,
    /// Whether it can only waste a turn, so that no win needs it.
    pub is_idle: bool,
}

impl Action {
    fn new(kind: ActionKind, command: Command, footprint: Footprint) -> Self {
        Action {
            kind,
            command,
            place: None,
            condition: Vec::new(),
            influences: Vec::new(),
            rivals: Vec::new(),
            rules: Vec::new(),
            needs: Vec::new(),
            footprint,
            is_idle: false,
        }
    }

    pub fn rule(&self) -> Option<RuleId> {
        match self.kind {
            ActionKind::Rule(rule) => Some(rule),
            _ => None,
        }
    }

    pub fn reads(&self, part: Part) -> bool {
        self.footprint.reads.contains(&part)
    }

    pub fn writes(&self, part: Part) -> bool {
        self.footprint.writes.contains(&part)
    }

    pub fn gives(&self, token: Token) -> bool {
        self.footprint.gives.contains(&token)
    }

    pub fn takes(&self, token: Token) -> bool {
        self.footprint.takes.contains(&token)
    }

    /// The places where its condition lets it be done.
    pub fn places(&self, world: &World) -> Vec<Place> {
        let mut places = self
            .place
            .map_or_else(|| world.places().collect(), |it| vec![it]);
        for test in &self.condition {
            if let Check::In(named) = test.check {
                places.retain(|place| (*place == named) == test.wanted);
            }
        }
        places
    }

    /// Where its exit or its rules may send the player.
    pub fn destinations(&self) -> impl Iterator<Item = Place> {
        self.footprint
            .gives
            .iter()
            .filter_map(|token| match *token {
                Token::Place(place) => Some(place),
                _ => None,
            })
    }

    /// The objects that it may move, once for each time.
    pub fn moved(&self) -> impl Iterator<Item = Object> {
        self.footprint.writes.iter().filter_map(|part| match *part {
            Part::Object(object) => Some(object),
            _ => None,
        })
    }

    /// What it cannot be done without having in the backpack.
    pub fn carried(&self) -> impl Iterator<Item = Object> {
        self.condition
            .iter()
            .filter_map(|test| match Token::needed_by(*test) {
                Some(Token::Held(object)) => Some(object),
                _ => None,
            })
    }

    /// Whether it needs `thing`, and ends a fight with `foe`.
    pub fn calms_with(&self, foe: Object, thing: Object, world: &World) -> bool {
        let calms = |rule: &RuleId| world[*rule].effects.contains(&Effect::Calm(foe));
        self.needs.contains(&Token::Held(thing)) && self.rules.iter().any(calms)
    }

    /// Whether it is an event that comes at the end of any turn.
    pub fn is_tick(&self, world: &World) -> bool {
        matches!(self.kind, ActionKind::Event(rule) if !matches!(world[rule].trigger, Trigger::Arrival(_)))
    }

    pub fn is_event(&self) -> bool {
        matches!(self.kind, ActionKind::Event(_))
    }

    pub fn is_fighting(&self) -> bool {
        matches!(self.kind, ActionKind::Attack(_) | ActionKind::Flee(_))
    }

    /// Whether it may change where the player is, or begin or end a fight.
    pub fn shifts_player(&self) -> bool {
        self.writes(Part::Player) || self.writes(Part::Fight)
    }

    /// False if it would have to be done in two places at once.
    fn has_a_place(&self) -> bool {
        let mut needs = self.needs.iter();
        needs.all(|need| !matches!(*need, Token::Place(it) if self.place != Some(it)))
    }

    fn require(&mut self, tests: impl IntoIterator<Item = Test>) {
        for test in tests {
            self.condition.push(test);
            match Token::needed_by(test) {
                Some(Token::Place(place)) => self.require_place(place),
                need => self.needs.extend(need),
            }
        }
    }

    fn require_place(&mut self, place: Place) {
        self.place = Some(place);
        self.needs.push(Token::Place(place));
    }

    fn depend_either_way(&mut self, tests: &[Test]) {
        let both_ways = |test: &Test| [*test, opposite(*test)];
        self.influences.extend(tests.iter().flat_map(both_ways));
    }

    fn take_effects_of(&mut self, rule: RuleId, world: &World) {
        self.rules.push(rule);
        for effect in &world[rule].effects {
            self.footprint.add(Footprint::of(effect, world));
        }
    }
}

pub fn carrying(object: Object) -> Test {
    Test {
        check: Check::Carrying(object),
        wanted: true,
    }
}
