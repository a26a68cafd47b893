//! A clock shows only time that is being counted.

use super::*;
use crate::scene::Clock;

/// The guest has 20 seconds for this move.
fn timed() -> Value {
    let mut timed = with(room(4, "classic a1"), "move_ms", json!(20_000));
    timed["terms"]["move_seconds"] = json!(20);
    timed
}

fn own_clock(driver: &Driver) -> (u32, ClockState) {
    driver.shell.scene.seats[1].clock.map(|clock| (clock.seconds, clock.state)).unwrap()
}

fn connections(driver: &Driver) -> usize {
    driver.effects.iter().filter(|effect| **effect == Effect::Connect(true)).count()
}

#[test]
fn the_clock_is_held_without_a_warning_while_the_connection_is_lost_and_across_a_reload() {
    let mut driver = Driver::guest();
    driver.see(timed()).send(Heard::Disconnected).wait(15_000).wait(15_000);
    assert_eq!(own_clock(&driver), (20, ClockState::Held));
    assert_eq!(driver.shown(), "Reconnecting… · The clock is held");
    assert!(!driver.effects.contains(&Effect::Cue(Cue::Attention)));

    let mut driver = driver.reloaded();
    assert_eq!(own_clock(driver.wait(1000).greet().wait(1000)), (20, ClockState::Held));
    assert_eq!(
        own_clock(driver.answer(json!({ "seat": "two", "room": timed() })).wait(1000)),
        (19, ClockState::Running)
    );
}

#[test]
fn a_server_that_falls_silent_during_a_short_clock_is_left_within_seconds() {
    let mut driver = Driver::guest();
    let before = connections(driver.see(timed()));
    assert_eq!(driver.wait(1000).wait(1000).command(), "ping");
    assert_eq!(own_clock(driver.answer(json!({})).wait(1000).wait(1000)), (16, ClockState::Running));
    assert_eq!((own_clock(driver.wait(1000)), connections(&driver)), ((18, ClockState::Held), before));
    assert_eq!(connections(driver.wait(3000).wait(1000)), before + 1);
    assert_eq!(driver.greet().command()["resume"]["code"], CODE);

    let mut untimed = Driver::guest();
    assert_eq!(untimed.wait(10_000).sent().len(), 1);
}

#[test]
fn the_clock_stands_still_for_as_long_as_the_server_holds_it() {
    let mut driver = Driver::guest();
    assert_eq!(own_clock(driver.see(with(timed(), "held_ms", json!(5000))).wait(4000)), (20, ClockState::Held));
    assert_eq!(own_clock(driver.hear(json!({})).wait(3000)), (18, ClockState::Running));
}

#[test]
fn with_two_clocks_the_card_shows_the_one_that_runs_out_first() {
    let mut driver = Driver::guest();
    assert_eq!(
        driver
            .see(with(timed(), "clocks_ms", json!([12_000, 180_000])))
            .shell
            .scene
            .seats
            .map(|seat| seat.clock.unwrap()),
        [
            Clock { seconds: 12, whole_game: None, state: ClockState::Stopped },
            Clock { seconds: 20, whole_game: Some(180), state: ClockState::Running }
        ]
    );
}

#[test]
fn a_claim_that_is_days_away_is_not_counted_down() {
    let mut left = room(4, "classic a1 b2");
    (left["host"]["present"], left["host"]["claim_ms"]) = (json!(false), json!(259_200_000));
    assert!(Driver::guest().see(left).details().ends_with("Your friend is away"));
}
