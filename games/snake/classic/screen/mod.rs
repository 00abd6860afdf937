//! What classic Snake shows.

mod cover;
mod layout;

pub use cover::draw_cover;
pub use layout::{Layout, SpeedControl};
