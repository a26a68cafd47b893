//! How long to wait before opening another socket.

/// A socket that lasted this long was a success.
const STEADY_MS: u32 = 5_000;
const FIRST_PAUSE_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 2_000;
/// How long each try in turn waits for the server's first word. Most are short, since a proxy may have picked a
/// silent node and the next try may reach another. One is long enough for a slow network.
const PATIENCE_MS: [u32; 4] = [3_000, 3_000, 3_000, 12_000];

#[derive(Debug, Default)]
pub struct Backoff {
    /// How many sockets in a row have been lost.
    failures: u32,
}

impl Backoff {
    pub fn patience_ms(&self) -> u32 {
        PATIENCE_MS[self.failures as usize % PATIENCE_MS.len()]
    }

    /// The pause after losing a socket `lasted_ms` after the server first spoke on it. `chance`, from
    /// 0 to 1, spreads the pauses out, so that a class does not come back all in one instant.
    pub fn pause_ms(&mut self, lasted_ms: u32, chance: f64) -> u32 {
        // A server that speaks and then hangs up is still failing.
        if lasted_ms > STEADY_MS {
            self.failures = 0;
        }
        let longest = (FIRST_PAUSE_MS << self.failures.min(8)).min(LONGEST_PAUSE_MS);
        self.failures += 1;
        (f64::from(longest) * (0.5 + chance / 2.0)) as u32
    }
}
