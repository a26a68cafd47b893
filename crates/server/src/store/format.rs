//! How rooms and groups are written down: `{"format": N, "room": …}` or `{"format": N, "group": …}`.
//!
//! Every earlier format is read, and only the latest is written. A later one is left alone. A new field
//! needs a new format, and a default for the earlier ones. Format 1 was a room's own fields, unwrapped.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::group::Group;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::time::Time;

const LATEST: u32 = 3;

/// What a code can lead to.
pub(crate) trait Document: Sized {
    /// Starts at 1, and rises by one with each write.
    fn version(&self) -> u32;
    fn expires(&self) -> Time;
    /// Whether the server makes it unasked, so that no limit on visits bounds how many there are.
    fn is_automatic(&self) -> bool {
        false
    }
    /// The number of a finished game that the version before holds, and this one no longer does.
    fn replaced_game(&self) -> Option<u32> {
        None
    }
    fn write(&self) -> String;
    fn read(stored: &[u8]) -> Result<Self, Refusal>;
}

#[derive(Serialize, Deserialize)]
struct Wrapped<Room, Group> {
    format: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Room>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Group>,
}

impl Document for Room {
    fn version(&self) -> u32 {
        self.version()
    }

    fn expires(&self) -> Time {
        self.expires()
    }

    fn is_automatic(&self) -> bool {
        self.is_group_game()
    }

    fn replaced_game(&self) -> Option<u32> {
        self.replaced_game()
    }

    fn write(&self) -> String {
        to_json(&Wrapped { format: Some(LATEST), room: Some(self), group: None::<()> })
    }

    fn read(stored: &[u8]) -> Result<Self, Refusal> {
        match label(stored)? {
            Wrapped { group: Some(_), .. } => Err(Refusal::IsGroup),
            Wrapped { format: None | Some(1), .. } => parse(stored),
            _ => parse::<Wrapped<Self, IgnoredAny>>(stored)?.room.ok_or(Refusal::DamagedRoom),
        }
    }
}

impl Document for Group {
    fn version(&self) -> u32 {
        self.version()
    }

    fn expires(&self) -> Time {
        self.expires()
    }

    fn write(&self) -> String {
        to_json(&Wrapped { format: Some(LATEST), room: None::<()>, group: Some(self) })
    }

    fn read(stored: &[u8]) -> Result<Self, Refusal> {
        label(stored)?;
        let group = parse::<Wrapped<IgnoredAny, Self>>(stored)?.group.ok_or(Refusal::UnknownRoom)?;
        Some(group).filter(Self::is_sound).map(Self::migrated).ok_or(Refusal::DamagedRoom)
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
    use super::*;
    use crate::room::tests::{invite, key};

    #[test]
    fn rooms_and_groups_read_back_and_neither_is_taken_for_the_other() {
        let (room, group) = (invite(Time::default()), Group::new(key(0), Default::default(), Time::default()).unwrap());
        assert_eq!(Room::read(group.write().as_bytes()), Err(Refusal::IsGroup));
        assert_eq!(Group::read(room.write().as_bytes()), Err(Refusal::UnknownRoom));
        assert_eq!(Group::read(group.write().as_bytes()), Ok(group));
        assert_eq!(Room::read(room.write().as_bytes()), Ok(room));
    }
}
