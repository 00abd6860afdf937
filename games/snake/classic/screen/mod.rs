//! What classic Snake shows. Nothing here changes the game: a control only names an [`Action`].

mod action;
pub mod cards;
pub mod controls;
mod cover;
pub mod dialogs;
mod layout;
pub mod modes;
pub mod panels;

pub use action::{Action, DialogKind};
pub use cover::draw_cover;
pub use layout::Layout;
