//! A game in one of the server's rooms, whether an invite or a group led there.

mod backoff;
pub mod connection;
pub mod filing;
pub mod news;
pub mod phrases;
pub mod presses;
pub mod scene;
pub mod seen;

pub use backoff::Backoff;
