//! A judgement as plain text, for an author.

use story::World;

use super::{Judgement, Play, Solution, USUAL_LIMIT, Verdict, judge};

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
    let verdict = &judgement.verdict;
    let mut lines = vec![verdict.name().to_owned()];
    match verdict {
        Verdict::Sound { .. } => {}
        Verdict::Trap {
            trap, harm, game, ..
        } => lines.extend([
            harm.words(world),
            format!(
                "A player can get stuck{} in {}",
                game.words(world),
                spell_out(trap, world)
            ),
        ]),
        Verdict::Unwinnable { game, obstacle } => {
            let why = obstacle.map_or(String::new(), |it| format!(": {}", it.words(world)));
            lines.push(format!("It cannot be won{}{why}.", game.words(world)));
            lines.extend((game.seed > 0).then(|| format!("That is so with seed {}.", game.seed)));
        }
        Verdict::Unknown { burden, .. } => lines.extend([
            "There are too many positions to check them all.".to_owned(),
            burden.words(world),
        ]),
    }
    if let Some(Solution { play, odds }) = verdict.solution() {
        lines.push(format!("It can be won in {}", spell_out(play, world)));
        lines.extend(odds.words(world));
    }
    let leftovers = &judgement.leftovers;
    lines.extend((leftovers.notes(world)).map(|(line, words)| format!("Line {line}: {words}")));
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
        Some(luck) if luck.iter().any(|it| it.is_hit()) => ", with some bad luck",
        Some(_) => ", with good luck",
    };
    let game = match world.uses_seed() {
        true => format!(" with seed {}", play.seed),
        false => String::new(),
    };
    format!(
        "{} {moves}{game}{luck}: {}",
        commands.len(),
        commands.join(", ")
    )
}
