//! Linux: X11 and ALSA, both loaded at run time so that building needs neither.

mod alsa;
mod clipboard;
mod ctrl_filter;
mod drops;
pub mod keyboard;
mod library;
mod manager;
mod monitors;
mod x11;

pub use super::unix::{ask_to_open, ask_to_save, attach_console, data_dir};
pub use alsa::Output;
pub use clipboard::Clipboard;
pub use x11::{Window, wake_up};
