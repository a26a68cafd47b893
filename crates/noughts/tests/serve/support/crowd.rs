//! Many games that go on by themselves. Each player knows only what its own socket tells it, and
//! after losing that does what the page does: connects to any node, resumes, and sends again.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use noughts_protocol::online::{Action, Command, OfferKind, PATH, Room, SeatKey};
use noughts_rules::Seat;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::client::Answer;
use super::{Client, DRAW, Pair, Server, eventually, mv};

/// Nine moves, an offer of a rematch, and its acceptance.
const STEPS_IN_A_GAME: u32 = 11;

/// Who acts next in the fixed script, and how.
pub fn next_step(room: &Room) -> (Seat, Action) {
    match (room.turn(), DRAW.split(' ').nth(room.game.moves().len())) {
        (Some(seat), Some(cell)) => (seat, mv(cell)),
        _ if room.offer.is_none() => (Seat::One, Action::Offer(OfferKind::Rematch)),
        _ => (Seat::Two, Action::Accept),
    }
}

/// Each step takes one version, so the version shows any that was skipped or doubled.
pub fn assert_follows_script(room: &Room) {
    let steps = (room.number - 1) * STEPS_IN_A_GAME + room.game.moves().len() as u32 + u32::from(room.offer.is_some());
    assert_eq!(room.version, 2 + steps, "{room:?}");
    assert!(format!("classic {DRAW}").starts_with(&room.game.to_string()), "{room:?}");
    assert_eq!(room.score.draws() as u32, room.number - u32::from(room.end.is_none()), "{room:?}");
}

pub struct Crowd {
    shared: Arc<Shared>,
    /// Each room's code, and the latest version that either of its players has been shown.
    rooms: Vec<(String, Arc<AtomicU32>)>,
    players: JoinSet<()>,
}

#[derive(Default)]
struct Shared {
    addresses: Mutex<Vec<String>>,
    /// Why each socket ended: a refusal's code, or `closed`.
    endings: Mutex<Vec<String>>,
}

impl Crowd {
    /// The hosts start on the first node, and the guests on the last.
    pub async fn gather(nodes: &[Server], games: u64) -> Self {
        let mut crowd = Self { shared: Arc::default(), rooms: Vec::new(), players: JoinSet::new() };
        crowd.direct_to(nodes);
        for game in 0..games {
            let Pair { host, guest } = Pair::across(&nodes[0], &nodes[nodes.len() - 1], Default::default()).await;
            let version = Arc::new(AtomicU32::new(host.room().version));
            crowd.rooms.push((host.key().code, version.clone()));
            for (client, seed) in [(host, 2 * game), (guest, 2 * game + 1)] {
                let (shared, random) = (crowd.shared.clone(), fastrand::Rng::with_seed(seed));
                crowd
                    .players
                    .spawn(Regular { shared, version: version.clone(), random, unanswered: None }.play(client));
            }
        }
        crowd.plays_on().await;
        crowd
    }

    /// Says where the nodes are now.
    pub fn direct_to(&self, nodes: &[Server]) {
        *self.shared.addresses.lock().unwrap() = nodes.iter().map(|node| node.address.clone()).collect();
    }

    pub fn versions(&self) -> Vec<(String, u32)> {
        self.rooms.iter().map(|(code, version)| (code.clone(), version.load(Relaxed))).collect()
    }

    /// Waits until every game has gone far enough that both its players must have caught up.
    pub async fn plays_on(&mut self) {
        let before = self.versions();
        let has_gone_on = async || std::iter::zip(&before, self.versions()).all(|(then, now)| now.1 >= then.1 + 4);
        eventually("every game goes on", has_gone_on).await;
        assert!(self.players.try_join_next().is_none(), "a player has failed");
    }

    /// The different reasons for which sockets have ended since the last call.
    pub fn endings(&self) -> Vec<String> {
        let mut endings = std::mem::take(&mut *self.shared.endings.lock().unwrap());
        endings.sort();
        endings.dedup();
        endings
    }
}

struct Regular {
    shared: Arc<Shared>,
    version: Arc<AtomicU32>,
    random: fastrand::Rng,
    unanswered: Option<Command>,
}

impl Regular {
    async fn play(mut self, mut client: Client) {
        let key = client.key();
        loop {
            let Err(ending) = self.follow_script(&mut client).await;
            assert!(["closed", "restarting", "unavailable"].contains(&&*ending), "refused: {ending}");
            self.shared.endings.lock().unwrap().push(ending);
            drop(client);
            client = self.come_back(&key).await;
        }
    }

    async fn follow_script(&mut self, client: &mut Client) -> Answer<std::convert::Infallible> {
        if let Some(command) = self.unanswered.clone() {
            // Stale means that it took effect the first time, which the script's count confirms.
            client.ask(command).await.map(drop).or_else(|code| if code == "stale" { Ok(()) } else { Err(code) })?;
            self.unanswered = None;
        }
        loop {
            let (room, (seat, action)) = (client.room(), next_step(client.room()));
            assert_follows_script(room);
            self.version.fetch_max(room.version, Relaxed);
            if client.seat == Some(seat) {
                let command = Command::Act { version: room.version, action, room: None };
                sleep(Duration::from_millis(self.random.u64(20..80))).await;
                client.ask(self.unanswered.insert(command).clone()).await?;
                self.unanswered = None;
            } else {
                client.next().await?;
            }
        }
    }

    async fn come_back(&mut self, key: &SeatKey) -> Client {
        loop {
            sleep(Duration::from_millis(self.random.u64(20..200))).await;
            let address = self.random.choice(self.shared.addresses.lock().unwrap().iter()).unwrap().clone();
            let acknowledged = self.version.load(Relaxed);
            let Ok(mut client) = Client::open(&address, PATH, &[]).await else { continue };
            if let Ok(room) = client.resume(key.clone()).await {
                assert!(room.version >= acknowledged, "version {acknowledged} was acknowledged, but found {room:?}");
                return client;
            }
        }
    }
}
