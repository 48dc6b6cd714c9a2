//! The screen on which a warrior or a gift is chosen. It holds no odds.

use arena::Warrior;
use arena::gauntlet::Pick;
use leptos::html;
use leptos::prelude::*;

use super::ladder::{LadderPanel, Trail};
use super::offers::Offers;
use super::parts::{Lives, StatLine};
use super::record::{OtherLadders, RecordPanel, TodayButton};
use super::shown::Shown;
use crate::ui::arena::habits::KeptHabits;
use crate::ui::arena::stage::{Pose, Stage};
use crate::ui::browser::focus;
use crate::ui::widgets::{Name, ScreenHeading, TextField, Unseen};

#[component]
pub fn ChoosingScreen(shown: Shown) -> impl IntoView {
    let warrior = shown.climb.read_value().warrior.clone();
    view! {
        <div class="arena two-parts">
            <div>
                {match warrior {
                    None => view! { <ChooseWarrior shown /> }.into_any(),
                    Some(warrior) => view! { <ChooseGift shown warrior /> }.into_any(),
                }}
            </div>
            <div>
                <LadderPanel shown />
                <RecordPanel shown><OtherLadders shown /></RecordPanel>
            </div>
        </div>
    }
}

#[component]
fn ChooseWarrior(shown: Shown) -> impl IntoView {
    let (habits, field) = (KeptHabits::open(), NodeRef::<html::Input>::new());
    let typed = RwSignal::new(untrack(|| habits.get().name));
    Effect::watch(
        move || typed.get(),
        move |typed, _, _| habits.change(&|it| it.name.clone_from(typed)),
        false,
    );
    let name = Memo::new(move |_| arena::Name::parse(&typed.read()));
    let error = Signal::derive(move || name.get().err().map(|error| error.to_string()));
    let choose = move |pick: Pick| match name.get() {
        Ok(name) => shown.change(&|run| {
            run.name = name.clone();
            run.choose(pick);
        }),
        Err(_) => focus(field),
    };
    view! {
        <div class="welcome">
            <ScreenHeading>{shown.title()}</ScreenHeading>
            <p>"Seven rivals, three lives, and a gift before each battle. Can you beat the champion?"</p>
            <TodayButton shown />
        </div>
        <TextField id="own-name" value=typed error placeholder="Optional" node_ref=field>
            "Name your warrior"
        </TextField>
        <Offers shown title="Pick a warrior" on_choose=choose />
    }
}

#[component]
fn ChooseGift(shown: Shown, warrior: Warrior) -> impl IntoView {
    let (rival, lives) =
        (shown.climb).with_value(|it| (it.ladder.rival_in(it.battles.len()).clone(), it.lives()));
    let poses =
        [warrior.class, rival.warrior.class].map(|class| Memo::new(move |_| Pose::ready(class)));
    view! {
        <div class="climb">
            <Trail shown />
            <Lives left=lives />
        </div>
        <div class="meeting">
            <Stage poses />
            <div class="p2">
                <ScreenHeading>
                    <Unseen>"Next rival: "</Unseen>
                    <Name value=rival.warrior.name.to_string() /> " " {rival.kind.title}
                </ScreenHeading>
                <q>{rival.character.greeting}</q>
                <p class="versus"><b>"Rival "</b> <StatLine stats=rival.warrior.stats /></p>
            </div>
            <p class="p1 versus"><b>"You "</b> <StatLine stats=warrior.stats /></p>
        </div>
        <Offers shown title="Take a gift" on_choose=move |pick| shown.change(&|run| run.choose(pick)) />
    }
}
