//! A game in one of the server's rooms, whether an invite or a group led there.

mod backoff;
pub mod connection;
pub mod filing;
pub mod news;
pub mod outbox;
pub mod phrases;
pub mod presses;
pub mod scene;
pub mod seen;
mod silence;

pub use backoff::Backoff;
use connection::Connection;
use outbox::Place;
use seen::Seen;

use crate::activity::Context;

/// After every event: sends what is waiting, and holds the clocks while the server is silent.
/// `place` is the room or group that the socket is in, or is about to be.
pub fn settle(connection: &mut Connection, place: Option<Place>, seen: Option<&mut Seen>, cx: &mut Context) {
    connection.flush(place, cx);
    if let Some(seen) = seen {
        if seen.has_short_clock() {
            connection.watch_for_silence(cx);
        }
        seen.hold(connection.silent_since(cx.now.time));
    }
}
