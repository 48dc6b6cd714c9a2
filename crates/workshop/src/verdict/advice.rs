//! What to do about a verdict, and at which line.

use solver::verdict::{Burden, Harm, Loss, Obstacle, Solution, phrase};
use story::{Effect, World};

use crate::note::Note;
use crate::slips::overrides;

/// A note on the toughest foe of a solution that few players would live through.
pub fn warning(solution: &Solution, world: &World) -> Option<Note> {
    let nouns = solution.play.commands.iter().flat_map(|it| it.nouns());
    let foes = nouns
        .filter_map(|it| world.entry(it))
        .filter(|_| solution.odds.is_slim());
    let foes = foes.filter_map(|it| Some((it.line, it.foe?)));
    let (line, _) = foes.max_by_key(|(_, it)| u32::from(it.health) * u32::from(it.strikes))?;
    let words = "Most players will lose this fight. Lower this “health:” or “strikes:”, \
        or give the player more health or something to eat.";
    Some(Note {
        line,
        words: words.to_owned(),
    })
}

/// What to do about a trap.
pub fn mend(harm: &Harm, world: &World) -> Option<Note> {
    let line = harm
        .rule
        .map_or(world[harm.place].line, |rule| world[rule].line);
    let words = match (harm.loss, harm.rule) {
        (Some(Loss::Number(number, _)), _) if !world[number].is_timer() => {
            let name = &world[number].name;
            let words = format!(
                "Give the player a way to put “{name}” right. Or make sure that the story then ends, \
                by a “lose:” event. If a lamp must be on for it to count, a player can switch that off and wander for ever."
            );
            let line = world[number].line;
            return Some(Note { line, words });
        }
        (Some(Loss::WayBack(page)), _) if world.is_gamebook && world[page].branches.is_empty() => {
            let words =
                "This page needs a choice. If it is the end, change “text:” to “win:” or “lose:”.";
            return Some(Note {
                line: world[page].line,
                words: words.to_owned(),
            });
        }
        _ if world.is_gamebook => {
            "After this, no choice leads to an ending, or some only go round in a circle. \
            Add a way on, or a “lose:” line."
                .to_owned()
        }
        (Some(Loss::TooSoon(fact)), _) => {
            let (command, phrase) = (harm.command.text(world), phrase(fact, world));
            format!("Allow “{command}” only “if {phrase}”.")
        }
        (Some(Loss::Money), None) => {
            "A seller sells as many as the player can pay for. To sell only one, \
            write a rule for buying it that remembers that it is sold."
                .to_owned()
        }
        (Some(Loss::Left(thing, _) | Loss::Without(thing)), _) => {
            let name = world.written(world.noun(thing));
            format!(
                "Make a way back, or allow “{}” only “if carrying {name}”.",
                harm.command.text(world)
            )
        }
        (Some(Loss::WayBack(_)), _) => {
            "Make a way back. If it is meant to be the end, write a rule with a “lose:” line."
                .to_owned()
        }
        (Some(Loss::Gone(_)), Some(_)) => "This rule uses up something that is still needed. \
            If it is meant to be the end, add a “lose:” line."
            .to_owned(),
        (_, Some(_)) => "This rule can leave the player stuck. \
            If it is meant to be the end, add a “lose:” line."
            .to_owned(),
        (_, None) => return None,
    };
    Some(Note { line, words })
}

pub fn line_of(burden: Burden, world: &World) -> Option<usize> {
    match burden {
        Burden::Money(rule)
        | Burden::Event(rule)
        | Burden::Shutting(rule)
        | Burden::OneWay(_, _, Some(rule)) => Some(world[rule].line),
        Burden::OneWay(_, place, None) => place.map(|it| world[it].line),
        Burden::DarkFind(place) => Some(world[place].line),
        Burden::Awkward(thing) | Burden::Holder(thing) => Some(world[thing].line),
        Burden::Layouts
        | Burden::Backpack
        | Burden::Means
        | Burden::SeenEverywhere
        | Burden::Tangle
        | Burden::Size => None,
    }
}

/// The end of the sentence "It cannot be won", and what to do about it.
pub fn cause(obstacle: Option<Obstacle>, world: &World) -> (String, Option<Note>) {
    let suspect = overrides(world)
        .into_iter()
        .filter(|suspect| match obstacle {
            Some(Obstacle::NeverHad(thing) | Obstacle::NeverSeen(thing)) => {
                suspect.thing == Some(thing)
            }
            Some(
                Obstacle::NeverReached(_)
                | Obstacle::Backpack
                | Obstacle::Time(_)
                | Obstacle::Number(_),
            ) => suspect.looks_unmeant,
            Some(_) => false,
            None => true,
        });
    match (suspect.min_by_key(|it| !it.looks_unmeant), obstacle) {
        (Some(it), _) => (
            format!(
                ", perhaps because the rule for “{}” {}",
                it.command, it.lack
            ),
            // The outline has a note on it already, if it looks like a slip.
            (!it.looks_unmeant).then(|| it.note(world)),
        ),
        (None, Some(it)) => (format!(": {}", it.words(world)), way_round(it, world)),
        (None, None) => {
            let mut rules = world.rules().map(|it| &world[it]);
            let win = rules.find(|it| it.effects.iter().any(|it| matches!(it, Effect::Win(_))));
            let words = "Look for a thing that is used up too soon, a way with no way back, \
                or a rule that answers before the one that is needed.";
            let note = win.map(|it| Note {
                line: it.line,
                words: words.to_owned(),
            });
            (
                ": no order of moves leads to a “win:” line".to_owned(),
                note,
            )
        }
    }
}

fn way_round(obstacle: Obstacle, world: &World) -> Option<Note> {
    let (line, words) = match obstacle {
        Obstacle::NeverHad(thing) => {
            let name = world.written(world.noun(thing));
            let words = format!("Put this in a place, or add “get: {name}” to a rule.");
            (world[thing].line, words)
        }
        Obstacle::NeverSeen(object) => {
            let name = world.written(world.noun(object));
            let words =
                format!("Put this where the player can go, or add “put: {name}” to a rule.");
            (world[object].line, words)
        }
        Obstacle::NoWinningRule => {
            let last = world.rules().last().map(|rule| world[rule].line);
            let words = "Every story needs a way to win. Add a rule, and choose “They win”.";
            (last.unwrap_or(1), words.to_owned())
        }
        Obstacle::HiddenLight(_, object) => {
            let words =
                "Nothing can be seen in the dark, not even this. Put it in a place that is lit.";
            (world[object].line, words.to_owned())
        }
        Obstacle::LockedAway(object, _) => {
            let words = "This is needed on the way to it. Put it on the near side of its door.";
            (world[object].line, words.to_owned())
        }
        Obstacle::NeedsItself(_, rule) => {
            let words = "A rule works only where all that its “when:” names can be seen. \
                Name something that is there already, such as what the new thing is made from.";
            (world[rule].line, words.to_owned())
        }
        Obstacle::Overload(rule) => {
            let words = "This needs more things carried at once than “backpack:” allows.";
            (world[rule].line, words.to_owned())
        }
        Obstacle::Time(event) => {
            let words = "This may come too soon. Give the player more turns.";
            (world[event].line, words.to_owned())
        }
        Obstacle::AlwaysDark(place) => {
            let words = "Nothing ever lights this place. Check its “dark:” line.";
            (world[place].line, words.to_owned())
        }
        // The places and rules that are left over say where to look.
        Obstacle::NeverReached(_)
        | Obstacle::NeverRemembered(_)
        | Obstacle::Backpack
        | Obstacle::Number(_) => {
            return None;
        }
    };
    Some(Note { line, words })
}
