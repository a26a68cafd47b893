//! The rooms and groups that are in memory. Each stays there exactly as long as something holds it.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::time::sleep;

use crate::code::Code;
use crate::limits::PULSE;
use crate::live::LiveRoom;
use crate::live_group::LiveGroup;
use crate::metrics::Metrics;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::status::Status;
use crate::store::Store;

pub(crate) struct Hub {
    pub store: Store,
    pub grace: Duration,
    pub status: Arc<Status>,
    pub metrics: Metrics,
    pub outbox: Outbox,
    pub rooms: Held<LiveRoom>,
    pub groups: Held<LiveGroup>,
}

pub(crate) struct Held<T>(Mutex<HashMap<Code, Weak<T>>>);

impl Hub {
    pub fn new(store: Store, grace: Duration) -> Arc<Self> {
        let is_shared = store.is_shared();
        let (metrics, outbox) = (Metrics::new(is_shared), Outbox::new(is_shared));
        let (rooms, groups) = (Held(Mutex::default()), Held(Mutex::default()));
        Arc::new(Self { store, grace, status: Arc::default(), metrics, outbox, rooms, groups })
    }

    /// The place of the room with this code, up to date, whether or not a room is in it.
    pub async fn open(self: &Arc<Self>, code: Code) -> Result<Arc<LiveRoom>, Refusal> {
        let live = self.rooms.find_or_add(code, || LiveRoom::new(self.clone(), code));
        live.refresh().await?;
        Ok(live)
    }

    /// The same, for a group.
    pub async fn open_group(self: &Arc<Self>, code: Code) -> Result<Arc<LiveGroup>, Refusal> {
        let live = self.groups.find_or_add(code, || LiveGroup::new(self.clone(), code));
        live.refresh().await?;
        Ok(live)
    }

    /// Tells the players of timed games whenever an outage has given them more time.
    pub async fn announce_outages(&self) -> Infallible {
        let mut announced = self.store.outages();
        loop {
            sleep(PULSE).await;
            let outages = self.store.outages();
            if outages != announced {
                let rooms = self.rooms.codes().into_iter().filter_map(|code| self.rooms.find(code));
                rooms.for_each(|live| live.announce_clock());
                announced = outages;
            }
        }
    }

    /// Has whatever is in memory under this code read again.
    pub fn wake(&self, code: Code) {
        self.rooms.find(code).into_iter().for_each(LiveRoom::wake);
        self.groups.find(code).into_iter().for_each(|live| live.wake());
    }
}

impl<T> Held<T> {
    pub fn codes(&self) -> Vec<Code> {
        self.lock().keys().copied().collect()
    }

    pub fn find(&self, code: Code) -> Option<Arc<T>> {
        self.lock().get(&code)?.upgrade()
    }

    /// Called as one is dropped, by when another may have taken its place.
    pub fn forget(&self, code: Code) {
        let mut held = self.lock();
        if held.get(&code).is_some_and(|live| live.strong_count() == 0) {
            held.remove(&code);
        }
    }

    fn find_or_add(&self, code: Code, make: impl FnOnce() -> T) -> Arc<T> {
        let mut held = self.lock();
        held.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let live = Arc::new(make());
            held.insert(code, Arc::downgrade(&live));
            live
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, Weak<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
        assert_eq!(hub.rooms.codes().len(), 1);

        drop(stay);
        assert!(hub.rooms.codes().is_empty());
        assert!(hub.open(key(0).code()).await.unwrap().exists());
    }
}
