//! A phone for the scenarios to hold.

mod phone;
mod process;
mod scene;

pub use phone::{Model, Phone};
pub use scene::Scene;
