//! Ideas for a board whose marks fall.

use noughts_rules::{Cell, Mark, Position};

use super::columns::{above, falls_to, has_room, moves_under, off_centre, winning_line};
use super::explain::{Aim, no_lines, quiet};
use super::lines::{free_lines, lines_through};
use super::tactics::{fork, threat_lines, threats};
use super::{Idea, after, successors, winning_moves, wins};

/// The longest run of threats that is searched for, counting the winning move.
const LONGEST_RUN: u8 = 5;

/// What is true of a move that leads to `next`, where nobody is about to win. The most pressing comes first.
pub(super) fn ideas(position: &Position, cell: Cell, next: &Position, mover: Mark, aim: Aim) -> Vec<Idea> {
    let avoided = |side| Some(moves_under(position, side)).filter(|cells| !cells.is_empty() && !cells.contains(&cell));
    let threat = threat_lines(next).into_iter().next();
    let pressing = match aim {
        Aim::Win => [
            threat.clone().and_then(|line| run(position, cell, line)),
            wait(position, cell, mover).or_else(|| stop_fork(position, next)),
        ],
        Aim::Hold => [stop_fork(position, next), avoided(mover.other()).map(Idea::AvoidUnder)],
    };
    let planned = [
        own_row(position, cell, mover).map(|(target, line)| Idea::OwnRow(target, line)),
        avoided(mover).map(Idea::AvoidWaste),
        no_lines(position),
        centre(position, cell, mover),
    ];
    let can_be_filled = |idea: &Idea| match idea {
        Idea::Build(lines) | Idea::MostLines(lines) => lines.iter().all(|line| has_room(position, line)),
        _ => true,
    };
    let threat = threat.filter(|line| line.contains(&cell)).map(Idea::Threat);
    let quiet = quiet(position, cell, mover).into_iter().filter(can_be_filled);
    pressing.into_iter().chain(planned).chain([threat]).flatten().chain(quiet).collect()
}

/// Orders the ideas of several equally good moves, least first. A threat that leads nowhere is the last to advise.
pub(super) fn precedence(idea: &Idea) -> u8 {
    match idea {
        Idea::Win(_) | Idea::OnlyMove | Idea::Block(_) | Idea::Fork | Idea::Stacked(_) | Idea::WinNext => 0,
        &Idea::Run(moves, _) => moves,
        Idea::StopFork | Idea::Wait(..) => LONGEST_RUN + 1,
        Idea::AvoidUnder(_) => LONGEST_RUN + 2,
        Idea::OwnRow(..) | Idea::AvoidWaste(_) => LONGEST_RUN + 3,
        Idea::NoLines | Idea::Centre => LONGEST_RUN + 4,
        Idea::Threat(_) => u8::MAX,
        _ => LONGEST_RUN + 5,
    }
}

fn run(position: &Position, cell: Cell, line: Vec<Cell>) -> Option<Idea> {
    (3..=LONGEST_RUN).find(|&moves| begins_run(position, cell, moves)).map(|moves| Idea::Run(moves, line))
}

/// Whether a move begins a win within so many, each but the last of which makes a threat.
pub(super) fn begins_run(position: &Position, cell: Cell, moves: u8) -> bool {
    let goes_on = |next: Position| {
        let blocked = threats(&next).next().and_then(|block| after(&next, block));
        blocked.is_some_and(|blocked| {
            winning_moves(&next).next().is_none()
                && blocked.legal_moves().any(|cell| begins_run(&blocked, cell, moves - 1))
        })
    };
    wins(position, cell) || moves > 1 && after(position, cell).is_some_and(goes_on)
}

/// Only a fork that most moves would allow is a danger to warn of.
fn stop_fork(position: &Position, next: &Position) -> Option<Idea> {
    let allows = |(_, next): &(Cell, Position)| winning_moves(next).next().is_none() && fork(next).is_some();
    (fork(next).is_none() && 2 * successors(position).filter(allows).count() >= position.legal_moves().count())
        .then_some(Idea::StopFork)
}

fn wait(position: &Position, cell: Cell, mover: Mark) -> Option<Idea> {
    let empty = position.rules().cells().filter(|&target| position.mark_at(target).is_none());
    let mut own = empty.filter_map(|target| Some((target, winning_line(position, target, mover)?)));
    let (target, line) = own.find(|&(target, _)| falls_to(position, target, mover))?;
    (!moves_under(position, mover).contains(&cell)).then_some(Idea::Wait(target, line))
}

/// A new winning cell that a move makes and that falls to the mover, with its line.
pub(super) fn own_row(position: &Position, cell: Cell, mover: Mark) -> Option<(Cell, Vec<Cell>)> {
    lines_through(position, cell, mover).filter(|line| line.gaps.len() == 2).find_map(|line| {
        let target = line.gaps.iter().copied().find(|&gap| gap != cell)?;
        let is_new = winning_line(position, target, mover).is_none();
        (is_new && Some(target) != above(position, cell) && falls_to(position, target, mover))
            .then_some((target, line.cells))
    })
}

/// The middle is worth naming while no other move is on more lines that either side can still finish.
fn centre(position: &Position, cell: Cell, mover: Mark) -> Option<Idea> {
    let rules = position.rules();
    let lines = |cell| free_lines(position, cell, mover).len() + free_lines(position, cell, mover.other()).len();
    let is_middle = rules.width() > rules.line_length() && off_centre(rules, cell) == 0;
    (is_middle && lines(cell) > 0 && position.legal_moves().all(|other| lines(other) <= lines(cell)))
        .then_some(Idea::Centre)
}
