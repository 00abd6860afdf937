//! The field on the screen: where its cells are, what presses on it mean, and how it is drawn.

mod board;
mod counts;
pub mod effects;
mod heat;
mod rulers;
mod selector;
pub mod speech;
mod trail;
mod view;
mod viewport;

pub use board::Board;
pub use counts::draw_sample;
pub use heat::short_count;
pub use selector::BlockIntent;
pub use view::{FieldIntent, FieldState, FieldView, offset};
pub use viewport::Viewport;
