//! Each person has a symbol, and so has the computer. Two at one board never look alike.

use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::Seat;

use super::opponent::Opponent;
use super::save::Save;

/// The first seat's person and their opponent, as they are shown. Whoever gives way only borrows a plain symbol.
pub fn players(save: &Save, opponent: Opponent) -> [Player; 2] {
    let [one, two] = [Seat::One, Seat::Two].map(|seat| save.sitter(seat));
    let (second, gives_way) = match opponent {
        Opponent::Person => {
            (two.player.clone(), usize::from((one.symbol_order, one.number) < (two.symbol_order, two.number)))
        }
        _ => (Player { name: Name::default(), symbol: save.settings.computer_symbol.clone() }, 1),
    };
    let mut players = [one.player.clone(), second];
    if players[0].symbol.resembles(&players[1].symbol) {
        players[gives_way].symbol = players[1 - gives_way].symbol.plain_opposite();
    }
    players
}

/// Taking a symbol like the opponent's hands them yours. Returns whether that happened.
pub fn choose(save: &mut Save, opponent: Opponent, seat: Seat, symbol: Symbol) -> bool {
    let shown = players(save, opponent).map(|player| player.symbol);
    let swap = opponent != Opponent::Online && symbol.resembles(&shown[seat.other() as usize]);
    give(save, opponent, seat, symbol);
    if swap {
        give(save, opponent, seat.other(), shown[seat as usize].clone());
    }
    swap
}

fn give(save: &mut Save, opponent: Opponent, seat: Seat, symbol: Symbol) {
    if seat == Seat::Two && opponent != Opponent::Person {
        save.settings.computer_symbol = symbol;
        return;
    }
    let order = next_order(save);
    let person = save.sitter_mut(seat);
    if !person.player.symbol.resembles(&symbol) {
        person.symbol_order = order;
    }
    person.player.symbol = symbol;
}

/// For whoever takes a symbol now.
pub fn next_order(save: &Save) -> u32 {
    save.people.iter().map(|person| person.symbol_order.saturating_add(1)).max().unwrap_or(0)
}
