//! Acts on a clear lead, and otherwise offers the best one or two. Leads are in the units of [`Weights`].

use base::order::Order;
use story::{Command, Noun, Verb, World};

use super::candidate::Candidate;
use crate::evidence::Evidence::*;
use crate::evidence::Weights;
use crate::outcome::Outcome;
use crate::replies::Reply;

/// The lead over any other reading, and over meaning none, that is enough to act on.
const CLEAR_LEAD: i32 = 5;
/// The same for whatever moves, hurts, spends or drops.
const WIDE_LEAD: i32 = 10;
/// Below this, a reading is not worth a button.
const LEAST_SCORE: i32 = -15;
/// A second reading is offered if it is this near the first.
const NEAR: i32 = 20;

/// The reading to go by, whose outcome may now be an offer. `None` if nothing comes near.
pub fn choose(mut ranked: Vec<Candidate>, weights: &Weights, world: &World) -> Option<Candidate> {
    let score = |it: &Candidate| weights.score(&it.tally.weighed);
    ranked.retain(|it| {
        score(it)
            > if it.has(Stray) && !it.has(Changes) {
                0
            } else {
                LEAST_SCORE
            }
    });
    // A reading that accounts for every word comes before one a little ahead that does not.
    let most = ranked.iter().map(score).max()?;
    if ranked
        .iter()
        .any(|it| !it.has(Stray) && score(it) + WIDE_LEAD >= most)
    {
        ranked.retain(|it| !it.has(Stray));
    }
    ranked.order_by(|it| -score(it));
    let (top, behind) = (&ranked[0], |it: &Candidate| score(&ranked[0]) - score(it));
    // Where two readings come to the same, a doubt about one of them is no doubt.
    let is_sure = |it: &&Candidate| it.agrees_with(top) && !it.has(Ask) && score(it) >= WIDE_LEAD;
    let mut best = ranked.iter().find(is_sure).unwrap_or(top).clone();
    let tied = ranked.iter().filter(|it| {
        behind(it) == 0 && !it.has(Futile) && it.mentions.iter().all(|it| it.how <= NameWord)
    });
    if let Some(question) = which_thing(&Vec::from_iter(tied.filter_map(Candidate::command)), world)
    {
        best.outcome = question;
        return Some(best);
    }

    let lead = if best.has(Costs) {
        WIDE_LEAD
    } else {
        CLEAR_LEAD
    };
    let rivals = ranked
        .iter()
        .filter(|it| !it.agrees_with(top) && (it.has(Changes) || top.has(Changes)));
    let is_near = |it: &Candidate| {
        behind(it)
            < match it.has(Changes) {
                // An offer is more help than a stock refusal.
                true if top.has(Futile) => NEAR,
                true => lead,
                false => CLEAR_LEAD,
            }
    };
    if best.has(Ask) && best.has(Changes)
        || rivals.clone().any(is_near)
        || (best.has(Changes) && score(top) < lead)
    {
        let offered = [top]
            .into_iter()
            .chain(rivals)
            .filter(|it| it.has(Changes) && behind(it) < NEAR);
        // A button is best in the rule's own words.
        let worded = |offer: &Candidate| {
            let own = ranked
                .iter()
                .find(|it| it.agrees_with(offer) && !it.has(Grammar));
            own.unwrap_or(offer).outcome.commands().to_vec()
        };
        let mut offered = offered.map(worded);
        let first = offered.next()?;
        let second = offered
            .find(|it| *it != first && it[0].verb != Verb::Yes)
            .map(|it| it[0]);
        let is_asking = (best.has(Question) || best.has(Request)) && !best.has(Stray);
        let reply = if is_asking {
            Reply::OnlyAsking
        } else {
            Reply::DidYouMean
        };
        best.outcome = Outcome::offer(reply, first, second, world);
    }
    Some(best)
}

/// "Which key?", if the `tied` commands differ only in which thing they are about.
fn which_thing(tied: &[Command], world: &World) -> Option<Outcome> {
    let first = *tied.first()?;
    [true, false].into_iter().find_map(|is_object| {
        let blank = |mut command: Command| {
            let noun = if is_object {
                command.object.take()
            } else {
                command.target.take()
            };
            noun.is_some_and(Noun::is_thing).then_some(command)
        };
        let (unfinished, mut choices) = (blank(first)?, Vec::new());
        for command in tied.iter().filter(|it| blank(**it) == Some(unfinished)) {
            choices.extend(Some(*command).filter(|it| !choices.contains(it)));
        }
        (choices.len() > 1).then(|| Outcome::which(choices, unfinished, world))
    })
}
