//! Migrates saves and stored games of version 1, in which each device numbered its people from 0, and the
//! settings held whoever was seated.

use noughts_protocol::player::{Name, Player, Symbol};
use noughts_rules::{Game, Score};
use serde::Deserialize;
use serde_json::{Error, Value, json};

use super::challenge::Challenge;
use super::opponent::{Mode, Opponent};
use super::origin::{Number, Origin};
use super::people::{Id, Pair, Person};
use super::progress::Progress;
use super::save::Save;
use super::score::{Counted, Results, RunningScore};
use super::seat;
use super::settings::Settings;
use super::stored_game::StoredGame;
use super::tab::{LocalGame, Tab};
use super::table::Table;

#[derive(Clone, Copy, Deserialize)]
struct Numbers([Number; 2]);

impl Default for Numbers {
    fn default() -> Self {
        Self([0, 1])
    }
}

#[derive(Deserialize)]
struct OldSave {
    settings: Value,
    scores: Vec<OldScore>,
    counted: Vec<String>,
    seats: Vec<Value>,
    #[serde(default)]
    groups: Vec<Value>,
    /// Of the person in the first seat.
    progress: Progress,
    #[serde(default)]
    people: Vec<OldPerson>,
    #[serde(default)]
    seated: Numbers,
    #[serde(default)]
    defeats: Vec<Game>,
    #[serde(default)]
    imported: Vec<String>,
    #[serde(default)]
    analyses: Vec<(String, String)>,
    tab: OldTab,
}

#[derive(Deserialize)]
struct OldPerson {
    id: Number,
    player: Player,
    former: Vec<Name>,
    level: Challenge,
    progress: Progress,
}

#[derive(Deserialize)]
struct OldScore {
    opponent: Opponent,
    #[serde(default)]
    people: Numbers,
    results: Score,
    #[serde(default)]
    reset: Score,
}

#[derive(Deserialize)]
struct OldTab {
    mode: Mode,
    level: Challenge,
    #[serde(default)]
    two_players: Table,
    #[serde(default)]
    computer: Table,
    #[serde(default)]
    shelf: Vec<OldShelved>,
    room: Option<String>,
    group: Option<String>,
}

#[derive(Deserialize)]
struct OldShelved {
    opponent: Opponent,
    table: Table,
    /// Unless they were seated.
    owners: Option<Numbers>,
}

pub(super) fn save(value: &Value, seed: Id) -> Result<Save, Error> {
    let mut old = OldSave::deserialize(value)?;
    let shown = visible(Deserialize::deserialize(&old.settings["players"])?);
    let people = everyone(&mut old, &shown);
    let names = |old: &OldPerson| (old.id, [old.player.name.clone()].into_iter().chain(old.former.clone()).collect());
    let origin = Origin { seed, people: people.iter().map(names).collect(), counted: old.counted.clone() };

    let seated = old.seated;
    let person = |old: OldPerson| Person {
        level: old.level,
        progress: old.progress,
        // Only the history may still show that they played online.
        played: old.id == 0 || old.id == seated.0[0],
        ..Person::new(origin.id(old.id), old.id.saturating_add(1), old.player)
    };
    let score = |old: OldScore| {
        let [results, reset] = [old.results, old.reset].map(|earlier| Results { earlier, latest: Vec::new() });
        RunningScore { opponent: old.opponent, people: origin.pair(old.people.0, old.opponent), results, reset }
    };
    let with_ids = |mut places: Vec<Value>| {
        for place in places.iter_mut().filter(|place| place.is_object()) {
            seat::migrate(place);
            place["person"] = json!(origin.id(Number::deserialize(&place["person"]).unwrap_or(0)));
        }
        Value::Array(places)
    };
    let mut settings = Settings::deserialize(&old.settings)?;
    settings.computer_symbol = shown[1].symbol.clone();
    let mut save = Save {
        settings,
        people: people.into_iter().map(person).collect(),
        seated: origin.pair(old.seated.0, Opponent::Person),
        scores: old.scores.into_iter().map(score).collect(),
        seats: Deserialize::deserialize(&with_ids(old.seats))?,
        groups: Deserialize::deserialize(&with_ids(old.groups))?,
        defeats: old.defeats,
        imported: old.imported,
        analyses: old.analyses,
        tab: tab(old.tab, old.seated, &origin),
        origin: Some(origin),
    };
    let begun = save.tab.games().filter(|game| !game.table.is_unused()).map(|game| game.people);
    let online = save.seats.iter().map(|seat| seat.person).chain(save.groups.iter().map(|group| group.person));
    let pairs = begun.chain(online.map(Pair::alone)).chain(save.scores.iter().map(|score| score.people));
    pairs.collect::<Vec<_>>().into_iter().for_each(|people| save.note_played(people));
    // A finished game that is still on a table can be undone.
    for LocalGame { people, opponent, table } in save.tab.games().cloned().collect::<Vec<_>>() {
        let filed = table.filed.clone().filter(|filed| old.counted.contains(&filed.id));
        let Some((filed, winner)) = filed.zip(table.result()) else { continue };
        let now = save.person(people.0[0]).map(|person| person.progress.rating(table.game.rules()));
        let rating = filed.rating.zip(now).map(Into::into);
        save.score_mut(opponent, people).identify(Counted { game: filed.id, winner, rating }, people);
    }
    Ok(save)
}

/// The list was out of date for the two who were seated, and absent until somebody had changed places.
fn everyone(old: &mut OldSave, shown: &[Player; 2]) -> Vec<OldPerson> {
    let mut people = std::mem::take(&mut old.people);
    for (seat, (id, player)) in old.seated.0.into_iter().zip(shown.clone()).enumerate() {
        let place = people.iter().position(|person| person.id == id).unwrap_or_else(|| {
            let (former, level, progress) = Default::default();
            people.push(OldPerson { id, player: player.clone(), former, level, progress });
            people.len() - 1
        });
        let person = &mut people[place];
        // Somebody whose symbol the other player had was only borrowing another.
        if !person.player.symbol.resembles(&shown[1 - seat].symbol) {
            person.player.symbol = player.symbol;
        }
        person.player.name = player.name;
        if seat == 0 {
            (person.level, person.progress) = (old.tab.level, std::mem::take(&mut old.progress));
        }
    }
    people
}

fn tab(old: OldTab, seated: Numbers, origin: &Origin) -> Tab {
    // A table was given an id only at the end of its game, and the history knew it by another.
    let game = |opponent, table, owners: Option<Numbers>| LocalGame {
        people: origin.pair(owners.unwrap_or(seated).0, opponent),
        opponent,
        table: Table { id: None, ..table },
    };
    Tab {
        mode: old.mode,
        two_players: game(Opponent::Person, old.two_players, None),
        computer: game(Opponent::Computer(old.level), old.computer, None),
        shelf: old.shelf.into_iter().map(|old| game(old.opponent, old.table, old.owners)).collect(),
        room: old.room,
        group: old.group,
    }
}

pub(super) fn game(mut value: Value, origin: &Origin) -> Result<StoredGame, Error> {
    let Numbers(numbers) = Option::deserialize(&value["people"])?.unwrap_or_default();
    (value["version"], value["people"]) = (json!(StoredGame::VERSION), json!(Pair::default()));
    let game = StoredGame::deserialize(&value)?;
    let [one, two] =
        [0, 1].map(|seat| origin.recognise(numbers[seat], &game.players[seat].name, game.opponent == Opponent::Online));
    let people = if game.opponent == Opponent::Person { Pair([one, two]) } else { Pair::alone(one) };
    Ok(StoredGame { people, players: visible(game.players.clone()), ..game })
}

/// The first release took symbols that draw nothing.
fn visible(mut players: [Player; 2]) -> [Player; 2] {
    for seat in [0, 1].into_iter().filter(|&seat| !players[seat].symbol.is_visible()).collect::<Vec<_>>() {
        let other = Some(&players[1 - seat].symbol).filter(|other| other.is_visible());
        players[seat].symbol = other.map_or_else(Symbol::cross, Symbol::plain_opposite);
    }
    players
}
