use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

/// Keeps a lasting failure to one line of the log a minute.
pub(crate) struct LogThrottle(DefaultDirectRateLimiter);

impl Default for LogThrottle {
    fn default() -> Self {
        Self(RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)))
    }
}

impl LogThrottle {
    pub fn allows(&self) -> bool {
        self.0.check().is_ok()
    }
}
