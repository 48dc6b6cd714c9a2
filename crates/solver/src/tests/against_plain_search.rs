//! On small random stories, the solver says just what a search of every position does.

use std::collections::BTreeMap;

use engine::state::Phase;
use engine::{State, View, rules};
use story::World;

use super::plain_search::Everything;
use super::random_stories::{Format, random_story};
use super::{load, replay};
use crate::hints::{Aim, Guide, NoAdvice};
use crate::macro_action::Luck;
use crate::verdict::{USUAL_LIMIT, Verdict, judge};

#[test]
fn stories_in_the_core_format() {
    compare(Format::Core, 2000, 20_000);
}

#[test]
fn stories_in_the_whole_format() {
    compare(Format::Whole, 1000, 20_000);
}

/// Tries so many stories in a debug build or an optimised one, and skips any that are too big.
fn compare(format: Format, in_debug: u64, if_optimised: u64) {
    let (stories, most) = match cfg!(debug_assertions) {
        true => (in_debug, 120),
        false => (if_optimised, 1000),
    };
    let (mut counts, mut faults) = (BTreeMap::new(), Vec::new());
    for seed in 0..stories {
        let story = random_story(seed, format);
        let world = load(&story);
        if let Some(all) = Everything::of(&world, 0, most) {
            let hints = |()| {
                if seed % 4 == 0 {
                    check_hints(&world, &all)
                } else {
                    Ok(())
                }
            };
            if let Err(fault) = check_verdict(&world, &all).and_then(hints) {
                faults.push((
                    story.len(),
                    format!("{fault}, in {format:?} story {seed}:\n{story}"),
                ));
            }
            *counts.entry(all.verdict()).or_insert(0) += 1;
        }
    }
    if let Some((_, shortest)) = faults.iter().min() {
        panic!("{} faults. One is {shortest}", faults.len());
    }
    for verdict in ["sound", "trap", "unwinnable"] {
        assert!(counts[verdict] > stories / 20, "{counts:?}");
    }
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    holds.then_some(()).ok_or_else(fault)
}

fn check_verdict(world: &World, all: &Everything) -> Result<(), String> {
    let judgement = judge(world, 20 * USUAL_LIMIT);
    let (name, solution, trap) = match &judgement.verdict {
        Verdict::Sound { solution } => ("sound", Some(solution), None),
        Verdict::Trap { solution, trap } => ("trap", Some(solution), Some(trap)),
        Verdict::Unwinnable { .. } => ("unwinnable", None, None),
        Verdict::Unknown { .. } => ("unknown", None, None),
    };
    require(name == all.verdict(), || {
        format!("{name} instead of {}", all.verdict())
    })?;
    if let Some(solution) = solution {
        let end = replay(world, solution).pop().unwrap();
        require(end.phase == Phase::Won, || {
            format!("{solution:?} does not win")
        })?;
    }
    if let Some(trap) = trap {
        let [.., before, after] = &replay(world, trap)[..] else {
            return Err("a trap has no commands".to_owned());
        };
        let can_win = |state| all.can_win(View::new(world, state));
        let is_harm = can_win(before) && !can_win(after) && !after.is_over();
        require(is_harm, || format!("{trap:?} does not end with the harm"))?;
    }

    let places: Vec<_> = world
        .places()
        .filter(|it| !all.visited.contains(it))
        .collect();
    let rules: Vec<_> = world.rules().filter(|it| !all.used.contains(it)).collect();
    let found = &judgement.leftovers;
    let is_right = found.is_complete && found.places == places && found.rules == rules;
    require(is_right, || {
        format!("{found:?} instead of {places:?} and {rules:?}")
    })
}

/// From a few of the positions, hints win with good luck if anything does, and else say so.
fn check_hints(world: &World, all: &Everything) -> Result<(), String> {
    let positions = all.positions.iter().filter(|state| !state.is_over());
    for start in positions.step_by(1 + all.positions.len() / 3) {
        let is_winnable = all.can_win(View::new(world, start));
        let wins = follow_hints(world, start).map_err(|it| format!("{it} from {start:?}"))?;
        require(wins == is_winnable, || {
            format!("hints are wrong from {start:?}")
        })?;
    }
    Ok(())
}

fn follow_hints(world: &World, start: &State) -> Result<bool, String> {
    let (mut guide, mut state) = (Guide::default(), start.clone());
    for _ in 0..100 {
        match guide.advise(View::new(world, &state), &[], None) {
            Ok(advice) if advice.aim == Aim::Replay => return Ok(true),
            Ok(advice) if advice.aim == Aim::Restart => return Ok(false),
            Ok(advice) => state = rules::step(world, &state, advice.command, &mut Luck::Good).state,
            Err(NoAdvice::Unwinnable) => return Ok(false),
            Err(other) => return Err(format!("{other:?}")),
        }
    }
    Err("hints go round in circles".to_owned())
}
