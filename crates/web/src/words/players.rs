use noughts_protocol::player::{Name, Symbol};
use noughts_rules::{Level, RuleSet, Seat};

use super::{capitalised, counted};
use crate::data::settings::Start;
use crate::data::stored_game::Opponent;
use crate::model::{Cast, Scene};

pub fn level(level: Level, rules: RuleSet) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        _ if rules.is_solved() => "Perfect",
        _ => "Best",
    }
}

/// What a card shows until a name is typed.
pub fn default_name(cast: &Cast, seat: Seat, rules: RuleSet) -> &'static str {
    match cast.opponent {
        _ if cast.you == Some(seat) => "You",
        Opponent::Computer(chosen) => level(chosen, rules),
        Opponent::Online if cast.you.is_some() => "Friend",
        Opponent::Online => ["Host", "Guest"][seat as usize],
        Opponent::Person => ["Player 1", "Player 2"][seat as usize],
    }
}

/// A player as the subject of a sentence.
pub fn name(cast: &Cast, seat: Seat) -> String {
    let [own, other] = [seat, seat.other()].map(|seat| &cast.players[seat as usize].name);
    match cast.opponent {
        _ if cast.you == Some(seat) => "You".to_owned(),
        Opponent::Computer(_) => "The computer".to_owned(),
        Opponent::Online if cast.you.is_some() && own.as_str().is_empty() => "Your friend".to_owned(),
        _ if own.as_str().is_empty() => default_name(cast, seat, RuleSet::default()).to_owned(),
        _ if own == other && cast.you.is_none() => format!("{} ({})", isolated(own), symbol(cast.symbol(seat))),
        _ => isolated(own),
    }
}

/// A player and what they do: "You win", "Zoë wins".
pub fn does(cast: &Cast, seat: Seat, verb: &str) -> String {
    format!("{} {verb}{}", name(cast, seat), if cast.you == Some(seat) { "" } else { "s" })
}

/// Stops a right-to-left name from reordering the sentence around it.
fn isolated(name: &Name) -> String {
    let right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    let name = name.as_str();
    if name.contains(right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

pub fn symbol(symbol: &Symbol) -> String {
    match symbol.as_str() {
        "cross" => "X".to_owned(),
        "nought" => "O".to_owned(),
        shape if symbol.is_shape() => capitalised(shape),
        text => text.to_owned(),
    }
}

pub fn name_field(scene: &Scene, seat: Seat) -> String {
    match scene.cast.you {
        Some(you) if you == seat => "Your name".to_owned(),
        _ => format!("{}’s name", default_name(&scene.cast, seat, scene.rules())),
    }
}

pub fn symbol_title(cast: &Cast, seat: Seat) -> String {
    if cast.you == Some(seat) { "Your symbol".to_owned() } else { format!("{}’s symbol", name(cast, seat)) }
}

pub fn symbol_button(cast: &Cast, seat: Seat) -> String {
    let whose = if cast.you == Some(seat) { "Your" } else { ["First", "Second"][seat as usize] };
    format!("{whose} symbol: {}", symbol(cast.symbol(seat)))
}

pub fn start(cast: &Cast, start: Start) -> String {
    let player = |seat| format!("{} ({})", name(cast, seat), symbol(cast.symbol(seat)));
    start.fixed().map_or_else(|| "Take turns".to_owned(), player)
}

/// Between the two cards.
pub fn between(scene: &Scene) -> String {
    match (&scene.series, &scene.score) {
        (Some(series), _) => format!("Best of\u{a0}{}", series.length()),
        (None, Some(score)) => counted(score.draws(), "draw"),
        (None, None) => "v".to_owned(),
    }
}
