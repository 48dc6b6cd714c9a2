//! The actions offered as buttons, so that any story can be finished by tapping alone.
//!
//! They give little away: whatever is being examined, every carried thing is offered for it, and
//! a verb of the story's own is offered only once the player has learnt what its rule depends on.

mod focus;

use base::order::drop_repeats;
use base::order::{Order, Set};
use story::words::typed_form;
use story::{Check, Command, Direction, Noun, Object, Role, Rule, RuleId, Trait, Verb, World};

use crate::narration::nouns_in_reach_of_taps;
use crate::state::Phase;
use crate::transcript::Transcript;
use crate::view::View;

/// What to offer now: the answers to a question, then actions on the `focus`, then the rest.
pub fn suggest(view: View, focus: Option<Noun>) -> Vec<Command> {
    if view.is_over() {
        return Vec::new();
    }
    let mut commands = Vec::new();
    if view.question().is_some() {
        commands.extend([Verb::Yes.alone(), Verb::No.alone()]);
    }
    match focus.filter(|noun| view.can_see(*noun)) {
        Some(Noun::Thing(thing)) => commands.extend(focus::for_thing(view, thing)),
        Some(noun @ Noun::Fixture(_)) if !view.is_fighting() => {
            commands.extend(focus::for_fixture(view, noun));
        }
        _ => {}
    }
    if let Some(foe) = view.foe() {
        commands.extend(for_fight(view, foe));
    }
    let lying = view.things_about();
    commands.extend(lying.map(|thing| Verb::Take.on(Noun::Thing(thing))));
    if view.phase == Phase::Exploring {
        commands.extend(for_place(view));
    }
    drop_repeats(&mut commands);
    commands
}

/// Whether `command` asks about something that is everywhere, and so always in sight, but that
/// the story has not yet named.
pub fn is_unheard_of(command: Command, view: View, transcript: &Transcript) -> bool {
    let world = view.world;
    let is_unheard = |topic: Noun| {
        world.is_everywhere(topic)
            && !world.is_me(topic)
            && !world.has_trait(topic, Trait::Known)
            && !world.entry(topic).is_some_and(|entry| entry.is_in_intro)
            && !transcript.mentions(world.name(topic))
    };
    command.verb == Verb::Ask
        && command.target.is_some_and(is_unheard)
        && view.rule_for(command).is_none()
}

/// The focus is what was examined or spoken to. It lasts while the player tries things on it.
pub fn next_focus(focus: Option<Noun>, command: Command, world: &World) -> Option<Noun> {
    match command.verb {
        Verb::Examine | Verb::Open => command.object,
        Verb::Talk | Verb::Ask => command.object.filter(|noun| world.is_alive(*noun)),
        _ => focus.filter(|noun| command.target == Some(*noun)),
    }
}

fn for_fight(view: View, foe: Object) -> Vec<Command> {
    let world = view.world;
    let mut commands = match world[foe].foe.and_then(|foe| foe.weapon) {
        Some(weapon) if view.is_armed(foe) => vec![Verb::Use.on(Noun::Thing(weapon))],
        Some(_) => Vec::new(),
        None => vec![Verb::Attack.on(Noun::Fixture(foe))],
    };
    commands.extend(
        carried_remedies(view)
            .into_iter()
            .map(|it| world.usual_use(it)),
    );
    // Nothing but the foe is looked at in a fight, so its rules are offered outright.
    let is_for_fight = |rule: &Rule| {
        rule.is_progress()
            && (rule.condition.iter()).any(|it| it.wanted && it.check == Check::Fighting(foe))
    };
    let objects = view.in_sight().into_iter().map(Some).chain([None]);
    let leads = objects.flat_map(|object| leads(view, object, |_| true));
    let wanted = leads.filter(|lead| lead.applies && is_for_fight(&world[lead.rule]));
    commands.extend(wanted.map(|lead| lead.command));
    commands.push(Verb::Flee.alone());
    commands
}

fn carried_remedies(view: View) -> Vec<Object> {
    let mut remedies = view.backpack.clone();
    remedies.retain(|thing| view.world[*thing].remedy.is_some());
    remedies.order();
    remedies
}

fn for_place(view: View) -> Vec<Command> {
    let world = view.world;
    let in_sight = view.in_sight();
    let fixtures = || in_sight.iter().copied().filter(|noun| !noun.is_thing());
    let mut commands = Vec::new();
    // The four points of the compass have buttons of their own.
    for &way in Direction::ALL
        .iter()
        .filter(|it| !Direction::COMPASS.contains(it))
    {
        let (step, is_locked) = (
            Verb::Go.on(way),
            view.locked_exits(view.place).any(|it| it.0 == way),
        );
        let leads_on = is_locked || view.neighbour(way).is_some() || view.rule_for(step).is_some();
        commands.extend(leads_on.then_some(step));
    }
    for noun in fixtures() {
        // Where a word to a foe would do some good, it comes before a blow.
        let word = Verb::Talk.on(noun);
        let is_heeded = || {
            view.rule_for(word)
                .is_some_and(|id| world[id].is_progress())
        };
        commands.extend((world.is_foe(noun) && is_heeded()).then_some(word));
        commands.extend(world.is_foe(noun).then(|| Verb::Attack.on(noun)));
        commands.extend(
            noun.object()
                .filter(|_| world.is_remedy(noun))
                .map(|it| world.usual_use(it)),
        );
    }
    for ware in view.wares() {
        commands.push(Verb::Talk.on(Noun::Fixture(ware.seller)));
        commands.extend((view.coins >= ware.price).then(|| Verb::Buy.on(Noun::Thing(ware.thing))));
    }
    commands.extend(speakers(view).map(|speaker| Verb::Talk.on(speaker)));
    let has_choices = |it: &Noun| {
        world
            .entry(*it)
            .and_then(|it| it.talking)
            .is_some_and(|it| !view.has(it))
    };
    commands.extend(
        fixtures()
            .filter(has_choices)
            .map(|host| Verb::Talk.on(host)),
    );
    if view.is_dark(view.place) {
        let lights = world.lights.iter().map(|it| world.usual_use(*it));
        commands.extend(lights.filter(|it| is_of_use(view, *it)));
    }
    let is_notable = |noun: &Noun| world.is_alive(*noun) || world.has_trait(*noun, Trait::Notable);
    commands.extend(
        fixtures()
            .filter(is_notable)
            .map(|noun| Verb::Examine.on(noun)),
    );
    let is_hurt = world.health.is_some_and(|full| view.health < full);
    for &noun in &in_sight {
        match noun {
            Noun::Thing(thing) if view.is_out_of_reach(thing) => {
                commands.push(Verb::Examine.on(noun))
            }
            Noun::Thing(thing) if is_hurt && world.is_remedy(noun) && view.carries(noun) => {
                commands.push(world.usual_use(thing));
            }
            _ => {}
        }
    }
    commands.extend(
        unnamed(view, &in_sight)
            .into_iter()
            .map(|noun| Verb::Examine.on(noun)),
    );
    commands.extend((!world.is_gamebook).then(|| Verb::Look.alone()));
    let is_asked = || {
        !view.choices().is_empty() || (world.is_gamebook && view.rules_on(None).next().is_some())
    };
    commands.extend((world.has_clock() && !is_asked()).then(|| Verb::Wait.alone()));
    if world.has_senses {
        commands.extend([Verb::Listen, Verb::Smell].map(Verb::alone));
    }
    // These commands name nothing that could be examined first.
    let unfocused = in_sight.iter().filter(|noun| !can_be_focus(**noun, world));
    for object in [None].into_iter().chain(unfocused.copied().map(Some)) {
        let is_worthwhile = |rule: &Rule| !rule.is_only_text() && rule.means().is_none();
        let leads = leads(view, object, |command| {
            command.target.is_none_or(|it| !can_be_focus(it, world))
        });
        let wanted = leads
            .into_iter()
            .filter(|lead| is_worthwhile(&world[lead.rule]) && lead.command.verb != Verb::Go)
            .filter(|lead| {
                !matches!(lead.command.object, Some(Noun::Direction(_)))
                    || !world[lead.rule].is_supplied
            });
        commands.extend(
            wanted
                .map(|lead| lead.command)
                .filter(|it| view.is_at_hand(*it)),
        );
    }
    commands
}

fn is_of_use(view: View, command: Command) -> bool {
    view.rule_for(command)
        .is_some_and(|rule| view.world[rule].is_progress())
}

/// Whether it is the kind of noun that can be tapped wherever a rule needs it.
fn can_be_focus(noun: Noun, world: &World) -> bool {
    noun.object().is_some() && !world.is_everywhere(noun)
}

/// What a rule needs here, but no text names, so that it has no word to tap.
fn unnamed(view: View, in_sight: &[Noun]) -> Vec<Noun> {
    let world = view.world;
    let rules = world
        .triggers
        .iter()
        .filter(|(command, id)| world[*id].is_progress() && view.is_at_hand(*command));
    let needed: Set<Noun> = rules
        .flat_map(|(command, _)| command.nouns())
        .chain(view.open_holders())
        .collect();
    let mut nouns = in_sight.to_vec();
    nouns.retain(|noun| needed.contains(noun) && can_be_focus(*noun, world) && !noun.is_thing());
    if !nouns.is_empty() {
        let named = nouns_in_reach_of_taps(view);
        nouns.retain(|noun| !named.contains(noun));
    }
    nouns
}

/// Whoever is here and can be asked things.
fn speakers(view: View) -> impl Iterator<Item = Noun> {
    let beings = view.beings().into_iter();
    beings.filter(move |being| view.world.is_speaker(*being))
}

/// The command that stands for a rule on a button.
#[derive(Clone, Copy)]
struct Lead {
    command: Command,
    rule: RuleId,
    /// Whether the command would use the rule now.
    applies: bool,
}

/// One lead for each ripe rule that has a suitable command about `object`, in the story's order.
fn leads(view: View, object: Option<Noun>, suits: impl Fn(Command) -> bool) -> Vec<Lead> {
    let mut rules: Vec<RuleId> = view
        .world
        .triggers_on(object)
        .iter()
        .map(|(_, id)| *id)
        .collect();
    rules.order();
    rules.dedup();
    rules.retain(|id| is_ripe(view, &view.world[*id], object));
    let applying: Vec<(Command, RuleId)> = view.rules_on(object).collect();
    let lead = |rule: RuleId| {
        let commands = view.world[rule].commands().iter().copied();
        let leads = commands
            .filter(|it| it.object == object && suits(*it))
            .map(|command| {
                let applies = applying.binary_search(&(command, rule)).is_ok();
                Lead {
                    command,
                    rule,
                    applies,
                }
            });
        leads.min_by_key(|lead| !lead.applies)
    };
    rules.into_iter().filter_map(lead).collect()
}

/// Whether a button for `rule` would be a fair thing to show: the player knows what it depends on,
/// has `object` in hand if it must be, and would not just be hurt.
fn is_ripe(view: View, rule: &Rule, object: Option<Noun>) -> bool {
    let is_met = |check| match check {
        Check::Remembered(_) => view.is_true(check),
        Check::Carrying(thing) if object == Some(Noun::Thing(thing)) => view.is_true(check),
        _ => true,
    };
    // Choices have buttons of their own, and a wrong answer has none.
    let is_timely = match rule.commands().first().map(|it| it.role(view.world)) {
        Some(Role::Choice | Role::WrongAnswer) => false,
        Some(Role::Answer) => view.holds(&rule.condition) && !is_on_test(view, rule),
        _ => !rule.is_supplied || (rule.is_progress() && view.holds(&rule.condition)),
    };
    is_timely
        && !rule.is_provocation
        && rule
            .condition
            .iter()
            .all(|test| !test.wanted || is_met(test.check))
}

/// Whether a button for the answer of `rule` would tell which is right: the text here lists it among
/// others, or a wrong one has a price.
fn is_on_test(view: View, rule: &Rule) -> bool {
    let (world, own) = (view.world, rule.commands());
    let text = view.words(&world[view.place].text).unwrap_or_default();
    let text = format!(" {} ", typed_form(&text));
    let mut secrets = own
        .iter()
        .filter_map(|it| it.verb_name(world).split_once(' '));
    let is_listed = secrets.any(|it| text.contains(&format!(" {} ", it.1)));
    view.rules_on(None).any(|(command, other)| {
        let is_tried =
            command.role(world) == Role::WrongAnswer || command.answers_a_question(world);
        is_tried && (is_listed || !(own.contains(&command) || world[other].is_only_text()))
    })
}
