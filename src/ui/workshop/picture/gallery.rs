//! Every scene or thing that the page can draw, to pick from.

use leptos::prelude::*;

use crate::ui::stories;
use crate::ui::widgets::Picture;
use crate::ui::workshop::drawings::drawings;

#[component]
pub fn Gallery(
    /// `place` or `thing`
    kind: Option<&'static str>,
    pick: Callback<story::Picture>,
) -> impl IntoView {
    let symbols = kind.map(drawings).unwrap_or_default();
    let excuse = symbols.is_empty().then_some(match kind {
        Some(_) => "The pictures have not arrived yet. Check your connection, and try again.",
        None => "Ours are only of places, and of things to carry. Draw this one, or pick an emoji.",
    });
    let frame = move |symbol: String| {
        let name = symbol
            .split_once('-')
            .map_or("", |(_, name)| name)
            .to_owned();
        let caption = caption(&name);
        let pick = move |_| pick.run(story::Picture::Named(name.clone()));
        view! { <button type="button" on:click=pick><Picture class="drawing" symbol /> {caption}</button> }
    };
    view! {
        <div class="gallery" class:of-things={kind != Some("place")}>{symbols.into_iter().map(frame).collect_view()}</div>
        {excuse.map(|words| view! { <p>{words}</p> })}
    }
}

/// A drawing's name, without that of the story that it was made for.
fn caption(name: &str) -> String {
    let short = stories::shipped().find_map(|story| name.strip_prefix(story.as_str()));
    short.unwrap_or(name).replace('-', " ").trim().to_owned()
}
