//! The rules that come before an action, and so may answer its command instead.

use story::{Check, Test, Verb, World};

use super::{Action, ActionKind, opposite};

/// Notes the rivals of `action`, and says whether they leave it any chance.
///
/// A rival that hangs on one test becomes part of the action's condition: "if: done" on an earlier
/// rule is as good as "if: not done" on this one. `can_be_bypassed` rules that out, for an exit
/// that can also be fled through.
pub fn contend(action: &mut Action, can_be_bypassed: bool, world: &World) -> bool {
    let own = action.command;
    let triggers = world.triggers_on(own.object).iter();
    let earlier = triggers.filter(|(command, rival)| match action.rule() {
        Some(rule) => *command == own && *rival < rule,
        None if own.verb == Verb::Put => *command == own || command.verb == Verb::Drop,
        None => command.verb == own.verb && command.target.is_none() && !action.is_event(),
    });
    let earlier: Vec<_> = earlier.map(|(_, rival)| *rival).collect();
    // A second `means:` in one command is passed over, and the built-in answer is given.
    let is_firm = action.rule().is_some()
        || !(can_be_bypassed || earlier.iter().any(|it| world[*it].means().is_some()));

    for rival in earlier {
        let tests = world[rival].condition.iter().copied();
        if tests.clone().any(|test| implies(action, opposite(test))) {
            continue;
        }
        let open: Vec<Test> = tests.filter(|test| !implies(action, *test)).collect();
        match (action.kind, &open[..]) {
            (ActionKind::Rule(_) | ActionKind::Walk(_) | ActionKind::Drop(_), []) if is_firm => {
                return false;
            }
            (ActionKind::Rule(_) | ActionKind::Walk(_), &[test]) if is_firm => {
                action.require([opposite(test)])
            }
            _ => action.rivals.push(rival),
        }
    }
    true
}

/// Whether `test` holds whenever `action` can be done.
fn implies(action: &Action, test: Test) -> bool {
    match (test.check, action.place) {
        (Check::In(other), Some(place)) => (other == place) == test.wanted,
        _ => action.condition.contains(&test),
    }
}
