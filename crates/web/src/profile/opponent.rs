//! Whom a game is against.

use serde::{Deserialize, Serialize};

use super::challenge::Challenge;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    TwoPlayers,
    Computer,
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Somebody at the same device.
    Person,
    Computer(Challenge),
    Online,
}

impl Opponent {
    /// The computer's, or else the default.
    pub fn level(self) -> Challenge {
        if let Self::Computer(level) = self { level } else { Challenge::default() }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Person => Mode::TwoPlayers,
            Self::Computer(_) => Mode::Computer,
            Self::Online => Mode::Online,
        }
    }
}
