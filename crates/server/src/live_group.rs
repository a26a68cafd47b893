//! A group in memory. One task writes it, so that all that is asked at once shares one write.

mod referee;
mod subscription;
mod writer;

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, oneshot, watch};

use crate::code::Code;
use crate::context::Context;
use crate::group::{Change, Group, Snapshot};
use crate::live_room::LiveRoom;
use crate::refusal::Refusal;
use crate::registry::Registry;
pub(crate) use referee::open_game;
pub(crate) use subscription::{GroupSubscription, Update};

/// `None` while no group has the code.
type State = Option<Arc<Snapshot>>;

/// Its writer works for as long as anything holds this.
pub(crate) struct LiveGroup {
    context: Arc<Context>,
    rooms: Arc<Registry<LiveRoom>>,
    registry: Arc<Registry<Self>>,
    code: Code,
    /// Each socket waits for one answer at a time, which bounds this queue.
    requests: mpsc::UnboundedSender<Request>,
    state: watch::Receiver<State>,
    /// Those that have shown that they have its code.
    addresses: Mutex<HashSet<IpAddr>>,
}

struct Request {
    operation: Operation,
    reply: Option<oneshot::Sender<Result<(), Refusal>>>,
}

enum Operation {
    Refresh,
    /// Unless there is one already.
    Create(Box<Group>),
    Change(Change),
}

impl LiveGroup {
    /// The entry for this code, up to date, whether or not a group has the code.
    pub async fn open(
        context: &Arc<Context>,
        rooms: &Arc<Registry<LiveRoom>>,
        groups: &Arc<Registry<Self>>,
        code: Code,
    ) -> Result<Arc<Self>, Refusal> {
        let live = groups.find_or_add(code, || Self::new(context.clone(), rooms.clone(), groups.clone(), code));
        live.refresh().await?;
        Ok(live)
    }

    fn new(context: Arc<Context>, rooms: Arc<Registry<LiveRoom>>, registry: Arc<Registry<Self>>, code: Code) -> Self {
        let ((requests, inbox), (publisher, state)) = (mpsc::unbounded_channel(), watch::channel(None));
        tokio::spawn(writer::run(context.clone(), rooms.clone(), code, publisher, inbox));
        Self { context, rooms, registry, code, requests, state, addresses: Mutex::default() }
    }

    pub fn snapshot(&self) -> Result<Arc<Snapshot>, Refusal> {
        self.state.borrow().clone().ok_or(Refusal::UnknownRoom)
    }

    pub fn version(&self) -> Option<u32> {
        self.snapshot().ok().map(|snapshot| snapshot.group.version())
    }

    pub async fn refresh(&self) -> Result<(), Refusal> {
        self.ask(Operation::Refresh).await
    }

    /// Refreshes the group in the background, because another node may have changed it.
    pub fn wake(&self) {
        self.send(Operation::Refresh);
    }

    pub async fn create(&self, group: Group) -> Result<(), Refusal> {
        self.ask(Operation::Create(Box::new(group))).await
    }

    pub async fn change(&self, change: Change) -> Result<(), Refusal> {
        self.ask(Operation::Change(change)).await
    }

    /// Whether somebody at this address has been here, so that whoever else is there is not guessing the code.
    pub fn knows(&self, address: IpAddr) -> bool {
        self.addresses().contains(&address)
    }

    pub fn remember(&self, address: IpAddr) {
        self.addresses().insert(address);
    }

    async fn ask(&self, operation: Operation) -> Result<(), Refusal> {
        let (reply, answer) = oneshot::channel();
        self.requests.send(Request { operation, reply: Some(reply) }).map_err(|_| Refusal::Restarting)?;
        answer.await.unwrap_or(Err(Refusal::Restarting))
    }

    /// The writer is gone only if the server is stopping.
    fn send(&self, operation: Operation) {
        let _ = self.requests.send(Request { operation, reply: None });
    }

    fn addresses(&self) -> MutexGuard<'_, HashSet<IpAddr>> {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for LiveGroup {
    fn drop(&mut self) {
        self.registry.forget(self.code);
    }
}
