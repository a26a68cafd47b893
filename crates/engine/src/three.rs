//! Facts about a 3x3 mask, in which bit `n` is cell `n` in reading order.

use noughts_rules::Cell;

pub(crate) const FULL: u16 = 0o777;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const HAS_LINE: u16 = 1 << 15;

/// For each mask, the cells that would complete a line, and `HAS_LINE`.
static FACTS: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let (mask, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        let missing = line & !(mask as u16);
        table[mask] |= match missing.count_ones() {
            0 => HAS_LINE,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

/// A cell's bit.
pub(crate) fn index(cell: Cell) -> usize {
    usize::from(cell.row() * 3 + cell.column())
}

#[inline]
pub(crate) fn has_line(mask: u16) -> bool {
    FACTS[usize::from(mask & FULL)] & HAS_LINE != 0
}

/// The cells outside the mask that would complete a line of it.
#[inline]
pub(crate) fn completing(mask: u16) -> u16 {
    FACTS[usize::from(mask & FULL)] & FULL
}
