//! Who may connect, and how often one address may try codes.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::headers::items;
use crate::limits::{Limits, PROBATION, VISIT_BURST_MINUTES};
use crate::refusal::Refusal;

pub(crate) struct Gate {
    limits: Limits,
    proxies: Vec<IpNet>,
    visits: DefaultKeyedRateLimiter<IpAddr>,
    open: Mutex<Open>,
}

/// Counts of WebSockets.
#[derive(Default)]
struct Open {
    all: u32,
    by_address: HashMap<IpAddr, u32>,
    /// Those past a limit that have yet to take a seat, oldest first. Dropping one's sender expels it.
    on_probation: BTreeMap<u64, oneshot::Sender<()>>,
    admitted: u64,
}

/// One WebSocket's place in the counts.
pub(crate) struct Pass {
    gate: Arc<Gate>,
    pub address: IpAddr,
    number: u64,
    /// Whether the address was already at its limit, or the server nearly so.
    pub crowded: bool,
    verdict: Option<oneshot::Receiver<()>>,
}

impl Gate {
    pub fn new(limits: Limits, proxies: Vec<IpNet>) -> Arc<Self> {
        let burst = limits.visits_per_minute.saturating_mul(VISIT_BURST_MINUTES);
        let visits = RateLimiter::keyed(Quota::per_minute(limits.visits_per_minute).allow_burst(burst));
        Arc::new(Self { limits, proxies, visits, open: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr, headers: &HeaderMap) -> Result<Pass, Refusal> {
        let address = network(self.client(peer, headers));
        let mut open = self.open();
        // A socket that has shown no right to its place gives way to one that may have.
        if open.all >= self.limits.connections && open.on_probation.pop_first().is_none() {
            return Err(Refusal::TooManyConnections);
        }
        (open.all, open.admitted) = (open.all + 1, open.admitted + 1);
        let (number, settled) = (open.admitted, open.all - open.on_probation.len() as u32);
        let neighbours = open.by_address.entry(address).or_default();
        *neighbours += 1;
        // The last tenth is kept for seats, so that a player who drops can get back into a full server.
        let crowded = *neighbours > self.limits.connections_per_address
            || settled > self.limits.connections - self.limits.connections / 10;
        let (sender, verdict) = crowded.then(oneshot::channel).unzip();
        open.on_probation.extend(sender.map(|sender| (number, sender)));
        Ok(Pass { gate: self.clone(), address, number, crowded, verdict })
    }

    pub fn sockets(&self) -> u32 {
        self.open().all
    }

    /// Forgets the addresses whose allowance is full again.
    pub fn tidy(&self) {
        self.visits.retain_recent();
        self.visits.shrink_to_fit();
    }

    /// Follows `X-Forwarded-For` back for as long as the hop that wrote it is trusted.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let mut hops: Vec<&str> = items(headers, "x-forwarded-for").collect();
        let mut address = peer.to_canonical();
        while self.proxies.iter().any(|proxies| proxies.contains(&address))
            && let Some(hop) = hops.pop().and_then(hop)
        {
            address = hop.to_canonical();
        }
        address
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Some balancers add the port.
fn hop(text: &str) -> Option<IpAddr> {
    text.parse().map(|socket: SocketAddr| socket.ip()).or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

/// One IPv6 subscriber has a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

impl Pass {
    /// Completes if the socket is past a limit, and is too slow to take a seat or must make way.
    pub fn expulsion(&mut self) -> impl Future<Output = ()> + use<> {
        // On the heap, since few sockets need it.
        let verdict = self.verdict.take().map(|verdict| Box::pin(timeout(PROBATION, verdict)));
        async move {
            if let Some(verdict) = verdict
                && verdict.await != Ok(Ok(()))
            {
                return;
            }
            std::future::pending().await
        }
    }

    pub fn end_probation(&self) {
        self.gate.open().on_probation.remove(&self.number).map(|verdict| verdict.send(()));
    }

    pub fn count_visit(&self) -> Result<(), Refusal> {
        self.gate.visits.check_key(&self.address).map_err(|_| Refusal::TooManyVisits)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.gate.open();
        open.all -= 1;
        open.on_probation.remove(&self.number);
        if let Some(neighbours) = open.by_address.remove(&self.address).filter(|&neighbours| neighbours > 1) {
            open.by_address.insert(self.address, neighbours - 1);
        }
    }
}
