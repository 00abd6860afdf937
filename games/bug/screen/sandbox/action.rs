//! What the player can ask for in free play, and the keys that ask for it.

use crate::games::bug::model::Rule;
use crate::games::bug::session::{Activity, Sandbox, Speed};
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
    /// With what has been typed, and why it was refused.
    LoadLine {
        text: String,
        error: Option<String>,
    },
}

/// A request, from a control or a key.
#[derive(Clone, Debug)]
pub enum Action {
    Nothing,
    Leave,
    Open(DialogKind),
    Close,
    Zoom(f32),
    /// Typing in the width field (0) or the height field (1).
    TypeSide(usize, String),
    TypeLine(String),
    Paste,
    Start,
    Pause(bool),
    Finish,
    Stop,
    Improve,
    SetSpeed(Speed),
    SetColor(u32),
    SetPreview(bool),
    SaveFile,
    CopyCurrent,
    CopyRecord,
    Change(Change),
}

/// A request that a locked field refuses.
#[derive(Clone, Debug)]
pub enum Change {
    Resize,
    Clear,
    Undo,
    Redo,
    OpenFile,
    Load(String),
    /// Opens the field of the kept record with this index.
    Recall(usize),
    SetRule(Rule),
    Contest,
}

impl Action {
    /// What a key stands for while no control has the focus.
    pub fn of_key(press: KeyPress, sandbox: &Sandbox) -> Option<Self> {
        Some(match press.key {
            Key::Char('z') if press.ctrl && !press.shift => Self::Change(Change::Undo),
            Key::Char('z' | 'y') if press.ctrl => Self::Change(Change::Redo),
            Key::Char('+') => Self::Zoom(ZOOM_STEP),
            Key::Char('-') => Self::Zoom(1.0 / ZOOM_STEP),
            _ if press.is_repeat => return None,
            Key::Enter => match sandbox.activity() {
                Activity::Running(run) => Self::Pause(!run.is_paused()),
                Activity::Improving(_) => Self::Stop,
                Activity::Editing | Activity::Arrived(_) => Self::Start,
            },
            Key::Escape if sandbox.is_locked() => Self::Stop,
            Key::Escape => Self::Leave,
            Key::F(1) => Self::Open(DialogKind::Help),
            Key::Char('c') if press.ctrl => Self::CopyCurrent,
            Key::Char('v') if press.ctrl => Self::Paste,
            Key::Char('s') if press.ctrl => Self::SaveFile,
            Key::Char('o') if press.ctrl => Self::Change(Change::OpenFile),
            _ => return None,
        })
    }
}
