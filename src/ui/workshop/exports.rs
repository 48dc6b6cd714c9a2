//! What JavaScript can ask about a story's text.

use js_sys::Function;
use story::World;
use wasm_bindgen::prelude::*;
use workshop::check::examine;

use crate::ui::widgets::in_part;

/// The worker's side of a check.
#[wasm_bindgen(js_name = examineStory)]
pub async fn examine_story(text: String, tell: Function) {
    let download = in_part!(workshop, fn(&str, &Function), tell_reports);
    download.value().await(&text, &tell);
}

/// Loads a story's text, and lists its mistakes. For the browser's console and the benchmarks.
#[wasm_bindgen(js_name = storyMistakes)]
pub async fn story_mistakes(text: String) -> Vec<String> {
    let download = in_part!(workshop, fn(&str) -> Vec<String>, mistakes);
    download.value().await(&text)
}

/// The solver's report on a story's text. For the browser's console and the benchmarks.
#[wasm_bindgen(js_name = storyReport)]
pub async fn story_report(text: String) -> String {
    let download = in_part!(workshop, fn(&str) -> String, solver::report);
    download.value().await(&text)
}

fn tell_reports(text: &str, tell: &Function) {
    examine(text, |report| {
        tell.call1(&JsValue::NULL, &report.write().into()).ok();
    });
}

fn mistakes(text: &str) -> Vec<String> {
    let mistakes = World::load(text).err().unwrap_or_default();
    mistakes.iter().map(ToString::to_string).collect()
}
