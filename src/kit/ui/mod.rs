//! Widgets for mouse, touch and keyboard.
//!
//! A game describes its controls afresh, as plain values that carry its own actions, whenever it
//! handles an event or draws. What is hovered, pressed, focused or scrolled lives in a [`Ui`], a
//! [`MenuBar`] or the [`Dialogs`] that the game keeps.

mod color_picker;
mod control;
mod dialog;
mod dialogs;
mod editor;
mod icon;
mod interaction;
mod look;
mod menu;
mod modal;

pub use control::Control;
pub use dialog::Dialog;
pub use dialogs::Dialogs;
pub use icon::Icon;
pub(crate) use icon::UI;
pub use interaction::{Reply, Ui};
pub use menu::{Menu, MenuBar};
pub use modal::Modal;

/// The least width and height of anything that a finger must hit.
pub const TOUCH_SIZE: f32 = 44.0;
