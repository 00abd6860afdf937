//! What the launcher, the shell's popups and a game ask for.

use super::saves::OtherGame;
use super::settings::Settings;
use crate::kit::{Event, Lang};
use crate::platform::FileRequest;

/// Something for the [`App`](super::App) to do.
#[derive(Clone)]
pub enum Request {
    /// Open the game with this id.
    Open(&'static str),
    /// Open the link that is on the clipboard.
    PasteLink,
    Follow(String),
    Change(Settings),
    /// Use this language, even if the command line has asked for another.
    ChooseLang(Lang),
    ToggleFullScreen,
    SaveProgress,
    LoadProgress,
    OpenMenu,
    CloseMenu,
    /// Close the topmost dialog, with the event of the file that it opened or saved, if any.
    CloseOverlay(Option<Event>),
    /// Make another unfinished game the one to continue.
    SwitchTo(OtherGame),
    /// Escape, or Android's Back, in the launcher.
    Back,
    /// Return to the launcher.
    Leave,
    Exit,
    /// Save the game at the end of the frame.
    Save,
    /// Give background jobs the next frame.
    RunJobs,
    /// Give the game an answer that is ready at once.
    Answer(Event),
    /// Have the player choose a file for the game.
    ChooseFile(FileRequest),
}
