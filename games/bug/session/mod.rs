//! What the player is doing and has done: editing, runs, searches and records. Nothing here
//! knows where things stand on the screen.

mod editor;
mod improvement;
mod preview;
mod run;
mod sandbox;
mod saves;
mod speed;

pub use editor::Draft;
pub use improvement::Improvement;
pub use run::{Stance, Trace};
pub use sandbox::{Activity, Edit, News, Refusal, Sandbox};
pub use saves::{Record, WALL_COLORS};
pub use speed::Speed;
