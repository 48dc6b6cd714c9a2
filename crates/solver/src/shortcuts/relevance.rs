//! Relevance analysis: what matters to a goal from one position on.

use engine::View;
use story::{Object, Place, Verb};

use super::relaxed::Relaxed;
use super::things::{awkward, hidden_finds, is_find, is_hidden};
use crate::Solver;
use crate::actions::{Action, ActionKind, Part, Token, lights};
use crate::bits::Bits;
use crate::luck::Outlook;
use crate::search::Goal;
use crate::work::Worked;

pub struct Matters {
    pub relaxed: Relaxed,
    /// The actions that might affect the goal, as sorted positions in the solver's list.
    pub actions: Vec<usize>,
    /// All that those actions read.
    pub parts: Bits<Part>,
    awkward: Bits<Object>,
}

/// Why no shortcut is safe, so that every command must be tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plain {
    /// A full backpack could do harm that dropping something would not undo.
    Cramped,
    /// Only one `means:` is followed in a command, so one of them can be a way round another.
    Loophole,
}

impl Matters {
    pub fn new(solver: &Solver, view: View, goal: &Goal) -> Worked<Self> {
        let relaxed = Relaxed::new(solver, view, &|_| true)?;
        solver.work.spend(4 * solver.actions().len())?;
        let mut matters = Matters {
            awkward: awkward(solver, view, &relaxed),
            relaxed,
            actions: Vec::new(),
            parts: Bits::default(),
        };
        if goal.is_possible(&matters.relaxed) {
            matters.work_back(solver, view, goal)?;
        }
        Ok(matters)
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts.has(part)
    }

    pub fn is_free(&self, object: Object) -> bool {
        !self.awkward.has(object)
    }

    pub fn each_action<'a>(&'a self, solver: &'a Solver) -> impl Iterator<Item = &'a Action> {
        self.actions.iter().map(|index| &solver.actions()[*index])
    }

    /// What `action` may change that matters.
    pub fn changes<'a>(&'a self, action: &'a Action, view: View<'a>) -> impl Iterator<Item = Part> {
        let writes = action.footprint.writes.iter().copied();
        writes.filter(move |part| self.has(*part) && !self.is_settled(*part, view))
    }

    /// The places where the player would find something that matters just by arriving.
    pub fn finds(&self, view: View) -> Vec<Place> {
        let finds = view.lying.iter().filter(|it| {
            let is_free = self.is_free(it.object) && view.world.money != Some(it.object);
            self.has(Part::Object(it.object)) && !is_free && is_find(it, view)
        });
        let mut places: Vec<Place> = finds.map(|it| it.place).collect();
        if self.has(Part::Visits) {
            let visited: Bits<Place> = view.visited.iter().copied().collect();
            places.extend(view.world.places().filter(|it| !visited.has(*it)));
        }
        places
    }

    pub fn plain(&self, solver: &Solver) -> Option<Plain> {
        let cramped = self.is_cramped(solver).then_some(Plain::Cramped);
        cramped.or_else(|| self.has_loophole(solver).then_some(Plain::Loophole))
    }

    /// Whether it is a fact that nothing can change any more.
    fn is_settled(&self, part: Part, view: View) -> bool {
        matches!(part, Part::Fact(fact) if self.relaxed.keeps(Token::Fact(fact, view.has(fact))))
    }

    /// From the goal, and from everything that shifts the player, to whatever affects them.
    fn work_back(&mut self, solver: &Solver, view: View, goal: &Goal) -> Worked<()> {
        let (world, actions) = (solver.world, solver.actions());
        let hidden = (view.lying.iter()).filter(|it| is_hidden(it, view, &self.relaxed));
        let hidden: Bits<Object> = hidden.map(|lying| lying.object).collect();
        let is_aim = |it: &usize| goal.is_aim_of(&actions[*it]) || actions[*it].shifts_player();
        let mut waiting: Vec<usize> = (0..actions.len()).filter(is_aim).collect();
        let lights = hidden_finds(view, &self.relaxed).flat_map(|it| lights(it.place, world));
        let mut read: Vec<Part> = lights.map(Part::read_by).collect();
        let mut is_wanted = vec![false; actions.len()];
        loop {
            for part in read.drain(..) {
                if !part.is_staged() && self.parts.add(part) && !self.is_settled(part, view) {
                    waiting.extend(solver.catalogue.written_by.get(part));
                }
            }
            let Some(index) = waiting.pop() else {
                self.actions = (0..actions.len()).filter(|it| is_wanted[*it]).collect();
                return Ok(());
            };
            let action = &actions[index];
            let is_free_move = match action.kind {
                ActionKind::Take(thing) => self.is_free(thing) && !hidden.has(thing),
                ActionKind::Drop(thing) => self.is_free(thing),
                _ => false,
            };
            if is_wanted[index] || is_free_move || !self.relaxed.allows(index) {
                continue;
            }
            is_wanted[index] = true;
            read.extend(self.relaxed.tests(action, world).map(Part::read_by));
            read.extend(&action.footprint.reads);
            if action.is_fighting() && solver.outlook != Outlook::Lucky {
                read.push(Part::Health);
            }
            solver.work.spend(2 + read.len())?;
        }
    }

    fn is_cramped(&self, solver: &Solver) -> bool {
        let is_stuck = |action: &Action| match action.kind {
            ActionKind::Drop(thing) => {
                self.relaxed.rivals(action).next().is_some()
                    || (!self.is_free(thing) && self.has(Part::Object(thing)))
            }
            _ => false,
        };
        let may_strand_prize = |it: &Action| it.writes(Part::Player) && it.reads(Part::Room);
        let mut undroppable = solver.catalogue.undroppable.iter();
        solver.world.backpack.is_some()
            && (self.relaxed.actions(solver).any(is_stuck)
                || undroppable.any(|it| self.relaxed.has(Token::Held(*it)))
                || self.each_action(solver).any(may_strand_prize))
    }

    fn has_loophole(&self, solver: &Solver) -> bool {
        let world = solver.world;
        let is_walk = |verb| matches!(verb, Verb::Go | Verb::Back);
        let mut built_in = self.each_action(solver).filter(|it| it.rule().is_none());
        built_in.any(|action| {
            let rules = world.rules().filter(|rule| self.relaxed.may_use(*rule));
            let mut meanings = rules.filter_map(|rule| world[rule].means());
            (self.relaxed.rivals(action)).any(|rival| world[rival].means().is_some())
                && meanings.any(|meant| is_walk(meant.verb) == is_walk(action.command.verb))
        })
    }
}
