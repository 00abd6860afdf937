//! Words in both languages.

pub mod lang;
pub mod words;
