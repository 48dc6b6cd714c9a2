//! Relevance analysis: what matters to a goal from one position on.
//!
//! What matters is closed under "changes something that it reads", counting shadowing rules,
//! darkness, every exit and every fight. Health matters only if luck cannot stand in for it.

use engine::View;
use engine::state::Falls;
use story::{Object, Place, Verb, World};

use super::clock::Clock;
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
    pub clock: Clock,
}

/// Why no shortcut is safe, so that every command must be tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Plain {
    /// A full backpack could do harm that dropping something would not undo.
    Cramped,
    /// Only one `means:` is followed in a command, so one of them can be a way round another.
    Loophole,
    /// Every turn counts.
    Ticking,
    /// There is no walking to skip, and it matters whether the story must end.
    Gamebook,
}

impl Plain {
    /// Whether even what does not matter to the goal must be followed.
    pub fn is_blind(self) -> bool {
        matches!(self, Plain::Cramped | Plain::Loophole)
    }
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
            clock: Clock::default(),
        };
        // Where there is no hope, it may still matter whether the story must end.
        let may_end = view.world.is_gamebook || solver.catalogue.inert.holders.is_timed;
        if goal.is_possible(&matters.relaxed) || may_end {
            matters.work_back(solver, view, goal)?;
            matters.clock = Clock::new(solver, view, &matters);
        }
        Ok(matters)
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts.has(part)
    }

    /// One bit for each chance that matters.
    pub fn chances(&self, world: &World) -> u64 {
        let chances = world
            .chances()
            .filter(|it| self.has(Part::Chance(*it)) && !world[*it].is_certain());
        chances.fold(0, |bits, it| bits | Falls::bit(it))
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

    /// The places where the player would find something that matters, or meet an event, just by arriving.
    pub fn finds(&self, view: View) -> Vec<Place> {
        let finds = view.lying.iter().filter(|it| {
            let is_free = self.is_free(it.object) && view.world.money != Some(it.object);
            self.has(Part::Object(it.object)) && !is_free && is_find(it, view)
        });
        let mut places: Vec<Place> = finds.map(|it| it.place).collect();
        places.extend(&self.clock.places);
        if self.has(Part::Visits) {
            let visited: Bits<Place> = view.visited.iter().copied().collect();
            places.extend(view.world.places().filter(|it| !visited.has(*it)));
        }
        places
    }

    pub fn plain(&self, solver: &Solver) -> Option<Plain> {
        match () {
            _ if self.is_cramped(solver) => Some(Plain::Cramped),
            _ if self.has_loophole(solver) => Some(Plain::Loophole),
            _ if solver.world.is_gamebook => Some(Plain::Gamebook),
            _ => self.clock.is_ticking.then_some(Plain::Ticking),
        }
    }

    /// Whether it is a fact or a number that nothing can change any more.
    pub fn is_settled(&self, part: Part, view: View) -> bool {
        let keeps = |token| self.relaxed.keeps(token);
        match part {
            Part::Fact(fact) => keeps(Token::Fact(fact, view.has(fact))),
            Part::Number(number) => {
                let is_at_top = view.numbers[number.index()] >= view.world[number].ceiling;
                keeps(Token::Floor(number)) && (is_at_top || keeps(Token::Ceiling(number)))
            }
            _ => false,
        }
    }

    /// From the goal, from everything that shifts the player and from any end that comes unasked,
    /// to whatever affects them.
    fn work_back(&mut self, solver: &Solver, view: View, goal: &Goal) -> Worked<()> {
        let (world, actions) = (solver.world, solver.actions());
        let hidden = (view.lying.iter()).filter(|it| is_hidden(it, view, &self.relaxed));
        let mut hidden: Bits<Object> = hidden.map(|lying| lying.object).collect();
        let stowable = world.objects().filter(|_| world.has_holders);
        hidden.extend(stowable.filter(|it| self.relaxed.has(Token::Stowed(*it))));
        hidden.extend(view.stowed.iter().map(|it| it.object));
        let is_aim =
            |it: &usize| goal.is_aim_of(&actions[*it]) || always_matters(&actions[*it], solver);
        let mut waiting: Vec<usize> = (0..actions.len()).filter(is_aim).collect();
        let lights = hidden_finds(view, &self.relaxed).flat_map(|it| lights(it.place, world));
        let mut read: Vec<Part> = lights.map(Part::read_by).collect();
        let mut is_wanted = vec![false; actions.len()];
        loop {
            while let Some(part) = read.pop() {
                if !part.is_staged() && self.parts.add(part) && !self.is_settled(part, view) {
                    waiting.extend(solver.catalogue.written_by.get(part));
                    for holder in view
                        .stowed
                        .iter()
                        .filter(|it| Part::Object(it.object) == part)
                    {
                        read.push(Part::Object(holder.holder));
                        read.extend(world[holder.holder].open.map(Part::Fact));
                    }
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
            if action.is_fighting() && !solver.outlook.is_lucky_in_fights() {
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
        // An event can fill the backpack with what nobody wants.
        let may_fill = |it: &Action| it.is_event() && it.reads(Part::Room);
        let mut undroppable = solver.catalogue.undroppable.iter();
        solver.world.backpack.is_some()
            && (self.clock.is_wound
                || self
                    .relaxed
                    .actions(solver)
                    .any(|it| is_stuck(it) || may_fill(it))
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

fn always_matters(action: &Action, solver: &Solver) -> bool {
    let world = solver.world;
    let may_end = action.writes(Part::Ending) || action.writes(Part::Health);
    let is_chancy = || {
        let rivals = action.rivals.iter().flat_map(|it| &world[*it].condition);
        let mut tests = action
            .condition
            .iter()
            .chain(&action.influences)
            .chain(rivals);
        tests.any(|it| matches!(Part::read_by(*it), Part::Chance(_)))
    };
    let is_gamble = match solver.outlook {
        Outlook::Lucky | Outlook::Careful => false,
        Outlook::Unlucky | Outlook::Wary => may_end && is_chancy(),
        // Any roll moves the dice on.
        Outlook::Seeded => is_chancy(),
    };
    action.shifts_player()
        || is_gamble
        || (action.is_event() && may_end)
        || (world.is_gamebook && !action.rules.is_empty() && !action.footprint.writes.is_empty())
}
