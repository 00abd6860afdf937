//! Classic Snake: one life on a field with no walls, or on the board that the player chooses.

mod game;
mod play;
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
        .family("snake")
        .window(800, 650)
        .cover(screen::draw_cover);
