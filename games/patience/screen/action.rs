//! What the buttons, dialogs and shortcuts stand for.

use crate::games::patience::hints::HelpRequest;
use crate::games::patience::saves::Options;

/// Something that the player asks for, other than a move.
#[derive(Clone)]
pub enum Action {
    NewGame,
    Restart,
    DailyDeal,
    TypeNumber(String),
    PlayNumber,
    Undo,
    Redo,
    TogglePause,
    Continue,
    Ask(HelpRequest),
    Finish,
    LetGo,
    ToggleWinnableOnly,
    Choose(Options),
    Open(DialogKind),
    CloseDialog,
    Leave,
    Exit,
}

/// The table's dialogs.
#[derive(Clone)]
pub enum DialogKind {
    /// The commands that a small screen has no room for.
    Menu,
    Options,
    Statistics,
    Help,
    Number {
        typed: String,
        is_refused: bool,
    },
}
