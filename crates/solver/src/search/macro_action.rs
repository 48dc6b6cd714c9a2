//! One move of the search: go to a place, with certain things in hand, and give a command.
//!
//! The walking and fetching are free, so the search skips them. `plays` spells them out afterwards.

use base::order::drop_repeats;
use engine::state::{Lying, Rest};
use engine::{State, View};
use story::{Command, Object, Place, RuleId, Trigger};

use super::{Goal, Position};
use crate::actions::{Action, ActionKind, Part, Token};
use crate::luck::{Luck, Outlook};
use crate::shortcuts::relevance::Plain;
use crate::shortcuts::things::without;
use crate::shortcuts::travel::destination;
use crate::work::{OutOfWork, Worked};
use crate::{Played, Solver};

/// More things than this that may each help or hinder one command are too many to try.
const MOST_OPTIONAL: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MacroAction {
    /// A position in the solver's list, unless every command is being tried.
    pub action: Option<usize>,
    pub command: Command,
    pub luck: Luck,
    pub place: Place,
    /// The rule that must answer the command, or else none may.
    pub rule: Option<RuleId>,
    /// What must be in the backpack.
    pub carried: Vec<Object>,
    /// What must not be, beyond any copies in `carried`.
    pub set_down: Vec<Object>,
    /// What must be in sight, carried or not.
    pub shown: Vec<Object>,
    /// What must lie in the zone of a certain place.
    pub left: Vec<(Object, Place)>,
    /// Whether it comes to the same, wherever and however its rule is made to apply.
    pub is_definite: bool,
    pub is_in_fight: bool,
}

impl MacroAction {
    /// `command`, just where and as the player stands.
    pub fn on_the_spot(command: Command, luck: Luck, view: View) -> Self {
        MacroAction {
            action: None,
            command,
            luck,
            place: view.place,
            rule: view.rule_for(command),
            carried: Vec::new(),
            set_down: Vec::new(),
            shown: Vec::new(),
            left: Vec::new(),
            is_definite: false,
            is_in_fight: view.is_fighting(),
        }
    }

    /// Plays it through the real rules, unless it cannot be set up or comes to nothing.
    pub fn play(&self, solver: &Solver, from: &Position) -> Worked<Option<Played>> {
        let fits = |size: u8| self.carried.len() <= size.into();
        match solver.world.backpack.is_none_or(fits) {
            true => self.play_overloaded(solver, from),
            false => solver.work.spend(10).map(|()| None),
        }
    }

    /// The same, as if the backpack held all that is to be carried.
    pub fn play_overloaded(&self, solver: &Solver, from: &Position) -> Worked<Option<Played>> {
        solver.work.spend(40 + from.state.lying.len())?;
        let staged = self.stage(solver.view(&from.state), from);
        let view = solver.view(&staged);
        // Which rule answers may hang on a chance, and then it takes the play to tell.
        if solver.world.chances().len() == 0 && view.rule_for(self.command) != self.rule {
            return Ok(None);
        } else if !self.left.is_empty() && from.is_divided() {
            // No player can lock a key behind its own door and then walk away.
            let range = from.range_of(solver, view, &|_| true)?;
            if !self.left.iter().all(|(_, place)| range.has(*place)) {
                return Ok(None);
            }
        }
        let played = solver.play(&staged, self.command, self.luck)?;
        let has_rolled = self.luck == Luck::Seeded && played.chances != 0;
        let is_as_meant = played.rule == self.rule || from.plain.is_some() || has_rolled;
        let is_reckless = solver.outlook == Outlook::Careful && solver.is_chancy(&played);
        let has_effect = played.used().next().is_some() || played.state != solver.position(staged);
        Ok((is_as_meant && has_effect && !is_reckless).then_some(played))
    }

    /// Itself with each way in which the chances that matter can fall, and how likely that is.
    pub fn falls(&self, solver: &Solver, from: &Position) -> Worked<Vec<(MacroAction, f64)>> {
        let is_blind = from.plain.is_some_and(Plain::is_blind);
        let chances = from.matters.chances(solver.world)
            | if is_blind {
                solver.catalogue.chances
            } else {
                0
            };
        if chances == 0 {
            return Ok(vec![(self.clone(), 1.0)]);
        }
        let staged = self.stage(solver.view(&from.state), from);
        let falls = solver
            .falls(&staged, self.command, self.luck, chances)?
            .into_iter();
        Ok(falls
            .map(|(luck, share)| {
                (
                    MacroAction {
                        luck,
                        ..self.clone()
                    },
                    share,
                )
            })
            .collect())
    }

    /// Puts the player at the place, with whatever is at hand carried, left somewhere or underfoot.
    pub fn stage(&self, view: View, from: &Position) -> State {
        let mut state = view.state.clone();
        if from.plain.is_some() {
            return state;
        }
        let mut loose = from.at_hand.clone();
        (state.lying).retain(|it| !(loose.contains(&it.object) && from.can_fetch(it, view)));
        state.backpack.retain(|thing| !loose.contains(thing));
        if view.world.backpack.is_some() {
            loose.append(&mut state.backpack);
        }
        state.backpack.extend(&self.carried);
        state.place = self.place;
        let left: Vec<Object> = self.left.iter().map(|(thing, _)| *thing).collect();
        let underfoot = without(&without(&loose, &self.carried), &left).into_iter();
        for (thing, place) in underfoot
            .map(|it| (it, self.place))
            .chain(self.left.clone())
        {
            lay(&mut state, thing, place);
        }
        state
    }
}

pub fn lay(state: &mut State, object: Object, place: Place) {
    state.lay(Lying {
        place,
        object,
        rest: Rest::Dropped,
    });
}

/// Takes one of `thing` out of the backpack, or else up from `place`, and says whether there was one.
pub fn lift(state: &mut State, thing: Object, place: Place) -> bool {
    let is_it = |it: &Lying| {
        (it.object, it.place) == (thing, place) && matches!(it.rest, Rest::Unfound | Rest::Dropped)
    };
    if let Some(index) = state.backpack.iter().position(|it| *it == thing) {
        state.backpack.remove(index);
    } else if let Some(index) = state.lying.iter().position(is_it) {
        state.lying.remove(index);
    } else {
        return false;
    }
    true
}

/// The falls of the dice that are worth trying.
pub fn lucks(solver: &Solver, might_hurt: bool) -> Vec<Luck> {
    let bad = (might_hurt && solver.outlook.is_lucky_in_fights()).then_some(Luck::BAD);
    [solver.outlook.luck()].into_iter().chain(bad).collect()
}

/// Each of `macro_actions` with each way in which its chances can fall.
pub fn with_falls(
    solver: &Solver,
    from: &Position,
    macro_actions: Vec<MacroAction>,
) -> Worked<Vec<MacroAction>> {
    if solver.world.chances().len() == 0 {
        return Ok(macro_actions);
    }
    let mut all = Vec::new();
    for macro_action in macro_actions {
        all.extend(macro_action.falls(solver, from)?.into_iter().map(|it| it.0));
    }
    Ok(all)
}

/// The ways of trying an action from here that might turn out differently, the likeliest first.
/// Some will come to nothing.
pub fn macro_actions(
    solver: &Solver,
    from: &Position,
    goal: &Goal,
    index: usize,
) -> Worked<Vec<MacroAction>> {
    let (view, action) = (solver.view(&from.state), &solver.actions()[index]);
    solver.work.spend(2)?;
    let is_asked_for = action.is_tick(view.world) && !solver.catalogue.is_unasked(action);
    if (action.is_event() && !is_asked_for)
        || action
            .place
            .is_some_and(|it| !from.is_in_range(it, &from.state))
    {
        return Ok(Vec::new());
    }
    let (mut carried, mut set_down, mut optional) = (Vec::new(), Vec::new(), Vec::new());
    // The action's own condition comes first, and leaves no choice.
    for (nth, test) in from.matters.relaxed.tests(action, view.world).enumerate() {
        let is_required = nth < action.condition.len();
        match Part::read_by(test) {
            Part::Object(thing) if from.at_hand.contains(&thing) => {
                let is_known = carried.contains(&thing)
                    || set_down.contains(&thing)
                    || optional.iter().any(|(it, _)| *it == thing);
                match (is_required, test.wanted) {
                    _ if is_known => {}
                    (true, true) => carried.push(thing),
                    (true, false) => set_down.push(thing),
                    (false, helps) => optional.push((thing, helps)),
                }
            }
            // A backpack that is full of other things is emptied first.
            Part::Object(_) if !test.wanted => {}
            Part::Player | Part::Mixed => {}
            _ if is_required && !view.holds(&[test]) => return Ok(Vec::new()),
            _ => {}
        }
    }
    let places = places(solver, from, goal, action, &carried)?;
    if places.is_empty() {
        return Ok(Vec::new());
    } else if optional.len() > MOST_OPTIONAL {
        return Err(OutOfWork);
    }
    let plainest = MacroAction {
        action: Some(index),
        rule: action.rule(),
        is_definite: is_definite(action, from, view),
        carried,
        set_down,
        ..MacroAction::on_the_spot(action.command, Luck::GOOD, view)
    };
    let lucks = lucks(
        solver,
        action.is_fighting() && from.matters.has(Part::Health),
    );
    let choices: usize = 1 << optional.len();
    solver
        .work
        .spend(choices.saturating_mul(20 * places.len()))?;
    let mut macro_actions = Vec::new();
    for choice in 0..choices {
        let mut packed = plainest.clone();
        for (bit, &(thing, helps)) in optional.iter().enumerate() {
            // The first choice has every thing the way round that helps.
            let is_reversed = choice >> bit & 1 == 1;
            match helps != is_reversed {
                true => packed.carried.push(thing),
                false => packed.set_down.push(thing),
            }
        }
        for &place in &places {
            macro_actions.extend(lucks.iter().map(|&luck| MacroAction {
                place,
                luck,
                shown: shown(action, place, from, view),
                ..packed.clone()
            }));
        }
    }
    with_falls(solver, from, macro_actions)
}

/// What is at hand and must be brought for the nouns of `action` to be seen at `place`.
fn shown(action: &Action, place: Place, from: &Position, view: View) -> Vec<Object> {
    let world = view.world;
    let mut shown = Vec::from_iter(action.command.nouns().filter_map(|noun| noun.object()));
    if world[place].dark.is_some() && shown.iter().any(|it| !from.at_hand.contains(it)) {
        shown.extend(
            world
                .lights
                .iter()
                .filter(|it| world[**it].on.is_some_and(|on| view.has(on))),
        );
    }
    let mut next = 0;
    while let Some(&object) = shown.get(next) {
        shown.extend(view.holders_of(object));
        next += 1;
    }
    shown.retain(|it| from.at_hand.contains(it));
    drop_repeats(&mut shown);
    shown
}

/// Where `action` is worth trying, the player's own place first.
fn places(
    solver: &Solver,
    from: &Position,
    goal: &Goal,
    action: &Action,
    carried: &[Object],
) -> Worked<Vec<Place>> {
    let (view, zones) = (solver.view(&from.state), &from.zones);
    let is_out_of_turn = match action.kind {
        ActionKind::Walk(_) => view.is_fighting(),
        ActionKind::Flee(foe) => view.foe() != Some(foe),
        _ => false,
    };
    let mut places = match action.place {
        _ if is_out_of_turn => Vec::new(),
        Some(place) => vec![place],
        None if view.is_fighting() => vec![view.place],
        None if is_alike_all_over_a_zone(action, from, view) => from.zones_in_range(view.place),
        None => from.range.places.clone(),
    };
    solver.work.spend(places.len())?;
    if let Some(index) = places.iter().position(|place| *place == view.place) {
        places.swap(0, index);
    }
    // Travel that can be taken back is part of the free walking.
    let may_win_at = |place| {
        let mut wins = solver.catalogue.at_will.iter();
        wins.any(|it| view.world[*it].trigger == Trigger::Arrival(place))
    };
    if let Some(to) = destination(action, &from.matters, view)
        && !(view.is_fighting()
            || zones.is_eventful(to)
            || goal.is_aim_of(action)
            || may_win_at(to))
    {
        let mut one_way = Vec::new();
        for place in places {
            if !zones.joins(solver, [place, to], zones.opened_by(carried))? {
                one_way.push(place);
            }
        }
        return Ok(one_way);
    }
    Ok(places)
}

fn is_alike_all_over_a_zone(action: &Action, from: &Position, view: View) -> bool {
    let mut tests = from.matters.relaxed.tests(action, view.world);
    let mut objects = action.command.nouns().filter_map(|noun| noun.object());
    let minds_place =
        action.reads(Part::Player) || tests.any(|it| Part::read_by(it) == Part::Player);
    // A flight goes back the way that the player came.
    let may_flee = from.zones.has_lairs || action.is_fighting();
    !(minds_place || may_flee || action.reads(Part::Room) || from.may_wake(action))
        && objects.all(|it| from.at_hand.contains(&it))
        && action.moved().all(|it| from.matters.is_free(it))
}

fn is_definite(action: &Action, from: &Position, view: View) -> bool {
    let (world, matters) = (view.world, &from.matters);
    let mut reads = matters.relaxed.tests(action, world).map(Part::read_by);
    let mut nouns = action.command.nouns().filter_map(|noun| noun.object());
    // These reach things that their lines do not name.
    let hides_contents = |holder: Object| {
        action.writes(Part::Object(holder))
            || world[holder]
                .open
                .is_some_and(|it| action.takes(Token::Fact(it, true)))
    };
    let minds_holders = world.has_holders
        && (nouns.any(|it| view.holders_of(it).next().is_some())
            || (world
                .objects()
                .filter(|it| world.holds_things(world.noun(*it)).is_some()))
            .any(hides_contents));
    let reaches_further = action.shifts_player() || from.takes_key(action) || minds_holders;
    let is_unsure =
        matters.clock.is_stirred_by(action) || reads.any(|it| matches!(it, Part::Chance(_)));
    action.rule().is_some()
        && !(reaches_further || is_unsure)
        && action.moved().all(|it| matters.is_free(it))
        && (action.place.is_some() || !action.reads(Part::Player))
}
