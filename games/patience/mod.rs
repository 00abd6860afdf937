//! The patiences, and the one card table that they are all played on.
//!
//! `model` holds what every patience is made of, `hints` the help built on a solver, and `screen`
//! the running game. A patience adds its own rules, layout, strategy and text.

pub mod freecell;
pub mod klondike;
pub mod spider;

mod hints;
mod model;
mod saves;
mod screen;
mod search;
#[cfg(test)]
mod tests;
mod verbs;

use crate::kit::Phrase;

/// All that is particular to one patience. Its entry starts it with [`screen::start`].
struct Patience {
    rules: &'static dyn model::Rules,
    geometry: &'static dyn screen::Geometry,
    strategy: &'static dyn hints::Strategy,
    /// The help's own sections, each with its heading. The table adds those on hints and keys.
    help: &'static [(Phrase, Phrase)],
    habits: Habits,
}

/// How a patience is played until the player chooses otherwise.
#[derive(Clone, Copy)]
struct Habits {
    /// Whether safe cards go home by themselves.
    plays_safe_cards: bool,
    uses_keyboard: bool,
    /// Whether cards that cannot move are dimmed. `None` if the game has no use for that.
    dims_cards: Option<bool>,
}
