//! The servers under measurement, and what they have used according to Linux's `/proc`.

#[allow(unused, reason = "the tests use the rest")]
#[path = "../../tests/serve/support/mod.rs"]
pub mod support;

use std::fs;

use anyhow::{Context, Result};
use noughts_testbed::Postgres;
use support::{Pair, Server};

/// Every player has one address here. No other limit is changed.
const FLAGS: [&str; 4] = ["--visits-per-minute", "1000000", "--max-connections-per-address", "100000"];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Sqlite,
    OneNode,
    TwoNodes,
}

impl Shape {
    pub fn name(self) -> &'static str {
        ["SQLite", "1 node", "2 nodes"][self as usize]
    }
}

pub struct Rig {
    pub nodes: Vec<Server>,
    postgres: Option<Postgres>,
}

impl Rig {
    pub fn start(shape: Shape) -> Self {
        let postgres = (shape != Shape::Sqlite).then(Postgres::start);
        let database = postgres.as_ref().map_or("games.db".to_owned(), Postgres::url);
        let count = if shape == Shape::TwoNodes { 2 } else { 1 };
        Self { nodes: (0..count).map(|_| Server::on(&database, &FLAGS)).collect(), postgres }
    }

    pub fn node(&self, number: usize) -> &Server {
        &self.nodes[number % self.nodes.len()]
    }

    /// With two nodes the players are always on different ones, which is the worst case.
    pub async fn pair(&self, number: usize) -> Pair {
        Pair::across(self.node(number), self.node(number + 1), Default::default()).await
    }

    /// Of the nodes together, and of PostgreSQL.
    pub fn cpu_seconds(&self) -> Result<[f64; 2]> {
        let nodes = self.nodes.iter().map(|node| cpu_seconds(node.process.id())).sum::<Result<_>>()?;
        Ok([nodes, self.postgres.as_ref().map_or(Ok(0.0), |postgres| cpu_seconds(postgres.process_id()))?])
    }

    /// Of the nodes together.
    pub fn memory_kib(&self, field: &str) -> Result<f64> {
        self.nodes.iter().map(|node| memory_kib(node.process.id(), field)).sum()
    }
}

/// Of all its threads and living children, in the kernel too.
fn cpu_seconds(process: u32) -> Result<f64> {
    let mut seconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{process}/task"))? {
        let thread = thread?.path();
        // A thread or a child can end while this looks.
        let Ok(counts) = fs::read_to_string(thread.join("schedstat")) else { continue };
        seconds += counts.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9;
        for child in fs::read_to_string(thread.join("children")).unwrap_or_default().split_whitespace() {
            seconds += cpu_seconds(child.parse()?).unwrap_or_default();
        }
    }
    Ok(seconds)
}

/// `field` is `VmRSS` for all that is resident, or `RssAnon` to leave out the program's own code.
pub fn memory_kib(process: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let resident = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':')?.strip_suffix("kB"));
    Ok(resident.context("no resident size is given")?.trim().parse()?)
}
