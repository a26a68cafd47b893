//! When something is amiss.

use crate::data::link::LinkError;

pub const STORAGE_BLOCKED: &str = "Site data is blocked, so games are not being saved.";
pub const STORAGE_FULL: &str = "Storage is full, so games are not being saved.";
pub const NEWER_SAVE: &str = "Your save is from a newer Noughts. Reload to update; until then nothing is saved.";
pub const DAMAGED_SAVE: &str = "Your save was damaged, so this is a fresh start. A copy has been kept.";
pub const NOT_FILED: &str = "This game could not be added to your history.";
pub const ERASED: &str = "Everything has been erased.";
pub const NOT_ERASED: &str = "The browser would not erase the history. Nothing was changed.";
pub const COMPUTER_FAILED: &str = "The computer could not be loaded. Trying again…";
pub const NO_SERVER: &str = "This copy of Noughts has no server, so it cannot play online.";
pub const SYMBOLS_SWAPPED: &str = "Two players cannot share a symbol, so you swapped.";
pub const COPIED: &str = "Link copied.";
pub const COPY_BY_HAND: &str = "The link is selected. Copy it from there.";

pub fn bad_link(error: &LinkError) -> String {
    match error {
        LinkError::Record(error) => format!("That link does not work: {error}."),
        LinkError::Starter => "That link does not work: “first” must be x or o.".to_owned(),
        LinkError::Seat => "That private link is not whole. Copy it again.".to_owned(),
    }
}
