//! The board in words. It follows the game while it is open.

use crate::describe::reading;
use crate::phrase::say;
use crate::view::Ui;
use crate::view::dom::{El, el, paragraph};

pub fn reading(ui: Ui) -> El {
    let board = ui.pick(|scene| scene.board.clone());
    el("div", "reading").child(el("p", "").saying(ui.pick(|scene| scene.headline.clone()))).rebuilt(move || {
        let board = board.get_clone();
        let mut body: Vec<El> = reading::summary(&board).into_iter().map(paragraph).collect();
        for (heading, lines) in reading::sections(&board) {
            body.push(el("h3", "").say(heading));
            body.extend(lines.into_iter().map(paragraph));
        }
        let moves = reading::moves(&board);
        if !moves.is_empty() {
            body.push(el("h3", "").say(say::reading_moves()));
            body.push(el("ol", "").children(moves.into_iter().map(|played| el("li", "").say(played))));
        }
        body
    })
}
