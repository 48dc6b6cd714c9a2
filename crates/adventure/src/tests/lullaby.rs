//! The Forest's peaceful win (F20).

use engine::State;
use engine::state::Phase;
use solver::verdict::{USUAL_LIMIT, Verdict, judge};

use super::players::{follow_hints, offers, tap_through};
use super::scene::Scene;
use super::transcripts;
use crate::Adventure;
use crate::testing::forest::*;
use crate::testing::random_play::random_states;

/// The full score in forest 42, without touching the sword.
pub fn walkthrough() -> Vec<&'static str> {
    let text = include_str!("../../../../tests/data/walkthrough-lullaby.txt");
    text.lines().skip(1).collect()
}

pub fn is_peaceful_win(state: &State) -> bool {
    state.phase == Phase::Won && state.has(fact("dragon-lulled"))
}

/// Once the player has seen the dragon, `hint lullaby` is all that they need.
#[track_caller]
pub fn assert_hints_lead_to_it(mut state: State) {
    if !state.has_visited(place("lair")) {
        state.visited.push(place("lair"));
    }
    let end = follow_hints(resume(state.clone()), "hint lullaby").state;
    assert!(is_peaceful_win(&end), "from {state:?}");
}

fn played(lines: &[&str]) -> Adventure {
    let mut game = Adventure::new(42);
    lines.iter().for_each(|line| drop(game.answer(line)));
    game
}

fn knowing(at: &str, facts: &[&str]) -> Scene {
    let mut scene = Scene::at(at).carrying(&["flute", "bread", "honey"]);
    facts.iter().for_each(|id| scene.0.remember(fact(id)));
    scene
}

const LULLABY_LEARNT: &[&str] = &["tune-learnt", "stones-woken"];
const ECHOING: &[&str] = &["tune-learnt", "stones-woken", "lullaby-echoing"];

#[test]
fn f20_either_way_earns_the_full_score_and_has_its_own_ending() {
    let ending = |lines: &[&str]| {
        let game = played(lines);
        let reply = game.transcript.last().unwrap().reply_text();
        assert!(reply.contains("You have beaten the game."), "{reply}");
        assert_eq!((game.state.phase, game.view().score()), (Phase::Won, 100));
        let [title, picture] = [&world().victory.title, &world().victory.picture]
            .map(|prose| game.view().words(prose).unwrap().to_owned());
        (title, picture, reply.contains("a gentler way"))
    };
    assert_eq!(
        ending(&walkthrough()),
        ("The gentlest dawn".into(), "lullaby".into(), false)
    );
    assert_eq!(
        ending(&transcripts::walkthrough().1),
        ("The dawn returns".into(), "victory".into(), true)
    );
}

#[test]
fn each_near_miss_says_what_is_lacking_and_changes_nothing() {
    for (at, facts, typed, lacking) in [
        ("lair", &[][..], "sing", "the stones used to sing"),
        ("lair", &[], "play flute", "a greater lullaby"),
        ("lair", &[], "talk to dragon", "used to do a lullaby"),
        ("lair", &[], "give bread to dragon", "but a lullaby"),
        ("lair", &[], "feed honey to dragon", "lacks is a lullaby"),
        ("lair", LULLABY_LEARNT, "sing lullaby", "sweeter instrument"),
        ("lair", LULLABY_LEARNT, "play lullaby", "go on and on"),
        ("lair", LULLABY_LEARNT, "good night", "always stop"),
        ("gorge", LULLABY_LEARNT, "sing", "sweeter instrument"),
    ] {
        let mut scene = knowing(at, facts);
        let before = scene.0.clone();
        let reply = scene.play(typed).join(" ");
        assert!(reply.contains(lacking), "{typed}: {reply}");
        assert_eq!(scene.0, before, "{typed}");
    }
}

#[test]
fn the_echo_takes_the_lullaby_only_once_the_stones_have_taught_it() {
    for typed in ["play flute", "play the lullaby", "teach lullaby to echo"] {
        for (facts, is_taken) in [(&["tune-learnt"][..], false), (LULLABY_LEARNT, true)] {
            let mut scene = knowing("gorge", facts);
            scene.play(typed);
            assert_eq!(scene.0.has(fact("lullaby-echoing")), is_taken, "{typed}");
        }
    }
}

#[test]
fn any_good_night_wins_but_not_in_a_fight() {
    for typed in ["say good night", "tuck in dragon", "sing", "play flute"] {
        let mut scene = knowing("lair", ECHOING);
        scene.play(typed);
        assert!(is_peaceful_win(&scene.0), "{typed}");

        let mut scene = knowing("lair", ECHOING);
        scene.0.phase = fighting(3);
        scene.play(typed);
        let is_calmed = typed == "play flute";
        let phase = if is_calmed {
            Phase::Exploring
        } else {
            fighting(3)
        };
        assert_eq!(scene.0.phase, phase, "{typed}");
    }
}

#[test]
fn it_can_be_tapped_but_no_button_in_the_gorge_has_the_idea() {
    let end = tap_through(Adventure::new(42), &walkthrough());
    assert!(is_peaceful_win(&end.state));
    assert!(!offers(
        &resume(knowing("gorge", LULLABY_LEARNT).0),
        "play flute"
    ));
}

#[test]
fn hint_lullaby_waits_until_the_dragon_has_been_met() {
    let mut game = played(&["east", "north"]);
    assert!(game.answer("hint lullaby").contains("not come across"));
    game.answer("north");
    assert!(game.answer("hint lullaby").contains("wants sleep"));
}

#[test]
fn hint_lullaby_leads_to_it_whatever_has_been_spent_or_dropped() {
    let states = (0..15).flat_map(|seed| random_states(seed, 600).into_iter().step_by(200));
    let exploring: Vec<State> = states.filter(|it| it.phase == Phase::Exploring).collect();
    assert!(exploring.len() > 24);
    exploring.into_iter().for_each(assert_hints_lead_to_it);
}

#[test]
fn the_forest_is_sound_with_nothing_left_over() {
    let judgement = judge(world(), USUAL_LIMIT);
    assert!(matches!(judgement.verdict, Verdict::Sound { .. }));
    let leftovers = judgement.leftovers;
    assert_eq!((leftovers.places, leftovers.rules), (vec![], vec![]));
}

#[test]
fn a_plain_hint_leads_to_it_when_it_is_the_nearer_win() {
    for at in ["lair", "gorge"] {
        let end = follow_hints(resume(knowing(at, ECHOING).0), "hint");
        assert!(is_peaceful_win(&end.state), "{at}");
    }
}

#[test]
fn the_first_button_is_a_word_once_the_dragon_is_waiting_for_one() {
    let first = |facts| resume(knowing("lair", facts).0).suggestions()[0].text(world());
    assert_eq!(first(ECHOING), "talk to dragon");
    assert_eq!(first(LULLABY_LEARNT), "attack dragon");
}

#[test]
fn what_players_tried_has_its_own_answer() {
    for (at, facts, typed, answer) in [
        ("oak", &[][..], "ask the owl about the snag", "good page"),
        ("oak", &[], "ask the owl about the eaten page", "good page"),
        (
            "oak",
            &[],
            "tell the owl his book is upside down",
            "either way",
        ),
        ("stones", &[], "wake up the stones", "runes"),
        (
            "oak",
            &["stones-woken", "bell-rung"],
            "teach the lullaby to the birds",
            "nod off",
        ),
    ] {
        let reply = knowing(at, facts).play(typed).join(" ");
        assert!(reply.contains(answer), "{typed}: {reply}");
    }
}
