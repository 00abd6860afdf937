//! The running game, which is the same for every patience.
//!
//! `game` gives events to the parts. `board` alone makes moves, and `dealing` chooses deals. The
//! others read the table, and say what the player wants or draw what they know.

mod action;
mod animation;
pub mod art;
mod board;
mod cards;
mod cursor;
mod dealing;
mod defaults;
mod dialogs;
mod game;
mod guides;
mod hand;
mod layout;
mod link;
mod messages;
mod panels;
pub mod picture;
mod plan;
mod rating;
mod review;
mod shortcuts;
mod show;
mod sizing;
mod sounds;
mod speech;
mod status;
mod strings;
mod toolbar;
mod view;

pub(super) use game::start;
