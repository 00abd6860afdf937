//! What the player of any Snake sees, hears and touches. Nothing here changes the rules' state.

mod card;
mod frame;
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
mod view;

pub use card::{Card, PlacedCard};
pub use frame::{Bar, Frame, Readout, Sign, draw_readout};
pub use ground::WALL;
pub use look::{LOOKS, Look};
pub use motion::Motion;
pub use pace::Pace;
pub use placing::Obstruction;
pub use portrait::{Portrait, draw_stars};
pub use scene::{Prop, Scene, draw_sample};
pub use skin::{Colouring, Part, Skin};
pub use snake::{draw_head_icon, draw_skin_sample};
pub use steering::{Input, Steering};
pub use still::Still;
pub use surroundings::draw_surroundings;
pub use view::{ADVENTURE_ART, ART, View};
