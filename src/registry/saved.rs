//! What a game hands over to be stored, and the names that it is stored under.

use super::Entry;
use crate::kit::document::{self, Merge};
use crate::kit::{Document, Profile};
use std::any::Any;

/// What a game keeps between runs. The parts are stored apart, so that damage to one spares the
/// others.
#[derive(Default)]
pub struct Saved {
    progress: Option<String>,
    is_finished: bool,
    pub(crate) profiles: Vec<(Item<'static>, String, Merge)>,
    pub(crate) memory: Option<Box<dyn Any>>,
}

impl Saved {
    /// Adds the game in progress. With one, the launcher offers to continue.
    pub fn progress(self, progress: &impl Document) -> Self {
        Self { progress: Some(document::encode(progress)), ..self }
    }

    /// Says that the game in progress is over, or not yet begun. It is still stored, but the
    /// launcher does not offer to continue it, and a game from a progress file may replace it.
    pub fn finished(self) -> Self {
        Self { is_finished: true, ..self }
    }

    /// Adds the settings, statistics and records.
    pub fn profile<P: Profile>(self, profile: &P) -> Self {
        self.with(Item::PROFILE, profile)
    }

    /// Adds what [`Start::document`](super::Start::document) reads under this name.
    pub fn document<P: Profile>(self, name: &'static str, document: &P) -> Self {
        self.with(Item::Document(name), document)
    }

    /// Adds the profile that all games of this one's [family](Entry::family) share.
    pub fn family_profile<P: Profile>(self, profile: &P) -> Self {
        self.with(Item::Family, profile)
    }

    /// Adds a value that is never stored, but outlasts visits to the launcher.
    pub fn memory(self, value: impl Any) -> Self {
        Self { memory: Some(Box::new(value)), ..self }
    }

    /// The game in progress as it is stored.
    pub(crate) fn take_progress(&mut self) -> Option<Vec<u8>> {
        let mut json = self.progress.take()?;
        if self.is_finished {
            document::mark_finished(&mut json);
        }
        Some(json.into_bytes())
    }

    fn with<P: Profile>(mut self, item: Item<'static>, profile: &P) -> Self {
        self.profiles.retain(|(other, ..)| *other != item);
        self.profiles.push((item, document::encode(profile), document::merge::<P>));
        self
    }
}

/// One of the things that a game stores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Item<'a> {
    /// JSON, by a name with no extension.
    Document(&'a str),
    /// The family's profile.
    Family,
    /// Any bytes, by a whole file name.
    Bytes(&'a str),
}

impl Item<'_> {
    pub const PROGRESS: Self = Self::Document("game");
    pub const PROFILE: Self = Self::Document("profile");

    /// The name in the storage, such as `klondike.game.json`.
    pub fn name(self, entry: &Entry) -> String {
        let name = match self {
            Self::Document(name) => format!("{}.{name}.json", entry.id),
            Self::Family => format!("{}.family.json", entry.family),
            Self::Bytes(name) => format!("{}.{name}", entry.id),
        };
        name.replace(|letter: char| !letter.is_ascii_alphanumeric() && !".-".contains(letter), "_")
    }
}
