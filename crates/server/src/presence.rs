//! Who is connected to a room. None of this is stored.

use noughts_rules::Seat;

use crate::limits::{MAX_DEVICES, MAX_WATCHERS};
use crate::refusal::Refusal;
use crate::time::Time;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Presence {
    devices: [u32; 2],
    last_left: [Time; 2],
    watchers: u32,
}

impl Presence {
    /// Nobody is here, and their absence counts from `now`.
    pub fn new(now: Time) -> Self {
        Self { devices: [0; 2], last_left: [now; 2], watchers: 0 }
    }

    /// Counts a socket on `seat`, or a watcher.
    pub fn arrive(&mut self, seat: Option<Seat>) -> Result<(), Refusal> {
        match seat {
            Some(seat) if self.devices[seat as usize] >= MAX_DEVICES => return Err(Refusal::TooManyDevices),
            None if self.watchers >= MAX_WATCHERS => return Err(Refusal::TooManyWatchers),
            Some(seat) => self.devices[seat as usize] += 1,
            None => self.watchers += 1,
        }
        Ok(())
    }

    /// Undoes one [`arrive`](Self::arrive).
    pub fn leave(&mut self, seat: Option<Seat>, now: Time) {
        match seat {
            Some(seat) => {
                self.devices[seat as usize] -= 1;
                self.last_left[seat as usize] = now;
            }
            None => self.watchers -= 1,
        }
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.devices[seat as usize] > 0
    }

    pub fn away_since(&self, seat: Seat) -> Option<Time> {
        (!self.has(seat)).then_some(self.last_left[seat as usize])
    }

    pub fn watchers(&self) -> u32 {
        self.watchers
    }
}
