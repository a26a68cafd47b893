//! Form controls that several screens share.

use js_sys::Reflect;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlInputElement, HtmlSelectElement, ShareData};

use super::art;
use super::dom::{El, Text, effect, el};
use crate::browser::{has, send};
use crate::data::link;
use crate::model::Event;
use crate::words::{labels, notices};

pub fn icon_button(icon: &'static str, label: impl Into<Text>, event: Event) -> El {
    el("button", "round").attr("type", "button").attr("aria-label", label).child(art::icon(icon)).sends(event)
}

pub fn text_field() -> El {
    el("input", "")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("autocomplete", "off")
        .attr("autocapitalize", "none")
        .attr("spellcheck", "false")
}

pub fn labelled(label: &'static str, control: El) -> El {
    el("label", "labelled").child(el("span", "").text(label)).child(control)
}

/// A form around `field`, or around the one field inside it, that sends what was typed.
pub fn line_form(field: El, event: fn(String) -> Event, clear: bool) -> El {
    let form = el("form", "line").attr("novalidate", "").child(field);
    let input = form.dom().query_selector("input").ok().flatten().map(JsCast::unchecked_into::<HtmlInputElement>);
    form.on("submit", move |submitted| {
        submitted.prevent_default();
        if let Some(input) = &input {
            let text = input.value();
            if clear {
                input.set_value("");
            }
            send(event(text));
        }
    })
}

/// A labelled field with its own button.
pub fn ask(label: &'static str, field: El, go: &'static str, event: fn(String) -> Event) -> El {
    line_form(labelled(label, field), event, false).child(el("button", "").text(go))
}

/// A drop-down list. `chosen` and `choose` deal in places in `names`.
pub fn choice_list(
    names: Vec<String>,
    chosen: impl Fn() -> Option<usize> + 'static,
    choose: impl Fn(usize) + 'static,
) -> El {
    let list = el("select", "").children(names.into_iter().map(|name| el("option", "").text(name)));
    let element: HtmlSelectElement = list.dom().unchecked_into();
    let source = element.clone();
    effect(move || element.set_selected_index(chosen().map_or(-1, |index| index as i32)));
    list.on("change", move |_| _ = usize::try_from(source.selected_index()).map(&choose))
}

/// Radio buttons that look like chips. Each choice is a label's content and whether it is chosen now.
pub fn radios(legend: &'static str, choices: Vec<(El, bool)>, choose: impl Fn(usize) + Copy + 'static) -> El {
    let chip = |(index, (content, chosen)): (usize, (El, bool))| {
        let radio = el("input", "").attr("type", "radio").attr("name", legend).attr_if(chosen, "checked", "");
        el("label", "chip").child(radio.on("change", move |_| choose(index))).child(content)
    };
    el("fieldset", "")
        .child(el("legend", "").text(legend))
        .child(el("div", "chips").children(choices.into_iter().enumerate().map(chip)))
}

/// Shown beside a link that other devices cannot open.
pub fn warning(link: &str, text: &'static str) -> Option<El> {
    link::is_local(link).then(|| el("p", "warning").text(text))
}

/// A link to pass on, with the ways that this browser has of doing so.
pub fn link_box(label: &'static str, link: String) -> El {
    let field = text_field().attr("readonly", "").attr("dir", "ltr").attr("value", link.clone());
    let input: HtmlInputElement = field.dom().unchecked_into();
    let selected = input.clone();
    let field = field.on("focus", move |_| selected.select());
    let copy = el("button", "").attr("type", "button").text(labels::COPY).on("click", move |_| copy(&input));
    let share = has(&window().navigator(), "share").then(|| {
        el("button", "").attr("type", "button").text(labels::SHARE).on("click", move |_| {
            let data = ShareData::new();
            data.set_url(&link);
            // Closing the share sheet rejects the promise, and is no error.
            settle(&window().navigator().share_with_data(&data), |_| {});
        })
    });
    el("div", "link").child(labelled(label, field)).child(el("div", "buttons").child(copy).children(share))
}

fn copy(field: &HtmlInputElement) {
    let report = |copied| send(Event::Note(if copied { notices::COPIED } else { notices::COPY_BY_HAND }));
    field.select();
    let navigator = window().navigator();
    if has(&navigator, "clipboard") {
        settle(&navigator.clipboard().write_text(&field.value()), report);
    } else {
        // Plain http has only the old way.
        report(document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true));
    }
}

/// Calls `done` with whether the promise was kept.
fn settle(promise: &js_sys::Promise, done: fn(bool)) {
    let [kept, broken] = [true, false].map(|outcome| Closure::once_into_js(move |_: JsValue| done(outcome)));
    let _ = Reflect::get(promise, &"then".into())
        .and_then(|then| then.unchecked_into::<js_sys::Function>().call2(promise, &kept, &broken));
}
