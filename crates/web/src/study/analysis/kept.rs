//! The branches of the latest analyses are saved, for a player who comes back to one of their games.

use super::tree::ROOT;
use super::{Analysis, address};
use crate::link::Fields;
use crate::profile::save::Save;

const MOST_KEPT: usize = 10;

pub fn keep(analysis: &Analysis, save: &mut Save) {
    if analysis.tree.count() > analysis.tree.line(ROOT).len() {
        save.analyses.retain(|(game, _)| *game != analysis.origin);
        save.analyses.insert(0, (analysis.origin.clone(), address::write(analysis)));
        save.analyses.truncate(MOST_KEPT);
    }
}

/// Adds whatever was tried in this game before.
pub fn restore(analysis: &mut Analysis, save: &Save) -> Option<()> {
    let fields = Fields::new(&save.analyses.iter().find(|(game, _)| *game == analysis.origin)?.1);
    let kept = address::read(fields.table("analyse")?.ok()?, &fields, analysis.cast()).tree;
    let is_same_game = kept.game(ROOT) == analysis.tree.game(ROOT);
    for end in (1..kept.count()).filter(|&node| is_same_game && kept.node(node).next.is_none()) {
        analysis.tree.add(ROOT, kept.game(end).moves())?;
    }
    Some(())
}
