//! The rows behind the text area. Each holds an unseen copy of one line, so it wraps as that line
//! does, and can carry its number and its marks.
//!
//! They are kept by hand, since a `<For>` would look at every line of a long story on every key.

use leptos::html;
use leptos::prelude::*;
use story::Keyword;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::ui::browser::Mounted;

/// More rows than the tallest screen shows, so that scrolling does not outrun their numbers.
const NUMBERED: usize = 130;
const NUMBERED_ABOVE: usize = 25;

/// Replaces the rows of the lines that differ between `old` and `new`.
pub fn update_rows(rows: &Element, old: Option<&str>, new: &str) -> Option<()> {
    let old: Vec<&str> = old.iter().flat_map(|old| old.split('\n')).collect();
    let new: Vec<&str> = new.split('\n').collect();
    let is_same = |(a, b): &(&&str, &&str)| a == b;
    let above = old.iter().zip(&new).take_while(is_same).count();
    let (old, new) = (&old[above..], &new[above..]);
    let ends = old.iter().rev().zip(new.iter().rev());
    let below = ends.take_while(is_same).count();
    let (old, new) = (&old[..old.len() - below], &new[..new.len() - below]);

    let mut next = row(rows, above + 1);
    for index in 0..old.len().max(new.len()) {
        let row = match next.clone().filter(|_| index < old.len()) {
            Some(row) => row,
            None => {
                let row = document().create_element("div").ok()?;
                rows.insert_before(&row, next.as_deref()).ok()?;
                row
            }
        };
        next = row.next_element_sibling();
        match new.get(index) {
            Some(line) => fill(&row, line),
            None => row.remove(),
        }
    }
    if old.len() != new.len() {
        number_rows(rows);
    }
    Some(())
}

/// Numbers the rows that are in view or nearly so. If every row had a number, a new line would
/// make the browser lay out all those below it.
pub fn number_rows(rows: &Element) -> Option<()> {
    let top = rows
        .closest(".editor")
        .ok()??
        .get_bounding_client_rect()
        .top();
    let lines: Vec<usize> = (1..=rows.child_element_count() as usize).collect();
    let is_above = |row: Element| row.get_bounding_client_rect().bottom() < top;
    let first = lines.partition_point(|line| row(rows, *line).is_some_and(is_above));
    let near = lines.iter().skip(first.saturating_sub(NUMBERED_ABOVE));

    let numbered = rows.query_selector_all("[data-number]").ok()?;
    for old in (0..numbered.length()).filter_map(|index| numbered.item(index)) {
        (old.unchecked_into::<Element>()
            .remove_attribute("data-number"))
        .ok();
    }
    for line in near.take(NUMBERED) {
        (row(rows, *line)?.set_attribute("data-number", &line.to_string())).ok();
    }
    Some(())
}

fn fill(row: &Element, line: &str) {
    let word = line.split_once(':').map_or("", |(word, _)| word.trim());
    let is_heading = |it: &Keyword| it.is_heading() && it.word().eq_ignore_ascii_case(word);
    row.set_attribute("data-line", line).ok();
    (row.toggle_attribute_with_force("data-heading", Keyword::ALL.iter().any(is_heading))).ok();
}

fn row(rows: &Element, line: usize) -> Option<Element> {
    rows.children().item(line.checked_sub(1)? as u32)
}

/// Gives `class` to the rows of these lines, and to no others.
pub fn mark_rows(rows: &Element, class: &str, lines: &[usize]) {
    while let Ok(Some(marked)) = rows.query_selector(&format!(".{class}")) {
        marked.class_list().remove_1(class).ok();
    }
    for row in lines.iter().filter_map(|line| row(rows, *line)) {
        row.class_list().add_1(class).ok();
    }
}

/// Scrolls a line to near the top of the editor, and points it out.
pub fn reveal_row(rows: NodeRef<html::Div>, line: usize) {
    let Some(rows) = rows.element() else {
        return;
    };
    mark_rows(&rows, "is-sought", &[line]);
    if let (Some(row), Ok(Some(editor))) = (row(&rows, line), rows.closest(".editor")) {
        let top_of = |element: &Element| element.get_bounding_client_rect().top() as i32;
        editor.set_scroll_top(top_of(&row) - top_of(&rows) - editor.client_height() / 4);
    }
}
