//! How rooms and groups are written down, so that releases can share a database.
//!
//! Each has the lowest format that holds all that it uses, and a node leaves alone any whose format
//! is later than it knows. Format 1 is a room's own fields. Any later one is `{"format": N, "room": …}`
//! or `{"format": N, "group": …}`, which the first release, knowing nothing of formats, cannot read either.
//! A new field needs a new format unless an earlier release can drop it without harm.

use noughts_rules::RuleSet;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::group::Group;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::time::Time;

const LATEST: u32 = 2;

/// What a code can lead to.
pub(crate) trait Kept: Sized {
    /// Starts at 1, and rises by one with each write.
    fn version(&self) -> u32;
    fn expires(&self) -> Time;
    /// Whether the server makes it unasked, so that no limit on visits bounds how many there are.
    fn is_automatic(&self) -> bool {
        false
    }
    fn write(&self) -> String;
    fn read(stored: &[u8]) -> Result<Self, Refusal>;
}

#[derive(Serialize)]
struct Flat<'a> {
    format: u32,
    #[serde(flatten)]
    room: &'a Room,
}

#[derive(Serialize, Deserialize)]
struct Wrapped<Room, Group> {
    format: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Room>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Group>,
}

/// A rule set that is not named here is the latest release's.
fn format_of(room: &Room) -> u32 {
    use RuleSet::{Classic, Custom, Gomoku, GomokuExact, Misere, Ultimate, UltimateMost, Vanishing};
    match room.rules() {
        _ if room.has_additions() => 2,
        Classic | Misere | Vanishing | Ultimate | UltimateMost | Gomoku | GomokuExact => 1,
        rules @ Custom(_) if rules.width().max(rules.height()) <= 19 => 1,
        Custom(_) => 2,
        rules => unreachable!("{rules} needs a stored format"),
    }
}

impl Kept for Room {
    fn version(&self) -> u32 {
        self.version()
    }

    fn expires(&self) -> Time {
        self.expires()
    }

    fn is_automatic(&self) -> bool {
        self.is_fixture()
    }

    fn write(&self) -> String {
        match format_of(self) {
            1 => to_json(&Flat { format: 1, room: self }),
            format => to_json(&Wrapped { format: Some(format), room: Some(self), group: None::<()> }),
        }
    }

    fn read(stored: &[u8]) -> Result<Self, Refusal> {
        match label(stored)? {
            Wrapped { group: Some(_), .. } => Err(Refusal::IsGroup),
            Wrapped { format: None | Some(1), .. } => parse(stored),
            _ => parse::<Wrapped<Self, IgnoredAny>>(stored)?.room.ok_or(Refusal::DamagedRoom),
        }
    }
}

impl Kept for Group {
    fn version(&self) -> u32 {
        self.version()
    }

    fn expires(&self) -> Time {
        self.expires()
    }

    fn write(&self) -> String {
        to_json(&Wrapped { format: Some(2), room: None::<()>, group: Some(self) })
    }

    fn read(stored: &[u8]) -> Result<Self, Refusal> {
        label(stored)?;
        let group = parse::<Wrapped<IgnoredAny, Self>>(stored)?.group.ok_or(Refusal::UnknownRoom)?;
        Some(group).filter(Self::is_sound).ok_or(Refusal::DamagedRoom)
    }
}

/// Reads no more than the format and the kind, since the rest may be a later release's.
fn label(stored: &[u8]) -> Result<Wrapped<IgnoredAny, IgnoredAny>, Refusal> {
    Some(parse::<Wrapped<_, _>>(stored)?).filter(|label| label.format <= Some(LATEST)).ok_or(Refusal::NewerRoom)
}

fn parse<'a, T: Deserialize<'a>>(stored: &'a [u8]) -> Result<T, Refusal> {
    serde_json::from_slice(stored).map_err(|_| Refusal::DamagedRoom)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is kept holds only strings, numbers and lists")
}

#[cfg(test)]
mod tests {
    use noughts_protocol::online::{GameClock, Terms};

    use super::*;
    use crate::room::tests::{after, key, player};

    fn room(rules: RuleSet) -> Room {
        Room::new(key(0), player("cross"), Terms { rules, ..Terms::default() }, Default::default()).unwrap()
    }

    #[test]
    fn the_first_release_can_read_just_the_rooms_that_use_nothing_newer() {
        let named = RuleSet::NAMED.iter().map(|&rules| (rules, true));
        let custom =
            [("19x19k5", true), ("20x3k3", false), ("3x20k5", false)].map(|(name, old)| (name.parse().unwrap(), old));
        for (rules, is_old) in named.chain(custom) {
            let stored = room(rules).write();
            assert_eq!(Room::read(stored.as_bytes()), Ok(room(rules)));
            // This is how it reads a room.
            assert_eq!(serde_json::from_str::<Room>(&stored).is_ok(), is_old, "{stored}");
        }
    }

    #[test]
    fn the_first_release_cannot_read_a_game_clock_a_bot_or_a_group() {
        let terms = Terms { clock: Some(GameClock { seconds: 180, increment: 2 }), ..Terms::default() };
        let timed = Room::new(key(0), player("cross"), terms, Time::default()).unwrap();
        let with_bot = room(RuleSet::Classic).join(&key(1), player("nought"), true, &after(0)).unwrap().unwrap();
        let group = Group::new(key(0), Default::default(), Time::default()).unwrap();
        for stored in [timed.write(), with_bot.write(), group.write()] {
            assert!(serde_json::from_str::<Room>(&stored).is_err(), "{stored}");
        }
        assert_eq!(Room::read(group.write().as_bytes()), Err(Refusal::IsGroup));
        assert_eq!(Group::read(timed.write().as_bytes()), Err(Refusal::UnknownRoom));
        assert_eq!(Group::read(group.write().as_bytes()), Ok(group));
        assert_eq!(Room::read(timed.write().as_bytes()), Ok(timed));
    }
}
