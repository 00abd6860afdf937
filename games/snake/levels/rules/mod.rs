//! The rules of Snake with levels: no screen, clock or files.

mod campaign;
mod obstacles;
mod setup;

pub use campaign::{Campaign, FIELD, LAST_LEVEL, MEALS_PER_LEVEL, Stage};
pub use setup::{Setting, Setup};
