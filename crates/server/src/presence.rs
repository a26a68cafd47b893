//! Who is connected to a room, on this node and on others.

use noughts_rules::Seat;

use crate::limits::{MAX_DEVICES, MAX_WATCHERS};
use crate::refusal::Refusal;
use crate::time::Time;

/// Counts of sockets in one room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sockets {
    pub seats: [u32; 2],
    pub watchers: u32,
}

impl Sockets {
    fn on(&mut self, seat: Option<Seat>) -> &mut u32 {
        seat.map_or(&mut self.watchers, |seat| &mut self.seats[seat as usize])
    }
}

/// What the store knows of a room's sockets on other nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Elsewhere {
    pub sockets: Sockets,
    /// The latest time at which all of those nodes are known to have been at work. `None` if there are none.
    pub heard: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Presence {
    here: Sockets,
    elsewhere: Sockets,
    /// When this node last saw a socket leave each seat.
    last_left: [Time; 2],
    /// When it last saw one take each seat. Any that were there already may be dead.
    last_came: [Option<Time>; 2],
}

impl Presence {
    /// Nobody is here, and their absence counts from `now`.
    pub fn new(now: Time) -> Self {
        Self { here: Sockets::default(), elsewhere: Sockets::default(), last_left: [now; 2], last_came: [None; 2] }
    }

    /// Counts a socket of this node's on `seat`, or a watcher.
    pub fn arrive(&mut self, seat: Option<Seat>, now: Time) -> Result<(), Refusal> {
        match seat {
            Some(seat) if self.devices(seat) >= MAX_DEVICES => return Err(Refusal::TooManyDevices),
            None if self.watchers() >= MAX_WATCHERS => return Err(Refusal::TooManyWatchers),
            _ => *self.here.on(seat) += 1,
        }
        if let Some(seat) = seat {
            self.last_came[seat as usize] = Some(now);
        }
        Ok(())
    }

    /// Undoes one [`arrive`](Self::arrive).
    pub fn leave(&mut self, seat: Option<Seat>, now: Time) {
        *self.here.on(seat) -= 1;
        if let Some(seat) = seat {
            self.last_left[seat as usize] = now;
        }
    }

    pub fn set_elsewhere(&mut self, elsewhere: Sockets, now: Time) {
        for seat in 0..2 {
            if elsewhere.seats[seat] < self.elsewhere.seats[seat] {
                self.last_left[seat] = now;
            }
            if elsewhere.seats[seat] > self.elsewhere.seats[seat] {
                self.last_came[seat] = Some(now);
            }
        }
        self.elsewhere = elsewhere;
    }

    pub fn here(&self) -> Sockets {
        self.here
    }

    pub fn elsewhere(&self) -> Sockets {
        self.elsewhere
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.devices(seat) > 0
    }

    pub fn away_since(&self, seat: Seat) -> Option<Time> {
        (!self.has(seat)).then_some(self.last_left[seat as usize])
    }

    pub fn here_since(&self, seat: Seat) -> Option<Time> {
        self.last_came[seat as usize].filter(|_| self.has(seat))
    }

    /// Whether this node has ever known of a socket on the seat.
    pub fn has_seen(&self, seat: Seat) -> bool {
        self.last_came[seat as usize].is_some()
    }

    pub fn watchers(&self) -> u32 {
        self.here.watchers + self.elsewhere.watchers
    }

    fn devices(&self, seat: Seat) -> u32 {
        self.here.seats[seat as usize] + self.elsewhere.seats[seat as usize]
    }
}
