use super::Event;
use super::activities::Part;

/// The parts that have been asked for and have not come, and the event that waits for one.
#[derive(Default)]
pub struct Fetching {
    /// With whether the last try failed.
    asked: Vec<(Part, bool)>,
    /// Only the latest: the player has thought better of any other.
    pub waiting: Option<(Part, Event)>,
}

impl Fetching {
    /// Returns whether the part has yet to be asked for.
    pub fn want(&mut self, part: Part) -> bool {
        let new = self.asked.iter().all(|&(asked, _)| asked != part);
        self.asked.extend(new.then_some((part, false)));
        new
    }

    pub fn fail(&mut self, part: Part) {
        self.asked.iter_mut().filter(|(asked, _)| *asked == part).for_each(|(_, failed)| *failed = true);
    }

    pub fn has_failed(&self, part: Part) -> bool {
        self.asked.contains(&(part, true))
    }

    /// So that whichever are still wanted are asked for again.
    pub fn forget_failures(&mut self) {
        self.asked.retain(|(_, failed)| !failed);
    }
}
