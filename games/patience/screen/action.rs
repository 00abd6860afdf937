//! What the buttons, dialogs and shortcuts stand for.

use crate::games::patience::hints::HelpRequest;
use crate::games::patience::model::{Play, Variant};
use crate::games::patience::saves::{Comforts, Options};
use crate::kit::Date;
use std::rc::Rc;

/// Something that the player asks for, other than a move.
#[derive(Clone)]
pub enum Action {
    NewGame,
    PlayNumber(u64),
    PlayDay(Date),
    Resume(Rc<Play>),
    Restart,
    Undo,
    Redo,
    TogglePause,
    Ask(HelpRequest),
    /// Ask, having been told what help costs.
    AskKnowingly(HelpRequest),
    Finish,
    LetGo,
    DismissDeadEnd,
    CopyLink,
    SetVariant(Variant),
    SetOptions(Options),
    SetComforts(Comforts),
    ResetStatistics,
    Open(DialogKind),
    OpenMyGames,
    OpenCalendar,
    /// Change what the open dialog holds.
    Show(DialogKind),
    CloseDialog,
    OpenProgramMenu,
    Leave,
    Exit,
}

impl Action {
    /// Whether a dialog that it comes from stays open.
    pub fn keeps_dialog(&self) -> bool {
        matches!(
            self,
            Self::SetVariant(_) | Self::SetOptions(_) | Self::SetComforts(_) | Self::Show(_)
        )
    }
}

/// The table's dialogs, each with what it holds.
#[derive(Clone)]
pub enum DialogKind {
    Menu,
    Settings(SettingsTab),
    MyGames(Rc<[Rc<Play>]>),
    /// The month that `shown` lies in.
    Calendar {
        shown: Date,
        today: Date,
    },
    Number {
        typed: String,
        is_refused: bool,
    },
    Statistics,
    ConfirmReset,
    CostOfHelp(HelpRequest),
    Help,
}

/// The pages of the settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsTab {
    Game,
    Controls,
    Looks,
}
