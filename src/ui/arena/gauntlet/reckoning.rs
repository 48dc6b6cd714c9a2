//! How much of a run was skill and how much was luck, and what each choice cost.

use arena::gauntlet::Reckoning;
use arena::{Chance, points};
use leptos::prelude::*;

use super::shown::Shown;
use crate::ui::arena::odds_bar::unrounded;
use crate::ui::arena::parts::Panel;
use crate::ui::widgets::{Figure, Icon};

#[component]
pub fn Verdicts(shown: Shown, reckoning: Reckoning) -> impl IntoView {
    let (luck, in_figures) = reckoning.luck(&shown.climb.read_value());
    let (grade, best) = (reckoning.grade, reckoning.best_chance);
    let costliest = reckoning.costliest().and_then(|choice| {
        let judgement = reckoning.judgements[choice].clone();
        let (reason, cost) = (judgement.reason?, points(judgement.cost));
        let (when, _) = shown.climb.read_value().choice_text(choice);
        Some(view! {
            <Panel class="lesson" title="Your costliest choice">
                <p class="note">{format!("{when}. It took {cost} off your chance of the crown.")}</p>
                <p>{reason.text}</p>
                <p class="tip"><Icon name="hint" /> <span>{reason.lesson}</span></p>
            </Panel>
        })
    });
    view! {
        <dl class="verdicts panel">
            <Verdict name=format!("Skill: {}", grade.meaning()) words="The grade is for what you chose, not for how the dice fell.">
                <Figure test_id="grade" value=grade.letter() />
            </Verdict>
            <Verdict name=format!("Luck: {luck}") words=in_figures>
                <Icon name="dice" />
            </Verdict>
            <Verdict name="The best play" words="Not your score: how often the best choices win the crown on this ladder.">
                <small><Figure test_id="best-chance" value=unrounded(best) words=Chance::Open(best).to_string() /></small>
            </Verdict>
        </dl>
        {costliest}
    }
}

#[component]
fn Verdict(
    #[prop(into)] name: String,
    #[prop(into)] words: String,
    /// What goes on its medal.
    children: Children,
) -> impl IntoView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd class="medal">{children()}</dd>
            <dd class="note">{words}</dd>
        </div>
    }
}

#[component]
pub fn Choices(shown: Shown, reckoning: Reckoning) -> impl IntoView {
    let rows = (reckoning.judgements.into_iter().enumerate()).map(|(choice, judgement)| {
        let (when, what) = shown.climb.read_value().choice_text(choice);
        let (class, words) = match judgement.reason {
            Some(_) => ("worse", format!("Cost {}", points(judgement.cost))),
            None => ("better", "Best choice".to_owned()),
        };
        view! {
            <li>
                <small>{when} " "</small>
                <span class=class><Figure test_id="choice-cost" value=unrounded(judgement.cost) words /> " "</span>
                <b>{what}</b>
                {judgement.reason.map(|reason| view! { <p class="note">{reason.text}</p> })}
            </li>
        }
    });
    let rows = rows.collect_view();
    view! {
        <Panel class="costs" title="Every choice">
            <p class="note">"A point is one chance in a hundred of winning the crown."</p>
            <ol>{rows}</ol>
        </Panel>
    }
}
