//! The page's one modal dialog. The browser traps the focus in it and hands it back afterwards.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::browser::{find, focus};
use super::widgets::{button, group, live, nothing, paragraph};

#[derive(Clone)]
struct Content {
    title: String,
    body: Rc<dyn Fn() -> AnyView>,
    /// Runs if the player closes the dialog with Escape or the cross.
    on_dismiss: Rc<dyn Fn()>,
}

#[derive(Clone, Copy)]
pub struct Dialog(RwSignal<Option<Content>, LocalStorage>);

/// A question that must be answered before something is replaced or lost.
pub struct Question<'a> {
    pub title: &'a str,
    pub detail: String,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Dialog {
    pub fn new() -> Self {
        Dialog(RwSignal::new_local(None))
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn open(self, title: &str, body: impl Fn() -> AnyView + 'static) {
        self.show(title, Rc::new(body), Rc::new(|| ()));
    }

    /// Asks `question`. Dismissing it is a no.
    pub fn ask(self, question: Question, answered: impl Fn(bool) + 'static) {
        let answered: Rc<dyn Fn(bool)> = Rc::new(answered);
        let dismissed = answered.clone();
        let Question {
            title,
            detail,
            yes,
            no,
        } = question;
        let body = move || {
            let choice = |class, label, answer| {
                let answered = answered.clone();
                button(class, "", label, move || {
                    self.close();
                    answered(answer);
                })
            };
            let choices = vec![
                choice("button primary", no, false),
                choice("button", yes, true),
            ];
            group(
                "",
                vec![paragraph("", &detail), group("button-row", choices)],
            )
        };
        self.show(title, Rc::new(body), Rc::new(move || dismissed(false)));
    }

    fn show(self, title: &str, body: Rc<dyn Fn() -> AnyView>, on_dismiss: Rc<dyn Fn()>) {
        self.0.set(Some(Content {
            title: title.to_owned(),
            body,
            on_dismiss,
        }));
    }

    /// Closes at once, so that the caller can move the focus to the page behind.
    pub fn close(self) {
        self.0.set(None);
        if let Some(element) = element() {
            element.close();
        }
    }

    fn dismiss(self) {
        let content = self.0.get_untracked();
        self.close();
        if let Some(content) = content {
            (content.on_dismiss)();
        }
    }

    pub fn view(self) -> impl IntoView {
        // Effects run after the content is drawn, so the title is there to take the focus.
        Effect::new(move || {
            if let (true, Some(element)) = (self.0.with(Option::is_some), element()) {
                if !element.open() {
                    element.show_modal().ok();
                }
                focus("#dialog-title");
            }
        });
        let title = move || {
            self.0
                .with(|content| content.as_ref().map(|content| content.title.clone()))
        };
        let body = move || {
            self.0
                .get()
                .map_or_else(nothing, |content| untrack(|| (content.body)()))
        };
        let dismiss_on_backdrop = move |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() {
                self.dismiss();
            }
        };
        view! {
            <dialog
                aria-labelledby="dialog-title"
                on:cancel=move |event: web_sys::Event| {
                    // A cancelled file picker sends the same event, from its input.
                    if event.target() == event.current_target() {
                        self.dismiss();
                    }
                }
                on:click=dismiss_on_backdrop
            >
                <div class="dialog-sheet">
                    <h2 id="dialog-title" tabindex="-1">{title}</h2>
                    {button("button quiet icon-only dialog-close", "close", "Close", move || self.dismiss())}
                    {live(body)}
                </div>
            </dialog>
        }
    }
}

fn element() -> Option<HtmlDialogElement> {
    find("dialog").map(JsCast::unchecked_into)
}
