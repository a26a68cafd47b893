//! The rooms that are in memory. A room stays there exactly as long as something holds it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use crate::code::Code;
use crate::live::LiveRoom;
use crate::refusal::Refusal;
use crate::store::Store;
use crate::time::Time;

pub(crate) struct Hub {
    pub store: Store,
    pub grace: Duration,
    /// When the server started, or last failed to store a change.
    available_since: Mutex<Time>,
    rooms: Mutex<HashMap<Code, Weak<LiveRoom>>>,
}

impl Hub {
    pub fn new(store: Store, grace: Duration) -> Arc<Self> {
        Arc::new(Self { store, grace, available_since: Mutex::new(Time::now()), rooms: Mutex::default() })
    }

    pub fn available_since(&self) -> MutexGuard<'_, Time> {
        self.available_since.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The place of the room with this code, up to date, whether or not a room is in it.
    pub async fn open(self: &Arc<Self>, code: Code) -> Result<Arc<LiveRoom>, Refusal> {
        let live = self.find_or_add(code);
        live.refresh().await?;
        Ok(live)
    }

    fn find_or_add(self: &Arc<Self>, code: Code) -> Arc<LiveRoom> {
        let mut rooms = self.rooms();
        rooms.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let live = Arc::new(LiveRoom::new(self.clone(), code));
            rooms.insert(code, Arc::downgrade(&live));
            live
        })
    }

    /// Called as a room is dropped, by when another may have taken its place.
    pub fn forget(&self, code: Code) {
        let mut rooms = self.rooms();
        if rooms.get(&code).is_some_and(|live| live.strong_count() == 0) {
            rooms.remove(&code);
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Code, Weak<LiveRoom>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::tests::{invite, key};

    #[tokio::test]
    async fn a_room_is_in_memory_only_while_someone_is_in_it() {
        let folder = tempfile::tempdir().unwrap();
        let hub = Hub::new(Store::open(&folder.path().join("games.db"), 1).unwrap(), Duration::ZERO);
        let live = hub.open(key(0).code()).await.unwrap();
        live.create(invite(Time::now())).await.unwrap();
        let visit = live.enter(None).unwrap();
        drop(live);
        assert!(!hub.open(key(1).code()).await.unwrap().exists());
        assert_eq!(hub.rooms().len(), 1);

        drop(visit);
        assert!(hub.rooms().is_empty());
        assert!(hub.open(key(0).code()).await.unwrap().exists());
    }
}
