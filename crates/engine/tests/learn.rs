//! Learning for large boards. Games are seeded and budgets are in nodes, so every run is the same.

use std::fs;

use noughts_engine::learn::{Descent, Recipe, Round, Span, Transcript, compare, fit, games, untrained};
use noughts_rules::RuleSet::{Gomoku, Renju};

const WEIGHTS: &[u8] = include_bytes!("../weights/rows.bin");

#[test]
fn a_transcript_reads_back_as_it_was_written() {
    for text in games(Gomoku, WEIGHTS, 200, Span::Early, 1).unwrap().take(5).map(|game| game.to_string()) {
        assert_eq!(text.parse::<Transcript>().unwrap().to_string(), text);
    }
}

#[test]
fn bad_transcripts_and_weights_are_refused() {
    for text in ["", "gomoku h8", "classic | a1,a1,0", "gomoku h8 | h8,h8,0", "gomoku | a1,a1", "gomoku | a1,a1,99999"]
    {
        assert!(text.parse::<Transcript>().is_err(), "{text}");
    }
    assert!(games(Gomoku, &WEIGHTS[1..], 200, Span::Early, 1).is_err());
}

#[test]
fn whole_games_branch_off_each_other_and_so_reach_crowded_boards() {
    let [early, whole] = [Span::Early, Span::Whole].map(|span| {
        let (mut branched, mut late, mut before) = (0, 0, Vec::new());
        for text in games(Gomoku, WEIGHTS, 200, span, 1).unwrap().take(200).map(|game| game.to_string()) {
            let (opening, turns) = text.split_once('|').unwrap();
            let mut record: Vec<_> = opening.split_whitespace().map(String::from).collect();
            let (start, shared) = (record.len(), record.iter().zip(&before).take_while(|(a, b)| a == b).count());
            record.extend(turns.split_whitespace().map(|turn| turn.split(',').next().unwrap().to_owned()));
            // Two games can share their first mark by chance.
            branched += usize::from(shared == start - 1 && shared > 2);
            late += record.len().saturating_sub(start.max(50));
            before = record;
        }
        (branched, late)
    });
    assert!(early.0 == 0 && whole.0 > 100 && whole.1 > early.1, "{early:?} and {whole:?}");
}

/// An untrained network after so many passes over some games by `teacher`.
fn taught(teacher: &[u8], passes: [usize; 2]) -> [(Vec<u8>, f32, f32); 2] {
    let played: Vec<_> = games(Gomoku, teacher, 200, Span::Early, 1).unwrap().take(800).collect();
    passes.map(|passes| {
        let (file, errors) = fit(Gomoku, &untrained(1), &played, Descent { passes, rate: 0.5, lambda: 0.85, seed: 1 });
        (file, errors.score, errors.policy)
    })
}

#[test]
fn a_network_learns_the_scores_and_moves_of_good_games() {
    let [(_, score, policy), (_, new_score, new_policy)] = taught(WEIGHTS, [0, 6]);
    assert!(new_score < 0.8 * score && new_policy < 0.8 * policy, "{score} to {new_score}, {policy} to {new_policy}");
}

#[test]
fn a_network_learns_from_the_games_of_random_weights() {
    let random = untrained(1);
    let [(_, _, policy), (learned, _, new_policy)] = taught(&random, [0, 6]);
    assert!(new_policy < 0.8 * policy, "{policy} to {new_policy}");
    assert!(compare(Gomoku, [&learned, &random], 20, 200, 1).unwrap() > 0.7);
}

#[test]
fn a_run_that_was_stopped_ends_with_the_same_bytes() {
    let first = Round { batches: 1, nodes: 50, ..Recipe::ROWS.rounds[0] };
    let rounds = &[first, first, Round { batches: 2, nodes: 80, span: Span::Whole, ..first }];
    let recipe = Recipe { batch: 12, rounds, ..Recipe::ROWS };
    let [whole, stopped, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let train = |recipe: Recipe<'_>, folder: &tempfile::TempDir| {
        let mut made = Vec::new();
        recipe.train(folder.path(), 4, &mut |round, _| made.push(round)).unwrap();
        (made, fs::read(folder.path().join("rows-4.bin")).unwrap())
    };
    let (_, bytes) = train(recipe, &whole);
    for name in ["games-1-1.txt", "rows-1.bin", "games-2-1.txt", "rows-2.bin", "games-3-2.txt"] {
        fs::copy(whole.path().join(name), stopped.path().join(name)).unwrap();
    }
    fs::write(stopped.path().join("games-3-1.part"), "gomoku h8 |").unwrap();
    assert!(train(recipe, &stopped) == (vec![3, 4], bytes.clone()));
    assert!(train(Recipe { seed: 2, ..recipe }, &other).1 != bytes);
}

#[test]
fn a_network_for_renju_begins_as_its_parent_and_then_each_side_learns_its_own() {
    let adapted = |passes| {
        let folder = tempfile::tempdir().unwrap();
        let renju = Recipe::renju(WEIGHTS);
        let recipe =
            Recipe { batch: 60, rounds: &[Round { batches: 1, nodes: 100, passes, ..renju.rounds[0] }], ..renju };
        recipe.train(folder.path(), 1, &mut |_, _| ()).unwrap();
        fs::read(folder.path().join("rows-1.bin")).unwrap()
    };
    let (unchanged, learned) = (adapted(0), adapted(20));
    let changes = unchanged.iter().zip(WEIGHTS.iter().cycle()).filter(|(new, old)| new != old).count();
    assert!(unchanged.len() == 2 * WEIGHTS.len() && changes < WEIGHTS.len() / 50, "{changes}");
    assert!(learned[..WEIGHTS.len()] != learned[WEIGHTS.len()..]);
    assert!(games(Renju, &learned, 100, Span::Whole, 1).unwrap().next().is_some());
}
