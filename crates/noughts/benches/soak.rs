//! Keeps players coming and going on loopback, and fails if a server's memory grows. A server with
//! SQLite and two nodes on PostgreSQL run side by side. Linux only.
//!
//!     cargo bench -p noughts --bench soak [-- MINUTES]

#[allow(unused, reason = "the load benchmark uses the rest")]
mod rig;

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, stream::FuturesUnordered};
use rig::support::{DRAW, mv};
use rig::{Rig, Shape};
use tokio::time::sleep;

/// Games in progress on each rig.
const GAMES: usize = 500;
/// Memory may still be settling until then.
const WARM_UP_MINUTES: usize = 2;
const MAX_GROWTH: f64 = 1.05;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let minutes = std::env::args().skip(1).find(|word| word != "--bench").map_or(Ok(10), |word| word.parse());
    let minutes: usize = minutes.context("the argument is a number of minutes")?;
    ensure!((WARM_UP_MINUTES + 1..=60).contains(&minutes), "a soak lasts from {} to 60 minutes", WARM_UP_MINUTES + 1);
    rlimit::increase_nofile_limit(8 * GAMES as u64)?;

    let (rigs, rooms) = ([Shape::Sqlite, Shape::TwoNodes].map(Rig::start), Cell::new(0));
    let tables = rigs.iter().flat_map(|rig| (0..GAMES).map(move |table| (rig, table)));
    let mut tables: FuturesUnordered<_> = tables.map(|(rig, table)| come_and_go(rig, table, &rooms)).collect();
    tokio::select! {
        _ = tables.next() => unreachable!("the games have no end"),
        result = watch_memory(&rigs, minutes, &rooms) => result,
    }
}

/// Each game has a new room, a watcher, a refused move and a reconnection, and all leave without a word.
async fn come_and_go(rig: &Rig, table: usize, rooms: &Cell<u32>) {
    let mut random = fastrand::Rng::with_seed(table as u64);
    sleep(Duration::from_millis(random.u64(..10_000))).await;
    loop {
        let mut pair = rig.pair(table).await;
        let mut watcher = rig.node(random.usize(..)).connect().await;
        watcher.watch(&pair.host.key().code).await.expect("the room can be watched");
        pair.guest.act(mv("b2")).await.expect_err("the host moves first");
        let drops_at = random.usize(..9);
        for (ply, cell) in DRAW.split(' ').enumerate() {
            sleep(Duration::from_millis(random.u64(500..1500))).await;
            if ply == drops_at {
                pair.guest = rig.node(random.usize(..)).resume(&pair.guest).await;
            }
            pair.play(cell).await;
        }
        watcher.until(|room| room.end.is_some()).await;
        rooms.set(rooms.get() + 1);
    }
}

async fn watch_memory(rigs: &[Rig], minutes: usize, rooms: &Cell<u32>) -> Result<()> {
    println!("minute    games  MiB of data: SQLite, then each node");
    let mut samples = Vec::new();
    for minute in 1..=minutes {
        sleep(Duration::from_mins(1)).await;
        let servers = rigs.iter().flat_map(|rig| &rig.nodes);
        // The system can take back pages of code, which would hide a leak.
        let sizes: Vec<f64> =
            servers.map(|server| rig::memory_kib(server.process.id(), "RssAnon")).collect::<Result<_>>()?;
        let columns: String = sizes.iter().map(|kib| format!("{:8.1}", kib / 1024.0)).collect();
        println!("{minute:6}{:9}{columns}", rooms.get());
        samples.push(sizes);
    }
    let mut growth =
        std::iter::zip(&samples[WARM_UP_MINUTES - 1], &samples[minutes - 1]).map(|(warm, last)| last / warm);
    ensure!(growth.all(|growth| growth <= MAX_GROWTH), "memory grew after minute {WARM_UP_MINUTES}");
    Ok(())
}
