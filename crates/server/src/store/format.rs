//! How a room is written down, so that releases can share a database.
//!
//! A room has the lowest format that holds all that it uses, and a node leaves alone any room whose format
//! is later than it knows. Format 1 is the room's own fields. Any later one puts them inside
//! `{"format": N, "room": …}`, which the first release, knowing nothing of formats, cannot read either.
//! A new field needs a new format unless an earlier release can drop it without harm.

use noughts_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::room::Room;

const LATEST: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Wrapped<Room> {
    format: u32,
    room: Room,
}

/// A rule set that is not named here is the latest release's.
fn format_of(room: &Room) -> u32 {
    use RuleSet::{Classic, Custom, Gomoku, GomokuExact, Misere, Ultimate, UltimateMost, Vanishing};
    match room.rules() {
        Classic | Misere | Vanishing | Ultimate | UltimateMost | Gomoku | GomokuExact => 1,
        rules @ Custom(_) if rules.width().max(rules.height()) <= 19 => 1,
        Custom(_) => 2,
        rules => unreachable!("{rules} needs a stored format"),
    }
}

pub(super) fn write(room: &Room) -> String {
    let written = match format_of(room) {
        1 => serde_json::to_string(room).map(|fields| fields.replacen('{', r#"{"format":1,"#, 1)),
        format => serde_json::to_string(&Wrapped { format, room }),
    };
    written.expect("a room holds only strings, numbers and lists")
}

pub(super) fn read(stored: &[u8]) -> Result<Room, Refusal> {
    #[derive(Deserialize)]
    struct Label {
        format: Option<u32>,
    }
    let room = serde_json::from_slice(stored).and_then(|Label { format }| match format.unwrap_or(1) {
        1 => serde_json::from_slice(stored).map(Some),
        ..=LATEST => serde_json::from_slice(stored).map(|wrapped: Wrapped<Room>| Some(wrapped.room)),
        _ => Ok(None),
    });
    room.map_err(|_| Refusal::DamagedRoom)?.ok_or(Refusal::NewerRoom)
}

#[cfg(test)]
mod tests {
    use noughts_protocol::online::Terms;

    use super::*;
    use crate::room::tests::{key, player};

    fn room(rules: RuleSet) -> Room {
        Room::new(key(0), player("cross"), Terms { rules, ..Terms::default() }, Default::default()).unwrap()
    }

    #[test]
    fn the_first_release_can_read_just_the_rooms_that_use_nothing_newer() {
        let named = RuleSet::NAMED.iter().map(|&rules| (rules, true));
        let custom =
            [("19x19k5", true), ("20x3k3", false), ("3x20k5", false)].map(|(name, old)| (name.parse().unwrap(), old));
        for (rules, is_old) in named.chain(custom) {
            let stored = write(&room(rules));
            assert_eq!(read(stored.as_bytes()), Ok(room(rules)));
            // This is how it reads a room.
            assert_eq!(serde_json::from_str::<Room>(&stored).is_ok(), is_old, "{stored}");
        }
    }
}
