//! Text: written in English in the code, and translated by gettext files.

mod formats;
pub mod lang;
pub mod packing;
pub mod phrase;
mod plural_rule;
pub mod translation;
pub mod words;
