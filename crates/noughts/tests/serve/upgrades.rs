//! This build beside the last release. `scripts/upgrade-test` builds that, and runs these.

use std::process::{Command as Process, Stdio};

use noughts_protocol::online::{Action, Command, Terms};
use noughts_testbed::Postgres;

use crate::clocks::timed;
use crate::support::crowd::Crowd;
use crate::support::process::folder;
use crate::support::{Pair, Server, mv};

fn released(database: &str) -> Server {
    Server::run(folder(), |folder| {
        let mut command = Process::new(std::env::var("RELEASED").expect("the last release's program"));
        command.args(["serve", "--no-open", "--port", "0", "--drain", "1", "--db", database]);
        command.current_dir(folder).env_clear().stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    })
}

fn stop(server: &mut Server) {
    server.signal("-TERM");
    let (status, log) = server.finish();
    assert!(status.success(), "{log}");
}

fn biggest_board() -> Terms {
    Terms { rules: "20x20k5".parse().unwrap(), ..Terms::default() }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the last release"]
async fn games_go_on_through_a_rolling_deploy_and_back() {
    let postgres = Postgres::start();
    let url = postgres.url();
    let mut nodes = [released(&url), released(&url)];
    let mut crowd = Crowd::gather(&nodes, 12).await;
    let mut slow = Pair::across(&nodes[0], &nodes[1], timed(86_400)).await;
    let newer = |url: &str| Server::on(url, &["--drain", "1"]);
    for (place, start) in [(0, newer as fn(&str) -> Server), (1, newer), (0, released), (1, released)] {
        stop(&mut nodes[place]);
        crowd.plays_on().await;
        nodes[place] = start(&url);
        crowd.direct_to(&nodes);
        crowd.plays_on().await;
        assert_eq!(crowd.endings(), ["restarting"]);

        (slow.host, slow.guest) = (nodes[0].resume(&slow.host).await, nodes[1].resume(&slow.guest).await);
        let cell = slow.agree().await.game.position().legal_moves().next().unwrap();
        assert_eq!(slow.play(&cell.to_string()).await.end, None);
    }
}

#[tokio::test]
#[ignore = "needs the last release"]
async fn a_released_node_cannot_touch_a_room_that_uses_something_newer() {
    let postgres = Postgres::start();
    let (new, old) = (Server::on(&postgres.url(), &[]), released(&postgres.url()));
    let mut pair = Pair::with(&new, biggest_board()).await;
    pair.play("t20").await;
    let stored = postgres.query("SELECT * FROM noughts_rooms");

    let (mut client, key) = (old.connect().await, pair.host.key());
    assert!(client.resume(key.clone()).await.is_err() && client.join(&key.code).await.is_err());
    assert!(client.create(Terms::default()).await.is_err(), "the same secret leads to the same code");
    for command in [Command::Cancel, Command::Act { version: 3, action: Action::Resign, room: None }] {
        assert_eq!(client.ask(command).await.unwrap_err(), "not_seated");
    }
    assert_eq!(postgres.query("SELECT * FROM noughts_rooms"), stored);
    pair.play("a1").await;
}

#[tokio::test]
#[ignore = "needs the last release"]
async fn an_sqlite_file_is_upgraded_after_a_kill_and_can_go_back() {
    let mut old = released("games.db");
    let (file, mut pair) = (old.database(), Pair::with(&old, timed(600)).await);
    pair.play("b2").await;
    old.kill();

    let mut new = Server::on(file.to_str().unwrap(), &[]);
    pair.resume(&new).await;
    pair.play("a1").await;
    let mut big = Pair::with(&new, biggest_board()).await;
    stop(&mut new);

    let mut again = released(file.to_str().unwrap());
    pair.resume(&again).await;
    assert_eq!(pair.host_does(mv("c3")).await.game.to_string(), "classic b2 a1 c3");
    stop(&mut again);

    new.restart();
    assert_eq!(pair.resume(&new).await.game.to_string(), "classic b2 a1 c3");
    big.resume(&new).await;
    big.play("t20").await;
}
