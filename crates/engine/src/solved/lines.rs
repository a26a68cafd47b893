//! The lines of a board whose cells, and whose lines, each fit one 64-bit mask.
//!
//! Side 0 is the attacker. A line is *live* for a side while the other has no mark on it, and its
//! *gap* is the cells that it lacks.

use noughts_rules::RuleSet;

use crate::bits::{ones, scatter};

/// The potential of a finished line. It halves with each cell in the gap.
const WHOLE: u32 = 1 << 20;

pub(super) struct Lines {
    /// For each line, its cells: bit `n` is cell `n` in reading order.
    cells: [u64; 64],
    /// For each cell, the lines through it.
    through: [u64; 64],
    all: u64,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    marks: [u64; 2],
    live: [u64; 2],
}

pub(super) struct Survey {
    /// For each side, the lines that there are moves enough to complete.
    pub(super) timely: [u64; 2],
    /// For each side, the cells that complete a line.
    pub(super) finishers: [u64; 2],
    /// Made from the gaps alone, so positions that differ only in marks of no more use are alike.
    pub(super) key: u64,
}

impl Lines {
    /// `None` if the board has too many cells or lines.
    pub(super) fn new(rules: RuleSet) -> Option<Self> {
        (rules.area() <= 64).then_some(())?;
        let (width, height) = (i32::from(rules.width()), i32::from(rules.height()));
        let line = |start: i32, (x, y): (i32, i32)| {
            let mut cells =
                (0..rules.line_length().into()).map(|step| (start % width + x * step, start / width + y * step));
            let fits = |x, y| (0..width).contains(&x) && y < height;
            cells.try_fold(0_u64, |line, (x, y)| fits(x, y).then(|| line | 1_u64 << (y * width + x)))
        };
        let found =
            (0..width * height).flat_map(|start| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|step| line(start, step)));
        let mut lines = Self { cells: [0; 64], through: [0; 64], all: 0 };
        for (index, cells) in found.flatten().enumerate() {
            *lines.cells.get_mut(index)? = cells;
            lines.all |= 1 << index;
            ones(cells).for_each(|cell| lines.through[cell] |= 1 << index);
        }
        Some(lines)
    }

    pub(super) fn state(&self, marks: [u64; 2]) -> State {
        let live = |blocked: u64| ones(blocked).fold(self.all, |live, cell| live & !self.through[cell]);
        State { marks, live: [live(marks[1]), live(marks[0])] }
    }

    #[inline]
    pub(super) fn after(&self, mut state: State, side: usize, cell: usize) -> State {
        state.marks[side] |= 1 << cell;
        state.live[side ^ 1] &= !self.through[cell];
        state
    }

    pub(super) fn any_within(&self, marks: u64) -> bool {
        ones(self.all).any(|line| self.cells[line] & !marks == 0)
    }

    /// `moves` is how many more each side may make.
    #[inline]
    pub(super) fn survey(&self, state: State, moves: u32) -> Survey {
        let mut survey = Survey { timely: [0; 2], finishers: [0; 2], key: 0 };
        for side in 0..2 {
            for line in ones(state.live[side]) {
                let gap = self.cells[line] & !state.marks[side];
                let timely = gap.count_ones() <= moves;
                survey.timely[side] |= u64::from(timely) << line;
                survey.finishers[side] |= gap * u64::from(timely & (gap & (gap - 1) == 0));
                survey.key = survey.key.wrapping_add(scatter(gap).rotate_left(side as u32 * 29));
            }
        }
        survey
    }

    /// Whether the defender has a simple way to stop all of these lines of the attacker's.
    ///
    /// Two cells that lie on just the same lines stop them, for the defender answers one with the
    /// other. For the rest there is Erdős and Selfridge's theorem: a defender to move who always
    /// takes the most potential keeps it below `WHOLE`.
    #[inline]
    pub(super) fn can_be_stopped(&self, state: State, mut lines: u64, attacker_moves: bool) -> bool {
        let gap = |line: usize| self.cells[line] & !state.marks[0];
        let limit = WHOLE >> u32::from(attacker_moves);
        loop {
            if ones(lines).map(|line| WHOLE >> gap(line).count_ones()).sum::<u32>() < limit {
                return true;
            }
            let before = lines;
            let mut rest = ones(lines).fold(0, |cells, line| cells | gap(line));
            for cell in ones(rest) {
                let own = self.through[cell] & lines;
                rest ^= 1 << cell;
                let neighbours = ones(own).next().map_or(0, gap) & rest;
                if ones(neighbours).any(|twin| self.through[twin] & lines == own) {
                    lines &= !own;
                }
            }
            if lines == before {
                return false;
            }
        }
    }

    /// Each cell's share of the potential of the timely lines, and the cells that have any. One that
    /// has none is never better than another.
    #[inline]
    pub(super) fn urgency(&self, state: State, timely: [u64; 2], mover: usize) -> ([u32; 64], u64) {
        let (mut urgency, mut cells) = ([0; 64], 0);
        for (side, lines) in timely.into_iter().enumerate() {
            // An attacker's own lines come before the defender's, and moves that force a block before all.
            let unit = if (mover, side) == (0, 1) { WHOLE / 2 } else { WHOLE };
            for gap in ones(lines).map(|line| self.cells[line] & !state.marks[side]) {
                cells |= gap;
                let share = (unit >> gap.count_ones()) * if side == mover && gap.count_ones() == 2 { 3 } else { 1 };
                ones(gap).for_each(|cell| urgency[cell] += share);
            }
        }
        (urgency, cells)
    }

    /// Whether one of `others` lies on all of a cell's lines among these, and so is as good.
    #[inline]
    pub(super) fn is_outdone(&self, cell: usize, others: u64, lines: u64) -> bool {
        ones(self.through[cell] & lines).fold(others, |others, line| others & self.cells[line]) != 0
    }
}
