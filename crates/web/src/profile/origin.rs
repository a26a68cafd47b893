//! The way from the numbers that people had in version 1 to their ids.

use noughts_protocol::player::Name;
use serde::{Deserialize, Serialize};

use super::opponent::Opponent;
use super::people::{Id, Pair, is_same_name};

pub(super) type Number = u16;
/// Stood for somebody who had been removed before their games were imported.
const UNKNOWN: Number = Number::MAX;

/// What a migrated save keeps, so that its games of version 1 can be given to their people whenever they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Each person's id follows from this and their number.
    pub seed: Id,
    /// Each number, with every name that its person had had.
    pub(super) people: Vec<(Number, Vec<Name>)>,
    /// The ids of the latest games in its scores, which did not say whose each was.
    pub counted: Vec<String>,
}

impl Origin {
    pub(super) fn id(&self, number: Number) -> Id {
        self.seed.derive(&number.to_string())
    }

    pub(super) fn pair(&self, numbers: [Number; 2], opponent: Opponent) -> Pair {
        let ids = numbers.map(|number| self.id(number));
        if opponent == Opponent::Person { Pair(ids) } else { Pair::alone(ids[0]) }
    }

    /// The first release wrote no numbers, so a game is its seat's only if the name fits too. Online, the name may
    /// have been a nickname.
    pub(super) fn recognise(&self, number: Number, name: &Name, is_online: bool) -> Id {
        let was_called = |(_, names): &&(Number, Vec<Name>)| names.iter().any(|own| is_same_name(own, name));
        let numbered = self.people.iter().find(|(own, _)| *own == number);
        let same = numbered.filter(|person| name.as_str().is_empty() || was_called(person));
        let namesake = self.people.iter().find(was_called).filter(|_| numbered.is_some() || number == UNKNOWN);
        match same.or(namesake).or(numbered.filter(|_| is_online)) {
            Some(&(number, _)) => self.id(number),
            None => self.seed.derive(&format!("{number} {}", name.as_str())),
        }
    }
}
