//! Whether this node takes players: not while its database is away, nor once it has been told to stop.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Serving,
    DatabaseAway,
    /// Players are sent elsewhere over this long, while the page is still served.
    Draining(Duration),
    /// Connections finish what they are doing, and close.
    Closing,
}

#[derive(Default)]
pub(crate) struct Status(watch::Sender<Phase>);

impl Status {
    /// Says why a new player cannot be served.
    pub fn check(&self) -> Result<(), Refusal> {
        match *self.0.borrow() {
            Phase::Serving => Ok(()),
            Phase::DatabaseAway => Err(Refusal::Unavailable),
            Phase::Draining(_) | Phase::Closing => Err(Refusal::Restarting),
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.check() == Err(Refusal::Restarting)
    }

    /// Returns whether that is a change.
    pub fn set_database(&self, is_there: bool) -> bool {
        let (from, to) =
            if is_there { (Phase::DatabaseAway, Phase::Serving) } else { (Phase::Serving, Phase::DatabaseAway) };
        self.0.send_if_modified(|phase| {
            let has_changed = *phase == from;
            if has_changed {
                *phase = to;
            }
            has_changed
        })
    }

    pub async fn drain(&self, period: Duration) {
        self.0.send_replace(Phase::Draining(period));
        sleep(period).await;
        self.0.send_replace(Phase::Closing);
    }

    /// Waits until a socket should be closed, and says why.
    pub async fn disconnection(&self) -> Refusal {
        match self.until(|phase| phase != Phase::Serving).await {
            Phase::DatabaseAway => return Refusal::Unavailable,
            // Spread out, so that the other nodes are not all rushed at once.
            Phase::Draining(period) => sleep(period.mul_f64(fastrand::f64())).await,
            Phase::Serving | Phase::Closing => {}
        }
        Refusal::Restarting
    }

    pub async fn closing(&self) {
        self.until(|phase| phase == Phase::Closing).await;
    }

    async fn until(&self, wanted: impl Fn(Phase) -> bool) -> Phase {
        self.0.subscribe().wait_for(|&phase| wanted(phase)).await.map_or(Phase::Closing, |phase| *phase)
    }
}
