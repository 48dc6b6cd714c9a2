//! Every position of a small story, in every layout, found with no shortcuts at all.

use std::collections::{BTreeSet, HashMap, VecDeque};

use base::testing::ForcedDice;
use engine::state::{Layout, Phase};
use engine::{State, View, rules};
use story::{Command, Direction, Place, RuleId, Verb, World};

pub struct Everything {
    /// The starts come first, and the first of them is that of seed 0.
    pub positions: Vec<State>,
    starts: usize,
    numbers: HashMap<State, usize>,
    /// For each position and command, where it leads if a foe hits, and if it misses.
    moves: Vec<Vec<[usize; 2]>>,
    /// The fewest moves to a win, with any luck.
    distances: Vec<Option<usize>>,
    pub visited: BTreeSet<Place>,
    pub used: BTreeSet<RuleId>,
}

impl Everything {
    /// `None` if there are more than `most` positions.
    pub fn of(world: &World, most: usize) -> Option<Self> {
        let mut all = Everything {
            positions: Vec::new(),
            starts: 0,
            numbers: HashMap::new(),
            moves: Vec::new(),
            distances: Vec::new(),
            visited: BTreeSet::new(),
            used: BTreeSet::new(),
        };
        for layout in layouts(world) {
            all.add(
                world,
                rules::begin_from(world, State::laid_out(world, &layout, 0)).state,
            );
        }
        all.starts = all.positions.len();
        let commands = commands(world);
        while let Some(state) = all.positions.get(all.moves.len()).cloned() {
            let mut moves = Vec::new();
            for &command in commands.iter().filter(|_| !state.is_over()) {
                all.used.extend(View::new(world, &state).rule_for(command));
                let mut roll = |face| {
                    let step = rules::step(world, &state, command, &mut ForcedDice::new([face]));
                    all.used.extend(step.rule);
                    (step.state != state).then(|| all.add(world, step.state))
                };
                if let Some(hit) = roll(0) {
                    moves.push([
                        hit,
                        if state.is_fighting() {
                            roll(99).unwrap()
                        } else {
                            hit
                        },
                    ]);
                }
            }
            all.moves.push(moves);
            if all.positions.len() > most {
                return None;
            }
        }
        all.measure_distances();
        Some(all)
    }

    fn add(&mut self, world: &World, state: State) -> usize {
        self.visited.extend(&state.visited);
        let position = rules::position(world, state);
        *self.numbers.entry(position).or_insert_with_key(|position| {
            self.positions.push(position.clone());
            self.positions.len() - 1
        })
    }

    fn measure_distances(&mut self) {
        let mut sources = vec![Vec::new(); self.positions.len()];
        for (from, moves) in self.moves.iter().enumerate() {
            moves
                .iter()
                .flatten()
                .for_each(|to| sources[*to].push(from));
        }
        self.distances = vec![None; sources.len()];
        let won = (0..sources.len()).filter(|it| self.positions[*it].phase == Phase::Won);
        let mut waiting: VecDeque<_> = won.map(|it| (it, 0)).collect();
        while let Some((number, distance)) = waiting.pop_front() {
            if self.distances[number].is_none() {
                self.distances[number] = Some(distance);
                waiting.extend(sources[number].iter().map(|it| (*it, distance + 1)));
            }
        }
    }

    pub fn distance(&self, world: &World, state: &State) -> Option<usize> {
        self.distances[self.numbers[&rules::position(world, state.clone())]]
    }

    /// The fewest moves in which seed 0 is won with no fight.
    pub fn peaceful_distance(&self) -> Option<usize> {
        let (mut met, mut waiting) = (BTreeSet::from([0]), VecDeque::from([(0, 0)]));
        while let Some((number, distance)) = waiting.pop_front() {
            match self.positions[number].phase {
                Phase::Won => return Some(distance),
                Phase::Exploring => {
                    let next = self.moves[number].iter().filter(|[to, _]| met.insert(*to));
                    waiting.extend(next.map(|[to, _]| (*to, distance + 1)));
                }
                Phase::Fighting { .. } | Phase::Lost => {}
            }
        }
        None
    }

    pub fn can_win(&self, world: &World, state: &State) -> bool {
        self.distance(world, state).is_some()
    }

    /// With the best play, from the start of seed 0.
    pub fn chance(&self, world: &World) -> f64 {
        let won = self
            .positions
            .iter()
            .map(|it| f64::from(it.phase == Phase::Won));
        let mut chances: Vec<f64> = won.collect();
        loop {
            let before = chances.clone();
            for (number, moves) in self.moves.iter().enumerate().rev() {
                let foe = self.positions[number].foe().and_then(|it| world[it].foe);
                let hits = foe.map_or(0.0, |foe| f64::from(foe.strikes) / 100.0);
                for &[hit, miss] in moves {
                    let chance = hits * chances[hit] + (1.0 - hits) * chances[miss];
                    chances[number] = chances[number].max(chance);
                }
            }
            if chances
                .iter()
                .zip(before)
                .all(|(now, before)| now - before < 1e-12)
            {
                return chances[0];
            }
        }
    }

    pub fn verdict(&self) -> &'static str {
        let mut positions = self.positions.iter().zip(&self.distances);
        if self.distances[..self.starts].contains(&None) {
            "unwinnable"
        } else if positions.any(|(state, distance)| !state.is_over() && distance.is_none()) {
            "trap"
        } else {
            "sound"
        }
    }
}

/// That of seed 0, and then every one that there can be.
fn layouts(world: &World) -> Vec<Layout> {
    let begin = |&beginning: &Place| Layout {
        beginning,
        scattered: Vec::new(),
    };
    let mut layouts: Vec<Layout> = world.beginnings.iter().map(begin).collect();
    for scattering in &world.scatterings {
        for (placed, &object) in scattering.objects.iter().enumerate() {
            for layout in std::mem::take(&mut layouts) {
                let taken = &layout.scattered[layout.scattered.len() - placed..];
                for &place in &scattering.among {
                    if taken.iter().all(|(_, other)| *other != place) {
                        layouts.push(layout.clone());
                        layouts.last_mut().unwrap().scattered.push((object, place));
                    }
                }
            }
        }
    }
    layouts.insert(0, Layout::of(world, 0));
    layouts
}

/// Not `rules::moves`, which the solver itself relies on.
pub fn commands(world: &World) -> BTreeSet<Command> {
    let mut commands: BTreeSet<Command> = world.triggers.iter().map(|(it, _)| *it).collect();
    let exits = world.places().flat_map(|place| &world[place].exits);
    let ways: BTreeSet<Direction> = exits.map(|exit| exit.direction).collect();
    commands.extend(ways.into_iter().map(|way| Verb::Go.on(way)));
    for object in world.objects() {
        let noun = world.noun(object);
        if noun.is_thing() {
            commands.extend([Verb::Take.on(noun), Verb::Drop.on(noun)]);
        }
        if world.is_foe(noun) {
            commands.extend([Verb::Attack.on(noun), Verb::Flee.alone()]);
        }
        commands.extend(world.ware(noun).map(|_| Verb::Buy.on(noun)));
        commands.extend(world[object].remedy.map(|remedy| remedy.verb.on(noun)));
    }
    commands
}
