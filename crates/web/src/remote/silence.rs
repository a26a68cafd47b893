//! Notices within seconds that the server has stopped answering, which a closed socket would not show.

/// After this much quiet the server is pinged.
const QUIET_MS: u64 = 1500;
/// Once a ping has gone unanswered for this long the clocks are shown as held, and then the socket is given up.
/// Each is a little short of a whole number of ticks.
const LATE_MS: u64 = 900;
const DEAD_MS: u64 = 3900;

#[derive(Default)]
pub struct Silence {
    /// When the server last spoke.
    pub since: u64,
    pinged: Option<u64>,
}

pub enum Step {
    Wait,
    Ping,
    Reconnect,
}

impl Silence {
    pub fn from(since: u64) -> Self {
        Self { since, pinged: None }
    }

    pub fn step(&mut self, now: u64) -> Step {
        match self.pinged {
            Some(pinged) if now >= pinged + DEAD_MS => Step::Reconnect,
            None if now >= self.since + QUIET_MS => {
                self.pinged = Some(now);
                Step::Ping
            }
            _ => Step::Wait,
        }
    }

    pub fn is_suspect(&self, now: u64) -> bool {
        self.pinged.is_some_and(|pinged| now >= pinged + LATE_MS)
    }
}
