//! Nodes are killed at random moments while a group plays.

use std::collections::BTreeMap;
use std::time::Duration;

use noughts_protocol::online::group::{Command, Order, Phase, Terms};
use noughts_protocol::online::{self, Ending};
use noughts_testbed::Postgres;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::groups::{hosted, member};
use crate::support::Server;
use crate::support::client::TIMEOUT;
use crate::support::party::{Addresses, Member};

const MEMBERS: u64 = 9;
const KILLS: usize = 8;

async fn survive(nodes: &mut [Server]) {
    let places = |nodes: &[Server]| nodes.iter().map(|node| node.address.clone()).collect();
    let addresses = Addresses::new(std::sync::Mutex::new(places(nodes)));
    let (mut host, code) = hosted(&nodes[0], Terms::default()).await;
    let mut members = JoinSet::new();
    for seed in 0..MEMBERS {
        let client = member(&nodes[seed as usize % nodes.len()], &code).await;
        members.spawn(Member::new(client, Duration::from_millis(100), seed).play(addresses.clone()));
    }
    host.order(Order::Start).await.unwrap();

    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..KILLS {
        sleep(Duration::from_millis(random.u64(200..1500))).await;
        let victim = random.usize(..nodes.len());
        tokio::task::block_in_place(|| nodes[victim].restart());
        *addresses.lock().unwrap() = places(nodes);
        host = nodes[victim].resume_group(&code, &host.secret).await;
        let seated: Vec<u16> = host
            .group
            .iter()
            .flat_map(|group| &group.boards)
            .filter(|board| board.end.is_none())
            .flat_map(|board| board.members)
            .collect();
        assert!(
            seated.iter().all(|id| seated.iter().filter(|other| *other == id).count() == 1),
            "somebody is in two games"
        );
    }
    // Nobody is stuck: everyone finishes a game after the last kill.
    let played = |group: &online::group::Group| {
        group.table.iter().map(|entry| (entry.id, entry.won + entry.drawn + entry.lost)).collect::<BTreeMap<_, _>>()
    };
    let before = played(host.group.as_ref().unwrap());
    host.until_group(|group| played(group).iter().all(|(id, games)| *games > before[id])).await;
    host.order(Order::End).await.unwrap();
    let table = host.until_group(|group| group.phase == Phase::Ended).await.table;

    let mut players_of = BTreeMap::<u32, usize>::new();
    for Member { mut client, games, .. } in timeout(TIMEOUT, members.join_all()).await.unwrap() {
        let id = client.group.clone().unwrap().you.unwrap().entry.id;
        let rooms =
            client.ask(online::Command::Group(Command::Games { from: 0, to: 20 })).await.unwrap().rooms.unwrap();
        let (mut counted, mut points) = (BTreeMap::new(), 0);
        for room in rooms {
            let (game, end) = (room.group.unwrap(), room.end.unwrap());
            points += end.winner.map_or(1, |winner| 2 * u32::from(game.members[winner as usize] == id));
            *players_of.entry(game.number).or_default() += 1;
            assert_eq!(counted.insert(game.number, end), None);
        }
        assert_eq!(table.iter().find(|entry| entry.id == id).unwrap().points, points);
        for (number, (_, end)) in games.iter().filter_map(|(number, game)| Some((number, game.ended?))) {
            assert_eq!(counted.get(number), (end.how != Ending::CalledOff).then_some(&end), "game {number}");
        }
    }
    assert!(players_of.len() >= MEMBERS as usize && players_of.values().all(|&players| players == 2), "{players_of:?}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn no_result_is_lost_or_doubled_with_sqlite() {
    survive(&mut [Server::start(&[])]).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn no_result_is_lost_or_doubled_across_nodes() {
    let postgres = Postgres::shared();
    survive(&mut Server::nodes(&postgres, &[])).await;
}
