//! Renders a canvas with macroquad: one draw call for each change of texture, material or scissor.

mod batch;
mod glyphs;
mod materials;
mod mipmaps;
mod shapes;
mod textures;

pub use batch::{MAX_INDICES, MAX_VERTICES};

use crate::kit::canvas::{Pen, Shape, repeats};
use crate::kit::{Canvas, Vec2};
use batch::Batch;
use glyphs::Glyphs;
use macroquad::math::Affine2;
use shapes::{Painter, is_upright};
pub use textures::Textures;

/// Everything that lives on the GPU.
pub struct Renderer {
    textures: Textures,
    glyphs: Glyphs,
    batch: Batch,
}

impl Renderer {
    pub fn new(textures: Textures) -> Self {
        Self { textures, glyphs: Glyphs::new(), batch: Batch::new() }
    }

    /// Draws a frame at `scale` physical pixels to a logical one, and counts its draw calls.
    pub fn render(&mut self, canvas: &Canvas, scale: f32) -> usize {
        let to_pixels = |pen: &Pen| Affine2::from_scale(Vec2::splat(scale)) * pen.transform;
        self.textures.begin_frame(canvas, scale);
        self.glyphs.begin_frame(canvas.shapes.iter().filter_map(|(shape, pen)| match shape {
            Shape::Text { text, rect, style } => {
                Some((text.as_str(), *rect, *style, to_pixels(pen)))
            }
            _ => None,
        }));
        self.batch.begin_frame();
        for (shape, pen) in &canvas.shapes {
            let is_boxy = !matches!(
                shape,
                Shape::Stroke { .. } | Shape::Polygon { .. } | Shape::Ribbon { .. }
            );
            self.batch.clip(pen.clip, scale, is_boxy && is_upright(&pen.transform));
            let mut painter = Painter::new(&mut self.batch, to_pixels(pen), pen.opacity);
            match shape {
                &Shape::Box { rect, radius, blur, top, bottom } => {
                    painter.fill(rect, radius, blur, top, bottom)
                }
                &Shape::Outline { rect, radius, width, color } => {
                    painter.outline(rect, radius, width, color)
                }
                Shape::Stroke { points, color } => painter.stroke(points, *color),
                Shape::Polygon { points, color } => painter.polygon(points, *color),
                Shape::Sprite { sprite, rect, tint } => {
                    let uv = self.textures.bind(sprite, painter.batch);
                    painter.picture(*rect, uv, *tint);
                }
                Shape::Ribbon { sprite, ribs, tint } => {
                    let uv = self.textures.bind(sprite, painter.batch);
                    repeats(ribs).for_each(|ribs| painter.ribbon(ribs, uv, *tint));
                }
                Shape::Backdrop { tile, side, rect, centre, edge } => {
                    let uv = self.textures.bind(tile, painter.batch);
                    painter.backdrop(*rect, uv, *side, *centre, *edge);
                }
                Shape::Mosaic { rect, columns, cells, palette } => {
                    painter.mosaic(*rect, *columns, cells, palette)
                }
                Shape::Text { text, rect, style } => {
                    self.glyphs.draw(
                        &mut self.batch,
                        (text, *rect, *style, to_pixels(pen)),
                        pen.opacity,
                    );
                }
                Shape::Mark { .. } => {}
            }
        }
        self.batch.flush();
        std::mem::take(&mut self.batch.draw_calls)
    }
}
