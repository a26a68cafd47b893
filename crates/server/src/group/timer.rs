//! The time that a round has left. Like a move, it gets back what an outage takes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Moment;
use crate::time::{Time, millis};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timer {
    /// As it was at `since`. `None` if the round is not timed.
    left_ms: Option<u32>,
    /// `None` while it is stopped.
    since: Option<Time>,
    pub added_seconds: u32,
}

impl Timer {
    pub fn start(seconds: Option<u32>, moment: &Moment) -> Self {
        Self { left_ms: seconds.map(|seconds| seconds * 1000), since: Some(moment.now), added_seconds: 0 }
    }

    pub fn left_ms(&self, moment: &Moment) -> Option<u32> {
        let left = Duration::from_millis(self.left_ms?.into());
        let running = self.since.map(|since| moment.outages.countdown(since, left, Some(since)));
        Some(millis(running.map_or(left, |countdown| countdown.left(moment.now))))
    }

    pub fn is_up(&self, moment: &Moment) -> bool {
        self.left_ms(moment) == Some(0)
    }

    pub fn stop(&mut self, moment: &Moment) {
        (self.left_ms, self.since) = (self.left_ms(moment), None);
    }

    pub fn resume(&mut self, moment: &Moment) {
        self.since = Some(moment.now);
    }

    /// Raises the time that has been added in all to this.
    pub fn add(&mut self, added_seconds: u32, moment: &Moment) {
        if added_seconds > self.added_seconds {
            let left_ms = self.left_ms(moment).map(|left| left + (added_seconds - self.added_seconds) * 1000);
            *self = Self { left_ms, since: self.since.and(Some(moment.now)), added_seconds };
        }
    }
}
