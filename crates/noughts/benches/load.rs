//! Plays many online games against real servers on loopback, and reports what they cost: one server
//! with SQLite, then one node and two on PostgreSQL. Linux only.
//!
//!     cargo bench -p noughts --bench load [-- GAMES...]

mod rig;

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, stream};
use rig::support::{DRAW, Pair, mv};
use rig::{Rig, Shape};
use tokio::task::JoinSet;
use tokio::time::sleep;

const DEFAULT_GAMES: [usize; 2] = [500, 5000];
const MAX_GAMES: usize = 6500;
/// Each pause before a move is between half and one and a half of this.
const THINK: Duration = Duration::from_secs(1);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let sizes = std::env::args().skip(1).filter(|word| word != "--bench").map(|word| word.parse());
    let sizes: Vec<usize> = sizes.collect::<Result<_, _>>().context("each argument is a number of games")?;
    println!("{:38}CPU µs a move     acknowledged, ms  seen by both, ms", "");
    println!("players  pace      servers    moves/s  nodes PostgreSQL    p50     p99     p50     p99  KiB/player");
    for &games in if sizes.is_empty() { &DEFAULT_GAMES[..] } else { &sizes } {
        ensure!((1..=MAX_GAMES).contains(&games), "from 1 to {MAX_GAMES} games can be played");
        let files = 2 * games as u64 + 100;
        ensure!(rlimit::increase_nofile_limit(files)? >= files, "raise the limit on open files to {files}");
        for (pace, think) in [("1 a second", THINK), ("flat out", Duration::ZERO)] {
            for shape in [Shape::Sqlite, Shape::OneNode, Shape::TwoNodes] {
                println!("{:7}  {pace:11}{:10}{}", 2 * games, shape.name(), measure(shape, games, think).await?);
            }
        }
    }
    println!("load average: {}", fs::read_to_string("/proc/loadavg")?.trim_end());
    Ok(())
}

async fn measure(shape: Shape, games: usize, think: Duration) -> Result<String> {
    let rig = Rig::start(shape);
    let empty = rig.memory_kib("VmRSS")?;
    let pairs: Vec<Pair> = stream::iter(0..games).map(|game| rig.pair(game)).buffer_unordered(50).collect().await;

    let (start, cpu_before) = (Instant::now(), rig.cpu_seconds()?);
    let players: JoinSet<_> = (0..).zip(pairs).map(|(seed, pair)| play(pair, think, seed)).collect();
    let finished = players.join_all().await;
    let (seconds, cpu_after) = (start.elapsed().as_secs_f64(), rig.cpu_seconds()?);
    let memory = (rig.memory_kib("VmRSS")? - empty) / (2 * games) as f64;

    let waits: Vec<_> = finished.iter().flat_map(|(_, waits)| waits).collect();
    let moves = waits.len() as f64;
    let [nodes, postgres] = [0, 1].map(|part| (cpu_after[part] - cpu_before[part]) / moves * 1e6);
    let [acknowledged, seen] = [0, 1].map(|stage| {
        let mut millis: Vec<_> = waits.iter().map(|wait| wait[stage].as_secs_f64() * 1000.0).collect();
        millis.sort_by(f64::total_cmp);
        [50, 99].map(|percent| format!("{:8.1}", millis[(millis.len() - 1) * percent / 100])).concat()
    });
    Ok(format!("{:7.0}{nodes:7.0}{postgres:10.0}{acknowledged}{seen}{memory:12.1}", moves / seconds))
}

/// Returns the pair, still connected, and for each move the times until one and both had heard of it.
async fn play(mut pair: Pair, think: Duration, seed: u64) -> (Pair, Vec<[Duration; 2]>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut waits = Vec::new();
    for (ply, cell) in DRAW.split(' ').enumerate() {
        if !think.is_zero() {
            sleep(think.mul_f64(0.5 + random.f64())).await;
        }
        let mover = if ply % 2 == 0 { &mut pair.host } else { &mut pair.guest };
        let sent = Instant::now();
        mover.act(mv(cell)).await.expect("every move is accepted");
        let acknowledged = sent.elapsed();
        pair.agree().await;
        waits.push([acknowledged, sent.elapsed()]);
    }
    (pair, waits)
}
