//! Saves and the player's own files: their forms, and why one can be refused.

pub mod document;
pub mod encoding;
pub mod file;
pub mod json;
pub mod picture;
pub mod reason;
