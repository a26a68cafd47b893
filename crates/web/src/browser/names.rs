//! Checks a name that was typed on a card. That takes Unicode's tables, so the code is a part of its own.

use noughts_protocol::player::{Name, TextError};
use noughts_rules::Seat;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::send;
use crate::phrase::say;
use crate::shell::Event;

#[wasm_split(names, fallible)]
fn check(text: &str) -> Result<Result<Name, TextError>, SplitLoaderError> {
    Ok(Name::typed(text))
}

/// Fetches the part while the name is being typed.
pub fn prepare() {
    spawn_local(async { _ = check("").await });
}

pub fn rename(seat: Seat, text: String) {
    spawn_local(async move {
        send(check(&text).await.map_or_else(|_| Event::Note(say::part_failed()), |name| Event::Rename(seat, name)));
    });
}
