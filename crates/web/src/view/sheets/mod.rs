//! The one dialog, and what it shows for each sheet.

mod games;
mod menu;
mod reading;

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::controls::icon_button;
use super::dom::{El, afterwards, button, effect, el, paragraph};
use super::{Ui, art, message};
use crate::activity::Tone;
use crate::browser::send;
use crate::browser::words::text;
use crate::describe::games::Family;
use crate::describe::players::player;
use crate::phrase::{Phrase, say};
use crate::scene::sheet::Sheet;
use crate::shell::{Event, Part, Shell};

pub struct Content {
    pub title: Phrase,
    pub back: Option<Sheet>,
    pub body: Vec<El>,
}

/// `None` for a sheet that some other part draws.
pub type Draw = fn(Ui, &Sheet) -> Option<Content>;

pub fn dialog(ui: Ui) -> El {
    // A sheet is drawn once its part has come.
    let is_ready =
        |shell: &Shell, sheet: &Sheet| Part::of(sheet).is_none_or(|part| shell.activities.state(part).is_some());
    let sheet = ui.watch(move |shell| shell.sheet.as_ref().map(|sheet| (sheet.clone(), is_ready(shell, sheet))));
    let dialog = el("dialog", "").attr("aria-labelledby", "sheet-title").rebuilt(move || {
        let Some((sheet, ready)) = sheet.get_clone() else { return Vec::new() };
        untrack(|| {
            let drawn = ui.sheets.get_clone().into_iter().filter(|_| ready).find_map(|draw| draw(ui, &sheet));
            vec![frame(ui, drawn.unwrap_or_else(|| awaited(ui)))]
        })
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

fn frame(ui: Ui, Content { title, back, body }: Content) -> El {
    let top = el("div", "sheet-top")
        .children(back.map(|sheet| icon_button(art::BACK, say::back(), Event::Open(sheet)).attr("data-mirrored", "")))
        .child(el("h2", "").attr("id", "sheet-title").attr("tabindex", "-1").attr("autofocus", "").say(title))
        .child(icon_button(art::CLOSE, say::close(), Event::CloseSheet));
    // Focusable, so that a long sheet of plain text can be scrolled by keyboard.
    let body = el("div", "sheet-body")
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-labelledby", "sheet-title")
        .children(body);
    // The status line cannot be heard from inside a dialog, so this speaks for it, headline and all.
    let headline = ui.watch(|shell| {
        (shell.note.phrase.is_some() && shell.note.tone == Tone::Spoken).then(|| shell.scene.headline.clone())
    });
    let note = el("p", "note")
        .attr("role", "alert")
        .child(message::said(ui.watch(|shell| shell.note.clone())))
        .child(el("span", "unseen").live_text(move || headline.with(|headline| headline.iter().map(text).collect())));
    let reminder = message::reminder(ui.pick(|scene| scene.slots.reminder.clone().or(scene.slots.offer.clone())));
    el("div", "sheet").child(top).child(reminder).child(body).child(note)
}

/// While a sheet's part is on its way, or could not be fetched.
fn awaited(ui: Ui) -> Content {
    let failed =
        ui.watch(|shell| shell.sheet.as_ref().and_then(Part::of).is_some_and(|part| shell.fetching.has_failed(part)));
    let again = button("primary", say::try_again(), Event::Refetch).flag("hidden", move || !failed.get());
    Content { title: say::loading(), back: Some(Sheet::Menu), body: vec![again] }
}

/// The sheets that need no other part.
pub fn draw(ui: Ui, sheet: &Sheet) -> Option<Content> {
    let scene = ui.scene.get_clone();
    let (board, to_menu) = (&scene.board, Some(Sheet::Menu));
    let (title, back, body) = match sheet {
        Sheet::Menu => (say::menu(), None, menu::menu(ui)),
        Sheet::Series => (say::play_series(), to_menu, menu::series()),
        &Sheet::Symbol(seat) => (say::symbol_title(player(&board.cast, seat)), None, menu::symbols(&board.cast, seat)),
        Sheet::Games => (say::choose_game(), None, games::list(board.rules())),
        &Sheet::Rules(rules) => {
            let free = !scene.rules_are_settled;
            ((Family::of(rules).name)(), free.then_some(Sheet::Games), games::rules(rules, free))
        }
        Sheet::Help => (say::help(), to_menu, games::help(board.rules())),
        Sheet::BoardInWords => (say::board_in_words(), None, vec![reading::reading(ui)]),
        Sheet::Confirm(question) => {
            (question.title.clone(), None, confirm(question.about.clone(), question.yes.clone(), Event::Confirm))
        }
        _ => return None,
    };
    Some(Content { title, back, body })
}

pub fn confirm(question: Phrase, yes: Phrase, event: Event) -> Vec<El> {
    let buttons =
        el("div", "buttons").child(button("", say::cancel(), Event::CloseSheet)).child(button("danger", yes, event));
    vec![paragraph(question), buttons]
}
