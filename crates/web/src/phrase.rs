//! What can be said, as data. Only `static/words.js` turns it into text.

use serde::Serialize;

/// A message of `languages/`, and its values in the order of their names. [`say`] makes them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Phrase {
    pub id: &'static str,
    pub values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Number(usize),
    Text(String),
    Key(String),
    /// In milliseconds since 1970.
    Date(u64),
    List(Vec<Phrase>),
    Phrase(Phrase),
}

/// A function for each message. Only the views call some of them, and one that nothing calls fails the lints.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) mod say {
    use super::{Phrase, Value};

    include!(concat!(env!("OUT_DIR"), "/say.rs"));
}

impl Phrase {
    #[inline(never)]
    fn new<const COUNT: usize>(id: &'static str, values: [Value; COUNT]) -> Self {
        Self { id, values: values.into() }
    }

    /// This sentence and then another, if there is one.
    pub fn then(self, next: impl Into<Option<Self>>) -> Self {
        next.into().into_iter().fold(self, say::then)
    }

    /// This caption with another beside it, if there is one.
    pub fn beside(self, next: impl Into<Option<Self>>) -> Self {
        next.into().into_iter().fold(self, say::beside)
    }
}
