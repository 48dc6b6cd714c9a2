//! Locks, and the doors that stand for the exits that can be shut.

use super::{Loader, list};
use crate::words::typed_form;
use crate::{
    Check, Direction, Effect, Exit, Kind, Noun, Object, ObjectEntry, Place, Prose, Start, Trigger,
    Verb,
};

/// Scenery is a door if its name ends with one of these.
const DOORS: &str = "door, doors, gate, gates, hatch, trapdoor, portcullis";

fn is_door(name: &str) -> bool {
    list(DOORS).any(|it| name.rsplit(' ').next() == Some(it))
}

impl Loader {
    pub(super) fn supply_doors(&mut self) {
        let mut doors: Vec<Vec<Object>> = vec![Vec::new(); self.world.places.len()];
        for object in self.world.objects() {
            let entry = &self.world[object];
            if let (Kind::Scenery, Start::In(place)) = (entry.kind, entry.start)
                && entry.words.iter().any(|it| is_door(it))
            {
                doors[place.index()].push(object);
            }
        }
        for (place, doors) in self.world.places().zip(&mut doors) {
            for index in 0..self.world[place].exits.len() {
                let exit = self.world[place].exits[index].clone();
                if !exit.condition.is_empty() {
                    self.mistakes.line = self.world[place].line;
                    let door = self.door_for(place, &exit, doors);
                    self.world.places[place.index()].exits[index].door = door;
                    self.supply_lock(place, &exit, door);
                }
            }
        }
    }

    /// One of the `doors` of a place. If it has none, one is added where a player would expect it.
    fn door_for(&mut self, place: Place, exit: &Exit, doors: &mut Vec<Object>) -> Option<Object> {
        let world = &self.world;
        let text = world[place]
            .text
            .first()
            .unwrap_or_default()
            .replace(" and ", ",");
        let clauses = Vec::from_iter(text.split(['.', ',', ';', '!']).map(typed_form));
        // "A door leads south" is not about the way north.
        let may_lead_there = |word: &str| {
            let clause = clauses.iter().find(|it| it.split(' ').any(|it| it == word));
            let words = || clause.into_iter().flat_map(|it| it.split(' '));
            let mut ways = words()
                .filter_map(Direction::called)
                .filter(|it| *it < Direction::In);
            ways.clone().next().is_none() || ways.any(|it| it == exit.direction)
        };
        let key = exit.condition.iter().find_map(|test| match test.check {
            Check::Carrying(key) if test.wanted && world[key].words[0].ends_with("key") => {
                Some(key)
            }
            _ => exit.lock.map(|(key, _)| key),
        });

        if !doors.is_empty() {
            let key_name = key.map_or("", |key| &world[key].words[0]);
            let clues = [key_name, exit.direction.name(), &world[exit.to].words[0]].join(" ");
            let words = |door: &Object| world[*door].words[0].split(' ');
            let fitting = (doors.iter().copied()).filter(|it| {
                exit.lock.is_some() || words(it).next_back().is_some_and(may_lead_there)
            });
            return fitting.min_by_key(|it| {
                let is_named = words(it).any(|word| clues.split(' ').any(|it| it == word));
                (
                    !is_named,
                    !words(it).next_back().is_some_and(may_lead_there),
                )
            });
        }
        let mut told = clauses.iter().flat_map(|it| it.split(' '));
        let name = told
            .find(|it| is_door(it) && may_lead_there(it))
            .or(key.map(|_| "door"))?;
        // A thing of that name would be hidden by it.
        if self
            .names
            .objects(name)
            .iter()
            .any(|it| world[*it].kind != Kind::Scenery)
        {
            return None;
        }
        let door = Object::at(world.objects.len());
        self.world.objects.push(ObjectEntry {
            id: format!("{}:{name}", world[place].id),
            line: world[place].line,
            name: name.to_owned(),
            words: [name, "door", "lock"].map(str::to_owned).into(),
            label: format!("a {name}"),
            start: Start::In(place),
            ..ObjectEntry::default()
        });
        doors.push(door);
        Some(door)
    }

    /// The key opens the way for whoever goes through it, or uses the key on its door.
    fn supply_lock(&mut self, place: Place, exit: &Exit, door: Option<Object>) -> Option<()> {
        let ((key, unlocked), world) = (exit.lock?, &self.world);
        let (tool, door) = (Noun::Thing(key), door.map(Noun::Fixture));
        let name = door.map_or(format!("the way {}", exit.direction.name()), |it| {
            world.the(it)
        });
        let news = Prose::plain(format!("You unlock {name} with {}.", world.the(tool)));
        let effects = vec![Effect::Say(news), Effect::Remember(unlocked)];
        let is_unlocked = Check::Remembered(unlocked);
        let mut condition = vec![
            Check::In(place).is(true),
            is_unlocked.is(false),
            Check::Carrying(key).is(true),
        ];

        let targets = door.into_iter().chain(
            world
                .compass()
                .filter(|it| *it == exit.direction)
                .map(Noun::from),
        );
        let uses = door.map(|it| Verb::Use.between(tool, it));
        let commands = targets.map(|it| Verb::Open.on(it)).chain(uses).collect();
        self.supply(
            Trigger::Commands(commands),
            condition.clone(),
            effects.clone(),
        );

        condition.extend(exit.condition.iter().filter(|it| it.check != is_unlocked));
        // A lock is no way round a foe.
        let is_met = |it: &Object| {
            let entry = &self.world[*it];
            entry.foe.is_some() && (entry.is_movable || entry.start == Start::In(place))
        };
        let foes = self.world.objects().filter(is_met);
        condition.extend(foes.map(|it| Check::Fighting(it).is(false)));
        let step = Trigger::Commands(vec![Verb::Go.on(exit.direction)]);
        self.supply(
            step,
            condition,
            [effects, vec![Effect::Move(exit.to)]].concat(),
        );
        Some(())
    }
}
