//! Iterative deepening that gives values to a few moves of the root, and only rules the others out.

use noughts_rules::{Cell, Position};

use super::root::MAX_DEPTH;
use super::{DECISIVE, PROVED, Score, Search, WIN, reduction, to_value};
use crate::Value;
use crate::value::best_first;

/// Which moves need values.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    /// So many of the best.
    pub(crate) best: usize,
    /// These legal moves, however bad they are.
    pub(crate) also: &'a [Cell],
}

#[derive(Clone, Copy)]
struct Rated {
    cell: Cell,
    /// `None` for a move that was only found to be no better than the wanted ones.
    score: Option<Score>,
    exact: bool,
}

impl Rated {
    fn is_proved(self) -> bool {
        self.score.is_some_and(|score| self.exact || score.abs() > PROVED)
    }
}

/// The values of the wanted moves and perhaps others, best first. Unless the best is wanted, a move
/// that the budget did not reach is left out.
pub(crate) fn rank<S: Search>(search: &mut S, position: &Position, wanted: Wanted<'_>) -> Vec<(Cell, Value)> {
    let mut moves = Vec::new();
    add(&mut moves, wanted.also.iter().copied().chain(if wanted.best > 0 { search.candidates() } else { Vec::new() }));
    let (mut depth, mut doubted) = (0, false);
    while depth <= MAX_DEPTH && search_root(search, &mut moves, wanted, depth).is_some() {
        let lost = wanted.best > 0 && moves[0].score.is_some_and(|score| score < -PROVED);
        // The position is not lost until the unlikely moves have lost too.
        doubted = lost && !search.lists_every_defence() && add(&mut moves, position.legal_moves());
        if doubted {
            continue;
        }
        let quickest = moves[0].score.is_none_or(|score| score <= PROVED || WIN - score <= depth + 3);
        let mut needed =
            moves.iter().enumerate().filter(|(at, each)| *at < wanted.best || wanted.also.contains(&each.cell));
        if quickest && needed.all(|(_, each)| each.is_proved()) {
            break;
        }
        depth += 1;
    }
    // If the budget ran out while every score was a loss or missing, the first untried move stands for them all.
    let untried = moves.iter().position(|each| each.score.is_none()).filter(|&first| doubted || first == 0);
    let guess = Value::Estimate(if doubted { 0.01 } else { 0.5 });
    let value = |(at, each): (usize, &Rated)| match each.score {
        Some(score) => Some((each.cell, to_value(score, each.exact, search.sure_plies()))),
        None if wanted.best == 0 => None,
        None => (untried == Some(at) || wanted.also.contains(&each.cell)).then_some((each.cell, guess)),
    };
    best_first(moves.iter().enumerate().filter_map(value).collect())
}

/// The best move and its value, as soon as that is proved. Unlike [`rank`], it does not go on to look for a quicker win.
pub(crate) fn prove(search: &mut impl Search, position: &Position) -> Option<(Cell, Value)> {
    let mut moves = Vec::new();
    add(&mut moves, search.candidates().into_iter());
    for depth in 0..=MAX_DEPTH {
        search_root(search, &mut moves, Wanted { best: 1, also: &[] }, depth)?;
        let best = moves[0];
        let score = best.score?;
        let is_doubted = score <= PROVED
            && best.is_proved()
            && !search.lists_every_defence()
            && add(&mut moves, position.legal_moves());
        if best.is_proved() && !is_doubted {
            return Some((best.cell, to_value(score, best.exact, search.sure_plies())));
        }
    }
    None
}

/// Adds the cells that are new, and tells whether there were any.
fn add(moves: &mut Vec<Rated>, cells: impl Iterator<Item = Cell>) -> bool {
    let known = moves.len();
    for cell in cells {
        if moves.iter().all(|each| each.cell != cell) {
            moves.push(Rated { cell, score: None, exact: false });
        }
    }
    moves.len() > known
}

/// Scores the moves at one depth and sorts them. If the budget runs out, only new wins are kept, so
/// that estimates from different depths are never compared.
fn search_root<S: Search>(search: &mut S, moves: &mut Vec<Rated>, wanted: Wanted<'_>, depth: i32) -> Option<()> {
    let exact = search.exact_depth().is_some_and(|exact| depth >= exact);
    let mut sorted: Vec<Rated> = Vec::with_capacity(moves.len());
    for (index, each) in moves.iter_mut().enumerate() {
        let mut rated = *each;
        if !each.is_proved() {
            let last_wanted = wanted.best.checked_sub(1).and_then(|last| sorted.get(last)?.score);
            let bar = last_wanted.filter(|_| !wanted.also.contains(&each.cell));
            let passes = match bar {
                Some(bar) => {
                    let cut = if !exact && bar > -DECISIVE { reduction(depth, index, S::REDUCTION_DIVISOR) } else { 0 };
                    let mut beats = |depth| Some(search.score(each.cell, depth, bar, bar + 1)? > bar);
                    beats(depth - cut)? && (cut == 0 || beats(depth)?)
                }
                None => true,
            };
            let score = if passes { Some(search.score(each.cell, depth, -WIN, WIN)?) } else { None };
            rated = Rated { cell: each.cell, score, exact };
            if score.is_some_and(|score| score > PROVED) {
                *each = rated;
            }
        }
        sorted.insert(sorted.partition_point(|other| other.score >= rated.score), rated);
    }
    *moves = sorted;
    Some(())
}
