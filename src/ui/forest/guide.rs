//! How to play the Forest.

use leptos::prelude::*;

#[component]
pub fn ForestGuide() -> impl IntoView {
    view! {
        <div class="guide">
            <p>"Find the sword, bring something to eat, and defeat the dragon."</p>
            <p>
                "Type what you want to do, such as “go north”, “talk to the owl” or “give apple \
                to bees”. Spelling does not matter much."
            </p>
            <p>
                "Or just tap. Underlined words can be looked at, and then the buttons show what \
                you might try. Tap a thing in your backpack to use or drop it, and a place on the \
                map to walk there."
            </p>
            <p>"The dragon is only part of the story. Helping the forest's folk earns a higher rank."</p>
            <p>"Stuck? Ask for a hint, up to three times. Made a mistake? Undo it."</p>
        </div>
    }
}
