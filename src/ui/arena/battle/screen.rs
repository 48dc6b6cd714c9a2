//! Puts a battle's screen together.

use leptos::prelude::*;

use super::chart::ChancesPanel;
use super::ending::Ending;
use super::log::BattleLog;
use super::notes::{StartingStats, Tools};
use super::poses::pose_of;
use super::replay::Replay;
use super::transport::Transport;
use crate::arena::{Bout, Seat, Stat};
use crate::ui::arena::parts::Gauge;
use crate::ui::arena::stage::Stage;
use crate::ui::widgets::{Icon, Name, ScreenHeading, Sentence, Text, Unseen};

#[component]
pub fn BattleScreen(bout: Bout) -> impl IntoView {
    let replay = Replay::start(bout);
    let [p1, p2] = replay.names();
    view! {
        <div class="arena battle">
            <div class="theatre">
                <ScreenHeading unseen=true>
                    <Sentence words=format!("{p1} against {p2}") names=replay.names() />
                </ScreenHeading>
                <Stage poses=Seat::BOTH.map(|seat| Memo::new(move |_| pose_of(seat, replay))) />
                <div class="healths">{Seat::BOTH.map(|seat| view! { <Health seat replay /> })}</div>
                <BattleLog replay>
                    <Ending replay />
                </BattleLog>
                <Transport replay />
            </div>
            <div class="battle-notes">
                <ChancesPanel replay />
                <StartingStats replay />
                <Tools replay />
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
