//! The picture of the two warriors. The log says in words all that it shows.

use leptos::prelude::*;

use super::markup::tag;
use super::replay::{Playback, Recording};
use crate::arena::{Attack, Class, Effect, Line, LineKind, Outcome, Seat};
use crate::ui::art::picture;
use crate::ui::widgets::nothing;

/// How one warrior is drawn.
pub struct Pose {
    class: Class,
    /// The end of the figure's id in warriors.svg, or empty for a warrior at the ready.
    stance: &'static str,
    /// The end of the id of an effect drawn over the figure, and the words that go with it.
    effect: Option<(&'static str, String)>,
}

impl Pose {
    pub fn ready(class: Class) -> Self {
        Self {
            class,
            stance: "",
            effect: None,
        }
    }

    /// Both warriors at one moment of a battle.
    pub fn both(recording: &Recording, playback: Playback) -> [Self; 2] {
        let battle = &recording.battle;
        let mut poses = (battle.warriors.each_ref()).map(|warrior| Self::ready(warrior.class));
        if playback.is_over {
            if let Outcome::Win(winner) = battle.outcome {
                poses[winner.index()].stance = "-win";
                poses[winner.other().index()].stance = "-down";
            }
        } else if let Some(latest) = playback.shown.checked_sub(1) {
            let attack = &battle.attacks[latest];
            poses[attack.attacker.index()].stance = "-strike";
            poses[attack.attacker.other().index()].face(attack, &recording.log.lines[latest]);
        }
        poses
    }

    fn face(&mut self, attack: &Attack, line: &Line) {
        let (stance, effect, words) = match attack.effect {
            Effect::Evaded => ("-evade", "evade", "Evaded".to_owned()),
            Effect::Regained { health } => ("-evade", "heal", format!("Healing breath +{health}")),
            Effect::Hit { damage: 0, .. } => ("", "guard", "Blocked".to_owned()),
            Effect::Hit { damage, boosts, .. } => match (line.kind, boosts) {
                (_, true) => ("", "guard", format!("−{damage} Last stand!")),
                (LineKind::DoubleStrike, _) => {
                    ("-hurt", "double", format!("Double strike −{damage}"))
                }
                _ => ("-hurt", "hit", format!("−{damage}")),
            },
        };
        self.stance = stance;
        self.effect = Some((effect, words));
    }

    fn view(self, seat: Seat) -> AnyView {
        let figure = format!("warrior-{}{}", self.class.id(), self.stance);
        let (effect, callout) = match self.effect {
            Some((effect, words)) => (
                picture("effect", &format!("effect-{effect}")),
                tag("b").class(effect).saying(&words),
            ),
            None => (nothing(), nothing()),
        };
        tag("div")
            .class(&format!("fighter {} stance{}", seat.id(), self.stance))
            .around(vec![picture("figure", &figure), effect, callout])
    }
}

pub fn stage([p1, p2]: [Pose; 2]) -> AnyView {
    let stage = tag("div").class("stage").set("aria-hidden", "true");
    stage.around(vec![
        picture("backdrop", "arena-backdrop"),
        p1.view(Seat::P1),
        p2.view(Seat::P2),
    ])
}
