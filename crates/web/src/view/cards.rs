//! The two players, their score, and the progress of a series.

use noughts_rules::{Level, Seat};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::controls::{choice_list, text_field};
use super::dom::{El, effect, el, field_of, select};
use super::{Ui, art};
use crate::browser::send;
use crate::model::{Card, CardKind, Event, Sheet};
use crate::words::{labels, players};

pub fn players(ui: Ui) -> Vec<El> {
    let between = el("p", "between").live_text(move || ui.scene.with(players::between));
    vec![card(ui, Seat::One), between, card(ui, Seat::Two), progress(ui)]
}

fn card(ui: Ui, seat: Seat) -> El {
    let card = ui.pick(move |scene| scene.card(seat));
    let (kind, symbol) =
        (select(move || card.with(|card| card.kind)), select(move || card.with(|card| card.symbol.clone())));
    let score =
        el("b", "").attr("data-score", art::seat_key(seat)).live_text(move || card.with(|card| card.score.to_string()));
    el("div", "card")
        .attr("data-seat", art::seat_key(seat))
        .flag("data-lit", move || card.with(|card| card.lit))
        .flag("data-away", move || card.with(|card| card.away))
        .rebuilt(move || {
            let holder = match kind.get() {
                CardKind::Locked => el("span", "symbol").attr("role", "img"),
                _ => el("button", "symbol").attr("aria-haspopup", "dialog").sends(Event::Open(Sheet::Symbol(seat))),
            };
            let holder = holder
                .attr("id", ["symbol-x", "symbol-o"][seat as usize])
                .live("aria-label", move || {
                    Some(ui.scene.with(|scene| players::symbol_button(&scene.cast, seat)).into())
                })
                .rebuilt(move || vec![symbol.with(|symbol| art::mark(symbol, seat))]);
            let name = match kind.get() {
                CardKind::Editable => name_field(ui, seat, card),
                CardKind::Level => level(ui),
                CardKind::Locked => {
                    el("span", "name").attr("dir", "auto").live_text(move || card.with(Card::shown_name))
                }
            };
            vec![holder, name]
        })
        .child(el("span", "unseen").text(labels::WINS))
        .child(score)
}

fn name_field(ui: Ui, seat: Seat, card: ReadSignal<Card>) -> El {
    let field = text_field().attr("class", "name").attr("autocapitalize", "words").attr("enterkeyhint", "done");
    let input: HtmlInputElement = field.dom().unchecked_into();
    let name = select(move || card.with(|card| card.name.clone()));
    effect(move || input.set_value(&name.get_clone()));
    field
        .attr("id", ["name-x", "name-o"][seat as usize])
        .live("placeholder", move || Some(card.with(|card| card.default_name).into()))
        .live("aria-label", move || Some(ui.scene.with(|scene| players::name_field(scene, seat)).into()))
        .on("focus", |event| _ = field_of(&event).map(|field| field.select()))
        .on("change", move |event| _ = field_of(&event).map(|field| send(Event::Rename(seat, field.value()))))
        // A refused name stays to be mended until the field is left.
        .on("blur", move |event| {
            if let Some(field) =
                field_of(&event).filter(|_| name.is_alive() && !ui.model.with_untracked(|model| model.is_renaming()))
            {
                field.set_value(&name.get_clone_untracked());
            }
        })
        .on("keydown", move |event| {
            let (key, Some(field)) = (event.unchecked_ref::<KeyboardEvent>().key(), field_of(&event)) else { return };
            if key == "Escape" {
                field.set_value(&name.get_clone_untracked());
            }
            // On a phone, leaving the field is what puts the keyboard away.
            if key == "Enter"
                && window().match_media("(hover: none)").ok().flatten().is_some_and(|query| query.matches())
            {
                let _ = field.blur();
            }
        })
}

fn level(ui: Ui) -> El {
    let (rules, level) = (
        ui.pick(|scene| scene.rules()),
        ui.watch(|model| match model.sheet {
            // Until the change is confirmed or cancelled.
            Some(Sheet::ConfirmLevel(level)) => level,
            _ => model.save.tab.level,
        }),
    );
    el("span", "level").rebuilt(move || {
        let names = Level::ALL.iter().map(|&level| players::level(level, rules.get()).to_owned()).collect();
        let chosen = move || Level::ALL.iter().position(|&each| each == level.get());
        vec![
            choice_list(names, chosen, |index| send(Event::ChooseLevel(Level::ALL[index])))
                .attr("aria-label", labels::LEVEL),
        ]
    })
}

/// One pip for each game of the series. The status line says the same in words.
fn progress(ui: Ui) -> El {
    let series = ui.pick(|scene| scene.series.clone());
    el("div", "pips").attr("aria-hidden", "true").rebuilt(move || {
        let Some(series) = series.get_clone() else { return Vec::new() };
        let results = series.score().results();
        let pip = |game| match results.get(game) {
            Some(&Some(winner)) => el("i", "").attr("data-seat", art::seat_key(winner)),
            Some(None) => el("i", "drawn"),
            None => el("i", ""),
        };
        (0..results.len().max(series.length().into())).map(pip).collect()
    })
}
