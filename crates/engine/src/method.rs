//! The three ways of playing, and which rule sets each is for. It is not a stable interface.

use noughts_rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Solver,
    Ultimate,
    Rows,
}

impl Method {
    pub fn of(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Classic | RuleSet::Misere | RuleSet::Vanishing => Self::Solver,
            RuleSet::Custom(_) if rules.is_solved() => Self::Solver,
            RuleSet::Ultimate | RuleSet::UltimateMost => Self::Ultimate,
            RuleSet::Gomoku | RuleSet::GomokuExact | RuleSet::Custom(_) => Self::Rows,
            _ => unreachable!("no method has been chosen for {rules}"),
        }
    }
}
