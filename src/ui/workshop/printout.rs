//! Stories on paper: the ticked ones while My stories is open, and otherwise the one in the editor.
//!
//! The sheets are drawn only when the browser is about to print, so they cost a keystroke nothing.

use leptos::ev;
use leptos::prelude::*;
use story::{Picture, skim};
use web_sys::Event;
use workshop::Note;
use workshop::drafts::{COMMENT, Draft, Particulars};
use workshop::outline::Outline;
use workshop::pictures::{Sitter, sitters};
use workshop::verdict::Finding;

use super::library::Shelf;
use super::map::Plan;
use super::studio::Studio;
use crate::ui::adventure::Art;
use crate::ui::browser::{after_paint, listen};
use crate::ui::widgets::Name;

/// Asks for the sheets ahead of `beforeprint`, which comes too late when a script is printing.
const PREPARE: &str = "lyrica:printing";

#[derive(Clone, PartialEq)]
struct Sheet {
    name: String,
    text: String,
    /// If it is known by now.
    verdict: Option<Finding>,
}

pub fn print() {
    if let Ok(event) = Event::new(PREPARE) {
        window().dispatch_event(&event).ok();
    }
    after_paint(|| drop(window().print()));
}

#[component]
pub fn Printout() -> impl IntoView {
    let (studio, shelf) = (Studio::get(), Shelf::get());
    let sheets = RwSignal::new(Vec::new());
    let prepare = move |_: Event| sheets.set(wanted(studio, shelf));
    for event in [PREPARE, "beforeprint"] {
        listen(&window(), ev::Custom::new(event), prepare);
    }
    // Some phones print with no `beforeprint`.
    if let Ok(Some(media)) = window().match_media("print") {
        listen(&media, ev::change, prepare);
    }
    view! {
        <div class="printout">
            {move || (sheets.read().len() > 1).then(|| view! { <Register sheets=sheets.get() /> })}
            {move || sheets.get().into_iter().map(|sheet| view! { <Paper sheet /> }).collect_view()}
        </div>
    }
}

fn wanted(Studio { draft, check, .. }: Studio, shelf: Shelf) -> Vec<Sheet> {
    let ticked = shelf.ticked_ones();
    if ticked.is_empty() || !shelf.is_open.get() {
        let verdict = check.is_current.get().then(|| check.finding.get());
        return vec![Sheet {
            name: draft.name(),
            text: draft.text.get(),
            verdict,
        }];
    }
    let sheets = ticked.iter().filter_map(|edition| {
        let verdict = shelf.verdicts.read().get(edition).cloned();
        let sheet = |it: &Draft| Sheet {
            name: it.name(),
            text: it.text.clone(),
            verdict,
        };
        draft.saves.read(|store| store.get(&edition.0).map(sheet))
    });
    sheets.collect()
}

/// A page that lists the stories which follow it, with room for a mark.
#[component]
fn Register(sheets: Vec<Sheet>) -> impl IntoView {
    let row = |sheet: Sheet| {
        let about = Particulars::of(&sheet.text);
        view! {
            <tr>
                <td><Name value=sheet.name /></td>
                <td><Name value=about.author.clone().unwrap_or_default() /></td>
                <td>{about.size()}</td>
                <td>{sheet.verdict.as_ref().map(|it| it.in_short().to_owned())}</td>
                <td><Name value=about.comment.unwrap_or_default() /></td>
            </tr>
        }
    };
    let heading = |words| view! { <th>{words}</th> };
    view! {
        <table>
            <thead><tr>{["Name", "Author", "Size", "Verdict", "Mark"].map(heading)}</tr></thead>
            <tbody>{sheets.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn Paper(sheet: Sheet) -> impl IntoView {
    let Sheet {
        name,
        text,
        verdict,
    } = sheet;
    let (about, outline) = (Particulars::of(&text), Outline::of(&text));
    let file = (name != about.title).then(|| view! { <Name value=name /> " · " });
    let left_out = (outline.places_left_out > 0)
        .then(|| format!("Only the first {} places are drawn.", outline.places.len()));
    let drawing = |sitter: Sitter| {
        let picture = sitter.picture.filter(|it| matches!(it, Picture::Grid(_)))?;
        Some(
            view! { <figure><Art picture /><figcaption dir="auto">{sitter.name}</figcaption></figure> },
        )
    };
    let line = |line: &str| {
        let is_heading = skim(line).any(|it| it.0.is_heading()) || line.starts_with(COMMENT);
        view! { <li class:is-heading=is_heading class:is-blank=line.trim().is_empty()>{line.to_owned()}</li> }
    };
    let note = |note: Note| view! { <p>{format!("Line {}: {}", note.line, note.words)}</p> };
    view! {
        <article>
            <header>
                <h2><Name value=about.title.clone() /> " " <Name value=about.byline() /></h2>
                <p>{file} {about.size()}</p>
            </header>
            <div>
                <p><b>{verdict.map(|it| it.words)}</b></p>
                {outline.notes.into_iter().map(note).collect_view()}
                <Plan spots=Signal::stored(outline.places) />
                <p>{left_out}</p>
                <div class="drawn">{sitters(&text).into_iter().filter_map(drawing).collect_view()}</div>
                <ol>{text.trim_end().lines().map(line).collect_view()}</ol>
            </div>
        </article>
    }
}
