//! What the launcher and the shell's menu ask for.

use super::settings::Settings;

/// What the player asks of the shell.
#[derive(Clone)]
pub enum Request {
    /// Open the game with this id.
    Open(&'static str),
    /// Open the link that is on the clipboard.
    PasteLink,
    Follow(String),
    Change(Settings),
    ToggleFullScreen,
    SaveProgress,
    LoadProgress,
    OpenMenu,
    CloseMenu,
    Back,
}
