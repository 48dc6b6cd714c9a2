//! Scores the parser on each story's phrases, with weights that were fitted without that story.
//!
//! `--write` fits on every story and stores those weights, `--rows` lists what was not acted on, and a
//! folder adds its sets to those that are scored, but not to those that are fitted.

mod fit;

use std::fmt::Write;
use std::path::Path;

use lyrica_adventure::testing::phrases::{self, Set, Verdict};
use parser::testing::Evidence;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../parser/src/weights.txt");

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has = |flag: &str| arguments.iter().any(|it| it == flag);
    let mut sets = phrases::sets(Path::new(phrases::FOLDER));
    let lessons = fit::lessons(&sets);
    if has("--write") {
        let weights = fit::fit(&Vec::from_iter(&lessons));
        let mut text = String::new();
        for (evidence, weight) in Evidence::ALL.iter().zip(weights.0) {
            writeln!(text, "{evidence:?} {weight}").expect("a string takes any text");
        }
        std::fs::write(WEIGHTS, text)?;
    }
    if let Some(folder) = arguments.iter().find(|it| !it.starts_with("--")) {
        sets = phrases::sets(Path::new(folder));
    }

    sets.sort_by_key(|set| set.story.clone());
    println!("{:16} {HEADINGS}", "");
    let mut pupils = Vec::new();
    for sets in sets.chunk_by_mut(|a, b| a.story == b.story) {
        let others = lessons
            .iter()
            .filter(|it| it.story != sets[0].story || has("--write"));
        let weights = fit::fit(&Vec::from_iter(others));
        for set in sets {
            (set.rows.iter_mut()).for_each(|row| row.before.parser.set_weights(weights));
            let verdicts = judge(set, has("--rows"));
            println!("{:16} {}", set.name, tally(&verdicts));
            pupils.extend(
                verdicts
                    .into_iter()
                    .filter(|_| set.name.starts_with("story")),
            );
        }
    }
    println!("{:16} {}", "every story-*", tally(&pupils));
    Ok(())
}

fn judge(set: &Set, lists_rows: bool) -> Vec<Verdict> {
    let judge = |row: &phrases::Row| {
        let (verdict, reply) = row.judge();
        if lists_rows && !matches!(verdict, Verdict::Acted | Verdict::Held) {
            let (means, reply) = (
                row.means.as_deref().unwrap_or("-"),
                reply.replace('\n', " "),
            );
            println!(
                "  {verdict:?} [{}] {} = {means}: {reply:.70}",
                row.scene, row.typed
            );
        }
        verdict
    };
    set.rows.iter().map(judge).collect()
}

const HEADINGS: &str = "acted offered missed wrong  held | acted on, with offers";

/// The shares are of the lines that ask for something, whatever became of them.
fn tally(verdicts: &[Verdict]) -> String {
    use Verdict::*;
    let count = |wanted| verdicts.iter().filter(|it| **it == wanted).count();
    let [acted, offered, missed, wrong, held] = [Acted, Offered, Missed, Wrong, Held].map(count);
    let share = |part: usize| 100.0 * part as f64 / (verdicts.len() - held).max(1) as f64;
    format!(
        "{acted:5} {offered:7} {missed:6} {wrong:5} {held:5} | {:5.1}% {:5.1}%",
        share(acted),
        share(acted + offered)
    )
}
