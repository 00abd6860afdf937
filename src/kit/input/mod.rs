//! What the player does.

pub mod event;
pub mod fingers;
pub mod swipe;
