//! One way of changing a position, and which parts of the position it touches.
//!
//! This only tells the search what is worth trying. What an action does is always found by playing
//! its command through the real rules.

use story::{Check, Command, Condition, Effect, Noun, Object, Place, RuleId, Test, Trigger, World};

use crate::token::Token;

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
    Flee(Object),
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
    /// The rules that would answer its command instead.
    pub rivals: Vec<RuleId>,
    /// The rules that it may use: its own, or those for a foe's waking and falling.
    pub rules: Vec<RuleId>,
    pub needs: Vec<Token>,
    pub gives: Vec<Token>,
    /// What it reads, apart from its tests and its rivals'.
    pub reads: Vec<Token>,
    pub writes: Vec<Token>,
}

impl Action {
    pub fn new(kind: ActionKind, command: Command) -> Self {
        Action {
            kind,
            command,
            place: None,
            condition: Vec::new(),
            influences: Vec::new(),
            rivals: Vec::new(),
            rules: Vec::new(),
            needs: Vec::new(),
            gives: Vec::new(),
            reads: Vec::new(),
            writes: Vec::new(),
        }
    }

    pub fn rule(&self) -> Option<RuleId> {
        match self.kind {
            ActionKind::Rule(rule) => Some(rule),
            _ => None,
        }
    }

    pub fn effects<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Effect> {
        self.rules.iter().flat_map(|rule| &world[*rule].effects)
    }

    /// Where its rules may send the player.
    pub fn moves_to<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Place> {
        self.effects(world).filter_map(|effect| match effect {
            Effect::Move(place) => Some(*place),
            _ => None,
        })
    }

    /// Whether it needs `thing`, and ends a fight with `foe`.
    pub fn calms_with(&self, foe: Object, thing: Object, world: &World) -> bool {
        self.needs.contains(&Token::Held(thing))
            && self.effects(world).any(|it| *it == Effect::Calm(foe))
    }

    pub fn is_fighting(&self) -> bool {
        matches!(self.kind, ActionKind::Attack(_) | ActionKind::Flee(_))
    }

    /// Whether it may change where the player is, or begin or end a fight.
    pub fn shifts_player(&self, world: &World) -> bool {
        let shifts = |effect: &Effect| matches!(effect, Effect::Move(_) | Effect::Calm(_));
        matches!(self.kind, ActionKind::Walk(_))
            || self.is_fighting()
            || self.effects(world).any(shifts)
    }

    pub fn require(&mut self, tests: impl IntoIterator<Item = Test>) {
        for test in tests {
            self.condition.push(test);
            match (test.check, test.wanted) {
                (Check::In(place), true) => self.require_place(place),
                (check, true) => self.needs.extend(Token::needed_by(check)),
                (_, false) => {}
            }
        }
    }

    pub fn require_place(&mut self, place: Place) {
        self.place = Some(place);
        self.needs.push(Token::Place(place));
    }

    pub fn require_in_sight(&mut self, noun: Noun, world: &World) {
        if let Some(place) = fixed_place(noun, world) {
            self.require_place(place);
        }
        let Some(object) = noun.object() else {
            return;
        };
        if world[object].is_movable {
            self.reads.push(Token::Held(object));
            // What is for sale can be seen wherever its seller is.
            match world.ware(noun) {
                Some(ware) => self.reads.push(Token::Held(ware.seller)),
                None => self.needs.push(Token::Seen(object)),
            }
        }
    }

    pub fn depend_either_way(&mut self, tests: &[Test]) {
        let both_ways = |test: &Test| [*test, opposite(*test)];
        self.influences.extend(tests.iter().flat_map(both_ways));
    }

    /// Notes all that `rule` may do.
    pub fn take_effects_of(&mut self, rule: RuleId, world: &World) {
        self.rules.push(rule);
        for effect in &world[rule].effects {
            match *effect {
                Effect::Get(object) | Effect::Put(object, _) => self
                    .gives
                    .extend([Token::Held(object), Token::Seen(object)]),
                Effect::Leave(object) => self.gives.push(Token::Seen(object)),
                Effect::Move(place) => self.gives.push(Token::Place(place)),
                Effect::Remember(fact) => {
                    self.gives.push(Token::Fact(fact));
                    self.writes.push(Token::Fact(fact));
                }
                Effect::Hurt(_) => {
                    self.reads.push(Token::Health);
                    self.writes.push(Token::Health);
                }
                _ => {}
            }
            self.writes.extend(moved_by(effect).map(Token::Held));
        }
    }
}

pub fn opposite(test: Test) -> Test {
    Test {
        wanted: !test.wanted,
        ..test
    }
}

pub fn moved_by(effect: &Effect) -> Option<Object> {
    match *effect {
        Effect::Get(object)
        | Effect::Remove(object)
        | Effect::Put(object, _)
        | Effect::Leave(object) => Some(object),
        _ => None,
    }
}

/// The rules for what happens when `foe` wakes or falls.
pub fn fight_rules(foe: Object, world: &World) -> impl Iterator<Item = RuleId> {
    let triggers = [Trigger::Wakes(foe), Trigger::Falls(foe)];
    (world.rules()).filter(move |rule| triggers.contains(&world[*rule].trigger))
}

/// The only place where `noun` can ever be.
fn fixed_place(noun: Noun, world: &World) -> Option<Place> {
    world.home(noun).or_else(|| {
        let (place, object) = (world.usual_place(noun)?, noun.object()?);
        let mut effects = world.rules().flat_map(|rule| &world[rule].effects);
        let is_put = effects.any(|it| matches!(*it, Effect::Put(other, _) if other == object));
        let is_scattered = (world.scatterings.iter()).any(|it| it.objects.contains(&object));
        (!is_put && !is_scattered && !world.is_money(noun)).then_some(place)
    })
}
