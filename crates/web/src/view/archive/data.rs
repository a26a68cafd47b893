//! "Your data": exporting, importing and erasing.

use std::cell::Cell;

use noughts_rules::Seat;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::archive::identity::Question;
use crate::archive::{self, Archive, phrases};
use crate::browser::words::text;
use crate::browser::{files, saves, send};
use crate::phrase::say;
use crate::profile::people::Person;
use crate::scene::sheet::Sheet;
use crate::shell::{Event, Part};
use crate::view::controls::file_button;
use crate::view::dom::{El, afterwards, button, el, find, paragraph};
use crate::view::{Ui, art};

pub fn data(ui: Ui) -> El {
    let question = ui.watch_part(Part::Archive, |archive: &Archive, _| archive.question().cloned());
    let was_asking = Cell::new(false);
    el("div", "data").rebuilt(move || {
        let question = question.get_clone();
        // What had the focus has gone.
        if was_asking.replace(question.is_some()) || question.is_some() {
            afterwards(|| _ = find("#same-person").or_else(|| find("#sheet-title")).map(|heading| heading.focus()));
        }
        untrack(|| question.map_or_else(|| choices(ui), |question| ask(ui, &question)))
    })
}

fn choices(ui: Ui) -> Vec<El> {
    let (kept, with_secrets) = (create_signal(false), create_signal(false));
    spawn_local(async move { _ = (saves::is_kept().await && kept.is_alive()).then(|| kept.set(true)) });
    let export = move |_| send(Event::Archive(archive::Event::Export { with_secrets: with_secrets.get_untracked() }));
    let has_secrets = ui.watch(|shell| !shell.cx.save.seats.is_empty() || !shell.cx.save.groups.is_empty());
    let secrets = el("label", "secrets")
        .flag("hidden", move || !has_secrets.get())
        .child(el("input", "").attr("type", "checkbox").on("change", move |_| with_secrets.set_fn(|ticked| !ticked)))
        .child(
            el("span", "").say(say::export_secrets()).text(" ").child(el("small", "").say(say::export_secrets_about())),
        );
    let buttons = el("div", "buttons")
        .child(el("button", "").say(say::export()).on("click", export))
        .children(file_button(say::import(), |file| spawn_local(files::import(file))));
    vec![
        paragraph(say::data_about()),
        secrets,
        buttons,
        button("danger", say::erase(), Event::Open(Sheet::Erase)),
        // Last, so that nothing moves when the browser answers.
        el("small", "").live_text(move || text(&if kept.get() { say::data_kept() } else { say::data_not_kept() })),
    ]
}

fn ask(ui: Ui, question: &Question) -> Vec<El> {
    let [title, theirs, own] = ui.shell.with(|shell| phrases::same_person(question, &shell.cx.save.people));
    let line = |person: &Person, about| {
        el("p", "person").child(art::mark(&person.player.symbol, Seat::One)).child(el("span", "").say(about))
    };
    let answer = |label, is_same| button("", label, Event::Archive(archive::Event::Answer(question.link(), is_same)));
    vec![
        el("h3", "").attr("id", "same-person").attr("tabindex", "-1").say(title),
        line(&question.theirs, theirs),
        line(&question.own, own),
        el("div", "buttons").child(answer(say::same_person(), true)).child(answer(say::someone_else(), false)),
    ]
}
