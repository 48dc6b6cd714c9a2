//! Things, scenery, people and money: where they start, and what they are like.

use std::collections::BTreeSet;

use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, Subject, list, quoted, without_remark};
use crate::words::{name_form, typed_form};
use crate::{Foe, Kind, Object, ObjectEntry, Place, Remedy, Start, Trait, Verb, Ware};

impl Loader {
    pub(super) fn begin_object(&mut self) -> Option<()> {
        let object = Object::at(self.latest_object.map_or(0, |last| last.index() + 1));
        (self.subject, self.latest_object) = (Subject::Object(object), Some(object));
        if self.world[object].kind == Kind::Person {
            self.host = Some(object);
        }
        if self.world.has_trait(self.world.noun(object), Trait::Worn) {
            self.is_placed[object.index()] = true;
            self.entry(object).start = Start::Carried;
        } else if self.world[object].kind == Kind::Money {
            self.place_elsewhere(object);
            if self.world.money.replace(object).is_some() {
                return (self.mistakes).fail(
                    "A story has only one kind of money.",
                    "Make this one a “thing:”.",
                );
            }
        } else if let Some(place) = self
            .latest_place
            .filter(|_| !self.is_placed[object.index()])
        {
            self.entry(object).start = Start::In(place);
        }
        Some(())
    }

    /// Notes that `object` is not in the latest place, unless a `starts:` line says so.
    pub(super) fn place_elsewhere(&mut self, object: Object) {
        if !std::mem::replace(&mut self.is_placed[object.index()], true) {
            self.entry(object).start = Start::Nowhere;
        }
    }

    pub(super) fn starts(&mut self, statement: &Statement) -> Option<()> {
        let Some(object) = self.latest_object else {
            return self.misplaced(statement, "a “thing:” line");
        };
        self.is_placed[object.index()] = true;
        let (text, is_out_of_reach) = without_remark(&statement.value, &["out of reach"]);
        let typed = typed_form(&text);
        let spot = match typed.split_once(' ') {
            Some(("in" | "on" | "inside", spot)) if self.names.place(&typed).is_none() => {
                Some(spot)
            }
            _ => None,
        };
        let start = match typed.as_str() {
            "nowhere" => Start::Nowhere,
            "carried" => Start::Carried,
            "everywhere" => Start::Everywhere,
            _ if is_out_of_reach.is_some() => {
                Start::OutOfReach(self.find_place(spot.unwrap_or(&text))?)
            }
            _ => match spot.map(|it| (it, self.place_unless_holder(it))) {
                Some((holder, None)) => Start::Within(self.find_holder(holder)?),
                Some((_, Some(place))) => Start::In(place),
                None => Start::In(self.find_place(&text)?),
            },
        };
        let needed = match (start, self.world[object].kind) {
            _ if object == self.world.me && start != Start::Everywhere => {
                return (self.mistakes)
                    .fail("“Me” is wherever the player is.", "Take this line out.");
            }
            (Start::Everywhere, Kind::Scenery)
            | (Start::Carried | Start::Within(_), Kind::Thing | Kind::Money)
            | (Start::OutOfReach(_), Kind::Thing)
            | (Start::Nowhere | Start::In(_), _) => {
                self.entry(object).start = start;
                return Some(());
            }
            (Start::Within(_), Kind::Scenery) => {
                return self.mistakes.fail(
                    "Only a thing can start in or on something.",
                    "If it should not be picked up, take this line out, and say where it is in a text.",
                );
            }
            (Start::Everywhere, _) => "scenery",
            (Start::Carried | Start::OutOfReach(_) | Start::Within(_), _) => "thing",
        };
        let entry = &self.world[object];
        self.mistakes.fail(
            format!("{} cannot start like that.", quoted(&entry.words[0])),
            format!("If it should, begin line {} with “{needed}:”.", entry.line),
        )
    }

    /// The place that follows an "in", unless something that holds things has that name.
    pub(super) fn place_unless_holder(&self, text: &str) -> Option<Place> {
        let name = name_form(text);
        let holds = |it: &Object| self.world.holds_things(self.world.noun(*it)).is_some();
        let is_holder = self.objects_like(&name).iter().any(holds);
        (self.names.place(&name)).or(self.place_like(&name).filter(|_| !is_holder))
    }

    /// The container or surface that `text` names.
    pub(super) fn find_holder(&mut self, text: &str) -> Option<Object> {
        if self.objects_like(&name_form(text)).is_empty() {
            return self.find_place(text).and(None);
        }
        let holder = self.find_object(text)?;
        let entry = &self.world[holder];
        self.world
            .holds_things(self.world.noun(holder))
            .map(|_| holder)
            .or_else(|| {
                self.mistakes.fail(
                    format!("Nothing can be put in or on {}.", quoted(&entry.name)),
                    format!(
                        "Add “is: container” or “is: surface” below line {}.",
                        entry.line
                    ),
                )
            })
    }

    pub(super) fn person_in_hand(&self) -> Option<Object> {
        match self.subject {
            Subject::Object(object) if self.world[object].kind == Kind::Person => Some(object),
            _ => None,
        }
    }

    pub(super) fn describe_object(&mut self, statement: &Statement) -> Option<()> {
        let value = statement.value.as_str();
        match (statement.keyword, self.subject, self.person_in_hand()) {
            (Keyword::Label, Subject::Object(object), _) => {
                let mut labels = list(value).map(str::to_owned);
                self.entry(object).label = labels.next().unwrap_or_default();
                self.entry(object).plural = labels.next().unwrap_or_default();
            }
            (Keyword::Is, Subject::Object(_), _) => {
                for word in list(value) {
                    self.find_trait(word);
                }
            }
            (keyword @ (Keyword::Food | Keyword::Drink), Subject::Object(object), None) => {
                let verb = if keyword == Keyword::Food {
                    Verb::Eat
                } else {
                    Verb::Drink
                };
                let health = self.amount(value)?;
                self.entry(object).remedy = Some(Remedy { verb, health });
            }
            (Keyword::Label | Keyword::Is | Keyword::Food | Keyword::Drink, ..) => {
                return self.misplaced(statement, "a “thing:” or “scenery:” line");
            }
            (_, _, None) => return self.misplaced(statement, "a “person:” line"),
            (Keyword::Sells, _, Some(seller)) => self.sells(seller, statement)?,
            (Keyword::Free, _, Some(seller)) => match self.world.wares.last_mut() {
                Some(ware) if ware.seller == seller => {
                    ware.free = self.names.facts.get(&name_form(value)).copied();
                }
                _ => return self.misplaced(statement, "a “sells:” line"),
            },
            (Keyword::Health, _, Some(foe)) => self.foe(foe)?.health = self.amount(value)?,
            (Keyword::Weapon, _, Some(foe)) => {
                self.foe(foe)?.weapon = Some(self.find_thing(value)?)
            }
            (_, _, Some(foe)) => self.foe(foe)?.strikes = self.number(value, 0, 100)? as u8,
        }
        Some(())
    }

    fn find_trait(&mut self, text: &str) -> Option<Trait> {
        let word = name_form(text);
        let found = Trait::ALL.iter().copied().find(|it| *it.entry() == word);
        found.or_else(|| {
            self.mistakes.unknown(
                format!("I do not know what {} is.", quoted(text)),
                &word,
                Trait::ALL.iter().map(|known| *known.entry()),
                match word.split(' ').next() {
                    Some("locked") => {
                        "Write “is: closed”, and a rule that remembers that it is open."
                    }
                    _ => {
                        "It can be container, surface, closed, wearable, worn, light, offered, \
                        collected, known or notable."
                    }
                }
                .to_owned(),
            )
        })
    }

    /// `sells: bun for 1`
    fn sells(&mut self, seller: Object, statement: &Statement) -> Option<()> {
        let text = typed_form(&statement.value);
        let Some((name, price)) = text.rsplit_once(" for ") else {
            return self.misshapen(statement);
        };
        // The price may be followed by the name of the money.
        let price = self.amount(price.split(' ').next().unwrap_or(price));
        let thing = self.find_thing(name)?;
        self.place_elsewhere(thing);
        if (self.world.wares.iter()).any(|ware| ware.seller == seller || ware.thing == thing) {
            return self.mistakes.fail(
                "A person sells only one thing, and a thing has only one seller.",
                "Trade the others with rules, such as “when: give coin to cat”.",
            );
        }
        self.world.wares.push(Ware {
            seller,
            thing,
            price: price?,
            free: None,
        });
        Some(())
    }

    /// Gives each object its id, and checks what could not be checked line by line.
    pub(super) fn check_objects(&mut self) {
        let mut ids = BTreeSet::new();
        let mut carried = 0;
        for object in self.world.objects() {
            let (id, entry) = (self.id(object), &self.world[object]);
            let name = quoted(&entry.words[0]);
            self.mistakes.line = entry.line;
            carried += usize::from(entry.start == Start::Carried && entry.kind == Kind::Thing);
            if !ids.insert(id.clone()) {
                self.mistakes.add(
                    format!("There is already something called {name}."),
                    "Give this one another name. Only scenery and people in different places can share one.",
                );
            } else if entry.start == Start::Nowhere && !self.is_placed[object.index()] {
                self.mistakes.add(
                    format!("{name} is not in any place."),
                    "Move it under a “place:” line, or add a “starts:” line.",
                );
            } else if self.starts_in_itself(object) {
                self.mistakes.add(
                    format!("{name} starts inside itself, or inside too many other things."),
                    "Start one of them in a place.",
                );
                self.entry(object).start = Start::Nowhere;
            } else if entry.start == Start::Everywhere && entry.is_movable {
                self.mistakes.add(
                    format!("{name} is everywhere, so no rule can move or remove it."),
                    "Take out that line of the rule.",
                );
            } else if self
                .world
                .backpack
                .is_some_and(|size| carried > usize::from(size))
            {
                carried = 0;
                self.mistakes.add(
                    format!("There is no room in the backpack for {name} at the start."),
                    "Make the backpack larger.",
                );
            } else if self.world.money.is_none()
                && self.world.sold_by(self.world.noun(object)).is_some()
            {
                self.mistakes.add(
                    format!("{name} sells something, but the story has no money."),
                    format!("Add the line “{}”.", Keyword::Money.example()),
                );
            }
            self.entry(object).id = id;
        }
    }

    fn starts_in_itself(&self, object: Object) -> bool {
        const DEEPEST: usize = 20;
        let holder = |it: &Object| match self.world[*it].start {
            Start::Within(holder) => Some(holder),
            _ => None,
        };
        std::iter::successors(Some(object), holder)
            .nth(DEEPEST)
            .is_some()
    }

    /// Its name, after that of its place if it shares the name.
    fn id(&self, object: Object) -> String {
        let entry = &self.world[object];
        let name = entry.id.clone();
        match entry.start {
            _ if self.can_be_carried(object) || !self.names.is_shared(&entry.words[0]) => name,
            Start::In(place) => format!("{}/{name}", self.world[place].id),
            _ => format!("/{name}"),
        }
    }

    fn entry(&mut self, object: Object) -> &mut ObjectEntry {
        &mut self.world.objects[object.index()]
    }

    fn foe(&mut self, object: Object) -> Option<&mut Foe> {
        self.entry(object).foe.as_mut()
    }
}
