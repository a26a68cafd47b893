//! The one dialog, and what it shows for each sheet.

mod data;
mod games;
mod learn;
mod menu;
mod statistics;

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::controls::icon_button;
use super::dom::{El, Text, afterwards, button, effect, el};
use super::links::{link_box, qr_code, warning};
use super::{Ui, art};
use crate::browser::send;
use crate::model::{Action, Event, Sheet};
use crate::words::games::Family;
use crate::words::{board, labels, players};

pub fn dialog(ui: Ui) -> El {
    let sheet = ui.watch(|model| model.sheet.clone());
    let dialog = el("dialog", "").attr("aria-labelledby", "sheet-title").rebuilt(move || {
        let sheet = sheet.get_clone();
        untrack(|| sheet.map(|sheet| content(ui, sheet)).into_iter().collect())
    });
    let element: HtmlDialogElement = dialog.dom().unchecked_into();
    let (closed, backdrop) = (element.clone(), element.clone());
    effect(move || {
        if sheet.with(Option::is_none) {
            return element.close();
        }
        // On a first load the dialog is not in the page yet, and cannot be opened until it is.
        let element = element.clone();
        afterwards(move || {
            _ = (sheet.with_untracked(Option::is_some) && !element.open()).then(|| element.show_modal())
        });
    });
    dialog.on("close", move |_| _ = (!closed.open()).then(|| send(Event::CloseSheet))).on("click", move |event| {
        if event.target().as_ref() == Some(backdrop.as_ref()) {
            send(Event::CloseSheet);
        }
    })
}

fn content(ui: Ui, sheet: Sheet) -> El {
    let scene = ui.scene.get_clone();
    let to_menu = Some(Sheet::Menu);
    let (title, back, body): (String, _, Vec<El>) = match sheet {
        Sheet::Menu => (labels::MENU.into(), None, menu::menu(ui)),
        Sheet::Series => (labels::SERIES.into(), to_menu, menu::series()),
        Sheet::Symbol(seat) => (players::symbol_title(&scene.cast, seat), None, menu::symbols(&scene, seat)),
        Sheet::Learn => {
            (labels::LEARN.into(), to_menu, learn::learn(&ui.model.with(|model| model.save.progress.clone())))
        }
        Sheet::Games => (labels::GAMES.into(), None, games::list(scene.rules())),
        Sheet::Rules(rules) => {
            let free = !ui.model.with(|model| model.is_in_room());
            (Family::of(rules).name.into(), free.then_some(Sheet::Games), games::rules(rules, free))
        }
        Sheet::Help => (labels::HELP.into(), to_menu, games::help(scene.rules())),
        Sheet::BoardInWords => {
            (labels::BOARD_IN_WORDS.into(), None, board::read_out(&scene).into_iter().map(paragraph).collect())
        }
        Sheet::Statistics => (labels::STATISTICS.into(), to_menu, vec![statistics::statistics(ui)]),
        Sheet::Share(fragment) => (labels::SHARE_GAME.into(), to_menu, share(ui, &fragment)),
        Sheet::PrivateLink => (labels::PRIVATE_TITLE.into(), to_menu, private_link(ui)),
        Sheet::Data => (labels::DATA.into(), to_menu, data::data()),
        Sheet::ConfirmErase => (
            labels::ERASE_TITLE.into(),
            Some(Sheet::Data),
            confirm(labels::ERASE_ABOUT, labels::ERASE_CONFIRM, Event::Erase),
        ),
        Sheet::ConfirmLevel(level) => (
            labels::LEVEL_TITLE.into(),
            None,
            confirm(labels::LEVEL_ABOUT, labels::LEVEL_CONFIRM, Event::ChooseLevel(level)),
        ),
        Sheet::ConfirmResign => (
            labels::RESIGN_TITLE.into(),
            None,
            confirm(labels::RESIGN_ABOUT, labels::RESIGN_CONFIRM, Event::Press(Action::Resign)),
        ),
    };
    let top = el("div", "sheet-top")
        .children(back.map(|sheet| icon_button(art::BACK, labels::BACK, Event::Open(sheet))))
        .child(el("h2", "").attr("id", "sheet-title").attr("tabindex", "-1").attr("autofocus", "").text(title))
        .child(icon_button(art::CLOSE, labels::CLOSE, Event::CloseSheet));
    let note = el("p", "note").attr("role", "alert").live_text(move || ui.model.with(|model| model.sheet_note.clone()));
    // Focusable, so that a long sheet of plain text can be scrolled by keyboard.
    let body = el("div", "sheet-body")
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-labelledby", "sheet-title")
        .children(body);
    el("div", "sheet").child(top).child(body).child(note)
}

fn paragraph(text: impl Into<Text>) -> El {
    el("p", "").text(text)
}

fn share(ui: Ui, fragment: &str) -> Vec<El> {
    let link = ui.model.with(|model| format!("{}{fragment}", model.base()));
    let warning = warning(&link, labels::SHARE_ONLY_HERE);
    [paragraph(labels::SHARE_ABOUT), link_box(labels::GAME_LINK, link)].into_iter().chain(warning).collect()
}

fn private_link(ui: Ui) -> Vec<El> {
    let link = ui.model.with(|model| model.private_link()).unwrap_or_default();
    let extras = warning(&link, labels::ONLY_THIS_COMPUTER).into_iter().chain(qr_code(&link));
    [paragraph(labels::PRIVATE_ABOUT), link_box(labels::PRIVATE_LINK, link)].into_iter().chain(extras).collect()
}

fn confirm(question: &'static str, yes: &'static str, event: Event) -> Vec<El> {
    let buttons =
        el("div", "buttons").child(button("", labels::CANCEL, Event::CloseSheet)).child(button("danger", yes, event));
    vec![paragraph(question), buttons]
}
