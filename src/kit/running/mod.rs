//! What a running game works with: its context, time, random numbers and long work.

pub mod context;
pub mod date;
pub mod job;
pub mod rng;
pub mod terminal;
pub mod time;
