//! Works out what follows from a story that has no mistakes: its defaults, traits and indexes.

use base::order::{Order, Set};

use crate::words::{MOST_WORDS_IN_A_NAME, Meaning, typed_form};
use crate::{
    Check, Command, Condition, Cue, Direction, Effect, Kind, MOST_OF_A_NUMBER, Noun, Place, Prose,
    Rule, Start, Trigger, Verb, World, map,
};

/// The player's health, in a story that needs some and does not say how much.
const USUAL_HEALTH: u8 = 3;

pub fn complete(world: &mut World, extra_phrases: Vec<(String, Verb)>) {
    fill_in_defaults(world);
    survey(world);
    map::lay_out(&mut world.places);
    place_objects(world);
    settle_fixed_places(world);
    find_ceilings(world);
    find_provocations(world);
    reach_with_tools(world);
    index_rules(world);
    find_usual_uses(world);
    find_names_in_intro(world);
    index_phrases(world, extra_phrases);
}

fn fill_in_defaults(world: &mut World) {
    if world.title.is_empty() {
        world.title = "Untitled story".to_owned();
    }
    if world.beginnings.is_empty() {
        world.beginnings.push(Place::at(0));
    }
    let me = &mut world.objects[world.me.index()].text;
    if me.is_empty() {
        *me = Prose::plain("You look much as you always do.".to_owned());
    }
    world.ranks.order_by(|(least, _)| *least);
    let mut effects = world.rules.iter().flat_map(|rule| &rule.effects);
    if effects.any(|effect| matches!(effect, Effect::Hurt(_)))
        || (world.objects.iter()).any(|entry| entry.foe.is_some() || entry.remedy.is_some())
    {
        world.health.get_or_insert(USUAL_HEALTH);
    }
}

/// The conditions that decide where the player can go and what can be seen there.
fn conditions_of_places(world: &World) -> impl Iterator<Item = &Condition> {
    let exits = world.places.iter().flat_map(|place| &place.exits);
    let darknesses = world.places.iter().flat_map(|place| &place.dark);
    exits.map(|exit| &exit.condition).chain(darknesses)
}

/// Notes which of the engine's parts the story uses.
fn survey(world: &mut World) {
    let commands = world.rules.iter().flat_map(Rule::commands);
    let mut ways = commands.filter_map(|command| command.object);
    if ways.any(|way| matches!(way, Noun::Direction(Direction::Up | Direction::Down))) {
        world.ways.extend([Direction::Up, Direction::Down]);
    }
    world.events = world.rules().filter(|it| world[*it].is_event()).collect();
    world.has_holders = world
        .objects()
        .any(|it| world.holds_things(world.noun(it)).is_some());
    world.lights = world
        .objects()
        .filter(|it| world[*it].on.is_some())
        .collect();
    world.foes = world
        .objects()
        .filter(|object| world[*object].foe.is_some())
        .collect();
    let tests = world.deciding_tests();
    world.counts_visits = tests.iter().any(|test| test.check == Check::SeenEverywhere);
    let is_step =
        |it: &Command| it.verb == Verb::Go && matches!(it.object, Some(Noun::Direction(_)));
    let is_walk = |it: Command| matches!(it.verb, Verb::Go | Verb::Back) && !is_step(&it);
    let mut stand_ins = world.rules.iter().filter(|rule| rule.means().is_some());
    world.walks_by_memory = stand_ins
        .clone()
        .any(|it| it.commands().iter().any(is_step))
        && stand_ins.any(|it| it.means().is_some_and(is_walk));

    let mut voices = world
        .places
        .iter()
        .flat_map(|place| [&place.voice, &place.nearby]);
    let senses = [Verb::Listen, Verb::Smell].map(Cue::Verb);
    world.has_senses = voices.any(|voice| senses.iter().any(|cue| voice.reply(*cue).is_some()));
}

fn place_objects(world: &mut World) {
    for object in world.objects() {
        if let Some(weapon) = world[object].foe.and_then(|foe| foe.weapon) {
            world.objects[weapon.index()].is_weapon = true;
        }
        let entry = &mut world.objects[object.index()];
        entry.is_detail =
            entry.kind == Kind::Scenery && entry.remedy.is_none() && object != world.me;
        // A foe leaves the world when it is beaten.
        entry.is_movable |= entry.kind == Kind::Thing || entry.foe.is_some();
        entry.is_movable &= entry.kind != Kind::Money;
        match entry.start {
            _ if entry.kind == Kind::Money => world.everywhere.push(object),
            Start::Everywhere => world.everywhere.push(object),
            Start::In(place) if !entry.is_movable => {
                world.places[place.index()].fixtures.push(object);
            }
            _ => {}
        }
    }
}

/// Whoever never moves is here when the player is there, which is simpler to reason about.
fn settle_fixed_places(world: &mut World) {
    for rule in world.rules() {
        for index in 0..world[rule].condition.len() {
            if let Check::Here(object) = world[rule].condition[index].check
                && let Some(home) = world.home(world.noun(object))
            {
                world.rules[rule.index()].condition[index].check = Check::In(home);
            }
        }
    }
}

fn find_ceilings(world: &mut World) {
    let mut ceilings = vec![0; world.numbers.len()];
    for test in world.deciding_tests() {
        if let Check::Number(number, _, value) = test.check {
            ceilings[number.index()] = ceilings[number.index()].max(value + 1);
        }
    }
    for effect in world.rules.iter().flat_map(|rule| &rule.effects) {
        if let Effect::Add(number, ..0) = *effect
            && ceilings[number.index()] > 0
        {
            ceilings[number.index()] = MOST_OF_A_NUMBER;
        }
    }
    for (number, ceiling) in world.numbers.iter_mut().zip(ceilings) {
        number.ceiling = ceiling;
    }
}

/// A provocation warns, and remembers nothing but what brings on more harm.
fn find_provocations(world: &mut World) {
    let only_harms = |rule: &Rule| {
        (rule.effects.iter()).all(|effect| effect.is_text() || matches!(effect, Effect::Hurt(_)))
    };
    let others = conditions_of_places(world).chain(world.deeds.iter().map(|deed| &deed.condition));
    let in_rules = world.rules.iter().flat_map(|rule| {
        let is_harmful = only_harms(rule);
        let tests = world.tests_in(&rule.condition).into_iter();
        tests.filter(move |test| !(is_harmful && test.wanted))
    });
    let useful: Set<_> = (others.flat_map(|it| world.tests_in(it)).chain(in_rules))
        .filter_map(|test| match test.check {
            Check::Remembered(fact) => Some(fact),
            _ => None,
        })
        .collect();
    for rule in &mut world.rules {
        let is_alarm = |effect: &Effect| matches!(effect, Effect::Warn(_) | Effect::Hurt(_));
        let is_useless = |effect: &Effect| match effect {
            Effect::Remember(fact) => !useful.contains(fact),
            _ => effect.is_text() || is_alarm(effect),
        };
        rule.is_provocation =
            rule.effects.iter().any(is_alarm) && rule.effects.iter().all(is_useless);
    }
}

/// What is out of reach cannot be the carried one of two, so "hook key with rod" is also "use rod on key".
fn reach_with_tools(world: &mut World) {
    for id in world.rules() {
        for at in 0..world[id].wordings.len() {
            let Some(&command) = world[id].wordings[at].1.first() else {
                continue;
            };
            let (Some(prize @ Noun::Thing(object)), Some(tool @ Noun::Thing(_))) =
                (command.object, command.target)
            else {
                continue;
            };
            let is_fetched = matches!(world[object].start, Start::OutOfReach(_))
                && command.joiner(world) == "with";
            let rule = &mut world.rules[id.index()];
            if let (Trigger::Commands(commands), true) = (&mut rule.trigger, is_fetched) {
                commands.push(Verb::Use.between(tool, prize));
                rule.wordings[at].1.push(Verb::Use.between(tool, prize));
            }
        }
    }
}

fn index_rules(world: &mut World) {
    for id in world.rules() {
        let rule = &world.rules[id.index()];
        let commands = rule.commands().iter();
        world
            .triggers
            .extend(commands.clone().map(|command| (*command, id)));
        let nouns = commands.flat_map(|command| command.nouns());
        for object in nouns
            .chain(rule.about.iter().copied())
            .filter_map(Noun::object)
        {
            world.objects[object.index()].is_detail = false;
        }
    }
    world.triggers.order();
    for object in world.objects() {
        world.objects[object.index()].is_detail &= world.holds_things(world.noun(object)).is_none();
    }
}

/// Food is eaten. Anything else is used as the first rule that makes progress with it alone says.
fn find_usual_uses(world: &mut World) {
    let has_progress: Set<_> = (world.triggers.iter())
        .filter(|(_, rule)| world[*rule].is_progress())
        .map(|(command, _)| *command)
        .collect();
    for object in world.objects() {
        let eaten = world[object]
            .remedy
            .map(|remedy| remedy.verb.on(world.noun(object)));
        world.objects[object.index()].usual = eaten;
    }
    for rule in &world.rules {
        for &command in rule.commands() {
            use Verb::*;
            let meant = rule.means().unwrap_or(command);
            let is_use = !matches!(
                meant.verb,
                Use | Take | Drop | Examine | Attack | Talk | Ask
            ) && meant.object.is_some()
                && meant.target.is_none()
                && has_progress.contains(&meant);
            if let (Some(Noun::Thing(object) | Noun::Fixture(object)), None, true) =
                (command.object, command.target, is_use)
            {
                world.objects[object.index()].usual.get_or_insert(meant);
            }
        }
    }
}

fn find_names_in_intro(world: &mut World) {
    let intro = typed_form(world.intro.first().unwrap_or_default());
    let words: Vec<&str> = intro.split(' ').collect();
    let runs = (1..=MOST_WORDS_IN_A_NAME).flat_map(|length| words.windows(length));
    let phrases: Set<String> = runs.map(|run| run.join(" ")).collect();
    for entry in &mut world.objects {
        entry.is_in_intro = phrases.contains(&entry.words[0]);
    }
}

fn index_phrases(world: &mut World, extra_phrases: Vec<(String, Verb)>) {
    for (phrase, verb) in extra_phrases {
        world
            .phrases
            .add(&phrase, (phrase.clone(), Meaning::Verb(verb)));
    }
    for phrase in world.words.iter().flat_map(|word| &word.phrases) {
        world
            .phrases
            .add(phrase, (phrase.clone(), Meaning::Verb(Verb::Other)));
    }

    let objects = world.objects().map(|object| world.noun(object));
    let mut nouns: Vec<Noun> = (objects.chain(world.places().map(Noun::from)))
        .chain(world.compass().map(Noun::from))
        .collect();
    nouns.order_by(|noun| world.generality(*noun));
    for &noun in &nouns {
        let words: Vec<String> = match noun {
            Noun::Thing(object) | Noun::Fixture(object) => world[object].words.clone(),
            Noun::Place(place) => world[place].words.clone(),
            Noun::Direction(direction) => direction.words().map(str::to_owned).collect(),
        };
        let is_telling = |word: &&str| word.len() > 2 && !matches!(*word, "the" | "and" | "for");
        // Anyone may be called by a part of their other names too: "Captain Flint".
        let names = if world.is_alive(noun) {
            &words[..]
        } else {
            &words[..1]
        };
        for word in names
            .iter()
            .flat_map(|name| name.split(' '))
            .filter(is_telling)
        {
            if !words.iter().any(|name| name == word) {
                world.name_words.add(word, (word.to_owned(), noun));
            }
        }
        for word in words {
            world
                .phrases
                .add(&word.clone(), (word, Meaning::Noun(noun)));
        }
    }
    world.nouns = nouns;
}
