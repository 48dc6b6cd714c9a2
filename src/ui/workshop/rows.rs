//! The rows behind the text area. Each holds an unseen copy of one line, so it wraps as that line
//! does, and can carry its number and its marks.
//!
//! They are kept by hand, since a `<For>` would look at every line of a long story on every key.

use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use crate::story::Keyword;
use crate::ui::browser::Mounted;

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

    // A row is reused where it can be, as a new one makes the browser count them all again.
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
