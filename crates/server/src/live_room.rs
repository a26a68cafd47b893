//! A room in memory. One change at a time is validated, stored, then published.

mod reachability;
mod subscription;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use noughts_protocol::online;
use noughts_rules::Seat;
use tokio::sync::{Mutex, watch};
use tokio::time::sleep;

use crate::code::{Code, Key};
use crate::context::Context;
use crate::limits::TICK;
use crate::optimistic::{Cached, Freshness};
use crate::presence::{Presence, Sockets};
use crate::refusal::Refusal;
use crate::registry::Registry;
use crate::room::{Moment, Room, Ruling, Transition, Verdict};
use crate::time::Time;
use reachability::Reachability;
pub(crate) use subscription::{RoomSubscription, Updates};

pub(crate) struct LiveRoom {
    context: Arc<Context>,
    registry: Arc<Registry<Self>>,
    code: Code,
    /// Held for the whole of a change.
    freshness: Mutex<Freshness>,
    state: watch::Sender<State>,
    /// Whether a task is waiting to read the room again.
    woken: AtomicBool,
}

struct State {
    room: Option<Room>,
    presence: Presence,
    reachability: Reachability,
    /// Until when the other nodes with sockets here are known to have been at work, if there are any.
    others_heard: Option<Time>,
    /// When the store last failed this room.
    failed: Time,
}

#[expect(clippy::large_enum_variant, reason = "it is never kept")]
pub(crate) enum Change {
    Save(Room),
    Remove { version: u32 },
}

impl Change {
    fn is_forfeit(&self) -> bool {
        matches!(self, Self::Save(room) if room.is_forfeited())
    }
}

impl LiveRoom {
    /// The entry for this code, up to date, whether or not a room has the code.
    pub async fn open(context: &Arc<Context>, rooms: &Arc<Registry<Self>>, code: Code) -> Result<Arc<Self>, Refusal> {
        let live = rooms.find_or_add(code, || Self::new(context.clone(), rooms.clone(), code));
        live.refresh().await?;
        Ok(live)
    }

    fn new(context: Arc<Context>, registry: Arc<Registry<Self>>, code: Code) -> Self {
        let state = State {
            room: None,
            presence: Presence::new(Time::now()),
            reachability: Reachability::default(),
            others_heard: None,
            failed: Time::default(),
        };
        Self {
            context,
            registry,
            code,
            freshness: Mutex::new(Freshness::Unknown),
            state: watch::Sender::new(state),
            woken: false.into(),
        }
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn exists(&self) -> bool {
        self.state.borrow().room.is_some()
    }

    pub fn seat_of(&self, key: &Key) -> Option<Seat> {
        self.read(|room, _| room.seat_of(key))?
    }

    pub fn view(&self) -> Option<online::Room> {
        self.read(|room, moment| room.view(self.code, moment))
    }

    /// The games before the present one, with these numbers, each as the room was when it had ended.
    pub async fn past_games(&self, numbers: Range<u32>) -> Result<Vec<online::Room>, Refusal> {
        let Some(present) = self.view() else { return Ok(Vec::new()) };
        let games = self.context.store.past_games(self.code, numbers.start..numbers.end.min(present.number)).await?;
        Ok(self.read(|_, moment| games.iter().map(|game| game.view(self.code, moment)).collect()).unwrap_or_default())
    }

    pub fn is_group_game(&self, other: &Room) -> bool {
        self.read(|room, _| room.is_same_group_game(other)) == Some(true)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.read(|room, _| room.verdict())?
    }

    pub fn updates(&self) -> Updates {
        Updates::of(self)
    }

    pub fn sockets_here(&self) -> Sockets {
        self.state.borrow().presence.here()
    }

    /// Whether the store, which holds these, has nothing new to tell.
    pub fn agrees_with(&self, version: Option<u32>, elsewhere: Sockets) -> bool {
        let state = self.state.borrow();
        state.room.as_ref().map(Room::version) == version && state.presence.elsewhere() == elsewhere
    }

    /// Tells the room's sockets that its clock, if it has one, has been given more time.
    pub fn announce_clock(&self) {
        let is_timed = self.time_left().is_some();
        self.state.send_if_modified(|_| is_timed);
    }

    /// Brings the room up to date, and starts or runs out its clock if that is due.
    pub async fn refresh(&self) -> Result<(), Refusal> {
        self.decide(|| Ok(None)).await
    }

    /// Starts or runs out the clock if that is due. If that cannot be stored, the game goes on as it was.
    pub async fn settle(&self) -> Result<(), Refusal> {
        if self.due().is_some() && self.refresh().await == Err(Refusal::Restarting) {
            return Err(Refusal::Restarting);
        }
        Ok(())
    }

    /// Refreshes the room in the background, because another node may have changed it.
    pub fn wake(self: Arc<Self>) {
        if !self.woken.swap(true, Ordering::Relaxed) {
            tokio::spawn(async move {
                let mut freshness = self.freshness.lock().await;
                self.woken.store(false, Ordering::Relaxed);
                // After a failure, the next poll finds the room still behind.
                let _ = self.decide_locked(&mut freshness, || Ok(None)).await;
            });
        }
    }

    /// Stores a new room here, unless there is one already.
    pub async fn create(&self, room: Room) -> Result<(), Refusal> {
        self.decide(|| Ok((!self.exists()).then(|| Change::Save(room.clone())))).await
    }

    /// `transition` may be called more than once.
    pub async fn change(&self, transition: impl Fn(&Room, &Moment) -> Transition) -> Result<(), Refusal> {
        self.decide(|| Ok(self.read(&transition).ok_or(Refusal::UnknownRoom)??.map(Change::Save))).await
    }

    /// Does what its group wants, and what time has brought, if either is anything.
    pub async fn apply_ruling(&self, ruling: Ruling) -> Result<(), Refusal> {
        let has_work =
            self.read(|room, moment| room.apply_ruling(ruling, moment).or_else(|| room.settle(moment)).is_some());
        if has_work == Some(false) {
            Ok(())
        } else {
            self.change(|room, moment| Ok(room.apply_ruling(ruling, moment))).await
        }
    }

    /// Removes an invite that nobody has answered.
    pub async fn cancel(&self) -> Result<(), Refusal> {
        self.decide(|| match self.read(|room, _| (room.is_invite(), room.version())) {
            Some((true, version)) => Ok(Some(Change::Remove { version })),
            Some((false, _)) => Err(Refusal::AlreadyStarted),
            None => Err(Refusal::UnknownRoom),
        })
        .await
    }

    async fn decide(&self, choose: impl Fn() -> Result<Option<Change>, Refusal>) -> Result<(), Refusal> {
        let mut freshness = self.freshness.lock().await;
        // On the heap, since every socket's task would otherwise carry room for it.
        Box::pin(self.decide_locked(&mut freshness, choose)).await
    }

    async fn decide_locked(
        &self,
        freshness: &mut Freshness,
        choose: impl Fn() -> Result<Option<Change>, Refusal>,
    ) -> Result<(), Refusal> {
        if let Some(ran_out) = self.ran_out() {
            self.state.send_if_modified(|state| state.reachability.check(ran_out));
        }
        let has_expired = self.read(|room, moment| room.expires() <= moment.now) == Some(true);
        freshness.begin(has_expired, self.context.store.is_shared());
        freshness.decide(self, choose).await
    }

    /// When the mover's time ran out, if it has.
    fn ran_out(&self) -> Option<Time> {
        self.read(|room, moment| room.forfeit_time(moment).filter(|&time| time <= moment.now))?
    }

    /// Whether the time ran out after a player's node was last heard from, so that it may have died first.
    fn awaits_other_nodes(&self) -> bool {
        let ran_out = self.ran_out();
        self.state.borrow().others_heard.zip(ran_out).is_some_and(|(heard, ran_out)| heard < ran_out)
    }

    /// Nobody loses on time because the server could not save their move.
    fn note(&self, failure: &Refusal) {
        if *failure != Refusal::Stale {
            let left = self.time_left();
            self.state.send_if_modified(|state| {
                state.failed = Time::now();
                left.is_some()
            });
        }
    }

    /// Until the game ends by itself, if a clock is running.
    pub fn time_left(&self) -> Option<Duration> {
        self.read(|room, moment| Some(moment.now.until(room.forfeit_time(moment)?)))?
    }

    fn read<T>(&self, look: impl FnOnce(&Room, &Moment) -> T) -> Option<T> {
        // The time comes first, so that the outages include any stall before it.
        let (state, now) = (self.state.borrow(), Time::now());
        let (State { presence, reachability, failed, .. }, Context { store, grace, .. }) = (&*state, &*self.context);
        let outages = reachability.add_to(store.outages());
        let moment = Moment { now, outages, failed: *failed, grace: *grace, presence: *presence };
        state.room.as_ref().map(|room| look(room, &moment))
    }
}

impl Cached for LiveRoom {
    type Change = Change;

    async fn load(&self) -> Result<(), Refusal> {
        let (room, elsewhere) =
            self.context.store.load(self.code, Time::now()).await.inspect_err(|error| self.note(error))?;
        self.state.send_if_modified(|state| {
            let has_changed = state.room != room || state.presence.elsewhere() != elsewhere.sockets;
            (state.room, state.others_heard) = (room, elsewhere.heard);
            state.presence.set_elsewhere(elsewhere.sockets, Time::now());
            has_changed
        });
        Ok(())
    }

    async fn write(&self, change: Change) -> Result<(), Refusal> {
        // This node may be why the loser is away, so one that is not stopping must judge.
        if change.is_forfeit() && self.context.status.is_stopping() {
            return Err(Refusal::Restarting);
        }
        // A fresh read soon shows either that they were at work, or the outage.
        if change.is_forfeit() && self.awaits_other_nodes() {
            sleep(TICK).await;
            return Err(Refusal::Stale);
        }
        let (store, began) = (&self.context.store, Instant::now());
        let written = match change {
            Change::Save(room) => store.save(self.code, &room, Time::now()).await.map(|()| Some(room)),
            Change::Remove { version } => store.remove(self.code, version).await.map(|()| None),
        };
        let room = written.inspect_err(|error| self.note(error))?;
        self.context.metrics.count_write(room.as_ref().map(Room::event), began.elapsed());
        self.state.send_modify(|state| state.room = room);
        self.context.outbox.room_changed(self.code);
        Ok(())
    }

    fn due(&self) -> Option<Change> {
        self.read(Room::settle)?.map(Change::Save)
    }

    /// A claim depends on who is connected, which the room's version does not show.
    fn can_skip_read(change: &Change) -> bool {
        !change.is_forfeit()
    }
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        self.registry.forget(self.code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::tests::{invite, key};
    use crate::store::{Database, Store};

    #[tokio::test]
    async fn a_room_is_in_memory_only_while_someone_is_in_it() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::at(&folder.path().join("games.db")).unwrap();
        let context = Context::new(Store::open(&database, 1).unwrap(), Duration::ZERO);
        let rooms = Registry::new();
        let open = |code| LiveRoom::open(&context, &rooms, code);
        let live = open(key(0).code()).await.unwrap();
        live.create(invite(Time::now())).await.unwrap();
        let subscription = RoomSubscription::new(&live, None).unwrap();
        drop(live);
        assert!(!open(key(1).code()).await.unwrap().exists());
        assert_eq!(rooms.codes().len(), 1);

        drop(subscription);
        assert!(rooms.codes().is_empty());
        assert!(open(key(0).code()).await.unwrap().exists());
    }
}
