//! What fills the window.

use crate::kit::Canvas;
use crate::registry::Entry;
use crate::shell::launcher::Launcher;
use crate::shell::saves::Session;

/// The launcher, or one game.
pub enum Scene {
    Launcher(Launcher),
    Playing(Session),
}

impl Scene {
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

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Launcher(launcher) => launcher.draw(canvas),
            Self::Playing(session) => session.game.draw(canvas),
        }
    }
}
