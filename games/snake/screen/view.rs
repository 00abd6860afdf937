//! The atlases, the measures that all pictures of the field share, and its place on the screen.

use std::f32::consts::FRAC_PI_2;

use crate::games::snake::rules::{Cell, Field};
use crate::kit::{Atlas, Canvas, Color, Direction, Rect, RectExt, Vec2, embedded_atlas, vec2};

pub static ART: Atlas = embedded_atlas!("snake");
/// The things of the adventure, and the skins that it earns.
pub static ADVENTURE_ART: Atlas = embedded_atlas!("snake-adventure");

/// Light comes from the top left, so shadows fall this many cells away.
pub const SHADOW_OFFSET: Vec2 = vec2(0.07, 0.13);
pub const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.26);

/// The middle of a cell, in cells from the field's corner.
pub fn centre(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.x), f32::from(cell.y)) + 0.5
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::around(centre, Vec2::splat(side))
}

/// Where a field lies on the screen. A wide one is turned clockwise to fill an upright phone.
#[derive(Clone, Copy)]
pub struct View {
    pub rect: Rect,
    pub is_turned: bool,
    field: Field,
}

impl View {
    pub fn new(field: Field, rect: Rect, is_turned: bool) -> Self {
        Self { rect, is_turned, field }
    }

    /// The columns and rows that a field has on the screen.
    pub fn cells_of(field: Field, is_turned: bool) -> Vec2 {
        let cells = vec2(field.width.into(), field.height.into());
        if is_turned { vec2(cells.y, cells.x) } else { cells }
    }

    pub fn cells(self) -> Vec2 {
        Self::cells_of(self.field, self.is_turned)
    }

    /// A cell's side in pixels.
    pub fn cell_size(self) -> f32 {
        self.rect.w / self.cells().x
    }

    /// A cell's column and row on the screen.
    pub fn on_screen(self, cell: Cell) -> Cell {
        if self.is_turned { Cell::new(self.field.height - 1 - cell.y, cell.x) } else { cell }
    }

    /// The way on the field that looks like `way` on the screen.
    pub fn on_field(self, way: Direction) -> Direction {
        if self.is_turned { Direction::ALL[(way as usize + 3) % 4] } else { way }
    }

    /// How far the field is turned, in radians.
    pub fn angle(self) -> f32 {
        if self.is_turned { FRAC_PI_2 } else { 0.0 }
    }

    /// Draws in cells from the field's corner.
    pub fn draw(self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        let corner = self.rect.point() + vec2(if self.is_turned { self.rect.w } else { 0.0 }, 0.0);
        canvas.placed(corner, self.cell_size(), |canvas| {
            canvas.rotated(Vec2::ZERO, self.angle(), draw);
        });
    }
}
