//! The launcher, the saves, the widgets and the command line.

mod architecture;
mod command_line;
mod gamepad;
mod home;
mod languages;
mod launcher;
mod menu;
mod presses;
mod saves;
mod translations;
mod widgets;
mod workbench;
