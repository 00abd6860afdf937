//! Widgets for mouse, touch and keyboard.
//!
//! A game describes its [`Layers`] afresh, as plain values that carry its own actions, whenever it
//! handles an event or draws. What is open, hovered, pressed, focused or scrolled lives in the one
//! [`Ui`] that the game keeps.

mod calendar;
mod color_picker;
mod control;
mod dialog;
mod editor;
mod icon;
mod interaction;
mod layers;
mod look;
mod medal;
mod menu;
mod modal;
mod my_games;
mod program_settings;

pub use calendar::DayState;
pub use control::Control;
pub use dialog::Dialog;
pub use icon::Icon;
pub(crate) use icon::UI;
pub use interaction::Reply;
pub use layers::{Layers, Ui};
pub use medal::Medal;
pub use menu::Menu;
pub use my_games::{GameRow, MyGames, MyGamesAction};
pub(crate) use program_settings::MAY_ERASE;

/// The least width and height of anything that a finger must hit.
pub const TOUCH_SIZE: f32 = 44.0;
