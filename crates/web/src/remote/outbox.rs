//! What the player has asked of a room or a group, kept in the save until the server has answered it.

use noughts_protocol::online::{Command, Room, SeatKey, group};

use crate::profile::save::Save;
use crate::profile::to_json;

/// A host's order is for the moment. Much later, it could end or pause another round.
const ORDER_LIFE_MS: u64 = 2 * 60_000;

/// A seat or a group that this device holds the key of, by its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Seat(String),
    Group(String),
}

/// Whether a command is one that the page undertakes to send, whatever the player does next.
pub fn is_kept(command: &Command) -> bool {
    use group::Command::{Order, Wish};
    matches!(command, Command::Act { .. } | Command::Rename(_) | Command::Cancel | Command::Group(Wish(_) | Order(_)))
}

pub fn is_order(command: &Command) -> bool {
    matches!(command, Command::Group(group::Command::Order(_)))
}

/// Drops the orders that have waited too long, and returns their groups.
pub fn drop_old_orders(save: &mut Save, now: u64) -> Vec<Place> {
    let mut places = Vec::new();
    for group in &mut save.groups {
        if group.ordered.take_if(|time| now > *time + ORDER_LIFE_MS).is_some() {
            group.outbox.retain(|text| !read(text).as_ref().is_some_and(is_order));
            places.push(Place::Group(group.key.code.clone()));
        }
    }
    places
}

pub fn is_empty(save: &Save) -> bool {
    save.seats.iter().all(|seat| seat.outbox.is_empty()) && save.groups.iter().all(|group| group.outbox.is_empty())
}

/// Every command that is waiting, each place's in order. One that cannot be read is dropped.
pub fn all(save: &mut Save) -> Vec<(Place, SeatKey, Command)> {
    let seats = save.seats.iter_mut().map(|seat| (Place::Seat as fn(_) -> _, &seat.key, &mut seat.outbox));
    let groups = save.groups.iter_mut().map(|group| (Place::Group as fn(_) -> _, &group.key, &mut group.outbox));
    let mut all = Vec::new();
    for (place, key, outbox) in seats.chain(groups) {
        outbox.retain(|text| {
            read(text).map(|command| all.push((place(key.code.clone()), key.clone(), command))).is_some()
        });
    }
    all
}

impl Place {
    pub fn of(room: &Room) -> Self {
        room.group.as_ref().map_or_else(|| Self::Seat(room.code.clone()), |game| Self::Group(game.code.clone()))
    }

    /// Puts a command last, and only there.
    pub fn add(&self, command: &Command, save: &mut Save) {
        self.remove(command, save);
        self.outbox(save).into_iter().for_each(|outbox| outbox.push(to_json(command)));
    }

    pub fn remove(&self, command: &Command, save: &mut Save) {
        self.outbox(save).into_iter().for_each(|outbox| outbox.retain(|text| read(text).as_ref() != Some(command)));
    }

    pub fn holds(&self, kind: impl Fn(&Command) -> bool, save: &Save) -> bool {
        let outbox = match self {
            Self::Seat(code) => save.seat(code).map(|seat| &seat.outbox),
            Self::Group(code) => save.group(code).map(|group| &group.outbox),
        };
        outbox.into_iter().flatten().filter_map(|text| read(text)).any(|command| kind(&command))
    }

    /// Where its room is kept as it was last shown.
    pub fn snapshot<'a>(&self, save: &'a mut Save) -> Option<&'a mut Option<String>> {
        match self {
            Self::Seat(code) => save.seat_mut(code).map(|seat| &mut seat.seen),
            Self::Group(code) => save.group_mut(code).map(|group| &mut group.seen),
        }
    }

    fn outbox<'a>(&self, save: &'a mut Save) -> Option<&'a mut Vec<String>> {
        match self {
            Self::Seat(code) => save.seat_mut(code).map(|seat| &mut seat.outbox),
            Self::Group(code) => save.group_mut(code).map(|group| &mut group.outbox),
        }
    }
}

fn read(text: &str) -> Option<Command> {
    serde_json::from_str(text).ok()
}
