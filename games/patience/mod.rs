//! The patiences, and the one card table that they are all played on.
//!
//! `model` holds what every patience is made of, `hints` the help built on a solver, and `screen`
//! the running game. A patience is a `description`. Those of the `catalogue` are nothing more, and
//! Klondike, FreeCell and Spider add solvers of their own.

pub mod catalogue;
pub mod freecell;
pub mod klondike;
pub mod spider;

mod adviser;
mod contest;
mod description;
mod help;
mod hints;
mod model;
mod saves;
mod screen;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod verbs;

pub use contest::Contest;

use description::Patience;
