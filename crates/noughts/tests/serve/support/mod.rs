//! What the tests share: the server as a process, a client, and a game between two clients.

pub mod client;
pub mod process;

pub use client::{Client, player, secret};
use noughts_protocol::online::{Action, OfferKind, Room, Terms};
pub use process::Server;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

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
        let (mut host, mut guest) = (server.connect().await, server.connect().await);
        let code = host.create(terms).await.unwrap().code;
        guest.join(&code).await.unwrap();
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

    /// Sends one HTTP request, whose `headers` each end in CRLF.
    pub async fn http(&self, method_and_path: &str, headers: &str) -> Response {
        let mut stream = TcpStream::connect(&self.address).await.unwrap();
        let request =
            format!("{method_and_path} HTTP/1.1\r\nhost: {}\r\nconnection: close\r\n{headers}\r\n", self.address);
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).await.unwrap();
        let split = bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..split].to_vec()).unwrap();
        Response { status: head[9..12].parse().unwrap(), head, body: bytes[split + 4..].to_vec() }
    }
}

pub struct Response {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}
