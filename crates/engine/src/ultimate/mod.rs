//! Ultimate: principal-variation search with a learned evaluation.

mod board;
#[cfg(feature = "learn")]
pub(crate) mod inputs;
mod node;
mod search;

use std::sync::LazyLock;

pub(crate) use board::Board;
pub(crate) use node::{HIDDEN, LAYOUT};
pub(crate) use search::UltimateSearch;

use crate::network::Network;

pub(crate) static NETWORK: LazyLock<Network<HIDDEN>> =
    LazyLock::new(|| Network::new(LAYOUT, include_bytes!("../../weights/ultimate.bin")));
