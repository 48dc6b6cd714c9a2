//! A picture in a story: one of the page's drawings, an emoji, or a grid of the author's own.

use adventure::display::pictures::paths;
use leptos::prelude::*;
use story::Picture;

/// It is decorative: the words beside it carry the meaning.
#[component]
pub fn Art(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let picture = Memo::new(move |_| picture.get());
    let content = move || match picture.get() {
        Picture::Named(id) => view! { <use href=format!("#{id}") /> }.into_any(),
        Picture::Emoji(emoji) => view! {
            <svg class="own emoji" viewBox="0 0 20 20"><text x="10" y="15.5">{emoji}</text></svg>
        }
        .into_any(),
        Picture::Grid(rows) => {
            let (side, paths) = paths(&rows);
            let path = |(colour, path)| view! { <path fill=colour d=path /> };
            view! {
                <svg class="own" viewBox=format!("0 0 {side} {side}")>
                    <rect width=side.to_string() height=side.to_string() />
                    {paths.into_iter().map(path).collect_view()}
                </svg>
            }
            .into_any()
        }
    };
    view! { <svg class=class aria-hidden="true">{content}</svg> }
}
