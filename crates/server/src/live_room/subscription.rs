//! One socket's subscription to a room.
//!
//! A socket reads the latest state when it is ready for it. Nothing is queued, so one that is slow
//! costs no memory and delays nobody.

use std::sync::Arc;

use noughts_protocol::online;
use noughts_rules::Seat;
use tokio::sync::watch;

use super::{LiveRoom, State};
use crate::refusal::Refusal;
use crate::time::Time;

/// Counts as present until it is dropped.
pub(crate) struct RoomSubscription {
    pub live: Arc<LiveRoom>,
    pub seat: Option<Seat>,
    updates: Updates,
}

/// Follows a room without being present in it.
pub(crate) struct Updates(watch::Receiver<State>);

impl Updates {
    pub(super) fn of(live: &LiveRoom) -> Self {
        Self(live.state.subscribe())
    }

    /// Waits until the room has changed, or its clock has run out. Safe to cancel.
    pub async fn changed(&mut self, live: &LiveRoom) {
        let changed = self.0.changed();
        match live.time_left() {
            Some(left) => drop(tokio::time::timeout(left, changed).await),
            None => drop(changed.await),
        }
    }
}

impl RoomSubscription {
    /// On `seat`, or watching.
    pub fn new(live: &Arc<LiveRoom>, seat: Option<Seat>) -> Result<Self, Refusal> {
        let mut arrived = Ok(());
        live.state.send_if_modified(|state| {
            arrived = state.presence.arrive(seat, Time::now());
            arrived.is_ok()
        });
        arrived?;
        live.context.outbox.presence_changed(live.code);
        Ok(Self { live: live.clone(), seat, updates: live.updates() })
    }

    /// The room as it is now, which [`changed`](Self::changed) will not report again.
    pub fn latest(&mut self) -> Option<online::Room> {
        self.updates.0.mark_unchanged();
        self.live.view()
    }

    pub async fn changed(&mut self) {
        self.updates.changed(&self.live).await;
    }
}

impl Drop for RoomSubscription {
    fn drop(&mut self) {
        self.live.state.send_modify(|state| state.presence.leave(self.seat, Time::now()));
        self.live.context.outbox.presence_changed(self.live.code);
    }
}
