//! Browsers delete saves of their own accord. This asks them not to, and warns where they still do.

use leptos::prelude::*;

use crate::ui::browser::{is_embedded, is_local_file, user_agent};

/// Firefox would put the question to the player, who has asked for nothing. The others just decide.
pub fn ask_to_keep_storage() {
    let storage = window().navigator().storage();
    // Pages served over plain HTTP cannot ask.
    if !user_agent().contains("Firefox/")
        && !storage.is_undefined()
        && let Ok(answer) = storage.persist()
    {
        // A refusal changes nothing, so the answer is only waited for.
        leptos::task::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(answer).await)
        });
    }
}

/// What could take the saves away in this browser, and what keeps them.
#[component]
pub fn KeepingAdvice() -> impl IntoView {
    let agent = user_agent();
    // Every browser on an iPhone or iPad is Safari underneath.
    let is_safari = agent.contains("AppleWebKit/") && !agent.contains("Chrome/");
    let is_installed = js_sys::Reflect::get(&window().navigator(), &"standalone".into())
        .is_ok_and(|standalone| standalone.is_truthy());
    let advice = if is_local_file() && !is_embedded() {
        Some(
            "Some browsers, such as Firefox, lose the saves if this file is moved or renamed. \
             Export them first, in Settings and saves.",
        )
    } else if is_safari && !is_installed {
        Some(
            "On an iPhone or iPad, and in Safari, saves are deleted after a week without a visit. \
             To keep your game, Export it in Settings and saves. Or tap Share, then Add to Home \
             Screen, and Import it there: that copy keeps its saves.",
        )
    } else {
        None
    };
    advice.map(|advice| view! { <p class="aside keeping-advice">{advice}</p> })
}
