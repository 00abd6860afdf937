//! What the player does.

pub mod event;
pub mod gamepad;
