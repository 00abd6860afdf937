//! What the buttons, dialogs and shortcuts stand for.

use crate::games::patience::hints::{DealFilter, HelpRequest};
use crate::games::patience::model::Variant;
use crate::games::patience::saves::{Options, SharedOptions};
use crate::kit::ui::{MyGames, MyGamesAction};
use crate::kit::{AttemptKey, Date};

/// Something that the player asks for, other than a move.
#[derive(Clone)]
pub enum Action {
    /// Deal at once, as the options say.
    NewGame,
    /// Deal as the New game sheet says.
    Start(Order),
    /// Put the deal that is on the table into a practice stage, or back into the whole game.
    SetStage(Variant),
    MyGames(MyGamesAction),
    Restart,
    Undo,
    Redo,
    TogglePause,
    Ask(HelpRequest),
    Finish,
    LetGo,
    /// Asks for the clipboard's text, to play it as a deal.
    Paste,
    CopyLink,
    Share,
    /// Go over a game of the journal, or else the one on the table.
    OpenReview(Option<AttemptKey>),
    Review(ReviewAction),
    /// Leave the review for the game at the move that it shows.
    PlayOn,
    CloseReview,
    SetOptions(Options),
    SetSharedOptions(SharedOptions),
    ResetStatistics,
    UndoReset,
    /// Open a dialog in place of any that is open.
    Open(DialogKind),
    /// Open a dialog over the open one.
    Push(DialogKind),
    /// Change what the open dialog holds.
    Show(DialogKind),
    OpenNewGame,
    OpenMyGames,
    CloseDialog,
    Leave,
    Exit,
}

impl Action {
    /// Whether the dialogs stay as they are, apart from what the action itself does to them.
    pub fn keeps_dialogs(&self) -> bool {
        matches!(
            self,
            Self::SetOptions(_)
                | Self::SetSharedOptions(_)
                | Self::ResetStatistics
                | Self::UndoReset
                | Self::MyGames(_)
                | Self::Push(_)
                | Self::Show(_)
                | Self::CloseDialog
        )
    }
}

/// The ways through a game that is reviewed.
#[derive(Clone, Copy)]
pub enum ReviewAction {
    Back,
    Forward,
    EarlierSetback,
    LaterSetback,
    /// To this turn, or else to the end.
    GoTo(usize),
    ToggleReplay,
}

/// What the New game sheet has chosen. Nothing changes until it is started.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub variant: Variant,
    pub source: Source,
}

/// Where a new game's cards come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A random deal, with the difficulty left as it is.
    Usual,
    Random(DealFilter),
    Day(Date),
    Number(u64),
}

/// The table's dialogs, each with what it holds.
#[derive(Clone)]
pub enum DialogKind {
    Menu,
    NewGame(Order),
    /// The month that `shown` lies in.
    Calendar {
        variant: Variant,
        shown: Date,
    },
    Number {
        variant: Variant,
        typed: String,
        is_refused: bool,
    },
    Settings(SettingsTab),
    MyGames(MyGames),
    Statistics(StatisticsTab),
    ConfirmReset,
    Help,
}

/// The pages of the settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsTab {
    Looks,
    Play,
    General,
}

/// The pages of the statistics.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatisticsTab {
    Figures,
    Finished,
}
