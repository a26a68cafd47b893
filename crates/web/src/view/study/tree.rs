//! The position, and hanging from it a button for each move.

use noughts_protocol::worker::Branch;
use noughts_rules::{Game, Seat};

use crate::board::Board;
use crate::describe::moves::ninth;
use crate::describe::players::mark;
use crate::phrase::{Phrase, say};
use crate::shell::Event;
use crate::view::art;
use crate::view::dom::{El, el};

pub fn tree(board: &Board, branches: &[Branch]) -> El {
    let (first, second) = (board.starter, board.starter.other());
    let picture = |game: &Game| art::picture_of(game, first, &board.participants);
    // The counts are of games won by X, drawn, and won by O.
    let node = |holder: El, game: &Game, title: Phrase, counts @ [wins, draws, losses]: [usize; 3], best| {
        let results =
            say::tree_results(draws, mark(&board.participants, first), losses, mark(&board.participants, second), wins);
        let words = el("span", "")
            .child(el("b", "").say(title))
            .text(" ")
            .children(Option::map(best, |best| el("span", "").say(best).text(" ")))
            .child(art::chart(counts, [Some(first), None, Some(second)], false))
            .child(el("small", "").say(results));
        holder.child(picture(game)).child(words)
    };
    let total = |result: usize| branches.iter().map(|branch| branch.games[result] as usize * branch.cells.len()).sum();
    let root = match branches {
        [] => el("div", "node").child(picture(&board.game)),
        _ => {
            let counts: [usize; 3] = [0, 1, 2].map(total);
            node(el("div", "node"), &board.game, say::tree_games(counts.iter().sum()), counts, None)
        }
    };
    let limb = |branch: &Branch| {
        let (mut next, cell) = (board.game.clone(), *branch.cells.first()?);
        next.play(cell).ok()?;
        let counts = branch.games.map(|count| count as usize);
        let games = say::tree_games(counts.iter().sum());
        let title = match branch.cells.len() {
            1 => say::tree_branch(games, ninth(cell)),
            twins => say::tree_twins(twins, games, ninth(cell)),
        };
        let winner = branch.winner.map(|side| mark(&board.participants, Seat::playing(side, first)));
        let best = winner.map_or_else(say::tree_best_draw, say::tree_best_wins);
        let button = el("button", "node").attr("type", "button").sends(Event::Play(cell));
        Some(el("li", "").child(node(button, &next, title, counts, Some(best))))
    };
    el("div", "tree").child(root).child(el("ul", "").children(branches.iter().filter_map(limb)))
}
