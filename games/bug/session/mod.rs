//! What the player is doing and has done: editing, runs, searches and records. Nothing here
//! knows where things stand on the screen.

mod attempt;
mod draft;
mod editor;
mod improvement;
mod preferences;
mod preview;
mod puzzle_progress;
mod record;
mod route;
mod run;
mod sandbox;
mod saved_game;
mod selection;
mod speed;

pub use attempt::{Attempt, Toggled};
pub use draft::{Draft, Origin};
pub use improvement::{Goal, Improvement};
pub use preferences::WALL_COLORS;
pub use preview::Forecast;
pub use puzzle_progress::PuzzleProgress;
pub use record::{Record, Verdict};
pub use route::Route;
pub use run::{Run, Stance, Trace};
pub use sandbox::{Activity, Edit, News, Refusal, Sandbox};
pub use selection::BlockEdit;
pub use speed::Speed;
