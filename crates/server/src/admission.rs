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
use crate::limits::{Limits, SEAT_TIMEOUT, VISIT_BURST_MINUTES};
use crate::refusal::Refusal;

pub(crate) struct Admission {
    limits: Limits,
    proxies: Vec<IpNet>,
    visits: DefaultKeyedRateLimiter<IpAddr>,
    counts: Mutex<Counts>,
}

/// Counts of WebSockets.
#[derive(Default)]
struct Counts {
    all: u32,
    by_address: HashMap<IpAddr, u32>,
    /// Those past a limit that have yet to take a seat, oldest first. Dropping one's sender evicts it.
    provisional: BTreeMap<u64, oneshot::Sender<()>>,
    admitted: u64,
}

/// One WebSocket's place in the counts.
pub(crate) struct Permit {
    admission: Arc<Admission>,
    pub address: IpAddr,
    number: u64,
    /// Whether the address was already at its limit, or the server nearly so.
    pub is_over_limit: bool,
    confirmation: Option<oneshot::Receiver<()>>,
}

impl Admission {
    pub fn new(limits: Limits, proxies: Vec<IpNet>) -> Arc<Self> {
        let burst = limits.visits_per_minute.saturating_mul(VISIT_BURST_MINUTES);
        let visits = RateLimiter::keyed(Quota::per_minute(limits.visits_per_minute).allow_burst(burst));
        Arc::new(Self { limits, proxies, visits, counts: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr, headers: &HeaderMap) -> Result<Permit, Refusal> {
        let address = network(self.client(peer, headers));
        let mut counts = self.counts();
        // A socket that has shown no right to its place gives way to one that may have.
        if counts.all >= self.limits.connections && counts.provisional.pop_first().is_none() {
            return Err(Refusal::TooManyConnections);
        }
        (counts.all, counts.admitted) = (counts.all + 1, counts.admitted + 1);
        let (number, confirmed) = (counts.admitted, counts.all - counts.provisional.len() as u32);
        let from_address = counts.by_address.entry(address).or_default();
        *from_address += 1;
        // The last tenth is kept for seats, so that a player who drops can get back into a full server.
        let is_over_limit = *from_address > self.limits.connections_per_address
            || confirmed > self.limits.connections - self.limits.connections / 10;
        let (sender, confirmation) = is_over_limit.then(oneshot::channel).unzip();
        counts.provisional.extend(sender.map(|sender| (number, sender)));
        Ok(Permit { admission: self.clone(), address, number, is_over_limit, confirmation })
    }

    pub fn sockets(&self) -> u32 {
        self.counts().all
    }

    /// Forgets the addresses whose allowance is full again.
    pub fn prune(&self) {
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

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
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

impl Permit {
    /// Completes if the socket is past a limit, and is too slow to take a seat or must make way.
    pub fn eviction(&mut self) -> impl Future<Output = ()> + use<> {
        // On the heap, since few sockets need it.
        let confirmation = self.confirmation.take().map(|confirmation| Box::pin(timeout(SEAT_TIMEOUT, confirmation)));
        async move {
            if let Some(confirmation) = confirmation
                && confirmation.await != Ok(Ok(()))
            {
                return;
            }
            std::future::pending().await
        }
    }

    pub fn confirm(&self) {
        self.admission.counts().provisional.remove(&self.number).map(|confirmation| confirmation.send(()));
    }

    pub fn count_visit(&self) -> Result<(), Refusal> {
        self.admission.visits.check_key(&self.address).map_err(|_| Refusal::TooManyVisits)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.admission.counts();
        counts.all -= 1;
        counts.provisional.remove(&self.number);
        if let Some(from_address) = counts.by_address.remove(&self.address).filter(|&from_address| from_address > 1) {
            counts.by_address.insert(self.address, from_address - 1);
        }
    }
}
