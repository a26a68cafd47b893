//! What the policy sees of a position and of a move in Four in a row, as rows of its weights.
//!
//! The two sides are told apart by whether they move when an even number of cells is empty, since that
//! decides whose threats count in which rows.
//!
//! A set of lines is laid out like a set of cells. A level line is the bit of its leftmost cell, and a
//! diagonal is that bit four columns further on. Upright lines are left out.

use super::board::Board;
use super::geometry::{Cells, Four, Geometry};
use super::score::{Score, win_now};
use crate::bits::ones;

type Lines = u64;

const WIDTH: usize = 7;
const HEIGHT: usize = 6;
const CELLS: usize = WIDTH * HEIGHT;
const LINES: usize = 48;
/// A line that somebody can still complete is empty, or has one or more of the mover's or the opponent's marks.
const LINE_STATES: usize = 5;
const TARGETS: usize = 8;
const DEADLINES: usize = 12;

// Where each kind of row begins. Each kind has its rows twice, once for each side.
const MARK: usize = 0;
const THREAT: usize = MARK + 2 * CELLS;
const MOVE: usize = THREAT + 2 * CELLS;
const NEW_THREAT: usize = MOVE + 2 * CELLS;
const LINE: usize = NEW_THREAT + 2 * CELLS;
const TARGET: usize = LINE + 2 * LINE_STATES * LINES;
const DEADLINE: usize = TARGET + 2 * TARGETS;
const REPLIES: usize = DEADLINE + 2 * DEADLINES;
pub(crate) const ROWS: usize = REPLIES + 2 * WIDTH;

/// Each side's marks, and then each side's threats.
pub(crate) type Planes = [Cells; 4];

#[inline(always)]
pub(crate) fn planes(board: &Board<Four>) -> Planes {
    match side(board) {
        0 => [board.mover, board.opponent, board.mover_threats, board.opponent_threats],
        _ => [board.opponent, board.mover, board.opponent_threats, board.mover_threats],
    }
}

/// The rows for some cells of one of the [`Planes`].
#[inline(always)]
pub(crate) fn of_plane(plane: usize, cells: Cells) -> impl Iterator<Item = usize> {
    ones(cells).map(move |bit| MARK + plane * CELLS + place(bit))
}

/// The rows for what is asked: who has to win, and in how many moves.
#[inline(always)]
pub(crate) fn of_target(board: &Board<Four>, target: Score) -> [usize; 2] {
    let (attacks, win) = if target > 0 { (1, target) } else { (0, 1 - target) };
    let index = |number: Score, count: usize| number.clamp(0, count as Score - 1) as usize;
    [
        TARGET + side(board) * TARGETS + index(target + TARGETS as Score / 2 - 1, TARGETS),
        DEADLINE + attacks * DEADLINES + index(win_now(board.left) - win - 1, DEADLINES),
    ]
}

/// What the moves of one position share.
pub(crate) struct Moves<'a> {
    board: &'a Board<Four>,
    open_to_mover: Lines,
    open_to_opponent: Lines,
    with_several_marks: Lines,
}

impl<'a> Moves<'a> {
    #[inline(always)]
    pub(crate) fn new(board: &'a Board<Four>) -> Self {
        let without = |marks| lines(Four.all() ^ marks, |[a, b, c, d]| a & b & c & d);
        let with_several_marks = lines(board.taken(), |[a, b, c, d]| a & b | c & d | (a | b) & (c | d));
        Self {
            board,
            open_to_mover: without(board.opponent),
            open_to_opponent: without(board.mover),
            with_several_marks,
        }
    }

    /// Calls `add` with a row for the cell played, for the number of safe replies, for each new threat, and
    /// for each open line through the cell.
    #[inline(always)]
    pub(crate) fn for_each_row(&self, child: &Board<Four>, mut add: impl FnMut(usize)) {
        let side = side(self.board);
        let bit = (child.opponent ^ self.board.mover).trailing_zeros() as usize;
        add(MOVE + side * CELLS + place(bit));
        add(REPLIES + side * WIDTH + (child.safe_moves().count_ones() as usize).saturating_sub(1));
        for threat in ones(child.opponent_threats & !self.board.mover_threats) {
            add(NEW_THREAT + side * CELLS + place(threat));
        }
        for line in ones(LINES_THROUGH[bit] & (self.open_to_mover | self.open_to_opponent)) {
            let has = |lines: Lines| (lines >> line & 1) as usize;
            let state = has(self.open_to_mover) + 2 * has(self.open_to_opponent) + 3 * has(self.with_several_marks) - 1;
            add(LINE + (side * LINE_STATES + state) * LINES + place(line));
        }
    }
}

/// The row that a feature has when left and right are swapped.
pub(crate) fn mirror(row: usize) -> usize {
    match row {
        ..LINE => {
            let column = row % CELLS / HEIGHT;
            row - column * HEIGHT + (WIDTH - 1 - column) * HEIGHT
        }
        LINE..TARGET => {
            let line = (row - LINE) % LINES;
            let (column, height) = (line / HEIGHT, line % HEIGHT);
            // A diagonal's image begins at the height of its other end.
            let (column, height) = if column < 4 { (3 - column, height) } else { (11 - column, (height + 3) % HEIGHT) };
            row - line + column * HEIGHT + height
        }
        TARGET.. => row,
    }
}

static LINES_THROUGH: [Lines; 64] = {
    let mut through = [0; 64];
    let mut line = 0;
    while line < 64 {
        let step = if line < 32 {
            8
        } else if line % 8 < 3 {
            9
        } else {
            7
        };
        let mut along = 0;
        while along < 4 && line % 8 < HEIGHT {
            through[line % 32 + along * step] |= 1 << line;
            along += 1;
        }
        line += 1;
    }
    through
};

/// The lines that pass a test of which of their four cells are among `cells`.
#[inline(always)]
fn lines(cells: Cells, test: impl Fn([Cells; 4]) -> Cells) -> Lines {
    let along =
        |step: u32| test([0, 1, 2, 3].map(|index| cells >> (index * step))) & Four.line_starts(Four.all(), step);
    along(8) | (along(7) | along(9)) << 32
}

#[inline(always)]
fn place(bit: usize) -> usize {
    bit / 8 * HEIGHT + bit % 8
}

#[inline(always)]
fn side(board: &Board<Four>) -> usize {
    board.left as usize % 2
}
