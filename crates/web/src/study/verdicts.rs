//! Chooses the phrases for a review.

use noughts_protocol::worker::{Advice, Idea, Verdict, Worth};
use noughts_rules::Seat;

use crate::board::Board;
use crate::describe::advice::line;
use crate::describe::moves::{ninth, short_place};
use crate::describe::players::mark;
use crate::phrase::{Phrase, say};

/// The title and text for the last move on the board.
pub fn of_move(board: &Board, Verdict { played, best, better }: &Verdict, decisive: bool) -> Option<(Phrase, Phrase)> {
    let (cell, seat) = board.last_move()?;
    let title = match (played.proved && best.proved, played.percent, decisive) {
        _ if better.is_none() => say::verdict_plain,
        (true, 0, true) => say::verdict_decisive,
        (true, 0, false) => say::verdict_losing,
        (true, ..) => say::verdict_missed_win,
        _ if best.proved && best.percent == 100 => say::verdict_gave_up_win,
        (_, _, true) => say::verdict_probably_decisive,
        _ => say::verdict_probably_mistake,
    };
    let text = outlook(board, seat, *played).then(better.as_ref().map(|better| merit(board, better, *best)));
    Some((title(mark(&board.cast, seat), short_place(board, cell)), text))
}

pub fn summary(turning_point: Option<usize>, verdicts: &[Verdict], length: usize) -> Phrase {
    match (turning_point, verdicts.iter().all(|verdict| verdict.played.proved && verdict.best.proved)) {
        _ if verdicts.len() < length => say::summary_stopped(),
        (Some(number), true) => say::summary_turned(number),
        (Some(number), false) => say::summary_probably_turned(number),
        (None, true) => say::summary_no_change(),
        (None, false) => say::summary_no_mistake(),
    }
}

/// How things stand after a move of this worth by `seat`.
fn outlook(board: &Board, seat: Seat, worth: Worth) -> Phrase {
    let wins = |seat, moves: Option<u16>| match moves {
        Some(moves @ 1..) => say::outlook_wins_in(moves.into(), mark(&board.cast, seat)),
        _ => say::outlook_wins(mark(&board.cast, seat)),
    };
    match worth.percent {
        _ if board.mover().is_none() => say::outlook_over(),
        percent if !worth.proved => say::outlook_estimate(mark(&board.cast, seat), percent.into()),
        100 => wins(seat, worth.moves.map(|moves| moves - 1)),
        0 if worth.moves == Some(1) => say::outlook_wins_now(mark(&board.cast, seat.other())),
        0 => wins(seat.other(), worth.moves),
        _ => say::outlook_draw(),
    }
}

/// What a move that was not played would have done.
fn merit(board: &Board, (cell, idea): &Advice, worth: Worth) -> Phrase {
    let place = short_place(board, *cell);
    match idea {
        Idea::Win(_) => say::better_wins(place),
        Idea::Block(cells) => {
            line(board, cells).map_or(say::better_choice(place.clone()), |line| say::better_blocks(line, place))
        }
        Idea::Fork => say::better_forks(place),
        Idea::WinNext => say::better_wins_next(place),
        Idea::StopFork => say::better_stops_fork(place),
        Idea::AvoidLine => say::better_avoids_line(place),
        &Idea::WinBoard(name) => say::better_wins_board(ninth(name), place),
        Idea::AvoidBoard(_) => say::better_keeps_boards(place),
        _ if worth.proved && worth.percent == 100 => say::better_keeps_win(place),
        _ if worth.proved => say::better_keeps_draw(place),
        _ => say::better_choice(place),
    }
}
