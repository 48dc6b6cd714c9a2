//! The Forest through the crate's public interface.

use lyrica::Adventure;

#[test]
fn the_walkthrough_earns_the_full_score() {
    let (header, commands) = include_str!("data/walkthrough.txt")
        .split_once('\n')
        .unwrap();
    let seed = header
        .trim()
        .strip_prefix("# seed ")
        .unwrap()
        .parse()
        .unwrap();
    let mut adventure = Adventure::new(seed);
    let replies: Vec<String> = commands
        .lines()
        .map(|line| adventure.answer(line))
        .collect();

    let ending = replies.last().unwrap();
    assert!(ending.contains("You have beaten the game."), "{ending}");
    assert!(ending.ends_with("Your score is 100 of 100. Your rank is Legend of Lyrica."));
}
