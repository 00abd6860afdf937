//! The program around the games: command line, window, launcher and saves.

mod app;
mod cli;
mod file_dialog;
mod launch;
mod launcher;
mod menu;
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

use crate::platform;
use crate::registry::Registry;
use std::ops::ControlFlow;
use std::process::ExitCode;

/// Does what the command line asks: runs a verb, or opens the window with these games.
pub fn run(registry: Registry) -> ExitCode {
    let Some(console) = platform::console() else {
        return window::open(registry, Launch::default(), None)
            .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    };
    match cli::interpret(&registry, std::env::args_os().skip(1).collect(), &*console) {
        ControlFlow::Break(status) => status,
        ControlFlow::Continue((launch, data_dir)) => {
            let opened = window::open(registry, launch, data_dir);
            cli::conclude(opened.map_err(crate::kit::VerbError::Input), &*console)
        }
    }
}
