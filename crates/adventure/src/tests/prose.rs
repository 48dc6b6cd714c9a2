//! Whatever the prose names or invites the player to type, the game understands there and then.

use std::collections::HashSet;

use engine::State;
use engine::transcript::{Span, Tone};
use parser::{Parser, Reading, split};
use story::words::typed_form;
use story::{Noun, Verb};

use super::scene::read;
use super::tour::SHOWN;
use crate::testing::forest::*;

/// The physical things that descriptions name in passing (model-labelled).
const UNMARKED: &str = "air arch autumn birds boots cave crumbs eye face floor footsteps frown \
    hole hollow jumper mouth mouths music noise page paws pines ring roof rows scratches song \
    spoon stalk throat tree treetops tune voice wall wing winter";

fn assert_examinable(word: &str, state: &State, text: &str) {
    let command = read(&format!("examine {word}"), state);
    let is_here = |noun: Noun| view(state).can_see(noun);
    let looks = command.verb == Verb::Look || command.object.is_some_and(is_here);
    assert!(looks, "{word} is not in sight at {:?}: {text}", state.place);
}

#[test]
fn every_marked_noun_is_understood_and_in_sight() {
    let nouns = world().nouns.clone();
    let mut parsed = HashSet::new();
    for (line, state) in SHOWN.iter() {
        for span in line.spans() {
            let Span::Noun(word) = span else { continue };
            let word = typed_form(word);
            // The parser would forgive a near miss, but a marked word must be an exact one.
            let is_it = |noun: &Noun| {
                view(state).can_see(*noun)
                    && world()
                        .entry(*noun)
                        .is_some_and(|it| it.words.contains(&word))
            };
            assert!(
                nouns.iter().any(is_it),
                "[{word}] at {:?}: {}",
                state.place,
                line.text
            );
            if parsed.insert((word.clone(), state.place)) {
                assert_examinable(&word, state, &line.text);
            }
        }
    }
}

#[test]
fn every_unmarked_noun_of_a_description_can_be_examined() {
    let mut checked = HashSet::new();
    for (line, state) in SHOWN.iter() {
        let place = &world()[state.place];
        let is_description = [&place.text, &place.brief]
            .iter()
            .any(|prose| view(state).words(prose) == Some(line.plain()));
        if is_description && checked.insert(&line.text) {
            let text = line.plain().to_lowercase();
            let words = text.split(|letter: char| !letter.is_alphabetic());
            for word in words.filter(|word| UNMARKED.split(' ').any(|noun| noun == *word)) {
                assert_examinable(word, state, &line.text);
            }
        }
    }
    assert!(checked.len() >= 2 * world().places().len());
}

#[test]
fn what_the_pictures_show_can_be_examined() {
    for (word, id) in [
        ("lantern", "oak"),
        ("birds", "tower"),
        ("nightcap", "lair"),
        ("flat stone", "stones"),
        ("flour sack", "bakery"),
        ("basket", "orchard"),
    ] {
        let state = State {
            place: place(id),
            ..start(0)
        };
        let noun = read(&format!("examine {word}"), &state).object.unwrap();
        assert!(
            world().is_detail(noun) && world().home(noun) == Some(place(id)),
            "{word}"
        );
    }
}

#[test]
fn every_marked_command_is_understood() {
    let mut checked = HashSet::new();
    for (line, state) in SHOWN.iter() {
        for span in line.spans() {
            let Span::Command(typed) = span else { continue };
            if checked.insert(typed)
                && let Reading::Answer(answer) = Parser::default().read(
                    &split(typed, view(state)).unwrap()[0],
                    view(state),
                    false,
                )
            {
                assert_eq!(answer.tone, Tone::Question, "{typed}: {}", answer.text);
            }
        }
    }
}
