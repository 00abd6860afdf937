//! The running game, which is the same for every patience.
//!
//! `game` owns the parts and is the only one to make a move, play a sound or save. The others read
//! the table, and say what the player wants or draw what they know.

mod action;
mod animation;
pub mod art;
mod banners;
mod cards;
pub(super) mod cursor;
mod dealing;
mod dialogs;
mod game;
mod geometry;
mod guides;
mod hand;
pub(super) mod layout;
mod link;
mod messages;
mod shortcuts;
mod sounds;
mod speech;
mod status;
mod strings;
mod toolbar;
mod victory;
mod view;

pub(super) use game::start;
pub use geometry::{Arrangement, Geometry, PileSize, SECOND_ROW, SIDE_STEP};
