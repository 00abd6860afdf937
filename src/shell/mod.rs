//! The program around the games: command line, window, launcher and saves.

mod app;
mod cli;
mod clock_jump;
mod file_dialog;
mod gamepad;
mod icon;
mod launch;
mod launcher;
mod package;
mod program;
mod progress_file;
mod render;
mod report;
mod request;
mod saves;
mod settings;
mod strings;
mod toast;
mod trace;
mod window;

pub(crate) use app::{App, Target};
pub(crate) use cli::carry_out;
pub(crate) use launch::Launch;
pub use program::Program;

use crate::kit::VerbError;
use crate::platform;
use crate::registry::Registry;
use std::ops::ControlFlow;
use std::process::ExitCode;

/// Does what the command line asks: runs a verb, or opens the window with these games.
///
/// The program is called Igroteka and shares Igroteka's saves. A [`Program`] has its own.
pub fn run(registry: Registry) -> ExitCode {
    Program::from(registry).run()
}

impl Program {
    /// Does what the command line asks: runs a verb, or opens the window. A program with one game
    /// opens straight into it.
    pub fn run(self) -> ExitCode {
        let Some(console) = platform::console() else {
            let opened = window::open(self, Launch::default(), None);
            return opened.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
        };
        let id = self.id;
        match cli::interpret(&self, std::env::args_os().skip(1).collect(), &*console) {
            ControlFlow::Break(status) => status,
            ControlFlow::Continue((launch, data_dir)) => {
                let opened = window::open(self, launch, data_dir);
                cli::conclude(id, opened.map_err(VerbError::Input), &*console)
            }
        }
    }
}
