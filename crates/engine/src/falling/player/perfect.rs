//! The best level's choice, where the solver can make it: first a move that keeps the result, whatever
//! that costs, and then the best of such moves that a bounded effort finds.

use noughts_rules::Cell;

use super::proofs::Proofs;
use crate::Value;
use crate::budget::Meter;
use crate::marks::after;
use crate::value::{best_cells, nearly_best};

/// Refining stops once a decision has taken so many nodes in all.
const EFFORT: u64 = 600_000;
/// A loss that is further off than this is beyond a person's sight, so traps count for more than its length.
const HOLD_OUT: usize = 16;
/// Traps whose chances are this close to the best one's are as good.
const TRAP_TOLERANCE: f32 = 0.1;

/// What must be known before a move can be played.
pub(super) enum Secured {
    /// Every other move loses soon, so the result does not matter.
    Forced(Cell),
    /// The position's result. A move that keeps it has been proved.
    Result(Value),
}

pub(super) fn secure(proofs: &mut Proofs<'_>, meter: &Meter<'_>) -> Option<Secured> {
    proofs.look(proofs.near(), meter, sees_win)?;
    match proofs.open()[..] {
        [only] if !sees_win(proofs) => Some(Secured::Forced(only)),
        _ => proofs.prove_best(meter).map(Secured::Result),
    }
}

fn sees_win(proofs: &Proofs<'_>) -> bool {
    matches!(proofs.best(), Value::Win { plies: Some(_) })
}

/// The moves that are best, as far as the effort that is left can tell. There is at least one.
pub(super) fn refine(proofs: &mut Proofs<'_>, secured: Secured, meter: &Meter<'_>) -> Vec<Cell> {
    let effort = EFFORT.saturating_sub(meter.nodes());
    match secured {
        Secured::Forced(cell) => vec![cell],
        Secured::Result(won @ Value::Win { .. }) => {
            meter.with_limit(effort * 3 / 4, || proofs.look(usize::MAX, meter, sees_win));
            if sees_win(proofs) { best_cells(&proofs.values) } else { keeping(proofs, won, effort / 4, meter) }
        }
        Secured::Result(Value::Loss { .. }) => {
            let is_decided = |proofs: &Proofs<'_>| best_cells(&proofs.values).len() == 1;
            meter.with_limit(effort / 2, || proofs.look(HOLD_OUT, meter, is_decided));
            best_traps(proofs, best_cells(&proofs.values), Value::Win { plies: None }, effort / 2, meter)
        }
        Secured::Result(drawn) => {
            let cells = keeping(proofs, drawn, effort / 2, meter);
            best_traps(proofs, cells, drawn, effort / 2, meter)
        }
    }
}

/// The moves that can be shown to keep the result, with so many nodes among them.
fn keeping(proofs: &mut Proofs<'_>, result: Value, nodes: u64, meter: &Meter<'_>) -> Vec<Cell> {
    let share = nodes / proofs.open().len().max(1) as u64;
    let mut cells: Vec<Cell> = proofs.values.iter().map(|&(cell, _)| cell).collect();
    cells.retain(|&cell| meter.with_limit(share, || proofs.keeps(cell, result, meter)) == Some(true));
    cells
}

/// Those of `cells` after which the opponent, who could have `theirs`, most easily gets less.
fn best_traps(proofs: &mut Proofs<'_>, cells: Vec<Cell>, theirs: Value, nodes: u64, meter: &Meter<'_>) -> Vec<Cell> {
    if cells.len() == 1 {
        return cells;
    }
    let share = nodes / cells.len() as u64;
    nearly_best(cells, TRAP_TOLERANCE, |cell| chance(proofs, cell, theirs, share, meter))
}

/// The share of the replies to a move that are shown to be slips, among those that do not lose at once.
fn chance(proofs: &mut Proofs<'_>, cell: Cell, theirs: Value, nodes: u64, meter: &Meter<'_>) -> f32 {
    let next = after(proofs.position, cell);
    let mut replies = Proofs::new(proofs.solver, &next);
    replies.look(2, meter, |_| false);
    let plausible = replies.open();
    let share = nodes / plausible.len().max(1) as u64;
    let is_slip = |&&reply: &&Cell| meter.with_limit(share, || replies.keeps(reply, theirs, meter)) == Some(false);
    plausible.iter().filter(is_slip).count() as f32 / plausible.len().max(1) as f32
}
