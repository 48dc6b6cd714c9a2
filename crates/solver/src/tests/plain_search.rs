//! Every position of a small story, found with no shortcuts at all.

use std::collections::{BTreeSet, HashMap};

use base::testing::ForcedDice;
use engine::state::Phase;
use engine::{State, View, rules};
use story::{Command, Direction, Place, RuleId, Verb, World};

pub struct Everything {
    /// The start comes first.
    pub positions: Vec<State>,
    numbers: HashMap<State, usize>,
    is_winnable: Vec<bool>,
    pub visited: BTreeSet<Place>,
    pub used: BTreeSet<RuleId>,
}

impl Everything {
    /// `None` if there are more than `most` positions.
    pub fn of(world: &World, seed: u64, most: usize) -> Option<Self> {
        let start = rules::position(View::new(world, &State::new(world, seed)));
        let mut all = Everything {
            numbers: HashMap::from([(start.clone(), 0)]),
            visited: BTreeSet::from([start.place]),
            positions: vec![start],
            is_winnable: Vec::new(),
            used: BTreeSet::new(),
        };
        let commands = commands(world);
        let mut sources: Vec<Vec<usize>> = vec![Vec::new()];
        let mut number = 0;
        while let Some(state) = all.positions.get(number).cloned() {
            let faces: &[u32] = if state.is_fighting() { &[0, 99] } else { &[0] };
            for &command in commands.iter().filter(|_| !state.is_over()) {
                all.used.extend(View::new(world, &state).rule_for(command));
                for &face in faces {
                    let step = rules::step(world, &state, command, &mut ForcedDice::new([face]));
                    all.used.extend(step.rule);
                    if step.state == state {
                        continue;
                    }
                    all.visited.extend(&step.state.visited);
                    let next = rules::position(View::new(world, &step.state));
                    let next = *all.numbers.entry(next).or_insert_with_key(|next| {
                        all.positions.push(next.clone());
                        sources.push(Vec::new());
                        sources.len() - 1
                    });
                    sources[next].push(number);
                }
            }
            number += 1;
            if all.positions.len() > most {
                return None;
            }
        }

        all.is_winnable = vec![false; number];
        let mut waiting: Vec<usize> = (0..number).collect();
        waiting.retain(|it| all.positions[*it].phase == Phase::Won);
        while let Some(number) = waiting.pop() {
            if !std::mem::replace(&mut all.is_winnable[number], true) {
                waiting.extend(&sources[number]);
            }
        }
        Some(all)
    }

    pub fn can_win(&self, view: View) -> bool {
        self.is_winnable[self.numbers[&rules::position(view)]]
    }

    pub fn verdict(&self) -> &'static str {
        let mut positions = self.positions.iter().zip(&self.is_winnable);
        if !self.is_winnable[0] {
            "unwinnable"
        } else if positions.any(|(state, is_winnable)| !state.is_over() && !is_winnable) {
            "trap"
        } else {
            "sound"
        }
    }
}

/// Not `rules::moves`, which the solver itself relies on.
fn commands(world: &World) -> BTreeSet<Command> {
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
