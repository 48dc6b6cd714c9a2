//! Chooses the Arena's screen. Each is a part of its own, since a battle's link needs no form.

use arena::lab::hides_odds;
use arena::{Bout, Draft, Link, LinkError};
use leptos::prelude::*;

use super::battle::{BattleScreen, is_from_lab};
use super::form::FormScreen;
use super::roster::Roster;
use crate::ui::route::{Page, Route, Visit};
use crate::ui::widgets::{Lazy, in_part};

#[component]
pub fn ArenaPage() -> impl IntoView {
    let route = Route::get();
    provide_context(Roster::new());
    // A list of at most one, so that each visit starts its screen afresh.
    view! { <For each=move || route.visit_to(Page::Arena) key=|visit| visit.number children=screen /> }
}

fn screen(visit: Visit) -> AnyView {
    let page = visit.path_and_query();
    match Link::read(&visit.address.query) {
        (Link::Battle(bout), _) => {
            let download = in_part!(battle, fn(Bout, &Visit) -> AnyView, battle);
            view! { <Lazy download page let:battle>{battle(bout.clone(), &visit)}</Lazy> }
                .into_any()
        }
        (Link::Form(drafts), mistakes) => {
            let download = in_part!(form, fn([Draft; 2], Vec<LinkError>) -> AnyView, form);
            view! { <Lazy download page let:form>{form(drafts.clone(), mistakes.clone())}</Lazy> }
                .into_any()
        }
    }
}

fn battle(bout: Bout, visit: &Visit) -> AnyView {
    let is_from_lab = is_from_lab(visit);
    view! { <BattleScreen bout hides_odds=hides_odds(&visit.address.query) is_from_lab /> }
        .into_any()
}

fn form(drafts: [Draft; 2], mistakes: Vec<LinkError>) -> AnyView {
    view! { <FormScreen drafts mistakes /> }.into_any()
}
