//! How many attacks a match-up's battles last.

use arena::{Chance, Forecast, LengthBar};
use leptos::prelude::*;

use crate::ui::arena::parts::{ChartTable, FigureRows, Gauge, Panel};
use crate::ui::widgets::Text;

/// A plot with more bars than this numbers only every fifth.
const NUMBERED_BARS: usize = 12;

#[component]
pub fn LengthPlot(forecast: Memo<Forecast>) -> impl IntoView {
    let bars = Memo::new(move |_| forecast.read().lengths.bars());
    let tallest = Memo::new(move |_| {
        (bars.read().iter()).fold(0.0, |most, bar| bar.chance.value().max(most))
    });
    let rows = move || {
        let possible = bars.get().into_iter();
        let possible = possible.filter(|bar| bar.chance != Chance::Impossible);
        (possible.map(|bar| vec![bar.label(), bar.chance.to_string()])).collect()
    };
    view! {
        <Panel class="lengths" title="How long will it last?">
            <p class="note"><Text value=move || forecast.read().lengths.summary() /></p>
            <div class="plot" aria-hidden="true">
                <For each=move || 0..bars.read().len() key=|index| *index let:index>
                    <Column bars index tallest />
                </For>
            </div>
            <ChartTable>
                <FigureRows headings=&["Length", "Chance"] rows=Signal::derive(rows) />
            </ChartTable>
        </Panel>
    }
}

#[component]
fn Column(bars: Memo<Vec<LengthBar>>, index: usize, tallest: Memo<f64>) -> impl IntoView {
    // A column that is on its way out has no bar.
    let bar = move || bars.read().get(index).copied();
    let share = move || bar().map_or(0.0, |bar| bar.chance.value() / tallest.get());
    let number = move || match bar() {
        Some(bar) if bars.read().len() <= NUMBERED_BARS || bar.attacks % 5 == 0 => {
            bar.attacks.to_string() + if bar.or_more { "+" } else { "" }
        }
        _ => String::new(),
    };
    view! {
        <div title=move || bar().map(|bar| format!("{}: {}", bar.label(), bar.chance))>
            <Gauge class="bar" share=Signal::derive(share) />
            <Text value=number />
        </div>
    }
}
