//! Vanishing, solved backwards from its wins. Its games can cycle, so a forward search would not end.

use std::collections::{BTreeSet, VecDeque};

use noughts_rules::{Cell, Position, Setup};

use crate::Value;
use crate::bits::ones;
use crate::three::{FULL, has_line, index};

/// The sides' marks in turn, as six decimal digits with the newest lowest, each a cell's index plus one or
/// zero; then one bit that says that O is to move.
type State = u32;
const STATES: usize = 2_000_000;

const UNREACHED: u8 = 0;
const DRAWN: u8 = u8::MAX;

/// With more new repeats than this, solving afresh is quicker than revising.
const FEW_REPEATS: usize = 16;

fn after(state: State, cell: usize) -> State {
    (state / 2 % 100_000 * 10 + cell as State + 1) * 2 + (!state & 1)
}

/// The states that lead to this one, among some that cannot be reached.
fn before(state: State) -> impl Iterator<Item = State> {
    (0..10).map(move |oldest| (oldest * 100_000 + state / 20) * 2 + (!state & 1))
}

fn state_of(setup: &Setup) -> State {
    let queue = |side| {
        let own = setup.marks.iter().filter(|&&(_, mark)| mark == side);
        own.fold(0, |digits, &(cell, _)| digits * 100 + index(cell) as State + 1)
    };
    (queue(setup.turn) * 10 + queue(setup.turn.other())) * 2 + setup.turn as State
}

/// The states that no move leads to, in which only the side to move has marks. Every other follows from one.
fn starts() -> impl Iterator<Item = State> {
    let mut queues = vec![0];
    for next in 0..1 + 9 + 9 * 8 {
        let queue = queues[next];
        queues.extend(ones(FULL & !masks(queue * 20)[1]).map(|cell| queue * 100 + cell as State + 1));
    }
    queues.into_iter().flat_map(|queue| [queue * 20, queue * 20 + 1]).filter(|&state| !has_line(masks(state)[1]))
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
    repeated: BTreeSet<State>,
    state: State,
    moves_left: usize,
}

impl Vanishing {
    /// Makes `position` the one that the other methods speak of. It is quick if the game carries on from the last.
    pub(crate) fn follow(&mut self, position: &Position) {
        (self.state, self.moves_left) = (state_of(&position.setup()), position.moves_left());
        let earlier = std::mem::replace(&mut self.repeated, position.repeated().iter().map(state_of).collect());
        let fresh: Vec<State> = self.repeated.difference(&earlier).copied().collect();
        let is_stale = self.plies.is_empty() || earlier.len() + fresh.len() > self.repeated.len();
        if is_stale || fresh.len() > FEW_REPEATS { self.solve() } else { self.revise(fresh) }
    }

    /// Works out these states again, and then those that lead to any whose value changed.
    fn revise(&mut self, states: Vec<State>) {
        let mut doubtful = VecDeque::from(states);
        while let Some(state) = doubtful.pop_front() {
            let plies = if self.repeated.contains(&state) { DRAWN } else { self.by_replies(state) };
            if std::mem::replace(&mut self.plies[state as usize], plies) != plies {
                doubtful.extend(before(state).filter(|&earlier| self.plies[earlier as usize] > 1));
            }
        }
    }

    /// A state's plies, from those of its replies. Wins that only support each other count up to `DRAWN`.
    fn by_replies(&self, state: State) -> u8 {
        let [last, next] = masks(state);
        let replies = || ones(FULL & !last & !next).map(|cell| self.plies[after(state, cell) as usize]);
        // `DRAWN` is odd, and greater than any win.
        replies()
            .filter(|plies| plies % 2 == 1)
            .min()
            .or(replies().max())
            .map_or(DRAWN, |plies| plies.saturating_add(1))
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
        let mut open: Vec<_> = starts().map(|state| (state, FULL & !masks(state)[1])).collect();
        let mut next = 0;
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
        open.retain(|(state, _)| !self.repeated.contains(state));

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
