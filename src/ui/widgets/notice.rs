//! A message about something that went wrong.

use leptos::prelude::*;

use super::text::Text;

#[component]
pub fn Notice(
    #[prop(into)] message: TextProp,
    /// Buttons for what can be done about it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p><Text value=message /></p>
            {children.map(|buttons| buttons())}
        </div>
    }
}
