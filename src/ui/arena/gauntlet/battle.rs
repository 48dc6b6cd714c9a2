//! The latest battle of a run, told from the player's side.

use leptos::prelude::*;

use super::parts::Lives;
use super::shown::Shown;
use crate::ui::arena::battle::{BattleView, Ending, Replay};
use crate::ui::today::today;
use crate::ui::widgets::{Button, Look};

#[component]
pub fn BattleScreen(shown: Shown) -> impl IntoView {
    let latest = shown.battles() - 1;
    let replay = Replay::start(shown.climb.read_value().battles[latest].clone());
    let (aftermath, lives) = shown
        .climb
        .with_value(|it| (it.aftermath(latest), it.lives()));
    let headline = match shown.is_practice() {
        true => format!("Practice: {}", aftermath.headline),
        false => aftermath.headline.to_owned(),
    };
    let go_on = move |_| shown.change(&|run| run.go_on(today()));
    let ending = move || {
        view! {
            <Ending replay headline=headline.clone() result=aftermath.result>
                <p class="parting">{aftermath.parting.clone()}</p>
                <div class="button-row">
                    <Lives left=lives />
                    <Button label="Continue" look=Look::Primary on:click=go_on />
                </div>
            </Ending>
        }
    };
    view! { <BattleView replay ending /> }
}
