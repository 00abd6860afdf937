//! Snake with levels: walls, obstacles and lives, under a menu bar.

mod game;
mod help;
mod panels;
mod pictures;
mod rules;
mod save;
mod settings;
mod sound;
mod strings;

use super::driver::Driver;
use super::scores::Scores;
use super::strings::BEST_SCORE;
use crate::kit::PICTURE_FILES;
use crate::registry::Entry;

/// The game's place in the registry.
pub const ENTRY: Entry = Entry::new("snake-levels", strings::NAME, |start| {
    let game = game::Levels::new(start);
    let mut driver = Driver::new(start, game);
    // The first game waits for a press.
    driver.play.pace.pause();
    Box::new(driver)
})
.blurb(strings::BLURB)
.family("snake")
.drops(PICTURE_FILES)
.window(800, 650)
.cover(settings::draw_cover)
.upgrade(save::upgrade)
.progress(|journal| (Scores::highest(journal), 0))
.progress_label(BEST_SCORE);
