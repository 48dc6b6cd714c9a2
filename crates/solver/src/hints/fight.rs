//! The best move in a fight, found by playing out both falls of the dice through the real rules.

use std::collections::HashMap;

use base::order::Order;
use engine::state::Phase;
use engine::{State, View};
use story::{Command, Noun, Object, Verb};

use super::{Advice, Aim, Tactic, plan};
use crate::actions::Token;
use crate::luck::Luck;
use crate::plays::{self, Effort, Route, put_down};
use crate::search::Winning;
use crate::work::Worked;

/// The chance of coming out of the fight alive, in a story that can still be won.
type Chance = u64;

const CERTAIN: Chance = 1 << 48;
/// What a retreat is worth if the player could only come back and fight again as they are.
const BETTER_THAN_NOTHING: Chance = 1 << 8;

/// `None` if none of the usual moves has any chance.
pub fn advise(winning: &mut Winning, state: &State) -> Worked<Option<Advice>> {
    let best = Fight::new(winning).best_move(state)?;
    Ok(best.map(|(chance, tactic, command)| {
        let is_gamble = chance < CERTAIN && state.health == 1;
        let tactic = match tactic {
            Tactic::Strike | Tactic::Run if is_gamble => Tactic::Gamble,
            _ => tactic,
        };
        Advice::new(Aim::Fight(tactic), command)
    }))
}

struct Fight<'w, 'a> {
    winning: &'w mut Winning<'a>,
    chances: HashMap<State, Chance>,
}

/// A move, and the things that must be in hand for it.
type Move = (Tactic, Command, Vec<Object>);

impl<'w, 'a> Fight<'w, 'a> {
    fn new(winning: &'w mut Winning<'a>) -> Self {
        let chances = HashMap::new();
        Fight { winning, chances }
    }

    /// The first of the moves with the best chance, and the command that it begins with.
    fn best_move(&mut self, state: &State) -> Worked<Option<(Chance, Tactic, Command)>> {
        let solver = self.winning.solver();
        let Some(foe) = state.foe() else {
            return Ok(None);
        };
        let strikes = solver.world[foe]
            .foe
            .map_or(0, |foe| Chance::from(foe.strikes));
        let mut best: Option<(Chance, Tactic, Command)> = None;
        for (tactic, command, tools) in self.moves(View::new(solver.world, state), foe) {
            let Some(mut route) = self.take_up(&tools, state)? else {
                continue;
            };
            let first =
                (route.legs.first()).map_or((tactic, command), |leg| (Tactic::PickUp, leg.command));
            let mut chance = 0;
            for (luck, percent) in [(Luck::BAD, strikes), (Luck::GOOD, 100 - strikes)] {
                route.play_with(command, luck)?;
                let after = route.state().clone();
                route.take_back();
                if percent > 0 && is_progress(route.state(), View::new(solver.world, &after)) {
                    chance += percent * self.chance(after, foe)?;
                }
            }
            let chance = chance / 100;
            if chance > best.map_or(0, |(best, ..)| best) {
                best = Some((chance, first.0, first.1));
            }
            if chance == CERTAIN {
                break;
            }
        }
        Ok(best)
    }

    fn chance(&mut self, state: State, foe: Object) -> Worked<Chance> {
        let position = self.winning.solver().position(state.clone());
        if let Some(&chance) = self.chances.get(&position) {
            return Ok(chance);
        }
        let chance = match state.phase {
            Phase::Won => CERTAIN,
            Phase::Lost => 0,
            Phase::Fighting { .. } => self.best_move(&state)?.map_or(0, |(chance, ..)| chance),
            Phase::Exploring => {
                match plays::to_win(self.winning, &state, Effort::None, |it| !it.has_fight())? {
                    None => 0,
                    Some(route) if plan::only_gambles(self.winning, &route, foe)? => {
                        BETTER_THAN_NOTHING
                    }
                    Some(_) => CERTAIN,
                }
            }
        };
        self.chances.insert(position, chance);
        Ok(chance)
    }

    /// In order of preference.
    fn moves(&self, view: View, foe: Object) -> Vec<Move> {
        let (world, solver) = (view.world, self.winning.solver());
        let weapon = world[foe].foe.and_then(|foe| foe.weapon);
        let blow = match weapon {
            Some(weapon) => Verb::Use.on(Noun::Thing(weapon)),
            None => Verb::Attack.on(Noun::Fixture(foe)),
        };
        let mut moves = vec![(Tactic::Strike, blow, Vec::from_iter(weapon))];

        let mut remedies = view.in_sight();
        remedies.retain(|noun| world.is_remedy(*noun));
        remedies.order_by(|noun| !view.carries(*noun));
        moves.extend(remedies.into_iter().filter_map(|noun| {
            let remedy = noun.object()?;
            let tools = Vec::from_iter(noun.is_thing().then_some(remedy));
            Some((Tactic::Heal, world.usual_use(remedy), tools))
        }));

        for action in solver.actions() {
            if let Some(rule) = action.rule()
                && world[rule].is_progress()
                && action.place.is_none_or(|place| place == view.place)
            {
                let tools = action.needs.iter().filter_map(|need| match *need {
                    Token::Held(thing) if world.noun(thing).is_thing() => Some(thing),
                    _ => None,
                });
                moves.push((Tactic::Rule(rule), action.command, tools.collect()));
            }
        }
        moves.push((Tactic::Run, Verb::Flee.alone(), Vec::new()));
        moves
    }

    /// Picks up those of `tools` that are on the ground, which draws no attack.
    fn take_up(&self, tools: &[Object], state: &State) -> Worked<Option<Route<'a>>> {
        let mut route = Route::new(&self.winning.solver(), state);
        for &tool in tools.iter().filter(|it| !state.backpack.contains(it)) {
            let view = route.view();
            if !view.lies_here(Noun::Thing(tool)) {
                return Ok(None);
            }
            let spare = view
                .backpack
                .iter()
                .filter(|it| !view.has_room() && !tools.contains(it));
            let is_useful =
                |it: &&Object| view.world[**it].is_weapon || view.world[**it].usual.is_some();
            if let Some(&spare) = spare.min_by_key(is_useful) {
                route.play(put_down(spare))?;
            }
            route.play(Verb::Take.on(Noun::Thing(tool)))?;
        }
        Ok(Some(route).filter(|route| route.state().phase == state.phase))
    }
}

/// Whether a move did something that cannot go on for ever, so that the fight has an end.
fn is_progress(before: &State, after: View) -> bool {
    let was_armed = |foe| View::new(after.world, before).is_armed(foe);
    after.phase != before.phase
        || after.health > before.health
        || after.facts.len() > before.facts.len()
        || after
            .foe()
            .is_some_and(|foe| after.is_armed(foe) && !was_armed(foe))
}
