use noughts_rules::{Game, Mark, RuleSet};

/// A game of five in a row on any board as SGF, with X as Black; `None` for any other game.
pub fn to_sgf(game: &Game) -> Option<String> {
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
    for (cell, side) in game.moves().iter().zip(['B', 'W'].into_iter().cycle()) {
        text.extend([';', side, '[', char::from(b'a' + cell.column()), char::from(b'a' + cell.row()), ']']);
    }
    Some(text + ")\n")
}
