//! What the parser never does, tried on every story's words in random play.

use std::fs;
use std::sync::LazyLock;

use engine::rules;
use parser::testing::{Sort, is_name, is_taught, is_word, opening_verb};
use parser::{Clause, Parser, Reading, split};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use story::{Command, Noun, Role, Verb, World};

use super::{after, last_reply, vocabulary};
use crate::Adventure;

/// Moments from seeded random play of each story in stories/.
pub static MOMENTS: LazyLock<Vec<Adventure>> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../stories")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    paths.sort();
    assert!(paths.len() >= 3);
    let play = |path| moments(World::load(&fs::read_to_string(path).unwrap()).unwrap());
    paths.iter().flat_map(play).collect()
});

/// One moment for each new mix of place, danger, hunger and progress that the play meets.
fn moments(world: World) -> Vec<Adventure> {
    let (mut dice, mut game) = (dice(), Adventure::begin(world.into(), 1, None));
    if game.awaits_name() {
        game.answer(crate::NAMELESS);
    }
    let (mut moments, mut seen) = (Vec::new(), Vec::new());
    for _ in 0..1500 {
        let state = &game.state;
        let kind = (
            state.place,
            state.is_fighting(),
            state.health,
            state.facts.len() / 4,
        );
        if !seen.contains(&kind) {
            seen.push(kind);
            moments.push(game.clone());
        }
        let mut moves = rules::moves(game.view());
        moves.retain(|it| it.verb != Verb::Drop || dice.random_ratio(1, 30));
        let next = moves
            .choose(&mut dice)
            .map(|it| rules::apply(&game.world, state, *it).state);
        game.state = next.filter(|it| !it.is_over()).unwrap_or(state.clone());
    }
    moments
}

fn dice() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(14)
}

/// Every command that `line` would be carried out as.
fn commands(game: &Adventure, line: &str) -> Vec<Command> {
    let read = |clause: &Clause| match Parser::default().read(clause, game.view(), false) {
        Reading::Commands { commands, .. } => commands,
        Reading::Answer(_) => Vec::new(),
    };
    split(line, game.view())
        .unwrap()
        .iter()
        .flat_map(read)
        .collect()
}

fn names_in_sight(game: &Adventure) -> Vec<&str> {
    let in_sight = game.view().in_sight().into_iter();
    in_sight.map(|noun| game.world.name(noun)).collect()
}

fn changing_moves(game: &Adventure) -> Vec<Command> {
    let mut moves = rules::moves(game.view());
    moves.retain(|it| rules::apply(&game.world, &game.state, *it).state != game.state);
    moves
}

const LOOKING: [Verb; 13] = {
    use Verb::*;
    [
        Look, Examine, Read, Search, Listen, Smell, Talk, Ask, Find, Hint, Help, Inventory, Health,
    ]
};

#[track_caller]
fn assert_only_looks(game: &Adventure, line: &str) {
    for command in commands(game, line) {
        let name = command.verb_name(&game.world);
        let verb = Verb::called(name).or(Verb::called(name.split(' ').next().unwrap()));
        let is_report = verb.is_some_and(|it| it.entry().weight == story::verbs::Weight::Report);
        let looks = is_report || verb.is_some_and(|it| LOOKING.contains(&it));
        assert!(looks, "{line:?} is read as {}", command.text(&game.world));
    }
}

#[track_caller]
fn assert_changes_nothing(game: &Adventure, line: &str) {
    let played = after(game, line);
    assert!(
        played.state == game.state,
        "{line:?}: {}",
        last_reply(&played)
    );
}

#[test]
fn a_verb_that_looks_or_asks_is_never_another_action() {
    let (mut dice, verbs) = (
        dice(),
        Vec::from_iter(LOOKING.iter().flat_map(|it| it.words())),
    );
    for game in MOMENTS.iter() {
        // A joint would begin a new command, and "i" is a subject when words follow it.
        let is_joint = |word: &&str| {
            word.split(' ')
                .any(|it| ["and", "then", "but", "so", "?"].contains(&it))
        };
        let words: Vec<&str> = vocabulary(&game.world).filter(|it| !is_joint(it)).collect();
        let names = names_in_sight(game);
        for _ in 0..40 {
            let verb = verbs.choose(&mut dice).unwrap();
            let [word, other] = [0; 2].map(|_| words.choose(&mut dice).unwrap());
            let [name, second] = [0; 2].map(|_| names.choose(&mut dice).unwrap());
            let cut_short = &word[..word.len().max(2) - 1];
            for rest in [
                format!("{word} {other}"),
                format!("{name} {word} {second}"),
                cut_short.to_owned(),
            ] {
                let line = format!("{verb} {rest}");
                // "look" and "after" may together be some other verb.
                let first = opening_verb(&split(&line, game.view()).unwrap()[0], game.view());
                if first.is_some_and(|(text, it)| text == *verb && LOOKING.contains(&it)) {
                    assert_only_looks(game, &line);
                }
            }
        }
    }
}

#[test]
fn a_word_in_a_nouns_place_is_never_the_verb() {
    // "treat" is a verb, but also a name for a bun.
    let rows = include_str!("../../../../parser/tables/kin-nouns.txt").lines();
    let kin_nouns = Vec::from_iter(rows.flat_map(|it| it.split([',', '|'])).map(str::trim));
    let mut dice = dice();
    let verbs = Verb::ALL.iter().filter(|it| !it.is_about_game());
    let verbs: Vec<&str> = verbs
        .flat_map(|it| it.words())
        .filter(|it| !it.contains(' '))
        .collect();
    for game in MOMENTS.iter() {
        for _ in 0..60 {
            let [verb, word] = [0; 2].map(|_| *verbs.choose(&mut dice).unwrap());
            if !is_name(word, &game.world)
                && !kin_nouns.contains(&word)
                && !is_name(verb, &game.world)
            {
                let line = format!("{verb} the {word}");
                let played = after(game, &line);
                // In a quiz, "say the charge" is one more wrong answer.
                let is_wrong_answer = |it: &Command| it.role(&game.world) == Role::WrongAnswer;
                let is_first_verbs_doing = played.state == after(game, verb).state
                    || commands(game, &line).iter().any(is_wrong_answer);
                assert!(
                    played.state == game.state || is_first_verbs_doing,
                    "{line:?}: {}",
                    last_reply(&played)
                );
            }
        }
    }
}

#[test]
fn nothing_changes_while_a_noun_is_unaccounted_for() {
    let mut dice = dice();
    for game in MOMENTS.iter() {
        // A shout, a song, an answer or a flight is the same whatever it is about.
        let is_open_ended = |it: &Command| {
            matches!(it.verb, Verb::Shout | Verb::Sing | Verb::Flee)
                || it.text(&game.world).starts_with("say ")
                || it.answers_a_question(&game.world)
        };
        for command in changing_moves(game)
            .into_iter()
            .filter(|it| !is_open_ended(it) && !LOOKING.contains(&it.verb))
        {
            let links = Vec::from_iter(Sort::ALL.iter().filter(|it| it.is_link()));
            let link = links.choose(&mut dice).unwrap().name();
            let text = command.text(&game.world);
            assert_changes_nothing(game, &format!("{text} {link} the quagga"));
            assert_changes_nothing(game, &format!("{text} a quagga"));
        }
    }
}

#[test]
fn putting_something_who_knows_where_asks() {
    for game in MOMENTS.iter().filter(|it| !it.state.backpack.is_empty()) {
        let name = game.world.name(Noun::Thing(game.state.backpack[0]));
        for place in ["on the quagga", "in quagga", "back under a quagga", "to"] {
            let played = after(game, &format!("put {name} {place}"));
            assert!(played.state == game.state, "put {name} {place}");
            assert!(
                played.parser.question.is_some(),
                "put {name} {place}: {}",
                last_reply(&played)
            );
        }
    }
}

#[test]
fn a_guess_about_a_noun_starts_no_walk_fight_or_meal() {
    let mut dice = dice();
    for game in MOMENTS.iter().filter(|it| !it.state.is_fighting()) {
        let nouns = game
            .world
            .nouns
            .iter()
            .filter(|it| !matches!(it, Noun::Direction(_)));
        let near = nouns.filter(|it| game.view().can_see(**it) || matches!(it, Noun::Place(_)));
        let near: Vec<&str> = near
            .map(|it| game.world.name(*it))
            .filter(|it| !it.contains(' '))
            .collect();
        for _ in 0..12 {
            let name = near.choose(&mut dice).unwrap();
            let mut letters = name.as_bytes().to_vec();
            let at = dice.random_range(0..letters.len());
            letters[at] = dice.random_range(b'a'..=b'z');
            let word = String::from_utf8(letters).unwrap();
            if is_taught(&word, &game.world) {
                continue;
            }
            for verb in ["go to", "attack", "eat", "drink", "use"] {
                let (line, state) = (format!("{verb} {word}"), &game.state);
                let played = after(game, &line).state;
                let is_calm = played.place == state.place
                    && !played.is_fighting()
                    && played.health == state.health;
                // "eat bred" only spells out what "eat" would do anyway.
                let is_foregone = !is_word(&word) && played == after(game, verb).state;
                let is_direction = commands(game, &line)
                    .iter()
                    .any(|it| matches!(it.object, Some(Noun::Direction(_))));
                assert!(is_calm || is_foregone || is_direction, "{line:?}");
            }
        }
    }
}

#[test]
fn an_order_is_not_carried_out_by_the_player() {
    for game in MOMENTS.iter() {
        for being in game.view().beings() {
            let name = game.world.name(being);
            for order in changing_moves(game).iter().map(|it| it.text(&game.world)) {
                for line in [
                    format!("{name}, {order}"),
                    format!("hey {name} {order} please"),
                    format!("{order}, {name}"),
                    format!("tell the {name} to {order}"),
                    format!("ask {name} to {order}"),
                ] {
                    assert_only_looks(game, &line);
                }
            }
        }
    }
}

#[test]
fn a_real_verb_is_not_corrected_to_another() {
    let mut dice = dice();
    for verb in
        include_str!("../../../../parser/src/knowledge/english/verbs.txt").split_whitespace()
    {
        let game = MOMENTS.choose(&mut dice).unwrap();
        let line = format!("{verb} the {}", names_in_sight(game)[0]);
        if !is_taught(verb, &game.world) {
            for command in commands(game, &line) {
                // A story's rule may answer a kindred verb, and "fishing" is a form of "fish".
                let stem = |word: &str| verb.starts_with(word.trim_end_matches('e'));
                let is_form = Verb::ALL.iter().flat_map(|it| it.words()).any(stem);
                assert!(
                    game.view().rule_for(command).is_some() || is_form,
                    "{line:?} is read as {}",
                    command.text(&game.world)
                );
            }
        }
    }
}
