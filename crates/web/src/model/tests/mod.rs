//! The model, driven by events as the browser drives it.

mod coach;
mod formats;
mod local;
mod online;

use super::*;

/// A model, and every effect that it has asked for.
struct Driver {
    model: Model,
    effects: Vec<Effect>,
    events: u64,
}

impl Driver {
    fn new() -> Self {
        Self::open(None, "")
    }

    fn open(save: Option<&str>, fragment: &str) -> Self {
        let page = Page { address: "https://example.org/".to_owned(), has_server: true };
        let stored = Stored { shared: save.map(Save::read), ..Stored::default() };
        let (model, effects) = Model::new(page, stored, fragment, Moment::default());
        Self { model, effects, events: 0 }
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.events += 1;
        self.effects.extend(self.model.update(event, Moment { time: self.events, random: [self.events; 2] }));
        self
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').fold(self, |driver, cell| driver.send(Event::Play(cell.parse().unwrap())))
    }

    fn press(&mut self, action: Action) -> &mut Self {
        self.send(Event::Press(action))
    }

    fn record(&self) -> String {
        self.model.scene().game.to_string()
    }

    fn score(&self) -> [usize; 2] {
        [Seat::One, Seat::Two].map(|seat| self.model.scene().card(seat).score)
    }

    /// The latest effect that `pick` accepts.
    fn last<T>(&self, pick: impl Fn(&Effect) -> Option<T>) -> Option<T> {
        self.effects.iter().rev().find_map(pick)
    }

    /// The question that the worker has not been told to abandon.
    fn asked(&self) -> Option<Request> {
        self.last(|effect| if let Effect::Think(request) = effect { Some(request.clone()) } else { None }).flatten()
    }

    fn saved(&self) -> Option<String> {
        self.last(|effect| if let Effect::Save { shared, .. } = effect { Some(shared.clone()) } else { None })
    }

    /// The rows that the history would now hold.
    fn rows(&self) -> Vec<String> {
        let mut rows = std::collections::BTreeMap::new();
        for effect in &self.effects {
            match effect {
                Effect::File { id, row } => _ = rows.insert(id, row),
                Effect::AddRows(added, _) => added.iter().for_each(|(id, row)| _ = rows.entry(id).or_insert(row)),
                Effect::Unfile(id) => _ = rows.remove(id),
                _ => {}
            }
        }
        rows.into_values().cloned().collect()
    }
}
