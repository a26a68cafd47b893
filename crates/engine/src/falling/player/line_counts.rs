//! A board of any size on which marks fall, which counts the discs on every line.
//!
//! Sides are 0 for X and 1 for O. A *threat* is an empty cell that would complete a line.

use noughts_rules::{Cell, CustomBoard, Position};

use crate::bits::scatter;
use crate::marks::{marks, mover};
use crate::search::Score;

/// The most columns, and the most rows.
pub(super) const SIDE: usize = CustomBoard::MAX_SIDE as usize;

/// Steps of column and row.
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

/// The score of an unblocked line, by the discs that it lacks. One that lacks more scores as the last.
const LINE_SCORES: [Score; 5] = [0, 36, 24, 7, 2];
/// What a threat adds, if it has none of the opponent's just under it.
const THREAT: Score = 50;
/// And if the opponent would be the one to run out of other moves, and has no threat lower in the column.
const TIMELY_THREAT: Score = 190;
/// And if there is a second just above it.
const STACKED_THREATS: Score = 400;

/// Added to the discs that a line lacks, for each of the opponent's on it.
const BLOCKED: u16 = 32;

#[derive(Clone, Copy)]
struct Count {
    /// For each side, the discs that it lacks, or `BLOCKED` or more.
    lacks: [u16; 2],
    /// The exclusive or of its empty cells' numbers, which names the last of them.
    gaps: u16,
}

/// What is cheaper to copy than to undo.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// For each side and column, bit `n` is a threat in row `n`. Bits of filled cells mean nothing.
    threats: [[u32; SIDE]; 2],
    /// The sum of the scores of each side's lines.
    scores: [Score; 2],
    key: u64,
}

pub(super) struct LineCounts {
    lines: Vec<Count>,
    /// By a cell's number, the lines through it.
    through: Vec<Vec<u16>>,
    /// By the discs that a line lacks.
    line_scores: [Score; BLOCKED as usize + 1],
    summary: Summary,
    heights: [u8; SIDE],
    width: usize,
    height: u8,
    mover: usize,
    empty: i32,
}

fn number(column: usize, row: u8) -> usize {
    column * 32 + usize::from(row)
}

impl LineCounts {
    /// `sees` is given each line's cells and direction, and tells whether it counts for X, and for O.
    pub(super) fn new(position: &Position, mut sees: impl FnMut(&[Cell], (i8, i8)) -> [bool; 2]) -> Self {
        let (rules, length) = (position.rules(), usize::from(position.rules().line_length()));
        let width = usize::from(rules.width());
        let mut board = Self {
            lines: Vec::new(),
            through: vec![Vec::new(); number(width, 0)],
            line_scores: std::array::from_fn(|lacks| if lacks < length { LINE_SCORES[lacks.min(4)] } else { 0 }),
            summary: Summary::default(),
            heights: [0; SIDE],
            width,
            height: rules.height(),
            mover: mover(position),
            empty: position.moves_left() as i32,
        };
        let mut cells = Vec::new();
        for (start, direction) in rules.cells().flat_map(|cell| DIRECTIONS.map(|direction| (cell, direction))) {
            cells.clear();
            cells.extend(std::iter::successors(Some(start), |&cell| rules.step(cell, direction)).take(length));
            if cells.len() == length {
                board.add(&cells, sees(&cells, direction));
            }
        }
        marks(position).for_each(|(cell, mark)| board.drop_disc(cell.column().into(), mark as usize));
        board
    }

    fn add(&mut self, cells: &[Cell], seen: [bool; 2]) {
        let mut line = Count { lacks: seen.map(|seen| cells.len() as u16 + BLOCKED * u16::from(!seen)), gaps: 0 };
        for number in cells.iter().map(|cell| number(cell.column().into(), cell.row())) {
            line.gaps ^= number as u16;
            self.through[number].push(self.lines.len() as u16);
        }
        self.lines.push(line);
    }

    pub(super) fn mover(&self) -> usize {
        self.mover
    }

    pub(super) fn empty_cells(&self) -> i32 {
        self.empty
    }

    pub(super) fn key(&self) -> u64 {
        self.summary.key ^ self.mover as u64
    }

    /// Where a disc dropped into a column comes to rest.
    pub(super) fn landing(&self, column: usize) -> Cell {
        Cell::new(column as u8, self.heights[column]).expect("a board has fewer rows than there are names")
    }

    /// The columns that have room, as a mask.
    pub(super) fn open(&self) -> u32 {
        (0..self.width).fold(0, |open, column| open | u32::from(self.heights[column] < self.height) << column)
    }

    /// The columns in which a side has a threat so many cells above the landing.
    pub(super) fn threats(&self, side: usize, above: u8) -> u32 {
        (0..self.width).fold(0, |columns, column| columns | (self.threats_in(side, column) >> above & 1) << column)
    }

    /// Bit 0 is the landing.
    fn threats_in(&self, side: usize, column: usize) -> u32 {
        self.summary.threats[side][column] >> self.heights[column]
    }

    /// What a disc of the mover's would add to its own lines and take from the opponent's.
    pub(super) fn gain(&self, column: usize) -> Score {
        let gain = |&line: &u16| {
            let lacks = self.lines[usize::from(line)].lacks;
            let (own, other) = (lacks[self.mover], lacks[self.mover ^ 1]);
            self.line_score(own - 1) - self.line_score(own) + self.line_score(other)
        };
        self.through[number(column, self.heights[column])].iter().map(gain).sum()
    }

    fn line_score(&self, lacks: u16) -> Score {
        self.line_scores[usize::from(lacks.min(BLOCKED))]
    }

    /// Returns what [`undo`](Self::undo) needs.
    pub(super) fn play(&mut self, column: usize) -> Summary {
        let before = self.summary;
        self.drop_disc(column, self.mover);
        (self.mover, self.empty) = (self.mover ^ 1, self.empty - 1);
        before
    }

    fn drop_disc(&mut self, column: usize, side: usize) {
        let cell = number(column, self.heights[column]);
        self.heights[column] += 1;
        self.summary.key ^= scatter((2 * cell + side + 1) as u64);
        for &index in &self.through[cell] {
            let Count { mut lacks, mut gaps } = self.lines[usize::from(index)];
            self.summary.scores[side] += self.line_score(lacks[side] - 1) - self.line_score(lacks[side]);
            self.summary.scores[side ^ 1] -= self.line_score(lacks[side ^ 1]);
            lacks[side] -= 1;
            lacks[side ^ 1] += BLOCKED;
            gaps ^= cell as u16;
            if lacks[side] == 1 {
                self.summary.threats[side][usize::from(gaps / 32)] |= 1 << (gaps % 32);
            }
            self.lines[usize::from(index)] = Count { lacks, gaps };
        }
    }

    pub(super) fn undo(&mut self, column: usize, before: Summary) {
        (self.summary, self.mover, self.empty) = (before, self.mover ^ 1, self.empty + 1);
        self.heights[column] -= 1;
        let cell = number(column, self.heights[column]);
        for &index in &self.through[cell] {
            let line = &mut self.lines[usize::from(index)];
            line.lacks[self.mover] += 1;
            line.lacks[self.mover ^ 1] -= BLOCKED;
            line.gaps ^= cell as u16;
        }
    }

    /// An estimate for the mover. `parity` is the percentage of their true weight that it gives to odd and even rows.
    pub(super) fn evaluate(&self, parity: u8) -> Score {
        let (own, other) = (self.mover, self.mover ^ 1);
        let timely = TIMELY_THREAT * Score::from(parity) / 100;
        let column = |column: usize| {
            let (mine, theirs) = (self.threats_in(own, column), self.threats_in(other, column));
            // The cells that would fall to the mover, if every other column were filled first.
            let elsewhere = self.empty - Score::from(self.height - self.heights[column]);
            let turns = 0x5555_5555 << (elsewhere & 1);
            threat_score(mine, theirs, turns, timely) - threat_score(theirs, mine, !turns, timely)
        };
        self.summary.scores[own] - self.summary.scores[other] + (0..self.width).map(column).sum::<Score>()
    }
}

/// The score of one side's threats in one column.
fn threat_score(own: u32, other: u32, turns: u32, timely: Score) -> Score {
    let live = own & !(other << 1);
    let unopposed = live & (other ^ other.wrapping_sub(1));
    THREAT * Score::from(live != 0)
        + timely * Score::from(unopposed & turns != 0)
        + STACKED_THREATS * Score::from(unopposed & own >> 1 != 0)
}
