//! A room in memory. Changes take turns, and each is validated, stored, then published.
//!
//! Sockets read the latest state when they are ready for it. Nothing is queued for them, so one
//! that is slow costs no memory and delays nobody.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::online;
use noughts_rules::Seat;
use tokio::sync::{Mutex, MutexGuard, watch};

use crate::code::{Code, Key};
use crate::hub::Hub;
use crate::presence::Presence;
use crate::refusal::Refusal;
use crate::room::{Moment, Room, Transition};
use crate::time::Time;

pub(crate) struct LiveRoom {
    hub: Arc<Hub>,
    code: Code,
    /// Held for the whole of a change.
    turn: Mutex<Cache>,
    state: watch::Sender<State>,
}

/// Whether the room in memory is known to be the one in the store.
#[derive(PartialEq)]
enum Cache {
    Unknown,
    Current,
}

struct State {
    room: Option<Room>,
    presence: Presence,
    available_since: Time,
}

impl LiveRoom {
    pub fn new(hub: Arc<Hub>, code: Code) -> Self {
        let state = State { room: None, presence: Presence::new(Time::now()), available_since: *hub.available_since() };
        Self { hub, code, turn: Mutex::new(Cache::Unknown), state: watch::Sender::new(state) }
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

    /// For the move being thought about, if a clock is running.
    pub fn time_left(&self) -> Option<Duration> {
        self.read(|room, moment| Some(moment.now.until(room.deadline(moment)?)))?
    }

    /// Loads the room if need be, and starts or runs out its clock if that is due.
    pub async fn refresh(&self) -> Result<(), Refusal> {
        self.take_turn().await.map(drop)
    }

    /// Stores a new room here, unless there is one already.
    pub async fn create(&self, room: Room) -> Result<(), Refusal> {
        let mut turn = self.take_turn().await?;
        if self.exists() { Ok(()) } else { self.save(&mut turn, room).await }
    }

    pub async fn change(&self, transition: impl FnOnce(&Room, &Moment) -> Transition) -> Result<(), Refusal> {
        let mut turn = self.take_turn().await?;
        match self.read(transition).ok_or(Refusal::UnknownRoom)?? {
            Some(next) => self.save(&mut turn, next).await,
            None => Ok(()),
        }
    }

    /// Removes an invite that nobody has answered.
    pub async fn cancel(&self) -> Result<(), Refusal> {
        let mut turn = self.take_turn().await?;
        let version = self.read(|room, _| room.is_invite().then_some(room.version())).ok_or(Refusal::UnknownRoom)?;
        let removed = self.hub.store.remove(self.code, version.ok_or(Refusal::AlreadyStarted)?).await;
        self.publish(&mut turn, removed.map(|()| None))
    }

    /// Counts a socket as present, on `seat` or watching, until the visit is dropped.
    pub fn enter(self: &Arc<Self>, seat: Option<Seat>) -> Result<Visit, Refusal> {
        let mut arrived = Ok(());
        self.state.send_if_modified(|state| {
            arrived = state.presence.arrive(seat);
            arrived.is_ok()
        });
        arrived.map(|()| Visit { live: self.clone(), seat, updates: self.state.subscribe() })
    }

    async fn take_turn(&self) -> Result<MutexGuard<'_, Cache>, Refusal> {
        let mut turn = self.turn.lock().await;
        if *turn == Cache::Unknown || self.read(|room, moment| room.expires() <= moment.now) == Some(true) {
            let loaded = self.hub.store.load(self.code, Time::now()).await;
            self.publish(&mut turn, loaded)?;
        }
        if let Some(next) = self.read(Room::settle).flatten() {
            self.save(&mut turn, next).await?;
        }
        Ok(turn)
    }

    async fn save(&self, turn: &mut Cache, room: Room) -> Result<(), Refusal> {
        let saved = self.hub.store.save(self.code, &room, Time::now()).await;
        self.publish(turn, saved.map(|()| Some(room)))
    }

    /// Shows everyone what the store now holds, if that is known.
    fn publish(&self, turn: &mut Cache, stored: Result<Option<Room>, Refusal>) -> Result<(), Refusal> {
        *turn = if stored.is_ok() { Cache::Current } else { Cache::Unknown };
        let room = stored.inspect_err(|refusal| {
            // Nobody loses on time because the server could not save their move.
            self.state.send_modify(|state| state.available_since = Time::now());
            if *refusal == Refusal::Storage {
                *self.hub.available_since() = Time::now();
            }
        })?;
        self.state.send_modify(|state| state.room = room);
        Ok(())
    }

    fn read<T>(&self, look: impl FnOnce(&Room, &Moment) -> T) -> Option<T> {
        let state = self.state.borrow();
        let State { presence, available_since, .. } = *state;
        let moment = Moment { now: Time::now(), available_since, grace: self.hub.grace, presence };
        state.room.as_ref().map(|room| look(room, &moment))
    }
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        self.hub.forget(self.code);
    }
}

/// One socket's stay in a room.
pub(crate) struct Visit {
    pub live: Arc<LiveRoom>,
    pub seat: Option<Seat>,
    updates: watch::Receiver<State>,
}

impl Visit {
    /// The room as it is now, which [`changed`](Self::changed) will not report again.
    pub fn look(&mut self) -> Option<online::Room> {
        self.updates.mark_unchanged();
        self.live.view()
    }

    /// Waits until the room has changed, or its clock has run out. Safe to cancel.
    pub async fn changed(&mut self) {
        let changed = self.updates.changed();
        match self.live.time_left() {
            Some(left) => drop(tokio::time::timeout(left, changed).await),
            None => drop(changed.await),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.live.state.send_modify(|state| state.presence.leave(self.seat, Time::now()));
    }
}
