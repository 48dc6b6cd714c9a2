//! Acts on a clear lead, and otherwise offers the best one or two. The scores are in the units of
//! [`Weights`].

use story::{Command, Noun, Verb, World};

use super::candidate::{Candidate, Stakes};
use super::evidence::{Evidence, Weights};
use crate::outcome::{Outcome, Question, listed};
use crate::replies::Reply;

/// The lead over any other reading, and over meaning none, that is enough to act on.
const CLEAR_LEAD: i32 = 5;
/// The same for whatever moves, hurts, spends or drops.
const WIDE_LEAD: i32 = 10;
/// Below this, a reading is not worth a button.
const LEAST_SCORE: i32 = -15;
/// A second reading is offered if it is this near the first.
const NEAR: i32 = 20;

/// What to do, and whether to show the reading. `None` if nothing comes near.
pub fn choose(
    mut candidates: Vec<Candidate>,
    weights: &Weights,
    world: &World,
) -> Option<(Outcome, bool)> {
    let score = |it: &Candidate| weights.score(&it.evidence);
    candidates.retain(|it| {
        score(it)
            > if it.changes_something() || !it.has_stray() {
                LEAST_SCORE
            } else {
                0
            }
    });
    candidates.sort_by_cached_key(|it| -score(it));
    // A reading that accounts for every word comes before one a little ahead that does not.
    let is_whole =
        |it: &Candidate| !it.has_stray() && score(it) + WIDE_LEAD >= score(&candidates[0]);
    if candidates.iter().any(is_whole) {
        candidates.retain(|it| !it.has_stray());
    }
    let top = candidates.first()?;
    if let Some(question) = which_thing(&candidates, weights, world)
        .filter(|_| top.outcome.commands().len() == 1 && top.trial.stakes > Stakes::Futile)
    {
        return Some((question, false));
    }
    // Where two readings come to the same, a doubt about one of them is no doubt.
    let best = candidates
        .iter()
        .find(|it| it.agrees_with(top) && it.doubt.is_none() && score(it) >= WIDE_LEAD)
        .unwrap_or(top);
    let is_rival = |it: &&Candidate| {
        !it.agrees_with(best) && (it.changes_something() || best.changes_something())
    };
    let rival = candidates.iter().find(is_rival);
    let lead = if best.trial.stakes >= Stakes::Costs {
        WIDE_LEAD
    } else {
        CLEAR_LEAD
    };
    let lead_over = |rival: &Candidate| {
        if rival.changes_something() {
            lead
        } else {
            CLEAR_LEAD
        }
    };
    let is_clear = candidates
        .iter()
        .filter(is_rival)
        .all(|it| score(top) - score(it) >= lead_over(it))
        && (score(top) >= lead || !best.changes_something());
    if is_clear && best.doubt.is_none() {
        let is_shown = best.evidence.iter().any(|it| it.is_inference());
        return Some((best.outcome.clone(), is_shown));
    }
    let mut offered = Vec::from_iter(
        [best]
            .into_iter()
            .chain(rival.filter(|it| score(it) + NEAR > score(top))),
    );
    if offered.iter().any(|it| it.changes_something()) {
        offered.retain(|it| it.changes_something());
    }
    let reply = offered[0].doubt.unwrap_or(Reply::DidYouMean);
    // A button is best in the rule's own words.
    for offer in &mut offered {
        *offer = (candidates
            .iter()
            .find(|it| it.agrees_with(offer) && !it.has(Evidence::Grammar)))
        .unwrap_or(offer);
    }
    let proposal = offered[0].outcome.commands();
    let second = offered
        .get(1)
        .and_then(|it| it.command())
        .filter(|it| it.verb != Verb::Yes);
    Some((
        Outcome::offer(reply, proposal.to_vec(), second, world),
        false,
    ))
}

/// "Which key?", if the words of the first of the `ranked` fit other things just as well.
fn which_thing(ranked: &[Candidate], weights: &Weights, world: &World) -> Option<Outcome> {
    let (top, first) = (&ranked[0], ranked[0].command()?);
    let is_tied = |it: &&Candidate| {
        weights.score(&it.evidence) == weights.score(&top.evidence)
            && it.mentions.iter().all(|it| it.how <= Evidence::NameWord)
    };
    let tied: Vec<Command> = ranked
        .iter()
        .filter(is_tied)
        .filter_map(Candidate::command)
        .collect();
    let blanks: [fn(Command) -> (Option<Noun>, Command); 2] = [
        |it| (it.object, Command { object: None, ..it }),
        |it| (it.target, Command { target: None, ..it }),
    ];
    blanks.into_iter().find_map(|blank| {
        let mut choices: Vec<Command> = Vec::new();
        for &command in &tied {
            let (noun, rest) = blank(command);
            if noun.is_some_and(Noun::is_thing)
                && rest == blank(first).1
                && !choices.contains(&command)
            {
                choices.push(command);
            }
        }
        let line = Reply::DidYouMean.with(&listed(&choices, "or", world));
        let (proposal, unfinished) = (vec![first], Some(blank(first).1));
        (choices.len() > 1).then_some(Outcome::Ask(
            line,
            Question {
                choices,
                proposal,
                unfinished,
            },
        ))
    })
}
