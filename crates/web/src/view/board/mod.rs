//! The grid of buttons, and the layers drawn under and over it. Cells change in place.

mod input;

use noughts_rules::{Cell, Destination, RuleSet, Seat};
use sycamore::prelude::*;

use super::dom::{El, el, select, svg};
use super::{Ui, art};
use crate::link::seat_key;
use crate::phrase::say;
use crate::scene::looks;

/// Built once for each rule set.
pub fn board(ui: Ui, rules: RuleSet) -> El {
    let (view, big) = ui.scene.with_untracked(|scene| (scene.board.view.clone(), scene.board.is_big()));
    let middle = Cell::new(view.width / 2, view.height / 2).filter(|_| big);
    let cursor = create_signal(middle.or(rules.cells().next()));
    let cells: Vec<Cell> = rules.cells().collect();
    let row = |cells: &[Cell]| {
        el("div", "").attr("role", "row").children(cells.iter().map(|&cell| square(ui, cell, *cursor)))
    };
    let grid = el("div", "").attr("id", "board").attr("role", "grid").say_in("aria-label", say::board());
    let grid = input::listen(grid, ui, rules, cursor).children(cells.chunks(view.width.into()).map(row));

    let field = el("div", "field").child(under(ui, art::layer("under", &view).children(art::grid(&view)))).child(grid);
    let frame = el("div", "frame").var("--columns", view.width.into()).var("--rows", view.height.into());
    let frame = frame.child(field.child(over(ui, art::layer("over", &view))));
    let ruler = |class, names: Vec<String>| {
        el("div", class).attr("aria-hidden", "true").children(names.into_iter().map(|name| el("span", "").text(name)))
    };
    // Only a 3x3 board has words for its cells. Ultimate has them too, and shows its rulers where there is room.
    let named = ui.pick(move |scene| scene.names_cells || (rules.area() > 9 && scene.board.view.sub_boards.is_empty()));
    frame
        .attr_if(big, "data-size", if view.sub_boards.is_empty() { "big" } else { "nested" })
        .flag("data-ruled", move || named.get())
        .child(ruler("letters", ('a'..).take(view.width.into()).map(String::from).collect()))
        .child(ruler("numbers", (1..=view.height).map(|number| number.to_string()).collect()))
}

fn square(ui: Ui, cell: Cell, cursor: ReadSignal<Option<Cell>>) -> El {
    let look = ui.pick(move |scene| looks::cell(scene, cell));
    let symbol = select(move || look.with(|look| look.symbol.clone()));
    let evaluation = select(move || look.with(|look| look.evaluation.clone()));
    let button = el("button", "")
        .attr("type", "button")
        .attr("data-cell", cell.to_string())
        .live("tabindex", move || Some(if cursor.get() == Some(cell) { "0" } else { "-1" }.into()))
        .saying_in("aria-label", select(move || look.with(|look| look.label.clone())))
        .live("aria-disabled", move || look.with(|look| (!look.playable).then_some("true".into())))
        .live("class", move || look.with(|look| Some(look.class.clone().into())))
        .live("data-mark", move || look.with(|look| look.seat.map(|seat| seat_key(seat).into())))
        .live("data-life", move || look.with(|look| look.life.map(|life| life.to_string().into())))
        .flag("data-line", move || look.with(|look| look.in_line))
        .flag("data-unsent", move || look.with(|look| look.unsent))
        .rebuilt(move || {
            let mark = symbol.get_clone().map(|(seat, symbol)| art::mark(&symbol, seat));
            mark.into_iter()
                .chain(evaluation.get_clone().map(|(text, class)| el("span", class).attr("dir", "auto").say(text)))
                .collect()
        });
    el("div", "").attr("role", "gridcell").child(button)
}

fn under(ui: Ui, layer: El) -> El {
    let lit = ui.pick(|scene| (scene.board.view.lines.clone(), scene.board.view.sub_boards.clone()));
    let tiles = svg("g", "")
        .live("data-seat", move || ui.scene.with(|scene| scene.board.mover().map(|seat| seat_key(seat).into())));
    let tiles = tiles.rebuilt(move || {
        lit.track();
        ui.scene.with_untracked(|scene| art::highlights(&scene.board.view, scene.board.line_loses()))
    });
    // The tiles go beneath the grid's lines.
    let _ = layer.dom().prepend_with_node_1(&tiles.dom());
    let figures = ui.pick(|scene| (scene.figures.clone(), scene.board.starter));
    layer.child(svg("g", "figures").rebuilt(move || {
        figures.with(|(figures, starter)| figures.iter().filter_map(|figure| art::figure(figure, *starter)).collect())
    }))
}

fn over(ui: Ui, layer: El) -> El {
    // One group for each sub-board, so that closing one does not draw the others again.
    let closed = |index: usize| {
        let state = ui.pick(move |scene| {
            let board = scene.board.view.sub_boards.get(index)?;
            let winner = scene.board.fate(board)?;
            Some((board.name, winner.map(|seat| (seat, scene.board.participants.symbol(seat).clone()))))
        });
        let draw = |(name, winner): &(Cell, Option<(Seat, _)>)| {
            art::closed_board(*name, winner.as_ref().map(|(seat, symbol)| (*seat, symbol)))
        };
        svg("g", "").rebuilt(move || state.get_clone().iter().map(draw).collect())
    };
    let sent = ui.pick(|scene| match scene.aim.and_then(|aim| scene.board.view.destination(aim.cell())) {
        Some(Destination::Board(name)) => vec![name],
        Some(Destination::Anywhere) => {
            scene.board.view.sub_boards.iter().filter(|board| board.outcome.is_none()).map(|board| board.name).collect()
        }
        _ => Vec::new(),
    });
    let opponent = move || ui.scene.with(|scene| scene.board.mover().map(|seat| seat_key(seat.other()).into()));
    let lines = ui.pick(|scene| (scene.board.view.lines.clone(), scene.board.view.lines_name_boards()));
    layer
        .children((0..ui.scene.with_untracked(|scene| scene.board.view.sub_boards.len())).map(closed))
        .child(
            svg("g", "")
                .live("data-seat", opponent)
                .rebuilt(move || sent.get_clone().into_iter().map(|name| art::tile("sent", name, 3)).collect()),
        )
        .child(svg("g", "").rebuilt(move || {
            lines.with(|(lines, boards)| lines.iter().map(|line| art::strike(line, *boards)).collect())
        }))
}
