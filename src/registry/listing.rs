//! A game's place in a gallery.

use crate::kit::Phrase;

/// How a gallery lists a game. Games with one gallery share one tile in the launcher.
#[derive(Clone, Copy)]
pub struct Listing {
    pub(crate) gallery: Phrase,
    pub(crate) family: Phrase,
    pub(crate) how_it_plays: Phrase,
    pub(crate) minutes: Option<u16>,
    pub(crate) other_names: Option<Phrase>,
    pub(crate) has_tile: bool,
}

impl Listing {
    /// A place in the gallery of this name, under a family's heading, with a line on how it plays.
    pub const fn new(gallery: Phrase, family: Phrase, how_it_plays: Phrase) -> Self {
        Self { gallery, family, how_it_plays, minutes: None, other_names: None, has_tile: false }
    }

    /// Sets how long a game usually takes.
    pub const fn minutes(self, minutes: u16) -> Self {
        Self { minutes: Some(minutes), ..self }
    }

    /// Sets the other names that the gallery's search finds it by.
    pub const fn other_names(self, names: Phrase) -> Self {
        Self { other_names: Some(names), ..self }
    }

    /// Gives it a tile of its own in the launcher too.
    pub const fn with_tile(self) -> Self {
        Self { has_tile: true, ..self }
    }
}
