//! Lists a story's actions: one for each command of each rule, and the built-in ones.

use story::{
    Check, Command, Condition, Effect, Foe, Noun, Object, Place, RuleId, Start, Test, Trigger,
    Verb, Ware, World,
};

use super::{Action, ActionKind, Footprint, Part, Token, carrying, opposite, rivals};
use crate::bits::{Bits, Numbered};
use crate::shortcuts::inert::Inert;
use crate::work::{Work, Worked};

pub struct Catalogue {
    /// In the order in which a search should try them: whatever is least likely to do harm first.
    pub actions: Vec<Action>,
    pub needed_by: Index,
    pub written_by: Index,
    /// The walks from each place.
    pub walks_from: Index,
    /// The things that a rule always keeps the player from dropping.
    pub undroppable: Vec<Object>,
    /// The objects of which there can be several.
    pub copied: Bits<Object>,
    pub inert: Inert,
    pub dark_places: Vec<Place>,
}

/// For each of some numbered things, positions in the list of actions.
#[derive(Default)]
pub struct Index(Vec<Vec<usize>>);

impl Index {
    pub fn get(&self, key: impl Numbered) -> &[usize] {
        self.0.get(key.number()).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, key: impl Numbered, action: usize) {
        if self.0.len() <= key.number() {
            self.0.resize(key.number() + 1, Vec::new());
        }
        self.0[key.number()].push(action);
    }
}

impl Catalogue {
    pub fn of(world: &World, work: &Work) -> Worked<Self> {
        let mut catalogue = Catalogue {
            actions: Vec::new(),
            needed_by: Index::default(),
            written_by: Index::default(),
            walks_from: Index::default(),
            undroppable: Vec::new(),
            copied: copied(world),
            inert: Inert::of(world),
            dark_places: (world.places().filter(|it| world[*it].dark.is_some())).collect(),
        };
        let survey = Survey::of(world);
        for mut action in survey.actions(&catalogue.inert.clone()) {
            let tests = action.condition.len() + action.influences.len();
            let rivals = world.triggers_on(action.command.object).len();
            work.spend(20 + tests + rivals + world.foes.len())?;
            let is_walk = matches!(action.kind, ActionKind::Walk(_));
            let may_be_fled = is_walk && action.place.is_some_and(|it| survey.may_have_foe(it));
            if rivals::contend(&mut action, may_be_fled, world) && action.has_a_place() {
                survey.mind_the_dark(&mut action);
                work.spend(action.influences.len())?;
                catalogue.add(action);
            } else if let ActionKind::Drop(thing) = action.kind {
                catalogue.undroppable.push(thing);
            }
        }
        Ok(catalogue)
    }

    fn add(&mut self, action: Action) {
        let index = self.actions.len();
        for need in &action.needs {
            self.needed_by.add(*need, index);
        }
        for part in &action.footprint.writes {
            self.written_by.add(*part, index);
        }
        if let (ActionKind::Walk(_), Some(from)) = (action.kind, action.place) {
            self.walks_from.add(from, index);
        }
        self.actions.push(action);
    }
}

/// What has to be known of the whole story to describe one action.
struct Survey<'a> {
    world: &'a World,
    /// The objects that a rule or the seed may put somewhere.
    roaming: Bits<Object>,
    /// Each test that would bring light somewhere.
    lights: Condition,
}

impl<'a> Survey<'a> {
    fn of(world: &'a World) -> Self {
        let effects = world.rules().flat_map(|rule| &world[rule].effects);
        let brought: Bits<Token> = effects.flat_map(|it| Footprint::of(it).gives).collect();
        let scattered = world.scatterings.iter().flat_map(|it| &it.objects);
        let put = world.objects().filter(|it| brought.has(Token::Seen(*it)));
        let mut lights: Condition = world.places().flat_map(|it| lights(it, world)).collect();
        lights.dedup();
        Survey {
            world,
            roaming: put.chain(scattered.copied()).collect(),
            lights,
        }
    }

    fn actions(&self, inert: &Inert) -> impl Iterator<Item = Action> {
        let world = self.world;
        let rules = world.rules().flat_map(move |rule| {
            let commands = world[rule].commands().iter();
            commands.map(move |command| self.by_rule(rule, *command))
        });
        let things = || {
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
            .chain(things().map(put_down))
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

    fn buy(&self, ware: Ware) -> Action {
        let command = Verb::Buy.on(Noun::Thing(ware.thing));
        let footprint = Footprint::of(&Effect::Get(ware.thing));
        let mut action = Action::new(ActionKind::Buy, command, footprint);
        self.require_in_sight(&mut action, Noun::Fixture(ware.seller));
        let money = self.world.money.filter(|_| ware.price > 0);
        if let Some(money) = money {
            action.footprint.add(Footprint::of(&Effect::Remove(money)));
            action.footprint.reads.push(Part::Object(money));
        }
        match ware.free {
            Some(given) => {
                action
                    .footprint
                    .add(Footprint::of(&Effect::Remember(given)));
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
            action.footprint.add(Footprint::of(&Effect::Remove(object)));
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
        action.footprint.add(Footprint::of(&Effect::Remove(foe)));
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

    fn may_have_foe(&self, place: Place) -> bool {
        let mut lairs = (self.world.foes.iter()).map(|foe| self.fixed_place(Noun::Fixture(*foe)));
        lairs.any(|lair| lair.is_none_or(|lair| lair == place))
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

fn copied(world: &World) -> Bits<Object> {
    let mut met = Bits::default();
    let placed = world
        .objects()
        .filter(|it| world[*it].start != Start::Nowhere);
    let scattered = world
        .scatterings
        .iter()
        .flat_map(|it| it.objects.iter().copied());
    let several = placed
        .chain(scattered)
        .filter(|it| !met.add(*it) && world.money != Some(*it));
    several
        .chain(world.wares.iter().map(|ware| ware.thing))
        .collect()
}

/// Any one of these lights a dark place.
pub fn lights(place: Place, world: &World) -> impl Iterator<Item = Test> {
    world[place].dark.iter().flatten().copied().map(opposite)
}

fn walks(world: &World) -> impl Iterator<Item = Action> {
    world.places().flat_map(move |from| {
        world[from].exits.iter().map(move |exit| {
            let (kind, command) = (ActionKind::Walk(exit.to), Verb::Go.on(exit.direction));
            let mut action = Action::new(kind, command, Footprint::of(&Effect::Move(exit.to)));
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

fn put_down(thing: Object) -> Action {
    let command = Verb::Drop.on(Noun::Thing(thing));
    let footprint = Footprint::new(&[], Part::Object(thing), &[], &[Token::Held(thing)]);
    let mut action = Action::new(ActionKind::Drop(thing), command, footprint);
    action.require([carrying(thing)]);
    action
}
