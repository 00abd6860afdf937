//! The colours and pictures of one place to play in.

use super::view::ART;
use crate::kit::{Atlas, Canvas, Color, Rect, RectExt, Vec2, embedded_atlas};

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

    /// Fills `rect` with the ground and one obstacle.
    pub fn draw_sample(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.rect(rect, 10.0, Color::from_hex(self.ground));
        canvas.sprite(self.art.sprite(self.obstacle), rect.inset(6.0).fit(Vec2::ONE));
    }

    /// The same look on a plain field of another colour.
    pub const fn on_ground(self, ground: u32) -> Self {
        Self { ground, pattern: None, ..self }
    }
}

/// The sprites of the levels after the first, decoded only when one of those is reached.
static LANDS: Atlas = embedded_atlas!("snake-lands");
const GRID: f32 = 0.075;

/// In the order of the ten levels. Every ground is dark, so that the snake and the apple stand out.
pub static LOOKS: [Look; 10] = [
    Look {
        art: &ART,
        pattern: Some(("lawn-tile", 0x27704C)),
        grid: GRID,
        obstacle: "rock",
        ..Look::GARDEN
    },
    Look {
        art: &LANDS,
        ground: 0x3B2B22,
        pattern: Some(("litter-tile", 0x4C382A)),
        grid: GRID,
        obstacle: "stump",
        wall: [0xB98A5A, 0x86603C],
        surroundings: ("litter-tile", 0x3F7F55, 0x1C4636),
        plant: Plant::Leaves([0x17452F, 0x2B7048, 0x4E9A5A]),
        ornament: "toadstool",
    },
    Look {
        art: &LANDS,
        ground: 0x0E6470,
        pattern: Some(("ripple-tile", 0x127A88)),
        grid: GRID,
        obstacle: "shell",
        wall: [0xFFF3DC, 0xE2C9A0],
        surroundings: ("ripple-tile", 0xFFEDBE, 0xEBC685),
        plant: Plant::Leaves([0x1E8C6E, 0x3FB57E, 0x8EDC8A]),
        ornament: "starfish",
    },
    Look {
        art: &LANDS,
        ground: 0x66352A,
        pattern: Some(("crack-tile", 0x7A4030)),
        grid: GRID,
        obstacle: "cactus",
        wall: [0xF0B880, 0xC9824E],
        surroundings: ("ripple-tile", 0xF8C084, 0xD8844C),
        plant: Plant::Leaves([0x4B8A78, 0x74B096, 0xB0D8AE]),
        ornament: "cactus",
    },
    Look {
        art: &LANDS,
        ground: 0x1B4A7C,
        pattern: Some(("ripple-tile", 0x215C98)),
        grid: GRID,
        obstacle: "lily",
        wall: [0xC5D6B8, 0x8FAA92],
        surroundings: ("ripple-tile", 0x7CCBD0, 0x3A8FA8),
        plant: Plant::Heap("lily"),
        ornament: "lily",
    },
    Look {
        art: &LANDS,
        ground: 0x4A2A3A,
        pattern: Some(("litter-tile", 0x5C3244)),
        grid: GRID,
        obstacle: "haystack",
        wall: [0xD9A868, 0xA87445],
        surroundings: ("litter-tile", 0xF0B04E, 0xBE662C),
        plant: Plant::Leaves([0xA8382C, 0xE0742F, 0xF8C34A]),
        ornament: "maple",
    },
    Look {
        art: &LANDS,
        ground: 0x2C5C88,
        pattern: Some(("crack-tile", 0x376FA0)),
        grid: GRID,
        obstacle: "snowman",
        wall: [0xFFFFFF, 0xB4DCF4],
        surroundings: ("ripple-tile", 0xEAF6FF, 0x9CC4E8),
        plant: Plant::Leaves([0x24605C, 0x6AA6A8, 0xF4FAFF]),
        ornament: "snowflake",
    },
    Look {
        art: &LANDS,
        ground: 0x2E2450,
        pattern: Some(("crack-tile", 0x3A2D66)),
        grid: GRID,
        obstacle: "crystal",
        wall: [0xA79FD0, 0x756DA4],
        surroundings: ("crack-tile", 0x6B5AA6, 0x2C2452),
        plant: Plant::Heap("crystal"),
        ornament: "crystal",
    },
    Look {
        art: &LANDS,
        ground: 0x262024,
        pattern: Some(("crack-tile", 0x362B2E)),
        grid: GRID,
        obstacle: "volcano",
        wall: [0x8E7C7C, 0x5E4E52],
        surroundings: ("crack-tile", 0xFF9A3C, 0xB5281E),
        plant: Plant::Leaves([0x5A1612, 0xB5281E, 0xFFB03A]),
        ornament: "volcano",
    },
    Look {
        art: &LANDS,
        ground: 0x141C44,
        pattern: Some(("star-tile", 0x4058D8)),
        grid: GRID,
        obstacle: "planet",
        wall: [0xDDE4F8, 0x8E9CD0],
        surroundings: ("star-tile", 0xC88CFF, 0x5A46C8),
        plant: Plant::Leaves([0x33287C, 0x5C48BC, 0xB9A6F8]),
        ornament: "planet",
    },
];
