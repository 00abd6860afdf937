//! What the launcher, the shell's popups and a game ask for.

use crate::kit::context::SettingChange;
use crate::kit::{Date, Event};
use crate::platform::FileRequest;

/// Something for the [`App`](super::App) to do.
#[derive(Clone)]
pub enum Request {
    /// Open the game with this id, at a day's challenge if one is given.
    Open(&'static str, Option<Date>),
    /// Open the link that is on the clipboard.
    PasteLink,
    Follow(String),
    Change(SettingChange),
    /// Open the settings that all games share.
    OpenMenu,
    CloseMenu,
    /// Close the topmost dialog, with the event of the file that it opened or saved, if any.
    CloseOverlay(Option<Event>),
    /// Escape, or Android's Back, in the launcher.
    Back,
    /// Return to the launcher.
    Leave,
    Exit,
    /// Give the game an answer that is ready at once.
    Answer(Event),
    /// Have the player choose a file for the game.
    ChooseFile(FileRequest),
}
