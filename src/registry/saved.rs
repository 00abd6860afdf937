//! What a game hands over to be stored.

use super::Entry;
use crate::kit::Document;
use crate::kit::document;
use crate::kit::journal::{Fields, fields_of};
use std::any::Any;

/// What a game keeps between runs, besides what it has put in its [`Journal`](crate::kit::Journal).
#[derive(Default)]
pub struct Saved {
    pub(crate) progress: Option<String>,
    pub(crate) is_finished: bool,
    pub(crate) profile: Option<Fields>,
    pub(crate) family_profile: Option<Fields>,
    pub(crate) memory: Option<Box<dyn Any>>,
}

impl Saved {
    /// Adds the game in progress, for a game that keeps no results and so leaves its journal to
    /// the shell. With one, the launcher offers to continue.
    pub fn progress(self, progress: &impl Document) -> Self {
        Self { progress: Some(document::encode(progress)), ..self }
    }

    /// Says that the [game in progress](Saved::progress) is over, or not yet begun. It is still
    /// stored, but the launcher does not offer to continue it, and it stays on this device.
    pub fn finished(self) -> Self {
        Self { is_finished: true, ..self }
    }

    /// Adds the options. Only the fields that have changed are stored, and of two windows' or
    /// devices' changes to a field the later stays.
    pub fn profile(self, profile: &impl Document) -> Self {
        Self { profile: Some(fields_of(profile)), ..self }
    }

    /// Adds the options that all games of this one's [family](Entry::family) share.
    pub fn family_profile(self, profile: &impl Document) -> Self {
        Self { family_profile: Some(fields_of(profile)), ..self }
    }

    /// Adds a value that is never stored, but outlasts visits to the launcher.
    pub fn memory(self, value: impl Any) -> Self {
        Self { memory: Some(Box::new(value)), ..self }
    }
}

/// The name in the storage of a game's bytes, such as `snake-levels.head.png`.
pub(crate) fn stored_name(entry: &Entry, name: &str) -> String {
    let is_unfit = |letter: char| !letter.is_ascii_alphanumeric() && !".-".contains(letter);
    format!("{}.{}", entry.id, name.replace(is_unfit, "_"))
}
