//! The game on the screen.

mod art;
mod field;
mod notice;
mod pictures;
mod sandbox;
mod sounds;

use crate::registry::{Game, Start};
pub use pictures::draw_cover;

/// Opens the game.
pub fn start(start: &mut Start) -> Box<dyn Game> {
    Box::new(sandbox::SandboxScreen::new(start))
}
