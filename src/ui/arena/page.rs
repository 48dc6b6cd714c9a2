//! Chooses the Arena's screen.

use arena::Link;
use arena::lab::hides_odds;
use leptos::either::Either;
use leptos::prelude::*;

use super::battle::BattleScreen;
use super::form::FormScreen;
use super::roster::Roster;
use crate::ui::route::{Page, Route};

#[component]
pub fn ArenaPage() -> impl IntoView {
    let route = Route::get();
    provide_context(Roster::new());
    // A list of at most one, so that each visit starts its screen afresh.
    view! {
        <For each=move || route.visit_to(Page::Arena) key=|visit| visit.number let:visit>
            {match Link::read(&visit.address.query) {
                (Link::Battle(bout), _) => Either::Left(view! {
                    <BattleScreen
                        bout
                        hides_odds=hides_odds(&visit.address.query)
                        is_from_lab=visit.came_from == Some(Page::Lab)
                    />
                }),
                (Link::Form(drafts), mistakes) => Either::Right(view! { <FormScreen drafts mistakes /> }),
            }}
        </For>
    }
}
