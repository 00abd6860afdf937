//! The shell's own dialogs. The game under one has lost focus.

use super::file_dialog::FileDialog;
use super::report::Report;
use super::saves::OtherGame;
use crate::kit::{Canvas, Context, Event};
use std::ops::ControlFlow;

/// A dialog over the launcher or a game.
pub enum Overlay {
    Report(Box<Report>),
    Files(Box<FileDialog>),
}

/// What came of an event in an [`Overlay`].
pub enum Outcome {
    Nothing,
    /// With the event of the file that was opened or saved, if any was.
    Closed(Option<Event>),
    SwitchTo(OtherGame),
}

impl Overlay {
    pub fn handle(&mut self, event: &Event, ctx: &mut Context) -> Outcome {
        match self {
            Self::Files(dialog) => {
                dialog.handle(event, ctx).break_value().map_or(Outcome::Nothing, Outcome::Closed)
            }
            Self::Report(report) => match report.handle(event, ctx) {
                ControlFlow::Break(()) => Outcome::Closed(None),
                ControlFlow::Continue(other) => other.map_or(Outcome::Nothing, Outcome::SwitchTo),
            },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Files(dialog) => dialog.draw(canvas),
            Self::Report(report) => report.draw(canvas),
        }
    }
}
