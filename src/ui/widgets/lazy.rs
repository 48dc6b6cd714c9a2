//! Code that is downloaded only when it is needed, and the wait for it.
//!
//! assets/page/pages.js names each page's parts again, so that their download can begin before any
//! wasm runs.

use std::pin::Pin;

use leptos::prelude::*;

/// A value, usually a function, that can be had once its part of the wasm has been downloaded.
#[derive(Clone, Copy)]
pub struct Download<T> {
    pub part: &'static str,
    pub get: fn() -> Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Download<T> {
    /// It never fails: it waits until some try has worked.
    pub async fn value(self) -> T {
        (self.get)().await
    }
}

/// `in_part!(name, Type, value)` is a [`Download`]. Whatever only `value` can reach is left out of
/// the main module, and goes into the part of that name.
///
/// This is what Leptos's `#[lazy]` is made of. That makes a part of every function, and cannot be
/// left unsplit, as a debug build is.
macro_rules! in_part {
    ($part:ident, $type:ty, $value:expr) => {{
        #[cfg(not(debug_assertions))]
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split)]
        fn value() -> $type {
            $value
        }
        #[cfg(debug_assertions)]
        async fn value() -> $type {
            $value
        }
        $crate::ui::widgets::Download {
            part: stringify!($part),
            get: || Box::pin(value()),
        }
    }};
}
pub(crate) use in_part;

/// The progress of a download, or its failure and a way to try again: assets/page/part-loader.js.
#[component]
pub fn PartLoader(
    part: &'static str,
    /// The address of the page that is waiting, whose title and picture are then shown.
    #[prop(optional_no_strip)]
    page: Option<String>,
) -> impl IntoView {
    view! { <part-loader data-part=part data-address=page></part-loader> }
}

/// A [`PartLoader`] until the download has arrived, and then the children.
#[component]
pub fn Lazy<T: Copy + Send + Sync + 'static>(
    download: Download<T>,
    /// As for a [`PartLoader`].
    #[prop(optional)]
    page: Option<String>,
    children: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let view = Box::pin(async move {
        let value = download.value().await;
        ViewFn::from(move || children(value))
    });
    when_ready(download.part, page, view)
}

/// Apart from [`Lazy`], so that it is compiled only once.
fn when_ready(
    part: &'static str,
    page: Option<String>,
    view: Pin<Box<dyn Future<Output = ViewFn>>>,
) -> AnyView {
    let ready = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        ready.try_set(Some(view.await));
    });
    let shown = move || match ready.get() {
        Some(view) => untrack(|| view.run()),
        None => view! { <PartLoader part page=page.clone() /> }.into_any(),
    };
    shown.into_any()
}
