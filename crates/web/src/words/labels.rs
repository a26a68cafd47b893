//! Buttons, headings and fixed text.

use crate::data::save::Mode;
use crate::data::settings::Theme;
use crate::model::Action;

pub const TITLE: &str = "Noughts";
pub const BOARD: &str = "Board";
pub const MENU: &str = "Menu";
pub const CLOSE: &str = "Close";
pub const BACK: &str = "Back";
pub const CANCEL: &str = "Cancel";
pub const MUTE: &str = "Mute";
pub const LEVEL: &str = "Level";
pub const LEVEL_TITLE: &str = "Start again at this level?";
pub const LEVEL_ABOUT: &str = "A game or a series is played at one level, so the one you are playing will end.";
pub const LEVEL_CONFIRM: &str = "Start again";
pub const WINS: &str = "Wins: ";

pub const TYPE_A_MOVE: &str = "Type a move";
pub const READ_BOARD: &str = "Read board";
pub const BOARD_IN_WORDS: &str = "The board in words";
pub const ZOOM: &str = "Zoom";

pub const GAMES: &str = "Choose a game";
pub const OPTIONS: &str = "Options";
pub const CUSTOM_FIELDS: [&str; 3] = ["Width", "Height", "In a row"];
pub const PLAY: &str = "Play";

pub const WHO_STARTS: &str = "Who starts";
pub const THEME: &str = "Theme";
pub const RESET_SCORE: &str = "Reset score";

pub const OWN_SYMBOL: &str = "Or any one letter or emoji";
pub const USE_SYMBOL: &str = "Use";
pub const EMOJI: [&str; 6] = ["🐱", "🐶", "🦄", "⚽", "🚀", "🍕"];

pub const SERIES: &str = "Play a series";
pub const END_SERIES: &str = "End series";
pub const SERIES_ABOUT: &str = "You take turns to start, and draws count as games played. It begins with a new game.";
pub const SERIES_OTHER: &str = "Or any number of games up to 99";
pub const SERIES_START: &str = "Start";

pub const STATISTICS: &str = "Statistics";
pub const PAST_GAMES: &str = "Past games";
pub const NO_GAMES: &str = "Finish a game and it will appear here.";
pub const LOADING: &str = "Loading…";
pub const REPLAY: &str = "Replay";
pub const MORE: &str = "Show more";

pub const LEARN: &str = "Learn and puzzles";
pub const LESSONS: &str = "Lessons: five minutes to never losing";
pub const PUZZLES: &str = "Puzzles";
pub const DAILY: &str = "Daily puzzle";
pub const DONE: &str = "done";
pub const STUDY: &str = "Study";
pub const EXPLORE: &str = "Explore this board";
pub const TREE: &str = "Game tree";
pub const REVIEW_GAME: &str = "Review this game";
pub const PASTE: &str = "Or paste a link or a record";
pub const REVIEW: &str = "Review";
pub const REVIEW_PROGRESS: &str = "Moves reviewed";

pub const SHARE_GAME: &str = "Share this game";
pub const SHARE_ABOUT: &str = "Whoever opens this link sees the same moves, and can play on from there.";
pub const SHARE_ONLY_HERE: &str =
    "This link opens only on this device. Anyone with Noughts can still paste it under “Learn and puzzles”.";
pub const GAME_LINK: &str = "Game link";
pub const COPY: &str = "Copy link";
pub const SHARE: &str = "Share";

pub const DATA: &str = "Your data";
pub const DATA_ABOUT: &str = "Your names, scores and games are kept only in this browser. Export them to keep a copy or to \
                              take them to another device. Importing adds to what is here.";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const ERASE: &str = "Erase everything";
pub const ERASE_TITLE: &str = "Erase everything?";
pub const ERASE_ABOUT: &str =
    "Names, settings, scores, past games and your seats in online games will go. This cannot be undone.";
pub const ERASE_CONFIRM: &str = "Yes, erase";

pub const HELP: &str = "How to play";
pub const KEYS_TITLE: &str = "Keys, while the board has focus";
pub const KEYS: [(&str, &str); 6] = [
    ("Arrows", "Move around the board"),
    ("Home, End", "Go to the ends of the row"),
    ("Enter, Space", "Play the cell"),
    ("1 to 9", "Play a cell of a 3×3 board; 1 is top left"),
    ("U, R", "Undo and redo"),
    ("B", "Read the board in words"),
];
pub const TOUCH_TITLE: &str = "Touch";
pub const TOUCH: [(&str, &str); 4] = [
    ("Swipe left", "Undo"),
    ("Swipe right", "Redo"),
    ("Tap twice", "On a big board: preview, then play"),
    ("Tap a name", "Change it, or the symbol beside it"),
];

pub const SERIES_FIELD: &str = "Series";
pub const STARTERS: [&str; 2] = ["You", "Your friend"];
pub const TIME_FIELD: &str = "Time per move";
pub const GAME_FIELD: &str = "Game";
pub const CODE_FIELD: &str = "Have a code?";
pub const CODE_GO: &str = "Go";
pub const YOUR_GAMES: &str = "Your online games";
pub const INVITE_LINK: &str = "Invite link";
pub const INVITE_CODE: &str = "Code ";
pub const QR_CODE: &str = "QR code";
pub const ONLY_THIS_COMPUTER: &str = "This link works only on this computer. For others on your network, start the game with \
                                      “noughts --lan”; behind a proxy, add “--public-url”.";
pub const PRIVATE_TITLE: &str = "Move to another device";
pub const PRIVATE_LINK: &str = "Private link";
pub const PRIVATE_ABOUT: &str = "Open this on your other device. Keep it to yourself: whoever has it can play as you.";
pub const RESIGN_TITLE: &str = "Resign this game?";
pub const RESIGN_ABOUT: &str = "It will count as a win for your friend.";
pub const RESIGN_CONFIRM: &str = "Yes, resign";

pub fn mode(mode: Mode) -> &'static str {
    ["Two players", "Computer", "Online"][mode as usize]
}

pub fn theme(theme: Theme) -> &'static str {
    ["Automatic", "Paper", "Night", "Chalkboard", "Neon", "High contrast"][theme as usize]
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Decider => "Play a decider",
        Action::PlayAgain => "Play again",
        Action::CreateInvite => "Create invite",
        Action::JoinGame => "Join game",
        Action::Accept => "Accept",
        Action::Decline => "Decline",
        Action::Claim => "Claim the win",
        Action::KeepWaiting => "Keep waiting",
        Action::Previous => "Previous",
        Action::Next => "Next",
        Action::Undo => "Undo",
        Action::Redo => "Redo",
        Action::TakeBack => "Take back",
        Action::OfferDraw => "Offer draw",
        Action::Withdraw => "Withdraw offer",
        Action::Resign => "Resign",
        Action::NewGame => "New game",
        Action::EndSeries => END_SERIES,
        Action::CancelInvite => "Cancel invite",
        Action::MyGame => "My game",
        Action::Leave => "Leave",
        Action::Continue => "Continue",
        Action::TryAgain => "Try again",
        Action::Hint => "Hint",
        Action::Review => REVIEW,
        Action::Skip => "Skip",
        Action::StopReview => CANCEL,
        Action::TryFromHere => "Try again from here",
        Action::ShowTree => TREE,
        Action::ShowBoard => "Show the board",
    }
}
