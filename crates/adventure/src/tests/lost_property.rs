//! Lost Property, the second story.

use std::collections::HashSet;

use engine::state::Phase;
use engine::transcript::Transcript;
use engine::{rules, suggestions};
use parser::{Parser, Reading, split};
use solver::verdict::{USUAL_LIMIT, Verdict, judge};
use story::shipped::lost_property as world;
use story::{Command, Verb};

use super::players::{follow_hints, offers, tap_through};
use super::tapping::closer_looks;
use crate::Adventure;
use crate::testing::random_play::states_of;

fn walkthrough() -> Vec<&'static str> {
    let text = include_str!("../../../../tests/data/walkthrough-lost-property.txt");
    text.lines().collect()
}

fn opening() -> Adventure {
    Adventure::begin(world().clone(), 0, None)
}

/// The game at its opening and after each line of the walkthrough.
fn moments() -> Vec<Adventure> {
    let mut moments = vec![opening()];
    for line in walkthrough() {
        let mut game = moments.last().unwrap().clone();
        game.answer(line);
        moments.push(game);
    }
    moments
}

/// The game just before the walkthrough's `step`.
#[track_caller]
fn before(step: &str) -> Adventure {
    let index = walkthrough().iter().position(|line| *line == step);
    moments().swap_remove(index.unwrap())
}

#[track_caller]
fn read(typed: &str, game: &Adventure) -> Command {
    match Parser::default().read(&split(typed, game.view()).unwrap()[0], game.view(), false) {
        Reading::Commands { commands, .. } if commands.len() == 1 => commands[0],
        Reading::Commands { commands, .. } => panic!("{typed:?} is read as {commands:?}"),
        Reading::Answer(line) => panic!("{typed:?}: {}", line.text),
    }
}

#[test]
fn it_is_sound_with_nothing_left_over() {
    let judgement = judge(world(), USUAL_LIMIT);
    assert!(
        matches!(judgement.verdict, Verdict::Sound { .. }),
        "{judgement:?}"
    );
    let leftovers = judgement.leftovers;
    let lines = Vec::from_iter(leftovers.rules.iter().map(|(id, _)| world()[*id].line));
    assert_eq!((leftovers.places, lines), (vec![], vec![]));
    assert!(leftovers.is_complete);
}

#[test]
fn the_walkthrough_earns_the_full_score_and_reads_as_it_did() {
    let end = moments().pop().unwrap();
    assert_eq!(end.state.phase, Phase::Won);
    assert_eq!((end.view().score(), world().full_score()), (100, 100));
    assert_eq!(end.state.visited.len(), world().places().len());
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("lost_property", end.transcript.to_text());
    });
}

#[test]
fn the_full_score_needs_no_typing() {
    assert_eq!(tap_through(opening(), &walkthrough()).view().score(), 100);
}

#[test]
fn hints_win_from_the_start_and_after_random_play() {
    for state in (0..4).flat_map(|seed| states_of(world(), seed, 900).into_iter().step_by(300)) {
        let game = Adventure::resume(world().clone(), state, Vec::new(), Transcript::default());
        assert_eq!(follow_hints(game, "hint").state.phase, Phase::Won);
    }
}

#[test]
fn every_step_has_a_nudge_and_a_plainer_clue() {
    let rules = world().rules().map(|id| &world()[id]);
    for rule in rules.filter(|rule| rule.is_progress()) {
        assert_eq!(rule.hints.len(), 2, "line {}", rule.line);
    }
}

#[test]
fn each_step_can_be_put_in_other_words() {
    #[rustfmt::skip]
    let wordings = [
        ("shake glove", "shake hands; shake hands with the glove; hold its hand"),
        ("use glove on gate", "put glove through gate; open gate with glove; ask glove to open the latch"),
        ("use peas on tin", "pour peas into tin; fill tin with peas; combine peas and tin; add peas to tin"),
        ("shake shaker", "shake tin; rattle the tin; use shaker; make rain"),
        ("use tame umbrella on shaft", "use umbrella; jump down shaft; float down; jump with umbrella"),
        ("drop marble", "roll marble; put marble on floor; let go of marble"),
        ("use murmur on dozing temper", "pour murmur into jar; give nanny to colonel; play murmur to temper"),
        ("give tiny mitten to mr pell", "show mitten to clerk; compare mitten with cosy"),
        ("use key on keyhole", "turn key; put key in lock; unlock keyhole"),
        ("use aria on case", "open aria; break glass with aria; use soprano on glass"),
        ("use tag on blank form", "attach tag to form; put tag on form"),
        ("use bellow on ladder", "open bellow; use sergeant on ladder"),
        ("use blazing temper on signal", "put jar in lamp; light signal with temper"),
        ("give finished form to mr pell", "claim mr pell; stamp form"),
        ("board waiting train", "get on the train; catch train; get in; go home"),
    ];
    for (step, others) in wordings {
        let game = before(step);
        let after = |line| {
            let mut game = game.clone();
            game.answer(line);
            game.state
        };
        assert_ne!(after(step), game.state, "{step}");
        for other in others.split("; ") {
            assert_eq!(after(other), after(step), "{other}");
        }
    }
}

#[test]
fn a_sensible_wrong_idea_teaches_something_and_costs_nothing() {
    #[rustfmt::skip]
    let ideas = [
        ("shake glove", "take glove", "not been introduced"),
        ("use tame umbrella on shaft", "climb cable", "slides"),
        ("use murmur on dozing temper", "use bellow on temper", "likes being shouted at"),
        ("use murmur on dozing temper", "say calm down", "a professional"),
        ("use aria on case", "use bellow on glass", "much too low"),
        ("use tag on blank form", "put label on form", "nothing may claim itself"),
        ("use bellow on ladder", "use aria on ladder", "needs telling"),
        ("use blazing temper on signal", "light lamp", "the right colour"),
    ];
    for (step, idea, lesson) in ideas {
        let mut game = before(step);
        let state = game.state.clone();
        let reply = game.answer(idea);
        assert!(reply.contains(lesson), "{idea}: {reply}");
        assert_eq!(game.state, state, "{idea}");
    }
}

#[test]
fn the_buttons_offer_a_wrong_thing_as_readily_as_the_right_one() {
    for (tool, target) in [
        ("peas", "tin"),
        ("tame umbrella", "shaft"),
        ("murmur", "dozing temper"),
        ("aria", "case"),
        ("tag", "blank form"),
        ("bellow", "ladder"),
        ("blazing temper", "signal"),
    ] {
        let [right, wrong] = [tool, "label"].map(|it| format!("use {it} on {target}"));
        let mut game = before(&right);
        game.answer("look");
        assert!(!offers(&game, &right), "{right}");
        game.answer(&format!("examine {target}"));
        assert!(offers(&game, &right) && offers(&game, &wrong), "{right}");
    }
    let mut game = before("give finished form to mr pell");
    game.answer("talk to mr pell");
    assert!(!offers(&game, "claim mr pell"));
}

#[test]
fn the_vault_is_dark_without_the_temper() {
    let mut game = before("use murmur on dozing temper");
    assert!(game.answer("east").contains("so dark"));
    let picture = |game: &Adventure| {
        let picture = &world()[game.state.place].picture;
        game.view().words(picture).unwrap().to_owned()
    };
    assert_eq!(picture(&game), "lost-property-dark");
    assert_eq!(game.answer("take mitten"), "You see no mitten here.");
    game.answer("use murmur on temper");
    assert_eq!(picture(&game), "lost-property-vault");
}

/// Follows every underlined word, and every word in what that shows, at each step of the story.
#[test]
fn every_marked_noun_can_be_examined_and_every_button_does_as_it_says() {
    let mut examined = HashSet::new();
    for moment in moments().into_iter().filter(|it| !it.state.is_over()) {
        let mut looked = moment.clone();
        looked.answer("look");
        let mut waiting = vec![moment, looked];
        let mut tried = HashSet::new();
        while let Some(game) = waiting.pop() {
            for look in closer_looks(&game)
                .into_iter()
                .filter(|it| tried.insert(it.clone()))
            {
                // A word that several things share asks which, and each is then a button.
                let mut asked = game.clone();
                asked.answer(&look);
                if let choices @ [_, ..] = asked.parser.choices() {
                    for choice in choices {
                        assert_eq!(choice.verb, Verb::Examine, "{look}");
                        let (mut next, text) = (game.clone(), choice.text(world()));
                        examined.extend(choice.object);
                        next.answer(&text);
                        waiting.push(next);
                    }
                    continue;
                }
                let command = read(&look, &game);
                let noun = command.object.filter(|it| game.view().can_see(*it));
                let is_backdrop = command.verb == Verb::Look;
                assert!(
                    is_backdrop || (command.verb == Verb::Examine && noun.is_some()),
                    "{look}"
                );
                examined.extend(noun);
                for button in suggestions::suggest(game.view(), noun) {
                    let text = button.text(world());
                    let [typed, meant] = [read(&text, &game), button]
                        .map(|command| rules::apply(world(), &game.state, command));
                    assert_eq!(typed.rule, meant.rule, "{text}");
                    assert!(
                        typed.state == meant.state,
                        "{text} is read as {}",
                        read(&text, &game).text(world())
                    );
                }
                let mut next = game.clone();
                assert!(!next.answer(&look).contains("nothing special"), "{look}");
                waiting.push(next);
            }
        }
    }
    // Nothing that belongs to one place is out of reach of a player who only taps.
    let nouns = world().objects().map(|it| world().noun(it));
    let missed = nouns.filter(|it| !world().is_everywhere(*it) && !examined.contains(it));
    assert_eq!(Vec::from_iter(missed.map(|it| world().name(it))), [""; 0]);
}

#[test]
fn what_players_tried_is_understood() {
    #[rustfmt::skip]
    let tries = [
        ("take peas", "go to the light", "ironed"),
        ("take peas", "east, can I have a pink form please", "Nicely asked"),
        ("use tame umbrella on shaft", "open umbrella", "ready to jump"),
        ("use tame umbrella on shaft", "jump", "GO TO"),
        ("take bellow", "take all the bottles", "(take murmur)"),
        ("give tiny mitten to mr pell", "ask him about item one", "(ask Mr Pell about item one)"),
    ];
    for (step, typed, answer) in tries {
        let reply = before(step).answer(typed);
        assert!(reply.contains(answer), "{typed}: {reply}");
    }
    for typed in ["go outside", "follow mr pell"] {
        let mut game = before("give finished form to mr pell");
        game.answer("give form to mr pell");
        let reply = game.answer(typed);
        assert!(reply.contains("canopy"), "{typed}: {reply}");
    }
    let mut game = before("use glove on gate");
    game.answer("use peas on tin, east, shake shaker, west");
    let reply = game.answer("jump down the shaft with the umbrella");
    assert!(reply.contains("The gate is shut"), "{reply}");
}

#[test]
fn two_words_for_one_thing_name_it_once() {
    let game = before("drop marble");
    assert_eq!(
        read("open the nanny bottle", &game),
        read("open murmur", &game)
    );
}

#[test]
fn a_word_that_fits_several_things_is_asked_about() {
    let mut game = before("use bellow on pike");
    let state = game.state.clone();
    let reply = game.answer("give the pike a voice");
    assert!(reply.contains("Did you mean"), "{reply}");
    assert!(offers(&game, "give bellow to pike") && offers(&game, "give aria to pike"));
    assert_eq!(game.state, state);
    assert!(game.answer("aria").contains("THIS big"));
}

#[test]
fn a_dark_place_is_described_when_it_is_lit() {
    let mut game = before("use murmur on dozing temper");
    game.answer("east");
    assert!(
        game.answer("use murmur on temper")
            .contains("penny-farthing")
    );
}

#[test]
fn no_button_asks_about_what_has_not_been_named() {
    let mut game = opening();
    game.answer("east, talk to mr pell");
    assert!(!offers(&game, "ask mr pell about night mail"));
    game.answer("examine train, talk to mr pell");
    assert!(offers(&game, "ask mr pell about night mail"));
}
