//! What a later release wrote and this one does not understand: passed over in reading, and put back in writing.

use std::rc::Rc;

use noughts_rules::RuleSet;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// Reads a value that a later release may have more kinds of.
pub fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(from: D) -> Result<T, D::Error> {
    Ok(T::deserialize(&Value::deserialize(from)?).unwrap_or_default())
}

/// Reads a list to which a later release may add other kinds of entry.
pub fn known_entries<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<Value>::deserialize(from)?.iter().filter_map(|entry| T::deserialize(entry).ok()).collect())
}

/// Whether this is a record under rules that this release lacks.
pub fn has_unknown_rules(record: &Value) -> bool {
    record.as_str().and_then(|record| record.split(' ').next()).is_some_and(|rules| rules.parse::<RuleSet>().is_err())
}

/// What was not understood in a document. It is no part of what a save means here, so any two are equal.
///
/// It is held as a function, so that a page which has read no save needs no code to read JSON.
#[derive(Clone, Default)]
pub struct Original(Option<Rc<Restore>>);

type Restore = dyn Fn(&str) -> (String, Original);

impl Original {
    /// A document as it was stored, and the text that this release would write for it.
    pub fn new(whole: Value, understood: &str) -> Self {
        let understood: Value = understood.parse().unwrap_or_default();
        Self(Some(Rc::new(move |changed| {
            let whole = restore(&whole, &understood, &changed.parse().unwrap_or_default());
            (whole.to_string(), Self::new(whole, changed))
        })))
    }

    /// `changed` is what was understood, as it is now. Returns that with all the rest.
    pub fn restore(&mut self, changed: String) -> String {
        let Some(restore) = &self.0 else { return changed };
        let whole;
        (whole, *self) = restore(&changed);
        whole
    }
}

impl std::fmt::Debug for Original {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl PartialEq for Original {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Original {}

fn restore(whole: &Value, understood: &Value, changed: &Value) -> Value {
    match (whole, understood, changed) {
        (Value::Object(all), Value::Object(known), Value::Object(now)) => {
            let mut fields = all.clone();
            fields.retain(|key, _| !known.contains_key(key));
            for (key, value) in now {
                let both = all.get(key).zip(known.get(key));
                fields
                    .insert(key.clone(), both.map_or_else(|| value.clone(), |(all, known)| restore(all, known, value)));
            }
            Value::Object(fields)
        }
        (Value::Array(all), Value::Array(known), Value::Array(now)) => {
            let mut entries = Vec::new();
            for (place, entry) in now.iter().enumerate() {
                let both = twin(all, entry, place).zip(twin(known, entry, place));
                entries.push(both.map_or_else(|| entry.clone(), |(all, known)| restore(all, known, entry)));
            }
            let is_unknown =
                |&(place, entry): &(usize, &Value)| twin(known, entry, place).or(twin(now, entry, place)).is_none();
            entries.extend(all.iter().enumerate().filter(is_unknown).map(|(_, entry)| entry.clone()));
            Value::Array(entries)
        }
        _ if understood == changed => whole.clone(),
        _ => changed.clone(),
    }
}

/// The entry of `list` that stands for the same thing as `entry`, which is at `place` in its own list.
fn twin<'a>(list: &'a [Value], entry: &Value, place: usize) -> Option<&'a Value> {
    fn identity(entry: &Value) -> [&Value; 6] {
        let (record, code) = (&entry["table"]["game"]["record"], &entry["key"]["code"]);
        [&entry["opponent"], &entry["people"], &entry["id"], record, code, &entry[0]]
    }
    match identity(entry) {
        _ if entry.is_string() => list.iter().find(|other| *other == entry),
        wanted if wanted.iter().all(|part| part.is_null()) => list.get(place),
        wanted => list.iter().find(|other| identity(other) == wanted),
    }
}
