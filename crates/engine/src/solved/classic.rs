//! Classic and misère, searched to the end. A position is the mover's mask and the opponent's.

use noughts_rules::{Cell, Mark, Objective, Position, RuleSet};

use crate::bits::ones;
use crate::three::{FULL, has_line, index};
use crate::{Value, marks};

const POSITIONS: usize = 3_usize.pow(9);

/// Remembers every position that it has solved, by its number.
pub(crate) struct Classic {
    /// The value of completing a line.
    line: Value,
    values: Vec<Option<Value>>,
    chances: Vec<Option<f32>>,
}

fn masks(position: &Position) -> [u16; 2] {
    marks::masks(position, index).map(|mask| mask as u16)
}

fn after([own, other]: [u16; 2], cell: Cell) -> [u16; 2] {
    [other, own | 1 << index(cell)]
}

/// Each cell is a digit in base three.
fn number([own, other]: [u16; 2]) -> usize {
    (0..9).fold(0, |number, cell| 3 * number + usize::from((own >> cell & 1) + 2 * (other >> cell & 1)))
}

fn successors([own, other]: [u16; 2]) -> impl Iterator<Item = [u16; 2]> {
    ones(if has_line(other) { 0 } else { FULL & !own & !other }).map(move |cell| [other, own | 1 << cell])
}

impl Classic {
    pub(crate) fn new(rules: RuleSet) -> Self {
        let plies = Some(1);
        let line =
            if rules.objective(Mark::X) == Objective::AvoidLine { Value::Loss { plies } } else { Value::Win { plies } };
        Self { line, values: vec![None; POSITIONS], chances: vec![None; POSITIONS] }
    }

    pub(crate) fn value(&mut self, position: &Position, cell: Cell) -> Value {
        self.value_of_reaching(after(masks(position), cell))
    }

    /// How often a move wins if the opponent goes on to play at random and its maker perfectly.
    pub(crate) fn chance(&mut self, position: &Position, cell: Cell) -> f32 {
        self.chance_of_reaching(after(masks(position), cell))
    }

    fn value_of_reaching(&mut self, position: [u16; 2]) -> Value {
        if has_line(position[1]) {
            return self.line;
        }
        if let Some(known) = self.values[number(position)] {
            return known;
        }
        let value = self.best_value(position).map_or(Value::Draw, Value::before);
        self.values[number(position)] = Some(value);
        value
    }

    fn best_value(&mut self, position: [u16; 2]) -> Option<Value> {
        successors(position).map(|next| self.value_of_reaching(next)).max_by(|a, b| a.compare(*b))
    }

    fn chance_of_reaching(&mut self, position: [u16; 2]) -> f32 {
        if let Some(known) = self.chances[number(position)] {
            return known;
        }
        let chance = match successors(position).count() {
            0 => f32::from(matches!(self.value_of_reaching(position), Value::Win { .. })),
            replies => successors(position).map(|next| self.chance_to_move(next)).sum::<f32>() / replies as f32,
        };
        self.chances[number(position)] = Some(chance);
        chance
    }

    fn chance_to_move(&mut self, position: [u16; 2]) -> f32 {
        let Some(best) = self.best_value(position) else {
            return f32::from(matches!(self.value_of_reaching(position), Value::Loss { .. }));
        };
        let chance = |next| (self.value_of_reaching(next) == best).then(|| self.chance_of_reaching(next));
        successors(position).filter_map(chance).fold(0.0, f32::max)
    }
}
