//! Learning for large boards. Games are seeded and budgets are in nodes, so every run is the same.

use noughts_engine::learn::{Transcript, fit, games};

const WEIGHTS: &[u8] = include_bytes!("../weights/rows.bin");

#[test]
fn a_transcript_reads_back_as_it_was_written() {
    for text in games(WEIGHTS, 200, 1).unwrap().take(5).map(|game| game.to_string()) {
        assert_eq!(text.parse::<Transcript>().unwrap().to_string(), text);
    }
}

#[test]
fn bad_transcripts_and_weights_are_refused() {
    for text in ["", "gomoku h8", "classic | a1,a1,0", "gomoku h8 | h8,h8,0", "gomoku | a1,a1", "gomoku | a1,a1,99999"]
    {
        assert!(text.parse::<Transcript>().is_err(), "{text}");
    }
    assert!(games(&WEIGHTS[1..], 200, 1).is_none());
}

#[test]
fn a_network_learns_from_the_games_of_random_weights() {
    let (random, _) = fit(&[], 0, &mut |_| ());
    let played: Vec<_> = games(&random, 200, 1).unwrap().take(200).collect();
    let [(_, before), (learned, after)] = [0, 3].map(|passes| fit(&played, passes, &mut |_| ()));
    assert!(after.score < 0.8 * before.score && after.policy < 0.8 * before.policy, "{before:?} to {after:?}");
    assert!(games(&learned, 200, 1).unwrap().next().is_some());
}
