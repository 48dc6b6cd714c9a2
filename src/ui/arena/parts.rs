//! Small parts that the Arena's screens share.

use arena::LinkError;
use leptos::prelude::*;

use crate::ui::widgets::Notice;

/// A card with a heading.
#[component]
pub fn Panel(class: &'static str, title: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class=format!("panel {class}")>
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// A box whose styles can read `--share`, as a percentage.
#[component]
pub fn Gauge(
    class: &'static str,
    /// From 0 to 1.
    share: Signal<f64>,
) -> impl IntoView {
    let percentage = move || {
        let tenths = (share.get() * 1000.0) as u32;
        format!("{}.{}%", tenths / 10, tenths % 10)
    };
    view! { <div class=class style=("--share", percentage)></div> }
}

/// A chart's figures, which are drawn only once they are asked for.
#[component]
pub fn ChartTable(
    /// The table's `<thead>` and `<tbody>`.
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <details on:toggle=move |event| {
            is_open.set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
        }>
            <summary>"Show as a table"</summary>
            <Show when=move || is_open.get()>
                <table>{children()}</table>
            </Show>
        </details>
    }
}

/// The inside of a table of plain figures. The first of each row is its heading.
#[component]
pub fn FigureRows(
    headings: &'static [&'static str],
    rows: Signal<Vec<Vec<String>>>,
) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        view! {
            <tr>
                <th scope="row">{cells.next()}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <thead>
            <tr>{headings.iter().map(|title| view! { <th scope="col">{*title}</th> }).collect_view()}</tr>
        </thead>
        <tbody>
            <For each=move || rows.get() key=Clone::clone children=row />
        </tbody>
    }
}

/// What was wrong with the link that led here, if anything.
#[component]
pub fn LinkMistakes(mistakes: Vec<LinkError>) -> impl IntoView {
    let words: Vec<String> = mistakes.iter().map(ToString::to_string).collect();
    (!words.is_empty()).then(|| view! { <Notice message=words.join(" ") /> })
}

/// Marks a warrior with a stat outside its class's range.
#[component]
pub fn CustomMark() -> impl IntoView {
    view! { <span>" " <mark>"Custom"</mark></span> }
}
