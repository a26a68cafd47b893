//! The position, and hanging from it a button for each move.

use noughts_protocol::worker::Branch;
use noughts_rules::Game;

use crate::board::Board;
use crate::describe::moves::ninth;
use crate::describe::players::mark;
use crate::phrase::{Phrase, say};
use crate::shell::Event;
use crate::view::art;
use crate::view::dom::{El, el};

pub fn tree(board: &Board, branches: &[Branch]) -> El {
    let (first, second) = (board.starter, board.starter.other());
    let picture = |game: &Game| art::picture_of(game, first, &board.cast);
    // The counts are of games won by whoever started, drawn, and won by the other player.
    let node = |holder: El, game: &Game, name: Option<Phrase>, counts @ [wins, draws, losses]: [usize; 3]| {
        let count = say::tree_games(wins + draws + losses);
        let results = say::tree_results(draws, mark(&board.cast, first), losses, mark(&board.cast, second), wins);
        let words = el("span", "")
            .child(el("b", "").say(name.map_or(count.clone(), |name| name.beside(count))))
            .text(" ")
            .child(art::chart(counts, [Some(first), None, Some(second)], false))
            .child(el("small", "").say(results));
        holder.child(picture(game)).child(words)
    };
    let total = |result: usize| branches.iter().map(|branch| branch.games[result] as usize * branch.cells.len()).sum();
    let root = match branches {
        [] => el("div", "node").child(picture(&board.game)),
        _ => node(el("div", "node"), &board.game, None, [0, 1, 2].map(total)),
    };
    let limb = |branch: &Branch| {
        let (mut next, cell) = (board.game.clone(), *branch.cells.first()?);
        next.play(cell).ok()?;
        let name = match branch.cells.len() {
            1 => say::tree_branch(ninth(cell)),
            twins => say::tree_twins(twins, ninth(cell)),
        };
        let button = el("button", "node").attr("type", "button").sends(Event::Play(cell));
        Some(el("li", "").child(node(button, &next, Some(name), branch.games.map(|count| count as usize))))
    };
    el("div", "tree").child(root).child(el("ul", "").children(branches.iter().filter_map(limb)))
}
