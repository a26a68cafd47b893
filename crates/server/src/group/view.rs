//! A group as clients see it. The protocol's types have no place for a key, so none can leak.

use noughts_protocol::online::group::{self, Entry, Phase, Stance, You};

use super::standings::Standings;
use super::{Group, Id, Moment};
use crate::code::Key;

/// How much of the table a member is sent, so that their traffic does not grow with the group.
const TOP: usize = 5;

/// One version of a group, with what every socket would otherwise work out for itself.
pub(crate) struct Snapshot {
    pub group: Group,
    standings: Standings,
    /// Best first.
    table: Vec<Id>,
}

impl Snapshot {
    pub fn of(group: Group) -> Self {
        let standings = Standings::of(&group);
        let listed = group
            .roster
            .iter()
            .filter(|&(id, member)| member.belongs() || (member.stance == Stance::Left && standings[id].played() > 0));
        let mut table: Vec<Id> = listed.map(|(id, _)| id).collect();
        table.sort_by_key(|&id| std::cmp::Reverse(standings[id].points()));
        Self { group, standings, table }
    }

    /// The number of a member's latest game of this round.
    pub fn latest_game(&self, member: Id) -> Option<u32> {
        self.standings[member].latest.filter(|_| self.group.roster[member].belongs()).map(|latest| latest.number)
    }

    /// Whether the group takes this member to have no socket.
    pub fn has_lost(&self, member: Id) -> bool {
        !self.group.roster[member].is_connected()
    }

    /// What cannot wait: all but the time, the table, the boards and the viewer's own place.
    pub fn essentials(&self, key: Option<&Key>, member: Option<Id>) -> group::Group {
        let Group { round, terms, phase, locked, names, stalled, timer, .. } = self.group;
        let you = |id| You { entry: Entry { place: 0, ..self.entry(id) }, games: self.standings[id].ever };
        group::Group {
            code: String::new(),
            version: 0,
            round,
            terms,
            phase,
            locked,
            names,
            stalled,
            added_seconds: timer.added_seconds,
            left_ms: None,
            size: 0,
            host: key.is_some_and(|key| self.group.is_hosted_by(key)),
            you: member.map(you),
            table: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// All but the boards, which only their rooms know.
    pub fn view(&self, key: Option<&Key>, member: Option<Id>, moment: &Moment) -> group::Group {
        let mut view = self.essentials(key, member);
        let shown = match &view.you {
            _ if view.host => self.table.len(),
            Some(you) if you.entry.stance != Stance::Removed && view.phase != Phase::Gathering => TOP,
            _ => 0,
        };
        view.you.iter_mut().for_each(|you| you.entry = self.entry(you.entry.id));
        group::Group {
            code: self.group.host.code().to_string(),
            version: self.group.version,
            left_ms: self.group.timer.left_ms(moment).filter(|_| view.phase != Phase::Ended),
            size: self.table.len() as u32,
            table: self.table.iter().take(shown).map(|&id| self.entry(id)).collect(),
            ..view
        }
    }

    /// The latest game of each member, oldest first.
    pub fn latest_games(&self) -> Vec<u32> {
        let mut numbers: Vec<u32> = self.table.iter().filter_map(|&id| self.latest_game(id)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    fn entry(&self, id: Id) -> Entry {
        let (member, record) = (&self.group.roster[id], &self.standings[id]);
        let ahead = self.table.partition_point(|&other| self.standings[other].points() > record.points());
        Entry {
            id,
            nickname: member.nickname,
            name: member.name(self.group.names),
            bot: member.bot,
            stance: if member.stance == Stance::Ready && !member.is_connected() { Stance::Away } else { member.stance },
            playing: record.is_playing(),
            place: ahead as u32 + 1,
            points: record.points(),
            won: record.won,
            drawn: record.drawn,
            lost: record.lost,
        }
    }
}
