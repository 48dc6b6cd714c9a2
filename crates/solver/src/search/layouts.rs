//! One layout of each kind that `begin:` and `scatter:` can give.
//!
//! Two are of a kind if they begin in the same place, and each scattered object that matters is in
//! the same place in both, or is a free thing in the same zone.

use std::collections::HashSet;

use engine::state::Layout;
use engine::{State, rules};
use story::{Object, Place, Scattering};

use super::{Goal, Position};
use crate::Solver;
use crate::actions::Part;
use crate::shortcuts::relevance::Plain;
use crate::work::Worked;

type Scattered = Vec<(Object, Place)>;

/// Where it begins, and where each object that matters lies, sorted.
type Kind = (Place, Vec<(Object, Spot)>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Spot {
    Place(Place),
    /// Anywhere lit in the zone that this place leads.
    Zone(Place),
}

pub struct Layouts {
    surveys: Vec<Survey>,
    kinds: Vec<Kind>,
    /// The start of a game of each kind.
    pub starts: Vec<State>,
}

/// The shortcuts that hold in every layout with a certain beginning. They are those of a game in
/// which each scattered object lies in all of its places at once.
pub struct Survey(pub Position);

impl Survey {
    pub fn of_each_beginning(solver: &Solver, goal: &Goal) -> Worked<Vec<Self>> {
        let world = solver.world;
        let mut scattered = Vec::new();
        for Scattering { objects, among } in &world.scatterings {
            solver.work.spend(objects.len() * among.len())?;
            for &object in objects {
                scattered.extend(among.iter().map(|place| (object, *place)));
            }
        }
        let survey = |&beginning: &Place| {
            let scattered = scattered.clone();
            let layout = Layout {
                beginning,
                scattered,
            };
            Position::new(solver, State::laid_out(world, &layout, 0), goal).map(Survey)
        };
        world.beginnings.iter().map(survey).collect()
    }

    fn matters(&self, object: Object) -> bool {
        self.0.plain.is_some_and(Plain::is_blind) || self.0.matters.has(Part::Object(object))
    }

    fn spot(&self, solver: &Solver, scattering: &Scattering, place: Place) -> Spot {
        let (world, Position { matters, zones, .. }) = (solver.world, &self.0);
        let is_free = |it: &Object| world.noun(*it).is_thing() && matters.is_free(*it);
        let is_alike = self.0.plain.is_none()
            && !matters.clock.is_wound
            && !matters.relaxed.may_be_dark(place, world)
            && (scattering.objects.iter()).all(|it| is_free(it) || !self.matters(*it));
        if is_alike {
            Spot::Zone(zones.leader(place))
        } else {
            Spot::Place(place)
        }
    }

    fn kind(&self, solver: &Solver, layout: &Layout) -> Kind {
        let scatterings = solver.world.scatterings.iter();
        let sources = scatterings.flat_map(|it| it.objects.iter().map(move |_| it));
        let placed = sources
            .zip(&layout.scattered)
            .filter(|(_, it)| self.matters(it.0));
        let spots = placed.map(|(source, &(it, place))| (it, self.spot(solver, source, place)));
        let mut spots: Vec<(Object, Spot)> = spots.collect();
        spots.sort_unstable();
        (layout.beginning, spots)
    }

    /// Each way to scatter its objects that differs in a way that matters.
    fn ways(&self, solver: &Solver, scattering: &Scattering) -> Worked<Vec<Scattered>> {
        let objects = &scattering.objects;
        let mut order: Vec<usize> = (0..objects.len()).collect();
        order.sort_by_cached_key(|it| !self.matters(objects[*it]));
        let unplaced = objects.iter().map(|it| (*it, Place::default())).collect();
        // Each is a way so far, and the places that it leaves free.
        let mut ways: Vec<(Scattered, Vec<Place>)> = vec![(unplaced, scattering.among.clone())];
        for index in order {
            for (placed, free) in std::mem::take(&mut ways) {
                let mut spots = HashSet::new();
                for (slot, &place) in free.iter().enumerate() {
                    let matters = self.matters(objects[index]);
                    solver.work.spend(objects.len())?;
                    if spots.insert(matters.then(|| self.spot(solver, scattering, place))) {
                        solver.work.spend(50 + free.len())?;
                        let (mut placed, mut free) = (placed.clone(), free.clone());
                        placed[index].1 = free.remove(slot);
                        ways.push((placed, free));
                    }
                }
            }
        }
        Ok(ways.into_iter().map(|(placed, _)| placed).collect())
    }
}

impl Layouts {
    pub fn of(solver: &Solver, goal: &Goal) -> Worked<Self> {
        let world = solver.world;
        let surveys = Survey::of_each_beginning(solver, goal)?;
        let (mut kinds, mut starts, mut known) = (Vec::new(), Vec::new(), HashSet::new());
        for survey in &surveys {
            let mut wholes: Vec<Scattered> = vec![Vec::new()];
            for scattering in &world.scatterings {
                let ways = survey.ways(solver, scattering)?;
                solver
                    .work
                    .spend(wholes.len().saturating_mul(50 * ways.len()))?;
                let joined = |whole: &Vec<_>| {
                    Vec::from_iter(ways.iter().map(|way| [&whole[..], way].concat()))
                };
                wholes = wholes.iter().flat_map(joined).collect();
            }
            for scattered in wholes {
                let layout = Layout {
                    beginning: survey.0.state.place,
                    scattered,
                };
                solver.work.spend(200 + world.objects().len())?;
                let kind = survey.kind(solver, &layout);
                if known.insert(kind.clone()) {
                    kinds.push(kind);
                    starts.push(rules::begin_from(world, State::laid_out(world, &layout, 0)).state);
                }
            }
        }
        Ok(Layouts {
            surveys,
            kinds,
            starts,
        })
    }

    /// The first seed that gives a game of the same kind as the start with this number.
    pub fn seed_for(&self, solver: &Solver, number: usize) -> Worked<u64> {
        let mut seed = 0;
        loop {
            let layout = Layout::of(solver.world, seed);
            solver.work.spend(50 + 4 * layout.scattered.len())?;
            if self
                .survey_of(&layout)
                .map(|it| it.kind(solver, &layout))
                .as_ref()
                == Some(&self.kinds[number])
            {
                return Ok(seed);
            }
            seed += 1;
        }
    }

    /// What sets the layout of `seed` apart from other kinds: its beginning, and where things lie.
    pub fn particulars(&self, solver: &Solver, seed: u64) -> (Option<Place>, Scattered) {
        let Layout {
            beginning,
            mut scattered,
        } = Layout::of(solver.world, seed);
        let spots = |kind: &Kind, object| {
            Vec::from_iter(kind.1.iter().copied().filter(|it| it.0 == object))
        };
        let varies = |object| {
            let mut neighbours = self.kinds.windows(2);
            neighbours.any(|pair| spots(&pair[0], object) != spots(&pair[1], object))
        };
        scattered.retain(|(object, _)| varies(*object));
        let has_choice = self.kinds.iter().any(|kind| kind.0 != beginning);
        (has_choice.then_some(beginning), scattered)
    }

    fn survey_of(&self, layout: &Layout) -> Option<&Survey> {
        self.surveys
            .iter()
            .find(|it| it.0.state.place == layout.beginning)
    }
}
