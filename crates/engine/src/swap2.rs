//! The computer's part in a Swap2 opening. Whoever places stones wants them even, because the other player chooses.

use std::cmp::Reverse;

use fastrand::Rng;
use noughts_rules::{Cell, Choice, Level, Mark, Position, Skill};

use crate::marks::{after, marks};
use crate::method::Method;
use crate::search::{Wanted, expectation};
use crate::{Budget, Engine, NoChoice, Value, ladder};

/// Even openings, a record to a line, which take longer to find than a player would wait. The `swap2` example makes them.
const BOOK: &str = include_str!("../weights/swap2.txt");

/// The nodes for a first look at every move.
const GLANCE: u64 = 5_000;
/// A move that seems even is checked with each of these numbers of nodes in turn. Most openings are wins, and many
/// only the last can tell.
const CHECKS: [u64; 4] = [2_000, 10_000, 50_000, 200_000];
/// By how much the expected score may be wrong, after the glance and after each check.
const DOUBT: [f32; CHECKS.len() + 1] = [0.25, 0.15, 0.1, 0.06, 0.0];
/// An expected score so near to a half is even.
const EVEN: f32 = 0.05;
/// No check would make a move even that seems so far from it.
const HOPELESS: f32 = 0.3;
/// The choice of colour is left to the opener if the expected score is so near to a half.
const TOO_CLOSE: f32 = 0.02;
/// The last stone but one should leave its side no better off than this, so that the last can make up the difference.
const BEHIND: f32 = 0.4;
/// A stone so near to another belongs to its group.
const NEAR: u8 = 3;
/// The most nodes spent on a choice.
const CHOICE_NODES: u64 = 600_000;
/// The most nodes spent on a stone. It is enough for several to fail the last check before one passes.
const STONE_NODES: u64 = 1_500_000;
/// A level with a budget of its own has so many moves' worth of it.
const MOVES_WORTH: u64 = 40;

/// The next stone of one of the book's openings, turned any way, that begins with the stones on the board.
pub(crate) fn book_stone(position: &Position, rng: &mut Rng) -> Option<Cell> {
    let (name, placed) = (position.rules().to_string(), marks(position).count());
    let mut stones = Vec::new();
    for cells in BOOK.lines().filter_map(|line| line.strip_prefix(&name)?.strip_prefix(' ')) {
        for symmetry in position.rules().symmetries() {
            let mut cells = cells.split(' ').filter_map(|cell| Some(symmetry.apply(cell.parse().ok()?)));
            let mut sides = [Mark::X, Mark::O].into_iter().cycle();
            let fits = cells.by_ref().take(placed).all(|cell| position.mark_at(cell) == sides.next());
            stones.extend(cells.next().filter(|_| fits && position.turn() == sides.next()));
        }
    }
    (!stones.is_empty()).then(|| stones[rng.u32(..stones.len() as u32) as usize])
}

/// The next stone, of `left` that this player has to place.
pub(crate) fn stone(
    engine: &mut Engine,
    position: &Position,
    left: usize,
    skill: Skill,
    budget: Budget<'_>,
    rng: &mut Rng,
) -> Result<Cell, NoChoice> {
    let budget = allowance(position, skill, budget.at_most(STONE_NODES));
    if left <= 1 {
        return Ok(even_move(engine, position, budget, rng)?.0);
    }
    let mut moves = glance(engine, position, budget, rng);
    let is_fit = |&(cell, value): &(Cell, Value)| match distance(position, cell) {
        Some(distance) => distance <= NEAR && value.expected_score() <= BEHIND,
        None => is_central(position, cell),
    };
    moves.sort_by_key(|each| !is_fit(each));
    moves.first().map(|&(cell, _)| cell).ok_or(NoChoice::in_position(position))
}

/// The choice in a position in which White is to move.
pub(crate) fn choice(
    engine: &mut Engine,
    position: &Position,
    may_add: bool,
    skill: Skill,
    budget: Budget<'_>,
    rng: &mut Rng,
) -> Choice {
    let budget = allowance(position, skill, budget.at_most(CHOICE_NODES));
    let white = best_value(engine, position, budget).map_or(0.5, Value::expected_score);
    let error = ladder::usual(skill, Method::of(position.rules())).error;
    let lead = white - expectation(rng.i32(-error..=error));
    let is_kind = skill == Level::Gentle.into();
    if may_add && lead.abs() < TOO_CLOSE {
        Choice::AddTwo
    } else if (lead > 0.0) != is_kind {
        Choice::White
    } else {
        Choice::Black
    }
}

struct Candidate {
    cell: Cell,
    value: Value,
    /// How many of [`CHECKS`] it has had.
    checks: usize,
}

impl Candidate {
    fn unevenness(&self) -> f32 {
        (self.value.expected_score() - 0.5).abs()
    }

    fn worst_case(&self) -> f32 {
        self.unevenness() + DOUBT[self.checks]
    }
}

/// The move that most surely leaves the game even, and how far from a half the expected score may then be.
pub(crate) fn even_move(
    engine: &mut Engine,
    position: &Position,
    budget: Budget<'_>,
    rng: &mut Rng,
) -> Result<(Cell, f32), NoChoice> {
    let start = engine.nodes();
    let mut moves = glance(engine, position, budget, rng);
    moves.sort_by_key(|&(cell, _)| distance(position, cell).max(Some(NEAR)));
    let candidate = |(cell, value): (Cell, Value)| Candidate {
        cell,
        value,
        checks: if value.is_proved() { CHECKS.len() } else { 0 },
    };
    let mut candidates: Vec<Candidate> = moves.into_iter().map(candidate).collect();
    // One move is checked more and more deeply for as long as it seems even.
    let promise = |it: &Candidate| (it.unevenness().max(EVEN).to_bits(), Reverse(it.checks));
    while let Some(next) = candidates.iter_mut().min_by_key(|it| promise(it)).filter(|it| it.unevenness() < HOPELESS)
        && let Some(&nodes) = CHECKS.get(next.checks)
        && let Some(left) = budget.less(engine.nodes() - start)
    {
        let reply = best_value(engine, &after(position, next.cell), left.at_most(nodes));
        next.value = reply.map_or(next.value, Value::before);
        // A check that was cut short does not count.
        next.checks += usize::from(budget.less(engine.nodes() - start).is_some());
    }
    let best = candidates.iter().min_by(|a, b| a.worst_case().total_cmp(&b.worst_case()));
    best.map(|it| (it.cell, it.worst_case())).ok_or(NoChoice::in_position(position))
}

fn allowance<'a>(position: &Position, skill: Skill, budget: Budget<'a>) -> Budget<'a> {
    ladder::strength(skill, position).nodes.map_or(budget, |nodes| budget.at_most(nodes * MOVES_WORTH))
}

/// Every legal move with a rough value, in a random order.
fn glance(engine: &mut Engine, position: &Position, budget: Budget<'_>, rng: &mut Rng) -> Vec<(Cell, Value)> {
    let mut moves = engine.analyse(position, budget.untimed(GLANCE));
    moves.sort_by_cached_key(|_| rng.u32(..));
    moves
}

fn best_value(engine: &mut Engine, position: &Position, budget: Budget<'_>) -> Option<Value> {
    engine.rank(position, Wanted { best: 1, also: &[] }, budget).first().map(|&(_, value)| value)
}

/// How many king's moves lead to the nearest mark.
fn distance(position: &Position, cell: Cell) -> Option<u8> {
    marks(position).map(|(mark, _)| mark.column().abs_diff(cell.column()).max(mark.row().abs_diff(cell.row()))).min()
}

fn is_central(position: &Position, cell: Cell) -> bool {
    let rules = position.rules();
    let sides = [(cell.column(), rules.width()), (cell.row(), rules.height())];
    sides.into_iter().all(|(at, side)| (side / 4..side - side / 4).contains(&at))
}
