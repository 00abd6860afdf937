//! What the player is doing and has done: editing, runs, searches, records and puzzles. Nothing
//! here knows where things stand on the screen.

mod activity;
mod analysis;
mod editor;
mod improvement;
mod old_saves;
mod preferences;
mod proof;
mod puzzle_play;
mod puzzle_progress;
mod records;
mod run;
mod sandbox;
mod saves;
mod selection;

pub use activity::{Activity, Edit, News, Refusal};
pub use analysis::{Effect, Effects, Forecast};
pub use editor::{Draft, Origin};
pub use improvement::{Goal, Improvement};
pub use old_saves::upgrade;
pub use preferences::{Speed, WALL_COLORS};
pub use proof::{Proof, ProofState};
pub use puzzle_play::{PuzzlePlay, Toggled};
pub use puzzle_progress::PuzzleProgress;
pub use records::{Record, Verdict};
pub use run::{Route, Run, Stance, Trace};
pub use sandbox::Sandbox;
pub use saves::SavedGame;
pub use selection::BlockEdit;
