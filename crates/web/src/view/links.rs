//! The ways of passing a link to another device.

use js_sys::Reflect;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlInputElement, ShareData};

use super::controls::{labelled, text_field};
use super::dom::{El, el, svg};
use crate::browser::{has, send};
use crate::data::link;
use crate::model::Event;
use crate::words::{labels, notices};

/// Black on white in every theme, with the margin that scanners need.
pub fn qr_code(text: &str) -> Option<El> {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), qrcodegen::QrCodeEcc::Low).ok()?;
    let size = code.size();
    let dark = (0..size * size).map(|index| (index % size, index / size)).filter(|&(x, y)| code.get_module(x, y));
    let data: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + 3, y + 3)).collect();
    let picture = svg("svg", "qr").attr("viewBox", format!("0 0 {0} {0}", size + 6));
    Some(picture.attr("role", "img").attr("aria-label", labels::QR_CODE).child(svg("path", "").attr("d", data)))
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
