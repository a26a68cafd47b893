//! The lessons. The learner is always X, and the engine decides which moves meet each goal.

use noughts_protocol::worker::Goal;
use noughts_rules::Cell;

use crate::phrase::{Phrase, say};
use crate::profile::progress::Progress;

pub struct Lesson {
    /// Stored in saves, so it never changes.
    pub key: &'static str,
    pub title: fn() -> Phrase,
    pub steps: &'static [Step],
}

pub struct Step {
    pub record: &'static str,
    pub goal: Goal,
    /// Whether the goal has to be kept up until the game ends.
    pub to_the_end: bool,
    pub ask: fn() -> Phrase,
    pub right: fn() -> Phrase,
    pub wrong: fn() -> Phrase,
}

impl Step {
    /// The record to picture it by. Of a gomoku board that is the middle, where the lessons are set.
    pub fn picture(&self) -> String {
        const MARGIN: u8 = 4;
        let Some(moves) = self.record.strip_prefix("gomoku ") else { return self.record.to_owned() };
        let shifted = |cell: Cell| Cell::new(cell.column().checked_sub(MARGIN)?, cell.row().checked_sub(MARGIN)?);
        let cells = moves.split(' ').filter_map(|name| shifted(name.parse().ok()?));
        cells.fold("7x7k5".to_owned(), |record, cell| format!("{record} {cell}"))
    }
}

impl Lesson {
    /// The places of the steps that are still to be solved.
    pub fn unsolved(&self, progress: &Progress) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&step| !progress.has_solved(self.key, step))
    }
}

const fn step(record: &'static str, goal: Goal, [ask, right, wrong]: [fn() -> Phrase; 3]) -> Step {
    Step { record, goal, to_the_end: false, ask, right, wrong }
}

const fn send_to(column: u8, row: u8) -> Goal {
    Goal::SendTo(Cell::new(column, row).unwrap())
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 10] = [
    Lesson { key: "win", title: say::lesson_win, steps: &[
        step("classic a1 a2 b1 b2", Goal::WinIn(1), [say::win_1_ask, say::win_1_right, say::win_1_wrong]),
        step("classic a1 c1 b2 c2", Goal::WinIn(1), [say::win_2_ask, say::win_2_right, say::win_2_wrong]),
    ] },
    Lesson { key: "block", title: say::lesson_block, steps: &[
        step("classic a1 b2 b1", Goal::Hold, [say::block_1_ask, say::block_1_right, say::block_1_wrong]),
        step("classic b2 a1 c3 a3", Goal::Hold, [say::block_2_ask, say::block_2_right, say::block_2_wrong]),
    ] },
    Lesson { key: "fork", title: say::lesson_fork, steps: &[
        step("classic a1 b2 c3 c1", Goal::WinIn(2), [say::fork_1_ask, say::fork_1_right, say::fork_1_wrong]),
        step("classic b2 b1 a1 c3", Goal::WinIn(2), [say::fork_2_ask, say::fork_2_right, say::fork_2_wrong]),
    ] },
    Lesson { key: "stop-fork", title: say::lesson_stop_fork, steps: &[
        step("classic a1 b2 c3", Goal::Hold, [say::stop_fork_1_ask, say::stop_fork_1_right, say::stop_fork_1_wrong]),
        step("classic b2 a1 c3", Goal::Hold, [say::stop_fork_2_ask, say::stop_fork_2_right, say::stop_fork_2_wrong]),
    ] },
    Lesson { key: "openings", title: say::lesson_openings, steps: &[
        step("classic b2", Goal::Hold, [say::openings_1_ask, say::openings_1_right, say::openings_1_wrong]),
        step("classic a1", Goal::Hold, [say::openings_2_ask, say::openings_2_right, say::openings_2_wrong]),
        step("classic b1", Goal::Hold, [say::openings_3_ask, say::openings_3_right, say::openings_3_wrong]),
    ] },
    Lesson { key: "never-lose", title: say::lesson_never_lose, steps: &[
        Step {
            to_the_end: true,
            ..step("classic c3", Goal::Hold, [say::never_lose_1_ask, say::never_lose_1_right, say::never_lose_1_wrong])
        },
    ] },
    Lesson { key: "ultimate", title: say::lesson_ultimate, steps: &[
        step("ultimate e5", send_to(2, 0), [say::ultimate_1_ask, say::ultimate_1_right, say::ultimate_1_wrong]),
        step("ultimate e5 f4 g2", send_to(0, 2), [say::ultimate_2_ask, say::ultimate_2_right, say::ultimate_2_wrong]),
        step("ultimate d4 b2 f6", Goal::KeepBoards, [say::ultimate_3_ask, say::ultimate_3_right, say::ultimate_3_wrong]),
    ] },
    Lesson { key: "four", title: say::lesson_four, steps: &[
        step("gomoku f8 e8 g8 g7 h8 h9 j8 i7", Goal::WinIn(1), [say::four_1_ask, say::four_1_right, say::four_1_wrong]),
        step("gomoku f6 e5 g7 h7 h8 g9 i9", Goal::Stop(1), [say::four_2_ask, say::four_2_right, say::four_2_wrong]),
    ] },
    Lesson { key: "open-three", title: say::lesson_open_three, steps: &[
        step("gomoku g8 g7 h8 i9 i8 f10", Goal::WinIn(2), [say::three_1_ask, say::three_1_right, say::three_1_wrong]),
        step("gomoku h7 g8 h8 i7 h9", Goal::Stop(2), [say::three_2_ask, say::three_2_right, say::three_2_wrong]),
    ] },
    Lesson { key: "two-threats", title: say::lesson_two_threats, steps: &[
        step("gomoku f8 e8 g8 g7 h8 f10 i9 k6 i10 g11", Goal::WinIn(3), [say::threats_1_ask, say::threats_1_right, say::threats_1_wrong]),
        step("gomoku f8 f6 g8 e10 h6 j7 h7 k10", Goal::WinIn(3), [say::threats_2_ask, say::threats_2_right, say::threats_2_wrong]),
    ] },
];
