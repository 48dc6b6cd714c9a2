//! Puts a battle's screen together.

use arena::{Bout, Seat, Stat};
use leptos::prelude::*;

use super::chart::ChancesPanel;
use super::ending::DuelEnding;
use super::log::BattleLog;
use super::notes::{StartingStats, Tools};
use super::poses::pose_of;
use super::replay::Replay;
use super::transport::Transport;
use crate::ui::arena::parts::Gauge;
use crate::ui::arena::stage::Stage;
use crate::ui::widgets::{Icon, Name, ScreenHeading, Sentence, Text, Unseen};

#[component]
pub fn BattleScreen(
    bout: Bout,
    /// Leaves out all that would give away a Lab's answer.
    hides_odds: bool,
    is_from_lab: bool,
) -> impl IntoView {
    let replay = Replay::start(bout.play());
    let bout = StoredValue::new(bout);
    let ending = move || view! { <DuelEnding replay bout hides_odds is_from_lab /> };
    view! {
        <BattleView replay ending hides_odds>
            <Tools replay bout hides_odds is_from_lab />
        </BattleView>
    }
}

/// Any battle: its stage, log, controls and notes.
#[component]
pub fn BattleView(
    replay: Replay,
    /// What follows the last attack in the log.
    #[prop(into)]
    ending: ViewFnOnce,
    #[prop(optional)] hides_odds: bool,
    /// What follows the notes.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let [p1, p2] = replay.names();
    view! {
        <div class="arena battle">
            <div class="theatre">
                <ScreenHeading unseen=true>
                    <Sentence words=format!("{p1} against {p2}") names=replay.names() />
                </ScreenHeading>
                <Stage poses=Seat::BOTH.map(|seat| Memo::new(move |_| pose_of(seat, replay))) />
                <div class="healths">{Seat::BOTH.map(|seat| view! { <Health seat replay /> })}</div>
                <BattleLog replay>{ending.run()}</BattleLog>
                <Transport replay />
            </div>
            <div class="battle-notes">
                {(!hides_odds).then(|| view! { <ChancesPanel replay /> })}
                <StartingStats replay />
                {children.map(|notes| notes())}
            </div>
        </div>
    }
}

#[component]
fn Health(seat: Seat, replay: Replay) -> impl IntoView {
    let full = replay.recording.read_value().battle.warriors[seat.index()].stats[Stat::Health];
    let now = move || {
        let battle = &replay.recording.read_value().battle;
        battle.conditions_after(replay.shown.get())[seat.index()]
    };
    view! {
        <div class=seat.id()>
            <p>
                <Name value=replay.names()[seat.index()].clone() />
                <Show when=move || now().boosted>
                    <Icon name="shield" />
                </Show>
                <span>
                    <Unseen>" has health "</Unseen>
                    <strong><Text value=move || now().health.to_string() /></strong>
                    {format!("/{full}")}
                </span>
            </p>
            <Gauge class="health-bar" share=Signal::derive(move || f64::from(now().health) / f64::from(full)) />
        </div>
    }
}
