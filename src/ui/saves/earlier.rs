//! The adventures that were replaced, and the way back to each.

use leptos::prelude::*;

use super::signals::{Arrival, Saves};
use super::wording::describe;
use crate::adventure::Summary;
use crate::save::{Slot, StoryId};
use crate::ui::stories::name_of;
use crate::ui::widgets::{Button, Dialog, Look, Question, Toast};

#[component]
pub fn EarlierAdventures(story: StoryId, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (saves, toast) = (Saves::get(), Toast::get());
    let rows = move || {
        saves.read(Slot::Adventure(story), |store| {
            let summaries = store.earlier(story).iter().map(|earlier| earlier.summary);
            let uses_seed = store.world(story).is_some_and(|world| world.uses_seed());
            let row = |(position, summary): (usize, Summary)| {
                let name = match uses_seed {
                    true => format!("{} {}", name_of(story), summary.seed),
                    false => name_of(story),
                };
                (position, describe(summary), name)
            };
            summaries.enumerate().map(row).collect::<Vec<_>>()
        })
    };
    let bring_back = move |position: usize| {
        // A write that fails shows as a trouble.
        match saves.change(Slot::Adventure(story), |store| {
            store.bring_back(story, position)
        }) {
            Some(_) => saves.announce(story, Arrival::BroughtBack),
            None => toast.show("That adventure is damaged, and cannot be brought back."),
        }
        on_close.run(());
    };
    let deleting = RwSignal::new(None::<usize>);
    // Positions mean nothing once another tab has changed the list.
    Effect::watch(
        move || saves.edition(story),
        move |_, _, _| deleting.set(None),
        false,
    );
    let delete_if = move |agreed: bool| {
        if let Some(position) = deleting.write().take().filter(|_| agreed) {
            (saves.change(Slot::Adventure(story), |store| {
                store.forget_earlier(story, position)
            }))
            .ok();
        }
    };
    view! {
        <Dialog title="Earlier adventures" on_dismiss=on_close>
            <p class="aside">
                "The last three that you played and left. If you bring one back, the game that \
                you are playing takes its place here."
            </p>
            <ul class="choices">
                <For each=rows key=Clone::clone let((position, summary, name))>
                    <li>
                        <p><strong>{name.clone()}</strong> " " {summary}</p>
                        <Button
                            label="Bring back"
                            attr:aria-label=format!("Bring back {name}")
                            on:click=move |_| bring_back(position)
                        />
                        <Button
                            label=format!("Delete {name}")
                            icon="trash"
                            look=Look::Quiet
                            icon_only=true
                            on:click=move |_| deleting.set(Some(position))
                        />
                    </li>
                </For>
            </ul>
        </Dialog>
        <Show when=move || deleting.get().is_some()>
            <Question title="Delete this adventure?" yes="Delete it" no="Keep it" on_answer=delete_if>
                <p>"Deleting makes room for other saves, and cannot be undone."</p>
            </Question>
        </Show>
    }
}
