//! The stories that come with Lyrica. Each is a file in stories/, fetched when it is needed.

use std::sync::Arc;

use adventure::saves::StoryId;
use base::text::capitalised;
use story::World;

use super::browser::fetch_text;

const SHIPPED: [&str; 3] = ["forest", "lost-property", "lighthouse"];

/// Why a story cannot be played.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum StoryError {
    #[error("The story could not be downloaded. Check your connection and try again, or reload.")]
    Unfetched,
    #[error("The story's file has a mistake. {0}")]
    Mistaken(String),
}

pub fn shipped() -> impl Iterator<Item = StoryId> {
    SHIPPED.into_iter().filter_map(StoryId::new)
}

/// The text of `stories/<name>.txt`.
pub async fn text_of(name: &str) -> Result<String, StoryError> {
    let text = fetch_text(&format!("stories/{name}.txt")).await;
    text.ok_or(StoryError::Unfetched)
}

pub async fn load(story: StoryId) -> Result<Arc<World>, StoryError> {
    World::load(&text_of(story.as_str()).await?)
        .map(Arc::new)
        .map_err(|mistakes| {
            StoryError::Mistaken(mistakes.iter().take(1).map(ToString::to_string).collect())
        })
}

/// What the page calls a story, whether or not it has been fetched: "Forest".
pub fn name_of(story: StoryId) -> String {
    if story.fingerprint().is_some() {
        return "Shared story".to_owned();
    }
    let words: Vec<String> = story.as_str().split('-').map(capitalised).collect();
    words.join(" ")
}
