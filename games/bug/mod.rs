//! The Bug: build walls so that a bug takes as long as possible to reach the apple.
//!
//! Each folder uses only those above it:
//!
//! | Folder | Holds |
//! | --- | --- |
//! | [`model`] | The field, and the rules that steer the bug |
//! | [`format`], [`walk`], [`search`] | A maze as text, its score, and the search for a longer one |
//! | [`puzzles`] | The book of puzzles, one for each day, and the proof of a best score |
//! | [`session`] | What the player is doing and has done, with no pixels |
//! | [`screen`] | Layout, input and drawing |
//!
//! [`verbs`] offers the first two rows on the command line.

mod format;
mod model;
mod puzzles;
#[cfg(test)]
mod samples;
mod screen;
mod search;
mod session;
mod strings;
mod verbs;
mod walk;

use crate::registry::Entry;
use format::MAZE_FILES;

/// The game's place in the registry.
pub const ENTRY: Entry = Entry::new("bug", strings::NAME, screen::start)
    .title(strings::TITLE)
    .blurb(strings::BLURB)
    .window(1000, 700)
    .cover(screen::draw_cover)
    .verbs(verbs::ALL)
    .upgrade(session::upgrade)
    .daily()
    .progress(session::PuzzleProgress::golds)
    .progress_label(strings::GOLDS)
    .drops(MAZE_FILES);
