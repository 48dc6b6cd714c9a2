//! A player who does just what the hints say wins, wherever winning is possible.

use std::collections::HashSet;

use engine::state::Phase;
use engine::{State, View, rules};
use story::{Command, World};

use super::plain_search::{Everything, commands};
use super::require;
use crate::hints::{Advice, Aim, Guide, MOST_UNDOS_IN_A_LINE, NoAdvice};
use crate::luck::Luck;

const MOST_TURNS: usize = 300;

/// From a few of the positions with good luck, and from the start with the dice of a few seeds.
pub fn check_hints(world: &World, all: &Everything) -> Result<(), String> {
    let positions = all.positions.iter().filter(|state| !state.is_over());
    for start in positions.step_by(1 + all.positions.len() / 3) {
        let wins = follow(world, start, &|state, command| {
            luckiest(world, all, state, command)
        })
        .map_err(|it| format!("{it} from {start:?}"))?;
        require(wins == all.can_win(world, start), || {
            format!("hints are wrong from {start:?}")
        })?;
    }
    for seed in (0..4).filter(|_| !world.foes.is_empty() || world.chances().len() > 0) {
        let start = State::new(world, seed);
        let wins = follow(world, &start, &|state, command| {
            rules::apply(world, state, command).state
        })
        .map_err(|it| format!("{it} with seed {seed}"))?;
        require(wins || !can_win_with_own_dice(world, &start), || {
            format!("hints give up on seed {seed}")
        })?;
    }
    Ok(())
}

/// No foe hits, and the chances fall so as to bring a win nearest.
fn luckiest(world: &World, all: &Everything, state: &State, command: Command) -> State {
    let is_hit = false;
    let falls = (0..1 << world.chances().len()).map(|came_up| Luck::Fixed { is_hit, came_up });
    let states = falls.map(|luck| luck.play(world, state, command).state);
    states
        .min_by_key(|it| all.distance(world, it).unwrap_or(usize::MAX))
        .unwrap()
}

/// Whether the hints lead to a win, and not to a new game.
fn follow(
    world: &World,
    start: &State,
    play: &dyn Fn(&State, Command) -> State,
) -> Result<bool, String> {
    let (mut guide, mut state, mut past) = (Guide::default(), start.clone(), Vec::new());
    for _ in 0..MOST_TURNS {
        match guide.advise(View::new(world, &state), &past, None) {
            Ok(advice) if advice.aim == Aim::Replay => return Ok(true),
            Ok(advice) if matches!(advice.aim, Aim::Restart | Aim::NewDice) => return Ok(false),
            Ok(Advice {
                aim: Aim::Undo(turns),
                ..
            }) => {
                state = past
                    .drain(past.len() - turns.min(MOST_UNDOS_IN_A_LINE)..)
                    .next()
                    .unwrap();
            }
            Ok(advice) => {
                let after = play(&state, advice.command);
                past.push(std::mem::replace(&mut state, after));
            }
            Err(NoAdvice::Unwinnable) => return Ok(false),
            Err(other) => return Err(format!("{other:?}")),
        }
    }
    Err("hints go round in circles".to_owned())
}

/// With no more rolls than any of these stories could have a use for.
fn can_win_with_own_dice(world: &World, start: &State) -> bool {
    let commands = commands(world);
    let (mut waiting, mut met) = (vec![start.clone()], HashSet::new());
    while let Some(state) = waiting.pop() {
        if state.phase == Phase::Won {
            return true;
        }
        let position = (state.dice_position, rules::position(world, state.clone()));
        if state.dice_position <= 12 && met.insert(position) {
            waiting.extend(
                commands
                    .iter()
                    .map(|it| rules::apply(world, &state, *it).state),
            );
        }
    }
    false
}
