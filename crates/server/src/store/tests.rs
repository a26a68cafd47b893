use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::room::tests::{after, invite, key, player};

fn store(max_rooms: u32) -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::open(&folder.path().join("games.db"), max_rooms).unwrap(), folder)
}

fn day(days: u64) -> Time {
    Time::default() + Duration::from_hours(24 * days)
}

#[tokio::test]
async fn of_two_writes_to_one_version_only_the_first_is_kept() {
    let (store, _folder) = store(10);
    let (code, room, now) = (key(0).code(), invite(day(0)), day(0));
    store.save(code, &room, now).await.unwrap();
    assert_eq!(store.save(code, &room, now).await, Err(Refusal::Stale));

    let [first, second] = [1, 2].map(|n| room.join(&key(n), player("nought"), &after(0)).unwrap().unwrap());
    let results = tokio::join!(biased; store.save(code, &first, now), store.save(code, &second, now));
    assert_eq!(results, (Ok(()), Err(Refusal::Stale)));
    assert_eq!(store.remove(code, room.version()).await, Err(Refusal::Stale));
    assert_eq!(store.load(code, now).await, Ok(Some(first)));
}

#[tokio::test]
async fn an_invite_lasts_a_week_and_a_game_thirty_days() {
    let (store, _folder) = store(10);
    let (unanswered, answered, room) = (key(0).code(), key(1).code(), invite(day(0)));
    let game = room.join(&key(2), player("nought"), &after(86_400)).unwrap().unwrap();
    for (code, room) in [(unanswered, &room), (answered, &room), (answered, &game)] {
        store.save(code, room, day(0)).await.unwrap();
    }
    for (code, days, kept) in
        [(unanswered, 6, true), (unanswered, 7, false), (answered, 30, true), (answered, 31, false)]
    {
        assert_eq!(store.load(code, day(days)).await.unwrap().is_some(), kept, "on day {days}");
    }
    assert_eq!(store.save(unanswered, &invite(day(7)), day(7)).await, Ok(()), "an expired code is free");
}

#[tokio::test]
async fn a_sweep_frees_the_places_of_expired_rooms_and_no_others() {
    let (store, _folder) = store(3);
    let [first, last, young, extra] =
        ["0000-0000", "YYYY-YYYY", "5555-5555", "1234-5678"].map(|code| code.parse().unwrap());
    for (code, days) in [(first, 0), (last, 0), (young, 5)] {
        store.save(code, &invite(day(days)), day(days)).await.unwrap();
    }
    assert_eq!(store.save(extra, &invite(day(8)), day(8)).await, Err(Refusal::TooManyRooms));

    store.sweep(day(8)).await.unwrap();
    for (code, kept) in [(first, false), (last, false), (young, true)] {
        assert_eq!(store.load(code, day(0)).await.unwrap().is_some(), kept);
    }
    assert_eq!(store.save(extra, &invite(day(8)), day(8)).await, Ok(()));
}
