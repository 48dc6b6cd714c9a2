//! Seeded random play of any story, with every verb and noun, that still reaches fights, endings
//! and puzzles.

use base::dice::{Dice, SeededDice, Stream};
use engine::state::{Rest, State};
use engine::{View, rules, suggestions};
use story::{Check, Command, Direction, Noun, Place, Rule, Verb, World};

use super::forest::world;
use crate::Adventure;

/// The forest of `seed` after `turns` random lines, `undo`, `save` and `restore` among them.
pub fn random_play(seed: u64, turns: usize) -> Adventure {
    play_on(Adventure::new(seed), turns)
}

/// It never starts again, so its transcript has every turn. It may end in any phase.
pub fn play_on(mut adventure: Adventure, turns: usize) -> Adventure {
    let mut player = RandomPlayer::new(adventure.state.seed);
    for _ in 0..turns {
        let command = player.choose(adventure.view());
        let command = match command.verb {
            _ if adventure.state.is_over() => Verb::Undo.alone(),
            Verb::Restart | Verb::Replay => Verb::Save.alone(),
            _ => command,
        };
        adventure.answer(&command.text(&adventure.world));
    }
    adventure
}

pub fn random_states(seed: u64, turns: usize) -> Vec<State> {
    states_of(world(), seed, turns)
}

/// The start of the game of `seed`, and its state after each of `turns` random commands.
/// This skips the parser and the narration, so it is much quicker. An ending is taken back.
pub fn states_of(world: &World, seed: u64, turns: usize) -> Vec<State> {
    let mut player = RandomPlayer::new(seed);
    let mut state = State::new(world, seed);
    let mut states = vec![state.clone()];
    for _ in 0..turns {
        let next = rules::apply(world, &state, player.choose(View::new(world, &state))).state;
        states.push(next.clone());
        if !next.is_over() {
            state = next;
        }
    }
    states
}

/// Someone who mixes nonsense and meddling with spells of working towards a rule or a fight.
pub struct RandomPlayer {
    dice: SeededDice,
    /// Picks one of the things that there are to work towards.
    aim: usize,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        // No rule of a story draws from this stream.
        let dice = SeededDice::new(seed, Stream::ArenaNames);
        RandomPlayer { dice, aim: 1 }
    }

    pub fn choose(&mut self, view: View) -> Command {
        if self.dice.chance(4) {
            self.aim = self.dice.index(1000);
        }
        match (self.dice.below(100), view.foe()) {
            (0..25, Some(foe)) => Verb::Attack.on(Noun::Fixture(foe)),
            (0..40, _) => self.work_towards_aim(view),
            (40..48, _) => {
                let ways = Direction::ALL
                    .iter()
                    .filter(|it| it.is_reserved() || view.world.has_way(**it));
                Verb::Go.on(self.pick(&Vec::from_iter(ways.copied())))
            }
            (48..58, _) => self.pick_or_look(&rules::moves(view)),
            (58..70, _) => {
                let focus = self.noun(view);
                self.pick_or_look(&suggestions::suggest(view, Some(focus)))
            }
            _ => self.anything(view),
        }
    }

    fn work_towards_aim(&mut self, view: View) -> Command {
        let world = view.world;
        let fights = world.foes.iter().filter_map(|&foe| {
            let weapon = world[foe].foe?.weapon.map(Noun::Thing);
            errand(view, weapon, None, Verb::Attack.on(Noun::Fixture(foe)))
        });
        let rules = world
            .rules()
            .map(|id| &world[id])
            .filter(|rule| rule.is_progress());
        let steps: Vec<Command> = fights
            .chain(rules.filter_map(|rule| towards(view, rule)))
            .collect();
        let step = steps.get(self.aim % steps.len().max(1));
        step.copied()
            .unwrap_or_else(|| self.pick_or_look(&rules::moves(view)))
    }

    fn anything(&mut self, view: View) -> Command {
        let verb = match self.pick(Verb::ALL) {
            Verb::Other => Verb::Use,
            verb => verb,
        };
        match self.dice.below(4) {
            0 => verb.alone(),
            1 => verb.between(self.noun(view), self.noun(view)),
            _ => verb.on(self.noun(view)),
        }
    }

    /// Usually something carried or in sight, but it can be any noun at all.
    fn noun(&mut self, view: View) -> Noun {
        if !view.backpack.is_empty() && self.dice.chance(35) {
            Noun::Thing(self.pick(&view.backpack))
        } else if self.dice.chance(75) {
            self.pick(&view.in_sight())
        } else {
            self.pick(&view.world.nouns)
        }
    }

    fn pick_or_look(&mut self, commands: &[Command]) -> Command {
        match commands {
            [] => Verb::Look.alone(),
            _ => self.pick(commands),
        }
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.dice.index(options.len())]
    }
}

/// The next step towards using `rule`, if its time has come.
fn towards(view: View, rule: &Rule) -> Option<Command> {
    let command = *rule.commands().first()?;
    let (mut tool, mut place) = (command.target.and(command.object), None);
    for test in &rule.condition {
        match (test.check, test.wanted) {
            (Check::Carrying(thing), true) => tool = Some(view.world.noun(thing)),
            (Check::In(wanted), true) => place = Some(wanted),
            _ if !view.holds(&[*test]) => return None,
            _ => {}
        }
    }
    errand(view, tool.filter(|tool| tool.is_thing()), place, command)
}

/// The next step of fetching `tool`, going to `place` or to the last noun, and doing `command`.
fn errand(
    view: View,
    tool: Option<Noun>,
    place: Option<Place>,
    command: Command,
) -> Option<Command> {
    let lying = |noun: Noun| {
        view.lying
            .iter()
            .find(|it| Some(it.object) == noun.object())
    };
    let place_of = |noun: Noun| view.world.home(noun).or(lying(noun).map(|it| it.place));
    let at = |place: Option<Place>, command| match view
        .route(place.unwrap_or(view.place), &|_| true)?[..]
    {
        [] => Some(command),
        [(way, _), ..] => Some(Verb::Go.on(way)),
    };
    match tool.filter(|tool| !view.carries(*tool)) {
        None => at(place.or_else(|| place_of(command.nouns().last()?)), command),
        Some(_) if !view.has_room() => Some(Verb::Drop.on(Noun::Thing(view.backpack[0]))),
        Some(tool) => match (lying(tool), view.world.ware(tool)) {
            (Some(found), _) if matches!(found.rest, Rest::Unfound | Rest::Dropped) => {
                at(Some(found.place), Verb::Take.on(tool))
            }
            (_, Some(ware)) if view.coins >= ware.price => {
                at(place_of(Noun::Fixture(ware.seller)), Verb::Buy.on(tool))
            }
            _ => None,
        },
    }
}
