//! The window onto the board: scrolling and zooming a big one, and swipes.

use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, PointerEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::controls::{line_form, text_field};
use super::dom::{El, afterwards, button, effect, el, find};
use super::{Ui, board, coach, online};
use crate::browser::send;
use crate::model::{Event, Panel, Sheet, gesture};
use crate::words::labels;

pub fn stage(ui: Ui, zoomed: ReadSignal<bool>) -> El {
    let rules = ui.pick(|scene| scene.rules());
    let hidden = ui.pick(|scene| scene.panel.is_some());
    let stage = el("div", "stage")
        .flag("hidden", move || hidden.get())
        .flag("data-zoomed", move || zoomed.get())
        .rebuilt(move || {
            let rules = rules.get();
            vec![untrack(|| board::board(ui, rules))]
        });

    let (element, places) = (stage.dom(), ui.pick(|scene| (scene.board.last_move, scene.hinted)));
    effect(move || {
        let _ = (rules.get(), zoomed.get(), hidden.get(), places.get());
        let element = element.clone();
        afterwards(move || {
            mark_pannable(&element);
            reveal(&element);
        });
    });
    if let Some(viewport) = window().visual_viewport() {
        let element = stage.dom();
        EventListener::new(&viewport, "resize", move |_| mark_pannable(&element)).forget();
    }
    // Turning a phone on its side can leave the last move out of sight.
    let element = stage.dom();
    EventListener::new(&window(), "resize", move |_| reveal(&element)).forget();
    swipes(stage)
}

/// Whatever stands in for the board.
pub fn panel(ui: Ui) -> El {
    let panel = ui.pick(|scene| scene.panel.clone());
    let holder = el("div", "panel").attr("id", "panel").attr("tabindex", "-1");
    holder.flag("hidden", move || panel.with(Option::is_none)).rebuilt(move || {
        let (panel, scene) = (panel.get_clone(), ui.scene.get_clone_untracked());
        match panel {
            Some(Panel::Lobby) => vec![online::lobby(ui)],
            Some(Panel::Invite(invite)) => vec![online::invite(invite)],
            Some(Panel::Join(terms)) => vec![online::terms(scene.rules(), terms)],
            Some(Panel::Tree(game, branches)) => vec![coach::tree(&scene, &game, &branches)],
            Some(Panel::Loading) | None => Vec::new(),
        }
    })
}

/// Where a sideways drag is needed to see the board, it belongs to the browser and is no swipe.
fn mark_pannable(stage: &HtmlElement) {
    let pinched = window().visual_viewport().is_some_and(|viewport| viewport.scale() > 1.01);
    let _ = stage.toggle_attribute_with_force("data-pannable", pinched || stage.scroll_width() > stage.client_width());
}

/// Brings the place that matters on a big board to the middle, unless it is already in sight.
fn reveal(stage: &HtmlElement) {
    let places = ["[data-size] .hinted", "[data-size] .last", "[data-size] [tabindex='0']"];
    let Some(cell) = places.into_iter().find_map(find) else { return };
    let (seen, place) = (stage.get_bounding_client_rect(), cell.get_bounding_client_rect());
    // A cell's width of margin keeps it clear of the coordinates.
    let margin = place.width();
    let across = place.left() >= seen.left() + margin && place.right() <= seen.right();
    if !(across && place.top() >= seen.top() + margin && place.bottom() <= seen.bottom()) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        options.set_inline(ScrollLogicalPosition::Center);
        cell.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// A drag that long is never a click, so it places no mark. When the browser takes a gesture for
/// itself it cancels the pointer, and no `pointerup` comes.
fn swipes(stage: El) -> El {
    let from = create_signal(None);
    let point = |event: &PointerEvent| (event.client_x(), event.client_y());
    stage
        .on("pointerdown", move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            from.set((event.pointer_type() == "touch" && event.is_primary()).then(|| point(event)));
        })
        .on("pointerup", move |event| {
            let width = find("html").map_or(0, |root| root.client_width());
            if let Some(action) =
                from.replace(None).and_then(|from| gesture::swipe(from, point(event.unchecked_ref()), width))
            {
                send(Event::Press(action));
            }
        })
}

/// Other ways to play and to see a big board.
pub fn tools(ui: Ui, zoomed: Signal<bool>) -> El {
    let size = ui.pick(|scene| {
        let wanted = scene.is_big() && scene.panel.is_none();
        wanted.then_some(if scene.board.sub_boards.is_empty() { "big" } else { "nested" })
    });
    effect(move || {
        size.track();
        zoomed.set(false);
    });
    let field = text_field()
        .attr("aria-label", labels::TYPE_A_MOVE)
        .attr("placeholder", labels::TYPE_A_MOVE)
        .attr("enterkeyhint", "go");
    let zoom =
        el("button", "plain").attr("type", "button").text(labels::ZOOM).aria("aria-pressed", move || zoomed.get());
    el("div", "tools")
        .flag("hidden", move || size.get().is_none())
        .live("data-for", move || size.get().map(Into::into))
        .child(line_form(field, Event::Type, true))
        .child(button("plain", labels::READ_BOARD, Event::Open(Sheet::BoardInWords)))
        .child(zoom.on("click", move |_| zoomed.set(!zoomed.get_untracked())))
}
