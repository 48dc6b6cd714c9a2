//! Spells macro actions out as commands.

use engine::State;
use story::{Object, Verb};

use super::porter::Porter;
use super::route::Route;
use crate::Solver;
use crate::search::{MacroAction, Path};
use crate::shortcuts::things::without;
use crate::work::Worked;

/// A macro action that cannot be set up counts as work run out: the answer is not known.
pub fn along<'a>(solver: &Solver<'a>, start: &State, path: &Path) -> Worked<Route<'a>> {
    let mut route = Route::new(solver, start);
    for (index, (position, macro_action)) in path.iter().enumerate() {
        if position.plain.is_none() {
            let later = || path[index + 1..].iter().map(|(_, it)| it);
            solver.work.spend(path.len())?;
            let useful = path[index..].iter().flat_map(|it| it.1.carried.clone());
            let mut porter = Porter::new(&mut route, position, useful.collect());
            // Nothing can be fetched in a fight.
            let fight = later().take_while(|it| it.is_in_fight);
            let wanted = wanted(macro_action, fight, &position.at_hand);
            get_ready(&mut porter, macro_action, &wanted)?;
        }
        route.play_with(macro_action.command, macro_action.luck)?;
    }
    Ok(route)
}

fn get_ready(porter: &mut Porter, step: &MacroAction, wanted: &[Object]) -> Worked<()> {
    let is_ready = step.is_definite && porter.view().rule_for(step.command) == step.rule;
    if is_ready && wanted.len() == step.carried.len() {
        return Ok(());
    }
    let left: Vec<Object> = step.left.iter().map(|(thing, _)| *thing).collect();
    porter.bring(&[wanted, &left].concat(), step.place)?;
    porter.leave_about(&step.left)?;
    let unwanted = [&step.set_down[..], &left].concat();
    let mut surplus = without(&porter.view().backpack, &step.carried);
    surplus.retain(|thing| unwanted.contains(thing));
    porter.put_down(&surplus)?;
    porter.hold(&step.carried)?;
    if step.rule.is_none() && matches!(step.command.verb, Verb::Buy | Verb::Take) {
        porter.make_room(&step.carried)?;
    }
    Ok(())
}

/// All that must be brought to the place of `step`, for it and for the `fight` that it begins.
fn wanted<'a>(
    step: &'a MacroAction,
    fight: impl Iterator<Item = &'a MacroAction>,
    at_hand: &[Object],
) -> Vec<Object> {
    let needs = |it: &MacroAction| [it.carried.clone(), without(&it.shown, &it.carried)].concat();
    let wanted: Vec<Object> = [step].into_iter().chain(fight).flat_map(needs).collect();
    let left: Vec<Object> = step.left.iter().map(|(thing, _)| *thing).collect();
    let means = without(at_hand, &left);
    without(&wanted, &without(&wanted, &means))
}
