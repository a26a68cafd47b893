use noughts_rules::{Cell, Game, Mark, RuleSet};

/// A game of five in a row on any board as SGF, with X as Black; `None` for any other game.
///
/// Each of the `variations` is a whole line from the empty board, and branches off where it differs.
pub fn to_sgf(game: &Game, variations: &[Game]) -> Option<String> {
    let rules = Some(game.rules()).filter(|rules| rules.line_length() == 5)?;
    let (width, height) = (rules.width(), rules.height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let rule = if rules == RuleSet::GomokuExact { "Standard" } else { "Freestyle" };
    let result = game.position().outcome().map_or("", |outcome| match outcome.winner() {
        Some(Mark::X) => "RE[B+]",
        Some(Mark::O) => "RE[W+]",
        None => "RE[0]",
    });
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{rule}]{result}");
    let lines: Vec<&[Cell]> = [game].into_iter().chain(variations).map(Game::moves).collect();
    write_moves(&mut text, game.moves(), &lines, 0);
    Some(text + ")\n")
}

/// Writes the rest of some lines that agree in their first `ply` moves.
fn write_moves(text: &mut String, game: &[Cell], lines: &[&[Cell]], ply: usize) {
    let mut branches: Vec<(_, Vec<&[Cell]>)> = Vec::new();
    for &line in lines.iter().filter(|line| line.len() > ply) {
        // Readers take the first variation for the game, so a line that goes past its end repeats its last move.
        let key = (line[ply], ply + 1 == game.len() && line.len() > game.len() && line.starts_with(game));
        match branches.iter_mut().find(|(other, _)| *other == key) {
            Some((_, lines)) => lines.push(line),
            None => branches.push((key, vec![line])),
        }
    }
    for ((cell, _), lines) in &branches {
        let [column, row] = [cell.column(), cell.row()].map(|index| char::from(b'a' + index));
        text.extend((branches.len() > 1).then_some('('));
        text.extend([';', ['B', 'W'][ply % 2], '[', column, row, ']']);
        write_moves(text, game, lines, ply + 1);
        text.extend((branches.len() > 1).then_some(')'));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn branches_are_variations_and_the_main_line_is_the_game_alone() {
        let game: Game = "gomoku h8 i7 a1".parse().unwrap();
        let branches = ["h8 g7 b2", "h8 g7 c3", "h8 i7 a1 d4"].map(|moves| format!("gomoku {moves}").parse().unwrap());
        let text = to_sgf(&game, &branches).unwrap();
        assert!(text.ends_with(";B[hh](;W[ig](;B[aa])(;B[aa];W[dd]))(;W[gg](;B[bb])(;B[cc])))\n"), "{text}");
        assert_eq!(crate::read(&text, None).unwrap().games[0].game, game);
    }
}
