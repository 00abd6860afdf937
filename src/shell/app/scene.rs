//! What fills the window.

use crate::kit::Canvas;
use crate::registry::Entry;
use crate::shell::Program;
use crate::shell::launcher::Launcher;
use crate::shell::saves::{Saves, Session};
use crate::shell::settings::Settings;

/// The launcher, or one game.
pub enum Scene {
    Launcher(Launcher),
    Playing(Session),
}

impl Scene {
    pub fn launcher(program: &Program, saves: &Saves) -> Self {
        let games =
            program.registry.entries().iter().map(|&entry| (entry, saves.can_continue(&entry)));
        Self::Launcher(Launcher::new(program, games))
    }

    pub fn game(&self) -> Option<Entry> {
        match self {
            Self::Launcher(_) => None,
            Self::Playing(session) => Some(session.entry),
        }
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        match self {
            Self::Launcher(_) => None,
            Self::Playing(session) => Some(session),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings) {
        match self {
            Self::Launcher(launcher) => launcher.draw(canvas, settings),
            Self::Playing(session) => session.game.draw(canvas),
        }
    }
}
