//! Which drawings the page has.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The ids of those of one `kind`. A `place` needs a tile for the map too.
pub fn drawings(kind: &str) -> Vec<String> {
    let Ok(symbols) = document().query_selector_all(&format!("symbol[id^={kind}-]")) else {
        return Vec::new();
    };
    let has_tile = |id: &str| {
        document()
            .get_element_by_id(&id.replacen(kind, "tile", 1))
            .is_some()
    };
    let symbols = (0..symbols.length()).filter_map(|index| symbols.item(index));
    let ids = symbols.map(|symbol| symbol.unchecked_into::<Element>().id());
    ids.filter(|id| kind != "place" || has_tile(id)).collect()
}

/// Whether the page has no such drawing, as far as can be told before all the art has arrived.
pub fn is_undrawn(id: &str) -> bool {
    let has_all_art = || {
        let page = document().document_element();
        page.is_some_and(|page| page.has_attribute("data-has-art"))
    };
    document().get_element_by_id(id).is_none() && has_all_art()
}
