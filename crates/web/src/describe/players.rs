use noughts_protocol::online::group::animal;
use noughts_protocol::player::Symbol;
use noughts_rules::{Level, RuleSet, Rung, Seat};

use crate::board::Cast;
use crate::phrase::{Phrase, say};
use crate::profile::challenge::Challenge;
use crate::profile::people::Person;
use crate::profile::stored_game::Opponent;

/// A matched computer is named by its `rung`, where it has just one.
pub fn level(challenge: Challenge, rung: Option<Rung>, rules: RuleSet) -> Phrase {
    match challenge {
        Challenge::Fixed(Level::Easy) => say::level_easy(),
        Challenge::Fixed(Level::Medium) => say::level_medium(),
        Challenge::Fixed(Level::Hard) => say::level_hard(),
        Challenge::Fixed(Level::Best) if rules.is_solved() => say::level_perfect(),
        Challenge::Fixed(Level::Best) => say::level_best(),
        Challenge::Fixed(other) => say::verbatim(other.name()),
        Challenge::Matched => rung.map_or_else(say::level_matched, |rung| say::level_numbered(rung.number().into())),
    }
}

/// One of this device's `people`, wherever they sit. The second of two with one name is numbered.
pub fn person(person: &Person, people: &[Person]) -> Phrase {
    let earlier = people.iter().take_while(|other| other.id != person.id);
    match (person.player.name.as_str(), earlier.filter(|other| other.is_called(&person.player.name)).count()) {
        ("", _) => unnamed(person.number),
        (name, 0) => say::verbatim(name),
        (name, namesakes) => say::player_with_mark(say::verbatim(&(namesakes + 1).to_string()), say::verbatim(name)),
    }
}

fn unnamed(number: u16) -> Phrase {
    match number {
        1 => say::player_one(),
        2 => say::player_two(),
        _ => say::player_numbered(number.into()),
    }
}

/// What a card shows until a name is typed.
pub fn default_name(cast: &Cast, seat: Seat, rules: RuleSet) -> Phrase {
    if let Some(title) = &cast.titles[seat as usize] {
        return title.clone();
    }
    match (cast.opponent, seat) {
        _ if cast.you == Some(seat) => say::you(),
        (Opponent::Computer(chosen), _) => level(chosen, cast.rung, rules),
        (Opponent::Online, _) if cast.you.is_some() => say::friend(),
        (Opponent::Online, Seat::One) => say::host(),
        (Opponent::Online, Seat::Two) => say::guest(),
        (Opponent::Person, _) => unnamed(cast.numbers[seat as usize]),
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
