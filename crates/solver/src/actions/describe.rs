//! What each of a story's actions needs and touches.

use engine::rules;
use story::{
    Check, Command, Condition, Effect, Foe, Noun, Object, Place, RuleId, Test, Trigger, Verb, Ware,
    World,
};

use super::{Action, ActionKind, Footprint, Part, Token, bearing_on, carrying, opposite};
use crate::bits::Bits;
use crate::shortcuts::inert::Inert;

/// What has to be known of the whole story to describe one action.
pub struct Survey<'a> {
    world: &'a World,
    /// The objects that a rule or the seed may put somewhere.
    roaming: Bits<Object>,
    /// Each test that would bring light somewhere.
    lights: Condition,
    /// What the events on arriving ask about the backpack, with the place. `None` is for those that
    /// may follow an arrival anywhere.
    searches: Vec<(Option<Place>, Test)>,
}

impl<'a> Survey<'a> {
    pub fn of(world: &'a World) -> Self {
        let effects = world.rules().flat_map(|rule| &world[rule].effects);
        let brought: Bits<Token> = effects
            .flat_map(|it| Footprint::of(it, world).gives)
            .collect();
        let scattered = world.scatterings.iter().flat_map(|it| &it.objects);
        let put = world.objects().filter(|it| brought.has(Token::Seen(*it)));
        let mut lights: Condition = world.places().flat_map(|it| lights(it, world)).collect();
        lights.dedup();
        Survey {
            world,
            roaming: put.chain(scattered.copied()).collect(),
            lights,
            searches: searches(world),
        }
    }

    pub fn actions(&self, inert: &Inert) -> impl Iterator<Item = Action> {
        let world = self.world;
        let rules = world.rules().flat_map(move |rule| {
            let commands = world[rule].commands().iter();
            commands.map(move |command| Action {
                is_idle: inert.holders.is_idle_closing(&world[rule]),
                ..self.by_rule(rule, *command)
            })
        });
        let things = move || {
            world
                .objects()
                .filter(|it| world.noun(*it).is_thing() && !inert.has(*it))
        };
        let foes = || (world.foes.iter()).filter_map(|foe| Some((*foe, world[*foe].foe?)));
        rules
            .chain(things().map(take))
            .chain(world.wares.iter().map(|ware| self.buy(*ware)))
            .chain(walks(world))
            .chain(world.objects().filter_map(|it| self.consume(it)))
            .chain(
                foes()
                    .flat_map(|(foe, stats)| [self.challenge(foe, stats), self.strike(foe, stats)]),
            )
            .chain(things().map(|it| put_down(it, world)))
            .chain(inert.holders.all.iter().flat_map(move |&holder| {
                let others = things().filter(move |it| *it != holder);
                others.filter_map(move |thing| self.stow(thing, holder, inert))
            }))
            .chain(world.events.iter().map(|it| self.event(*it)))
            .chain(foes().map(|(foe, stats)| self.flee(foe, stats)))
    }

    fn by_rule(&self, rule: RuleId, command: Command) -> Action {
        let mut action = Action::new(ActionKind::Rule(rule), command, Footprint::default());
        match (command.object, command.target) {
            (Some(tool), Some(target)) if command.verb != Verb::Ask => {
                action.require(tool.object().map(carrying));
                self.require_in_sight(&mut action, target);
            }
            (Some(noun), _) => self.require_in_sight(&mut action, noun),
            (None, _) => {}
        }
        action.require(self.world[rule].condition.iter().copied());
        action.take_effects_of(rule, self.world);
        action
    }

    fn event(&self, rule: RuleId) -> Action {
        let mut action = Action::new(
            ActionKind::Event(rule),
            rules::idle(self.world),
            Footprint::default(),
        );
        if let Trigger::Arrival(place) = self.world[rule].trigger {
            action.require_place(place);
        }
        action.require(self.world[rule].condition.iter().copied());
        action.take_effects_of(rule, self.world);
        action
    }

    /// `None` if it is the same as dropping the thing there.
    fn stow(&self, thing: Object, holder: Object, inert: &Inert) -> Option<Action> {
        let (world, noun) = (self.world, self.world.noun(holder));
        let footprint = Footprint::of(&Effect::Stow(thing, holder), world);
        let command = Verb::Put.between(Noun::Thing(thing), noun);
        let mut action = Action::new(ActionKind::Stow(thing, holder), command, footprint);
        action.is_idle = inert.holders.is_idle(thing, holder, world);
        action.require([carrying(thing)]);
        action.require(world[holder].open.map(|it| Check::Remembered(it).is(true)));
        self.require_in_sight(&mut action, noun);
        inert
            .holders
            .floor_for(thing, holder, world)
            .is_none()
            .then_some(action)
    }

    fn buy(&self, ware: Ware) -> Action {
        let command = Verb::Buy.on(Noun::Thing(ware.thing));
        let footprint = Footprint::of(&Effect::Get(ware.thing), self.world);
        let mut action = Action::new(ActionKind::Buy, command, footprint);
        self.require_in_sight(&mut action, Noun::Fixture(ware.seller));
        let money = self.world.money.filter(|_| ware.price > 0);
        if let Some(money) = money {
            action
                .footprint
                .add(Footprint::of(&Effect::Remove(money), self.world));
            action.footprint.reads.push(Part::Object(money));
        }
        match ware.free {
            Some(given) => {
                action
                    .footprint
                    .add(Footprint::of(&Effect::Remember(given), self.world));
                action.depend_either_way(&[Test {
                    check: Check::Remembered(given),
                    wanted: true,
                }]);
            }
            None => action.needs.extend(money.map(Token::Held)),
        }
        action
    }

    fn consume(&self, object: Object) -> Option<Action> {
        let noun = self.world.noun(object);
        let command = self.world[object].remedy?.verb.on(noun);
        let footprint = Footprint::new(&[Part::Health], Part::Health, &[], &[]);
        let mut action = Action::new(ActionKind::Consume, command, footprint);
        if noun.is_thing() {
            action.require([carrying(object)]);
            action
                .footprint
                .add(Footprint::of(&Effect::Remove(object), self.world));
        } else {
            self.require_in_sight(&mut action, noun);
        }
        Some(action)
    }

    fn challenge(&self, foe: Object, stats: Foe) -> Action {
        let mut action = self.attack(foe, stats, Trigger::Wakes(foe));
        action.require([opposite(fighting(foe))]);
        action
    }

    fn strike(&self, foe: Object, stats: Foe) -> Action {
        let mut action = self.attack(foe, stats, Trigger::Falls(foe));
        action.require(
            [fighting(foe)]
                .into_iter()
                .chain(stats.weapon.map(carrying)),
        );
        action
            .footprint
            .add(Footprint::of(&Effect::Remove(foe), self.world));
        action
    }

    /// `trigger` is what it may bring about.
    fn attack(&self, foe: Object, stats: Foe, trigger: Trigger) -> Action {
        let (world, command) = (self.world, Verb::Attack.on(Noun::Fixture(foe)));
        let mut action = self.in_fight(ActionKind::Attack(foe), command, foe, stats);
        for rule in world.rules().filter(|it| world[*it].trigger == trigger) {
            action.depend_either_way(&world[rule].condition);
            action.take_effects_of(rule, world);
        }
        action
    }

    /// It gives no place, since the walk through the same exit does.
    fn flee(&self, foe: Object, stats: Foe) -> Action {
        let mut action = self.in_fight(ActionKind::Flee(foe), Verb::Flee.alone(), foe, stats);
        action.footprint.writes.push(Part::Player);
        let lair = action.place;
        for place in (self.world.places()).filter(|it| lair.is_none_or(|lair| lair == *it)) {
            for exit in &self.world[place].exits {
                action.depend_either_way(&exit.condition);
            }
        }
        action
    }

    fn in_fight(&self, kind: ActionKind, command: Command, foe: Object, stats: Foe) -> Action {
        // Against a foe who can miss, luck will do instead of health.
        let reads = Vec::from_iter((stats.strikes >= 100).then_some(Part::Health));
        let mut action = Action::new(kind, command, Footprint::new(&reads, Part::Fight, &[], &[]));
        action.footprint.writes.push(Part::Health);
        self.require_in_sight(&mut action, Noun::Fixture(foe));
        action
    }

    fn require_in_sight(&self, action: &mut Action, noun: Noun) {
        let (world, place) = (self.world, self.fixed_place(noun));
        if let Some(place) = place {
            action.require_place(place);
        }
        let Some(object) = noun.object() else {
            return;
        };
        if world[object].is_movable {
            action.footprint.reads.push(Part::Object(object));
            // What is for sale can be seen wherever its seller is.
            match world.ware(noun) {
                Some(ware) => action.footprint.reads.push(Part::Object(ware.seller)),
                None => action.needs.push(Token::Seen(object)),
            }
        } else if let Some(place) = place.filter(|it| world[*it].dark.is_some()) {
            action.needs.push(Token::Lit(place));
        }
    }

    /// The only place where `noun` can ever be.
    fn fixed_place(&self, noun: Noun) -> Option<Place> {
        let can_roam = |object| self.roaming.has(object) || self.world.is_money(noun);
        (self.world.usual_place(noun)).filter(|_| !noun.object().is_some_and(can_roam))
    }

    pub fn may_have_foe(&self, place: Place) -> bool {
        let mut lairs = (self.world.foes.iter()).map(|foe| self.fixed_place(Noun::Fixture(*foe)));
        lairs.any(|lair| lair.is_none_or(|lair| lair == place))
    }

    /// Adds all that bears on `action` though its own lines do not say so.
    pub fn add_influences(&self, action: &mut Action) {
        let world = self.world;
        let rivals = action.rivals.iter().flat_map(|it| &world[*it].condition);
        let tests = Vec::from_iter(
            rivals
                .chain(&action.condition)
                .chain(&action.influences)
                .copied(),
        );
        action.influences.extend(bearing_on(&tests, world));

        let leads_to = |place: Option<Place>| match action.kind {
            ActionKind::Flee(_) => true,
            _ => action
                .destinations()
                .any(|to| place.is_none_or(|it| it == to)),
        };
        let searches = self.searches.iter().filter(|it| leads_to(it.0));
        let tests = Vec::from_iter(searches.map(|it| it.1));
        action.depend_either_way(&tests);
        self.mind_the_dark(action);
    }

    /// Darkness hides an action's nouns.
    fn mind_the_dark(&self, action: &mut Action) {
        let has_object = action.command.nouns().any(|noun| noun.object().is_some());
        match action.place {
            _ if !has_object || matches!(action.kind, ActionKind::Drop(_)) => {}
            Some(place) => action.influences.extend(lights(place, self.world)),
            None => action.influences.extend(&self.lights),
        }
    }
}

fn fighting(foe: Object) -> Test {
    Test {
        check: Check::Fighting(foe),
        wanted: true,
    }
}

fn searches(world: &World) -> Vec<(Option<Place>, Test)> {
    let arrivals = world
        .events
        .iter()
        .filter_map(|it| match world[*it].trigger {
            Trigger::Arrival(place) => Some((place, &world[*it])),
            _ => None,
        });
    let effects = arrivals.clone().flat_map(|(_, rule)| &rule.effects);
    let onward: Bits<Token> = effects
        .flat_map(|it| Footprint::of(it, world).gives)
        .collect();
    let mut searches = Vec::new();
    for (place, rule) in arrivals {
        let place = Some(place).filter(|it| !onward.has(Token::Place(*it)));
        let tests = world.tests_in(&rule.condition).into_iter();
        searches.extend(
            tests
                .filter(|it| matches!(it.check, Check::Carrying(_)))
                .map(|it| (place, it)),
        );
    }
    searches
}

/// No place is lit that can be dark, unless one of these holds.
pub fn lights(place: Place, world: &World) -> impl Iterator<Item = Test> + use<> {
    let mut tests = Vec::new();
    if let Some(dark) = &world[place].dark {
        tests.extend(
            dark.iter()
                .copied()
                .map(opposite)
                .chain(bearing_on(dark, world)),
        );
        for &light in &world.lights {
            tests.extend(world[light].on.map(|on| Check::Remembered(on).is(true)));
            tests.extend(world[light].is_movable.then(|| carrying(light)));
        }
    }
    tests.into_iter()
}

fn walks(world: &World) -> impl Iterator<Item = Action> {
    world.places().flat_map(move |from| {
        world[from].exits.iter().map(move |exit| {
            let (kind, command) = (ActionKind::Walk(exit.to), Verb::Go.on(exit.direction));
            let mut action =
                Action::new(kind, command, Footprint::of(&Effect::Move(exit.to), world));
            action.require(exit.condition.iter().copied());
            action.require_place(from);
            action
        })
    })
}

fn take(thing: Object) -> Action {
    let command = Verb::Take.on(Noun::Thing(thing));
    let footprint = Footprint::new(&[Part::Room], Part::Object(thing), &[], &[]);
    let mut action = Action::new(ActionKind::Take(thing), command, footprint);
    action.needs.push(Token::Held(thing));
    action
}

fn put_down(thing: Object, world: &World) -> Action {
    let command = Verb::Drop.on(Noun::Thing(thing));
    let footprint = Footprint::of(&Effect::Remove(thing), world);
    let mut action = Action::new(ActionKind::Drop(thing), command, footprint);
    action.require([carrying(thing)]);
    action
}
