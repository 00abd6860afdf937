//! Snake with levels: walls, obstacles and lives, under a menu bar.

mod files;
mod game;
mod play;
mod rules;
mod save;
mod screen;
mod strings;

use crate::kit::PICTURE_FILES;
use crate::registry::Entry;

/// The game's place in the registry.
pub const ENTRY: Entry =
    Entry::new("snake-levels", strings::NAME, |start| Box::new(game::Levels::new(start)))
        .blurb(strings::BLURB)
        .family("snake")
        .drops(PICTURE_FILES)
        .window(800, 650)
        .cover(screen::draw_cover);
