//! How the snake looks: its colouring, and any pictures of the player's own.

use super::look::Look;
use super::view::{ADVENTURE_ART, ART};
use crate::kit::{Color, Sprite};

/// A built-in look of a snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    #[default]
    Amber,
    /// The second player's and the rival's.
    Blue,
    Grass,
    Coral,
    Orchid,
    Rainbow,
}

impl Colouring {
    pub const ALL: [Self; 6] =
        [Self::Amber, Self::Blue, Self::Grass, Self::Coral, Self::Orchid, Self::Rainbow];

    /// The two snakes of a game for two are told apart by these.
    pub fn of_player(player: usize) -> Self {
        [Self::Amber, Self::Blue][player]
    }

    /// Names it in saves, so it never changes.
    pub fn id(self) -> &'static str {
        ["amber", "blue", "grass", "coral", "orchid", "rainbow"][self as usize]
    }

    pub(super) fn body(self) -> Sprite {
        match self {
            Self::Amber => ART.sprite("body-tile"),
            Self::Blue => ART.sprite("rival-body-tile"),
            _ => ADVENTURE_ART.sprite(&format!("{}-body-tile", self.id())),
        }
    }

    /// The head, and its tint if it is the pale one that has no eyes of its own.
    pub(super) fn head(self) -> (Sprite, Option<Color>) {
        let tint = match self {
            Self::Amber => return (ART.sprite("head"), None),
            Self::Blue => return (ART.sprite("rival-head"), None),
            Self::Grass => 0xC0F45A,
            Self::Coral => 0xFF8470,
            Self::Orchid => 0xF0A8FF,
            Self::Rainbow => 0xFFF07A,
        };
        (ADVENTURE_ART.sprite("pale-head"), Some(Color::from_hex(tint)))
    }
}

/// Something on the field that can have a picture of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Head,
    Body,
    Tail,
    Obstacle,
    Food,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Head, Self::Body, Self::Tail, Self::Obstacle, Self::Food];
}

/// The first snake's colouring, and the player's own picture for each [`Part`] that has one.
#[derive(Clone, Default)]
pub struct Skin {
    pub(super) colouring: Colouring,
    pictures: [Option<Sprite>; 5],
}

impl Skin {
    pub fn coloured(self, colouring: Colouring) -> Self {
        Self { colouring, ..self }
    }

    pub fn own(&self, part: Part) -> Option<Sprite> {
        self.pictures[part as usize].clone()
    }

    /// The player's picture, or else the built-in one.
    pub fn sprite(&self, part: Part, look: &Look) -> Sprite {
        self.own(part).unwrap_or_else(|| match part {
            Part::Head => ART.sprite("head"),
            Part::Body => ART.sprite("body-tile"),
            Part::Tail => ART.sprite("tail"),
            Part::Obstacle => look.art.sprite(look.obstacle),
            Part::Food => ART.sprite("apple"),
        })
    }

    pub fn set(&mut self, part: Part, picture: Option<Sprite>) {
        self.pictures[part as usize] = picture;
    }
}
