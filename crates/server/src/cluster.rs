//! Keeps one node in step with the others, through PostgreSQL alone.
//!
//! Four loops run side by side. One renews the node's lease and publishes its changes. One listens for the others'
//! notifications. One polls the rooms in memory for whatever a lost notification would have said. One notes any
//! time for which this node stood still.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::app::App;
use crate::limits::{LEASE_RENEWAL, POLL_INTERVAL};
use crate::refusal::Refusal;
use crate::store::postgres::{Failure, Lease, Listener, MAX_BATCH, Postgres};
use crate::time::Time;

/// The pause before trying the database again.
const RETRY: Duration = Duration::from_millis(250);
/// How long a node that is already serving the page waits for the tables, which another may be migrating.
const MIGRATION_TIME: Duration = Duration::from_mins(5);
/// The least time between notifications. On a busy node, each then names many rooms.
const NOTIFY_GAP: Duration = Duration::from_millis(5);
/// Beyond this, players on different nodes would notice that their clocks disagree.
const MAX_SKEW: Duration = Duration::from_secs(1);

pub(crate) struct Node<'a> {
    app: &'a App,
    database: &'a Postgres,
    hearing: AtomicBool,
    poll_now: Notify,
}

impl<'a> Node<'a> {
    /// `None` if the database cannot be shared.
    pub fn of(app: &'a App) -> Option<Self> {
        Some(Self { app, database: app.context.store.shared()?, hearing: false.into(), poll_now: Notify::new() })
    }

    /// Prepares the database and takes out a lease, so that any time for which no node ran is forgiven before
    /// a clock is read. If the database is only away, the node stays unready and [`run`](Self::run) tries again.
    pub async fn join(&self, limit: Duration) -> Result<(), Failure> {
        let joined = async {
            self.database.prepare().await?;
            Ok::<_, Failure>((
                Time::now(),
                self.database.renew_lease(!self.app.context.status.is_stopping()).await?.database_time,
            ))
        };
        match timeout(limit, joined).await.unwrap_or_else(|_| Err(Failure::timeout(limit))) {
            Ok((before, database_time)) => {
                let skew = database_time.until(before).max(Time::now().until(database_time));
                if skew > MAX_SKEW {
                    tracing::warn!(
                        seconds = skew.as_secs_f64(),
                        "this clock and the database's disagree; keep both on NTP"
                    );
                }
                self.report(Ok(()));
            }
            Err(failure) if failure.is_permanent() => return Err(failure),
            Err(failure) => self.report(Err(failure)),
        }
        Ok(())
    }

    /// Ends only if the node can never join.
    pub async fn run(&self) -> Failure {
        while self.app.context.status.check() == Err(Refusal::Unavailable) {
            sleep(LEASE_RENEWAL).await;
            if let Err(failure) = self.join(MIGRATION_TIME).await {
                return failure;
            }
        }
        tokio::select! {
            never = self.publish() => match never {},
            never = self.listen() => match never {},
            never = self.poll() => match never {},
            never = self.database.watch_for_stalls() => match never {},
        }
    }

    fn report(&self, reached: Result<(), Failure>) {
        match reached {
            _ if !self.app.context.status.set_database(reached.is_ok()) => {}
            Ok(()) => tracing::warn!("the database is back"),
            Err(failure) => tracing::error!(error = %failure, "the database is away, so online games are paused"),
        }
    }

    /// Tells the others that this node's sockets have gone. Failing that, its lease runs out.
    pub async fn leave(&self) {
        let _ = self.flush_outbox().await;
        let _ = self.database.leave().await;
    }

    async fn publish(&self) -> Infallible {
        let (mut lease, mut has_just_failed) = (Lease::default(), false);
        loop {
            match self.renew_lease(&mut lease).await {
                Ok(()) => {
                    self.report(Ok(()));
                    has_just_failed = false;
                    self.flush_outbox_until(Instant::now() + LEASE_RENEWAL).await;
                }
                Err(failure) => {
                    // One connection can fail by itself, and the second try has a new one.
                    if std::mem::replace(&mut has_just_failed, true) {
                        self.report(Err(failure));
                    }
                    sleep(RETRY).await;
                }
            }
        }
    }

    async fn renew_lease(&self, last: &mut Lease) -> Result<(), Failure> {
        let app = self.app;
        let lease = self.database.renew_lease(!app.context.status.is_stopping()).await;
        // A renewal that failed halfway may have made a new lease too.
        if lease.as_ref().map_or(true, |lease| lease.is_new) {
            app.rooms.codes().into_iter().for_each(|code| app.context.outbox.presence_changed(code));
        }
        let lease = lease?;
        app.context.metrics.nodes.set(lease.nodes.len() as i64);
        if lease.nodes != last.nodes {
            self.poll_now.notify_one();
        }
        *last = lease;
        self.flush_outbox().await
    }

    /// Stops early if the database fails, since the lease is the test of whether it is there.
    async fn flush_outbox_until(&self, time: Instant) {
        while Instant::now() < time && timeout_at(time, self.app.context.outbox.filled()).await.is_ok() {
            if self.flush_outbox().await.is_err() {
                return;
            }
            sleep(NOTIFY_GAP).await;
        }
    }

    async fn flush_outbox(&self) -> Result<(), Failure> {
        let app = self.app;
        let pending = app.context.outbox.take();
        let sockets_in = |code| app.rooms.find(code).map(|live| live.sockets_here()).unwrap_or_default();
        let presence: Vec<_> = pending.presence.iter().map(|&code| (code, sockets_in(code))).collect();
        if !presence.is_empty()
            && let Err(failure) = self.database.set_presence(&presence).await
        {
            app.context.outbox.put_back(pending);
            return Err(failure);
        }
        // If notifications cannot be sent, the listeners say so and the polls take over.
        let _ = self.database.notify(&Vec::from_iter(pending.rooms)).await;
        Ok(())
    }

    async fn listen(&self) -> Infallible {
        let mut has_warned = false;
        loop {
            let Err(failure) = async { self.receive(self.database.listen().await?).await }.await;
            if self.set_hearing(false) || !has_warned {
                tracing::warn!(error = %failure, "cannot hear the other nodes, so their moves are polled for");
                has_warned = true;
            }
            sleep(RETRY).await;
        }
    }

    async fn receive(&self, mut listener: Listener<'_>) -> Result<Infallible, Failure> {
        loop {
            let rooms = listener.next().await?;
            if self.set_hearing(true) {
                tracing::info!("hearing the other nodes");
            }
            rooms.into_iter().for_each(|code| self.app.wake(code));
        }
    }

    /// Returns whether that is a change, at which notifications may have been missed.
    fn set_hearing(&self, hearing: bool) -> bool {
        let changed = self.hearing.swap(hearing, Ordering::Relaxed) != hearing;
        if changed {
            self.app.context.metrics.hearing.set(hearing.into());
            self.poll_now.notify_one();
        }
        changed
    }

    async fn poll(&self) -> Infallible {
        let app = self.app;
        loop {
            let pause = if self.hearing.load(Ordering::Relaxed) { POLL_INTERVAL } else { LEASE_RENEWAL };
            let _ = timeout(pause, self.poll_now.notified()).await;
            for codes in [app.rooms.codes(), app.groups.codes()].concat().chunks(MAX_BATCH) {
                // The lease's loop reports a database that is away.
                let Ok(stored) = self.database.poll(codes, Time::now()).await else { break };
                for (&code, (version, elsewhere)) in std::iter::zip(codes, stored) {
                    if app.rooms.find(code).is_some_and(|live| !live.agrees_with(version, elsewhere))
                        || app.groups.find(code).is_some_and(|live| live.version() != version)
                    {
                        app.wake(code);
                    }
                }
            }
        }
    }
}
