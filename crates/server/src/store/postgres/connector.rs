//! Makes one connection, to the first host that will do.

use std::path::PathBuf;
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::time::timeout;
use tokio_postgres::config::{Host, LoadBalanceHosts, SslMode, TargetSessionAttrs};
use tokio_postgres::error::SqlState;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Address, Failure, tls};
use crate::limits::DATABASE_TIMEOUT;

pub(super) type Connection = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

pub(super) struct Connector {
    hosts: Vec<Config>,
    /// The place of the host to try first. Where only a primary will do, that is the last that worked,
    /// so that one which hangs costs its time only once.
    first: AtomicUsize,
    /// For each host, from the first packet to the end of logging in.
    host_timeout: Duration,
    tls: MakeRustlsConnect,
    roots: Option<PathBuf>,
    warned_of_plain_text: Once,
}

impl Connector {
    pub fn new(Address { config, hosts, numbers, check, roots }: &Address) -> Result<Self, Failure> {
        // A name can have several addresses, and there must be time for a second.
        let for_an_address =
            config.get_connect_timeout().copied().unwrap_or(DATABASE_TIMEOUT / 2 / hosts.len().min(2) as u32);
        let at = |(place, (host, port)): (usize, &(Host, u16))| {
            let mut config = config.clone();
            numbers.get(place).map(|&number| config.hostaddr(number));
            match host {
                Host::Tcp(name) => config.host(name),
                // As with psql, TLS means nothing on a Unix socket.
                #[cfg(unix)]
                Host::Unix(folder) => config.host_path(folder).ssl_mode(SslMode::Disable),
            };
            config.port(*port).connect_timeout(for_an_address).clone()
        };
        let is_random = config.get_load_balance_hosts() == LoadBalanceHosts::Random;
        Ok(Self {
            hosts: hosts.iter().enumerate().map(at).collect(),
            first: if is_random { fastrand::usize(..hosts.len()) } else { 0 }.into(),
            host_timeout: for_an_address * 2,
            tls: tls::connector(*check, roots.as_deref())?,
            roots: roots.clone(),
            warned_of_plain_text: Once::new(),
        })
    }

    /// The failure is one that will last only if every host's is, or if a host has refused to let us in.
    pub async fn connect(&self) -> Result<(Client, Connection), Failure> {
        let (first, mut failures) = (self.first.load(Ordering::Relaxed), Vec::new());
        for place in (first..self.hosts.len()).chain(0..first) {
            match timeout(self.host_timeout, self.connect_to(&self.hosts[place])).await {
                Ok(Ok(connected)) => {
                    if self.hosts[place].get_target_session_attrs() == TargetSessionAttrs::ReadWrite {
                        self.first.store(place, Ordering::Relaxed);
                    }
                    return Ok(connected);
                }
                Ok(Err(error)) if error.code() == Some(&SqlState::INVALID_PASSWORD) => return Err(error.into()),
                Ok(Err(error)) => failures.push(Failure::from(error).with_advice_on_tls(self.roots.as_deref())),
                Err(_) => failures.push(Failure::timeout(self.host_timeout)),
            }
        }
        Err(failures
            .into_iter()
            .min_by_key(Failure::is_permanent)
            .unwrap_or_else(|| Failure::permanent("there is no host")))
    }

    /// With `prefer`, a server that offers TLS but has a rule against it is tried without. A failed handshake never is.
    async fn connect_to(&self, host: &Config) -> Result<(Client, Connection), tokio_postgres::Error> {
        let is_barred =
            |error: &tokio_postgres::Error| error.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION);
        match host.connect(self.tls.clone()).await {
            Err(error) if host.get_ssl_mode() == SslMode::Prefer && is_barred(&error) => {
                let plain = host.clone().ssl_mode(SslMode::Disable).connect(self.tls.clone()).await;
                if plain.is_ok() {
                    self.warned_of_plain_text.call_once(|| {
                        tracing::warn!("pg_hba.conf does not allow TLS, so PostgreSQL is reached in plain text");
                    });
                }
                plain.map_err(|second| if is_barred(&second) { error } else { second })
            }
            connected => connected,
        }
    }
}
