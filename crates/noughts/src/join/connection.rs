//! One socket to the server.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use noughts_protocol::online::{Command, Message, Request};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// How long the server may take to accept a socket, or be late with a heartbeat.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// While a clock may be running: the waits to connect, before asking whether the server is there, and for an answer.
const TIMED_CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const PING_AFTER: Duration = Duration::from_secs(2);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// How long a silence means that the socket is dead.
    idle_timeout: Duration,
    received: Instant,
    asked: Instant,
    requests: u32,
    unanswered: Vec<Request>,
}

/// The socket has closed, or fallen silent.
#[derive(Debug)]
pub struct Lost;

impl std::fmt::Display for Lost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the connection was lost")
    }
}

impl std::error::Error for Lost {}

impl Connection {
    pub async fn open(address: &str, is_timed: bool) -> Result<Self> {
        let limit = if is_timed { TIMED_CONNECT_TIMEOUT } else { CONNECT_TIMEOUT };
        let opened = timeout(limit, connect_async_with_config(address, None, true)).await;
        let (socket, _) = opened.context("it did not answer")?.map_err(|error| anyhow::anyhow!("{error}"))?;
        let now = Instant::now();
        Ok(Self {
            socket,
            idle_timeout: CONNECT_TIMEOUT,
            received: now,
            asked: now,
            requests: 0,
            unanswered: Vec::new(),
        })
    }

    pub fn is_waiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    /// Whether it is time to ask, if a clock may be running.
    pub fn is_quiet(&self) -> bool {
        self.received.elapsed() >= PING_AFTER
    }

    pub async fn send(&mut self, command: Command) -> Result<()> {
        (self.requests, self.asked) = (self.requests + 1, Instant::now());
        let request = Request { id: self.requests, command };
        self.socket.send(Frame::text(serde_json::to_string(&request)?)).await.map_err(|_| Lost)?;
        self.unanswered.push(request);
        Ok(())
    }

    /// The next message, and the command that it answers. Safe to cancel.
    pub async fn next(&mut self, is_timed: bool) -> Result<(Message, Option<Command>)> {
        loop {
            let deadline = if is_timed && self.is_waiting() {
                self.received.max(self.asked) + ANSWER_TIMEOUT
            } else {
                self.received + self.idle_timeout
            };
            let Ok(Some(Ok(frame))) = timeout_at(deadline, self.socket.next()).await else {
                return Err(Lost.into());
            };
            self.received = Instant::now();
            if let Frame::Text(text) = frame {
                let message: Message = serde_json::from_str(&text).context("this game needs a newer noughts")?;
                if let Some(hello) = &message.hello {
                    self.idle_timeout = Duration::from_millis(hello.heartbeat_ms.into()) + CONNECT_TIMEOUT;
                }
                let answered = self.unanswered.iter().position(|request| Some(request.id) == message.re);
                return Ok((message, answered.map(|place| self.unanswered.remove(place).command)));
            }
        }
    }
}
