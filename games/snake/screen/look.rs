//! The colours and pictures of one place to play in.

use super::art::ART;
use crate::kit::Atlas;

/// What grows in the corners of the screen.
#[derive(Clone, Copy)]
pub enum Plant {
    /// Three rings of leaves in these colours, from the outermost in.
    Leaves([u32; 3]),
    /// A heap of one sprite.
    Heap(&'static str),
}

/// How a field and its surroundings look. Colours are `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Look {
    /// Holds every sprite that is named below.
    pub art: &'static Atlas,
    pub ground: u32,
    /// A grey tile for the field, and the tint that brings it to the colour of the ground.
    pub pattern: Option<(&'static str, u32)>,
    /// How opaque the lines of the grid are.
    pub grid: f32,
    pub obstacle: &'static str,
    /// The lightest and the darkest stone of the wall.
    pub wall: [u32; 2],
    /// A grey tile for the rest of the screen, and its tints in the middle and at the edge.
    pub surroundings: (&'static str, u32, u32),
    pub plant: Plant,
    /// A small thing that is strewn around the field.
    pub ornament: &'static str,
}

impl Look {
    /// The garden of classic Snake.
    pub const GARDEN: Self = Self {
        art: &ART,
        ground: 0x1F5C40,
        pattern: None,
        grid: 0.27,
        obstacle: "hedge",
        wall: [0xC9D1CA, 0x9DB0B5],
        surroundings: ("lawn-tile", 0x7CC66C, 0x3C8C52),
        plant: Plant::Leaves([0x2F7D4F, 0x58B368, 0x8FD66F]),
        ornament: "daisy",
    };

    /// The same look on a plain field of another colour.
    pub const fn on_ground(self, ground: u32) -> Self {
        Self { ground, pattern: None, ..self }
    }
}
