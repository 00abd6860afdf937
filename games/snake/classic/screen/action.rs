//! What the player can ask for.

use crate::games::snake::classic::rules::{Mode, Options, Speed};
use crate::games::snake::screen::Command;
use crate::kit::Date;

/// What a control or a key asks for.
#[derive(Clone, Copy)]
pub enum Action {
    /// Something that both Snakes have.
    Common(Command),
    /// A new game, after a question if the present one has scored.
    AskForNewGame,
    OpenModes,
    OpenScores,
    Close,
    SetMode(Mode),
    SetOptions(Options),
    SetSpeed(Speed),
    Exit,
}

/// What can be open over the game.
#[derive(Clone, Copy)]
pub enum DialogKind {
    Help,
    /// Asks before a game that has scored is given up.
    NewGame,
    Scores,
    /// Offers the daily board of this day.
    Modes(Date),
}
