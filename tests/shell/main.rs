//! The launcher, the saves, the widgets and the command line.

mod architecture;
mod command_line;
mod launcher;
mod menu;
mod saves;
mod widgets;
mod workbench;
