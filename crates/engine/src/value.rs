/// What a move leads to with best play, from the side of the player who makes it.
///
/// `plies` counts both players' moves to the end, this one included, when the winner hurries and
/// the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The mover can force a win.
    Win {
        /// Moves to the end.
        plies: u16,
    },
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Loss {
        /// Moves to the end.
        plies: u16,
    },
}

impl Value {
    /// Higher is better for the mover: quick wins first, quick losses last.
    pub(crate) fn rank(self) -> i32 {
        match self {
            Self::Win { plies } => i32::MAX - i32::from(plies),
            Self::Draw => 0,
            Self::Loss { plies } => i32::MIN + i32::from(plies),
        }
    }

    /// The value of the move before this one, if this is the best reply to it.
    pub(crate) fn before(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
        }
    }
}
