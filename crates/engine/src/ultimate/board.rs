//! Ultimate on bit boards. Boards, and the cells within one, are numbered 0 to 8 in reading order,
//! and a move is `board * 9 + cell`.

use fastrand::Rng;
use noughts_rules::{Cell, Mark, Objective, Position};

use crate::bits::ones;
use crate::marks::{marks, mover};
use crate::three::{FULL, completing, has_line, index};

/// The value of `target` when any open board may be played.
pub(super) const FREE: usize = 9;

/// For each mask, the places of its set bits at four bits each, and in the top four bits their count.
static PLACES: [u64; 512] = {
    let mut table = [0; 512];
    let mut mask = 1_usize;
    while mask < 512 {
        let rest = table[mask & (mask - 1)];
        table[mask] = ((rest >> 60) + 1) << 60 | rest << 4 | mask.trailing_zeros() as u64;
        mask += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// For each side and board, the cells marked.
    pub(super) marks: [[u16; 9]; 2],
    /// The cells that can still be played; none in a closed board.
    pub(super) open: [u16; 9],
    /// For each side, the boards won.
    pub(super) won: [u16; 2],
    /// The number of open cells.
    pub(super) left: u8,
    pub(super) most_wins: bool,
    target: u8,
    mover: u8,
}

pub(super) fn move_of(cell: Cell) -> usize {
    let (column, row) = (usize::from(cell.column()), usize::from(cell.row()));
    (row / 3 * 3 + column / 3) * 9 + row % 3 * 3 + column % 3
}

pub(super) fn cell_of(play: usize) -> Cell {
    let (board, cell) = (play as u8 / 9, play as u8 % 9);
    Cell::new(board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3).expect("a move is on the board")
}

fn size(mask: u16) -> u8 {
    (PLACES[usize::from(mask & FULL)] >> 60) as u8
}

impl Board {
    pub(crate) fn of(position: &Position) -> Self {
        let mut held = [[0; 9]; 2];
        marks(position).for_each(|(cell, mark)| held[mark as usize][move_of(cell) / 9] |= 1 << (move_of(cell) % 9));
        let won = held.map(|own| (0..9).fold(0, |won, board| won | u16::from(has_line(own[board])) << board));
        let closed = if position.turn().is_some() { won[0] | won[1] } else { FULL };
        let open = std::array::from_fn(|at| if closed >> at & 1 == 0 { FULL & !held[0][at] & !held[1][at] } else { 0 });
        Self {
            marks: held,
            open,
            won,
            left: open.into_iter().map(size).sum(),
            most_wins: position.rules().objective(Mark::X) == Objective::LineOrMostBoards,
            target: position.required_board().map_or(FREE, index) as u8,
            mover: mover(position) as u8,
        }
    }

    /// 0 for X and 1 for O.
    pub(super) fn mover(&self) -> usize {
        usize::from(self.mover & 1)
    }

    /// The board to be played in, or [`FREE`].
    pub(super) fn target(&self) -> usize {
        self.target.into()
    }

    /// The boards that the mover may choose from, closed ones included.
    #[inline]
    pub(super) fn boards(&self) -> u16 {
        if self.target() == FREE { FULL } else { 1 << self.target }
    }

    #[inline]
    pub(super) fn moves(&self) -> impl Iterator<Item = usize> {
        ones(self.boards()).flat_map(|board| ones(self.open[board]).map(move |cell| board * 9 + cell))
    }

    #[inline]
    pub(super) fn play(&mut self, play: usize) {
        self.place(play / 9, play % 9);
    }

    #[inline(always)]
    fn place(&mut self, board: usize, cell: usize) {
        let mover = self.mover();
        self.marks[mover][board] |= 1 << cell;
        self.open[board] ^= 1 << cell;
        self.left -= 1;
        if has_line(self.marks[mover][board]) {
            self.won[mover] |= 1 << board;
            self.left -= size(std::mem::take(&mut self.open[board]));
            if has_line(self.won[mover]) {
                (self.open, self.left) = ([0; 9], 0);
            }
        }
        self.target = if self.open[cell] == 0 { FREE } else { cell } as u8;
        self.mover ^= 1;
    }

    /// Once the game is over: 1 if the side to move has won, -1 if it has lost and 0 for a draw.
    #[inline]
    pub(super) fn result(&self) -> Option<i32> {
        let (own, other) = (self.won[self.mover()], self.won[self.mover() ^ 1]);
        (self.left == 0).then(|| match has_line(other) {
            true => -1,
            false if self.most_wins => size(own).cmp(&size(other)) as i32,
            false => 0,
        })
    }

    /// The cells that would win a board for a side.
    #[inline]
    pub(super) fn threats(&self, side: usize, board: usize) -> u16 {
        completing(self.marks[side][board]) & self.open[board]
    }

    /// Whether the mover can complete a line of boards at once.
    #[inline]
    pub(super) fn wins_at_once(&self) -> bool {
        ones(completing(self.won[self.mover()]) & self.boards()).any(|board| self.threats(self.mover(), board) != 0)
    }

    /// Plays uniformly random moves to the end, and gives the result for the side now to move.
    pub(crate) fn playout(mut self, rng: &mut Rng) -> i32 {
        let mover = self.mover;
        while self.left != 0 {
            let roll = rng.u64(..) >> 32;
            let below = |count: u8| ((roll * u64::from(count)) >> 32) as u8;
            let (board, index) = match self.open.get(self.target()) {
                Some(&open) => (self.target(), below(size(open))),
                None => self.nth_open(below(self.left)),
            };
            self.place(board, (PLACES[usize::from(self.open[board] & FULL)] >> (4 * index) & 15) as usize);
        }
        self.result().map_or(0, |result| if self.mover == mover { result } else { -result })
    }

    /// The board that holds the open cell of this rank, and the cell's rank within it.
    #[inline]
    fn nth_open(&self, rank: u8) -> (usize, u8) {
        // No early exit: a branch that cannot be predicted costs more than the whole loop.
        let (mut board, mut before, mut total) = (0, 0, 0);
        for &open in &self.open[..8] {
            total += size(open);
            board += usize::from(total <= rank);
            before += size(open) * u8::from(total <= rank);
        }
        (board, rank - before)
    }

    /// The number of ways to play exactly `depth` more moves, which is at least one.
    pub(crate) fn count(&self, depth: u32) -> u64 {
        if depth == 1 {
            return self.open.get(self.target()).map_or(self.left, |&open| size(open)).into();
        }
        let after = |play| {
            let mut next = *self;
            next.play(play);
            next.count(depth - 1)
        };
        self.moves().map(after).sum()
    }
}
