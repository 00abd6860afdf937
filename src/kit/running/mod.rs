//! Dates, time, randomness and long work.

pub mod date;
pub mod job;
pub mod rng;
pub mod time;
