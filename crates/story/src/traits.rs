//! What kind of noun something is. The parser and the rules ask these, and never a name.

use crate::{Kind, Noun, ObjectEntry, Start, Trait, World};

impl World {
    /// Whether it is a person or a beast: something to talk to or give to.
    pub fn is_alive(&self, noun: Noun) -> bool {
        self.is(noun, |entry| entry.kind == Kind::Person)
    }

    /// Whether it answers questions.
    pub fn is_speaker(&self, noun: Noun) -> bool {
        self.is(noun, |entry| !entry.topics.is_empty())
    }

    pub fn is_foe(&self, noun: Noun) -> bool {
        self.is(noun, |entry| entry.foe.is_some())
    }

    pub fn is_weapon(&self, noun: Noun) -> bool {
        self.is(noun, |entry| entry.is_weapon)
    }

    pub fn is_remedy(&self, noun: Noun) -> bool {
        self.is(noun, |entry| entry.remedy.is_some())
    }

    pub fn is_money(&self, noun: Noun) -> bool {
        self.is(noun, |entry| entry.kind == Kind::Money)
    }

    /// "in" for a container, and "on" for a surface.
    pub fn holds_things(&self, noun: Noun) -> Option<&'static str> {
        if self.has_trait(noun, Trait::Container) || self.has_trait(noun, Trait::Closed) {
            return Some("in");
        }
        self.has_trait(noun, Trait::Surface).then_some("on")
    }

    /// Whether it is scenery that only the prose knows, and no rule.
    pub fn is_detail(&self, noun: Noun) -> bool {
        self.is(noun, |entry| entry.is_detail)
    }

    /// Whether it is wherever the player is, as the sky and the money are.
    pub fn is_everywhere(&self, noun: Noun) -> bool {
        self.is(noun, |entry| {
            entry.start == Start::Everywhere || entry.kind == Kind::Money
        })
    }

    pub fn is_me(&self, noun: Noun) -> bool {
        noun == Noun::Fixture(self.me)
    }

    pub fn has_trait(&self, noun: Noun, wanted: Trait) -> bool {
        self.is(noun, |entry| entry.traits.contains(&wanted))
    }

    /// Sorts nouns so that the more particular come first. It settles which one a shared word means.
    pub fn generality(&self, noun: Noun) -> (u8, Noun) {
        let class = match noun {
            Noun::Thing(_) => 0,
            Noun::Fixture(_) => match (self.is_detail(noun), self.is_everywhere(noun)) {
                _ if self.is_alive(noun) => 1,
                (false, false) => 2,
                (false, true) => 3,
                (true, false) => 4,
                (true, true) => 6,
            },
            Noun::Place(_) => 5,
            Noun::Direction(_) => 7,
        };
        (class, noun)
    }

    fn is(&self, noun: Noun, test: impl Fn(&ObjectEntry) -> bool) -> bool {
        self.entry(noun).is_some_and(test)
    }
}
