//! The focus never drops to the body, whatever disappears from under it.

use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Ui;
use super::dom::{afterwards, effect, find};

/// How to find the twin of the focused part of the first HTML.
pub fn selector_of_focused() -> Option<String> {
    let focused = document().active_element()?;
    let by_cell = focused.get_attribute("data-cell").map(|cell| format!("[data-cell={cell}]"));
    by_cell.or_else(|| focused.get_attribute("id").map(|id| format!("#{id}")))
}

pub fn keep(ui: Ui, first: Option<String>) {
    let last = create_signal(None::<HtmlElement>);
    EventListener::new(&document(), "focusin", move |event| last.set(event.target().map(JsCast::unchecked_into)))
        .forget();
    first.and_then(|selector| find(&selector)).map(|element| element.focus());

    effect(move || {
        ui.shell.track();
        afterwards(move || {
            let shown = |element: &HtmlElement| {
                element.is_connected() && element.matches("[hidden], [hidden] *, dialog:not([open]) *") == Ok(false)
            };
            if last.get_clone_untracked().is_some_and(|last| !shown(&last)) {
                let refuges = ["dialog[open] h2", "#board [tabindex='0']", ".panel:not([hidden])"];
                refuges.into_iter().filter_map(find).find(shown).map(|refuge| refuge.focus());
            }
        });
    });
}
