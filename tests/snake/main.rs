//! The Snakes, played through input events and judged by what is on the screen.

mod adventure;
mod boards;
mod both;
mod cards;
mod classic;
mod duel;
mod files;
mod journal;
mod levels;
mod menus;
mod phone;
mod pilot;
mod table;
mod thumbs;
