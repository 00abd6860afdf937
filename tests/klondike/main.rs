//! Klondike, played through input events with no window.

mod comforts;
mod corners;
mod daily;
mod handling;
mod kept;
mod keyboard;
mod messages;
mod options;
mod properties;
mod saves;
mod scores;
mod solver;
mod support;
mod table;
