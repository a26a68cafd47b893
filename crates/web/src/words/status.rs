//! The two lines under the board.

use noughts_rules::{BoardView, Ending, Game, MoveError, Seat, Series, Standing};

use super::players::{does, name};
use super::{board, counted, games, sentence};
use crate::model::{Cast, Scene};

pub const NEW_GAME: &str = "New game.";
pub const DECIDER: &str = "The decider: whoever wins this game takes the series.";
pub const SERIES_ENDED: &str = "Series ended.";
pub const SCORE_RESET: &str = "Score reset.";
pub const OPENED_LINK: &str = "Opened a game from a link.";
pub const BACK_HOME: &str = "Back to your game.";
pub const NOT_A_CELL: &str = "Type a column letter and a row number, such as c4.";
pub const YOUR_TURN_TITLE: &str = "Your turn · Noughts";

pub fn turn(cast: &Cast, seat: Seat, view: &BoardView) -> String {
    if cast.is_computer(seat) {
        return "The computer is thinking…".to_owned();
    }
    let whose = if cast.you == Some(seat) { "Your turn".to_owned() } else { format!("{}’s turn", name(cast, seat)) };
    let open: Vec<_> = view.sub_boards.iter().filter(|board| board.playable).collect();
    match open[..] {
        [] => whose,
        [only] => format!("{whose}: {} board", board::ninth(only.name)),
        _ => format!("{whose}: any open board"),
    }
}

/// The rule in force, and how far the series has got.
pub fn rule(game: &Game, series: Option<&Series>) -> String {
    let rule = games::rule(game.rules());
    match series.map(|series| (series.score().results().len() + 1, usize::from(series.length()))) {
        Some((number, length)) if number <= length => format!("Game {number} of {length} · {rule}"),
        Some(_) => format!("Decider · {rule}"),
        None => rule,
    }
}

pub fn linked(rule: &str) -> String {
    format!("From a link · {rule}")
}

/// Why the board ended the game.
pub fn reason(cast: &Cast, game: &Game, winner: Option<Seat>) -> String {
    let view = game.view();
    match (game.position().ending(), winner) {
        (Some(Ending::OwnLine), Some(winner)) => format!("{} made three in a row", name(cast, winner.other())),
        (Some(Ending::Line), _) if view.lines.len() > 1 => format!("{} at once", counted(view.lines.len(), "line")),
        (Some(Ending::Line), _) if view.lines_name_boards() => "Three boards in a row".to_owned(),
        (Some(Ending::Line), _) => format!("{} in a row", games::number(view.lines.first().map_or(0, Vec::len))),
        (Some(Ending::MostBoards), _) => "No line, but more boards".to_owned(),
        (Some(Ending::Repetition), _) => "The same position came up three times".to_owned(),
        (Some(Ending::MoveLimit), _) => "The game reached the limit on moves".to_owned(),
        _ => "No moves are left".to_owned(),
    }
}

/// The headline and detail of a finished game. `series` counts it.
pub fn ending(cast: &Cast, winner: Option<Seat>, reason: String, series: Option<&Series>) -> (String, String) {
    let cheer = |seat| if cast.you == Some(Seat::other(seat)) { "" } else { "!" };
    let headline = winner.map_or_else(|| "It’s a draw".to_owned(), |seat| does(cast, seat, "win") + cheer(seat));
    let Some(series) = series else { return (headline, reason) };
    let score = series.score();
    let leader = if score.wins(Seat::Two) > score.wins(Seat::One) { Seat::Two } else { Seat::One };
    let (ahead, behind) = (score.wins(leader), score.wins(leader.other()));
    match series.standing() {
        Standing::Won(seat) => (
            format!("{} the series{}", does(cast, seat, "win"), cheer(seat)),
            format!("{reason} · Final score {ahead}–{behind}"),
        ),
        Standing::Level => (headline, format!("The series ends level at {ahead}–{behind}. Play a decider?")),
        _ => {
            let left = counted(usize::from(series.length()).saturating_sub(score.results().len()), "game");
            let state = if ahead == behind { "Level at".to_owned() } else { does(cast, leader, "lead") };
            (headline, format!("{state} {ahead}–{behind}, with {left} to go"))
        }
    }
}

pub fn series_game(series: &Series) -> String {
    format!("Best of {}. Game {}.", series.length(), series.score().results().len() + 1)
}

pub fn refusal(error: MoveError) -> String {
    match error {
        MoveError::WrongBoard { required, .. } => format!("Play in the {} board.", board::ninth(required)),
        error => sentence(&error),
    }
}

/// Why a legal move is not the player's to make.
pub fn cannot_move(scene: &Scene) -> &'static str {
    match scene.cast.you {
        _ if scene.over => "The game is over.",
        None => "You are watching this game.",
        Some(you) if scene.cast.is_computer(you.other()) => "Wait for the computer’s move.",
        Some(_) => "It is not your turn.",
    }
}
