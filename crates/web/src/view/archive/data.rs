use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::archive;
use crate::browser::words::text;
use crate::browser::{files, saves};
use crate::phrase::say;
use crate::scene::sheet::Sheet;
use crate::shell::Event;
use crate::view::controls::file_button;
use crate::view::dom::{El, button, el, paragraph};

pub fn data() -> Vec<El> {
    let kept = create_signal(false);
    spawn_local(async move { _ = (saves::is_kept().await && kept.is_alive()).then(|| kept.set(true)) });
    vec![
        paragraph(say::data_about()),
        el("div", "buttons")
            .child(button("", say::export(), Event::Archive(archive::Event::Export)))
            .children(file_button(say::import(), |file| spawn_local(files::import(file)))),
        button("danger", say::erase(), Event::Open(Sheet::Erase)),
        // Last, so that nothing moves when the browser answers.
        el("small", "").live_text(move || text(&if kept.get() { say::data_kept() } else { say::data_not_kept() })),
    ]
}
