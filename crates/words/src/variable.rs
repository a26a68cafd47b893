//! A variable's name decides its kind, in every message and language.

use anyhow::{Result, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number,
    /// Typed by somebody, and so isolated from the sentence round it.
    Text,
    Cell,
    /// Only chosen on. Every language must have each case that English has.
    Key,
    Date,
    List,
    /// Another message. `$name-is` is that message's id, to choose on.
    Phrase,
}

/// Any other name is a phrase.
const KINDS: [(Kind, &str); 6] = [
    (
        Kind::Number,
        "ahead behind best column count draws height helped least length losses most number percent row streak \
         total width wins",
    ),
    (Kind::Text, "code text"),
    (Kind::Cell, "cell from to"),
    (Kind::Key, "kind refusal"),
    (Kind::Date, "time"),
    (Kind::List, "items"),
];

pub(crate) const ID_SUFFIX: &str = "-is";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Variable(pub String);

impl Variable {
    pub fn shown(name: &str) -> Result<Self> {
        let variable = Self(name.to_owned());
        ensure!(variable.kind() != Kind::Key && !name.ends_with(ID_SUFFIX), "${name} is only for choosing on");
        Ok(variable)
    }

    pub fn chosen_on(name: &str) -> Result<Self> {
        let variable = Self(name.trim_end_matches(ID_SUFFIX).to_owned());
        match (variable.kind(), name.ends_with(ID_SUFFIX)) {
            (Kind::Number | Kind::Key, false) | (Kind::Phrase, true) => Ok(variable),
            (Kind::Phrase, false) => bail!("to choose on ${name}, write ${name}{ID_SUFFIX}"),
            _ => bail!("a choice cannot be made on ${name}"),
        }
    }

    pub fn kind(&self) -> Kind {
        let listed = KINDS.iter().find(|(_, names)| names.split(' ').any(|name| name == self.0));
        listed.map_or(Kind::Phrase, |&(kind, _)| kind)
    }
}
