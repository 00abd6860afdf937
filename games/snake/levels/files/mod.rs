//! The player's own files: pictures, the level-up sound and the help text.

mod help;
mod pictures;
mod sound;

pub use help::{HELP_FILE, ask_for_help, help_text};
pub use pictures::Pictures;
pub use sound::{LevelUpSound, SOUND_FILE};
