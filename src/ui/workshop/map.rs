//! The author's map: every place in the text, with its exits. A tap goes to its lines.

use adventure::display::map::level_name;
use adventure::display::pictures::of_kind;
use leptos::html;
use leptos::prelude::*;
use story::{Direction, Picture};
use workshop::outline::{Spot, Way};

use super::play_from::PlayFrom;
use super::studio::{Pane, Studio};
use crate::ui::adventure::Art;
use crate::ui::browser::{after_render, centre};
use crate::ui::widgets::{Button, Icon, Text};

#[component]
pub fn MapPane() -> impl IntoView {
    let studio = Studio::get();
    let outline = studio.check.outline;
    let spots = Memo::new(move |_| outline.read().places.clone());
    let advice = move || match (spots.read().len(), outline.read().places_left_out) {
        (0, _) => "Each place that you add will be drawn here.".to_owned(),
        (_, 0) => "The map is drawn from your text. Tap a place to go to its lines.".to_owned(),
        (drawn, _) => format!("Only the first {drawn} places are drawn."),
    };
    let frame = NodeRef::<html::Div>::new();
    // A story's map opens at its start, once that has been drawn and can be seen.
    let (is_drawn, is_centred) = (RwSignal::new(false), StoredValue::new(false));
    Effect::new(move || {
        studio.draft.opened.track();
        is_drawn.set(false);
        is_centred.set_value(false);
    });
    Effect::watch(
        move || outline.track(),
        move |(), _, _| is_drawn.set(true),
        false,
    );
    Effect::new(move || {
        studio.is_writing.track();
        if is_drawn.get() && studio.pane.get() == Pane::Map && !is_centred.get_value() {
            let start = format!("[data-line='{}']", outline.read_untracked().start);
            after_render(move || _ = is_centred.try_set_value(centre(frame, &start).is_some()));
        }
    });
    let is_skipping = RwSignal::new(false);
    view! {
        <div class="plan-frame" node_ref=frame><Plan spots=spots.into() /></div>
        <div class="plan-advice">
            <p class="aside"><Text value=advice /></p>
            <Button label="Play from…" icon="play" on:click=move |_| is_skipping.set(true) />
            <Button label="New here? Read the guide" icon="help" on:click=move |_| studio.show(Pane::Guide) />
        </div>
        <Show when=move || is_skipping.get()>
            <PlayFrom on_close=move || is_skipping.set(false) />
        </Show>
    }
}

#[component]
pub fn Plan(spots: Signal<Vec<Spot>>) -> impl IntoView {
    let levels = Memo::new(move |_| {
        let mut levels: Vec<i32> = spots.read().iter().map(|spot| spot.level).collect();
        levels.dedup();
        levels
    });
    let columns = move || {
        let last = spots.read().iter().map(|spot| spot.column).max();
        (last.unwrap_or(0) + 1).to_string()
    };
    view! {
        <div class="plan" style=("--columns", columns)>
            <For each=move || levels.get() key=|level| *level let:level>
                <Show when=move || levels.read().len() != 1>
                    <p class="level-name">{level_name(level)}</p>
                </Show>
                <Level level spots />
            </For>
        </div>
    }
}

#[component]
fn Level(level: i32, spots: Signal<Vec<Spot>>) -> impl IntoView {
    let own = move || {
        let mut own = spots.get();
        own.retain(|spot| spot.level == level);
        let north = own.first().map_or(0, |spot| spot.row);
        own.iter_mut().for_each(|spot| spot.row -= north);
        own
    };
    view! {
        <div class="level">
            <For each=own key=Clone::clone let:spot>
                <Square spot />
            </For>
        </div>
    }
}

#[component]
fn Square(spot: Spot) -> impl IntoView {
    let studio = Studio::get();
    let (label, line) = (spot.label(), spot.line);
    let picture = of_kind(
        "tile",
        spot.picture.as_deref().map(Picture::read),
        "signpost",
    );
    // A line from the middle of this square, in a drawing whose unit is one square and its gap.
    let links: String = (spot.links.iter())
        .map(|(rows, columns)| format!("M.5 .5l{columns} {rows}"))
        .collect();
    let area = format!("{} / {}", spot.row + 1, spot.column + 1);
    let is_straight =
        |way: &Way| Direction::called(&way.direction).is_some_and(Direction::is_reserved);
    let figure = |words: &String| view! { <Art class="thing" picture=Picture::read(words) /> };
    let way = |way: Way| {
        let is_stair = matches!(way.direction.as_str(), "up" | "down");
        let icon = (way.has_condition.then_some("lock")).or(is_stair.then_some("arrow"));
        view! { <i class=format!("way {}", way.direction) class:is-locked=way.has_condition>{icon.map(|name| view! { <Icon name /> })}</i> }
    };
    view! {
        <svg class="links" aria-hidden="true" viewBox="0 0 1 1" preserveAspectRatio="none" style=("grid-area", area.clone())>
            <path d=links />
        </svg>
        <button
            type="button"
            class="tile is-known"
            class:is-here=spot.is_start
            style=("grid-area", area)
            data-line=line
            title=label.clone()
            aria-label=label
            on:click=move |_| studio.go_to(line)
        >
            <Art class="tile-art" picture />
            <span>{spot.name}</span>
            <span class="contents">{spot.contents.join(", ")}</span>
            <span class="tile-things">{spot.figures.iter().map(figure).collect_view()}</span>
            {spot.is_start.then(|| view! { <Icon name="person" /> })}
            {spot.ways.into_iter().filter(is_straight).map(way).collect_view()}
        </button>
    }
}
