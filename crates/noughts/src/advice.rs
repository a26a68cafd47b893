//! The coach's ideas, in words for the terminal.

use noughts_engine::coach::Idea;
use noughts_rules::Cell;

pub fn wording(idea: &Idea) -> String {
    let listed = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    match idea {
        Idea::Win(_) => "You can win with this move".to_owned(),
        Idea::OnlyMove => "There is only one move".to_owned(),
        Idea::Block(line) => format!("Your opponent is about to finish a line: {}", listed(line)),
        Idea::Fork => "You can make two threats at once".to_owned(),
        Idea::WinNext => "One move wins next turn, whatever the reply".to_owned(),
        Idea::StopFork => "Some moves let your opponent make two threats at once".to_owned(),
        Idea::Vanishing(cell) => format!("The mark on {cell} will vanish before its line can be finished"),
        Idea::AvoidLine => "Do not finish a line of your own".to_owned(),
        Idea::WinBoard(board) => format!("You can win board {board}"),
        Idea::AvoidBoard(board) => format!("Your opponent could win board {board}, so do not send them there"),
        Idea::ForcedWin(means) if **means == Idea::Choice => "You can force a win".to_owned(),
        Idea::ForcedWin(means) => format!("You can force a win. {}", wording(means)),
        Idea::Threat(line) => format!("You can threaten to finish a line: {}", listed(line)),
        Idea::OpenThrees(lines) if lines.len() > 1 => "You can make two open lines at once".to_owned(),
        Idea::OpenThrees(_) => "You can make an open line that must be answered".to_owned(),
        Idea::FourThree(_) => "You can make a threat and an open line at once".to_owned(),
        Idea::BlockThree(line) => format!("Block your opponent's open line now: {}", listed(line)),
        Idea::Build(_) => "Add to a line that you can still finish".to_owned(),
        Idea::Spoil(_) => "Get in the way of a line that your opponent has started".to_owned(),
        Idea::MostLines(_) => "Take a cell that is on as many free lines as you can".to_owned(),
        Idea::AvoidLoss(cells) => format!("These moves let your opponent force a win: {}", listed(cells)),
        Idea::AvoidCount(board) => format!("Closing board {board} now could end the game with you behind on boards"),
        Idea::SendTo(board) => format!("Send your opponent to board {board}, where they have no mark"),
        Idea::KeepApart(_) => "Add to as few of your own lines as you can".to_owned(),
        Idea::NoLines => "Nobody can finish a line any more".to_owned(),
        _ => "No simple idea applies, but the computer has a choice".to_owned(),
    }
}
