//! What the other nodes have yet to be told. It holds each room once, however often it changes.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::code::Code;

pub(crate) struct Outbox {
    /// `None` if there can be no other nodes.
    news: Option<Mutex<News>>,
    filled: Notify,
}

#[derive(Default)]
pub(super) struct News {
    pub rooms: HashSet<Code>,
    /// Those of `rooms` that sockets have entered or left.
    pub presence: HashSet<Code>,
}

impl Outbox {
    pub fn new(is_shared: bool) -> Self {
        Self { news: is_shared.then(Mutex::default), filled: Notify::new() }
    }

    pub fn room_changed(&self, code: Code) {
        if let Some(mut news) = self.news() {
            news.rooms.insert(code);
            self.filled.notify_one();
        }
    }

    pub fn presence_changed(&self, code: Code) {
        if let Some(mut news) = self.news() {
            news.presence.insert(code);
        }
        self.room_changed(code);
    }

    /// Waits until something may have been added. Safe to cancel.
    pub(super) async fn filled(&self) {
        self.filled.notified().await;
    }

    pub(super) fn take(&self) -> News {
        self.news().map(|mut news| std::mem::take(&mut *news)).unwrap_or_default()
    }

    /// Returns news that could not be sent, to go with the next.
    pub(super) fn put_back(&self, unsent: News) {
        if let Some(mut news) = self.news() {
            news.rooms.extend(unsent.rooms);
            news.presence.extend(unsent.presence);
        }
    }

    fn news(&self) -> Option<MutexGuard<'_, News>> {
        self.news.as_ref().map(|news| news.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
