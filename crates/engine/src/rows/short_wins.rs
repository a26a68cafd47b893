//! Wins within so many plies. Unlike the main search, this leaves out no move that could matter.

use noughts_rules::{Cell, Position};

use super::board::Board;
use super::class::Threat;
use super::embeddings::Embeddings;
use super::places::{Places, empty_places, place_of};
use super::renju;
use super::threats::{Situation, situation};
use crate::budget::Meter;
use crate::search::exhaustive::those;

struct Search<'a> {
    board: Board<'a>,
    empty: Places,
    attacker: usize,
    meter: &'a Meter<'a>,
}

/// Every move that forces a win within `plies`, itself included, or `None` if the budget runs out.
pub(crate) fn winning_within(
    position: &Position,
    plies: u16,
    embeddings: &mut Embeddings,
    meter: &Meter<'_>,
) -> Option<Vec<Cell>> {
    let (board, mut empty) = (Board::new(position, embeddings), Places::default());
    empty_places(position).for_each(|place| empty.toggle(place));
    let lines = board.making(board.mover(), Threat::Five);
    let mut search = Search { attacker: board.mover(), board, empty, meter };
    those(position.legal_moves(), |cell| match place_of(cell) {
        place if lines.contains(place) => Some(true),
        _ if plies < 3 => Some(false),
        place => search.is_won_after(place, i32::from(plies) - 1),
    })
}

impl Search<'_> {
    /// For a move that completes no line.
    fn is_won_after(&mut self, place: usize, plies: i32) -> Option<bool> {
        self.meter.tick()?;
        self.board.play(place);
        self.empty.toggle(place);
        let is_won = self.is_won(plies);
        self.empty.toggle(place);
        self.board.undo();
        is_won
    }

    /// `None` if there is no win: time is too short, or every move matters and the defender might do better to pass.
    fn quiet_renju_moves(&self, plies: i32, attacks: bool) -> Option<Places> {
        let nearby = self.board.nearby();
        let can_idle = self.empty.into_iter().any(|place| !nearby.contains(place));
        let moves = if attacks && plies < 7 { nearby } else { self.empty };
        (plies >= 4 + i32::from(attacks) && (attacks || can_idle)).then(|| renju::allowed(&self.board, moves))
    }

    fn is_won(&mut self, plies: i32) -> Option<bool> {
        let attacks = self.board.mover() == self.attacker;
        let mut moves = Places::default();
        // The board shows every end within four plies that does not begin with a forced block.
        match situation(&self.board) {
            Situation::Decided { plies: end, .. } => return Some(end <= plies && (end % 2 == 1) == attacks),
            _ if plies < 3 || self.empty.is_empty() => return Some(false),
            Situation::Forced(block) => moves.toggle(block),
            Situation::Threatened(_) if plies < 4 + i32::from(attacks) => return Some(false),
            Situation::Threatened(defences) => moves = defences,
            // In Renju a quiet move can lay a trap, or free a forbidden point.
            Situation::Quiet if self.board.is_restricted() => match self.quiet_renju_moves(plies, attacks) {
                Some(quiet) => moves = quiet,
                None => return Some(false),
            },
            Situation::Quiet if plies < 6 - i32::from(attacks) => return Some(false),
            // With three moves left, the first has to make a four or a three.
            Situation::Quiet if attacks && plies < 7 => moves = self.board.adding(self.attacker),
            Situation::Quiet => moves = self.empty,
        }
        // Both sides' best chances are where the attacker would make the most.
        for stage in 0.. {
            let likeliest = match stage {
                _ if moves.is_empty() => break,
                0 => self.board.making(self.attacker, Threat::Double),
                1 => self.board.making(self.attacker, Threat::FourAndMore),
                2 => self.board.making(self.attacker, Threat::Four),
                3 => self.board.adding(self.attacker),
                _ => moves,
            };
            for place in moves & likeliest {
                moves.toggle(place);
                if self.is_won_after(place, plies - 1)? == attacks {
                    return Some(attacks);
                }
            }
        }
        Some(!attacks)
    }
}
