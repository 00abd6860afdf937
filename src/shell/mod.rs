//! The program around the games: command line, window, launcher and saves.

mod app;
mod cli;
mod file_dialog;
mod icon;
mod launch;
mod launcher;
mod menu;
mod package;
mod program;
mod progress_file;
mod render;
mod report;
mod request;
mod saves;
mod series;
mod settings;
mod strings;
mod toast;
mod trace;
mod tracker;
mod window;

pub(crate) use app::App;
pub(crate) use cli::carry_out;
pub(crate) use launch::Launch;
pub use program::Program;
pub(crate) use saves::Owner;

use crate::registry::Registry;
use std::process::ExitCode;

/// Does what the command line asks: runs a verb, or opens the window with these games.
///
/// The program is called Igroteka and shares Igroteka's saves. A [`Program`] has its own.
pub fn run(registry: Registry) -> ExitCode {
    Program::from(registry).run()
}
