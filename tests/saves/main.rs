//! "Never a lost move": saves under two copies, faults, other releases and other devices.

mod copies;
mod damage;
mod devices;
mod faults;
mod model;
mod notebook;
mod progress_file;
mod releases;
