//! Vanishing, solved backwards from its wins. Its games can cycle, so a forward search would not end.

use noughts_rules::{Cell, Game, MAX_MOVES};

use crate::Value;
use crate::bits::ones;
use crate::three::{FULL, has_line};

/// The last six moves as decimal digits with the newest lowest, each a cell's index plus one or
/// zero; then one bit for the side to move.
type State = u32;
const STATES: usize = 2_000_000;

const UNREACHED: u8 = 0;
const DRAWN: u8 = u8::MAX;

fn after(state: State, cell: usize) -> State {
    (state / 2 % 100_000 * 10 + cell as State + 1) * 2 + (!state & 1)
}

fn index(cell: Cell) -> usize {
    usize::from(cell.row() * 3 + cell.column())
}

/// The marks of the side that moved last, and of the side to move.
fn masks(state: State) -> [u16; 2] {
    [[1, 100, 10_000], [10, 1_000, 100_000]]
        .map(|places| places.into_iter().fold(0, |mask, place| mask | (1 << (state / 2 / place % 10)) >> 1))
}

#[derive(Default)]
pub(crate) struct Vanishing {
    /// For the move that reaches each state, the plies to the end: odd if it wins and even if it loses.
    plies: Vec<u8>,
    /// The states that had occurred twice when `plies` was worked out. Reaching one again is a draw.
    repeated: Vec<State>,
    state: State,
    moves_left: usize,
}

impl Vanishing {
    /// Makes `game` the one that the other methods speak of.
    pub(crate) fn follow(&mut self, game: &Game) {
        (self.state, self.moves_left) = (0, MAX_MOVES - game.moves().len());
        let mut seen = Vec::new();
        for &cell in game.moves() {
            self.state = after(self.state, index(cell));
            seen.push(self.state);
        }
        seen.sort_unstable();
        let repeated: Vec<State> = seen.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        if self.plies.is_empty() || repeated != self.repeated {
            self.repeated = repeated;
            self.solve();
        }
    }

    pub(crate) fn value(&self, cell: Cell) -> Value {
        match self.plies[after(self.state, index(cell)) as usize] {
            plies if plies == DRAWN || usize::from(plies) > self.moves_left => Value::Draw,
            plies if plies % 2 == 1 => Value::Win { plies: Some(plies.into()) },
            plies => Value::Loss { plies: Some(plies.into()) },
        }
    }

    /// The share of the replies to a move that lose.
    pub(crate) fn chance(&self, cell: Cell) -> f32 {
        let state = after(self.state, index(cell));
        let [last, next] = masks(state);
        let replies = ones(FULL & !last & !next).map(|reply| self.plies[after(state, reply) as usize]);
        replies.filter(|&plies| plies != UNREACHED && plies % 2 == 0).count() as f32
            / (9 - (last | next).count_ones()) as f32
    }

    fn solve(&mut self) {
        self.plies = vec![UNREACHED; STATES];
        // Each state whose value is still unknown, with its empty cells.
        let (mut open, mut next) = (vec![(0, FULL)], 0);
        while let Some(&(state, empty)) = open.get(next) {
            for child in ones(empty).map(|cell| after(state, cell)) {
                if self.plies[child as usize] == UNREACHED {
                    let [last, other] = masks(child);
                    self.plies[child as usize] = if has_line(last) { 1 } else { DRAWN };
                    open.extend((!has_line(last)).then_some((child, FULL & !last & !other)));
                }
            }
            next += 1;
        }
        open.retain(|(state, _)| self.repeated.binary_search(state).is_err());

        for plies in 2..DRAWN {
            let before = open.len();
            open.retain(|&(state, empty)| {
                let mut replies = ones(empty).map(|cell| self.plies[after(state, cell) as usize]);
                let settled =
                    if plies % 2 == 0 { replies.any(|n| n == plies - 1) } else { replies.all(|n| n % 2 == 0) };
                if settled {
                    self.plies[state as usize] = plies;
                }
                !settled
            });
            if open.len() == before {
                break;
            }
        }
    }
}
