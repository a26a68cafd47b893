use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// Keeps a lasting failure to one line of the log a minute.
pub(crate) struct Complaints(DefaultDirectRateLimiter);

impl Default for Complaints {
    fn default() -> Self {
        Self(RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)))
    }
}

impl Complaints {
    pub fn is_due(&self) -> bool {
        self.0.check().is_ok()
    }
}
