//! What every room and group on this node shares.

use std::sync::Arc;
use std::time::Duration;

use crate::metrics::Metrics;
use crate::outbox::Outbox;
use crate::status::Status;
use crate::store::Store;

pub(crate) struct Context {
    pub store: Store,
    pub grace: Duration,
    pub status: Arc<Status>,
    pub metrics: Metrics,
    pub outbox: Outbox,
}

impl Context {
    pub fn new(store: Store, grace: Duration) -> Arc<Self> {
        let is_shared = store.is_shared();
        let (metrics, outbox) = (Metrics::new(is_shared), Outbox::new(is_shared));
        Arc::new(Self { store, grace, status: Arc::default(), metrics, outbox })
    }
}
