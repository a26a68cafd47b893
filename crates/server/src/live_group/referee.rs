//! Stays with one of a group's games, whether or not its players do: makes its room, runs its clock,
//! passes on the group's rulings, and reports how it ended.

use std::sync::Arc;
use std::time::Duration;

use noughts_protocol::online::group::BREATHER_MS;
use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use super::State;
use crate::context::Context;
use crate::group::{Change, Group};
use crate::live_room::LiveRoom;
use crate::refusal::Refusal;
use crate::registry::Registry;
use crate::room::{Outcome, Verdict};
use crate::time::Time;

const RETRY: Duration = Duration::from_millis(500);

pub(super) struct Referee {
    pub context: Arc<Context>,
    pub rooms: Arc<Registry<LiveRoom>>,
    pub group: watch::Receiver<State>,
    pub number: u32,
    pub reporter: mpsc::UnboundedSender<Change>,
}

/// The room of a game, which is made first if the game is in play and has none.
pub(crate) async fn open_game(
    context: &Arc<Context>,
    rooms: &Arc<Registry<LiveRoom>>,
    group: &Group,
    number: u32,
) -> Result<Arc<LiveRoom>, Refusal> {
    let live = LiveRoom::open(context, rooms, group.code_of(number)).await?;
    let fresh = group.room_of(number, Time::now())?;
    if !live.exists() && group.ruling(number).is_some() {
        // Another node may have taken the last space for this very room.
        if let Err(refusal) = live.create(fresh.clone()).await {
            live.refresh().await?;
            live.exists().then_some(()).ok_or(refusal)?;
        }
    }
    if live.is_group_game(&fresh) { Ok(live) } else { Err(Refusal::UnknownRoom) }
}

impl Referee {
    pub async fn run(mut self) {
        let number = self.number;
        let (report, _room) = loop {
            match Box::pin(self.follow()).await {
                Ok((verdict, room)) => break (Change::Report { number, verdict }, Some(room)),
                Err(Refusal::TooManyRooms) => break (Change::Stall { number }, None),
                // By rare chance its code is another's, or its room is lost.
                Err(Refusal::UnknownRoom | Refusal::IsGroup | Refusal::DamagedRoom) => {
                    break (Change::Report { number, verdict: Verdict { outcome: Outcome::Void, absent: None } }, None);
                }
                Err(_) => sleep(RETRY).await,
            }
        };
        let _ = self.reporter.send(report);
        // The host is shown the last position for as long as the players are.
        sleep(Duration::from_millis(BREATHER_MS.into())).await;
    }

    async fn follow(&mut self) -> Result<(Verdict, Arc<LiveRoom>), Refusal> {
        let snapshot = self.group.borrow().clone().ok_or(Refusal::UnknownRoom)?;
        // Each step is on the heap, since it is brief and the task would carry room for it throughout.
        let live = Box::pin(open_game(&self.context, &self.rooms, &snapshot.group, self.number)).await?;
        drop(snapshot);
        let mut updates = live.updates();
        loop {
            let ruling =
                self.group.borrow_and_update().as_ref().and_then(|snapshot| snapshot.group.ruling(self.number));
            match ruling {
                Some(ruling) => Box::pin(live.apply_ruling(ruling)).await?,
                // Another node has reported it, so this copy is about to catch up.
                None => Box::pin(live.refresh()).await?,
            }
            if let Some(verdict) = live.verdict() {
                return Ok((verdict, live));
            }
            tokio::select! {
                () = updates.changed(&live) => {}
                changed = self.group.changed() => changed.map_err(|_| Refusal::Restarting)?,
            }
        }
    }
}
