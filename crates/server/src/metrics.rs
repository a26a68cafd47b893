//! What Prometheus is told. No label comes from a player, so their number is fixed and none is private.

use std::time::Duration;

use noughts_protocol::online::EventKind;
use prometheus_client::encoding::prometheus_text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use strum::VariantNames;

use crate::refusal::Refusal;

pub(crate) const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

pub(crate) struct Metrics {
    registry: Registry,
    pub ready: Gauge,
    pub sockets: Gauge,
    pub rooms: Gauge,
    pub groups: Gauge,
    pub nodes: Gauge,
    pub hearing: Gauge,
    joins: Counter,
    moves: Counter,
    /// Groups made, members who joined one, and games that counted.
    group_totals: [Counter; 3],
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    writes: Histogram,
}

impl Metrics {
    pub fn new(is_shared: bool) -> Self {
        let (mut all, mut unseen) = (Registry::with_prefix("noughts"), Registry::default());
        let cluster = if is_shared { &mut all } else { &mut unseen };
        // From a quarter of a millisecond to four seconds.
        let seconds = Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        // An alert on a rise would miss the first, if its count began at one.
        let refusals = Family::<_, Counter>::default();
        Refusal::VARIANTS.iter().for_each(|&code| drop(refusals.get_or_create(&[("code", code)])));
        Self {
            nodes: add(cluster, "nodes", "Nodes with a lease on the database", Gauge::default()),
            hearing: add(cluster, "hearing", "1 if notifications from other nodes arrive", Gauge::default()),
            ready: add(&mut all, "ready", "1 if this node takes players", Gauge::default()),
            sockets: add(&mut all, "sockets", "Open WebSockets", Gauge::default()),
            rooms: add(&mut all, "open_rooms", "Rooms in memory", Gauge::default()),
            groups: add(&mut all, "open_groups", "Groups in memory", Gauge::default()),
            group_totals: [
                add(&mut all, "groups", "Groups made", Counter::default()),
                add(&mut all, "group_members", "Members who have joined a group", Counter::default()),
                add(&mut all, "group_games", "Games that have counted in a group", Counter::default()),
            ],
            joins: add(&mut all, "invites_taken", "Invites that a guest has joined", Counter::default()),
            moves: add(&mut all, "moves", "Moves stored", Counter::default()),
            refusals: add(&mut all, "refusals", "Refusals sent, by the protocol's code", refusals),
            writes: add(&mut all, "write_seconds", "Time taken to store a change", seconds),
            registry: all,
        }
    }

    pub fn count_write(&self, event: Option<EventKind>, took: Duration) {
        self.writes.observe(took.as_secs_f64());
        self.joins.inc_by((event == Some(EventKind::Joined)).into());
        self.moves.inc_by((event == Some(EventKind::Moved)).into());
    }

    /// With the group's members and games before the write, if it is not the first, and after.
    pub fn count_group_write(&self, before: Option<[usize; 2]>, [members, games]: [usize; 2], took: Duration) {
        self.writes.observe(took.as_secs_f64());
        let rises = before.map_or([1, 0, 0], |before| [0, members - before[0], games - before[1]]);
        self.group_totals.iter().zip(rises).for_each(|(total, rise)| _ = total.inc_by(rise as u64));
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        self.refusals.get_or_create(&[("code", refusal.into())]).inc();
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}
