//! One socket's subscription to a room.
//!
//! A socket reads the latest state when it is ready for it. Nothing is queued, so one that is slow
//! costs no memory and delays nobody.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::online;
use noughts_rules::Seat;
use tokio::sync::watch;

use super::{LiveRoom, State};
use crate::limits::{MAX_SILENCE, PING_BEFORE_DEADLINE, TIME_TO_RETURN};
use crate::refusal::Refusal;
use crate::time::Time;

/// Counts as present until it is dropped.
pub(crate) struct RoomSubscription {
    pub live: Arc<LiveRoom>,
    pub seat: Option<Seat>,
    updates: Updates,
    /// Whether the socket fell silent, rather than being closed.
    pub is_lost: bool,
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
        let subscription = Self { live: live.clone(), seat, updates: live.updates(), is_lost: false };
        subscription.heard();
        Ok(subscription)
    }

    /// Notes that something has come from the client.
    pub fn heard(&self) {
        if let Some(seat) = self.seat {
            self.live.state.send_if_modified(|state| state.reachability.hear(seat, Time::now()));
        }
    }

    /// How long until the player should be pinged, if a clock is running.
    pub fn until_ping(&self) -> Option<Duration> {
        Some(self.seat.and_then(|_| self.live.time_left())?.saturating_sub(PING_BEFORE_DEADLINE))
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
        let (now, is_timed) = (Time::now(), self.live.time_left().is_some());
        self.live.state.send_modify(|State { presence, reachability, .. }| {
            presence.leave(self.seat, now);
            match self.seat {
                Some(_) if self.is_lost && is_timed && presence.here().seats == [0; 2] => _ = reachability.check(now),
                Some(seat) if !self.is_lost => {
                    reachability.hear(seat, now);
                    if presence.here().seats[seat as usize] == 0 {
                        reachability.forget(seat);
                    }
                }
                _ => {}
            }
        });
        if self.is_lost && is_timed && self.seat.is_some() {
            // The room's own outages are only in memory, so it is kept there for the players' return.
            let live = self.live.clone();
            tokio::spawn(async move {
                tokio::time::sleep(MAX_SILENCE + TIME_TO_RETURN).await;
                drop(live);
            });
        }
        self.live.context.outbox.presence_changed(self.live.code);
    }
}
