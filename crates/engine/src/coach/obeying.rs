//! The cells that do what an idea says.

use noughts_rules::{Cell, Destination, Game};

use super::boards::board_won_by;
use super::drawing::{Figure, drawing};
use super::lines::{free_lines, lines_through};
use super::tactics::{fork, is_unstoppable, open_threes, threats, three_blocked};
use super::{Idea, after, is_own_defeat, winning_moves, wins};

/// The moves that a player might make on hearing the `idea` of playing `cell`, in reading order.
///
/// In a solved game the words stand alone. In a bigger one, such words as "add to a line" mean one of the
/// lines that are [drawn](drawing). `Choice` says only that the computer has a move, so only that move obeys it.
pub fn obeying(game: &Game, cell: Cell, idea: &Idea) -> Vec<Cell> {
    match idea {
        Idea::ForcedWin(means) | Idea::Lost(means) => obeying(game, cell, means),
        Idea::Except(idea, cells) => {
            obeying(game, cell, idea).into_iter().filter(|other| !cells.contains(other)).collect()
        }
        Idea::StopFork
        | Idea::OpenThrees(_)
        | Idea::FourThree(_)
        | Idea::BlockThree(_)
        | Idea::Build(_)
        | Idea::Spoil(_)
        | Idea::MostLines(_)
            if !game.rules().is_solved() =>
        {
            let figures = drawing(game, cell, idea);
            let is_drawn =
                |other| figures.iter().any(|figure| matches!(figure, Figure::Line(_, line) if line.contains(&other)));
            let meant = game.position().legal_moves().filter(|&other| other == cell || is_drawn(other));
            meant.filter(|&other| obeys(game, cell, idea, other)).collect()
        }
        _ => game.position().legal_moves().filter(|&other| obeys(game, cell, idea, other)).collect(),
    }
}

fn obeys(game: &Game, cell: Cell, idea: &Idea, other: Cell) -> bool {
    let position = game.position();
    let (Some(mover), Some(next)) = (position.turn(), after(position, other)) else { return false };
    let sends_to = |board| game.view().destination(other) == Some(Destination::Board(board));
    match idea {
        Idea::Choice => other == cell,
        Idea::OnlyMove | Idea::NoLines | Idea::AnyMove => true,
        Idea::Win(_) => wins(position, other),
        Idea::Fork | Idea::WinNext => is_unstoppable(&next),
        Idea::Block(line) | Idea::Threat(line) => line.contains(&other),
        Idea::StopFork => winning_moves(&next).next().is_none() && fork(&next).is_none(),
        Idea::OpenThrees(lines) => open_threes(&next, other).len() >= lines.len(),
        Idea::FourThree(_) => threats(&next).next().is_some() && !open_threes(&next, other).is_empty(),
        Idea::BlockThree(_) => three_blocked(game, other).is_some(),
        Idea::Build(_) => free_lines(game, other, mover).iter().any(|line| line.marks() > 0),
        Idea::Spoil(_) => lines_through(position, other, mover.other()).any(|line| line.marks() > 0),
        Idea::MostLines(lines) => free_lines(game, other, mover).len() >= lines.len(),
        &Idea::Vanishing(old) => position
            .mark_at(old)
            .is_some_and(|owner| lines_through(position, old, owner).all(|line| line.gaps != [other])),
        Idea::AvoidLine | Idea::AvoidCount(_) => !is_own_defeat(position, &next),
        Idea::AvoidLoss(cells) | Idea::AvoidWorse(cells) | Idea::KeepApart(cells) => !cells.contains(&other),
        &Idea::WinBoard(board) => board_won_by(game, other) == Some(board),
        &Idea::SendTo(board) => sends_to(board),
        &Idea::AvoidBoard(board) => !sends_to(board),
        Idea::ForcedWin(_) | Idea::Lost(_) | Idea::Except(..) => obeying(game, cell, idea).contains(&other),
    }
}
