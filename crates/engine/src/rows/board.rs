//! A board that always knows what each empty cell would make for each side.

use fearless_simd::{Level, dispatch};
use noughts_rules::Position;

use super::change::Change;
use super::change_log::ChangeLog;
use super::class::{Class, Classes, FREE, RESTRICTED, Threat};
use super::embeddings::Embeddings;
use super::lines::{Lines, STEPS};
use super::places::{Places, place_of};
use super::shape::Shape;
use super::shape_map::ShapeMap;
use super::threat_map::{Counts, ThreatMap};
use crate::bits::{ones, scatter};
use crate::marks::{marks, mover};

/// Part of the key while O is to move.
const TURN: u64 = scatter(u64::MAX);

/// What is cheaper to copy than to undo.
#[derive(Clone, Copy)]
struct Summary {
    counts: Counts,
    key: u64,
}

/// The board before a move: its summary, the shapes of the cell played, and the lengths of its lists.
#[derive(Clone, Copy)]
struct Earlier {
    summary: Summary,
    shapes: [u16; 2],
    changes: usize,
    replaced: usize,
}

pub(super) struct Board<'a> {
    pub(super) embeddings: &'a mut Embeddings,
    /// The vector instructions that this processor has.
    pub(super) level: Level,
    pub(super) classes: [Classes; 2],
    pub(super) lines: Lines,
    pub(super) shapes: ShapeMap,
    threats: ThreatMap,
    summary: Summary,
    /// The side to move and the empty cells, before any of `moves`.
    first: usize,
    room: usize,
    moves: Vec<usize>,
    earlier: Vec<Earlier>,
    log: ChangeLog,
    /// The threats that the moves replaced.
    replaced: Vec<(u16, [u8; 2])>,
}

impl<'a> Board<'a> {
    pub(super) fn new(position: &Position, embeddings: &'a mut Embeddings) -> Self {
        let (area, first) = (position.rules().area(), mover(position));
        let mut board = Self {
            level: Level::new(),
            classes: [if embeddings.shapes.restricted { *RESTRICTED } else { *FREE }, *FREE],
            lines: Lines::new(position.rules(), embeddings.shapes.reach()),
            embeddings,
            shapes: ShapeMap::EMPTY,
            threats: ThreatMap::EMPTY,
            summary: Summary { counts: Counts::default(), key: if first == 0 { 1 } else { 1 ^ TURN } },
            first,
            room: position.moves_left(),
            moves: Vec::with_capacity(area),
            earlier: Vec::with_capacity(area),
            log: ChangeLog::default(),
            replaced: Vec::with_capacity(4 * area),
        };
        for (cell, mark) in marks(position) {
            board.put(place_of(cell), mark as usize);
            board.log.truncate(0);
            board.replaced.clear();
        }
        board
    }

    /// 0 for X and 1 for O.
    #[inline]
    pub(super) fn mover(&self) -> usize {
        (self.first + self.moves.len()) % 2
    }

    /// The moves played on this board since it was made.
    pub(super) fn moves(&self) -> &[usize] {
        &self.moves
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.room - self.moves.len()
    }

    pub(super) fn key(&self) -> u64 {
        self.summary.key
    }

    #[inline]
    pub(super) fn class(&self, side: usize, place: usize) -> Class {
        self.classes[side].get(self.shapes.of(place)[side])
    }

    /// The cells where a side would make exactly this threat.
    #[inline]
    pub(super) fn making(&self, side: usize, threat: Threat) -> Places {
        self.making_from(side, threat, threat)
    }

    /// The cells where a side would make this threat or a greater one.
    #[inline]
    pub(super) fn making_at_least(&self, side: usize, threat: Threat) -> Places {
        self.making_from(side, threat, Threat::Five)
    }

    #[inline(always)]
    fn making_from(&self, side: usize, least: Threat, most: Threat) -> Places {
        let any = self.summary.counts.any(side, least, most);
        if any { self.threats.scan(self.level, side, least, most) } else { Places::default() }
    }

    /// Whether a side could make this threat or a greater one.
    #[inline]
    pub(super) fn can_make(&self, side: usize, threat: Threat) -> bool {
        self.summary.counts.any(side, threat, Threat::Five)
    }

    /// The cells that would add to a shape of either side.
    pub(super) fn nearby(&self) -> Places {
        self.shapes.scan(self.level, [true; 2])
    }

    /// The cells that would add to a shape of this side's.
    pub(super) fn adding(&self, side: usize) -> Places {
        self.shapes.scan(self.level, [side == 0, side == 1])
    }

    #[inline]
    pub(super) fn is_restricted(&self) -> bool {
        self.embeddings.shapes.restricted
    }

    /// The cells that would complete a side's line once it had played this one.
    pub(super) fn finishers(&self, side: usize, place: usize) -> Places {
        let mut finishers = Places::default();
        for (direction, step) in STEPS.into_iter().enumerate() {
            if self.shapes.of(place)[side] >> (4 * direction) & 15 >= Shape::Four as u16 {
                let bits = self.embeddings.shapes.finishers(side, self.lines.window(place, direction));
                ones(bits).for_each(|bit| finishers.toggle(self.lines.place_at(place, step, bit)));
            }
        }
        finishers
    }

    /// The cells that leave the opponent no double threat, or `None` if there is none to stop. One on a suspect cell is
    /// left out, since a mark far away could change whether it is allowed.
    pub(super) fn defences(&self) -> Option<Places> {
        let other = Some(self.mover() ^ 1).filter(|&other| self.can_make(other, Threat::Double))?;
        let spoilers = |place: usize| {
            let mut spoilers = self.finishers(other, place);
            spoilers.toggle(place);
            spoilers
        };
        let doubles = self.making(other, Threat::Double).filter(|&place| !self.class(other, place).is_suspect());
        doubles.map(spoilers).reduce(|all, some| all & some)
    }

    /// Whether the opponent could make a double threat.
    #[inline]
    pub(super) fn is_threatened(&self) -> bool {
        self.summary.counts.any(self.mover() ^ 1, Threat::Double, Threat::Double)
    }

    /// A bit for that, and one for each side that could make a four and more. The network would struggle to tell these from
    /// its sums.
    #[inline]
    pub(super) fn context(&self) -> usize {
        let has_attack = |side| usize::from(self.summary.counts.any(side, Threat::FourAndMore, Threat::FourAndMore));
        usize::from(self.is_threatened()) | has_attack(self.mover()) << 1 | has_attack(self.mover() ^ 1) << 2
    }

    /// The key that a move would lead to.
    #[inline]
    pub(super) fn key_after(&self, place: usize) -> u64 {
        self.summary.key ^ TURN ^ mark_key(place, self.mover())
    }

    pub(super) fn play(&mut self, place: usize) {
        dispatch!(self.level, _ => {
            let (changes, replaced) = (self.log.len(), self.replaced.len());
            self.earlier.push(Earlier { summary: self.summary, shapes: *self.shapes.of(place), changes, replaced });
            self.summary.key ^= TURN;
            self.put(place, self.mover());
            self.moves.push(place);
        });
    }

    #[inline(always)]
    fn put(&mut self, place: usize, side: usize) {
        self.summary.key ^= mark_key(place, side);
        self.lines.toggle(place, side);

        self.shapes.set(place, [0; 2]);
        let (changes, sharp) = self.log.add(&self.lines, self.embeddings, place);
        self.shapes.toggle(changes);

        let (mut counts, [of_x, of_o]) = (self.summary.counts, self.classes);
        for &place in sharp {
            let &[x, o] = self.shapes.of(place.into());
            let new = [of_x.get(x).threat() as u8, of_o.get(o).threat() as u8];
            let old = self.threats.replace(place.into(), new);
            counts.change(old, new);
            self.replaced.push((place, old));
        }
        self.summary.counts = counts;
    }

    pub(super) fn undo(&mut self) {
        let (Some(place), Some(earlier)) = (self.moves.pop(), self.earlier.pop()) else { return };
        self.summary = earlier.summary;
        self.lines.toggle(place, self.mover());
        self.shapes.set(place, earlier.shapes);
        self.shapes.toggle(self.log.since(earlier.changes));
        for &(place, threats) in &self.replaced[earlier.replaced..] {
            self.threats.replace(place.into(), threats);
        }
        self.replaced.truncate(earlier.replaced);
        self.log.truncate(earlier.changes);
    }

    /// What the last move changed.
    #[inline]
    pub(super) fn changes(&self) -> &[Change] {
        self.log.since(self.earlier.last().map_or(0, |earlier| earlier.changes))
    }

    /// The kind of an empty cell's window in each direction.
    pub(super) fn kinds(&mut self, place: usize) -> [u16; 4] {
        std::array::from_fn(|direction| self.embeddings.kind(self.lines.window(place, direction)))
    }
}

#[inline]
fn mark_key(place: usize, side: usize) -> u64 {
    scatter((place * 2 + side + 1) as u64)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use noughts_rules::Game;

    use super::super::places::empty_places;
    use super::*;

    /// Compares what the board has kept up to date with what each window shows.
    fn check(board: &Board<'_>, game: &Game) {
        for side in 0..2 {
            let shapes = |place: usize| {
                let shape =
                    |way| u16::from(board.embeddings.shapes_in(board.lines.window(place, way)) >> (4 * side) & 15);
                (0..4).map(|direction| shape(direction) << (4 * direction)).sum::<u16>()
            };
            assert!(empty_places(game).all(|place| board.shapes.of(place)[side] == shapes(place)), "{game}");
            assert!(board.adding(side).eq(empty_places(game).filter(|&place| shapes(place) != 0)), "{game}");
            for threat in [Threat::Four, Threat::FourAndMore, Threat::Double, Threat::Five] {
                let makes = |&place: &usize| board.class(side, place).threat() == threat as usize;
                assert!(board.making(side, threat).eq(empty_places(game).filter(makes)), "{game}");
                assert_eq!(board.can_make(side, threat), !board.making_at_least(side, threat).is_empty(), "{game}");
            }
        }
    }

    #[test]
    fn it_knows_every_shape_and_threat_as_moves_are_played_and_taken_back() {
        for rules in ["gomoku", "gomoku-exact", "renju", "20x20k5", "7x6k4", "12x12k9"] {
            let (mut game, mut rng) = (rules.parse::<Game>().unwrap(), Rng::with_seed(1));
            let mut embeddings = Embeddings::new(game.rules());
            let mut board = Board::new(&game, &mut embeddings);
            while let Some(cell) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
                // The second time, the changes come from the cache.
                board.play(place_of(cell));
                board.undo();
                check(&board, &game);
                board.play(place_of(cell));
                game.play(cell).unwrap();
                check(&board, &game);
            }
        }
    }
}
