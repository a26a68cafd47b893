//! The rooms that are in memory. A room stays there exactly as long as something holds it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use crate::cluster::Outbox;
use crate::code::Code;
use crate::live::LiveRoom;
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::status::Status;
use crate::store::Store;

pub(crate) struct Hub {
    pub store: Store,
    pub grace: Duration,
    pub status: Arc<Status>,
    pub metrics: Metrics,
    pub outbox: Outbox,
    rooms: Mutex<HashMap<Code, Weak<LiveRoom>>>,
}

impl Hub {
    pub fn new(store: Store, grace: Duration) -> Arc<Self> {
        let is_shared = store.shared().is_some();
        let (metrics, outbox) = (Metrics::new(is_shared), Outbox::new(is_shared));
        Arc::new(Self { store, grace, status: Arc::default(), metrics, outbox, rooms: Mutex::default() })
    }

    pub fn codes(&self) -> Vec<Code> {
        self.rooms().keys().copied().collect()
    }

    /// The room, if it is in memory.
    pub fn find(&self, code: Code) -> Option<Arc<LiveRoom>> {
        self.rooms().get(&code)?.upgrade()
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
    use crate::live::Stay;
    use crate::room::tests::{invite, key};
    use crate::store::Database;
    use crate::time::Time;

    #[tokio::test]
    async fn a_room_is_in_memory_only_while_someone_is_in_it() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::at(&folder.path().join("games.db")).unwrap();
        let hub = Hub::new(Store::open(&database, 1).unwrap(), Duration::ZERO);
        let live = hub.open(key(0).code()).await.unwrap();
        live.create(invite(Time::now())).await.unwrap();
        let stay = Stay::begin(&live, None).unwrap();
        drop(live);
        assert!(!hub.open(key(1).code()).await.unwrap().exists());
        assert_eq!(hub.rooms().len(), 1);

        drop(stay);
        assert!(hub.rooms().is_empty());
        assert!(hub.open(key(0).code()).await.unwrap().exists());
    }
}
