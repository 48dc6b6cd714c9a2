//! Plain elements of any kind.
//!
//! Each distinct `view!` adds its own code to the download, and the Arena has tables, lists and
//! figures of many shapes. Everything made here has one type, so they share one copy.

use leptos::attr::custom::custom_attribute;
use leptos::html::custom;
use leptos::prelude::*;

use crate::ui::widgets::text;

/// The attributes that a [`Tag`] can have. With a place for each, drawing an element again touches
/// only those that changed, so it keeps the focus and a screen reader does not repeat it.
const ATTRIBUTES: [&str; 12] = [
    "aria-hidden",
    "aria-label",
    "class",
    "data-testid",
    "for",
    "id",
    "label",
    "role",
    "scope",
    "tabindex",
    "title",
    "value",
];

/// An element's name and attributes, waiting for its content.
pub struct Tag {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
}

pub fn tag(name: &'static str) -> Tag {
    Tag {
        name,
        attributes: Vec::new(),
    }
}

impl Tag {
    pub fn set(mut self, key: &'static str, value: &str) -> Self {
        debug_assert!(ATTRIBUTES.contains(&key), "{key} is not in ATTRIBUTES");
        self.attributes.push((key, value.to_owned()));
        self
    }

    pub fn class(self, class: &str) -> Self {
        self.set("class", class)
    }

    pub fn around(self, children: Vec<AnyView>) -> AnyView {
        let attributes = ATTRIBUTES.map(|key| {
            let given = self.attributes.iter().find(|given| given.0 == key);
            custom_attribute(key, given.map(|given| given.1.clone()))
        });
        // Leptos reuses an element only if its name equals the DOM's, which is in capitals.
        custom(self.name.to_ascii_uppercase())
            .add_any_attr(<(_, _, _, _, _, _, _, _, _, _, _, _)>::from(attributes))
            .child(children)
            .into_any()
    }

    pub fn holding(self, child: AnyView) -> AnyView {
        self.around(vec![child])
    }

    pub fn saying(self, words: &str) -> AnyView {
        self.holding(text(words))
    }
}

/// A warrior's name, which cannot reorder the text around it whatever its script.
pub fn name(name: &str) -> AnyView {
    tag("bdi").saying(name)
}

/// A sentence of ours, with any of `names` that might run from right to left set apart.
pub fn sentence(words: &str, names: &[String]) -> AnyView {
    let mut pieces = Vec::new();
    let mut plain_from = 0;
    for (at, _) in words.char_indices() {
        let starts_here = |name: &&String| !name.is_ascii() && words[at..].starts_with(*name);
        let longest = names.iter().filter(starts_here).max_by_key(|it| it.len());
        if let Some(found) = longest.filter(|_| at >= plain_from) {
            pieces.push(text(&words[plain_from..at]));
            pieces.push(name(found));
            plain_from = at + found.len();
        }
    }
    pieces.push(text(&words[plain_from..]));
    tag("span").around(pieces)
}

/// Words for screen readers alone.
pub fn unseen(words: &str) -> AnyView {
    tag("span").class("visually-hidden").saying(words)
}

/// A box whose styles can read `--share`, a percentage made from a `share` of 0 to 1.
pub fn gauge(class: &'static str, share: f64) -> AnyView {
    let tenths = (share * 1000.0) as u32;
    let percentage = format!("{}.{}%", tenths / 10, tenths % 10);
    view! { <div class=class style=("--share", percentage)></div> }.into_any()
}

/// A card with a heading.
pub fn panel(class: &str, title: &str, mut content: Vec<AnyView>) -> AnyView {
    content.insert(0, tag("h2").set("tabindex", "-1").saying(title));
    tag("section")
        .class(&format!("panel {class}"))
        .around(content)
}

/// A table with a heading for each column. Its `rows` come from [`row`].
pub fn table(columns: Vec<AnyView>, rows: Vec<AnyView>) -> AnyView {
    let mut headings = Vec::new();
    for column in columns {
        headings.push(tag("th").set("scope", "col").holding(column));
    }
    let head = tag("thead").holding(tag("tr").around(headings));
    tag("table").around(vec![head, tag("tbody").around(rows)])
}

pub fn row(heading: &str, cells: Vec<AnyView>) -> AnyView {
    let mut row = vec![tag("th").set("scope", "row").saying(heading)];
    for cell in cells {
        row.push(tag("td").holding(cell));
    }
    tag("tr").around(row)
}

/// A chart's figures, folded away until they are asked for.
pub fn figures_of_chart(table: AnyView) -> AnyView {
    tag("details").around(vec![tag("summary").saying("Show as a table"), table])
}
