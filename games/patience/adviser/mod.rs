//! Advice that rests only on what the player has seen. See `docs/coach.md`.
//!
//! A game's `Strategy::advise` is given a [`Sight`], and answers with a [`Counsel`].

mod planner;
mod sampling;
mod sight;
#[cfg(test)]
mod tests;
mod tidiness;

pub use sampling::{Sampling, by_sampling};
pub use sight::Sight;

use super::model::Move;

/// How much work goes into advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// For a review, which asks about every position of a game.
    Quick,
    /// For a hint.
    Full,
}

/// What the adviser says of a position. The same question always gets the same answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Counsel {
    /// Moves up to the first that shows an unseen card, or to the win. With none it gives up.
    /// Since each line ends so, whoever follows lines to their ends never goes in circles.
    pub moves: Vec<Move>,
    /// The chance of winning with the adviser's own play, from 0 to 1.
    pub chance: f32,
    /// The chance if the move that was asked about is made first, before any card that it shows is
    /// known. It is never above `chance`, and equals it if no move was asked about.
    pub chance_of_played: f32,
}
