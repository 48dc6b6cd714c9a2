//! The shared stories that have been played, to carry on with or delete.

use adventure::saves::{SharedBookmark, SharedText, Shelf, shared_bookmarks, upgrade_shared};
use base::text::counted;
use leptos::prelude::*;
use workshop::sharing::SharedStory;

use crate::ui::route::navigate;
use crate::ui::saves::Saves;
use crate::ui::widgets::{Item, SavesList, Toast};

const NEEDS_LINK: &str = "Open its link or its game file again to carry on.";

#[component]
pub fn SharedStories() -> impl IntoView {
    let (saves, toast) = (Saves::get(), Toast::get());
    saves.change(upgrade_shared);
    let bookmarks = Memo::new(move |_| saves.read(shared_bookmarks));
    let items = Signal::derive(move || bookmarks.read().iter().map(item).collect());
    let carry_on = move |at: usize| {
        let key = SharedText::key(bookmarks.read()[at].story);
        match saves.change(|store| store.catch_up::<SharedText>(&key).cloned()) {
            Some(kept) => navigate(&SharedStory::new(kept.text).hash(None)),
            None => toast.show(NEEDS_LINK),
        }
    };
    let delete = move |at: usize| {
        let shelf = Shelf(bookmarks.read()[at].story);
        saves.change(|store| shelf.delete_all(store));
    };
    view! {
        <Show when=move || !bookmarks.read().is_empty()>
            <section class="shared-stories" aria-labelledby="shared-stories">
                <h2 id="shared-stories" class="tagline">"Stories that were shared with you"</h2>
                <SavesList
                    items
                    action="Carry on"
                    on_choose=carry_on
                    on_delete=delete
                    also_deletes="The story goes, with every game that you have played in it."
                />
            </section>
        </Show>
    }
}

fn item(bookmark: &SharedBookmark) -> Item {
    let mut details = Vec::from_iter(bookmark.summary.map(|summary| format!("{summary}.")));
    if bookmark.games > 1 {
        details.push(format!("{} in all.", counted(bookmark.games, "save")));
    }
    details.extend(bookmark.title.is_none().then(|| NEEDS_LINK.to_owned()));
    Item {
        name: (bookmark.title.clone()).unwrap_or_else(|| "A shared story".to_owned()),
        details: details.join(" "),
    }
}
