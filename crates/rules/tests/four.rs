use std::collections::HashMap;

use noughts_rules::{Position, RuleSet};

/// For each number of moves from 1, the distinct positions and the sequences that reach them.
fn counts(rules: RuleSet, moves: usize) -> Vec<(usize, u64)> {
    let mut reached = HashMap::from([(Position::new(rules), 1)]);
    let step = |_| {
        let mut next = HashMap::new();
        for (position, ways) in &reached {
            for cell in position.legal_moves() {
                let mut after = position.clone();
                after.play(cell).unwrap();
                *next.entry(after).or_insert(0) += ways;
            }
        }
        reached = next;
        (reached.len(), reached.values().sum())
    };
    (0..moves).map(step).collect()
}

#[test]
fn four_has_the_published_numbers_of_positions_and_sequences() {
    let (positions, sequences): (Vec<_>, Vec<_>) = counts(RuleSet::Four, 8).into_iter().unzip();
    assert_eq!(positions, [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275]);
    assert_eq!(sequences, [7, 49, 343, 2_401, 16_807, 117_649, 823_536, 5_673_234]);
}

#[test]
fn the_smallest_board_for_four_has_the_published_number_of_positions() {
    let positions: usize = counts("4x4k4g".parse().unwrap(), 16).into_iter().map(|(positions, _)| positions).sum();
    assert_eq!(1 + positions, 161_029);
}

#[test]
fn pointing_anywhere_in_a_column_means_its_next_cell() {
    let position: Position = "four d d".parse().unwrap();
    for cell in RuleSet::Four.cells().filter(|cell| cell.column() == 3) {
        assert_eq!(position.target(cell).to_string(), "d3");
    }
    assert_eq!(RuleSet::Four.rows_from_top().collect::<Vec<_>>(), [5, 4, 3, 2, 1, 0]);
}
