//! The rooms or the groups that are in memory. Each stays there exactly as long as something holds it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::code::Code;

pub(crate) struct Registry<T>(Mutex<HashMap<Code, Weak<T>>>);

impl<T> Registry<T> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::default()))
    }

    pub fn codes(&self) -> Vec<Code> {
        self.lock().keys().copied().collect()
    }

    pub fn find(&self, code: Code) -> Option<Arc<T>> {
        self.lock().get(&code)?.upgrade()
    }

    /// Called as one is dropped, by when another may have taken its place.
    pub fn forget(&self, code: Code) {
        let mut entries = self.lock();
        if entries.get(&code).is_some_and(|live| live.strong_count() == 0) {
            entries.remove(&code);
        }
    }

    pub fn find_or_add(&self, code: Code, make: impl FnOnce() -> T) -> Arc<T> {
        let mut entries = self.lock();
        entries.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let live = Arc::new(make());
            entries.insert(code, Arc::downgrade(&live));
            live
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, Weak<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
