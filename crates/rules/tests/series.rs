use noughts_rules::{Score, Seat, Series, SeriesError, Standing};

const ONE: Option<Seat> = Some(Seat::One);
const TWO: Option<Seat> = Some(Seat::Two);

fn after(length: u8, results: &[Option<Seat>]) -> Series {
    let mut series = Series::new(length, Seat::One).unwrap();
    results.iter().for_each(|&winner| series.record(winner).unwrap());
    series
}

#[test]
fn a_series_ends_as_soon_as_it_cannot_be_caught() {
    assert_eq!(after(5, &[ONE, ONE]).standing(), Standing::Open);
    assert_eq!(after(5, &[ONE, ONE, ONE]).standing(), Standing::Won(Seat::One));
    assert_eq!(after(4, &[TWO, TWO]).standing(), Standing::Open);
    assert_eq!(after(3, &[TWO, TWO]).record(ONE), Err(SeriesError::Over));
}

#[test]
fn draws_count_as_games_played() {
    assert_eq!(after(5, &[None, None, TWO, TWO]).standing(), Standing::Won(Seat::Two));
    assert_eq!(after(3, &[None, None, ONE]).standing(), Standing::Won(Seat::One));
}

#[test]
fn a_level_series_takes_deciders_until_one_is_won() {
    assert_eq!(after(3, &[ONE, TWO, None]).standing(), Standing::Level);
    assert_eq!(after(3, &[ONE, TWO, None, None]).standing(), Standing::Level);
    assert_eq!(after(3, &[ONE, TWO, None, None, TWO]).standing(), Standing::Won(Seat::Two));
}

#[test]
fn a_million_drawn_deciders_are_recorded_without_a_hang() {
    let mut series = after(1, &vec![None; 1_000_000]);
    assert_eq!(series.standing(), Standing::Level);
    series.record(TWO).unwrap();
    assert_eq!(series.standing(), Standing::Won(Seat::Two));
}

#[test]
fn the_start_alternates_whoever_wins() {
    let starters = [0, 1, 2, 3].map(|games| after(9, &[ONE, None, ONE][..games]).next_starter());
    assert_eq!(starters, [Seat::One, Seat::Two, Seat::One, Seat::Two]);
}

#[test]
fn the_length_runs_from_1_to_99() {
    assert_eq!([0, 1, 99, 100].map(|length| Series::new(length, Seat::One).is_ok()), [false, true, true, false]);
}

#[test]
fn retracting_removes_the_latest_matching_result() {
    let mut score: Score = [ONE, TWO, ONE, None].into_iter().collect();
    score.retract(ONE);
    assert_eq!(score.results(), [ONE, TWO, None]);
}
