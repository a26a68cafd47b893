//! Winning lines: each ends in the win, and no other defence outlasts it.

use noughts_rules::{Mark, Move, Setup};

use super::*;

const FOR_A_LINE: u64 = 3_000_000;

fn after(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.make(played).unwrap();
    next
}

/// Found by an engine that has not seen the position, and checked to be no longer than was asked and to win.
fn line(engine: &mut Engine, position: &Position, winner: Mark, plies: usize) -> Vec<Move> {
    engine.forget();
    let line = engine.winning_line(position, winner, plies as u16, Budget::nodes(FOR_A_LINE));
    let line = line.unwrap_or_else(|| panic!("{} is not won within {plies}", position.setup()));
    let end = line.iter().fold(position.clone(), |position, &played| after(&position, played));
    assert!(line.len() <= plies && end.outcome().unwrap().winner() == Some(winner), "{}", position.setup());
    line
}

/// Follows a line, and at each of the loser's turns tries the other moves near its next.
fn assert_no_defence_lasts_longer(engine: &mut Engine, start: &Position, winner: Mark, shown: &[Move]) {
    let mut position = start.clone();
    for (index, &played) in shown.iter().enumerate() {
        let is_near = |cell: &Cell| {
            let apart = |to: Cell| to.column().abs_diff(cell.column()).max(to.row().abs_diff(cell.row()));
            played.cell().is_none_or(|to| apart(to) <= 2)
        };
        if position.turn() != Some(winner) {
            let others = position.legal_moves().filter(is_near).map(Move::Mark);
            for other in others.chain(position.can_pass().then_some(Move::Pass)) {
                line(engine, &after(&position, other), winner, shown.len() - index - 1);
            }
        }
        position = after(&position, played);
    }
}

#[test]
fn a_win_from_late_in_a_game_is_played_out_and_no_other_defence_lasts_longer() {
    for rules in ["gomoku", "gomoku-exact", "renju", "ultimate", "ultimate-most", "6x6k4", "10x8k4g", "four"] {
        let (mut engine, mut lengths) = (Engine::new(4), Vec::new());
        // Many games end in short wins alone.
        while lengths.len() < 4 || lengths.len() < 12 && lengths.iter().all(|&plies| plies <= 6) {
            let mut game: Game = rules.parse().unwrap();
            while let Ok(played) = engine.choose_move(&game, Level::Medium.into(), Budget::nodes(0)) {
                game.make(played).unwrap();
            }
            for _ in 0..2 {
                (0..5).for_each(|_| _ = game.undo());
                let winner = match engine.solve(&game, Budget::nodes(50_000)).unwrap() {
                    Some(Value::Win { .. }) => game.turn().unwrap(),
                    Some(Value::Loss { .. }) => game.turn().unwrap().other(),
                    _ => continue,
                };
                let shown = line(&mut engine, &game, winner, u16::MAX.into());
                assert_no_defence_lasts_longer(&mut engine, &game, winner, &shown);
                lengths.push(shown.len());
            }
        }
        assert!(lengths.iter().any(|&plies| plies > 6), "{rules}: {lengths:?}");
    }
}

#[test]
fn no_line_on_a_large_board_is_shorter_than_plain_search_can_hold_out() {
    let (mut engine, mut rng, mut long_lines) = (Engine::new(0), Rng::with_seed(5), 0);
    for rules in ["gomoku", "gomoku-exact", "9x8k4"].repeat(25) {
        let game = crowded(rules.parse().unwrap(), &mut rng);
        let Some((value, Some(line))) = engine.solve_line(&game, Budget::nodes(50_000)).unwrap() else { continue };
        let mut known = HashMap::new();
        let best = game.legal_moves().map(|cell| plain(&game, cell, 9, &mut known)).max().unwrap();
        assert_same(value, best, &game.to_string());
        assert!(best == 0 || line.len() as i32 >= 100 - best.abs(), "{game}: {line:?}");
        long_lines += usize::from(best != 0 && line.len() > 2);
    }
    assert!(long_lines > 0);
}

#[test]
fn the_defence_makes_every_four_that_puts_the_end_off() {
    let position = "gomoku x:g8 x:h8 x:i8 x:g10 x:h10 x:i10 o:a1 o:b1 o:c1 o:o15 o:o14 o:o13 turn:o".parse().unwrap();
    assert_eq!(line(&mut Engine::new(0), &position, Mark::X, 100).len(), 8);
    assert_eq!(Engine::new(0).winning_line(&position, Mark::X, 6, Budget::nodes(100_000)), None);
    assert_eq!(Engine::new(0).winning_line(&position, Mark::O, 100, Budget::nodes(100_000)), None);
}

#[test]
fn a_result_is_kept_when_the_budget_ends_before_its_line() {
    let position = "gomoku x:g8 x:h8 x:i8 x:g10 x:h10 x:i10 o:a1 o:b1 o:c1 o:o15 o:o14 o:o13 turn:o".parse().unwrap();
    let mut budgets = (0..FOR_A_LINE).step_by(10).map(Budget::nodes);
    let least = budgets.find(|&budget| Engine::new(0).solve(&position, budget) != Ok(None)).unwrap();
    assert!(matches!(Engine::new(0).solve_line(&position, least), Ok(Some((Value::Loss { .. }, None)))));
}

fn solved(position: &Position) -> (Value, String) {
    let (value, line) = Engine::new(0).solve_line(position, Budget::nodes(FOR_A_LINE)).unwrap().unwrap();
    assert_eq!(Engine::new(0).solve(position, Budget::nodes(FOR_A_LINE)), Ok(Some(value)));
    (value, line.unwrap().iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let (value, line) = solved(&"renju x:h8 x:i8 x:j9 x:j10 x:o3 o:l6 o:m5 o:n4 turn:o".parse().unwrap());
    assert!(value == Value::Win { plies: Some(3) } && line.starts_with("k7 ") && line.ends_with(" j8"), "{line}");
}

#[test]
fn after_a_pass_a_lost_position_is_drawn_by_another() {
    assert_eq!(solved(&"renju x:g8 x:h8 x:i8 x:j8 pass".parse().unwrap()), (Value::Draw, "pass".into()));
}

#[test]
fn black_passes_when_no_point_is_allowed() {
    let named = |names: &str, cell: Cell| names.split(' ').any(|name| name.parse() == Ok(cell));
    for (white, expected) in
        [("d2 d3 d4 d5", (Value::Loss { plies: Some(2) }, "pass d1")), ("d2", (Value::Draw, "pass d1"))]
    {
        // Pairs of columns that alternate by row make no line, and d1 would make six.
        let mark = |cell: Cell| match () {
            () if named(white, cell) => Mark::O,
            () if named("c1", cell) => Mark::X,
            () => [Mark::X, Mark::O][usize::from(cell.column() / 2 + cell.row()) % 2],
        };
        let mut setup = Setup::new(RuleSet::Renju);
        setup.marks.extend(RuleSet::Renju.cells().filter(|&cell| !named("d1", cell)).map(|cell| (cell, mark(cell))));
        let (value, line) = solved(&Position::set_up(&setup).unwrap());
        assert_eq!((value, line.as_str()), expected);
    }
}
