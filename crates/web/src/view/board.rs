//! The grid of buttons, and the layers drawn under and over it. Cells change in place.

use noughts_rules::{Cell, Destination, RuleSet, Seat};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::dom::{El, afterwards, el, find, select, svg};
use super::{Ui, art};
use crate::browser::send;
use crate::model::{Action, Event, Sheet, gesture};
use crate::words::labels;

/// Built once for each rule set.
pub fn board(ui: Ui, rules: RuleSet) -> El {
    let (view, big) = ui.scene.with_untracked(|scene| (scene.board.clone(), scene.is_big()));
    let middle = Cell::new(view.width / 2, view.height / 2).filter(|_| big);
    let cursor = create_signal(middle.or(rules.cells().next()));
    let cells: Vec<Cell> = rules.cells().collect();
    let row = |cells: &[Cell]| {
        el("div", "").attr("role", "row").children(cells.iter().map(|&cell| square(ui, cell, *cursor)))
    };
    let grid = el("div", "").attr("id", "board").attr("role", "grid").attr("aria-label", labels::BOARD);
    let grid = listen(grid, ui, rules, cursor).children(cells.chunks(view.width.into()).map(row));

    let field = el("div", "field").child(under(ui, art::layer("under", &view).children(art::grid(&view)))).child(grid);
    let frame = el("div", "frame").var("--columns", view.width.into()).var("--rows", view.height.into());
    let frame = frame.child(field.child(over(ui, art::layer("over", &view))));
    if !big {
        return frame;
    }
    let ruler = |class, names: Vec<String>| {
        el("div", class).attr("aria-hidden", "true").children(names.into_iter().map(|name| el("span", "").text(name)))
    };
    frame
        .attr("data-size", if view.sub_boards.is_empty() { "big" } else { "nested" })
        .child(ruler("letters", ('a'..).take(view.width.into()).map(String::from).collect()))
        .child(ruler("numbers", (1..=view.height).map(|number| number.to_string()).collect()))
}

fn square(ui: Ui, cell: Cell, cursor: ReadSignal<Option<Cell>>) -> El {
    let look = ui.pick(move |scene| scene.cell(cell));
    let symbol = select(move || look.with(|look| look.symbol.clone()));
    let worth = select(move || look.with(|look| look.worth.clone()));
    let button = el("button", "")
        .attr("type", "button")
        .attr("data-cell", cell.to_string())
        .live("tabindex", move || Some(if cursor.get() == Some(cell) { "0" } else { "-1" }.into()))
        .live("aria-label", move || look.with(|look| Some(look.label.clone().into())))
        .live("aria-disabled", move || look.with(|look| (!look.playable).then_some("true".into())))
        .live("class", move || look.with(|look| Some(look.class.clone().into())))
        .live("data-mark", move || look.with(|look| look.seat.map(|seat| art::seat_key(seat).into())))
        .flag("data-line", move || look.with(|look| look.in_line))
        .rebuilt(move || {
            let mark = symbol.get_clone().map(|(seat, symbol)| art::mark(&symbol, seat));
            mark.into_iter().chain(worth.get_clone().map(|(text, class)| el("span", class).text(text))).collect()
        });
    el("div", "").attr("role", "gridcell").child(button)
}

fn under(ui: Ui, layer: El) -> El {
    let lit = ui.pick(|scene| (scene.board.lines.clone(), scene.board.sub_boards.clone()));
    let tiles = svg("g", "")
        .live("data-seat", move || ui.scene.with(|scene| scene.mover().map(|seat| art::seat_key(seat).into())));
    let tiles = tiles.rebuilt(move || {
        lit.track();
        ui.scene.with_untracked(|scene| art::highlights(&scene.board, scene.line_loses()))
    });
    // The tiles go beneath the grid's lines.
    let _ = layer.dom().prepend_with_node_1(&tiles.dom());
    layer
}

fn over(ui: Ui, layer: El) -> El {
    // One group for each sub-board, so that closing one does not draw the others again.
    let closed = |index: usize| {
        let state = ui.pick(move |scene| {
            let board = scene.board.sub_boards.get(index)?;
            let winner = board.outcome?.winner().map(|mark| Seat::playing(mark, scene.starter));
            Some((board.name, winner.map(|seat| (seat, scene.cast.symbol(seat).clone()))))
        });
        let draw = |(name, winner): &(Cell, Option<(Seat, _)>)| {
            art::closed_board(*name, winner.as_ref().map(|(seat, symbol)| (*seat, symbol)))
        };
        svg("g", "").rebuilt(move || state.get_clone().iter().map(draw).collect())
    };
    let sent = ui.pick(|scene| match scene.destination() {
        Some(Destination::Board(name)) => vec![name],
        Some(Destination::Anywhere) => {
            scene.board.sub_boards.iter().filter(|board| board.outcome.is_none()).map(|board| board.name).collect()
        }
        _ => Vec::new(),
    });
    let opponent = move || ui.scene.with(|scene| scene.mover().map(|seat| art::seat_key(seat.other()).into()));
    let lines = ui.pick(|scene| (scene.board.lines.clone(), scene.board.lines_name_boards()));
    layer
        .children((0..ui.scene.with_untracked(|scene| scene.board.sub_boards.len())).map(closed))
        .child(
            svg("g", "")
                .live("data-seat", opponent)
                .rebuilt(move || sent.get_clone().into_iter().map(|name| art::tile("sent", name, 3)).collect()),
        )
        .child(svg("g", "").rebuilt(move || {
            lines.with(|(lines, boards)| lines.iter().map(|line| art::strike(line, *boards)).collect())
        }))
}

fn cell_of(event: &web_sys::Event) -> Option<(Cell, Element)> {
    let button = event.target()?.unchecked_into::<Element>().closest("[data-cell]").ok()??;
    Some((button.get_attribute("data-cell")?.parse().ok()?, button))
}

fn listen(grid: El, ui: Ui, rules: RuleSet, cursor: Signal<Option<Cell>>) -> El {
    // Safari calls every click a mouse's, so the press before it is asked instead.
    let touched = create_signal(false);
    let has_sub_boards = ui.scene.with_untracked(|scene| !scene.board.sub_boards.is_empty());
    let point = move |cell| {
        if has_sub_boards {
            send(Event::Point(cell));
        }
    };
    let is_touch = |event: &web_sys::Event| event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
    grid.on("pointerdown", move |event| touched.set(is_touch(&event)))
        .on("click", move |event| {
            if let Some((cell, _)) = cell_of(&event) {
                cursor.set(Some(cell));
                send(if touched.replace(false) { Event::Tap(cell) } else { Event::Play(cell) });
            }
        })
        .on("pointerover", move |event| point(cell_of(&event).filter(|_| !is_touch(&event)).map(|(cell, _)| cell)))
        .on("pointerleave", move |_| point(None))
        .on("focusin", move |event| {
            if let Some((cell, button)) = cell_of(&event) {
                cursor.set(Some(cell));
                point(Some(cell).filter(|_| button.matches(":focus-visible") == Ok(true)));
            }
        })
        .on("focusout", move |_| afterwards(move || _ = find("#board:focus-within").is_none().then(|| point(None))))
        .on("keydown", move |event| {
            touched.set(false);
            if cell_of(&event).is_some_and(|(cell, _)| press(ui, rules, cell, event.unchecked_ref())) {
                event.prevent_default();
            }
        })
}

/// Returns whether the key meant anything.
fn press(ui: Ui, rules: RuleSet, at: Cell, event: &KeyboardEvent) -> bool {
    let go = |cell: Cell| find(&format!("[data-cell={cell}]")).map(|button| button.focus());
    let (key, control) = (event.key(), event.ctrl_key() || event.meta_key());
    if event.alt_key() {
        return false;
    }
    if let Some(cell) = gesture::step(rules, at, &key, control) {
        go(cell);
        return true;
    }
    // Within a divided board, the numbers name the cells of the sub-board that has the focus.
    let block = ui.scene.with_untracked(|scene| {
        scene.board.sub_board_at(at).map_or_else(|| rules.cells().collect(), |board| board.cells.to_vec())
    });
    match (key.to_ascii_lowercase().as_str(), control, gesture::numbered(&block, &key)) {
        (_, false, Some(cell)) => {
            go(cell);
            send(Event::Play(cell));
        }
        ("z", true, _) if event.shift_key() => send(Event::Press(Action::Redo)),
        ("u", false, _) | ("z", true, _) => send(Event::Press(Action::Undo)),
        ("r", false, _) | ("y", true, _) => send(Event::Press(Action::Redo)),
        ("b", false, _) => send(Event::Open(Sheet::BoardInWords)),
        _ => return false,
    }
    true
}
