//! One socket to the server.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use noughts_protocol::online::{Command, Message, Request};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const CONNECTING: Duration = Duration::from_secs(10);

pub struct Line {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// How long a silence means that the socket is dead.
    silence: Duration,
    heard: Instant,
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

impl Line {
    pub async fn open(address: &str) -> Result<Self> {
        ensure!(
            cfg!(feature = "remote") || !address.starts_with("wss:"),
            "this build leaves out https; give the link to scripts/run, which adds it"
        );
        let opened = timeout(CONNECTING, connect_async_with_config(address, None, true)).await;
        let (socket, _) = opened.context("it did not answer")?.map_err(|error| anyhow::anyhow!("{error}"))?;
        Ok(Self { socket, silence: CONNECTING, heard: Instant::now(), requests: 0, unanswered: Vec::new() })
    }

    pub fn is_waiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub async fn send(&mut self, command: Command) -> Result<()> {
        self.requests += 1;
        let request = Request { id: self.requests, command };
        self.socket.send(Frame::text(serde_json::to_string(&request)?)).await.map_err(|_| Lost)?;
        self.unanswered.push(request);
        Ok(())
    }

    /// The next message, and the command that it answers. Safe to cancel.
    pub async fn next(&mut self) -> Result<(Message, Option<Command>)> {
        loop {
            let Ok(Some(Ok(frame))) = timeout_at(self.heard + self.silence, self.socket.next()).await else {
                return Err(Lost.into());
            };
            self.heard = Instant::now();
            if let Frame::Text(text) = frame {
                let message: Message = serde_json::from_str(&text).context("this game needs a newer noughts")?;
                if let Some(hello) = &message.hello {
                    self.silence = Duration::from_millis(hello.heartbeat_ms.into()) + CONNECTING;
                }
                let answered = self.unanswered.iter().position(|request| Some(request.id) == message.re);
                return Ok((message, answered.map(|place| self.unanswered.remove(place).command)));
            }
        }
    }
}
