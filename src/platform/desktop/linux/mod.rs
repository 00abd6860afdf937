//! Linux: X11 and ALSA, both loaded at run time so that building needs neither.

mod alsa;
mod drops;
mod filter;
mod gamepads;
pub mod keyboard;
mod library;
mod manager;
mod monitors;
mod x11;
mod xsettings;

pub use super::unix::{ask_to_open, ask_to_save, attach_console, data_dir};
pub use alsa::Output;
pub use gamepads::watch_gamepads;
pub use x11::{Window, wake_up};
