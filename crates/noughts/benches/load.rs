//! Plays many online games against the real server on loopback, and reports what they cost it.
//!
//!     cargo bench -p noughts --bench load [-- GAMES...]
//!
//! Linux only, since it reads the server's use of processor and memory from `/proc`.

#[allow(unused, reason = "the tests use the rest")]
#[path = "../tests/serve/support/mod.rs"]
mod support;

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, stream};
use support::{DRAW, Pair, Server, mv};
use tokio::task::JoinSet;
use tokio::time::sleep;

const DEFAULT_GAMES: [usize; 2] = [500, 5000];
const MAX_GAMES: usize = 7500;
/// Each pause before a move is between half and one and a half of this.
const THINK: Duration = Duration::from_secs(1);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let sizes = std::env::args().skip(1).filter(|word| word != "--bench").map(|word| word.parse());
    let sizes: Vec<usize> = sizes.collect::<Result<_, _>>().context("each argument is a number of games")?;
    println!("players  pace      moves/s  moves/CPU-s  p50 ms  p99 ms  KiB/player");
    for &games in if sizes.is_empty() { &DEFAULT_GAMES[..] } else { &sizes } {
        ensure!((1..=MAX_GAMES).contains(&games), "from 1 to {MAX_GAMES} games can be played");
        let files = 2 * games as u64 + 100;
        ensure!(rlimit::increase_nofile_limit(files)? >= files, "raise the limit on open files to {files}");
        measure(games, "1 a second", THINK).await?;
        measure(games, "flat out", Duration::ZERO).await?;
    }
    println!("load average: {}", fs::read_to_string("/proc/loadavg")?.trim_end());
    Ok(())
}

async fn measure(games: usize, pace: &str, think: Duration) -> Result<()> {
    // Every player has one address here. No other limit is changed.
    let server = Server::start(&["--visits-per-minute", "100000", "--max-connections-per-address", "100000"]);
    let empty = memory_kib(&server)?;
    let pairs: Vec<Pair> = stream::iter(0..games).map(|_| Pair::start(&server)).buffer_unordered(50).collect().await;

    let (start, cpu_before) = (Instant::now(), cpu_seconds(&server)?);
    let players: JoinSet<_> = (0..).zip(pairs).map(|(seed, pair)| play(pair, think, seed)).collect();
    let finished = players.join_all().await;
    let (seconds, cpu) = (start.elapsed().as_secs_f64(), cpu_seconds(&server)? - cpu_before);
    let memory = (memory_kib(&server)? - empty) / (2 * games) as f64;

    let mut trips: Vec<_> = finished.iter().flat_map(|(_, trips)| trips).collect();
    trips.sort();
    let millis = |percent: usize| trips[(trips.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    let moves = trips.len() as f64;
    println!(
        "{:7}  {pace:10}{:7.0}  {:11.0}  {:6.1}  {:6.1}  {memory:10.1}",
        2 * games,
        moves / seconds,
        moves / cpu,
        millis(50),
        millis(99),
    );
    Ok(())
}

/// Returns the pair, still connected, and the time from sending each move to its acknowledgement.
async fn play(mut pair: Pair, think: Duration, seed: u64) -> (Pair, Vec<Duration>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut trips = Vec::new();
    for (ply, cell) in DRAW.split(' ').enumerate() {
        if !think.is_zero() {
            sleep(think.mul_f64(0.5 + random.f64())).await;
        }
        let mover = if ply % 2 == 0 { &mut pair.host } else { &mut pair.guest };
        let sent = Instant::now();
        mover.act(mv(cell)).await.expect("every move is accepted");
        trips.push(sent.elapsed());
        pair.agree().await;
    }
    (pair, trips)
}

/// Of all the server's threads, in the kernel too.
fn cpu_seconds(server: &Server) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{}/task", server.process.id()))? {
        let counts = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += counts.split(' ').next().unwrap_or_default().parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}

fn memory_kib(server: &Server) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    Ok(resident.context("no resident size is given")?.trim().parse()?)
}
