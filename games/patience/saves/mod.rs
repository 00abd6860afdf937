//! What is kept between runs, and the [`Session`] that keeps it all in step.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

mod comforts;
mod game;
mod kept;
mod merge;
mod profile;
mod session;
mod statistics;
mod version_1;

pub use comforts::{CLOTH_COUNT, Comforts, Tap};
pub use profile::Options;
pub use session::{Origin, Session};
pub use statistics::{Outcome, RECENT_GAMES, Tally};

#[cfg(test)]
pub use game::SavedGame;
