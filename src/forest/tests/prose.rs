//! Whatever the prose names or invites the player to type, the game understands there and then.

use std::collections::HashSet;

use super::scene::read;
use super::tour::SHOWN;
use crate::forest::parser::{Parser, Reading};
use crate::forest::transcript::{Span, Tone};
use crate::forest::world::{Noun, Place};
use crate::forest::{State, Verb};

/// The physical things that descriptions name without marking them (model-labelled).
const UNMARKED: &str = "air arch autumn birds boots cave crumbs eye face floor footsteps frown \
    hole hollow jumper mouth mouths music noise page paws pines ring roof rows scratches song \
    spoon stalk throat tree treetops tune voice wall wing winter";

fn assert_examinable(word: &str, state: &State, text: &str) {
    let command = read(&format!("examine {word}"), state);
    let is_here = |noun: Noun| state.can_see(noun);
    let looks = command.verb == Verb::Look || command.object.is_some_and(is_here);
    assert!(looks, "{word} is not in sight at {:?}: {text}", state.place);
}

#[test]
fn every_marked_noun_is_understood_and_in_sight() {
    let nouns = Noun::all();
    let mut parsed = HashSet::new();
    for (line, state) in SHOWN.iter() {
        for span in line.spans() {
            let Span::Noun(word) = span else { continue };
            let word = word.to_lowercase();
            // The parser would forgive a near miss, but a marked word must be an exact one.
            let is_it =
                |noun: &Noun| state.can_see(*noun) && noun.words().any(|known| known == word);
            assert!(
                nouns.iter().any(is_it),
                "[{word}] at {:?}: {}",
                state.place,
                line.text
            );
            if parsed.insert((word.clone(), state.place.square())) {
                assert_examinable(&word, state, &line.text);
            }
        }
    }
}

#[test]
fn every_unmarked_noun_of_a_description_can_be_examined() {
    let mut checked = HashSet::new();
    for (line, state) in SHOWN.iter() {
        let place = state.place.entry();
        let is_description = [&place.description, &place.brief]
            .iter()
            .any(|prose| prose.given(&state.facts) == line.text);
        if is_description && checked.insert(&line.text) {
            let text = line.plain().to_lowercase();
            let words = text.split(|letter: char| !letter.is_alphabetic());
            for word in words.filter(|word| UNMARKED.split(' ').any(|noun| noun == *word)) {
                assert_examinable(word, state, &line.text);
            }
        }
    }
    assert!(checked.len() >= 2 * Place::ALL.len());
}

#[test]
fn what_the_pictures_show_can_be_examined() {
    for (word, place) in [
        ("lantern", Place::Oak),
        ("birds", Place::Tower),
        ("nightcap", Place::Lair),
        ("flat stone", Place::Stones),
        ("flour sack", Place::Bakery),
        ("basket", Place::Orchard),
    ] {
        let state = State {
            place,
            ..State::new(0)
        };
        let noun = read(&format!("examine {word}"), &state).object.unwrap();
        assert!(
            matches!(noun, Noun::Scenery(home, _) if home == Some(place)),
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
                && let Reading::Answer(answer) = Parser::default().read(typed, state, false)
            {
                assert_eq!(answer.tone, Tone::Question, "{typed}: {}", answer.text);
            }
        }
    }
}
