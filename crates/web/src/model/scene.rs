//! The main screen as data. Each way of using the board builds a `Scene`, and one view draws it.

use noughts_protocol::worker::{Branch, Worth};
use noughts_rules::{BoardView, Cell, Destination, Ending, Game, RuleSet, Score, Seat, Series};

use super::coach::Coaching;
use super::online::Invite;
use super::{Action, Aim, Cast};
use crate::data::save::Mode;
use crate::data::stored_game::Opponent;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub mode: Mode,
    pub cast: Cast,
    /// The names that cannot be changed from here.
    pub locked: [bool; 2],
    pub away: [bool; 2],
    /// `None` where games are not scored.
    pub score: Option<Score>,
    /// Counts this game, if it is over.
    pub series: Option<Series>,

    pub game: Game,
    pub board: BoardView,
    pub starter: Seat,
    /// Whose card is lit: the player to move, or the winner.
    pub lit: Option<Seat>,
    /// Whether the player at this device may move now.
    pub open: bool,
    /// Why not, where whose turn it is does not explain it.
    pub closed: Option<&'static str>,
    pub over: bool,
    pub aimed: Option<Cell>,
    pub previewed: bool,
    /// Shown instead of the board.
    pub panel: Option<Panel>,

    pub coaching: Option<Coaching>,
    /// The cell that the coach points to.
    pub hinted: Option<Cell>,
    /// What each move is worth, in reading order.
    pub values: Vec<(Cell, Worth)>,

    pub headline: String,
    pub detail: String,
    /// The buttons on offer, the first of them stressed if `has_primary`.
    pub actions: Vec<Action>,
    pub disabled: Vec<Action>,
    pub has_primary: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Lobby,
    /// Nothing yet: the room is on its way.
    Loading,
    Invite(Invite),
    /// Somebody else's invite, and its terms in words.
    Join(Vec<String>),
    Tree(Game, Vec<Branch>),
}

impl Scene {
    /// A game that speaks for itself, with no buttons yet.
    pub(super) fn of(game: &Game, starter: Seat, cast: Cast, series: Option<Series>) -> Self {
        let seat = |mark| Seat::playing(mark, starter);
        let turn = game.position().turn().map(seat);
        let winner = game.position().outcome().and_then(|outcome| outcome.winner()).map(seat);
        let board = game.view();
        let (headline, detail) = match turn {
            Some(turn) => (words::status::turn(&cast, turn, &board), words::status::rule(game, series.as_ref())),
            None => words::status::ending(&cast, winner, words::status::reason(&cast, game, winner), series.as_ref()),
        };
        Self {
            mode: match cast.opponent {
                Opponent::Person => Mode::TwoPlayers,
                Opponent::Computer(_) => Mode::Computer,
                Opponent::Online => Mode::Online,
            },
            open: turn.is_some_and(|turn| cast.you != Some(turn.other())),
            over: turn.is_none(),
            cast,
            locked: [false; 2],
            away: [false; 2],
            score: None,
            series,
            game: game.clone(),
            board,
            starter,
            lit: turn.or(winner),
            aimed: None,
            previewed: false,
            panel: None,
            closed: None,
            coaching: None,
            hinted: None,
            values: Vec::new(),
            headline,
            detail,
            actions: Vec::new(),
            disabled: Vec::new(),
            has_primary: false,
        }
    }

    /// Offers the button that the player most likely wants.
    pub(super) fn lead_with(&mut self, action: Action) {
        self.actions.insert(0, action);
        self.has_primary = true;
    }

    pub(super) fn offer(&mut self, action: Action, enabled: bool) {
        self.actions.push(action);
        self.disabled.extend((!enabled).then_some(action));
    }

    pub fn allows(&self, action: Action) -> bool {
        let on_card = self.coaching.as_ref().is_some_and(|card| card.button == Some(action));
        on_card || (self.actions.contains(&action) && !self.disabled.contains(&action))
    }

    /// Refuses moves for this reason, and takes away the usual buttons.
    pub(super) fn close(&mut self, reason: &'static str) {
        (self.open, self.closed, self.has_primary) = (false, Some(reason), false);
        self.actions.clear();
        self.disabled.clear();
    }

    pub fn worth(&self, cell: Cell) -> Option<Worth> {
        self.values.binary_search_by_key(&cell, |&(cell, _)| cell).ok().map(|index| self.values[index].1)
    }

    pub(super) fn take_aim(&mut self, aim: Option<Aim>) {
        let Some(Aim::Pointed(cell) | Aim::Previewed(cell)) = aim else { return };
        if self.can_play(cell) {
            self.aimed = Some(cell);
            self.previewed = matches!(aim, Some(Aim::Previewed(_)));
            self.detail = words::board::aim(self, cell);
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.game.rules()
    }

    /// Whether cells are too small to trust to one touch, and too many to name without coordinates.
    pub fn is_big(&self) -> bool {
        self.board.width.max(self.board.height) > 5
    }

    /// Whether the completed line lost the game for the player who made it.
    pub fn line_loses(&self) -> bool {
        self.game.position().ending() == Some(Ending::OwnLine)
    }

    pub fn can_play(&self, cell: Cell) -> bool {
        self.open && self.board.playable.binary_search(&cell).is_ok()
    }

    pub fn mover(&self) -> Option<Seat> {
        self.game.position().turn().map(|mark| Seat::playing(mark, self.starter))
    }

    pub fn seat_at(&self, cell: Cell) -> Option<Seat> {
        self.board.mark_at(cell).map(|mark| Seat::playing(mark, self.starter))
    }

    /// Where the cell aimed at would send the opponent.
    pub fn destination(&self) -> Option<Destination> {
        self.board.destination(self.aimed?)
    }

    /// The series' score while there is one, and otherwise the running score.
    pub fn shown_score(&self) -> Option<&Score> {
        self.series.as_ref().map(Series::score).or(self.score.as_ref())
    }
}
