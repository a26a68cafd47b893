//! The engine's ideas and values, in a child's words.

use noughts_protocol::worker::{Advice, Branch, Idea, Verdict, Worth};
use noughts_rules::{Cell, Seat};

use super::board::{mark, ninth, place};
use super::lessons::LESSONS;
use super::{capitalised, counted, games};
use crate::model::Scene;
use crate::model::coach::Task;

pub const NOT_NOW: &str = "The coach waits until your online game is over.";
pub const NO_MOVES: &str = "That game has no moves to review.";
pub const THINKING: &str = "Looking for a hint";
pub const REVIEWING: &str = "This is a review. Use Previous and Next, or try again from here.";
pub const RETRYING: &str = "Playing on against the computer. This game is not scored.";
pub const GENERATING: &str = "Making a puzzle…";
pub const MARKING: &str = "Let’s see…";
pub const PLAYING_OUT: &str = "Watch what follows…";
pub const WAIT: &str = "Wait a moment.";
pub const DONE: &str = "You have solved this one. Press Continue.";
pub const PRESS_TRY_AGAIN: &str = "Press Try again.";

/// "the top row", or "the line from c8 to g8".
fn line(scene: &Scene, line: &[Cell]) -> String {
    let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return "the game".to_owned() };
    match scene.rules().area() {
        _ if scene.board.lines_name_boards() => "three boards in a row".to_owned(),
        9 if first.row() == last.row() => format!("the {} row", ["top", "middle", "bottom"][usize::from(first.row())]),
        9 if first.column() == last.column() => {
            format!("the {} column", ["left", "middle", "right"][usize::from(first.column())])
        }
        9 => format!("the diagonal from the {}", ninth(first)),
        _ => format!("the line from {first} to {last}"),
    }
}

pub fn hint(scene: &Scene, (cell, idea): &Advice, revealed: bool) -> String {
    let other = mark(scene, scene.mover().unwrap_or_default().other());
    let text = match idea {
        Idea::Win(cells) if cells.is_empty() => "You can win with this move".to_owned(),
        Idea::Win(cells) => format!("You can finish {}", line(scene, cells)),
        Idea::OnlyMove => "There is only one move".to_owned(),
        Idea::Block(cells) => format!("{other} threatens {}", line(scene, cells)),
        Idea::Fork => "You can make two threats at once: a fork".to_owned(),
        Idea::WinNext => format!("One move wins next turn, whatever {other} does"),
        Idea::StopFork => format!("Careful: some moves let {other} make two threats at once"),
        &Idea::Vanishing(old) if scene.board.next_to_vanish == Some(old) => {
            format!("Your {} mark will vanish, so do not count on it", ninth(old))
        }
        &Idea::Vanishing(old) => format!("{other}’s {} mark will vanish, so do not fear it", ninth(old)),
        Idea::AvoidLine => "Careful: do not finish a line of your own".to_owned(),
        &Idea::WinBoard(board) => format!("You can win the {} board", ninth(board)),
        &Idea::AvoidBoard(board) => format!("Do not send {other} to the {} board: {other} could win it", ninth(board)),
        _ if revealed => "This is the computer’s choice".to_owned(),
        _ => "No simple idea here. Press Hint again for the computer’s choice".to_owned(),
    };
    if revealed { format!("{text}. Play {}", short_place(scene, *cell)) } else { text }
}

fn short_place(scene: &Scene, cell: Cell) -> String {
    if scene.is_big() { cell.to_string() } else { place(&scene.board, cell) }
}

/// What a move that was not played would have done.
fn merit(scene: &Scene, idea: &Idea, worth: Worth) -> String {
    match idea {
        Idea::Win(_) => "it wins at once".to_owned(),
        Idea::Block(cells) => format!("it blocks {}", line(scene, cells)),
        Idea::Fork => "it makes two threats at once".to_owned(),
        Idea::WinNext => "it wins next turn".to_owned(),
        Idea::StopFork => "it stops a fork".to_owned(),
        Idea::AvoidLine => "it does not finish a line".to_owned(),
        &Idea::WinBoard(board) => format!("it wins the {} board", ninth(board)),
        Idea::AvoidBoard(_) => "it gives no board away".to_owned(),
        _ if worth.proved && worth.percent == 100 => "it keeps the win".to_owned(),
        _ if worth.proved => "it keeps the draw".to_owned(),
        _ => "the computer’s choice".to_owned(),
    }
}

/// On a cell of the free board.
pub fn worth(worth: Worth) -> String {
    let result = ["Loses", "Draw", "Wins"][usize::from(worth.percent / 50)];
    match worth.moves {
        _ if !worth.proved => format!("about {}%", worth.percent),
        Some(moves @ 1..) => format!("{result} in {moves}"),
        _ => result.to_owned(),
    }
}

/// Where a cell has room for two characters.
pub fn brief_worth(worth: Worth) -> String {
    if worth.proved { ["L", "D", "W"][usize::from(worth.percent / 50)].to_owned() } else { worth.percent.to_string() }
}

/// How things stand after a move of this worth by `seat`.
fn outlook(scene: &Scene, seat: Seat, worth: Worth) -> String {
    let within = |moves: Option<u16>| {
        moves
            .filter(|&moves| moves > 0)
            .map(|moves| format!(" in {}", counted(moves.into(), "move")))
            .unwrap_or_default()
    };
    match worth.percent {
        _ if scene.over => "That ends the game".to_owned(),
        percent if !worth.proved => format!("By estimate, {}’s chances are {percent}%", mark(scene, seat)),
        100 => format!("{} can force a win{}", mark(scene, seat), within(worth.moves.map(|moves| moves - 1))),
        0 if worth.moves == Some(1) => format!("{} can now win", mark(scene, seat.other())),
        0 => format!("{} can force a win{}", mark(scene, seat.other()), within(worth.moves)),
        _ => "With best play it is a draw".to_owned(),
    }
}

/// The title and text for the last move on the board.
pub fn verdict(scene: &Scene, Verdict { played, best, better }: &Verdict, decisive: bool) -> (String, String) {
    let Some((cell, seat)) = scene.board.last_move.and_then(|cell| Some((cell, scene.seat_at(cell)?))) else {
        return Default::default();
    };
    let (what, outlook) =
        (format!("{} played {}", mark(scene, seat), short_place(scene, cell)), outlook(scene, seat, *played));
    let Some((instead, idea)) = better else { return (what, outlook + ".") };
    let harm = match (played.proved && best.proved, played.percent, decisive) {
        (true, 0, true) => "the losing move",
        (true, 0, false) => "a losing move",
        (true, ..) => "a missed win",
        _ if best.proved && best.percent == 100 => "it gives up a proved win",
        (_, _, true) => "probably the turning point",
        _ => "probably a mistake",
    };
    (
        format!("{what}: {harm}"),
        format!("{outlook}. Better was {}: {}.", short_place(scene, *instead), merit(scene, idea, *best)),
    )
}

pub fn summary(turning_point: Option<usize>, verdicts: &[Verdict], length: usize) -> (String, String) {
    let proved = verdicts.iter().all(|verdict| verdict.played.proved && verdict.best.proved);
    let text = match turning_point {
        _ if verdicts.len() < length => "Stopped before the end. Step through the moves with Next.".to_owned(),
        Some(number) => format!(
            "The game {}turned on move {number}. Step through with Next.",
            if proved { "" } else { "probably " }
        ),
        None if !proved => "No clear mistake was found. Step through with Next.".to_owned(),
        None => "No move changed the result. Step through with Next.".to_owned(),
    };
    ("Review".to_owned(), text)
}

pub fn unjudged(judging: bool) -> (String, String) {
    (
        "Review".to_owned(),
        if judging { "Looking at each move…" } else { "The review was stopped before this move." }.to_owned(),
    )
}

pub fn graph(scene: &Scene) -> String {
    format!("Graph of {}’s chances, move by move. Solid is proved and dotted is estimated.", mark(scene, Seat::One))
}

pub fn exploring(scene: &Scene, tree: bool) -> (String, String) {
    let mover = mark(scene, scene.mover().unwrap_or_default());
    let text = match scene.values.iter().all(|(_, worth)| worth.proved) {
        _ if tree => "Every way that the game can go. Mirror images are folded together.".to_owned(),
        _ if scene.over => "The game is over. Undo to try another move.".to_owned(),
        _ if scene.values.is_empty() => "Working out each move…".to_owned(),
        true if !scene.is_big() => {
            format!("Each cell shows what it leads to for {mover}, if both sides play their best.")
        }
        _ => format!(
            "Slanted numbers estimate {mover}’s chances out of 100. Wins, draws and losses (W, D, L) are proved."
        ),
    };
    (if tree { "Game tree" } else { "Explore" }.to_owned(), text)
}

/// "255,168".
fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

pub fn game_count(games: [u32; 3]) -> String {
    let total = games.iter().sum();
    format!("{} game{}", grouped(total), if total == 1 { "" } else { "s" })
}

/// `games` are those won by whoever started, drawn, and won by the other player.
pub fn results(scene: &Scene, [first, drawn, second]: [u32; 3]) -> String {
    let [starter, other] = [scene.starter, scene.starter.other()].map(|seat| mark(scene, seat));
    format!("{starter} wins {}, drawn {}, {other} wins {}", grouped(first), grouped(drawn), grouped(second))
}

pub fn branch(branch: &Branch) -> String {
    let name = branch.cells.first().map(|&cell| capitalised(ninth(cell))).unwrap_or_default();
    let twins = if branch.cells.len() > 1 { format!(" ×{}", branch.cells.len()) } else { String::new() };
    format!("{name}{twins} · {}", game_count(branch.games))
}

pub fn task_title(task: Task) -> String {
    match (task, task.puzzle()) {
        (Task::Lesson(lesson, step), _) => {
            format!("{} ({} of {})", LESSONS[lesson].title, step + 1, LESSONS[lesson].steps.len())
        }
        (Task::Puzzle(rules, number), _) => format!("{} puzzle {number}", games::name(rules)),
        (Task::Daily(_), puzzle) => {
            format!("Daily puzzle: {}", games::name(puzzle.map(|(rules, ..)| rules).unwrap_or_default()))
        }
    }
}

pub fn brief(task: Task, moves_left: Option<u8>) -> String {
    task.step().map_or_else(
        || format!("You are X. Win in {}.", counted(moves_left.unwrap_or(0).into(), "move")),
        |step| step.ask.to_owned(),
    )
}

/// The headline, and the card's text.
pub fn solved(task: Task) -> (String, String) {
    (
        "Well done!".to_owned(),
        task.step().map_or("Solved. No defence could have lasted longer.", |step| step.right).to_owned(),
    )
}

pub fn failed(task: Task) -> (String, String) {
    (
        "Not quite".to_owned(),
        task.step().map_or("That move does not force the win. Have another look.", |step| step.wrong).to_owned(),
    )
}
