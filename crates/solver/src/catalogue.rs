//! Lists a story's actions: one for each command of each rule, and the built-in ones.

use story::{Check, Command, Foe, Noun, Object, RuleId, Test, Verb, Ware, World};

use crate::action::{Action, ActionKind, fight_rules, opposite};
use crate::token::Token;
use crate::work::{Work, Worked};

/// In the order in which a search should try them: whatever is least likely to do harm first.
pub fn actions(world: &World, work: &Work) -> Worked<Vec<Action>> {
    let rules = world.rules().flat_map(|rule| {
        let commands = world[rule].commands().iter();
        commands.map(move |command| by_rule(rule, *command, world))
    });
    let things = || world.objects().filter(|it| world.noun(*it).is_thing());
    let foes = || (world.foes.iter()).filter_map(|foe| Some((*foe, world[*foe].foe?)));
    let all = rules
        .chain(things().map(take))
        .chain(world.wares.iter().map(|ware| buy(*ware, world)))
        .chain(walks(world))
        .chain(world.objects().filter_map(|it| consume(it, world)))
        .chain(foes().map(|(foe, stats)| attack(foe, stats, world)))
        .chain(things().map(put_down))
        .chain(foes().map(|(foe, stats)| flee(foe, stats, world)));

    let mut actions = Vec::new();
    for mut action in all {
        find_rivals(&mut action, world);
        mind_the_dark(&mut action, world);
        work.spend(world.triggers.len() / 8 + action.rivals.len() + action.influences.len())?;
        actions.push(action);
    }
    Ok(actions)
}

fn by_rule(rule: RuleId, command: Command, world: &World) -> Action {
    let mut action = Action::new(ActionKind::Rule(rule), command);
    match (command.object, command.target) {
        (Some(tool), Some(target)) if command.verb != Verb::Ask => {
            action.require(tool.object().map(carrying));
            action.require_in_sight(target, world);
        }
        (Some(noun), _) => action.require_in_sight(noun, world),
        (None, _) => {}
    }
    action.require(world[rule].condition.iter().copied());
    action.take_effects_of(rule, world);
    action
}

fn walks(world: &World) -> impl Iterator<Item = Action> {
    world.places().flat_map(move |from| {
        world[from].exits.iter().map(move |exit| {
            let mut action = Action::new(ActionKind::Walk(exit.to), Verb::Go.on(exit.direction));
            action.require(exit.condition.iter().copied());
            action.require_place(from);
            action.gives.push(Token::Place(exit.to));
            action
        })
    })
}

fn take(thing: Object) -> Action {
    let mut action = Action::new(ActionKind::Take(thing), Verb::Take.on(Noun::Thing(thing)));
    action.needs.push(Token::Held(thing));
    action.writes.push(Token::Held(thing));
    action
}

fn put_down(thing: Object) -> Action {
    Action {
        kind: ActionKind::Drop(thing),
        command: Verb::Drop.on(Noun::Thing(thing)),
        ..take(thing)
    }
}

fn buy(ware: Ware, world: &World) -> Action {
    let mut action = Action::new(ActionKind::Buy, Verb::Buy.on(Noun::Thing(ware.thing)));
    action.require_in_sight(Noun::Fixture(ware.seller), world);
    action.gives = vec![Token::Held(ware.thing), Token::Seen(ware.thing)];
    action.writes = vec![Token::Held(ware.thing)];
    let money = world.money.filter(|_| ware.price > 0).map(Token::Held);
    action.reads.extend(money);
    action.writes.extend(money);
    match ware.free {
        Some(given) => {
            action.gives.push(Token::Fact(given));
            action.writes.push(Token::Fact(given));
            action.depend_either_way(&[Test {
                check: Check::Remembered(given),
                wanted: true,
            }]);
        }
        None => action.needs.extend(money),
    }
    action
}

fn consume(object: Object, world: &World) -> Option<Action> {
    let noun = world.noun(object);
    let mut action = Action::new(ActionKind::Consume, world[object].remedy?.verb.on(noun));
    if noun.is_thing() {
        action.require([carrying(object)]);
        action.writes.push(Token::Held(object));
    } else {
        action.require_in_sight(noun, world);
    }
    action.reads.push(Token::Health);
    action.writes.push(Token::Health);
    Some(action)
}

fn attack(foe: Object, stats: Foe, world: &World) -> Action {
    let command = Verb::Attack.on(Noun::Fixture(foe));
    let mut action = in_fight(
        Action::new(ActionKind::Attack(foe), command),
        foe,
        stats,
        world,
    );
    action.influences.extend(stats.weapon.map(carrying));
    action.writes.push(Token::Held(foe));
    for rule in fight_rules(foe, world) {
        action.depend_either_way(&world[rule].condition);
        action.take_effects_of(rule, world);
    }
    action
}

fn flee(foe: Object, stats: Foe, world: &World) -> Action {
    let action = Action::new(ActionKind::Flee(foe), Verb::Flee.alone());
    let mut action = in_fight(action, foe, stats, world);
    let lair = action.place;
    for place in world
        .places()
        .filter(|it| lair.is_none_or(|lair| lair == *it))
    {
        for exit in &world[place].exits {
            action.depend_either_way(&exit.condition);
        }
    }
    action
}

fn in_fight(mut action: Action, foe: Object, stats: Foe, world: &World) -> Action {
    action.require_in_sight(Noun::Fixture(foe), world);
    action.writes.push(Token::Health);
    // Against a foe who can miss, luck will do instead of health.
    if stats.strikes >= 100 {
        action.reads.push(Token::Health);
    }
    action
}

fn carrying(object: Object) -> Test {
    Test {
        check: Check::Carrying(object),
        wanted: true,
    }
}

fn find_rivals(action: &mut Action, world: &World) {
    let (own, place) = (action.command, action.place);
    let is_elsewhere = |test: &Test| match (test.check, place) {
        (Check::In(other), Some(place)) => (other == place) != test.wanted,
        _ => false,
    };
    for &(command, rival) in world.triggers_on(own.object) {
        let comes_first = match action.rule() {
            Some(rule) => command == own && rival < rule,
            None => command.verb == own.verb && command.target.is_none(),
        };
        let condition = &world[rival].condition;
        if comes_first && !condition.iter().any(is_elsewhere) {
            action.rivals.push(rival);
            // "if: done" on an earlier rule is as good as "if: not done" on this one.
            if let (Some(_), &[test]) = (action.rule(), &condition[..]) {
                action.require([opposite(test)]);
            }
        }
    }
}

/// Darkness hides an action's nouns, and what would be found on arriving somewhere.
fn mind_the_dark(action: &mut Action, world: &World) {
    let only_place = match action.kind {
        ActionKind::Drop(_) => return,
        ActionKind::Walk(to) => Some(to),
        _ if action.shifts_player(world) => None,
        _ if action.command.object.is_none() => return,
        _ => action.place,
    };
    let places = world.places();
    let places = places.filter(|place| only_place.is_none_or(|only| only == *place));
    let darknesses = places.filter_map(|place| world[place].dark.as_ref());
    (action.influences).extend(darknesses.flatten().copied().map(opposite));
}
