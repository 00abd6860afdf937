//! Classic Snake: one life on a field with no walls.

mod game;
mod rules;
mod save;
mod screen;
mod strings;

use crate::registry::Entry;

/// The game's place in the registry.
pub const ENTRY: Entry =
    Entry::new("snake", strings::NAME, |start| Box::new(game::Classic::new(start)))
        .title(strings::TITLE)
        .blurb(strings::BLURB)
        .window(800, 650)
        .cover(screen::draw_cover);
