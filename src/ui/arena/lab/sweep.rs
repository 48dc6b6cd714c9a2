//! Which stat matters: five small plots for either warrior.

use arena::lab::{Curve, Reach, Sweep, telling};
use arena::{Chance, Seat};
use base::text::capitalised;
use leptos::prelude::*;

use super::experiment::Experiment;
use super::finding::Finding;
use super::graph::{Graph, Point, level, line};
use super::rivals::Rivals;
use crate::ui::arena::parts::{ChartTable, FigureRows, Panel};
use crate::ui::browser::Job;
use crate::ui::widgets::{Name, Progress, Radio, Text};

#[component]
pub fn SweepPanel(lab: Experiment) -> impl IntoView {
    let (seat, reach) = (RwSignal::new(Seat::P1), RwSignal::new(Reach::Class));
    let (job, curves) = (Job::new(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        // Emptied first, so that each plot is drawn afresh.
        curves.set(Vec::new());
        let mut sweep = Sweep::new(&lab.drafts(), seat.get(), reach.get());
        job.start_soon(move || {
            sweep.step().or_else(|| {
                curves.set(sweep.curves.to_vec());
                None
            })
        });
    });
    let ranking = Signal::derive(move || {
        let curves = Some(curves.read()).filter(|curves| !curves.is_empty())?;
        Some(telling::ranking(&lab.spoken_name(seat.get()), &curves))
    });
    // One scale for all five, so that a steeper line means a stat that matters more.
    let top = move || {
        let highest = |most: f64, curve: &Curve| curve.extremes()[1].value().max(most);
        let percent = 100.0 * curves.read().iter().fold(0.0, highest);
        ([10, 20, 50]
            .into_iter()
            .find(|top| percent <= f64::from(*top)))
        .unwrap_or(100)
    };

    let seat_option = move |own: Seat| {
        view! {
            <Radio group="seat" is_chosen=Signal::derive(move || seat.get() == own) on_choose=move || seat.set(own)>
                <Name value=lab.label(own) />
            </Radio>
        }
    };
    let reach_option = move |own: Reach| {
        let label = move || match own {
            Reach::Class => format!("{} range", lab.drafts()[seat.get().index()].class.name()),
            Reach::Legal => "All values".to_owned(),
        };
        view! {
            <Radio group="reach" is_chosen=Signal::derive(move || reach.get() == own) on_choose=move || reach.set(own)>
                <Text value=label />
            </Radio>
        }
    };
    view! {
        <div class="what-if">
            <Panel class="sweep" title="Which stat matters?">
                <div class="knobs">
                    <fieldset class="options">
                        <legend>"Whose stats"</legend>
                        {Seat::BOTH.map(seat_option)}
                    </fieldset>
                    <fieldset class="options">
                        <legend>"How far they move"</legend>
                        {[Reach::Class, Reach::Legal].map(reach_option)}
                    </fieldset>
                </div>
                <Progress job doing="Working out the plots" />
                <Finding words=ranking />
                <div class=move || format!("curves {}", seat.get().id())>
                    <For each=move || curves.get() key=|curve| curve.stat.id() let:curve>
                        <StatPlot curve top=top() as_it_is=lab.odds.get().map(|odds| odds.win(seat.get())) />
                    </For>
                </div>
                <p class="note">
                    "Each plot gives the exact chance of winning as one stat moves and the rest stay \
                    as they are. Gold marks the stat now: its value, or the range that it is rolled from. \
                    The dotted line is the chance now."
                </p>
            </Panel>
            <Rivals lab seat=seat.read_only() />
        </div>
    }
}

#[component]
fn StatPlot(
    curve: Curve,
    /// The chance at the top of the plot, in percent.
    top: u32,
    /// The chance with no stat moved.
    as_it_is: Option<Chance>,
) -> impl IntoView {
    let Curve {
        stat,
        span,
        present,
        ..
    } = curve;
    let is_fixed = present.count() == 1;
    let along = |value: u8| f64::from(value - span.low) / f64::from(span.high - span.low);
    let up = |chance: Chance| chance.value() * 100.0 / f64::from(top);
    let place = |(value, chance): (u8, &Chance)| (along(value), up(*chance));
    let points: Vec<Point> = span.values().zip(&curve.chances).map(place).collect();
    let [from, to] = [present.low, present.high].map(along);
    let marked = line(&[(from, 0.0), (from, 1.0), (to, 1.0), (to, 0.0)]);
    let dot = is_fixed.then(|| line(&[points[usize::from(present.low - span.low)]]));
    let (outline, as_it_is) = (line(&points), as_it_is.map(up).map(level));

    let row = |(value, chance): (u8, &Chance)| {
        let mark = if is_fixed && value == present.low {
            " (now)"
        } else {
            ""
        };
        vec![stat.text(value) + mark, chance.to_string()]
    };
    let rows = Signal::stored(span.values().zip(&curve.chances).map(row).collect());
    let now = format!(
        "{} {}",
        if is_fixed { "now" } else { "rolled" },
        stat.span_text(present)
    );
    view! {
        <figure>
            <figcaption>
                <h3>{stat.name()} " " <mark>{now}</mark></h3>
                <p class="note">{capitalised(&telling::swing_text(&curve))}</p>
            </figcaption>
            <Graph
                along=vec![(0, stat.text(span.low)), (100, stat.text(span.high))]
                up=Vec::from([0, 50, 100].map(|at| (at, format!("{}%", top * at / 100))))
            >
                <path class="present" class:is-fixed=is_fixed d=marked />
                <path class="as-it-is" d=as_it_is />
                <path class="curve" d=outline />
                <path class="dot" d=dot />
            </Graph>
            <ChartTable>
                <FigureRows headings=&["Value", "Wins"] rows />
            </ChartTable>
        </figure>
    }
}
