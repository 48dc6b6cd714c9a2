//! Puts the Lab together.

use arena::Link;
use arena::lab::LabLink;
use leptos::prelude::*;

use super::data::DataPanel;
use super::experiment::Experiment;
use super::guess::GuessPanel;
use super::match_up::MatchUp;
use super::share::SharePanel;
use super::sweep::SweepPanel;
use super::trial::TrialPanel;
use super::working::WorkingPanel;
use crate::ui::arena::address::address_of;
use crate::ui::arena::parts::LinkMistakes;
use crate::ui::arena::roster::Roster;
use crate::ui::route::{Page, Route};
use crate::ui::widgets::{Icon, ScreenHeading};

#[component]
pub fn LabPage() -> impl IntoView {
    let route = Route::get();
    provide_context(Roster::new());
    let seeks_working = StoredValue::new(false);
    view! {
        <For each=move || route.visit_to(Page::Lab) key=|visit| visit.number let:visit>
            <LabScreen query=visit.address.query seeks_working />
        </For>
    }
}

#[component]
fn LabScreen(query: String, seeks_working: StoredValue<bool>) -> impl IntoView {
    let (link, mistakes) = LabLink::read(&query);
    let hides_odds = link.hides_odds;
    let lab = Experiment::open(link);
    let shows_odds = move || lab.odds.read().is_some();
    view! {
        <div class="arena lab">
            <LinkMistakes mistakes />
            <header>
                <ScreenHeading>"The Lab"</ScreenHeading>
                // The form would give the answer away.
                <Show when=shows_odds>
                    <a class="button" href=address_of(&Link::Form(lab.drafts()))>
                        <Icon name="pencil" />
                        "Change warriors"
                    </a>
                </Show>
            </header>
            <div class="bench">
                <div>
                    <MatchUp lab />
                    {hides_odds.then(|| view! { <GuessPanel lab /> })}
                </div>
                <TrialPanel lab />
            </div>
            <DataPanel lab />
            <Show when=shows_odds>
                <WorkingPanel lab is_sought=seeks_working />
                <SweepPanel lab />
            </Show>
            <SharePanel lab />
        </div>
    }
}
