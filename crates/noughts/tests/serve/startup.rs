//! Starting and stopping: flags, ports and the database file.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use noughts_protocol::online::{PATH, Terms};
use rusqlite::Connection;

use crate::support::process::{command, failure, failure_of, folder, limited};
use crate::support::{Client, Pair, Server, eventually};

#[tokio::test]
async fn the_address_is_printed_once_it_answers() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(server.http("GET /", "").await.status, 200);
    assert_eq!(server.connect().await.hello.unwrap().base, None);
}

#[test]
fn a_busy_port_is_named() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port().to_string();
    let error = failure(folder().path(), &["--db", "games.db", "--port", &port]);
    assert!(error.contains(&format!("port {port} is in use")), "{error}");
}

#[test]
fn bad_flags_are_explained() {
    let cases: [(&[&str], &str); 12] = [
        // An address reserved for documentation, which no computer has.
        (&["--host", "203.0.113.1"], "cannot listen on 203.0.113.1"),
        (&["--lan", "--host", "127.0.0.1"], "--lan cannot work"),
        (&["--public-url", "example.org"], "such as https://"),
        (&["--public-url", "https://example.org/#x"], "such as https://"),
        (&["--allow-frames", "*"], "such as https://school.example"),
        (&["--allow-frames", "https://a.test; script-src *"], "such as https://school.example"),
        (&["--heartbeat", "0"], "--heartbeat"),
        (&["--db", "mysql://127.0.0.1/games"], "must start with postgres://"),
        (&["--db", "host=127.0.0.1 password=hunter2"], "URL: it must start with postgres://"),
        (&["--trust-proxy", "localhost"], "such as 10.0.0.0/8"),
        (&["--metrics", "on"], "such as 9333"),
        (&["--db", "."], "cannot use the database .: it is not a file"),
    ];
    for (flags, expected) in cases {
        let error = failure(folder().path(), &[&["--port", "0"], flags].concat());
        assert!(error.contains(expected), "{flags:?}: {error}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_it_cleanly_and_leaves_one_whole_file() {
    for signal in ["-INT", "-TERM", "-HUP"] {
        let mut server = Server::start(&[]);
        let mut pair = Pair::start(&server).await;
        pair.play("b2").await;
        server.signal(signal);
        assert_eq!([pair.host.refusal().await, pair.guest.refusal().await], ["restarting"; 2]);
        let (status, log) = server.finish();
        assert!(status.success() && log.is_empty(), "{status}: {log}");
        assert!(!server.folder.path().join("games.db-wal").exists());
        server.restart();
        assert_eq!(pair.resume(&server).await.game.to_string(), "classic b2");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn under_nohup_it_outlives_its_terminal() {
    let server = Server::run(folder(), |folder| {
        let mut command = limited(folder, "trap '' HUP;");
        command.args(["serve", "--no-open", "--port", "0"]);
        command
    });
    server.signal("-HUP");
    assert_eq!(Pair::start(&server).await.play("b2").await.game.to_string(), "classic b2");
}

#[tokio::test]
async fn it_serves_with_nobody_reading_its_output() {
    let mut server = Server::start(&[]);
    server.kill();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command =
        command(server.folder.path(), &["--db", "games.db", "--port", server.address.split_once(':').unwrap().1]);
    server.process = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    while TcpStream::connect(&server.address).is_err() {
        assert_eq!(server.process.try_wait().unwrap(), None);
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    assert_eq!(server.http("GET /", "").await.status, 200);
}

#[test]
fn a_path_that_only_resembles_a_connection_string_is_still_a_file() {
    let server = Server::on("data/host=one/games.db", &[]);
    assert!(server.folder.path().join("data/host=one/games.db").is_file());
}

#[cfg(target_os = "linux")]
#[test]
fn the_database_is_in_the_data_folder_by_default() {
    let server = Server::start_in(folder(), &[]);
    assert!(server.folder.path().join("noughts/noughts.db").is_file());
}

#[tokio::test]
async fn lan_prints_the_address_that_pages_are_told_to_use_and_its_qr_code() {
    let interfaces = if_addrs::get_if_addrs().unwrap();
    if !interfaces.iter().any(|it| it.is_oper_up() && it.ip().is_ipv4() && !it.is_loopback()) {
        return assert!(failure(folder().path(), &["--lan", "--port", "0", "--db", "games.db"]).contains("no network"));
    }
    let server = Server::start(&["--lan"]);
    let base = server.connect().await.hello.unwrap().base.unwrap();
    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    assert!(interfaces.iter().any(|it| !it.is_loopback() && base == format!("http://{}:{port}/", it.ip())), "{base}");
    assert!(server.greeting.contains(&format!("Others can play at {base}\n")) && server.greeting.contains("█▀▀▀▀▀█"));
}

#[tokio::test]
async fn the_public_address_is_told_to_pages_and_accepted_as_their_origin() {
    let server = Server::start(&["--public-url", "https://example.org/play"]);
    assert!(server.greeting.contains("Others can play at https://example.org/play/\n"));
    assert_eq!(server.connect().await.hello.unwrap().base.unwrap(), "https://example.org/play/");

    let own = format!("http://{}", server.address);
    let origins = [(&*own, true), ("https://example.org", true), ("https://example.org.test", false), ("null", false)];
    for (origin, welcome) in origins {
        assert_eq!(Client::open(&server.address, PATH, &[("origin", origin)]).await.is_ok(), welcome, "{origin}");
    }
}

#[tokio::test]
async fn a_second_server_on_the_same_file_is_refused_and_the_first_plays_on() {
    let server = Server::start(&[]);
    let mut pair = Pair::start(&server).await;
    let error = failure(folder().path(), &["--port", "0", "--db", server.database().to_str().unwrap()]);
    assert!(error.contains("another noughts is using it"), "{error}");
    assert_eq!(pair.play("b2").await.game.to_string(), "classic b2");
}

#[tokio::test]
async fn a_newer_foreign_or_damaged_database_is_refused_and_left_untouched() {
    let mut server = Server::start(&[]);
    Pair::start(&server).await;
    server.kill();
    let path = server.database();
    Connection::open(&path).unwrap().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let sound = fs::read(&path).unwrap();
    let after = |sql| {
        fs::write(&path, &sound).unwrap();
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(&path).unwrap()
    };
    let half = sound.len() / 2;
    let cases = [
        (after("PRAGMA user_version = 99"), "schema 99, from a newer release"),
        (after("PRAGMA application_id = 0; PRAGMA user_version = 0"), "not a Noughts database"),
        ([&sound[..half], &vec![0xff; half]].concat(), "damaged"),
        (sound[..half].to_vec(), "damaged"),
        (b"Eggs, flour and milk\n".repeat(50), "damaged"),
    ];
    for (content, expected) in cases {
        fs::write(&path, &content).unwrap();
        let error = failure(server.folder.path(), &["--port", "0", "--db", "games.db"]);
        assert!(error.contains("games.db") && error.contains(expected), "{error}");
        assert!(fs::read(&path).unwrap() == content, "changed after: {error}");
    }
}

#[tokio::test]
async fn an_emptied_or_missing_database_is_refused_while_its_log_holds_games() {
    let mut server = Server::start(&[]);
    Pair::start(&server).await.play("b2").await;
    server.kill();
    let (path, log) = (server.database(), server.folder.path().join("games.db-wal"));
    let logged = fs::read(&log).unwrap();
    for spoil in [|path| fs::write(path, ""), |path| fs::remove_file(path)] as [fn(&std::path::Path) -> _; 2] {
        spoil(&path).unwrap();
        let before = fs::read(&path).ok();
        let error = failure(server.folder.path(), &["--port", "0", "--db", "games.db"]);
        assert!(error.contains("its -wal file may hold games"), "{error}");
        assert!(fs::read(&log).unwrap() == logged && fs::read(&path).ok() == before);
    }
}

#[test]
fn a_limit_on_file_size_is_named() {
    let home = folder();
    let error = failure_of(limited(home.path(), "ulimit -f 1;").args(["serve", "--port", "0", "--db", "games.db"]));
    assert!(error.contains("may write no file larger than"), "{error}");
}

#[tokio::test]
async fn a_big_database_is_counted_and_checked_after_the_start_unless_it_is_plainly_damaged() {
    let mut server = Server::start(&["--max-rooms", "10001"]);
    let mut pair = Pair::start(&server).await;
    server.kill();
    let more = "WITH RECURSIVE n (i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < 10000)
                INSERT INTO rooms SELECT i * 28000000, 1, 1 << 62, (SELECT state FROM rooms LIMIT 1) FROM n";
    Connection::open(server.database()).unwrap().execute_batch(more).unwrap();
    let sound = fs::read(server.database()).unwrap();
    server.restart();
    let is_full =
        async || server.connect().await.create(Terms::default()).await.is_err_and(|code| code == "too_many_rooms");
    eventually("the rooms have been counted", is_full).await;
    pair.resume(&server).await;
    server.signal("-TERM");
    assert_eq!(server.finish().1, "");

    let half = sound.len() / 2;
    fs::write(server.database(), [&sound[..half], &vec![0; half]].concat()).unwrap();
    assert!(failure(server.folder.path(), &["--port", "0", "--db", "games.db"]).contains("damaged"));

    // The header's count of free pages is wrong, which only the whole check can see.
    fs::write(server.database(), [&sound[..36], &[0, 0, 0, 9], &sound[40..]].concat()).unwrap();
    server.restart();
    let mut line = String::new();
    std::io::BufRead::read_line(&mut std::io::BufReader::new(server.process.stderr.as_mut().unwrap()), &mut line)
        .unwrap();
    assert!(line.contains("the database has failed its check"), "{line}");
}
