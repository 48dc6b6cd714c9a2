//! Every position of a small story, in every layout, found with no shortcuts at all.

use std::collections::{BTreeSet, HashMap, VecDeque};

use base::testing::ForcedDice;
use engine::state::{Falls, Layout, Phase};
use engine::{State, View, rules};
use story::{Chance, Command, Direction, Place, Role, RuleId, Verb, World};

use crate::luck::Luck;

/// A command, and each position that it may lead to, with its chance.
type Move = (Command, Vec<(usize, f64)>);

pub struct Everything {
    /// The starts come first, and the first of them is that of seed 0.
    pub positions: Vec<State>,
    starts: usize,
    numbers: HashMap<State, usize>,
    moves: Vec<Vec<Move>>,
    /// Whether the story could go on for ever from each position.
    endless: Vec<bool>,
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
            endless: Vec::new(),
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
                let outcomes = all.outcomes(world, &state, command);
                moves.push((command, outcomes));
            }
            all.moves.push(moves);
            if all.positions.len() > most {
                return None;
            }
        }
        all.measure_distances();
        all.find_endless(world);
        Some(all)
    }

    fn outcomes(&mut self, world: &World, state: &State, command: Command) -> Vec<(usize, f64)> {
        let foe = state.foe().and_then(|it| world[it].foe);
        let hits = foe.map_or(0.0, |foe| f64::from(foe.strikes) / 100.0);
        let mut outcomes = Vec::new();
        for came_up in 0..1 << world.chances().len() {
            let falls = Falls {
                known: u64::MAX,
                came_up,
            };
            let share_of = |chance: Chance| {
                let odds = f64::from(world[chance].times) / f64::from(world[chance].of);
                if falls.of(chance) == Some(true) {
                    odds
                } else {
                    1.0 - odds
                }
            };
            let (share, state) = (
                world.chances().map(share_of).product::<f64>(),
                State {
                    falls,
                    ..state.clone()
                },
            );
            for (face, share) in [(0, share * hits), (99, share * (1.0 - hits))] {
                if share > 0.0 {
                    let step = rules::step(world, &state, command, &mut ForcedDice::new([face]));
                    self.used.extend(View::new(world, &state).rule_for(command));
                    self.used
                        .extend(step.rule.into_iter().chain(step.happenings));
                    outcomes.push((self.add(world, step.state), share));
                }
            }
        }
        outcomes
    }

    /// Rules out the positions from which every move leads to an end, until none is left to rule out.
    fn find_endless(&mut self, world: &World) {
        let ways_on = |number: usize| {
            let ends = |is_wanted: &dyn Fn(Command) -> bool| {
                let moves = self.moves[number].iter().filter(|it| is_wanted(it.0));
                Vec::from_iter(moves.flat_map(|it| &it.1).map(|it| it.0))
            };
            let idle = rules::idle(world);
            let view = View::new(world, &self.positions[number]);
            let is_choice = |it: Command| it.role(world) != Role::Verb;
            let others = rules::moves(view);
            let choices = [
                ends(&|it| is_choice(it) && view.rule_for(it).is_some()),
                ends(&|it| !is_choice(it) && it != idle && others.contains(&it)),
            ];
            let mut changes = choices
                .into_iter()
                .map(|it| Vec::from_iter(it.into_iter().filter(|to| *to != number)));
            changes
                .find(|it| world.is_gamebook && !it.is_empty())
                .unwrap_or(ends(&|_| true))
        };
        let ways: Vec<Vec<usize>> = (0..self.moves.len()).map(ways_on).collect();
        let mut endless = Vec::from_iter(self.positions.iter().map(|it| !it.is_over()));
        while self.endless != endless {
            self.endless = endless.clone();
            for (number, ways) in ways.iter().enumerate().rev() {
                endless[number] &= ways.iter().any(|it| endless[*it]);
            }
        }
    }

    pub fn is_stuck(&self, world: &World, state: &State) -> bool {
        self.endless[self.numbers[&rules::position(world, state.clone())]]
            && !self.can_win(world, state)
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
            let ends = moves.iter().flat_map(|it| &it.1);
            ends.for_each(|(to, _)| sources[*to].push(from));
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

    /// The fewest moves in which seed 0 is won with no fight, and with no chance taken.
    pub fn peaceful_distance(&self, world: &World) -> Option<usize> {
        let (mut met, mut waiting) = (BTreeSet::from([0]), VecDeque::from([(0, 0)]));
        while let Some((number, distance)) = waiting.pop_front() {
            match self.positions[number].phase {
                Phase::Won => return Some(distance),
                Phase::Exploring => {
                    let state = &self.positions[number];
                    let is_sure = |it: &&Move| Luck::GOOD.play(world, state, it.0).falls.known == 0;
                    let sure = self.moves[number].iter().filter(is_sure);
                    let next = sure.map(|it| it.1[0].0).filter(|to| met.insert(*to));
                    waiting.extend(next.map(|to| (to, distance + 1)));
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
    pub fn chance(&self) -> f64 {
        let won = self
            .positions
            .iter()
            .map(|it| f64::from(it.phase == Phase::Won));
        let mut chances: Vec<f64> = won.collect();
        loop {
            let before = chances.clone();
            for (number, moves) in self.moves.iter().enumerate().rev() {
                for (_, outcomes) in moves {
                    let chance = outcomes
                        .iter()
                        .map(|(to, share)| share * chances[*to])
                        .sum();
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
        let mut positions = self.endless.iter().zip(&self.distances);
        if self.distances[..self.starts].contains(&None) {
            "unwinnable"
        } else if positions.any(|(is_endless, distance)| *is_endless && distance.is_none()) {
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
    commands.insert(rules::idle(world));
    let exits = world.places().flat_map(|place| &world[place].exits);
    let ways: BTreeSet<Direction> = exits.map(|exit| exit.direction).collect();
    commands.extend(ways.into_iter().map(|way| Verb::Go.on(way)));
    for object in world.objects() {
        let noun = world.noun(object);
        if noun.is_thing() {
            commands.extend([Verb::Take.on(noun), Verb::Drop.on(noun)]);
            let holders = world
                .nouns
                .iter()
                .filter(|it| world.holds_things(**it).is_some());
            commands.extend(holders.map(|holder| Verb::Put.between(noun, *holder)));
        }
        if world.is_foe(noun) {
            commands.extend([Verb::Attack.on(noun), Verb::Flee.alone()]);
        }
        commands.extend(world.ware(noun).map(|_| Verb::Buy.on(noun)));
        commands.extend(world[object].remedy.map(|remedy| remedy.verb.on(noun)));
    }
    commands
}
