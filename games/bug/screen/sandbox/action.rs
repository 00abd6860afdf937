//! What the player can ask for in free play, and the keys that ask for it.

use crate::games::bug::screen::Destination;
use crate::games::bug::screen::field::FieldIntent;
use crate::games::bug::session::{Activity, BlockEdit, Edit, Goal, Sandbox, Speed};
use crate::kit::{Key, KeyPress};

/// How much one press of a zoom button or key enlarges the field.
pub const ZOOM_STEP: f32 = 1.5;

/// The dialogs of free play.
#[derive(Clone, Debug)]
pub enum DialogKind {
    Help,
    Settings,
    Records,
    Color,
    Export,
    /// The choice of what the search is to make.
    Improve,
    /// The offer to take the contest's rule.
    ContestRule,
    /// With the name for a maze, as far as it is typed.
    Name(String),
    /// With what has been typed, and why it was refused.
    LoadLine {
        text: String,
        error: Option<String>,
    },
}

/// A request, from a control or a key.
#[derive(Clone, Debug)]
pub enum Action {
    Leave,
    Go(Destination),
    CloseWelcome,
    Open(DialogKind),
    Close,
    /// Applies a size that was typed in the settings, and closes them.
    CloseSettings,
    Zoom(f32),
    SetFolded(bool),
    /// Typing in the width field (0) or the height field (1).
    TypeSide(usize, String),
    /// Typing in the open dialog's field.
    Type(String),
    KeepAs(String),
    Paste,
    Start,
    Pause(bool),
    Finish,
    Stop,
    Improve(Goal),
    SetSpeed(Speed),
    SetColor(u32),
    SetPreview(bool),
    ShowEffects(bool),
    Export(Export),
    /// Takes up the selection tool, or puts it away.
    SetSelecting(bool),
    EditBlock(BlockEdit),
    OnField(FieldIntent),
    Change(Change),
}

/// A way for a field to leave the window.
#[derive(Clone, Copy, Debug)]
pub enum Export {
    SaveJson,
    SaveGrid,
    CopyLine,
    CopyGrid,
    CopyLink,
    /// The line of the record field.
    CopyRecord,
}

/// A request that a locked field refuses.
#[derive(Clone, Debug)]
pub enum Change {
    Edit(Edit),
    /// To the size that is typed.
    Resize,
    OpenFile,
    Load(String),
    /// Opens the maze of a link, given from after `bug/`.
    FollowLink(String),
}

impl Action {
    /// Whether it ends a press on the field and the welcome, as it goes on to something else.
    pub fn takes_over(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Go(_) | CloseWelcome | Start | Improve(_) | SetSelecting(_) | EditBlock(_) | Change(_)
        )
    }

    /// Whether a dialog that offers it has then done its work.
    pub fn closes_dialog(&self) -> bool {
        use Action::*;
        match self {
            // The rule is one of several settings, and a wrong line or size is there to be corrected.
            Change(
                self::Change::Edit(Edit::SetRule(_)) | self::Change::Load(_) | self::Change::Resize,
            ) => false,
            Close | Go(_) | KeepAs(_) | ShowEffects(_) | Zoom(_) | SetFolded(_) => true,
            Improve(_) | Export(_) | SetSelecting(_) | Change(_) => true,
            _ => false,
        }
    }

    /// What a key stands for while no control has the focus.
    pub fn of_key(press: KeyPress, sandbox: &Sandbox, is_selecting: bool) -> Option<Self> {
        Some(match press.key {
            Key::Char('z') if press.ctrl && !press.shift => Self::Change(Change::Edit(Edit::Undo)),
            Key::Char('z' | 'y') if press.ctrl => Self::Change(Change::Edit(Edit::Redo)),
            Key::Char('+') => Self::Zoom(ZOOM_STEP),
            Key::Char('-') => Self::Zoom(1.0 / ZOOM_STEP),
            _ if press.is_repeat => return None,
            Key::Enter => match sandbox.activity() {
                Activity::Running(run) => Self::Pause(!run.is_paused()),
                Activity::Improving(_) => Self::Stop,
                _ => Self::Start,
            },
            Key::Escape if sandbox.is_locked() => Self::Stop,
            Key::Escape if is_selecting => Self::SetSelecting(false),
            Key::Escape => Self::Leave,
            Key::F(1) => Self::Open(DialogKind::Help),
            Key::Char('c') if press.ctrl => Self::Export(Export::CopyLine),
            Key::Char('v') if press.ctrl => Self::Paste,
            Key::Char('s') if press.ctrl => Self::Export(Export::SaveJson),
            Key::Char('o') if press.ctrl => Self::Change(Change::OpenFile),
            _ if press.ctrl || sandbox.block().is_none() => return None,
            Key::Char('d') => Self::EditBlock(BlockEdit::Duplicate),
            Key::Char('h') => Self::EditBlock(BlockEdit::MirrorAcross),
            Key::Char('v') => Self::EditBlock(BlockEdit::MirrorDown),
            Key::Delete | Key::Backspace => Self::EditBlock(BlockEdit::Clear),
            _ => return None,
        })
    }
}
