//! Stories that are not the Forest: the lighthouse, and a mill with levels, darkness and odd verbs.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, LazyLock};

use base::dice::Dice;
use base::testing::ForcedDice;
use engine::narration::narrate;
use engine::state::{Phase, State};
use engine::transcript::{Line, Span, Tone, Transcript, Turn};
use engine::{View, rules};
use story::{Command, Verb, World, shipped};

use super::tapping::{buttons, closer_looks};
use crate::Adventure;
use crate::testing::random_play::{RandomPlayer, play_on, states_of};

pub const MILL: &str = include_str!("../../../../tests/data/stories/mill.txt");

pub fn mill() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| World::load(MILL).unwrap().into());
    &WORLD
}

const TO_THE_CELLAR: &str = "take rope; take candle; east; say please; kindle the candle; west; \
    tie the rope to the well; climb down; look under the brick; north";

/// The adventure after `lines`, which are parted by "; ".
pub fn after(world: &Arc<World>, lines: &str) -> Adventure {
    let mut adventure = Adventure::begin(world.clone(), 7, None);
    for line in lines.split("; ") {
        adventure.answer(line);
    }
    adventure
}

fn mill_scripts() -> [(&'static str, Adventure); 3] {
    let win = "take broom; attack rat; use broom; use broom; use broom; up; unlock door with key; \
        talk to wenna; ask wenna about the wheel; ask wenna about rat; go up; take oil; drop broom; take oil; \
        open trapdoor; health; use oil on wheel; map; score; pull lever; look; end game";
    let muddle = "help; north; west; climb well; down; listen; smell; light; examine rope; eat; take rope; \
        east; listen; smell; yes; take tinderbox; buy pear; buy pear; take salt and pepper; \
        inventory; look east; go to yard; go to room 2; throw rope at well; no";
    let in_the_dark = "take rope; tie rope to well; down; up; north; take broom; attack rat; up; down; restart; no; replay; \
        no; thanks; lol; who are you; ";
    [
        (
            "mill_won",
            after(mill(), &format!("{TO_THE_CELLAR}; {win}")),
        ),
        ("mill_muddled", after(mill(), muddle)),
        ("mill_in_the_dark", after(mill(), in_the_dark)),
    ]
}

/// A game whose last reply is more than could be drawn.
fn long_winded() -> Adventure {
    let story = format!("place: Hall\nwhen: sing\n{}", "say: La.\n".repeat(5000));
    after(&World::load(&story).unwrap().into(), "sing")
}

#[test]
fn a_reply_is_cut_to_what_can_be_saved() {
    crate::saves::tests::assert_can_be_saved(&long_winded());
}

/// Turns that between them show the engine's messages in its own words.
pub fn every_turn() -> Vec<Turn> {
    let scripted = mill_scripts().map(|(_, game)| game);
    let in_the_cellar = |seed| {
        let mut game = after(mill(), TO_THE_CELLAR);
        game.state.seed = seed;
        play_on(game, 150)
    };
    let cell = Arc::new(
        World::load("place: Cell\nthing: bun\nfood: 1\nwhen: jump\nhurt: 1\nhealth: 4").unwrap(),
    );
    let games = (scripted.into_iter().chain((0..12).map(in_the_cellar))).chain([
        after(&cell, "exits; take bun; jump; jump; jump; eat bun"),
        after(shipped::lighthouse(), "north; open hatch"),
        long_winded(),
    ]);
    let games = games.chain(super::language::showing_the_rarer_messages());
    games
        .flat_map(|game| game.transcript.turns().cloned().collect::<Vec<_>>())
        .collect()
}

/// What the engine says to every verb where it does nothing.
pub fn idling() -> Vec<Line> {
    let world = shipped::lighthouse();
    let state = after(world, "take fish").state;
    let [fish, here] = [world.noun(state.backpack[0]), state.place.into()];
    let commands = Verb::ALL
        .iter()
        .flat_map(|verb| [verb.alone(), verb.on(fish), verb.on(here)]);
    let reply = |command| {
        narrate(
            &rules::apply(world, &state, command).events,
            View::new(world, &state),
        )
    };
    commands.flat_map(reply).collect()
}

#[test]
fn each_script_reads_as_it_did() {
    let lines = "x herring; take fish; north; up; x cat; talk to cat; use key on hatch; give the cat my fish; \
        open hatch with key; up; light; light the lamp";
    let lighthouse = ("lighthouse", after(shipped::lighthouse(), lines));
    let scripts = [lighthouse].into_iter().chain(mill_scripts());
    for ((name, game), end) in scripts.zip([Phase::Won, Phase::Won, Phase::Lost, Phase::Exploring])
    {
        assert_eq!(game.state.phase, end, "{}", game.transcript.to_text());
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, game.transcript.to_text());
        });
    }
}

#[test]
fn names_become_tappable_and_an_authors_marks_stay_text() {
    let game = after(mill(), "take rope; tie rope to well; down; north; up");
    let line = &game.transcript.last().unwrap().reply[1];
    let marked: Vec<Span> = line
        .spans()
        .into_iter()
        .filter(|it| !matches!(it, Span::Text(_)))
        .collect();
    assert_eq!(marked, [Span::Noun("wheel"), Span::Noun("door")]);
    assert_eq!(line.plain(), mill()[game.state.place].text.first().unwrap());
}

#[test]
fn the_map_shows_no_place_behind_a_way_that_is_shut() {
    let charted = |lines| {
        let game = after(mill(), lines);
        Vec::from_iter(
            game.view()
                .charted()
                .into_iter()
                .map(|it| mill()[it].id.as_str()),
        )
    };
    assert_eq!(charted("look"), ["yard", "market"]);
    assert_eq!(
        charted("take rope; tie rope to well"),
        ["yard", "market", "well", "cellar", "mill-floor"]
    );
}

fn worlds() -> [&'static Arc<World>; 4] {
    [
        shipped::lighthouse(),
        mill(),
        shipped::forest(),
        shipped::lost_property(),
    ]
}

/// Every position that `command` can lead to, whichever way the dice fall.
fn outcomes(world: &World, state: &State, command: Command) -> [State; 2] {
    [0, 99].map(|face| {
        let dice: &mut dyn Dice = &mut ForcedDice::new([face]);
        rules::position(world, rules::step(world, state, command, dice).state)
    })
}

#[test]
fn no_command_does_what_the_listed_moves_cannot() {
    for world in worlds() {
        let mut player = RandomPlayer::new(1);
        for state in (0..6)
            .flat_map(|seed| states_of(world, seed, 300))
            .step_by(3)
        {
            let view = View::new(world, &state);
            let mut reached = HashSet::from([rules::position(world, state.clone())]);
            reached.extend(
                rules::moves(view)
                    .into_iter()
                    .flat_map(|it| outcomes(world, &state, it)),
            );
            for command in (0..30).map(|_| player.choose(view)) {
                // A walk to a place is a run of steps.
                let is_walk = matches!(command.verb, Verb::Go | Verb::Back);
                let is_listed = outcomes(world, &state, command)
                    .iter()
                    .all(|it| reached.contains(it));
                assert!(is_listed || is_walk, "{} in {state:?}", command.text(world));
            }
        }
    }
}

/// The rules that a button uses, now or after up to two taps that only examine something.
fn rules_within_taps(game: &Adventure, taps: usize, used: &mut BTreeSet<usize>) {
    for button in buttons(game) {
        let mut tapped = game.clone();
        tapped.answer(&button.text(&game.world));
        let step = rules::apply(&game.world, &game.state, button);
        assert_eq!(tapped.state, step.state, "{}", button.text(&game.world));
        used.extend(step.rule.map(|rule| game.world[rule].line));
    }
    for look in closer_looks(game).into_iter().filter(|_| taps > 0) {
        let mut looked = game.clone();
        looked.answer(&look);
        rules_within_taps(&looked, taps - 1, used);
    }
}

#[test]
fn every_rule_that_makes_progress_can_be_used_by_tapping() {
    for world in [shipped::lighthouse(), mill()] {
        let mut waiting: BTreeSet<_> = world
            .rules()
            .filter(|id| world[*id].is_progress() && !world[*id].commands().is_empty())
            .collect();
        for state in (0..20).flat_map(|seed| states_of(world, seed, 400)) {
            let view = View::new(world, &state);
            let mut applying = rules::moves(view)
                .into_iter()
                .filter_map(|it| view.rule_for(it));
            if let Some(rule) = applying.find(|rule| !view.is_fighting() && waiting.remove(rule)) {
                let mut game = Adventure::resume(
                    world.clone(),
                    state.clone(),
                    Vec::new(),
                    Transcript::default(),
                );
                // A secret has a button only once a text has given it.
                game.record("", vec![Line::new(Tone::Story, "Always say please.")]);
                game.answer("look");
                let mut used = BTreeSet::new();
                rules_within_taps(&game, 2, &mut used);
                assert!(
                    used.contains(&world[rule].line),
                    "line {}",
                    world[rule].line
                );
            }
        }
        assert!(waiting.is_empty(), "{waiting:?}");
    }
}

#[test]
fn u_and_d_are_up_and_down_where_there_are_levels() {
    let place = |steps| {
        after(mill(), &format!("take rope; tie rope to well; {steps}"))
            .state
            .place
    };
    assert_ne!(place("d"), place("look"));
    assert_eq!([place("d"), place("go d")], [place("down"); 2]);
    assert_eq!(place("d; north; u"), place("down; north; up"));
    assert_ne!(place("down; north; up"), place("down; north"));
}

#[test]
fn a_verb_is_not_offered_before_its_time() {
    let offers = |lines: &str, wanted: &str| {
        let game = after(mill(), lines);
        game.suggestions()
            .iter()
            .any(|it| it.text(mill()) == wanted)
    };
    assert!(offers("take rope; tie rope to well", "down") && !offers("take rope", "down"));
    assert!(!offers("take rope; examine well", "tie rope to well"));
    assert!(!offers(
        &format!("{TO_THE_CELLAR}; up; examine lever"),
        "pull lever"
    ));
}

#[test]
fn what_is_given_is_never_the_one_it_is_given_to() {
    let mut game = after(shipped::lighthouse(), "pick up the herring; n; up");
    assert!(
        game.answer("give cat to cat")
            .starts_with("What do you want to give?")
    );
    let reply = game.answer("give it to the cat");
    assert!(reply.contains("(give fish to cat)"), "{reply}");
}

#[test]
fn opening_what_needs_a_tool_says_so() {
    let mut game = after(shipped::lighthouse(), "take fish; n");
    assert!(game.answer("open hatch").contains("using something on"));
    game.answer("give fish to cat");
    assert!(game.answer("open hatch").starts_with("(use key on hatch)"));
}
