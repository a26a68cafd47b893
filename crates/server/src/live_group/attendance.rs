//! One socket's stay in a group, and when it is next to be told anything.
//!
//! A member is told at once of what concerns them. Other news waits its turn, and during a game is not
//! sent at all, so a member's traffic is the same in a group of any size.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::online::group::{self, BREATHER_MS, Board};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::{Errand, LiveGroup, State};
use crate::code::Key;
use crate::group::{Change, Id, Moment, Snapshot};
use crate::refusal::Refusal;
use crate::time::Time;

/// The least time between messages that only bring the table or the boards up to date.
const HOST_GAP: Duration = Duration::from_millis(400);
const MEMBER_GAP: Duration = Duration::from_secs(4);

/// The group is told when this is dropped.
pub(crate) struct Attendance {
    pub live: Arc<LiveGroup>,
    /// `None` for a visitor.
    pub key: Option<Key>,
    /// Tells this socket from the member's others.
    socket: u32,
    member: Option<Id>,
    updates: watch::Receiver<State>,
    told: Option<Told>,
}

struct Told {
    essentials: group::Group,
    version: u32,
    boards: Vec<Board>,
    next: Instant,
}

impl Attendance {
    pub fn begin(live: Arc<LiveGroup>, key: Option<Key>, socket: u32) -> Self {
        Self { updates: live.state.clone(), live, key, socket, member: None, told: None }
    }

    /// The host becomes one by joining, perhaps on another device.
    pub fn member(&mut self) -> Option<Id> {
        self.member = self.member.or_else(|| self.live.snapshot().ok()?.group.member(self.key.as_ref()?));
        self.member
    }

    /// Tells the group that the member has this socket.
    pub async fn connect(&mut self) -> Result<(), Refusal> {
        let Some(member) = self.member() else { return Ok(()) };
        self.live.change(Change::Connect { member, socket: self.socket }).await
    }

    /// The group as it is now, which [`changed`](Self::changed) will not report again.
    pub async fn look(&mut self) -> Result<(Arc<Snapshot>, group::Group), Refusal> {
        // Another of the member's sockets has closed, and this one takes its place.
        if self.member().is_some_and(|member| self.live.snapshot().is_ok_and(|snapshot| snapshot.has_lost(member))) {
            self.connect().await?;
        }
        let (member, snapshot) = (self.member(), self.live.snapshot().map_err(|_| Refusal::Cancelled)?);
        let moment = Moment { now: Time::now(), outages: self.live.hub.store.outages() };
        let mut view = snapshot.view(self.key.as_ref(), member, &moment);
        if view.host {
            view.boards = self.boards(&snapshot);
        }
        self.told = Some(Told {
            essentials: snapshot.essentials(self.key.as_ref(), member),
            version: view.version,
            boards: view.boards.clone(),
            next: Instant::now() + if view.host { HOST_GAP } else { MEMBER_GAP },
        });
        Ok((snapshot, view))
    }

    /// Waits until there is something to tell. Safe to cancel.
    pub async fn changed(&mut self) {
        while let Some(next_look) = self.wait() {
            tokio::select! {
                changed = self.updates.changed() => if changed.is_err() { return std::future::pending().await },
                () = sleep_until(next_look.unwrap_or_else(Instant::now)), if next_look.is_some() => {}
            }
        }
    }

    /// `None` if there is news now. Otherwise, when to look again even if the group has not changed.
    fn wait(&mut self) -> Option<Option<Instant>> {
        let snapshot = self.updates.borrow_and_update().clone()?;
        let (member, now) = (self.member(), Instant::now());
        let (essentials, told) = (snapshot.essentials(self.key.as_ref(), member), self.told.as_ref()?);
        let is_playing = essentials.you.as_ref().is_some_and(|you| you.entry.playing);
        let is_behind = told.version != snapshot.group.version();
        let has_boards = essentials.host && (!told.boards.is_empty() || snapshot.group.in_play().next().is_some());
        if essentials != told.essentials {
            return None;
        }
        if is_playing || !(is_behind || has_boards) {
            return Some(None);
        }
        if now < told.next {
            return Some(Some(told.next));
        }
        if is_behind || self.boards(&snapshot) != told.boards {
            return None;
        }
        self.told.as_mut().map(|told| {
            told.next = now + HOST_GAP;
            Some(told.next)
        })
    }

    /// Their referees keep these rooms in memory.
    fn boards(&self, snapshot: &Snapshot) -> Vec<Board> {
        let board = |number| {
            let room = self.live.hub.rooms.find(snapshot.group.code_of(number))?.view()?;
            let members = room.group.filter(|_| room.ended_ms < Some(BREATHER_MS))?.members;
            Some(Board { number, code: room.code, members, game: room.game, end: room.end })
        };
        snapshot.latest_games().into_iter().filter_map(board).collect()
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        if let Some(member) = self.member() {
            self.live.tell(Errand::Change(Change::Disconnect { member, socket: self.socket }));
        }
    }
}
