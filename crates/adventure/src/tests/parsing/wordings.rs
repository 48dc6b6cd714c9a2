//! What is always true of a story's own wordings and secrets, in shipped and in odd stories.

use std::sync::LazyLock;

use engine::rules;
use engine::state::Phase;
use engine::suggestions::suggest;
use engine::transcript::{Line, Span};
use parser::complete;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use solver::verdict::{USUAL_LIMIT, judge};
use story::words::typed_form;
use story::{Command, Noun, Verb, World};

use super::odd_stories::{SECRETS, odd_story};
use super::promises::MOMENTS;
use super::{after, last_reply};
use crate::Adventure;

/// Each story that loads, with its text, at its start.
static ODD: LazyLock<Vec<(String, Adventure)>> = LazyLock::new(|| {
    let mut dice = ChaCha8Rng::seed_from_u64(24);
    let begin = |text: String| {
        let game = Adventure::begin(World::load(&text).ok()?.into(), 1, None);
        Some((text, game))
    };
    let games = Vec::from_iter((0..500).filter_map(|_| begin(odd_story(&mut dice))));
    assert!(games.len() > 150, "only {} odd stories load", games.len());
    games
});

fn games() -> impl Iterator<Item = &'static Adventure> {
    MOMENTS.iter().chain(ODD.iter().map(|it| &it.1))
}

#[track_caller]
fn assert_does(game: &Adventure, line: &str, command: Command) {
    let (played, step) = (
        after(game, line),
        rules::apply(&game.world, &game.state, command),
    );
    assert!(
        played.state == step.state,
        "{line:?}: {}",
        last_reply(&played)
    );
}

/// The commands that a rule would answer now.
fn in_reach(game: &Adventure) -> Vec<Command> {
    let commands = game.world.triggers.iter().map(|it| it.0);
    commands
        .filter(|it| game.view().rule_for(*it).is_some())
        .collect()
}

#[test]
fn a_rules_own_wording_does_that_rule() {
    let mut tried = 0;
    let shipped = MOMENTS.iter().map(|game| ("", game));
    for (text, game) in shipped.chain(ODD.iter().map(|it| (&*it.0, &it.1))) {
        let as_written = text.lines().filter_map(|it| it.strip_prefix("when: "));
        let as_written: Vec<&str> = as_written.collect();
        for (at, id) in game.world.rules().enumerate() {
            let is_its = |it: &&Command| game.view().rule_for(**it) == Some(id);
            for (wording, commands) in &game.world[id].wordings {
                if let Some(&command) = commands.iter().find(is_its) {
                    assert_does(game, as_written.get(at).unwrap_or(&&**wording), command);
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 2000, "{tried}");
}

#[test]
fn every_button_does_what_it_says() {
    for game in games() {
        let focuses = game
            .view()
            .in_sight()
            .into_iter()
            .filter(|it| !game.world.is_detail(*it));
        let buttons = focuses.flat_map(|focus| suggest(game.view(), Some(focus)));
        let mut commands: Vec<Command> = buttons.chain(rules::moves(game.view())).collect();
        commands.sort_unstable();
        commands.dedup();
        commands.retain(|it| rules::apply(&game.world, &game.state, *it).state != game.state);
        for command in commands {
            assert_does(game, &command.text(&game.world), command);
        }
    }
}

#[test]
fn typing_what_the_hints_print_wins() {
    let mut wins = 0;
    for (text, start) in ODD.iter().take(60) {
        let (mut game, mut has_advice) = (start.clone(), true);
        for _ in 0..40 {
            game.answer("hint");
            let reply = &game.transcript.last().unwrap().reply;
            let printed = reply
                .iter()
                .flat_map(Line::spans)
                .find_map(|span| match span {
                    Span::Command(line) if !line.starts_with("hint") => Some(line.to_owned()),
                    _ => None,
                });
            has_advice = !printed
                .as_ref()
                .is_some_and(|it| ["undo", "restart"].contains(&&**it));
            if let Some(line) = printed.filter(|_| has_advice && !game.state.is_over()) {
                let before = game.state.clone();
                let reply = game.answer(&line);
                assert!(game.state != before, "{line:?}: {reply}\n{text}");
            }
        }
        wins += usize::from(has_advice && game.state.is_over());
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn typing_what_a_verdict_prints_wins() {
    let mut wins = 0;
    for (text, start) in ODD.iter() {
        if let Some(solution) = judge(&start.world, USUAL_LIMIT).verdict.solution() {
            let mut game = start.clone();
            for command in &solution.play.commands {
                game.answer(&command.text(&start.world));
            }
            assert_eq!(game.state.phase, Phase::Won, "{text}");
            wins += 1;
        }
    }
    assert!(wins > 50, "{wins}");
}

#[test]
fn a_secret_is_never_corrected_completed_or_offered() {
    let mut tried = 0;
    for (text, game) in ODD.iter() {
        for wording in SECRETS
            .iter()
            .filter(|it| text.contains(&format!("when: {it}\n")))
        {
            let secret = wording.trim_start_matches("say ");
            let (start, last) = secret.split_at(secret.len() - 1);
            let swapped = format!(
                "{}{last}{}",
                &start[..start.len() - 1],
                &start[start.len() - 1..]
            );
            let slips = [
                start.to_owned(),
                format!("{start}q"),
                format!("{secret}s"),
                format!("{secret}{last}"),
                swapped,
            ];
            for slip in slips {
                for line in [
                    format!("say {slip}"),
                    format!("type {slip}"),
                    slip,
                    "frobnicate".to_owned(),
                ] {
                    let played = after(game, &format!("{line} / yes"));
                    assert!(played.state.facts == game.state.facts, "{line:?}\n{text}");
                    let mut told = after(game, &line);
                    let buttons = told.parser.choices().iter().map(|it| it.text(&game.world));
                    let mut shown = Vec::from_iter(buttons.chain(complete(&line, game.view())));
                    shown.push(
                        told.answer(&line)
                            .replace(line.rsplit(' ').next().unwrap(), ""),
                    );
                    assert!(
                        !shown.iter().any(|it| it.contains(secret)),
                        "{line:?}: {shown:?}"
                    );
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 1000, "{tried}");
}

/// The commands that `line` has left on offer.
fn offers(game: &Adventure, line: &str) -> Vec<Command> {
    let played = after(game, line);
    let proposal = played
        .parser
        .question
        .iter()
        .filter(|it| it.unfinished.is_none());
    let buttons = proposal.flat_map(|it| &it.choices).copied();
    buttons
        .filter(|it| !matches!(it.verb, Verb::Yes | Verb::No))
        .collect()
}

#[test]
fn an_offer_names_only_what_the_line_points_at() {
    let mut offered = 0;
    for game in games() {
        for command in in_reach(game) {
            for noun in command.nouns() {
                let name = game.world.name(noun);
                // Neither verb has a family, a tool or a place in any rule's text.
                for line in [
                    format!("befuddle the {name}"),
                    format!("should i calibrate the {name}"),
                ] {
                    // Where a clock is running, even a look takes a turn.
                    let state = after(game, &line).state;
                    let is_a_look = || game.world.has_clock() && state == after(game, "look").state;
                    assert!(state == game.state || is_a_look(), "{line:?}");
                    let is_named = |it: Noun| {
                        game.world.entry(it).is_some_and(|it| {
                            it.words
                                .iter()
                                .flat_map(|it| it.split(' '))
                                .any(|it| name.contains(it))
                        })
                    };
                    for offer in offers(game, &line) {
                        assert!(
                            offer.nouns().all(is_named),
                            "{line:?}: {}",
                            offer.text(&game.world)
                        );
                        offered += 1;
                    }
                }
            }
        }
    }
    assert!(offered > 100, "{offered}");
}

#[test]
fn a_noun_that_is_not_understood_lands_on_no_other() {
    for game in games() {
        for command in in_reach(game).into_iter().chain(rules::moves(game.view())) {
            let text = typed_form(&command.text(&game.world));
            for noun in command.nouns().filter(|it| it.object().is_some()) {
                let (before, rest) = text
                    .split_once(&format!(" {}", game.world.name(noun)))
                    .unwrap();
                let line = format!("{before} the quagga{rest}");
                let played = after(game, &line);
                // "key" may be all that is needed to name the red key.
                let is_still_named = game
                    .world
                    .name(noun)
                    .split(' ')
                    .any(|it| line.split(' ').any(|word| word == it));
                let is_open_ended = matches!(command.verb, Verb::Shout | Verb::Sing);
                assert!(played.state == game.state || is_open_ended, "{line:?}");
                let names_it = offers(game, &line)
                    .iter()
                    .any(|it| it.nouns().any(|it| it == noun));
                assert!(
                    !names_it || is_still_named,
                    "{line:?}: {}",
                    last_reply(&played)
                );
            }
        }
    }
}
