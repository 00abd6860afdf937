//! What is kept between runs, and the [`Session`] that keeps it all in step.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

mod game;
mod old_saves;
mod options;
mod results;
mod session;
mod version_1;

pub use old_saves::upgrade;
pub use options::{Options, SharedOptions, Tap};
pub use session::{Origin, Session};

#[cfg(test)]
pub use game::{fill, restore};
