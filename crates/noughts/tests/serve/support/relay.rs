//! Stands between a node and PostgreSQL, and can lose what PostgreSQL says without closing anything.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use noughts_testbed::Postgres;

#[derive(Clone, Copy, PartialEq)]
pub enum Loses {
    Nothing,
    /// Everything on a connection that has said `LISTEN`.
    Notifications,
    /// Everything on a connection that has stored a move at b2. The move still commits.
    AnswerToB2,
    Everything,
}

pub struct Relay {
    pub url: String,
    loses: Arc<Mutex<Loses>>,
}

impl Relay {
    pub fn to(postgres: &Postgres) -> Self {
        let (listener, port) = (TcpListener::bind("127.0.0.1:0").unwrap(), postgres.port);
        let url = postgres.url_at(listener.local_addr().unwrap().port());
        let relay = Self { url, loses: Arc::new(Mutex::new(Loses::Nothing)) };
        let loses = relay.loses.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(("127.0.0.1", port)) else { continue };
                let (said, loses) = (Arc::new(Mutex::new(Loses::Everything)), loses.clone());
                let heard = said.clone();
                pipe(&near, &far, move |bytes| {
                    for (words, kind) in [("LISTEN ", Loses::Notifications), ("classic b2", Loses::AnswerToB2)] {
                        if bytes.windows(words.len()).any(|window| window == words.as_bytes()) {
                            *heard.lock().unwrap() = kind;
                        }
                    }
                    true
                });
                pipe(&far, &near, move |_| {
                    ![Loses::Everything, *said.lock().unwrap()].contains(&loses.lock().unwrap())
                });
            }
        });
        relay
    }

    pub fn loses(&self, loses: Loses) {
        *self.loses.lock().unwrap() = loses;
    }
}

fn pipe(from: &TcpStream, to: &TcpStream, passes: impl Fn(&[u8]) -> bool + Send + 'static) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if passes(&buffer[..length]) && to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
