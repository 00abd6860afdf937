//! "Never a lost move": saves under two copies, faults, other releases and a move to another device.

mod copies;
mod damage;
mod faults;
mod notebook;
mod progress_file;
mod releases;
