//! Every word that a player sees or hears, so that they can be translated together. The few in the
//! first HTML are repeated here.

pub mod board;
pub mod coach;
pub mod games;
pub mod history;
pub mod labels;
pub mod lessons;
pub mod notices;
pub mod online;
pub mod players;
pub mod status;

use std::fmt::Display;

/// An error's message, with a capital and a full stop.
pub fn sentence(message: &dyn Display) -> String {
    capitalised(&format!("{message}."))
}

fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1 draw", "2 draws", "3 losses".
fn counted(count: usize, thing: &str) -> String {
    let plural = if thing.ends_with('s') { "es" } else { "s" };
    format!("{count} {thing}{}", if count == 1 { "" } else { plural })
}
