//! Where walking is free.
//!
//! Within a zone, any place can be reached from any other empty-handed, for good. The player's
//! range is the zones that the keys within reach join to the player's own.
//!
//! A place is kept apart if arriving picks up something that matters, or if a flight from it could
//! lead elsewhere.

use engine::View;
use story::{Object, Place, World};

use super::relevance::Matters;
use super::travel;
use super::ways::{Keys, Way, Ways};
use crate::Solver;
use crate::actions::{Action, ActionKind, Part, Token};
use crate::bits::Bits;
use crate::work::Worked;

/// A key that nobody has. It keeps a lair out of every zone and range.
const LAIR: Keys = 1 << (Keys::BITS - 1);

pub struct Zones {
    pub ways: Ways,
    /// Sorted.
    pub keys: Vec<Object>,
    leaders: Vec<Place>,
    /// The places where arriving picks up something that matters. Each is a zone of its own.
    finds: Bits<Place>,
    /// So is each place from which a flight could leave the zone, or cost health that matters.
    lairs: Bits<Place>,
    pub has_lairs: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Range {
    /// Sorted.
    pub places: Vec<Place>,
    /// In an order in which they can be fetched.
    pub keys: Vec<Object>,
}

impl Range {
    pub fn has(&self, place: Place) -> bool {
        self.places.binary_search(&place).is_ok()
    }
}

impl Zones {
    pub fn new(solver: &Solver, view: View, matters: &Matters, finds: &[Place]) -> Worked<Self> {
        let keys = travel::keys(solver, view, matters);
        let mut open = travel::open_ways(solver, view, matters, &keys)?;
        let finds: Bits<Place> = finds.iter().copied().collect();
        open.retain(|way| !finds.has(way.to));
        let mut fights = fights(solver, view, matters)?;
        let (mut lairs, mut has_lairs) = (Bits::default(), false);
        loop {
            let places = solver.world.places();
            solver.work.spend(8 * (open.len() + places.len()))?;
            let ways = Ways::new(open.clone(), places.len());
            let leaders = ways.leaders(places, 0);
            let can_stay = |&(place, can_slip_away): &(Place, bool)| {
                let stays = |to: Place| leaders[to.index()] == leaders[place.index()];
                let walks = solver.catalogue.walks_from.get(place).iter();
                let walks = walks.filter(|it| matters.relaxed.allows(**it));
                let mut exits = walks.flat_map(|it| solver.actions()[*it].destinations());
                let is_exit = |way: &Way| way.is_exit && way.to != place;
                can_slip_away && ways.from(place, 0).any(is_exit) && exits.all(stays)
            };
            let (staying, leaving): (Vec<_>, Vec<_>) = fights.into_iter().partition(can_stay);
            if leaving.is_empty() {
                let is_roomy = (view.world.backpack).is_none_or(|size| keys.len() < size.into());
                let ways = match is_roomy {
                    true => ways,
                    false => one_key_at_a_time(solver, &open, keys.len(), &lairs)?,
                };
                return Ok(Zones {
                    ways,
                    keys,
                    leaders,
                    finds,
                    lairs,
                    has_lairs,
                });
            }
            (fights, has_lairs) = (staying, true);
            lairs.extend(leaving.into_iter().map(|(place, _)| place));
            for way in open.iter_mut().filter(|way| lairs.has(way.to)) {
                way.keys |= LAIR;
            }
        }
    }

    /// Each place by itself.
    pub fn none(world: &World) -> Self {
        Zones {
            ways: Ways::new(Vec::new(), world.places().len()),
            keys: Vec::new(),
            leaders: world.places().collect(),
            finds: Bits::default(),
            lairs: Bits::default(),
            has_lairs: false,
        }
    }

    /// The place that stands for the zone of `place`.
    pub fn leader(&self, place: Place) -> Place {
        self.leaders[place.index()]
    }

    pub fn is_eventful(&self, place: Place) -> bool {
        self.finds.has(place) || self.is_lair(place)
    }

    pub fn is_lair(&self, place: Place) -> bool {
        self.lairs.has(place)
    }

    pub fn opened_by(&self, things: &[Object]) -> Keys {
        travel::bits(things.iter().copied(), &self.keys)
    }

    /// Whether a player who holds on to `keys` can go to and fro between two places.
    pub fn joins(&self, solver: &Solver, [one, other]: [Place; 2], keys: Keys) -> Worked<bool> {
        if keys == 0 || self.leader(one) == self.leader(other) {
            return Ok(self.leader(one) == self.leader(other));
        }
        solver.work.spend(2 * self.ways.len())?;
        Ok(self.ways.round_trips(one, keys).contains(&other))
    }

    /// The same, for a player who walks through lairs without starting a fight.
    pub fn joins_quietly(&self, solver: &Solver, ends: [Place; 2], keys: Keys) -> Worked<bool> {
        self.joins(solver, ends, keys | if self.has_lairs { LAIR } else { 0 })
    }

    /// The range of a player at `start`, if each key can be had at the place that is given for it.
    pub fn range(&self, solver: &Solver, start: Place, keys: &[(Object, Place)]) -> Worked<Range> {
        let mut range = Range {
            places: vec![start],
            keys: Vec::new(),
        };
        let mut is_first = true;
        loop {
            let found = (keys.iter()).filter(|(it, at)| range.has(*at) && !range.keys.contains(it));
            let mut found: Vec<Object> = found.map(|(key, _)| *key).collect();
            found.sort_unstable();
            found.dedup();
            if found.is_empty() && !std::mem::take(&mut is_first) {
                return Ok(range);
            }
            solver.work.spend(2 * self.ways.len())?;
            range.keys.extend(found);
            range.places = self.ways.round_trips(start, self.opened_by(&range.keys));
            is_first = false;
        }
    }
}

/// The ways for a backpack that cannot hold all the keys and a load too: those on which one key is
/// enough to go to and fro, so that any load can be ferried a thing at a time.
fn one_key_at_a_time(
    solver: &Solver,
    open: &[Way],
    keys: usize,
    lairs: &Bits<Place>,
) -> Worked<Ways> {
    let places = solver.world.places();
    let all = Ways::new(open.to_vec(), places.len());
    let (mut kept, mut rest): (Vec<Way>, Vec<Way>) =
        (open.iter()).partition(|way| lairs.has(way.from) || lairs.has(way.to));
    for key in [0].into_iter().chain((0..keys).map(|bit| 1 << bit)) {
        solver.work.spend(4 * (open.len() + places.len()))?;
        let leaders = all.leaders(places.clone(), key);
        let is_served = |way: &Way| {
            way.keys & !key == 0 && leaders[way.from.index()] == leaders[way.to.index()]
        };
        kept.extend(
            rest.iter()
                .copied()
                .filter(is_served)
                .map(|way| Way { keys: key, ..way }),
        );
        rest.retain(|way| key != 0 || !is_served(way));
    }
    Ok(Ways::new(kept, places.len()))
}

/// Whether the player can always run from this fight unharmed, given an exit.
pub fn can_slip_away(flee: &Action, solver: &Solver, matters: &Matters) -> bool {
    solver.outlook.is_lucky_in_fights()
        && !matters.clock.is_wound
        && !flee.reads(Part::Health)
        && matters.relaxed.rivals(flee).next().is_none()
}

/// Each place where there might be a fight, and whether the player can slip away from it.
fn fights(solver: &Solver, view: View, matters: &Matters) -> Worked<Vec<(Place, bool)>> {
    let mut fights = Vec::new();
    for flee in matters.each_action(solver) {
        let ActionKind::Flee(foe) = flee.kind else {
            continue;
        };
        let movers = solver.catalogue.written_by.get(Part::Object(foe)).iter();
        let mut movers = movers.filter(|it| matters.relaxed.allows(**it));
        let places: Vec<Place> =
            match movers.any(|it| solver.actions()[*it].gives(Token::Seen(foe))) {
                true => view.world.places().collect(),
                false => (view
                    .lying
                    .iter()
                    .filter(|it| it.object == foe)
                    .map(|it| it.place))
                .collect(),
            };
        solver.work.spend(places.len() + view.lying.len())?;
        let can_slip_away = can_slip_away(flee, solver, matters);
        fights.extend(places.into_iter().map(|place| (place, can_slip_away)));
    }
    Ok(fights)
}
