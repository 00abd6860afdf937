//! What Snake with levels shows. Nothing here changes the game: a control only names an [`Action`].

mod action;
pub mod cards;
pub mod controls;
mod cover;
mod dialogs;
mod layout;
mod looks;
mod settings;
pub mod status;

pub use action::{Action, Tab};
pub use cover::draw_cover;
pub use dialogs::DialogKind;
pub use layout::Layout;
pub use looks::look_of;
pub use settings::Settings;
