//! What the other nodes have yet to be told. It holds each room once, however often it changes.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::code::Code;

pub(crate) struct Outbox {
    /// `None` if there can be no other nodes.
    pending: Option<Mutex<Pending>>,
    filled: Notify,
}

#[derive(Default)]
pub(super) struct Pending {
    pub rooms: HashSet<Code>,
    /// Those of `rooms` that sockets have entered or left.
    pub presence: HashSet<Code>,
}

impl Outbox {
    pub fn new(is_shared: bool) -> Self {
        Self { pending: is_shared.then(Mutex::default), filled: Notify::new() }
    }

    pub fn room_changed(&self, code: Code) {
        if let Some(mut pending) = self.pending() {
            pending.rooms.insert(code);
            self.filled.notify_one();
        }
    }

    pub fn presence_changed(&self, code: Code) {
        if let Some(mut pending) = self.pending() {
            pending.presence.insert(code);
        }
        self.room_changed(code);
    }

    /// Waits until something may have been added. Safe to cancel.
    pub(super) async fn filled(&self) {
        self.filled.notified().await;
    }

    pub(super) fn take(&self) -> Pending {
        self.pending().map(|mut pending| std::mem::take(&mut *pending)).unwrap_or_default()
    }

    /// Returns changes that could not be sent, to go with the next.
    pub(super) fn put_back(&self, unsent: Pending) {
        if let Some(mut pending) = self.pending() {
            pending.rooms.extend(unsent.rooms);
            pending.presence.extend(unsent.presence);
        }
    }

    fn pending(&self) -> Option<MutexGuard<'_, Pending>> {
        self.pending.as_ref().map(|pending| pending.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
