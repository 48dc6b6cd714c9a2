//! A quick proof that a story must end: an event will end it, whatever the player does.
//!
//! No trap is looked for beyond such a fuse, since an ending is not a trap.

use std::collections::HashSet;

use engine::{State, rules};
use story::{Check, Effect, MOST_OF_A_NUMBER, Noun, Number, Rule, RuleId, Verb, World};

use super::Position;
use crate::Solver;
use crate::actions::{Action, ActionKind, Part};
use crate::luck::Luck;
use crate::work::Worked;

/// How far to follow a chain of rules, each of which gives what the next uses up.
const LONGEST_CHAIN: usize = 4;

/// Events that lead up to an ending, and depend on nothing but each other.
#[derive(Default)]
struct Fuse {
    events: Vec<RuleId>,
    /// The other rules that change what the events read.
    refills: Vec<RuleId>,
    /// All that the events read and that can change. With refills, it is one number.
    parts: Vec<Part>,
}

pub fn is_burning(solver: &Solver, position: &Position) -> Worked<bool> {
    if !position.matters.clock.is_ticking {
        return Ok(false);
    }
    let actions = position.matters.each_action(solver);
    let ticks = actions.filter(|it| it.is_tick(solver.world));
    for end in ticks.filter(|it| it.writes(Part::Ending) || it.writes(Part::Health)) {
        if let Some(fuse) = Fuse::of(end, solver, position)?
            && fuse.burns_down(solver, &position.state)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Fuse {
    fn of(end: &Action, solver: &Solver, position: &Position) -> Worked<Option<Self>> {
        let (view, matters) = (solver.view(&position.state), &position.matters);
        let (mut fuse, mut waiting) = (Fuse::default(), vec![end]);
        while let Some(action) = waiting.pop() {
            let (ActionKind::Event(event), true) = (action.kind, action.is_tick(view.world)) else {
                if action.rules.is_empty() {
                    return Ok(None);
                }
                fuse.refills.extend(&action.rules);
                continue;
            };
            if fuse.events.contains(&event) {
                continue;
            }
            fuse.events.push(event);
            let tests = action.condition.iter().map(|it| Part::read_by(*it));
            for part in tests.chain(action.reads(Part::Health).then_some(Part::Health)) {
                if !matches!(part, Part::Fact(_) | Part::Number(_) | Part::Health) {
                    return Ok(None);
                } else if !matters.is_settled(part, view) && !fuse.parts.contains(&part) {
                    fuse.parts.push(part);
                    let writers = solver.catalogue.written_by.get(part).iter();
                    let writers = writers.filter(|it| matters.relaxed.allows(**it));
                    waiting.extend(writers.map(|it| &solver.actions()[*it]));
                }
                solver.work.spend(waiting.len() + fuse.events.len())?;
            }
        }
        let Some(number) = fuse.refilled() else {
            return Ok(fuse.refills.is_empty().then_some(fuse));
        };
        solver
            .work
            .spend(fuse.refills.len() * view.world.rules().len())?;
        Ok(fuse.cannot_be_kept_up(number, view.world).then_some(fuse))
    }

    /// Whether each refill can be used only so often, or else only hurries the count along.
    fn cannot_be_kept_up(&self, number: Number, world: &World) -> bool {
        let refills = self.refills.iter();
        let lasting =
            Vec::from_iter(refills.filter(|it| !runs_out(&world[**it], world, LONGEST_CHAIN)));
        let rules = lasting.iter().copied().chain(&self.events);
        let effects = rules.flat_map(|it| &world[*it].effects);
        let moves = Vec::from_iter(effects.filter_map(|effect| match *effect {
            Effect::Add(it, amount) if it == number => Some(Some(amount > 0)),
            Effect::Set(it, _) if it == number => Some(None),
            _ => None,
        }));
        lasting.is_empty() || moves.iter().all(|it| it.is_some() && *it == moves[0])
    }

    fn refilled(&self) -> Option<Number> {
        match self.parts[..] {
            [Part::Number(number)] if !self.refills.is_empty() => Some(number),
            _ => None,
        }
    }

    /// Whether waiting ends the story by one of its events, now and after any refill.
    fn burns_down(&self, solver: &Solver, start: &State) -> Worked<bool> {
        let with = |number: Number, value: u16| {
            let mut state = start.clone();
            state.numbers[number.index()] = value;
            state
        };
        let (mut waiting, mut doomed) = (vec![start.clone()], HashSet::new());
        while let Some(mut state) = waiting.pop() {
            let mut met = HashSet::new();
            while !doomed.contains(&state) {
                if !met.insert(state.clone()) {
                    return Ok(false);
                }
                let played = solver.play(&state, rules::idle(solver.world), Luck::GOOD)?;
                if let Some(number) = self.refilled() {
                    let values = self.refill_values(number, &state, solver.world);
                    waiting.extend(values.map(|it| with(number, it)));
                }
                let is_own_end = played
                    .others
                    .last()
                    .is_some_and(|it| self.events.contains(it));
                state = match self.refilled() {
                    _ if played.state.is_over() && is_own_end => break,
                    _ if played.state.is_over() => return Ok(false),
                    Some(number) => with(number, played.state.numbers[number.index()]),
                    None => played.state,
                };
            }
            doomed.extend(met);
        }
        Ok(true)
    }

    /// What one effect of a refill could make of `number`.
    fn refill_values(
        &self,
        number: Number,
        state: &State,
        world: &World,
    ) -> impl Iterator<Item = u16> {
        let value = state.numbers[number.index()];
        let effects = self.refills.iter().flat_map(|it| &world[*it].effects);
        effects.filter_map(move |effect| match *effect {
            Effect::Set(it, value) if it == number => Some(value),
            Effect::Add(it, amount) if it == number => {
                Some(value.saturating_add_signed(amount).min(MOST_OF_A_NUMBER))
            }
            _ => None,
        })
    }
}

/// Whether `rule` uses up something that it needs, which only so many rules can give again.
fn runs_out(rule: &Rule, world: &World, depth: usize) -> bool {
    let is_scarce = |gives: &dyn Fn(&Effect) -> bool| {
        let mut givers =
            (world.rules().map(|it| &world[it])).filter(|it| it.effects.iter().any(gives));
        givers.all(|it| depth > 0 && runs_out(it, world, depth - 1))
    };
    let needs = |check: Check, wanted| rule.condition.contains(&check.is(wanted));
    let is_named = |noun: Noun| {
        let mut commands = rule.commands().iter();
        commands.len() > 0
            && commands.all(|it| it.verb != Verb::Ask && it.nouns().any(|it| it == noun))
    };
    rule.effects.iter().any(|effect| match *effect {
        Effect::Remember(fact) => {
            needs(Check::Remembered(fact), false) && is_scarce(&|it| *it == Effect::Forget(fact))
        }
        Effect::Remove(object) => {
            let (noun, gives) = (world.noun(object), |it: &Effect| {
                matches!(*it, Effect::Get(it) | Effect::Put(it, _) | Effect::Stow(it, _) | Effect::Leave(it) if it == object)
            });
            (needs(Check::Carrying(object), true) || is_named(noun))
                && noun.is_thing()
                && world.ware(noun).is_none()
                && is_scarce(&gives)
        }
        _ => false,
    })
}
