use noughts_protocol::online::group::animal;
use noughts_protocol::player::Symbol;
use noughts_rules::{Level, RuleSet, Seat};

use crate::board::Cast;
use crate::phrase::{Phrase, say};
use crate::profile::stored_game::Opponent;

pub fn level(level: Level, rules: RuleSet) -> Phrase {
    match level {
        Level::Easy => say::level_easy(),
        Level::Medium => say::level_medium(),
        Level::Hard => say::level_hard(),
        Level::Best if rules.is_solved() => say::level_perfect(),
        Level::Best => say::level_best(),
        _ => say::verbatim(level.name()),
    }
}

/// What a card shows until a name is typed.
pub fn default_name(cast: &Cast, seat: Seat, rules: RuleSet) -> Phrase {
    if let Some(title) = cast.titles[seat as usize].as_ref().filter(|_| cast.you != Some(seat)) {
        return title.clone();
    }
    match (cast.opponent, seat) {
        _ if cast.you == Some(seat) => say::you(),
        (Opponent::Computer(chosen), _) => level(chosen, rules),
        (Opponent::Online, _) if cast.you.is_some() => say::friend(),
        (Opponent::Online, Seat::One) => say::host(),
        (Opponent::Online, Seat::Two) => say::guest(),
        (Opponent::Person, Seat::One) => say::player_one(),
        (Opponent::Person, Seat::Two) => say::player_two(),
    }
}

/// A player as the subject of a sentence.
pub fn player(cast: &Cast, seat: Seat) -> Phrase {
    let [own, other] = [seat, seat.other()].map(|seat| cast.players[seat as usize].name.as_str());
    match cast.opponent {
        _ if cast.you == Some(seat) => say::you(),
        Opponent::Computer(_) => say::the_computer(),
        _ if cast.titles[seat as usize].is_some() => default_name(cast, seat, RuleSet::default()),
        Opponent::Online if cast.you.is_some() && own.is_empty() => say::your_friend(),
        _ if own.is_empty() => default_name(cast, seat, RuleSet::default()),
        _ if own == other && cast.you.is_none() => say::player_with_mark(mark(cast, seat), say::verbatim(own)),
        _ => say::verbatim(own),
    }
}

pub fn nickname(nickname: u16) -> Phrase {
    let (key, _, number) = animal(nickname);
    number.map_or_else(|| say::nickname(key), |number| say::nickname_numbered(say::nickname(key), number))
}

pub fn mark(cast: &Cast, seat: Seat) -> Phrase {
    symbol(cast.symbol(seat))
}

pub fn symbol(symbol: &Symbol) -> Phrase {
    match symbol.as_str() {
        "cross" => say::cross(),
        "nought" => say::nought(),
        "triangle" => say::triangle(),
        "square" => say::square(),
        "star" => say::star(),
        "heart" => say::heart(),
        text => say::verbatim(text),
    }
}
