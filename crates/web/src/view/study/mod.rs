//! The views of study: the coach's card, the game tree, and the list of things to learn.

mod card;
mod learn;
mod tree;

use super::dom::append;
use super::{Ui, stage};
use crate::shell::Part;
use crate::study::Study;

pub fn mount(ui: Ui) {
    append("#aside", card::card(ui));
    let tree = ui.watch_part(Part::Study, |study: &Study, _| study.tree());
    append("#play", stage::panel(tree, |(board, branches)| tree::tree(&board, &branches)));
    ui.sheets.update(|sheets| sheets.push(learn::draw));
}
