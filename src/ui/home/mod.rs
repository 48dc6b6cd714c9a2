//! The home page: both games, the second story and the Workshop, each one click away.

mod shared;

use adventure::saves::{StoryId, has_begun};
use arena::is_climbing;
use leptos::prelude::*;
use settings::Settings;

use super::saves::{KeepingAdvice, Saves};
use super::widgets::{Picture, ScreenHeading, Text, Unseen};
use shared::SharedStories;

// Kept apart from the stories, which the home page does not wait for.
const FOREST_PITCH: &str = include_str!("../../../assets/pitches/forest.txt");
const SECOND_PITCH: &str = include_str!("../../../assets/pitches/lost-property.txt");

#[component]
pub fn HomePage() -> impl IntoView {
    let saves = Saves::get();
    let invitation = move |story: Option<StoryId>, at_first: &'static str| {
        move || match story.is_some_and(|story| saves.read(|store| has_begun(store, story))) {
            true => "Carry on",
            false => at_first,
        }
    };
    let climbing = move || match saves.read(is_climbing) {
        true => "Climb on",
        false => "Climb",
    };
    let has_saves =
        move || saves.read(|store| store.keys().iter().any(|it| *it != Settings::key()));
    view! {
        <div class="home">
            <ScreenHeading>
                <Picture class="wordmark" symbol="wordmark" />
                <Unseen>"Lyrica"</Unseen>
            </ScreenHeading>
            <p class="tagline">"Two small tales. Which will it be?"</p>
            <div class="covers">
                <Cover
                    address="#/forest"
                    picture="cover-forest"
                    title="The Forest of Lyrica"
                    invitation=invitation(Some(StoryId::FOREST), "Set out")
                >
                    {FOREST_PITCH.trim()}
                </Cover>
                <Cover address="#/arena" picture="cover-arena" title="The Arena" invitation="Step in">
                    "Pick two warriors, know the odds, and watch every blow."
                </Cover>
                <Cover address="#/arena/gauntlet" picture="cover-gauntlet" title="The Gauntlet" invitation=climbing>
                    "Seven rivals, three lives. Choose your gifts well, and take the crown."
                </Cover>
            </div>
            <section class="more" aria-label="More stories">
                <p class="tagline" aria-hidden="true">"Another story, or one of your own"</p>
                <div class="covers">
                    <Cover
                        address="#/story/lost-property"
                        picture="cover-lost-property"
                        title="Lost Property"
                        invitation=invitation(StoryId::new("lost-property"), "Wake up")
                    >
                        {SECOND_PITCH.trim()}
                    </Cover>
                    <Cover address="#/workshop" picture="cover-workshop" title="The Workshop" invitation="Write">
                        "Make an adventure of your own in ten minutes, and send it to a friend."
                    </Cover>
                </div>
            </section>
            <SharedStories />
            <Show when=has_saves>
                <KeepingAdvice />
            </Show>
        </div>
    }
}

#[component]
fn Cover(
    address: &'static str,
    picture: &'static str,
    title: &'static str,
    #[prop(into)] invitation: TextProp,
    /// What the game is about.
    children: Children,
) -> impl IntoView {
    view! {
        <a class="cover" href=address>
            <Picture class="cover-art" symbol=picture />
            <h2>{title}</h2>
            <p>{children()}</p>
            <span class="button primary"><Text value=invitation /></span>
        </a>
    }
}
