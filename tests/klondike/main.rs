//! Klondike, played through input events with no window.

mod comforts;
mod corners;
mod daily;
mod handling;
mod journal;
mod kept;
mod keyboard;
mod messages;
mod new_game;
mod options;
mod properties;
mod results;
mod review;
mod saves;
mod scores;
mod solver;
mod support;
mod table;
mod touch;
