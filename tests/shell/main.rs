//! The launcher, the saves, the widgets and the command line.

mod architecture;
mod command_line;
mod launcher;
mod menu;
mod presses;
mod saves;
mod widgets;
mod workbench;
