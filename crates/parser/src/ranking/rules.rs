//! The candidates that the story's rules make: one for each way to find a rule's nouns in a clause.

use engine::View;
use story::verbs::Takes;
use story::{Check, Command, Direction, Effect, Noun, Role, Rule, RuleId, Verb};

use super::candidate::{Candidate, Draft};
use super::parse::{Mention, Parse};
use crate::evidence::Evidence::{self, *};
use crate::knowledge::kin::{self, Kin};
use crate::knowledge::sorts::Sort;
use crate::knowledge::{is_among, lexicon};
use crate::outcome::Outcome;
use crate::reading::naming::Told;
use crate::reading::spelling::stems;
use crate::reading::token::Token;

/// Each command that a rule would answer now, with that rule. Choices are read in their own way.
pub fn in_reach(view: View) -> Vec<(Command, RuleId)> {
    let mut nouns = view.in_sight();
    nouns.extend(Direction::PARTICLES.map(Noun::from));
    let objects = nouns.into_iter().map(Some).chain([None]);
    let rules = objects.flat_map(|it| view.rules_on(it));
    rules
        .filter(|it| matches!(it.0.role(view.world), Role::Verb | Role::Answer))
        .collect()
}

pub fn candidates(parse: &Parse, rules: &[(Command, RuleId)]) -> Vec<Candidate> {
    let (world, mut candidates) = (parse.view.world, Vec::new());
    let mentions_of = |noun: Option<Noun>| {
        let mentions = parse
            .mentions
            .iter()
            .filter(|it| noun.is_some() && it.noun == noun);
        Vec::from_iter(mentions.copied().map(Some).take(3).chain([None]))
    };
    for &(command, id) in rules.iter().filter(|it| it.0.verb != Verb::Go) {
        let rule = &world[id];
        // What the player must be carrying is a tool too: "light lamp" `if: carrying match`.
        let (tool, target) = match command.target {
            Some(Noun::Thing(_)) if command.joiner(world) == "with" => {
                (command.target, command.object)
            }
            Some(_) => (command.object, command.target),
            None => (
                needs(rule, parse.view).find(|it| Some(*it) != command.object),
                command.object,
            ),
        };
        let kinship = kinship(command, rule, parse);
        let mut targets = mentions_of(target);
        // "light *the fire*", for a rule about logs
        let is_late =
            |it: &Mention| !parse.phrase(it).is_early && parse.phrase(it).link != Some(Sort::With);
        let mut words = parse
            .mentions
            .iter()
            .filter(|it| it.noun.is_none() && target.is_some() && rule.is_progress());
        let told = words.find(|it| is_late(it) && tells_of(rule, parse.token(it.at), parse.view));
        targets.extend(told.map(|it| {
            Some(Mention {
                noun: target,
                how: ToldWord,
                ..*it
            })
        }));
        for named_tool in mentions_of(tool) {
            for &named_target in &targets {
                let mut draft = Draft::new(command, parse);
                draft.rule = Some(rule);
                let named = (named_tool, named_target);
                if weigh(&mut draft, kinship, (tool, target), named, parse).is_some() {
                    candidates.extend(draft.finish(Outcome::Act(vec![command]), parse));
                }
            }
        }
    }
    candidates
}

type Pair<T> = (Option<T>, Option<T>);

/// Notes how the verb and the `named` tool and target fit a rule's. `None` if they are nothing like.
fn weigh(
    draft: &mut Draft,
    kinship: Option<Evidence>,
    (tool, target): Pair<Noun>,
    named: Pair<Mention>,
    parse: &Parse,
) -> Option<()> {
    use Sort::*;
    let (world, command, rule, verb) = (parse.view.world, draft.command, draft.rule?, parse.verb());
    // "the nanny bottle" is one thing.
    let is_same = |one: Mention, other: Mention| {
        one.at == other.at
            || (one.phrase == other.phrase
                && parse.token(other.at).nouns().any(|it| Some(it) == one.noun))
    };
    let is_secret = lexicon::is_secret(command.word, world) || parse.tally.has(Secret);
    match named {
        (Some(one), Some(other)) if is_same(one, other) || is_same(other, one) => return None,
        (Some(tool), _) if tool.how == AnyPart => return None,
        (_, None) if command.verb == Verb::Ask && target.is_some() => return None,
        // "pull" alone asks what to pull.
        (None, None)
            if target.is_some() && verb.is_none_or(|it| it.entry().takes == Takes::One) =>
        {
            return None;
        }
        _ if is_secret && (kinship != Some(OwnVerb) || parse.act?.secret != command.word) => {
            return None;
        }
        _ => {}
    }
    let link = |mention: Option<Mention>| parse.phrase(&mention?).link;
    let (tool_link, link) = (link(named.0), link(named.1));
    let implies = tool.is_some_and(|it| parse.kin.implies(it, world));
    let kinship = match kinship {
        Some(kinship) => kinship,
        None if tool.is_some_and(|it| kin::is_one_of(it, parse.wording(), world)) => VerbIsTool,
        None if implies || (named.0.is_some() && named.1.is_some()) => AnyVerbOfTwo,
        None if named.0.or(named.1).is_none() || rule.means().is_some() => return None,
        // "open the shutter *with the button*"
        None if parse.kin.has("use") || link == Some(With) => PlainUse,
        None if verb.is_some() && !parse.tally.has(Vague) => NewVerb,
        None => return None,
    };
    draft.mentions.extend(named.0.into_iter().chain(named.1));
    draft.takes_any_words = matches!(command.verb, Verb::Shout | Verb::Sing);

    let is_loose = |it: Option<Mention>| {
        it.is_none_or(|it| it.how == LoosePronoun && named.0.and(named.1).is_some())
    };
    let is_plain =
        command.word.is_none() && matches!(command.verb, Verb::Use | Verb::Give | Verb::Show);
    let is_rough = |(tool, target)| {
        command.verb != Verb::Give
            && kin::suits_rough_use(verb.unwrap_or(Verb::Use), tool, target, world)
    };
    // "use the bread" has a meaning of its own, and "insert the battery" has not.
    let has_own_use =
        |it: Noun| world.is_weapon(it) || world.entry(it).is_some_and(|it| it.usual.is_some());
    let is_fitting = parse.kin.has("use")
        && parse.wording() != "use"
        && command.verb != Verb::Give
        && !tool.is_some_and(has_own_use);
    let is_job =
        named.0.is_some() && named.1.is_none() && (is_fitting || (implies && tool_link.is_some()));
    let is_handled =
        named.0.is_some() && tool_link.is_none() && kinship > KinStem && parse.wording() != "use";
    let phrase = named.1.map(|it| parse.phrase(&it));
    let is_away = match link {
        _ if command.verb == Verb::Ask => false,
        // "drop the key *and* the lock" is a list.
        _ if phrase.is_some_and(|it| it.is_listed) => {
            !matches!(verb, Some(Verb::Use | Verb::Other))
        }
        // Only "take X *to* Y" is no taking of X.
        _ if is_handled && matches!(verb, Some(Verb::Take | Verb::Get)) => {
            link != Some(To) && !phrase.is_some_and(|it| it.is_aim)
        }
        Some(link) if command.target.is_some() && is_among(command.joiner(world), link.entry()) => {
            false
        }
        Some(From) => is_handled,
        _ => {
            matches!(link, Some(Past | About | Except))
                || !matches!(tool_link, None | Some(With | In | On | From))
        }
    };
    let tally = &mut draft.tally;
    tally.add(kinship);
    tally.add_if((implies && named.0.is_none()) || is_job, ImpliesTool);
    tally.add_if(command.target.is_some() && is_loose(named.0), NoTool);
    tally.add_if(target.is_some() && named.1.is_none(), NoTarget);
    tally.add_if(
        is_plain && (parse.kin.has("use") || parse.kin.has("give") || kinship > KinStem),
        PlainRule,
    );
    tally.add_if(!rule.is_progress() && rule.means().is_none(), Useless);
    tally.add_if(tool.zip(target).is_some_and(is_rough), Striker);
    tally.add_if(is_away, AwayLink);
    tally.add_if(link == Some(At), AtLink);
    tally.add_if(
        matches!(link, Some(By | For | Under | From | With))
            || tool_link.is_some_and(|it| it != With),
        OddLink,
    );
    Some(())
}

/// How near the typed verb is to a rule's, whatever the nouns. It is `Never` for the opposite.
fn kinship(command: Command, rule: &Rule, parse: &Parse) -> Option<Evidence> {
    use Verb::*;
    let (world, verb, typed) = (parse.view.world, parse.verb(), parse.wording());
    if command.verb == Ask && command.target.is_some() {
        let wants_to_know = verb.map_or(parse.tally.has(Question), |it| {
            matches!(it, Ask | Talk | Find | Get | Have)
        });
        return (wants_to_know || parse.sentence.addressee == command.object).then_some(KinVerb);
    }
    let mut names = vec![command.verb_name(world)];
    match command.word {
        Some(word) => names.extend(world[word].phrases.iter().map(String::as_str)),
        // The author may have written "unlock door with key" for what became "use key on door".
        None => names.extend(
            rule.wordings
                .iter()
                .filter(|it| it.1.contains(&command))
                .filter_map(|it| it.0.split(' ').next()),
        ),
    }
    // The "in" of "rummage in" only leads to its noun.
    names.extend(names[0].strip_suffix(" in").filter(|it| *it != "look"));
    // What the rule brings about: the last word of each phrase that it remembers.
    let mut goals: Vec<String> = Vec::new();
    for effect in &rule.effects {
        if let Effect::Remember(fact) = effect {
            let state = world[*fact].rsplit(['-', ':']).next().unwrap_or_default();
            goals.extend(stems(state).into_iter().chain([state.to_owned()]));
        }
    }
    let mut aims = names
        .iter()
        .copied()
        .chain(goals.iter().map(String::as_str));
    Some(match verb {
        _ if names.contains(&typed) => OwnVerb,
        Some(verb) if verb != Other && (verb == command.verb || names.contains(&verb.name())) => {
            VerbSynonym
        }
        // To give may be to show, but to show is not to give.
        Some(Show) => return None,
        _ if names.iter().any(|it| parse.kin.has(it)) => KinVerb,
        _ if names.iter().any(|it| is_kin_but_for_particle(it, parse)) => KinStem,
        _ if goals.iter().any(|it| it == typed || parse.kin.has(it)) => VerbIsGoal,
        _ if aims.any(|it| parse.kin.undoes(it, typed)) => Never,
        _ => return None,
    })
}

/// "roll" or "fold" for `roll up`, "duck behind" for `hide behind`, "fan off" for `switch off`.
fn is_kin_but_for_particle(name: &str, parse: &Parse) -> bool {
    let [(stem, particle), (typed, typed_particle)] =
        [name, parse.wording()].map(|it| it.split_once(' ').unwrap_or((it, "")));
    let is_link = |it: &Token| it.link().is_some_and(|it| is_among(particle, it.entry()));
    let is_said = parse.sentence.says(particle) || parse.sentence.tokens.iter().any(is_link);
    let is_switched = parse
        .phrases
        .iter()
        .any(|it| it.is_particle && parse.token(it.tokens[0]).is_in(particle));
    let is_alike = stem == typed || parse.kin.has(stem) || Kin::of(typed).has(stem);
    match particle {
        _ if parse.act.is_none() => is_switched,
        "" => is_alike && matches!(typed_particle, "up" | "down" | "out" | "in"),
        "on" | "off" => {
            is_switched
                || typed_particle == particle
                || (stem == typed && typed_particle.is_empty())
        }
        _ => {
            is_alike && (is_said || (!matches!(stem, "look" | "put") && typed_particle.is_empty()))
        }
    }
}

/// Whether `token` is something that `rule` moves or needs, or a word of what it says.
pub fn tells_of(rule: &Rule, token: &Token, view: View) -> bool {
    let world = view.world;
    let moved = rule.effects.iter().filter_map(|effect| match *effect {
        Effect::Get(it)
        | Effect::Remove(it)
        | Effect::Put(it, _)
        | Effect::Stow(it, _)
        | Effect::Leave(it) => Some(world.noun(it)),
        _ => None,
    });
    let mut nouns = moved
        .chain(needs(rule, view))
        .chain(rule.commands().iter().filter_map(|it| it.target));
    let is_other_name = token
        .nouns()
        .any(|it| view.can_see(it) && !world.is_detail(it));
    // An apple that falls on "your head" does not make "shake my head" a way to shake the tree.
    let is_own_body = token
        .namings
        .iter()
        .any(|it| it.0 == Noun::Fixture(world.me));
    nouns.any(|noun| token.nouns().any(|it| it == noun))
        || (!is_other_name
            && !token.is_small()
            && !is_own_body
            && said(rule, view).has_form_of(token))
}

/// What the player must be carrying for `rule`.
fn needs(rule: &Rule, view: View) -> impl Iterator<Item = Noun> {
    rule.condition
        .iter()
        .filter_map(move |test| match test.check {
            Check::Carrying(it) if test.wanted => Some(view.world.noun(it)),
            _ => None,
        })
}

/// All that a rule says and remembers.
fn said(rule: &Rule, view: View) -> Told {
    let texts = rule.effects.iter().filter_map(|effect| match effect {
        Effect::Say(prose) | Effect::Win(prose) => prose.first(),
        Effect::Remember(fact) => Some(&view.world[*fact]),
        _ => None,
    });
    Told::new(&Vec::from_iter(texts).join(" "))
}
