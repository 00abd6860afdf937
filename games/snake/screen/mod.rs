//! What the player of either Snake sees, hears and touches. It follows the rules and never leads.

mod art;
mod card;
mod figures;
mod ground;
mod look;
mod motion;
mod pace;
mod pad;
mod placing;
mod portrait;
mod scene;
mod skin;
mod snake;
pub mod sounds;
mod spine;
mod steering;
mod still;
mod surroundings;

pub use art::ART;
pub use card::{Card, PlacedCard};
pub use figures::draw_figure;
pub use ground::WALL;
pub use look::{Look, Plant};
pub use motion::Motion;
pub use pace::Pace;
pub use pad::Pad;
pub use placing::Obstruction;
pub use portrait::Portrait;
pub use scene::{Scene, draw_sample};
pub use skin::{Part, Skin};
pub use steering::{Command, Input, Side, Steering};
pub use still::Still;
pub use surroundings::draw_surroundings;
