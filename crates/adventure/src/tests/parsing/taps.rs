//! Whatever a tap types must be read back as what it showed.

use engine::State;
use engine::suggestions::suggest;
use engine::transcript::{Line, Span};
use parser::{Parser, Reading, split};
use story::{Command, Noun, Verb};

use super::arriving;
use crate::testing::forest::*;
use crate::testing::random_play::random_states;

/// The one command that `line` is read as, provided that the parser had nothing to add to it.
fn read_exactly(line: &str, state: &State) -> Option<Command> {
    let [clause] = &split(line, view(state)).ok()?[..] else {
        return None;
    };
    match Parser::default().read(clause, view(state), false) {
        Reading::Commands {
            commands,
            shown: false,
        } if commands.len() == 1 => Some(commands[0]),
        _ => None,
    }
}

#[test]
fn suggestions_read_back_as_themselves() {
    let nouns = world().nouns.clone();
    for state in (0..12).flat_map(|seed| random_states(seed, 400)).step_by(7) {
        let mut commands = suggest(view(&state), None);
        // Scenery that shares its name with something nearer cannot become the focus.
        let in_sight = nouns.iter().filter(|noun| view(&state).can_see(**noun));
        for &noun in in_sight {
            let examine = Verb::Examine.on(noun);
            if read_exactly(&examine.text(world()), &state) == Some(examine) {
                commands.extend(suggest(view(&state), Some(noun)));
            } else {
                assert!(
                    world().is_detail(noun) || noun.object().is_none(),
                    "{examine:?}"
                );
            }
        }
        commands.extend(state.visited.iter().map(|place| Verb::Go.on(*place)));

        let mut checked = Vec::new();
        for command in commands {
            if !checked.contains(&command) {
                let read = read_exactly(&command.text(world()), &state);
                assert!(
                    read == Some(command),
                    "{} at {:?}: {:?}",
                    command.text(world()),
                    state.place,
                    read.map(|read| read.text(world()))
                );
                checked.push(command);
            }
        }
    }
}

#[test]
fn the_buttons_of_the_endings_are_read_exactly() {
    use Verb::*;
    let buttons = [
        ("retry", Restart),
        ("restart", Restart),
        ("replay", Replay),
        ("end game", EndGame),
        ("yes", Yes),
        ("no", No),
    ];
    for (line, verb) in buttons {
        assert_eq!(read_exactly(line, &start(1)), Some(verb.alone()));
    }
}

fn words(noun: Noun) -> Vec<&'static str> {
    match noun {
        Noun::Thing(it) | Noun::Fixture(it) => {
            world()[it].words.iter().map(String::as_str).collect()
        }
        Noun::Place(it) => world()[it].words.iter().map(String::as_str).collect(),
        Noun::Direction(way) => way.words().collect(),
    }
}

#[test]
fn every_word_for_a_noun_in_sight_examines_something_in_sight() {
    let all = world().nouns.iter().filter(|noun| noun.is_thing());
    let ids: Vec<&str> = all.map(|thing| world().name(*thing)).collect();
    for place in world().places() {
        let state = arriving(&world()[place].id, &ids);
        let in_sight = world()
            .nouns
            .clone()
            .into_iter()
            .filter(|noun| view(&state).can_see(*noun));
        for word in in_sight.flat_map(words) {
            let read = read_exactly(&format!("examine {word}"), &state);
            let examined = read
                .filter(|read| read.verb == Verb::Examine)
                .and_then(|read| read.object);
            let is_right = |noun: Noun| view(&state).can_see(noun) && words(noun).contains(&word);
            assert!(examined.is_some_and(is_right), "{word} at {place:?}");
        }
    }
}

#[test]
fn no_word_stands_twice_in_the_verb_table() {
    let mut seen = std::collections::BTreeSet::new();
    for word in Verb::ALL.iter().flat_map(|verb| verb.words()) {
        assert!(
            seen.insert(word),
            "only the first {word} would ever be read"
        );
    }
}

#[test]
fn every_word_for_a_verb_is_understood_alone() {
    let state = arriving("bakery", &["sword", "bread"]);
    for word in Verb::ALL.iter().flat_map(|verb| verb.words()) {
        let reply = resume(state.clone()).answer(word);
        assert!(!reply.contains("You could try"), "{word}: {reply}");
    }
}

#[test]
fn every_mark_met_in_play_is_understood() {
    let mut marks = 0;
    for state in (0..4).flat_map(|seed| random_states(seed, 400)).step_by(9) {
        let mut game = resume(state.clone());
        for line in ["look", "help", "hint"] {
            game.answer(line);
        }
        let lines = game.transcript.turns().flat_map(|turn| &turn.reply);
        for span in lines.flat_map(Line::spans) {
            let typed = match span {
                Span::Noun(noun) => format!("examine {noun}"),
                Span::Command(command) => command.to_owned(),
                Span::Text(_) => continue,
            };
            let reply = resume(state.clone()).answer(&typed);
            assert!(
                !reply.contains("You could try") && !reply.contains("You see no"),
                "{typed}: {reply}"
            );
            marks += 1;
        }
    }
    assert!(marks > 1000);
}
