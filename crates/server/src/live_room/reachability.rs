//! Tells a slow player from a server that nobody can reach, such as a laptop that has left the Wi-Fi.
//!
//! The players are pinged as a clock nears its end. If neither answers, and neither has closed their socket, the time
//! since they were last heard is an outage of this room's own.

use noughts_rules::Seat;

use crate::limits::{AFTER_STALL, MAX_SILENCE, PING_BEFORE_DEADLINE};
use crate::outages::{Outage, Outages};
use crate::time::Time;

#[derive(Default)]
pub(super) struct Reachability {
    /// `None` for a player who has had no socket on this node, or has closed it.
    heard: [Option<Time>; 2],
    /// It lasts as long as it may, until somebody is heard.
    current: Option<Outage>,
    past: Vec<Outage>,
}

impl Reachability {
    /// Returns whether that ends an outage.
    pub fn hear(&mut self, seat: Seat, now: Time) -> bool {
        self.heard[seat as usize] = Some(now);
        let Some(Outage { began, ended }) = self.current.take() else { return false };
        // The other player's socket may look open for a while yet.
        self.past.push(Outage { began, ended: ended.min(now + AFTER_STALL) });
        true
    }

    pub fn forget(&mut self, seat: Seat) {
        self.heard[seat as usize] = None;
    }

    /// Begins an outage if neither player was heard in the last moments before `deadline`. Returns whether it did.
    pub fn check(&mut self, deadline: Time) -> bool {
        let ([Some(one), Some(two)], None) = (self.heard, self.current) else { return false };
        let began = one.max(two);
        self.current = (began + PING_BEFORE_DEADLINE < deadline).then(|| Outage { began, ended: began + MAX_SILENCE });
        self.current.is_some()
    }

    /// The server's outages, and this room's.
    pub fn add_to(&self, outages: Outages) -> Outages {
        let mut own = self.past.iter().copied().chain(self.current).peekable();
        if own.peek().is_some() { outages.with(own) } else { outages }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn time(seconds: i64) -> Time {
        Time::from_millis(seconds * 1000)
    }

    fn heard_at(seconds: [i64; 2]) -> Reachability {
        Reachability { heard: seconds.map(|seconds| Some(time(seconds))), ..Reachability::default() }
    }

    #[test]
    fn a_time_out_stands_if_either_player_answered_or_left() {
        assert!(!heard_at([0, 19]).check(time(20)));
        let mut left = heard_at([0, 1]);
        left.forget(Seat::Two);
        assert!(!left.check(time(20)));
    }

    #[test]
    fn silence_holds_the_clock_until_somebody_is_heard_but_not_for_ever() {
        let deadline = |it: &Reachability| it.add_to(Outages::default()).deadline(time(0), Duration::from_secs(20));
        let mut silent = heard_at([0, 1]);
        assert!(silent.check(time(20)));
        assert_eq!(deadline(&silent), time(20) + MAX_SILENCE);
        assert!(!silent.check(deadline(&silent)));
        assert!(silent.hear(Seat::One, time(41)));
        assert_eq!(deadline(&silent), time(60) + AFTER_STALL);
    }
}
