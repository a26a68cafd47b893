use noughts_rules::{Cell, Game, MAX_RECORD_BYTES, Mark, MoveError, RecordError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn refusal(record: &str) -> String {
    record.parse::<Game>().unwrap_err().to_string()
}

#[test]
fn reading_forgives_the_ways_people_type() {
    for typed in [
        "CLASSIC B2 A1 c3",
        "classic,b2,a1,c3",
        "  classic\tb2 ,  a1\u{a0}c3 \r\n",
        "\u{feff}classic 1. b2 a1 2.c3",
        "classic 1. b2 1... a1 2. c3",
        "\"classic\";\"b2\";\"a1\";\"c3\"",
    ] {
        assert_eq!(typed.parse::<Game>().unwrap().to_string(), "classic b2 a1 c3", "{typed:?}");
    }
}

#[test]
fn a_refusal_names_the_move_and_the_reason() {
    assert_eq!(refusal("classic b2 b2"), "move 2 (b2) is refused: that cell is taken");
    assert_eq!(refusal("classic a1 a2 b1 b2 c1 c2"), "move 6 (c2) is refused: the game is over");
    assert_eq!(refusal("classic d1"), "move 1 (d1) is refused: that cell is not on the board");
    assert!(refusal("classic b2 a0").starts_with("move 2 (“a0”) cannot be read"));
    assert!(refusal("chess e4").starts_with("“chess” is not a rule set"));
    assert!(refusal("b2 a1").contains("put the rule set first"));
    assert!(refusal(" \r\n").starts_with("the record is empty"));
}

#[test]
fn a_refusal_does_not_echo_long_or_control_text() {
    let message = refusal(&format!("classic \u{1b}[2J{}", "z".repeat(1000)));
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn the_size_limit_is_exact() {
    let padded = |bytes: usize| format!("classic{}", " ".repeat(bytes - "classic".len()));
    assert!(padded(MAX_RECORD_BYTES).parse::<Game>().is_ok());
    assert_eq!(padded(MAX_RECORD_BYTES + 1).parse::<Game>(), Err(RecordError::TooLong));
}

#[test]
fn a_taken_cell_leaves_the_same_side_to_move() {
    let mut game: Game = "classic b2".parse().unwrap();
    assert_eq!(game.play("b2".parse().unwrap()), Err(MoveError::Taken));
    assert_eq!(game.position().turn(), Some(Mark::O));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_refused_or_read_back_the_same(text in "(classic)?( ?[a-dA-C0-9.,é]{0,3}){0,9}|\\PC*") {
        if let Ok(game) = text.parse::<Game>() {
            prop_assert_eq!(game.to_string().parse(), Ok(game));
        }
    }

    #[test]
    fn cells_are_read_as_written(column in 0..26u8, row in 0..26u8) {
        let cell = Cell::new(column, row).unwrap();
        prop_assert_eq!(cell.to_string().parse(), Ok(cell));
    }

    #[test]
    fn undo_and_redo_agree_with_replaying_the_record(steps in prop::collection::vec((0..6u8, 0..4u8, 0..4u8), 0..60)) {
        let mut game = Game::default();
        for (action, column, row) in steps {
            let before = game.clone();
            match action {
                0 if game.undo().is_some() => {
                    let mut redone = game.clone();
                    redone.redo();
                    prop_assert_eq!(redone, before);
                }
                0 => prop_assert!(game.moves().is_empty()),
                1 => prop_assert_eq!(game.redo(), before.undone().first().copied()),
                _ if game.play(Cell::new(column, row).unwrap()).is_ok() => prop_assert!(game.undone().is_empty()),
                _ => prop_assert_eq!(&game, &before),
            }
            let replayed: Game = game.to_string().parse().unwrap();
            prop_assert_eq!(replayed.position(), game.position());
        }
    }
}
