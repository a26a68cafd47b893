//! The two players, their score and clocks, their moves, and the progress of a series.

use gloo_events::{EventListener, EventListenerOptions};
use noughts_rules::{Cell, Mark, Seat};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::clock::clock;
pub use super::clock::digits;
use super::controls::{choice_list, key_in_field, text_field};
use super::dom::{El, afterwards, effect, el, find, select};
use super::{Ui, art, landmark};
use crate::board::Board;
use crate::browser::words::text;
use crate::browser::{names, send};
use crate::describe::moves::short_place;
use crate::describe::players;
use crate::link::seat_key;
use crate::local;
use crate::phrase::say;
use crate::profile::challenge::Challenge;
use crate::profile::opponent::Opponent;
use crate::scene::looks::{self, Card, CardKind};
use crate::scene::sheet::Sheet;
use crate::shell::Event;

pub fn players(ui: Ui) -> Vec<El> {
    let words = ui.pick(looks::between);
    let between =
        el("p", "between").flag("data-versus", move || words.with(|words| *words == say::versus())).saying(words);
    vec![landmark(say::heading_players()), card(ui, Seat::One), moves(ui), between, card(ui, Seat::Two), progress(ui)]
}

/// Only a wide screen shows them. The analysis board has every move of a longer game.
fn moves(ui: Ui) -> El {
    const LATEST: usize = 400;
    let board = ui.pick(|scene| scene.board.clone());
    let list = move |board: &Board| {
        let skipped = board.game.moves().len().saturating_sub(LATEST).next_multiple_of(2);
        let name = |&cell: &Cell| if board.is_big() { cell.to_string() } else { text(&short_place(board, cell)) };
        let items = board.game.moves()[skipped..].iter().map(|cell| el("li", "").text(name(cell)));
        // X's moves are on the left, whoever began.
        el("ol", if board.game.mover(0) == Mark::O { "o-first" } else { "" }).var("--skipped", skipped).children(items)
    };
    el("div", "played").rebuilt(move || vec![list(&board.get_clone())])
}

fn card(ui: Ui, seat: Seat) -> El {
    let card = ui.pick(move |scene| looks::card(scene, seat));
    let (kind, symbol) =
        (select(move || card.with(|card| card.kind)), select(move || card.with(|card| card.symbol.clone())));
    let symbol_label = ui.pick(move |scene| {
        let whose = [say::first_symbol, say::second_symbol][seat as usize];
        (if scene.board.participants.you == Some(seat) { say::your_symbol } else { whose })(players::mark(
            &scene.board.participants,
            seat,
        ))
    });
    let score =
        el("b", "").attr("data-score", seat_key(seat)).live_text(move || card.with(|card| card.score.to_string()));
    el("div", "card")
        .attr("data-seat", seat_key(seat))
        .flag("data-lit", move || card.with(|card| card.lit))
        .flag("data-away", move || card.with(|card| card.state.away))
        .rebuilt(move || {
            let holder = match kind.get() {
                CardKind::Locked => el("span", "symbol").attr("role", "img"),
                _ => el("button", "symbol").attr("aria-haspopup", "dialog").sends(Event::Open(Sheet::Symbol(seat))),
            };
            let holder = holder
                .attr("id", ["symbol-x", "symbol-o"][seat as usize])
                .saying_in("aria-label", symbol_label)
                .rebuilt(move || vec![symbol.with(|symbol| art::mark(symbol, seat))]);
            let shown = |card: &Card| if card.name.is_empty() { text(&card.default_name) } else { card.name.clone() };
            let name = match kind.get() {
                CardKind::Editable => name_field(ui, seat, card),
                CardKind::Level => level(ui),
                CardKind::Locked => el("span", "name").attr("dir", "auto").live_text(move || card.with(shown)),
            };
            vec![holder, name]
        })
        .child(el("span", "unseen").say(say::wins_label()).text(" "))
        .child(score)
        .child(clock(select(move || card.with(|card| card.state.clock))))
}

fn name_field(ui: Ui, seat: Seat, card: ReadSignal<Card>) -> El {
    let field = text_field().attr("class", "name").attr("autocapitalize", "words").attr("enterkeyhint", "done");
    let input: HtmlInputElement = field.dom().unchecked_into();
    let (name, default_name) = (
        select(move || card.with(|card| card.name.clone())),
        select(move || card.with(|card| card.default_name.clone())),
    );
    let typing = create_signal(false);
    let confirm = {
        let input = input.clone();
        move || _ = typing.replace(false).then(|| names::rename(seat, input.value()))
    };

    // A refused name stays to be mended, until the game moves on.
    let (moves, shown) = (ui.pick(|scene| scene.board.game.moves().len()), input.clone());
    effect(move || {
        let (name, _) = (name.get_clone(), moves.get());
        if !typing.get_untracked() {
            shown.set_value(&name);
        }
    });

    // A name counts once it is typed. A phone's field keeps the focus through taps elsewhere, and a page can close.
    let listeners = ["pointerdown", "visibilitychange", "pagehide"].map(|kind| {
        let (confirm, input) = (confirm.clone(), input.clone());
        let elsewhere = move |event: &web_sys::Event| _ = (event.target().as_ref() != Some(&input)).then(&confirm);
        EventListener::new_with_options(&window(), kind, EventListenerOptions::run_in_capture_phase(), elsewhere)
    });
    on_cleanup(move || drop(listeners));

    let selected = input.clone();
    field
        .attr("id", ["name-x", "name-o"][seat as usize])
        .attr("aria-haspopup", "true")
        .saying_in("placeholder", default_name)
        .saying_in("aria-label", select(move || say::name_field(default_name.get_clone())))
        .on("focus", move |_| {
            selected.select();
            names::prepare();
        })
        .on("click", move |_| send(Event::OfferPeople(Some(seat))))
        .on("input", move |_| typing.set(true))
        .on("change", move |_| _ = typing.is_alive().then(&confirm))
        .on("keydown", move |event| match key_in_field(&event).as_str() {
            "ArrowDown" => {
                send(Event::OfferPeople(Some(seat)));
                afterwards(|| _ = find(".people button").map(|first| first.focus()));
            }
            "Escape" => {
                typing.set(false);
                input.set_value(&name.get_clone_untracked());
            }
            // On a phone, leaving the field is what puts the keyboard away.
            "Enter" if window().match_media("(hover: none)").ok().flatten().is_some_and(|query| query.matches()) => {
                let _ = input.blur();
            }
            _ => {}
        })
}

fn level(ui: Ui) -> El {
    // A level that was not confirmed is taken back when the question closes.
    let level = ui.watch(|shell| (shell.cx.save.tab.computer.opponent.level(), shell.sheet.is_some()));
    // Once it is chosen, the matched level shows how far the player has got.
    let game = ui.pick(|scene| {
        let participants = &scene.board.participants;
        (
            participants.matched_level.filter(|_| participants.opponent == Opponent::Computer(Challenge::Matched)),
            scene.board.rules(),
        )
    });
    let name = move |challenge| players::level(challenge, game.get().0, game.get().1);
    let names = Challenge::ALL.map(|challenge| el("option", "").live_text(move || text(&name(challenge))));
    let chosen = move || Challenge::ALL.iter().position(|&each| each == level.get().0);
    let choose = |index: usize| send(Event::Local(local::Event::Level(Challenge::ALL[index])));
    // A long name is set smaller, since a list cannot wrap.
    el("span", "level")
        .flag("data-long", move || text(&name(level.get().0)).chars().count() > 6)
        .child(choice_list(names.into(), chosen, choose).say_in("aria-label", say::level()))
}

/// One pip for each game of the series. The status line says the same in words.
fn progress(ui: Ui) -> El {
    let series = ui.pick(|scene| scene.series.clone());
    el("div", "pips").attr("aria-hidden", "true").rebuilt(move || {
        let Some(series) = series.get_clone() else { return Vec::new() };
        let results = series.score().results();
        let pip = |game| match results.get(game) {
            Some(&Some(winner)) => el("i", "").attr("data-seat", seat_key(winner)),
            Some(None) => el("i", "drawn"),
            None => el("i", ""),
        };
        (0..results.len().max(series.length().into())).map(pip).collect()
    })
}
