//! What the player of either Snake sees, hears and touches. It follows the rules and never leads.

mod art;
mod banner;
mod card;
mod figures;
pub mod garden;
mod motion;
mod pace;
mod scene;
mod skin;
mod snake;
pub mod sounds;
mod spine;
mod steering;
mod still;

pub use art::ART;
pub use banner::{Banner, draw_heads_up};
pub use card::{Card, Portrait};
pub use figures::{draw_figure, draw_ring};
pub use motion::Motion;
pub use pace::Pace;
pub use scene::{Scene, draw_sample};
pub use skin::{Part, Skin};
pub use steering::{Command, Pad, Steering};
pub use still::Still;
