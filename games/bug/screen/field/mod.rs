//! The field on the screen: where its cells are, what presses on it mean, and how it is drawn.

mod board;
mod heat;
mod view;
mod viewport;

pub use board::{Board, draw_sample};
pub use view::{FieldIntent, FieldView};
pub use viewport::{Camera, Viewport};
