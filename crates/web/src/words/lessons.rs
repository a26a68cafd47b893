//! The lessons. The learner is always X, and the engine decides which moves meet each goal.

use noughts_protocol::worker::Goal;
use noughts_rules::Cell;

pub struct Lesson {
    /// Stored in saves, so it never changes.
    pub key: &'static str,
    pub title: &'static str,
    pub steps: &'static [Step],
}

pub struct Step {
    pub record: &'static str,
    pub goal: Goal,
    /// Whether the goal has to be kept up until the game ends.
    pub to_the_end: bool,
    pub ask: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

const fn step(record: &'static str, goal: Goal, [ask, right, wrong]: [&'static str; 3]) -> Step {
    Step { record, goal, to_the_end: false, ask, right, wrong }
}

const fn send_to(column: u8, row: u8) -> Goal {
    Goal::SendTo(Cell::new(column, row).unwrap())
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 7] = [
    Lesson { key: "win", title: "Three in a row", steps: &[
        step("classic a1 a2 b1 b2", Goal::WinIn(1), [
            "You are X, and you have two in a row. Make it three.",
            "Three in a row wins. On every turn, look for that first.",
            "The win got away. Look along the top row.",
        ]),
        step("classic a1 c1 b2 c2", Goal::WinIn(1), [
            "Lines can go corner to corner too. Find the win.",
            "There are eight lines: three across, three down and two slanting.",
            "O got there first. Follow your two marks to the far corner.",
        ]),
    ] },
    Lesson { key: "block", title: "Block", steps: &[
        step("classic a1 b2 b1", Goal::Hold, [
            "O has two in a row. Put your X in the way.",
            "That is a block. If you cannot win, look for a block next.",
            "O finished the top row. Take the cell that O needs.",
        ]),
        step("classic b2 a1 c3 a3", Goal::Hold, [
            "O is about to win again. Can you see where?",
            "Two marks with a gap between them are a threat too.",
            "O filled the gap in the left column. Get there first.",
        ]),
    ] },
    Lesson { key: "fork", title: "Fork", steps: &[
        step("classic a1 b2 c3 c1", Goal::WinIn(2), [
            "Block O, and see what else your move does. Then win.",
            "You had two ways to win, and O could block only one. That is a fork.",
            "The win got away. Block O’s slanting line first, then finish your own.",
        ]),
        step("classic b2 b1 a1 c3", Goal::WinIn(2), [
            "Find a move that makes two threats at once. Then win.",
            "A fork wins even against a player who always blocks.",
            "One threat is easy to block. Find a cell that is in line with both of your marks.",
        ]),
    ] },
    Lesson { key: "stop-fork", title: "Stop a fork", steps: &[
        step("classic a1 b2 c3", Goal::Hold, [
            "O would fork in either empty corner. Make a threat that keeps O away from both.",
            "An edge makes a threat that O must answer, so there is no time to fork.",
            "O’s block in the other corner was a fork. Try an edge.",
        ]),
        step("classic b2 a1 c3", Goal::Hold, [
            "O is planning another fork. This time an edge will not do.",
            "A corner makes a threat of your own and spoils O’s plan.",
            "O made two threats at once. Try a corner.",
        ]),
    ] },
    Lesson { key: "openings", title: "Answer each opening", steps: &[
        step("classic b2", Goal::Hold, [
            "O starts in the centre. Is a corner safe, or an edge?",
            "Against the centre, always take a corner.",
            "An edge lets O set up a fork. Try a corner.",
        ]),
        step("classic a1", Goal::Hold, [
            "O starts in a corner. Only one cell is safe.",
            "Against a corner, always take the centre.",
            "O set up a fork. Try the cell that is in the most lines.",
        ]),
        step("classic b1", Goal::Hold, [
            "O starts on an edge. Find a safe answer.",
            "The centre is safe here too, and so are the corners beside O and the edge opposite.",
            "O set up a fork. The centre is safe.",
        ]),
    ] },
    Lesson { key: "never-lose", title: "Never lose", steps: &[
        Step { to_the_end: true, ..step("classic c3", Goal::Hold, [
            "Hold a perfect player to a draw. Each turn: win, block, fork, stop a fork.",
            "Nobody can do better than that. You need never lose again.",
            "O found a way through. Take the centre, then watch for blocks and forks.",
        ]) },
    ] },
    Lesson { key: "ultimate", title: "Ultimate: sending", steps: &[
        step("ultimate e5", send_to(2, 0), [
            "The cell you pick in the yellow board picks O’s next board. Send O to the top right board.",
            "Top right cell, top right board.",
            "O went to the board that matches your cell. Play the yellow board’s top right cell.",
        ]),
        step("ultimate e5 f4 g2", send_to(0, 2), [
            "O has sent you to the middle left board. Send O to the bottom left.",
            "Every move does two things: it takes a cell, and it sends your opponent.",
            "O went to the board that matches your cell. Play the yellow board’s bottom left cell.",
        ]),
        step("ultimate d4 b2 f6", Goal::KeepBoards, [
            "O has two in a row in the centre board. Play without sending O there.",
            "Before each move, look at the board that it sends your opponent to.",
            "The centre cell sent O to the centre board, and O won it.",
        ]),
    ] },
];
