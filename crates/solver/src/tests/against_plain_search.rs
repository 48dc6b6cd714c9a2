//! On small random stories, the solver says just what a search of every position does.
//!
//! `cargo test` takes a sample of the seeds, and `cargo test --release` takes them all.

use std::collections::{BTreeMap, HashSet};

use engine::State;
use engine::state::Phase;
use story::World;

use super::following_hints::check_hints;
use super::plain_search::Everything;
use super::random_stories::{Format, random_story};
use super::realistic::{Size, realistic_story};
use super::themed_stories::{Theme, story_with};
use super::{load, replay, require};
use crate::luck::Luck;
use crate::verdict::{Odds, Play, Solution, USUAL_LIMIT, Verdict, judge};

#[test]
fn stories_in_the_core_format() {
    compare(
        |seed| random_story(seed, Format::Core),
        [1500, 20_000],
        [120, 1000],
        &["forget:"],
    );
}

#[test]
fn stories_in_the_whole_format() {
    let parts = [
        "scatter:", "begin:", "dark:", "strikes:", "sells:", "forget:", "means:",
    ];
    compare(
        |seed| random_story(seed, Format::Whole),
        [1500, 30_000],
        [150, 1500],
        &parts,
    );
}

#[test]
fn stories_full_of_keys_and_teleports() {
    let parts = [
        "(one way) if carrying",
        "move:",
        "backpack:",
        "strikes:",
        "dark:",
    ];
    compare(
        |seed| random_story(seed, Format::Keys),
        [700, 20_000],
        [400, 5000],
        &parts,
    );
}

#[test]
fn stories_with_locks_lids_lights_and_clothes() {
    let parts = [
        "locked with",
        "closed",
        "surface",
        "is: light",
        "wear",
        " is in ",
        " or ",
    ];
    compare(
        |seed| story_with(seed, Theme::Fittings),
        [600, 15_000],
        [300, 3000],
        &parts,
    );
}

#[test]
fn stories_with_numbers_events_and_chances() {
    let parts = [
        "every turn",
        "turns after",
        "arriving in",
        "chance",
        "subtract:",
        "choice:",
    ];
    compare(
        |seed| story_with(seed, Theme::Clocks),
        [600, 15_000],
        [300, 3000],
        &parts,
    );
}

#[test]
fn stories_with_all_of_those() {
    let parts = [
        "closed",
        "is: light",
        "every turn",
        "arriving in",
        "chance",
        "strikes:",
    ];
    compare(
        |seed| story_with(seed, Theme::Everything),
        [500, 15_000],
        [300, 3000],
        &parts,
    );
}

#[test]
fn stories_with_a_fuse_that_can_be_put_back() {
    let parts = ["polish", "remove:", "add:"];
    compare(
        |seed| story_with(seed, Theme::Fuse),
        [400, 10_000],
        [300, 3000],
        &parts,
    );
}

#[test]
fn gamebooks() {
    let parts = ["answer:", "person:", "get:", "chance", "event:", "add:"];
    compare(
        |seed| story_with(seed, Theme::Gamebook),
        [600, 15_000],
        [300, 3000],
        &parts,
    );
}

#[test]
fn small_stories_such_as_pupils_write() {
    let size = Size {
        rooms: 5..=9,
        things: 2..=5,
    };
    compare(
        |seed| realistic_story(seed, &size),
        [100, 1500],
        [1500, 40_000],
        &["if carrying"],
    );
}

/// Tries so many stories, and skips any with more than so many positions. Each pair is for a debug
/// build and an optimised one. Each of `parts` must be in some of the stories that are not skipped.
fn compare(write: impl Fn(u64) -> String, stories: [u64; 2], most: [usize; 2], parts: &[&str]) {
    let build = usize::from(!cfg!(debug_assertions));
    let (mut counts, mut faults) = (BTreeMap::new(), Vec::new());
    for seed in 0..stories[build] {
        let story = write(seed);
        let world = load(&story);
        let Some(all) = Everything::of(&world, most[build]) else {
            continue;
        };
        let hints = |()| match seed % 4 {
            0 => check_hints(&world, &all),
            _ => Ok(()),
        };
        if let Err(fault) = check_verdict(&world, &all).and_then(hints) {
            faults.push((story.len(), format!("{fault}, in story {seed}:\n{story}")));
        }
        let met = parts.iter().copied().filter(|part| story.contains(part));
        for kind in met.chain([all.verdict()]) {
            *counts.entry(kind).or_insert(0) += 1;
        }
    }
    faults.sort();
    if let Some((_, shortest)) = faults.first() {
        panic!("{} faults. One is {shortest}", faults.len());
    }
    for kind in parts.iter().chain(&["sound", "trap"]) {
        assert!(counts[kind] > stories[build] / 50, "{counts:?}");
    }
}

fn check_verdict(world: &World, all: &Everything) -> Result<(), String> {
    let judgement = judge(world, 10 * USUAL_LIMIT);
    let name = judgement.verdict.name();
    require(name == all.verdict(), || {
        format!("{name} instead of {}", all.verdict())
    })?;
    if let Some(solution) = judgement.verdict.solution() {
        check_solution(world, all, solution)?;
    }
    match &judgement.verdict {
        Verdict::Trap { trap, .. } => {
            let [.., before, after] = &replay(world, trap)[..] else {
                return Err("a trap has no commands".to_owned());
            };
            require(
                all.can_win(world, before) && all.is_stuck(world, after),
                || format!("{trap:?} does not end with the harm"),
            )?;
        }
        Verdict::Unwinnable { game, .. } => {
            let can_win = all.can_win(world, &State::new(world, game.seed));
            require(!can_win, || format!("{game:?} can be won"))?;
        }
        Verdict::Sound { .. } | Verdict::Unknown { .. } => {}
    }

    let places: Vec<_> = world
        .places()
        .filter(|it| !all.visited.contains(it))
        .collect();
    let rules: Vec<_> = world
        .rules()
        .filter(|it| !all.used.contains(it) && !world[*it].is_supplied)
        .collect();
    let found = &judgement.leftovers;
    let has_rules = found.rules.iter().map(|(rule, _)| rule).eq(&rules);
    require(
        found.is_complete && found.places == places && has_rules,
        || format!("{found:?} instead of {places:?} and {rules:?}"),
    )
}

fn wins_whatever_comes_up(world: &World, play: &Play) -> bool {
    let mut states = HashSet::from([State::new(world, play.seed)]);
    for (index, &command) in play.commands.iter().enumerate() {
        let is_hit = play.luck.as_ref().is_some_and(|it| it[index].is_hit());
        let falls = (0..1 << world.chances().len()).map(|came_up| Luck::Fixed { is_hit, came_up });
        let after = |luck: Luck| {
            states
                .iter()
                .map(move |it| luck.play(world, it, command).state)
        };
        states = falls.flat_map(after).collect();
    }
    world.chances().len() > 0 && states.iter().all(|it| it.phase == Phase::Won)
}

fn check_solution(world: &World, all: &Everything, solution: &Solution) -> Result<(), String> {
    let (play, states) = (&solution.play, replay(world, &solution.play));
    let wins = |play: &Play| replay(world, play).pop().unwrap().phase == Phase::Won;
    require(wins(play), || format!("{play:?} does not win"))?;

    // A step that only makes a win sure is worth taking.
    let is_sure = wins_whatever_comes_up(world, play);
    for index in 0..play.commands.len() {
        let mut shorter = play.clone();
        shorter.commands.remove(index);
        if let Some(luck) = &mut shorter.luck {
            luck.remove(index);
        }
        let is_as_good = wins(&shorter) && (!is_sure || wins_whatever_comes_up(world, &shorter));
        require(!is_as_good, || {
            format!("step {index} of {} is needless", text(play, world))
        })?;
    }
    // A solution that needs no luck may well be longer than one that does.
    let shortest = match play.luck {
        Some(_) => all.distance(world, &states[0]),
        None => all.peaceful_distance(world),
    };
    require(
        shortest.is_none_or(|it| 10 * play.commands.len() <= 11 * it),
        || format!("{} is much longer than {shortest:?}", text(play, world)),
    )?;

    let chance = all.chance();
    let is_right = match solution.odds {
        Odds::Certain => chance > 1.0 - 1e-6,
        Odds::Chance(claimed) => (claimed - chance).abs() < 1e-6,
        Odds::Unknown => false,
    };
    require(is_right, || {
        format!("{:?} instead of {chance}", solution.odds)
    })
}

fn text(play: &Play, world: &World) -> String {
    Vec::from_iter(play.commands.iter().map(|it| it.text(world))).join(", ")
}
