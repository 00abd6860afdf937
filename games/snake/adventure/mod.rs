//! Snake: Adventure. Five chapters of designed levels, each of which brings one new thing.

mod game;
mod map_dialog;
mod pictures;
mod rules;
mod strings;

use super::driver::Driver;
use crate::registry::Entry;

/// The game's place in the registry.
pub const ENTRY: Entry = Entry::new("snake-adventure", strings::NAME, |start| {
    let game = game::Adventure::new(start);
    Box::new(Driver::new(start, game))
})
.blurb(strings::BLURB)
.family("snake")
.window(800, 650)
.cover(pictures::draw_cover)
.progress(|journal| (map_dialog::Stars::count(journal), 3 * rules::Level::count() as u32))
.progress_label(strings::STAR_COUNT);
