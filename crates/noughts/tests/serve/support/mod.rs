//! What the tests and benchmarks share: the server as a process, a client, and a game between two clients.

pub mod client;
pub mod crowd;
mod http;
pub mod party;
pub mod process;
pub mod relay;

use std::time::{Duration, Instant};

pub use client::{Client, player, secret};
pub use http::Response;
use noughts_protocol::online::{Action, OfferKind, Room, SeatKey, Terms, group};
pub use process::Server;
use tokio::time::sleep;

/// The starter wins.
pub const WIN: &str = "a1 a2 b1 b2 c1";
pub const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

pub fn mv(cell: &str) -> Action {
    Action::Move(cell.parse().unwrap())
}

/// Two clients that have both seen the latest version of their room.
pub struct Pair {
    pub host: Client,
    pub guest: Client,
}

impl Pair {
    pub async fn start(server: &Server) -> Self {
        Self::with(server, Terms::default()).await
    }

    pub async fn with(server: &Server, terms: Terms) -> Self {
        Self::across(server, server, terms).await
    }

    pub async fn across(hosts_node: &Server, guests_node: &Server, terms: Terms) -> Self {
        let (mut host, mut guest) = (hosts_node.connect().await, guests_node.connect().await);
        let code = host.create(terms).await.unwrap().code;
        guest.join(&code).await.unwrap();
        guest.until(|room| room.host.present).await;
        let mut pair = Self { host, guest };
        pair.agree().await;
        pair
    }

    /// Waits until both have the later of their two versions.
    pub async fn agree(&mut self) -> Room {
        let version = self.host.room().version.max(self.guest.room().version);
        self.guest.until(|room| room.version >= version).await;
        self.host.until(|room| room.version >= version).await
    }

    pub async fn host_does(&mut self, action: Action) -> Room {
        self.host.act(action).await.unwrap();
        self.agree().await
    }

    pub async fn guest_does(&mut self, action: Action) -> Room {
        self.guest.act(action).await.unwrap();
        self.agree().await
    }

    /// Plays each cell for whoever is to move.
    pub async fn play(&mut self, cells: &str) -> Room {
        for cell in cells.split(' ') {
            if self.host.room().turn() == self.host.seat {
                self.host_does(mv(cell)).await;
            } else {
                self.guest_does(mv(cell)).await;
            }
        }
        self.agree().await
    }

    pub async fn rematch(&mut self) -> Room {
        self.host_does(Action::Offer(OfferKind::Rematch)).await;
        self.guest_does(Action::Accept).await
    }

    /// Returns both players to their seats on new sockets.
    pub async fn resume(&mut self, server: &Server) -> Room {
        self.host = server.resume(&self.host).await;
        self.guest = server.resume(&self.guest).await;
        self.agree().await
    }
}

impl Server {
    pub async fn connect(&self) -> Client {
        Client::connect(&self.address).await
    }

    /// A new socket on the seat that `old` holds or held.
    pub async fn resume(&self, old: &Client) -> Client {
        let mut client = self.connect().await;
        client.resume(old.key()).await.unwrap();
        client
    }

    /// A new socket for the host or a member of a group.
    pub async fn resume_group(&self, code: &str, secret: &str) -> Client {
        let mut client = self.connect().await;
        client.secret = secret.to_owned();
        let key = SeatKey { code: code.to_owned(), secret: secret.to_owned() };
        client.ask_group(group::Command::Resume(key)).await.unwrap();
        client
    }

    /// Sends one HTTP request, whose `headers` each end in CRLF.
    pub async fn http(&self, method_and_path: &str, headers: &str) -> Response {
        http::request(&self.address, method_and_path, headers).await
    }

    pub async fn until_ready(&self) {
        eventually("the server is ready", async || self.http("GET /readyz", "").await.status == 200).await;
    }

    /// Of a server that was started with `--metrics`.
    pub async fn metric(&self, name: &str) -> f64 {
        let address = self.greeting.split_once("Metrics are at http://").unwrap().1.split_once('/').unwrap().0;
        let text = String::from_utf8(http::request(address, "GET /metrics", "").await.body).unwrap();
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok());
        value.unwrap_or_else(|| panic!("{name} is not in {text}"))
    }
}

pub async fn eventually(what: &str, mut is_true: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + client::TIMEOUT;
    while !is_true().await {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(20)).await;
    }
}
