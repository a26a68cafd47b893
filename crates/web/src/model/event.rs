//! What goes into the model, and what comes out.

use noughts_protocol::online::Terms;
use noughts_protocol::worker::{Reply, Request};
use noughts_rules::{Cell, Level, RuleSet, Seat};

use super::Sheet;
use super::coach::Study;
use crate::data::backup::ImportError;
use crate::data::save::{Mode, Save};
use crate::data::settings::{Start, Theme};

/// The clock and the dice, read by the caller for each event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub time: u64,
    /// Fit for secrets.
    pub random: [u64; 2],
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A cell was chosen with a mouse or a key.
    Play(Cell),
    /// A cell was touched. On a big board the first touch only previews the move.
    Tap(Cell),
    /// A move was typed.
    Type(String),
    /// The pointer or the focus is on this cell.
    Point(Option<Cell>),
    Press(Action),
    Replied(Reply),
    ComputerFailed,
    Study(Study),

    ChooseMode(Mode),
    ChooseRules(RuleSet),
    /// The width, height and length of line of a custom board, as typed.
    ChooseBoard([String; 3]),
    ChooseLevel(Level),
    ChooseStart(Start),
    ChooseTheme(Theme),
    ChooseSymbol(Seat, String),
    Rename(Seat, String),
    ToggleSound,
    ResetScore,
    StartSeries(u8),
    /// The length of a series, as typed.
    TypeSeries(String),
    EndSeries,

    Open(Sheet),
    CloseSheet,
    /// Something for the open sheet, or else the status line, to say.
    Note(&'static str),
    /// The part of the address from `#` has changed.
    Navigate(String),

    /// Whether the last [`Effect::Save`] worked.
    Saved(bool),
    /// Another tab wrote this save, or erased it.
    SavedElsewhere(Option<String>),
    FilingFailed,
    /// The rows of the history, or `None` if they cannot be reached.
    History(Option<Vec<String>>),

    Export,
    /// The rows of the history, read afresh for an export.
    Exporting(Option<Vec<String>>),
    Import(Result<Vec<u8>, ImportError>),
    /// How many of a file's games were new, and the save that came with them.
    Imported(Result<usize, ImportError>, Box<Save>),
    Erase,
    Erased(bool),

    ChooseTerms(Terms),
    /// Go to the room with this code or link, as it was typed.
    Enter(String),
    Received(String),
    Disconnected,
    /// Sent each second while online.
    Tick,
}

/// The buttons that come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Decider,
    PlayAgain,
    Continue,
    TryAgain,
    CreateInvite,
    JoinGame,
    Accept,
    Decline,
    Claim,
    KeepWaiting,
    Previous,
    Next,
    Undo,
    Redo,
    Hint,
    Review,
    Skip,
    TakeBack,
    OfferDraw,
    Withdraw,
    Resign,
    NewGame,
    EndSeries,
    CancelInvite,
    MyGame,
    Leave,
    // These are on the coach's card.
    StopReview,
    TryFromHere,
    ShowTree,
    ShowBoard,
}

impl Action {
    /// In the order that Tab visits them.
    pub const UNDER_THE_BOARD: [Self; 26] = [
        Self::Decider,
        Self::PlayAgain,
        Self::Continue,
        Self::TryAgain,
        Self::CreateInvite,
        Self::JoinGame,
        Self::Accept,
        Self::Decline,
        Self::Claim,
        Self::KeepWaiting,
        Self::Previous,
        Self::Next,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Review,
        Self::Skip,
        Self::TakeBack,
        Self::OfferDraw,
        Self::Withdraw,
        Self::Resign,
        Self::NewGame,
        Self::EndSeries,
        Self::CancelInvite,
        Self::MyGame,
        Self::Leave,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// For every tab, and for this one after a reload.
    Save {
        shared: String,
        own: String,
    },
    /// Replace the part of the address from `#`.
    Address(String),
    /// Ask the computer, abandoning any earlier request. `None` only abandons it.
    Think(Option<Request>),
    Cue(Cue),

    /// Put a row in the history.
    File {
        id: String,
        row: String,
    },
    Unfile(String),
    LoadHistory,
    LoadForExport,
    Download(String),
    /// Add the rows whose ids are new, all or none. With an imported save, report back.
    AddRows(Vec<(String, String)>, Option<Box<Save>>),
    Erase,

    /// Keep a socket open, or stop doing so.
    Connect(bool),
    Send(String),
}

/// Something to hear, feel or celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move(Seat),
    Refusal,
    Win,
    SeriesWin,
    Loss,
    Draw,
    /// The other player wants an answer.
    Attention,
}
