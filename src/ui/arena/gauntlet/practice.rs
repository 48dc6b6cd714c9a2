//! The bar above every screen of a practice run, which says so and leads back to the real result.

use leptos::prelude::*;

use super::shown::Shown;
use crate::ui::widgets::Button;

#[component]
pub fn PracticeBar(shown: Shown) -> impl IntoView {
    let real = untrack(|| shown.real_result());
    let result = real.as_ref().and_then(|run| run.result_in_brief());
    let leave = real.map(|run| {
        view! { <Button label="Leave practice" on:click=move |_| shown.switch_to(&run) /> }
    });
    view! {
        <div class="notice practice">
            <p>
                <b>"This is practice."</b>
                {result.map(|result| format!(" Your real result stands: {result}."))}
            </p>
            {leave}
        </div>
    }
}
