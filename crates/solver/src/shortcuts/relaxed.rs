//! Relaxed reachability: what might still happen, if nothing were ever used up and the player
//! could be everywhere at once.
//!
//! This errs only towards hope, so whatever it rules out is truly impossible, and whatever none of
//! its actions takes away is truly for good.

use engine::View;
use engine::state::Rest;
use story::{Check, Object, Place, RuleId, Test, World};

use crate::Solver;
use crate::actions::{Action, Token, bounds, opposite};
use crate::bits::Bits;
use crate::work::Worked;

pub struct Relaxed {
    reached: Bits<Token>,
    taken: Bits<Token>,
    actions: Vec<bool>,
    rules: Bits<RuleId>,
    /// As they stand now.
    numbers: Vec<u16>,
}

impl Relaxed {
    /// What might follow by the actions that are `allowed`.
    pub fn new(solver: &Solver, view: View, allowed: &dyn Fn(&Action) -> bool) -> Worked<Self> {
        let (world, actions, catalogue) = (solver.world, solver.actions(), &solver.catalogue);
        let size = actions.len() + view.lying.len() + world.facts().len();
        solver.work.spend(3 * size)?;
        let mut relaxed = Relaxed {
            reached: Bits::default(),
            taken: Bits::default(),
            actions: vec![false; actions.len()],
            rules: Bits::default(),
            numbers: view.numbers.clone(),
        };
        let mut lacking: Vec<usize> = actions.iter().map(|it| it.needs.len()).collect();
        let mut ready: Vec<usize> = (0..actions.len()).filter(|it| lacking[*it] == 0).collect();
        let mut news = at_present(view);
        // These have their tokens, but wait for a number to change or for a case of an `or`.
        let mut parked: Vec<usize> = Vec::new();
        loop {
            if let Some(index) = ready.pop() {
                if !actions[index]
                    .condition
                    .iter()
                    .all(|it| relaxed.may_hold(*it, world))
                {
                    parked.push(index);
                } else if allowed(&actions[index]) {
                    relaxed.admit(index, &actions[index], &mut news);
                }
            } else if let Some(token) = news.pop() {
                if !relaxed.reached.add(token) {
                    continue;
                }
                for &index in catalogue.needed_by.get(token) {
                    lacking[index] -= 1;
                    ready.extend((lacking[index] == 0).then_some(index));
                }
                if let Token::Place(place) | Token::Lit(place) = token {
                    relaxed.find_things(place, view, &mut news);
                }
            } else {
                solver
                    .work
                    .spend(catalogue.dark_places.len() + parked.len() + view.stowed.len())?;
                let dark = catalogue
                    .dark_places
                    .iter()
                    .filter(|it| !relaxed.has(Token::Lit(**it)));
                let lit = dark.filter(|it| relaxed.may_be_lit(**it, world));
                news.extend(lit.copied().map(Token::Lit));
                relaxed.find_stowed(view, &mut news);
                let is_due = |it: &mut usize| {
                    actions[*it]
                        .condition
                        .iter()
                        .all(|it| relaxed.may_hold(*it, world))
                };
                ready.extend(parked.extract_if(.., is_due));
                if news.is_empty() && ready.is_empty() {
                    return Ok(relaxed);
                }
            }
        }
    }

    pub fn has(&self, token: Token) -> bool {
        self.reached.has(token)
    }

    /// Whether a fact, or having something in hand, stays true once it is true.
    pub fn keeps(&self, token: Token) -> bool {
        !self.taken.has(token)
    }

    pub fn reaches(&self, place: Place) -> bool {
        self.has(Token::Place(place))
    }

    pub fn may_hold(&self, test: Test, world: &World) -> bool {
        match test.check {
            Check::Number(number, ordering, value) => {
                let is_now = self.numbers[number.index()].cmp(&value);
                let needed = match (is_now == ordering) == test.wanted {
                    true => return true,
                    false if ordering.is_eq() && test.wanted => bounds(number, is_now, true),
                    false => bounds(number, ordering, !test.wanted),
                };
                needed.iter().any(|it| !self.keeps(*it))
            }
            Check::Either(either) if test.wanted => {
                (world[either].iter()).any(|case| case.iter().all(|it| self.may_hold(*it, world)))
            }
            _ => Token::needed_by(test).is_none_or(|need| self.has(need)),
        }
    }

    pub fn may_be_dark(&self, place: Place, world: &World) -> bool {
        (world[place].dark.as_ref())
            .is_some_and(|dark| dark.iter().all(|it| self.may_hold(*it, world)))
    }

    fn may_be_lit(&self, place: Place, world: &World) -> bool {
        let shines = |light: &Object| {
            world[*light]
                .on
                .is_some_and(|on| self.has(Token::Fact(on, true)))
        };
        let mut tests = world[place].dark.iter().flatten();
        tests.any(|it| self.may_hold(opposite(*it), world)) || world.lights.iter().any(shines)
    }

    /// `action` is a position in the solver's list.
    pub fn allows(&self, action: usize) -> bool {
        self.actions[action]
    }

    pub fn may_use(&self, rule: RuleId) -> bool {
        self.rules.has(rule)
    }

    pub fn actions<'a>(&'a self, solver: &'a Solver) -> impl Iterator<Item = &'a Action> {
        let pairs = solver.actions().iter().zip(&self.actions);
        pairs.filter_map(|(action, is_allowed)| is_allowed.then_some(action))
    }

    pub fn rivals<'a>(&'a self, action: &'a Action) -> impl Iterator<Item = RuleId> {
        (action.rivals.iter().copied()).filter(|rule| self.may_use(*rule))
    }

    /// Every test that bears on `action`, each put the way round that helps it.
    pub fn tests<'a>(&'a self, action: &'a Action, world: &'a World) -> impl Iterator<Item = Test> {
        let against = self.rivals(action).flat_map(|rule| &world[rule].condition);
        let own = action.condition.iter().chain(&action.influences);
        own.copied().chain(against.copied().map(opposite))
    }

    fn admit(&mut self, index: usize, action: &Action, news: &mut Vec<Token>) {
        self.actions[index] = true;
        self.rules.extend(action.rules.iter().copied());
        self.taken.extend(action.footprint.takes.iter().copied());
        news.extend(&action.footprint.gives);
    }

    fn find_stowed(&self, view: View, news: &mut Vec<Token>) {
        for stowed in view
            .stowed
            .iter()
            .filter(|it| !self.has(Token::Held(it.object)))
        {
            let (world, holder) = (view.world, stowed.holder);
            let lying = view
                .lying
                .iter()
                .filter(|it| it.object == holder)
                .map(|it| it.place);
            let is_near = self.has(Token::Seen(holder))
                || world.is_everywhere(world.noun(holder))
                || lying
                    .chain(world.home(world.noun(holder)))
                    .any(|it| self.reaches(it));
            if is_near
                && world[holder]
                    .open
                    .is_none_or(|it| self.has(Token::Fact(it, true)))
            {
                news.extend([Token::Held(stowed.object), Token::Seen(stowed.object)]);
            }
        }
    }

    fn find_things(&self, place: Place, view: View, news: &mut Vec<Token>) {
        let is_lit = view.world[place].dark.is_none() || self.has(Token::Lit(place));
        for lying in view.lying_at(place).iter().filter(|_| self.reaches(place)) {
            if is_lit || lying.rest == Rest::Dropped {
                news.push(Token::Seen(lying.object));
                if matches!(lying.rest, Rest::Unfound | Rest::Dropped) {
                    news.push(Token::Held(lying.object));
                }
            }
        }
    }
}

fn at_present(view: View) -> Vec<Token> {
    let facts = view.world.facts();
    let mut tokens: Vec<Token> = facts.map(|it| Token::Fact(it, view.has(it))).collect();
    tokens.push(Token::Place(view.place));
    tokens.extend(view.foe().map(Token::Seen));
    let money = view.world.money.filter(|_| view.coins > 0);
    for object in view.backpack.iter().copied().chain(money) {
        tokens.extend([Token::Held(object), Token::Seen(object)]);
    }
    tokens
}
