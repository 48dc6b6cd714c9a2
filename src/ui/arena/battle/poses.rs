//! How a warrior stands at each moment of a battle.

use arena::{Effect, LineKind, Outcome, Seat};
use leptos::prelude::*;

use super::replay::Replay;
use crate::ui::arena::stage::{Callout, Pose};

pub fn pose_of(seat: Seat, replay: Replay) -> Pose {
    let recording = replay.recording.read_value();
    let battle = &recording.battle;
    let ready = Pose::ready(battle.warriors[seat.index()].class);
    let standing = |stance| Pose {
        stance,
        ..ready.clone()
    };
    if replay.is_over.get() {
        return match battle.outcome {
            Outcome::Win(winner) if winner == seat => standing("-win"),
            Outcome::Win(_) => standing("-down"),
            Outcome::Draw => ready,
        };
    }
    let Some(latest) = replay.shown.get().checked_sub(1) else {
        return ready;
    };
    let attack = &battle.attacks[latest];
    if attack.attacker == seat {
        return standing("-strike");
    }
    let is_double = recording.log.lines[latest].kind == LineKind::DoubleStrike;
    let (stance, effect, words) = match attack.effect {
        Effect::Evaded => ("-evade", "evade", "Evaded".to_owned()),
        Effect::Regained { health } => ("-evade", "heal", format!("Healing breath +{health}")),
        Effect::Hit { damage: 0, .. } => ("", "guard", "Blocked".to_owned()),
        Effect::Hit { damage, boosts, .. } => match (boosts, is_double) {
            (true, _) => ("", "guard", format!("−{damage} Last stand!")),
            (_, true) => ("-hurt", "double", format!("Double strike −{damage}")),
            _ => ("-hurt", "hit", format!("−{damage}")),
        },
    };
    Pose {
        callout: Some(Callout { effect, words }),
        ..standing(stance)
    }
}
