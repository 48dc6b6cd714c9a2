//! The whole game can be played with nothing but what the page lets a player tap.

use engine::suggestions::suggest;
use engine::transcript::Span;
use story::{Command, Direction, Noun, Verb};

use super::scene::{Scene, read};
use super::transcripts::walkthrough;
use crate::Adventure;
use crate::testing::forest::*;
use crate::testing::random_play::random_states;

pub fn buttons(adventure: &Adventure) -> Vec<Command> {
    let directions = Direction::COMPASS
        .iter()
        .map(|direction| Verb::Go.on(*direction));
    directions
        .chain(adventure.choices())
        .chain(adventure.suggestions())
        .collect()
}

/// The lines typed by a tap on a button that examines, a backpack item or a word in the last reply.
pub fn closer_looks(adventure: &Adventure) -> Vec<String> {
    let mut looks = buttons(adventure);
    looks.retain(|command| command.verb == Verb::Examine);
    looks.extend(
        adventure
            .state
            .backpack
            .iter()
            .map(|thing| Verb::Examine.on(Noun::Thing(*thing))),
    );
    let mut lines: Vec<String> = looks
        .iter()
        .map(|look| look.text(&adventure.world))
        .collect();
    for line in &adventure.transcript.last().unwrap().reply {
        for span in line.spans() {
            if let Span::Noun(word) = span {
                lines.push(format!("examine {word}"));
            }
        }
    }
    lines
}

#[test]
fn every_move_of_the_full_score_is_at_most_two_taps() {
    let (seed, lines) = walkthrough();
    let mut adventure = Adventure::new(seed);
    for line in lines {
        let command = read(line, &adventure.state);
        if !buttons(&adventure).contains(&command) {
            let looked = closer_looks(&adventure).into_iter().map(|look| {
                let mut looked = adventure.clone();
                looked.answer(&look);
                looked
            });
            let mut revealing = looked.filter(|looked| buttons(looked).contains(&command));
            adventure = revealing
                .next()
                .unwrap_or_else(|| panic!("no button for {line}"));
        }
        adventure.answer(&command.text(world()));
    }
    assert_eq!(adventure.view().score(), 100);
}

#[test]
fn every_button_is_read_as_its_own_command() {
    let mut tried = Vec::new();
    for state in (0..4).flat_map(|seed| random_states(seed, 400)).step_by(10) {
        let mut in_sight = view(&state).in_sight();
        // A place's own trees hide the trees that are everywhere, so those cannot be the focus.
        let is_named = |noun: &Noun| {
            read(&Verb::Examine.on(*noun).text(world()), &state).object == Some(*noun)
        };
        in_sight.retain(|noun| noun.object().is_some() && is_named(noun));
        for command in in_sight
            .into_iter()
            .flat_map(|focus| suggest(view(&state), Some(focus)))
        {
            if !tried.contains(&(command, state.place)) {
                tried.push((command, state.place));
                assert_eq!(read(&command.text(world()), &state), command);
            }
        }
    }
}

#[test]
pub fn buttons_offer_the_wrong_things_as_readily_as_the_right_one() {
    let things = ["sword", "spoon", "bread"];
    let state = Scene::at("pines").carrying(&things).0;
    for thing in things {
        let give = Verb::Give.between(noun(thing), noun("magpie"));
        assert!(!suggest(view(&state), None).contains(&give));
        assert!(suggest(view(&state), Some(noun("magpie"))).contains(&give));
    }
}

#[test]
fn a_question_comes_first_and_only_if_it_can_be_granted() {
    for (coins, asked) in [(1, true), (0, false)] {
        let mut scene = Scene::at("bakery").coins(coins);
        scene.play("talk to baker");
        scene.play("talk to baker");
        let buttons = suggest(view(&scene.0), Some(noun("baker")));
        assert_eq!(
            buttons.starts_with(&[Verb::Yes.alone(), Verb::No.alone()]),
            asked
        );
    }
}

#[test]
fn the_buttons_for_someone_stay_while_things_are_tried_on_them() {
    let mut adventure = Adventure::new(42);
    for line in [
        "east",
        "yes",
        "west",
        "south",
        "talk to knight",
        "ask knight about song",
        "give flute to knight",
    ] {
        adventure.answer(line);
    }
    assert!(
        adventure
            .suggestions()
            .contains(&Verb::Ask.between(noun("knight"), noun("dragon")))
    );
}
