//! The edge at which a phrase becomes text. `static/words.js` does the work.

use std::cell::OnceCell;

use js_sys::Promise;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::send;
use crate::phrase::Phrase;
use crate::profile::to_json;
use crate::shell::Event;

#[wasm_bindgen(js_namespace = words)]
extern "C" {
    fn say(phrase: &str) -> String;
    fn offered() -> Vec<String>;
    fn complete() -> Promise;
    fn choose(code: Option<String>) -> Promise;
}

thread_local! {
    /// Set each time that the language changes.
    static CHANGES: OnceCell<Signal<()>> = const { OnceCell::new() };
}

pub(super) fn start() {
    CHANGES.with(|cell| cell.set(create_signal(())).ok());
}

/// Whatever calls this runs again when the language changes.
pub fn text(phrase: &Phrase) -> String {
    CHANGES.with(|cell| cell.get().map(|changes| changes.track()));
    say(&to_json(phrase))
}

/// The code of each language, and its name for itself.
pub fn languages() -> Vec<(String, String)> {
    offered().as_chunks().0.iter().map(|[code, name]| (code.clone(), name.clone())).collect()
}

/// Fetches the words that only the parts use.
pub fn fetch_the_rest() -> JsFuture {
    complete().into()
}

pub(super) fn change_language(code: Option<String>) {
    spawn_local(async {
        match JsFuture::from(choose(code)).await {
            Ok(_) => _ = CHANGES.with(|cell| cell.get().map(|changes| changes.set(()))),
            Err(_) => send(Event::LanguageFailed),
        }
    });
}
