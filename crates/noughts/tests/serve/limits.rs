//! Each limit refuses by name, and none gets in the way of a class or a running game.

use futures_util::future::join_all;
use noughts_protocol::online::{Command, PATH, Request, SeatKey, Terms};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Client, Pair, Server, WIN, eventually, player, secret};

#[tokio::test]
async fn sixty_players_at_one_address_join_play_and_reconnect_together() {
    let mut server = Server::start(&[]);
    let mut class = join_all((0..30).map(|_| Pair::start(&server))).await;
    join_all(class.iter_mut().map(|pair| pair.play("a1 a2"))).await;
    // The old sockets linger, as when the Wi-Fi drops.
    let _ghosts = join_all(class.iter().map(|pair| server.resume(&pair.host))).await;
    join_all(class.iter_mut().map(|pair| pair.resume(&server))).await;
    server.restart();
    join_all(class.iter_mut().map(|pair| pair.resume(&server))).await;
    for room in join_all(class.iter_mut().map(|pair| pair.play("b1 b2 c1"))).await {
        assert_eq!(room.game.to_string(), format!("classic {WIN}"));
    }
}

#[tokio::test]
async fn a_full_server_refuses_new_rooms_until_one_goes() {
    let mut server = Server::start(&["--max-rooms", "1"]);
    let mut host = server.connect().await;
    host.create(Terms::default()).await.unwrap();
    server.restart();
    let mut next = server.connect().await;
    assert_eq!(next.create(Terms::default()).await.unwrap_err(), "too_many_rooms");
    server.resume(&host).await.ask(Command::Cancel).await.unwrap();
    next.create(Terms::default()).await.unwrap();
}

#[tokio::test]
async fn a_full_server_says_so_and_still_serves_the_page() {
    let server = Server::start(&["--max-connections", "2"]);
    let mut pair = Pair::start(&server).await;
    let mut third = Client::open(&server.address, PATH, &[]).await.unwrap();
    assert_eq!(third.next().await.unwrap_err(), "too_many_connections");
    assert_eq!(server.http("GET /", "").await.status, 200);

    drop(pair.guest);
    pair.host.until(|room| !room.guest.as_ref().unwrap().present).await;
    assert!(server.connect().await.hello.is_some());
}

#[tokio::test]
async fn connections_that_never_finish_a_request_are_limited_and_hold_up_nobody() {
    let server = Server::start(&["--max-connections", "2"]);
    let mut pair = Pair::start(&server).await;
    let mut idlers = Vec::new();
    for _ in 0..32 {
        let mut idler = TcpStream::connect(&server.address).await.unwrap();
        idler.write_all(b"GET / HTTP/1.1\r\n").await.unwrap();
        idlers.push(idler);
    }
    let mut answer = String::new();
    let mut one_more = TcpStream::connect(&server.address).await.unwrap();
    one_more.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("limit of connections"), "{answer}");
    assert!(pair.play(WIN).await.end.is_some());
}

#[tokio::test]
async fn the_last_places_of_a_server_are_kept_for_seats() {
    let server = Server::start(&["--max-connections", "20"]);
    let pair = Pair::start(&server).await;
    let mut others = Vec::new();
    for _ in 0..17 {
        others.push(server.connect().await);
    }
    others[16].ask(Command::Ping).await.unwrap();
    assert_eq!(others[16].next().await.unwrap_err(), "too_many_connections");
    server.resume(&pair.host).await.ask(Command::Ping).await.unwrap();
}

#[tokio::test]
async fn a_crowded_address_can_still_return_to_its_seats() {
    let server = Server::start(&["--max-connections-per-address", "2"]);
    let pair = Pair::start(&server).await;
    let mut extra = server.connect().await;
    extra.ask(Command::Ping).await.unwrap();
    assert_eq!(extra.next().await.unwrap_err(), "too_many_connections");
    server.resume(&pair.host).await.ask(Command::Ping).await.unwrap();
}

#[tokio::test]
async fn silent_sockets_from_one_address_shut_nobody_out_and_are_soon_closed() {
    let server = Server::start(&[
        "--max-connections",
        "100",
        "--max-connections-per-address",
        "10",
        "--heartbeat",
        "3600",
        "--metrics",
        "0",
    ]);
    let mut pair = Pair::start(&server).await;
    let mut silent = Vec::new();
    for _ in 0..110 {
        silent.push(Client::open(&server.address, PATH, &[]).await.unwrap());
    }
    pair.resume(&server).await;
    eventually("only the seated stay past the limit", async || server.metric("noughts_sockets").await == 10.0).await;
    pair.play("b2").await;
}

#[tokio::test]
async fn watchers_and_devices_are_limited() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    let key = pair.host.key();
    let mut crowd = join_all((0..101).map(|_| server.connect())).await;
    let answers = join_all(crowd.iter_mut().map(|client| client.watch(&key.code))).await;
    assert_eq!(answers.into_iter().filter_map(Result::err).collect::<Vec<_>>(), ["too_many_watchers"]);

    let _devices = join_all((0..7).map(|_| server.resume(&pair.host))).await;
    let mut ninth = server.connect().await;
    ninth.send(serde_json::to_string(&Request { id: 1, command: Command::Resume(key) }).unwrap()).await;
    let answer = ninth.next_text().await.unwrap();
    assert!(answer.contains("too_many_devices") && answer.contains(r#""retry":true"#), "{answer}");
    assert_eq!(pair.play(WIN).await.watchers, 100);
}

#[tokio::test]
async fn guessing_is_limited_and_then_learns_nothing_but_seats_still_open() {
    let server = Server::start(&["--visits-per-minute", "1"]);
    let mut pair = Pair::start(&server).await;
    let mut guesser = server.connect().await;
    for _ in 0..8 {
        assert_eq!(guesser.watch("0000-0000").await.unwrap_err(), "unknown_room");
    }
    for code in ["0000-0000".to_owned(), pair.host.key().code] {
        assert_eq!(guesser.watch(&code).await.unwrap_err(), "too_many_visits");
        assert_eq!(guesser.join(&code).await.unwrap_err(), "too_many_visits");
        assert_eq!(guesser.resume(SeatKey { code, secret: secret() }).await.unwrap_err(), "too_many_visits");
    }
    pair.resume(&server).await;
    assert!(pair.play(WIN).await.end.is_some());
}

#[tokio::test]
async fn forwarded_addresses_are_believed_only_from_a_trusted_proxy() {
    for (proxy, afterwards) in [("127.0.0.1", "unknown_room"), ("127.0.0.2", "too_many_visits")] {
        let server = Server::start(&["--visits-per-minute", "1", "--trust-proxy", proxy]);
        let guess = async |hops: &str| {
            let mut client = Client::open(&server.address, PATH, &[("x-forwarded-for", hops)]).await.unwrap();
            client.watch("0000-0000").await.unwrap_err()
        };
        // The client writes the first hop, and can choose any address in its own /64.
        for n in 0..10 {
            assert_eq!(guess(&format!("192.0.2.{n}, 2001:db8::{n}")).await, "unknown_room");
        }
        assert_eq!(guess("2001:db8::ffff").await, "too_many_visits");
        for same in ["[2001:db8::1]:4711", "[2001:db8::1]"] {
            assert_eq!(guess(same).await, "too_many_visits");
        }
        assert_eq!(guess("2001:db8:1::1").await, afterwards);
    }
}

#[tokio::test]
async fn a_flood_is_refused_by_name() {
    let server = Server::start(&[]);
    let mut flooder = server.connect().await;
    for _ in 0..1000 {
        flooder.send(r#"{"id":1,"command":"ping"}"#).await;
    }
    for _ in 0..100 {
        flooder.next().await.unwrap();
    }
    assert!(Pair::start(&server).await.play(WIN).await.end.is_some());
    for _ in 100..1000 {
        if let Err(refusal) = flooder.next().await {
            return assert_eq!(refusal, "too_fast");
        }
    }
    panic!("every request was allowed");
}

#[tokio::test]
async fn a_watcher_who_does_not_read_holds_up_nobody_and_is_dropped() {
    let server = Server::start(&["--heartbeat", "3"]);
    let mut pair = Pair::start(&server).await;
    pair.host.ask(Command::Rename(player(&"👨‍👩‍👧‍👦".repeat(20), "cross"))).await.unwrap();
    let mut stuck = server.connect().await;
    stuck.watch(&pair.host.key().code).await.unwrap();
    // Asks for two megabytes, which is several times what the buffers on the way can hold.
    let list = Request { id: 0, command: Command::List(vec![pair.host.key(); 20]) };
    for _ in 0..99 {
        stuck.send(serde_json::to_string(&list).unwrap()).await;
    }
    assert_eq!(pair.play("b2").await.watchers, 1);
    tokio::join!(pair.host.until(|room| room.watchers == 0), pair.guest.until(|room| room.watchers == 0));
    pair.play("a1").await;
}

#[tokio::test]
async fn oversized_headers_are_refused() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    stream.write_all(format!("GET / HTTP/1.1\r\nx: {}\r\n\r\n", "x".repeat(65_536)).as_bytes()).await.unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}
