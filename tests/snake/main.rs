//! Both Snakes, played through input events and judged by what is on the screen.

mod boards;
mod both;
mod cards;
mod classic;
mod duel;
mod files;
mod levels;
mod menus;
mod pilot;
mod table;
mod thumbs;
