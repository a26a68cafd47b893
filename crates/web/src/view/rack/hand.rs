//! The disc that hangs over the rack, its ghost where it would land, and how they follow the player.

use noughts_rules::{Cell, RuleSet};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlElement, PointerEvent};

use crate::browser::send;
use crate::link::seat_key;
use crate::scene::{fall, rack};
use crate::shell::Event;
use crate::shell::gesture::{self, Drag};
use crate::view::dom::{El, effect, el, select};
use crate::view::{Ui, art};

/// Where and when a finger or a button went down.
#[derive(Clone)]
struct Press {
    point: (i32, i32),
    time: f64,
    target: Option<EventTarget>,
}

/// Returns the grid, which now steers them, with the hanging disc and the ghost.
pub fn attach(grid: El, ui: Ui, rules: RuleSet, cursor: ReadSignal<Option<Cell>>) -> (El, [El; 2]) {
    let (aim, press) = (create_signal(0), create_signal(None));
    let follow_cursor = move || aim.set(cursor.get().map_or(0, Cell::column));
    effect(follow_cursor);
    let singled_out = ui.pick(rack::singled_out);
    effect(move || singled_out.get().into_iter().for_each(|column| aim.set(column)));
    // A position that is opened may have no room where the last game left off.
    let open = ui.pick(|scene| {
        scene.board.view.playable.iter().filter(|_| scene.fall.is_none()).map(|cell| cell.column()).collect::<Vec<_>>()
    });
    effect(move || {
        let open = Some(open.get_clone()).filter(|open| !open.contains(&aim.get_untracked()));
        open.into_iter()
            .flatten()
            .min_by_key(|column| column.abs_diff(rules.width() / 2))
            .into_iter()
            .for_each(|column| aim.set(column));
    });

    let column = select(move || aim.get());
    let landing = ui.pick(move |scene| rack::landing(scene, column.get()));
    let held = ui.pick(|scene| rack::hand(scene).map(|seat| (seat, scene.board.participants.symbol(seat).clone())));
    let hand = el("div", "hand")
        .flag("data-blocked", move || landing.get().is_none())
        .rebuilt(move || held.get_clone().iter().map(|(seat, symbol)| art::rack::disc(symbol, *seat)).collect());
    let ghost = el("div", "ghost")
        .flag("hidden", move || landing.get().is_none())
        .flag("data-pressed", move || press.with(Option::is_some))
        .live("data-seat", move || held.with(|held| held.as_ref().map(|(seat, _)| seat_key(*seat).into())));
    let styles = [&hand, &ghost].map(|element| element.dom().style());
    effect(move || {
        let rows = landing.get().map_or(0, |cell| fall::rows(rules, cell));
        for (name, value) in [("--column", column.get()), ("--fall-rows", rows)] {
            styles.iter().for_each(|style| _ = style.set_property(name, &value.to_string()));
        }
    });
    (steer(grid, rules, aim, press).on("keydown", move |_| follow_cursor()), [hand, ghost])
}

/// A tap or a click is the grid's own business. A press that moves before it ends makes neither, so it drops the disc here.
fn steer(grid: El, rules: RuleSet, aim: Signal<u8>, press: Signal<Option<Press>>) -> El {
    let area = create_signal(grid.dom());
    let place = move |point| area.with_untracked(|area| place_of(point, area, rules));
    let point = |event: &PointerEvent| (event.client_x(), event.client_y());
    let follow = move |event: &PointerEvent| aim.set((place(point(event)).0 as u8).min(rules.width() - 1));
    let carried = create_signal(false);
    let release = move |event: &PointerEvent, Press { point: from, time, target }| {
        let drag = match event.pointer_type().as_str() {
            "touch" => gesture::drag(from, point(event), event.time_stamp() - time, place(from).1 < 0.0),
            _ if event.target() == target => Drag::Tap,
            _ => Drag::Carry,
        };
        carried.set(drag == Drag::Carry);
        if drag == Drag::Carry {
            event.stop_propagation();
            // To let go well clear of the rack is to think better of it.
            let (across, down) = place(point(event));
            let is_over = |place, before: f64, cells: u8| (before..f64::from(cells) + 0.5).contains(&place);
            let is_meant = is_over(across, -0.5, rules.width()) && is_over(down, -2.0, rules.height());
            Cell::new(aim.get_untracked(), 0).filter(|_| is_meant).into_iter().for_each(|cell| send(Event::Play(cell)));
        }
    };
    grid.on("pointerdown", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let begun = Press { point: point(event), time: event.time_stamp(), target: event.target() };
        // A second finger makes it a pinch.
        press.set((event.is_primary() && event.button() == 0).then_some(begun));
        follow(event);
    })
    .on("pointermove", move |event| follow(event.unchecked_ref()))
    .on("pointerleave", move |_| press.set(None))
    .on("pointerup", move |event| press.replace(None).into_iter().for_each(|it| release(event.unchecked_ref(), it)))
    // Browsers differ on how far a finger may slip and still click.
    .on("touchend", move |event| _ = (carried.replace(false) && event.cancelable()).then(|| event.prevent_default()))
}

/// In cells, from the top left corner of the grid.
fn place_of((x, y): (i32, i32), grid: &HtmlElement, rules: RuleSet) -> (f64, f64) {
    let edges = grid.get_bounding_client_rect();
    let cell = edges.width() / f64::from(rules.width());
    ((f64::from(x) - edges.left()) / cell, (f64::from(y) - edges.top()) / cell)
}
