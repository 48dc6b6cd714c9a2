//! A clause that is a rule's own wording, or a command just as the game prints it. Whatever its
//! names are, it means that command.

use base::order::Order;
use engine::View;
use story::verbs::Takes;
use story::words::{is_article, typed_form};
use story::{Command, Direction, Noun, Role, Verb};

use super::candidate::Candidate;
use super::{gaps, rules};
use crate::evidence::Evidence::*;
use crate::reading::naming::is_known;
use crate::reading::spelling::Spelling;
use crate::reading::split::Clause;

/// A line can name a wall in each of a story's places.
const MOST_NOUNS: usize = 8;

pub fn candidate(clause: &Clause, view: View) -> Option<Candidate> {
    let (world, tokens) = (view.world, clause.tokens.iter());
    if clause.addressee.is_some() || tokens.clone().any(|it| it.forms[0].1 != Spelling::Exact) {
        return None;
    }
    let typed = Vec::from_iter(tokens.map(|it| it.text.as_str())).join(" ");
    let bare = |text: &str| Vec::from_iter(text.split(' ').filter(|it| !is_article(it))).join(" ");
    let (bare_typed, mut in_reach) = (bare(&typed), rules::in_reach(view));
    in_reach.retain(|(command, rule)| {
        let mut wordings = world[*rule].wordings.iter();
        wordings.any(|(text, commands)| commands.contains(command) && bare(text) == bare_typed)
    });
    let worded = in_reach.iter().min_by_key(|it| it.1).map(|it| it.0);
    let commands = worded.into_iter().chain(printed(&typed, view));
    let candidates = commands.map(|it| Candidate::of(it, view));
    // Namesakes print alike, and the one that a rule answers is the one that is meant.
    let meant = candidates.filter(|it| it.has(ByRule) || is_printable(it, view));
    let mut best = meant.min_by_key(|it| (!it.has(ByRule), it.has(Futile)))?;
    best.tally.add(Grammar);
    (best.command()?.nouns()).for_each(|_| best.tally.add(Name));
    Some(best)
}

/// The commands whose plain form is `typed`.
fn printed(typed: &str, view: View) -> Vec<Command> {
    let world = view.world;
    let mut nouns = world.nouns.clone();
    nouns.retain(|it| typed.contains(&format!(" {}", world.name(*it))));
    let is_goal = |noun: Noun| typed.starts_with("go to") && matches!(noun, Noun::Place(_));
    nouns.order_by(|it| (!is_goal(*it), !view.can_see(*it), !is_known(*it, view)));
    let nouns = nouns.into_iter().take(MOST_NOUNS).map(Some);
    let nouns: Vec<Option<Noun>> = [None].into_iter().chain(nouns).collect();

    let mut verbs: Vec<Command> = Verb::ALL[..Verb::Other as usize]
        .iter()
        .map(|it| it.alone())
        .collect();
    verbs.push(Verb::Put.alone());
    for word in world.words().filter(|it| world[*it].role == Role::Verb) {
        verbs.push(Command {
            word: Some(word),
            ..world[word].verb.alone()
        });
    }
    let is_way = |way: &Direction| world.has_way(*way);
    let mut commands = Vec::from_iter(
        Direction::called(typed)
            .filter(is_way)
            .map(|it| Verb::Go.on(it)),
    );
    for verb in verbs
        .into_iter()
        .filter(|it| typed.starts_with(it.verb_name(world)))
    {
        for &object in &nouns {
            let targets = nouns.iter().filter(|it| it.is_none() || object.is_some());
            commands.extend(targets.map(|&target| Command {
                object,
                target,
                ..verb
            }));
        }
    }
    commands.retain(|it| typed_form(&it.text(world)) == typed);
    commands
}

/// Whether a button or a hint could show it, though no rule answers it.
fn is_printable(candidate: &Candidate, view: View) -> bool {
    use Verb::*;
    let Some(command @ Command { verb, .. }) = candidate.command() else {
        return false;
    };
    let is_common = matches!(
        verb,
        Take | Drop | Use | Give | Show | Talk | Ask | Go | Attack | Buy | Other
    );
    let fits = match (command.object, command.target) {
        (_, None) if verb == Put => false,
        (None, _) => {
            view.world
                .triggers_on(None)
                .iter()
                .any(|it| it.0 == command && verb == Other)
                || (!gaps::has_gap(command) && verb != Find)
        }
        (Some(object), None)
            if view.can_see(object) && view.world.reply(object, verb).is_some() =>
        {
            true
        }
        (Some(object), None) => {
            matches!(verb, Go | Hint)
                || (view.can_see(object) && verb.entry().takes == Takes::One && verb != Ask)
        }
        (_, Some(holder)) if verb == Put => {
            view.world.holds_things(holder).is_some() && view.is_at_hand(command)
        }
        (Some(object), _) if verb == Ask => view.can_see(object),
        _ => matches!(verb, Use | Give | Show | Throw | Other) && view.is_at_hand(command),
    };
    fits && (is_common || !candidate.has(Futile))
}
