//! What is kept between runs.

mod profile;
mod record;

pub use profile::{CLOTH_COUNT, Options, Profile, Tally, Tap};
pub use record::Record;
