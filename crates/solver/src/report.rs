//! A judgement as plain text, for an author.

use story::World;

use crate::macro_action::Luck;
use crate::verdict::{Judgement, Obstacle, Play, Seeds, USUAL_LIMIT, Verdict, judge};

/// Checks the text of a story. The first line is `mistakes`, `sound`, `trap`, `unwinnable` or `unknown`.
pub fn report(story: &str) -> String {
    let lines = match World::load(story) {
        Ok(world) => describe(&judge(&world, USUAL_LIMIT), &world),
        Err(mistakes) => {
            let mistakes = mistakes.iter().map(ToString::to_string);
            ["mistakes".to_owned()]
                .into_iter()
                .chain(mistakes)
                .collect()
        }
    };
    lines.join("\n")
}

fn describe(judgement: &Judgement, world: &World) -> Vec<String> {
    let won = |play: &Play| format!("It can be won in {}", spell_out(play, world));
    let mut lines = match &judgement.verdict {
        Verdict::Sound { solution } => vec!["sound".to_owned(), won(solution)],
        Verdict::Trap { solution, trap } => {
            let harm = trap.commands.last().map(|command| command.text(world));
            vec![
                "trap".to_owned(),
                format!(
                    "After “{}” it can no longer be won.",
                    harm.unwrap_or_default()
                ),
                format!("A player can get stuck in {}", spell_out(trap, world)),
                won(solution),
            ]
        }
        Verdict::Unwinnable { seed, obstacle } => {
            let game = in_seed(*seed, world);
            let why = obstacle.map_or(String::new(), |it| format!(": {}", explain(it, world)));
            vec![
                "unwinnable".to_owned(),
                format!("It cannot be won{game}{why}."),
            ]
        }
        Verdict::Unknown { solution } => {
            let lines = ["unknown", "There are too many positions to check them all."];
            let lines = lines.into_iter().map(str::to_owned);
            lines.chain(solution.iter().map(won)).collect()
        }
    };
    if let Seeds::Below(count) = judgement.seeds {
        lines.push(format!("Only the first {count} seeds were checked."));
    }
    let leftovers = &judgement.leftovers;
    let places = leftovers.places.iter().map(|place| &world[*place]);
    lines.extend(places.map(|it| format!("Line {}: Nobody can reach “{}”.", it.line, it.title)));
    let rules = leftovers.rules.iter().map(|rule| &world[*rule]);
    lines.extend(rules.map(|it| format!("Line {}: This rule can never be used.", it.line)));
    if !leftovers.is_complete {
        lines.push("Not every place and rule could be checked.".to_owned());
    }
    lines
}

/// "2 moves: north, light lamp"
fn spell_out(play: &Play, world: &World) -> String {
    let commands: Vec<String> = play.commands.iter().map(|it| it.text(world)).collect();
    let moves = if commands.len() == 1 { "move" } else { "moves" };
    let luck = match &play.luck {
        None => "",
        Some(luck) if luck.contains(&Luck::Bad) => ", with some bad luck",
        Some(_) => ", if no foe lands a blow that could miss",
    };
    let game = in_seed(play.seed, world);
    format!(
        "{} {moves}{game}{luck}: {}",
        commands.len(),
        commands.join(", ")
    )
}

fn in_seed(seed: u64, world: &World) -> String {
    let is_fixed = world.beginnings.len() == 1 && world.scatterings.is_empty();
    match is_fixed && world.foes.is_empty() {
        true => String::new(),
        false => format!(" with seed {seed}"),
    }
}

/// "nothing ever gives the key"
pub fn explain(obstacle: Obstacle, world: &World) -> String {
    let name = |object| world.name(world.noun(object));
    match obstacle {
        Obstacle::NoWinningRule => "no rule has a “win:” line".to_owned(),
        Obstacle::NeverHad(object) => format!("nothing ever gives the {}", name(object)),
        Obstacle::NeverSeen(object) => format!("nobody can get to the {}", name(object)),
        Obstacle::NeverReached(place) => format!("nobody can reach “{}”", world[place].title),
        Obstacle::NeverRemembered(fact) => {
            format!("“{}” is never remembered", world[fact].replace('-', " "))
        }
    }
}
