//! The ways of playing, and which rule sets each is for. It is not a stable interface.

use noughts_rules::{Goal, Mark, Placement, RuleSet, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Small boards, on which every value is known at once.
    Small,
    Ultimate,
    Rows,
    Falling,
    /// For whatever the others do not claim.
    General,
}

impl Method {
    pub fn of(rules: RuleSet) -> Self {
        // All the tuned methods take the sides to have the same goal.
        let goal = Some(rules.goal(Mark::X)).filter(|&goal| goal == rules.goal(Mark::O));
        let is_three = (rules.width(), rules.height(), rules.line_length()) == (3, 3, 3);
        match (rules.shape(), rules.placement(), goal) {
            (Shape::Rectangle, Placement::Anywhere, Some(Goal::Line)) if rules.is_solved() => Self::Small,
            (Shape::Rectangle, Placement::Anywhere, Some(Goal::AvoidLine)) if is_three => Self::Small,
            (Shape::Rectangle, Placement::Vanishing, Some(Goal::Line)) if is_three => Self::Small,
            (Shape::Rectangle, Placement::Anywhere, Some(Goal::Line | Goal::ExactLine)) if !rules.is_solved() => {
                Self::Rows
            }
            (Shape::Rectangle, Placement::Falling, Some(Goal::Line)) => Self::Falling,
            (Shape::NineBoards, Placement::Sent, Some(Goal::Line | Goal::LineOrMostBoards)) => Self::Ultimate,
            _ => Self::General,
        }
    }
}
