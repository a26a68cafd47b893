use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use crate::archive;
use crate::browser::words::text;
use crate::browser::{files, saves};
use crate::phrase::say;
use crate::scene::sheet::Sheet;
use crate::shell::Event;
use crate::view::dom::{El, button, el, paragraph};

pub fn data() -> Vec<El> {
    let file = el("input", "").attr("type", "file").attr("hidden", "");
    let field: HtmlInputElement = file.dom().unchecked_into();
    let chooser = field.clone();
    let file = file.on("change", move |_| {
        field.files().and_then(|files| files.get(0)).into_iter().for_each(|file| spawn_local(files::import(file)));
        // Otherwise choosing the same file again would be no change.
        field.set_value("");
    });
    let import = el("button", "").say(say::import()).on("click", move |_| chooser.click());

    let kept = create_signal(false);
    spawn_local(async move { _ = (saves::is_kept().await && kept.is_alive()).then(|| kept.set(true)) });
    vec![
        paragraph(say::data_about()),
        el("div", "buttons")
            .child(button("", say::export(), Event::Archive(archive::Event::Export)))
            .child(import)
            .child(file),
        button("danger", say::erase(), Event::Open(Sheet::Erase)),
        // Last, so that nothing moves when the browser answers.
        el("small", "").live_text(move || text(&if kept.get() { say::data_kept() } else { say::data_not_kept() })),
    ]
}
