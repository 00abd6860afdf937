//! The pictures that a player has put in place of the built-in ones.

use super::art::ART;
use super::look::Look;
use crate::kit::Sprite;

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

/// The player's own picture for each [`Part`] that has one.
#[derive(Clone, Default)]
pub struct Skin([Option<Sprite>; 5]);

impl Skin {
    pub fn own(&self, part: Part) -> Option<Sprite> {
        self.0[part as usize].clone()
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
        self.0[part as usize] = picture;
    }
}
