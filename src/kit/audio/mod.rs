//! Sounds, synthesised or read from a file.

pub mod sound;
pub mod wav;
