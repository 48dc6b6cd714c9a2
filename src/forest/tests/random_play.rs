//! Seeded random play, with every verb and noun, that still reaches fights, deaths and puzzles.

use crate::dice::{Dice, SeededDice, Stream};
use crate::forest::state::{Phase, State};
use crate::forest::world::{Direction, Fact, Feature, Noun, Place, Thing};
use crate::forest::{Adventure, Command, Verb, hints, rules, suggestions};

/// The forest of `seed` after `turns` random lines, `undo`, `save` and `restore` among them.
/// It never starts again, so its transcript has every turn. It may end in any phase.
pub fn random_play(seed: u64, turns: usize) -> Adventure {
    let mut adventure = Adventure::new(seed);
    let mut player = RandomPlayer::new(seed);
    for _ in 0..turns {
        let command = match player.choose(&adventure.state) {
            _ if adventure.state.is_over() => Verb::Undo.alone(),
            Command {
                verb: Verb::Restart | Verb::Replay,
                ..
            } => Verb::Save.alone(),
            command => command,
        };
        adventure.answer(&command.to_string());
    }
    adventure
}

/// The start of the forest of `seed`, and its state after each of `turns` random commands.
/// This skips the parser and the narration, so it is much quicker. An ending is taken back.
pub fn random_states(seed: u64, turns: usize) -> Vec<State> {
    let mut player = RandomPlayer::new(seed);
    let mut state = State::new(seed);
    let mut states = vec![state.clone()];
    for _ in 0..turns {
        let (next, _) = rules::apply(&state, player.choose(&state));
        states.push(next.clone());
        if !next.is_over() {
            state = next;
        }
    }
    states
}

/// Someone who mixes nonsense and meddling with spells of following the hints.
pub struct RandomPlayer {
    dice: SeededDice,
    nouns: Vec<Noun>,
    /// The topic of the hints being followed. `None` is the dragon.
    aim: Option<Noun>,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        RandomPlayer {
            // No rule of the Forest draws from this stream.
            dice: SeededDice::new(seed, Stream::ArenaNames),
            nouns: Noun::all(),
            aim: Some(Feature::Stones.into()),
        }
    }

    pub fn choose(&mut self, state: &State) -> Command {
        if self.dice.chance(4) {
            self.change_aim();
        }
        match self.dice.below(100) {
            0..20 if state.is_fighting() => Verb::Use.on(Thing::Sword),
            0..15 if state.place == Place::Lair => Verb::Attack.on(Feature::Dragon),
            0..15 if state.place == Place::Den => Verb::Attack.on(Feature::Wolf),
            15..25 if state.place == Place::Den => Verb::Give.between(Thing::Bread, Feature::Wolf),
            0..40 => self.follow_hint(state),
            40..52 => Verb::Go.on(self.pick(Direction::ALL)),
            52..67 => self.tap(state),
            67..71 => Verb::Drop.on(self.noun(state)),
            _ => self.anything(state),
        }
    }

    fn change_aim(&mut self) {
        use Feature::{Bees, Bell, Paw, Stones};
        let puzzles = [Bees, Bell, Paw, Stones].map(Noun::from);
        self.aim = self.dice.chance(70).then(|| self.pick(&puzzles));
    }

    fn follow_hint(&mut self, state: &State) -> Command {
        match hints::advise(state, self.aim) {
            Ok(advice) => advice.command,
            Err(_) => {
                self.change_aim();
                Verb::Go.on(self.pick(Direction::ALL))
            }
        }
    }

    fn tap(&mut self, state: &State) -> Command {
        let focus = self.noun(state);
        match suggestions::suggest(state, Some(focus)).as_slice() {
            [] => Verb::Look.alone(),
            buttons => self.pick(buttons),
        }
    }

    fn anything(&mut self, state: &State) -> Command {
        let verb = self.pick(Verb::ALL);
        match self.dice.below(4) {
            0 => verb.alone(),
            1 => verb.between(self.noun(state), self.noun(state)),
            _ => verb.on(self.noun(state)),
        }
    }

    /// Usually something carried or in sight, but it can be any noun at all.
    fn noun(&mut self, state: &State) -> Noun {
        if !state.backpack.is_empty() && self.dice.chance(35) {
            return self.pick(&state.backpack).into();
        }
        let must_be_here = self.dice.chance(75);
        loop {
            let noun = self.nouns[self.dice.index(self.nouns.len())];
            if !must_be_here || state.can_see(noun) {
                return noun;
            }
        }
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.dice.index(options.len())]
    }
}

#[test]
fn random_play_reaches_every_phase_and_fact() {
    let states: Vec<State> = (0..40).flat_map(|seed| random_states(seed, 600)).collect();
    for phase in [
        Phase::Fighting { dragon_health: 1 },
        Phase::Won,
        Phase::Dead,
    ] {
        assert!(states.iter().any(|state| state.phase == phase), "{phase:?}");
    }
    for &fact in Fact::ALL {
        assert!(states.iter().any(|state| state.has(fact)), "{fact:?}");
    }
    assert!(states.iter().any(|state| !state.has_room()));
}

#[test]
fn random_play_keeps_every_turn() {
    assert_eq!(random_play(1, 300).transcript.turns().count(), 301);
}
