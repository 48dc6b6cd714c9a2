//! Prints so many generated stories for `benches/browser/verdicts.mjs`, with a form feed after each.

#[path = "../src/tests/realistic.rs"]
mod realistic;

fn main() {
    let mut numbers = std::env::args().skip(1).map(|it| it.parse::<u64>());
    let (Some(Ok(first)), Some(Ok(count))) = (numbers.next(), numbers.next()) else {
        eprintln!("Give the first seed, and how many stories to print.");
        std::process::exit(2);
    };
    for seed in first..first + count {
        print!(
            "{}\x0c",
            realistic::realistic_story(seed, &realistic::PUPILS)
        );
    }
}
