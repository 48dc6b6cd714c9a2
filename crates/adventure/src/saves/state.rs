//! One moment of an adventure, as stored.
//!
//! It names everything by id, and says where an object is only if that has changed since the
//! start. So whatever an edit of the story adds, or moves before it is touched, is simply there.
//!
//! An id is a first name in the story, in small letters and with hyphens for spaces. Lids, lights
//! and clothes are among the facts, as in `chest:open`.

use base::dice::parse_seed;
use base::order::{Map, Order, Set, copies};
use engine::View;
use engine::state::{Layout, Lying, Offer, Phase, Rest, State, Stowed};
use serde::{Deserialize, Serialize};
use store::{FormatError, damaged, known};
use story::{Fact, Object, Place, World};

use super::possible;

const RESTS: [(Rest, &str); 4] = [
    (Rest::Unfound, "unfound"),
    (Rest::Dropped, "dropped"),
    (Rest::OutOfReach, "out-of-reach"),
    (Rest::ForGood, "for-good"),
];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateV2 {
    // 64-bit numbers are strings, because JavaScript tools would round them.
    pub seed: String,
    pub dice: String,
    /// "playing", "won" or "lost".
    pub phase: String,
    /// `[foe, its health]`
    pub fight: Option<(String, u8)>,
    pub place: String,
    pub came_from: Option<String>,
    /// `None` in a story that has no health.
    pub health: Option<u8>,
    pub coins: u8,
    pub backpack: Vec<String>,
    /// `[object, place, how it rests there]`
    pub lying: Vec<[String; 3]>,
    /// What was somewhere at the start, and is nowhere now.
    pub gone: Vec<String>,
    /// `["take", thing]`, `["talk", seller]` or `["buy", seller]`
    pub offer: Option<(String, String)>,
    pub visited: Vec<String>,
    pub facts: Vec<String>,
    /// `[object, what it is in or on, how it rests there]`
    #[serde(default)]
    pub stowed: Vec<[String; 3]>,
    /// Those that are not as they started.
    #[serde(default)]
    pub numbers: Vec<(String, u16)>,
    #[serde(default)]
    pub name: String,
}

/// Finds a world's parts by their ids.
pub struct Ids<'a> {
    world: &'a World,
    places: Map<&'a str, Place>,
    objects: Map<&'a str, Object>,
    facts: Map<&'a str, Fact>,
}

impl<'a> Ids<'a> {
    pub fn of(world: &'a World) -> Self {
        let places = world.places().map(|it| (world[it].id.as_str(), it));
        let objects = world.objects().map(|it| (world[it].id.as_str(), it));
        let facts = world.facts().map(|it| (world[it].as_str(), it));
        Ids {
            world,
            places: places.collect(),
            objects: objects.collect(),
            facts: facts.collect(),
        }
    }

    pub fn place(&self, id: &str) -> Result<Place, FormatError> {
        known(self.places.get(id), "place", id)
    }

    pub fn object(&self, id: &str) -> Result<Object, FormatError> {
        known(self.objects.get(id), "thing", id)
    }

    fn fact(&self, id: &str) -> Result<Fact, FormatError> {
        known(self.facts.get(id), "fact", id)
    }
}

/// The objects that are carried, or are not where `start` has them. Sorted.
fn touched(state: &State, start: &State) -> Vec<Object> {
    let [mut now, mut then] = [state.lying.clone(), start.lying.clone()];
    now.order();
    then.order();
    let moved = (now.iter().chain(&then)).filter(|it| copies(&now, it) != copies(&then, it));
    let carried = state.backpack.iter().chain(&start.backpack).copied();
    let stowed = state.stowed.iter().chain(&start.stowed);
    let stowed = stowed.filter(|it| copies(&state.stowed, it) != copies(&start.stowed, it));
    let objects = moved.map(|it| it.object).chain(stowed.map(|it| it.object));
    let mut objects: Vec<Object> = objects.chain(carried).collect();
    objects.order();
    objects.dedup();
    objects
}

impl StateV2 {
    pub fn new(view: View) -> Self {
        let (world, state) = (view.world, view.state);
        let place_id = |place: &Place| world[*place].id.clone();
        let object_id = |object: &Object| world[*object].id.clone();
        let mut gone = touched(
            state,
            &State::laid_out(world, &Layout::of(world, state.seed), state.seed),
        );
        let lying: Vec<&Lying> = state
            .lying
            .iter()
            .filter(|it| copies(&gone, &it.object) > 0)
            .collect();
        let stowed = Vec::from_iter(
            state
                .stowed
                .iter()
                .filter(|it| copies(&gone, &it.object) > 0),
        );
        let present = lying
            .iter()
            .map(|it| it.object)
            .chain(stowed.iter().map(|it| it.object))
            .chain(state.backpack.iter().copied());
        let present: Set<Object> = present.collect();
        gone.retain(|it| !present.contains(it));
        let stored = |it: &Lying| [object_id(&it.object), place_id(&it.place), rest_id(it.rest)];
        let put_away = |it: &Stowed| {
            [
                object_id(&it.object),
                object_id(&it.holder),
                rest_id(it.rest),
            ]
        };
        let numbers = world
            .numbers()
            .map(|it| (&world[it], state.numbers[it.index()]));
        let numbers = numbers.filter(|(entry, value)| entry.start != *value);
        let (phase, fight) = match state.phase {
            Phase::Exploring => ("playing", None),
            Phase::Fighting { foe, health } => ("playing", Some((object_id(&foe), health))),
            Phase::Won => ("won", None),
            Phase::Lost => ("lost", None),
        };
        let offer = state.offer.map(|offer| match offer {
            Offer::Take(thing) => ("take", thing),
            Offer::Talk(seller) => ("talk", seller),
            Offer::Buy(seller) => ("buy", seller),
        });
        StateV2 {
            seed: state.seed.to_string(),
            dice: state.dice_position.to_string(),
            phase: phase.to_owned(),
            fight,
            place: place_id(&state.place),
            came_from: state.came_from.as_ref().map(place_id),
            health: world.health.map(|_| state.health),
            coins: state.coins,
            backpack: state.backpack.iter().map(object_id).collect(),
            lying: lying.into_iter().map(stored).collect(),
            gone: gone.iter().map(object_id).collect(),
            offer: offer.map(|(kind, object)| (kind.to_owned(), object_id(&object))),
            visited: state.visited.iter().map(place_id).collect(),
            facts: state
                .facts
                .iter()
                .map(|fact| world[*fact].clone())
                .collect(),
            stowed: stowed.into_iter().map(put_away).collect(),
            numbers: numbers
                .map(|(entry, value)| (entry.name.clone(), value))
                .collect(),
            name: state.name.clone(),
        }
    }

    pub fn seed(&self) -> Result<u64, FormatError> {
        parse_seed(&self.seed).map_err(|_| damaged("the seed is not a whole number"))
    }

    fn dice_position(&self) -> Result<u64, FormatError> {
        parse_seed(&self.dice).map_err(|_| damaged("the dice are not a whole number"))
    }

    /// Checks as much as can be checked without the story.
    pub fn check(&self) -> Result<(), FormatError> {
        self.seed()?;
        self.dice_position()?;
        self.phase_out_of_fight()?;
        (self.lying.iter().chain(&self.stowed)).try_for_each(|[_, _, id]| rest(id).map(drop))
    }

    fn phase_out_of_fight(&self) -> Result<Phase, FormatError> {
        match self.phase.as_str() {
            "playing" => Ok(Phase::Exploring),
            "won" => Ok(Phase::Won),
            "lost" => Ok(Phase::Lost),
            other => known(None, "phase", other),
        }
    }

    /// The state, if the rules of this world can play it.
    pub fn open(&self, ids: &Ids) -> Result<State, FormatError> {
        let world = ids.world;
        let start = State::laid_out(world, &Layout::of(world, self.seed()?), self.seed()?);
        let phase = match (&self.fight, self.phase_out_of_fight()?) {
            (Some((foe, health)), Phase::Exploring) => Phase::Fighting {
                foe: ids.object(foe)?,
                health: *health,
            },
            (_, phase) => phase,
        };
        let offer = self.offer.as_ref().map(|(kind, id)| match kind.as_str() {
            "take" => Ok(Offer::Take(ids.object(id)?)),
            "talk" => Ok(Offer::Talk(ids.object(id)?)),
            "buy" => Ok(Offer::Buy(ids.object(id)?)),
            other => known(None, "offer", other),
        });
        let mut state = State {
            seed: start.seed,
            dice_position: self.dice_position()?,
            phase,
            place: ids.place(&self.place)?,
            came_from: self
                .came_from
                .as_ref()
                .map(|id| ids.place(id))
                .transpose()?,
            health: world.health.map_or(0, |full| self.health.unwrap_or(full)),
            coins: self.coins,
            backpack: each(&self.backpack, |id| ids.object(id))?,
            lying: Vec::new(),
            offer: offer.transpose()?,
            visited: each(&self.visited, |id| ids.place(id))?,
            facts: each(&self.facts, |id| ids.fact(id))?,
            stowed: Vec::new(),
            name: self.name.clone(),
            ..start.clone()
        };
        for (name, value) in &self.numbers {
            match world.number_called(name) {
                // The timer of an event that has been reworded starts afresh.
                None if name.starts_with('(') => {}
                number => state.numbers[known(number, "number", name)?.index()] = *value,
            }
        }
        state.facts.order();
        self.lay_out(&mut state, &start, ids)?;
        match possible::objection(View::new(world, &state), &start) {
            Some(cause) => Err(damaged(&format!("an impossible state: {cause}"))),
            None => Ok(state),
        }
    }

    /// Puts each object where this says it is, or else where it is at the `start`.
    fn lay_out(&self, state: &mut State, start: &State, ids: &Ids) -> Result<(), FormatError> {
        for [object, place, how] in &self.lying {
            state.lying.push(Lying {
                place: ids.place(place)?,
                object: ids.object(object)?,
                rest: rest(how)?,
            });
        }
        for [object, holder, how] in &self.stowed {
            state.stowed.push(Stowed {
                holder: ids.object(holder)?,
                object: ids.object(object)?,
                rest: rest(how)?,
            });
        }
        // What is gone need not be in the story any more.
        let gone = self.gone.iter().filter_map(|id| ids.object(id).ok());
        let lying = state.lying.iter().map(|lying| lying.object);
        let named: Set<Object> = lying
            .chain(gone)
            .chain(state.stowed.iter().map(|it| it.object))
            .chain(state.backpack.iter().copied())
            .collect();
        let untouched = start.lying.iter().filter(|it| !named.contains(&it.object));
        state.lying.extend(untouched);
        state
            .stowed
            .extend(start.stowed.iter().filter(|it| !named.contains(&it.object)));
        state.stowed.order();
        for &object in start.backpack.iter().filter(|it| !named.contains(it)) {
            match View::new(ids.world, state).has_room() {
                true => state.backpack.push(object),
                false => state.lying.push(Lying {
                    place: state.place,
                    object,
                    rest: Rest::Dropped,
                }),
            }
        }
        state.lying.order_by(Lying::order);
        Ok(())
    }
}

fn rest_id(rest: Rest) -> String {
    RESTS
        .iter()
        .filter(|it| it.0 == rest)
        .map(|it| it.1)
        .collect()
}

fn rest(id: &str) -> Result<Rest, FormatError> {
    let found = RESTS.iter().find(|(_, known)| *known == id);
    Ok(known(found, "way of lying", id)?.0)
}

fn each<T>(
    ids: &[String],
    read: impl Fn(&str) -> Result<T, FormatError>,
) -> Result<Vec<T>, FormatError> {
    ids.iter().map(|id| read(id)).collect()
}
