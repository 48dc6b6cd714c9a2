//! The parts of a position that an action can need, read or change.

use story::{Check, Fact, Object, Place, World};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Fact(Fact),
    Place(Place),
    /// As a need, having it in hand. As something read or changed, wherever it is.
    Held(Object),
    /// Having it in sight.
    Seen(Object),
    Health,
    /// Which places have been visited.
    Visits,
}

impl Token {
    /// What `check` reads, apart from the player's place and phase, which always matter.
    pub fn read_by(check: Check) -> Option<Token> {
        match check {
            Check::Remembered(fact) => Some(Token::Fact(fact)),
            Check::Carrying(object) => Some(Token::Held(object)),
            Check::SeenEverywhere => Some(Token::Visits),
            Check::In(_) | Check::Fighting(_) | Check::Won => None,
        }
    }

    /// What must come about before `check` can be true.
    pub fn needed_by(check: Check) -> Option<Token> {
        match check {
            Check::Remembered(fact) => Some(Token::Fact(fact)),
            Check::Carrying(object) => Some(Token::Held(object)),
            Check::In(place) => Some(Token::Place(place)),
            Check::Fighting(foe) => Some(Token::Seen(foe)),
            Check::SeenEverywhere | Check::Won => None,
        }
    }

    fn bit(self) -> usize {
        match self {
            Token::Health => 0,
            Token::Visits => 1,
            Token::Fact(fact) => 2 + 4 * fact.index(),
            Token::Place(place) => 3 + 4 * place.index(),
            Token::Held(object) => 4 + 4 * object.index(),
            Token::Seen(object) => 5 + 4 * object.index(),
        }
    }
}

/// A set of one world's tokens.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tokens(Vec<u64>);

impl Tokens {
    pub fn none(world: &World) -> Self {
        let longest = (world.facts().len())
            .max(world.places().len())
            .max(world.objects().len());
        Tokens(vec![0; (2 + 4 * longest).div_ceil(64)])
    }

    pub fn has(&self, token: Token) -> bool {
        let bit = token.bit();
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn add(&mut self, token: Token) {
        let bit = token.bit();
        self.0[bit / 64] |= 1 << (bit % 64);
    }
}
