//! What reaches the shell from outside.

use crate::kit::{Event, File, FileKind, PadButton, Phase, Phrase, Vec2};
use std::path::PathBuf;

/// Something that points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Mouse,
    Finger(u64),
}

/// What reaches the shell from outside, in logical pixels.
#[derive(Clone, Debug)]
pub enum Input {
    /// Any movement is a [`Phase::Drag`] here; the shell knows whether it is a hover.
    Point(Contact, Phase, Vec2),
    Event(Event),
    /// News of the gamepad with this number.
    Pad(u32, PadEvent),
    /// The clipboard has taken the text.
    Copied,
    /// The clipboard has refused this text.
    NotCopied(String),
    Dropped(File),
    /// A dropped file that is read only if the game takes files, and only up to its limit.
    #[allow(dead_code, reason = "only some systems give a path")]
    DroppedPath(PathBuf),
    /// The address changed to a game, such as `klondike/123`, or to nothing for the launcher.
    Link(String),
    /// The system cannot ask for a file, so the shell must.
    NoFileDialog(FileRequest),
    /// A message for the player that no game is waiting for, with a name to fill into it.
    #[allow(dead_code, reason = "a desktop has none")]
    Notice(Phrase, String),
    /// A translation that was asked for has come.
    #[allow(dead_code, reason = "only a web page fetches them")]
    Translation,
}

impl Input {
    /// The answer to a copy.
    pub fn of_copy(text: &str, is_taken: bool) -> Self {
        if is_taken { Self::Copied } else { Self::NotCopied(text.to_owned()) }
    }
}

/// What happened to a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Down(PadButton),
    Up(PadButton),
    Unplugged,
}

/// A file that the player is to choose.
#[derive(Clone, Debug)]
pub enum FileRequest {
    Open(FileKind),
    Save(File),
}

impl FileRequest {
    /// The heading of the dialog that asks.
    pub fn title(&self) -> Phrase {
        match self {
            Self::Open(_) => Phrase::new("Open a file"),
            Self::Save(_) => Phrase::new("Save a file"),
        }
    }
}
