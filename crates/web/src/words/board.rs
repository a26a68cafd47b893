//! The board in words, from its view alone.

use noughts_rules::{BoardView, Cell, Destination, Seat, SubBoard};

use super::players::symbol;
use super::{capitalised, counted};
use crate::model::Scene;

/// A place on a 3x3 board, or the same place within a block of three.
pub fn ninth(cell: Cell) -> &'static str {
    const PLACES: [[&str; 3]; 3] = [
        ["top left", "top middle", "top right"],
        ["middle left", "centre", "middle right"],
        ["bottom left", "bottom middle", "bottom right"],
    ];
    PLACES[usize::from(cell.row() % 3)][usize::from(cell.column() % 3)]
}

pub fn place(view: &BoardView, cell: Cell) -> String {
    match view.sub_board_at(cell) {
        Some(board) => format!("{cell}, {} of the {} board", ninth(cell), ninth(board.name)),
        None if (view.width, view.height) == (3, 3) => ninth(cell).to_owned(),
        None => cell.to_string(),
    }
}

pub(super) fn mark(scene: &Scene, seat: Seat) -> String {
    symbol(scene.cast.symbol(seat))
}

pub fn cell_label(scene: &Scene, cell: Cell) -> String {
    let view = &scene.board;
    let mut parts =
        vec![scene.seat_at(cell).map_or_else(|| "Empty".to_owned(), |seat| mark(scene, seat)), place(view, cell)];
    if view.next_to_vanish == Some(cell) {
        parts.push("vanishes next".to_owned());
    }
    parts.extend(view.sub_board_at(cell).and_then(|board| fate(scene, board)).map(|fate| format!("board {fate}")));
    if view.in_line(cell) {
        parts.push(if scene.line_loses() { "losing line" } else { "winning line" }.to_owned());
    }
    if scene.is_big() && view.last_move == Some(cell) {
        parts.push("last move".to_owned());
    }
    if scene.hinted == Some(cell) {
        parts.push("suggested".to_owned());
    }
    parts.extend(scene.worth(cell).map(super::coach::worth));
    parts.extend(sends(scene, cell));
    parts.join(", ")
}

/// How a sub-board closed.
fn fate(scene: &Scene, board: &SubBoard) -> Option<String> {
    let winner = board.outcome?.winner().map(|winner| mark(scene, Seat::playing(winner, scene.starter)));
    Some(winner.map_or_else(|| "drawn".to_owned(), |winner| format!("won by {winner}")))
}

fn sends(scene: &Scene, cell: Cell) -> Option<String> {
    if scene.board.sub_boards.is_empty() || !scene.can_play(cell) {
        return None;
    }
    let other = mark(scene, scene.mover()?.other());
    Some(match scene.board.destination(cell)? {
        Destination::Board(name) => format!("sends {other} to the {} board", ninth(name)),
        Destination::Anywhere => format!("lets {other} play in any open board"),
        _ => "ends the game".to_owned(),
    })
}

/// The detail line while a cell is aimed at.
pub fn aim(scene: &Scene, cell: Cell) -> String {
    match (scene.previewed, sends(scene, cell).map(|sends| capitalised(&sends))) {
        (true, Some(sends)) => format!("Tap again to play. {sends}"),
        (true, None) => format!("Tap again to play {cell}"),
        (false, sends) => sends.unwrap_or_else(|| scene.detail.clone()),
    }
}

pub fn preview(scene: &Scene, cell: Cell) -> String {
    format!("{}. Tap again to play.", cell_label(scene, cell))
}

/// The last move and all that it did.
pub fn last_move(scene: &Scene) -> String {
    let view = &scene.board;
    let Some((cell, seat)) = view.last_move.and_then(|cell| Some((cell, scene.seat_at(cell)?))) else {
        return String::new();
    };
    let mut text = format!("{} played {}.", mark(scene, seat), place(view, cell));
    if let Some(fate) = view.sub_board_at(cell).and_then(|board| fate(scene, board)) {
        text += &format!(" That board is {fate}.");
    }
    let mut earlier = scene.game.clone();
    earlier.undo();
    if let Some(vanished) = earlier.view().next_to_vanish {
        text += &format!(" {} vanished from the {}.", mark(scene, seat), place(view, vanished));
    }
    if let Some(next) = view.next_to_vanish {
        text += &format!(" {} in the {} vanishes next.", mark(scene, seat.other()), place(view, next));
    }
    if scene.over {
        text += &format!(" {}{}", scene.detail, if scene.detail.ends_with(['?', '.']) { "" } else { "." });
    }
    text
}

/// `count` moves have just been taken back.
pub fn undone(scene: &Scene, count: usize) -> String {
    match scene.game.undone() {
        [cell, ..] if count == 1 => format!("Took back {}.", place(&scene.board, *cell)),
        _ => format!("Took back {}.", counted(count, "move")),
    }
}

/// The whole board: a line for each sub-board, or for each row that has marks.
pub fn read_out(scene: &Scene) -> Vec<String> {
    let view = &scene.board;
    let marks = |cells: &[Cell], place: fn(Cell) -> String| {
        let taken =
            cells.iter().filter_map(|&cell| Some(format!("{} {}", mark(scene, scene.seat_at(cell)?), place(cell))));
        Some(taken.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
    };
    let mut lines = vec![format!("{} columns and {} rows. {}", view.width, view.height, scene.headline)];
    let Some(last) = view.last_move else {
        lines.push("The board is empty.".to_owned());
        return lines;
    };
    lines.push(format!("Last move: {}.", place(view, last)));
    for board in &view.sub_boards {
        let state = fate(scene, board).or_else(|| marks(&board.cells, |cell| ninth(cell).to_owned()));
        lines.push(format!("{} board: {}.", capitalised(ninth(board.name)), state.as_deref().unwrap_or("empty")));
    }
    if view.sub_boards.is_empty() {
        let cells: Vec<Cell> = scene.rules().cells().collect();
        let rows = (1..).zip(cells.chunks(view.width.into()));
        lines.extend(
            rows.filter_map(|(number, row)| Some(format!("Row {number}: {}.", marks(row, |cell| cell.to_string())?))),
        );
    }
    lines.extend(view.next_to_vanish.map(|cell| format!("The {} vanishes next.", place(view, cell))));
    lines
}
