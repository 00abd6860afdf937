//! Atlases and pictures on the GPU, uploaded when first drawn, and only as large as they are needed.

use super::batch::Batch;
use super::mipmaps::Mipmaps;
use crate::kit::atlas::Sheet;
use crate::kit::canvas::Shape;
use crate::kit::{Canvas, Rect, Sprite, Vec2, vec2};
use crate::platform::gpu;
use macroquad::miniquad::TextureId;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

/// With this many of a sprite's pixels to one of the screen's, half of them are as good as all.
const DENSE: f32 = 1.75;
/// A sheet is decoded again each time that it is needed larger, so it is never halved more often.
const MOST_HALVINGS: usize = 2;

/// A sheet with its texture.
struct Uploaded {
    sheet: Sheet,
    texture: TextureId,
    /// The sheet's own size, and how many times the texture is halved from that.
    size: Vec2,
    halvings: usize,
}

/// All the sheets that are on the GPU.
#[derive(Default)]
pub struct Textures {
    uploaded: Vec<Uploaded>,
    decoding: Option<JoinHandle<Vec<(Sheet, Mipmaps)>>>,
}

impl Textures {
    /// Draws and decodes the sheets of a canvas on another thread, while the window opens.
    pub fn decode_ahead(draw: impl FnOnce() -> Canvas + Send + 'static) -> Self {
        let decode = |(sheet, halvings)| {
            let mipmaps = Mipmaps::of(&sheet, halvings > 0);
            (sheet, mipmaps)
        };
        let work = move || sheets(&draw(), 1.0).into_iter().map(decode).collect();
        let decoding = thread::Builder::new().spawn(work).ok();
        Self { uploaded: Vec::new(), decoding }
    }

    /// Uploads what a canvas needs, and frees the pictures that no game holds any more.
    pub fn begin_frame(&mut self, canvas: &Canvas, scale: f32) {
        self.delete(
            |known| matches!(&known.sheet, Sheet::Loaded(it) if Arc::strong_count(it) == 1),
        );
        let mut decoded = self.decoding.take().and_then(|it| it.join().ok()).unwrap_or_default();
        for (sheet, halvings) in sheets(canvas, scale) {
            if self.find(&sheet).is_some_and(|known| known.halvings <= halvings) {
                continue;
            }
            self.delete(|known| known.sheet.address() == sheet.address());
            let suits = |(other, mipmaps): &mut (Sheet, Mipmaps)| {
                other.address() == sheet.address() && usize::from(mipmaps.is_halved) <= halvings
            };
            let ready = decoded.extract_if(.., suits).next().map(|(_, mipmaps)| mipmaps);
            let mipmaps = ready.unwrap_or_else(|| Mipmaps::of(&sheet, halvings > 0));
            self.uploaded.push(upload(sheet, &mipmaps, halvings));
        }
    }

    /// Makes the batch use a sprite's sheet, and returns the sprite's texture coordinates.
    pub fn bind(&self, sprite: &Sprite, batch: &mut Batch) -> Rect {
        let Uploaded { texture, size, .. } = self.find(&sprite.sheet).expect("the frame has begun");
        batch.bind(*texture);
        let Rect { x, y, w, h } = sprite.region;
        Rect::new(x / size.x, y / size.y, w / size.x, h / size.y)
    }

    fn find(&self, sheet: &Sheet) -> Option<&Uploaded> {
        self.uploaded.iter().find(|known| known.sheet.address() == sheet.address())
    }

    fn delete(&mut self, is_unused: impl FnMut(&mut Uploaded) -> bool) {
        self.uploaded.extract_if(.., is_unused).for_each(|it| gpu::delete_texture(it.texture));
    }
}

/// The sheets that a canvas draws from, each with how many times it may be halved.
fn sheets(canvas: &Canvas, scale: f32) -> Vec<(Sheet, usize)> {
    let mut sheets: Vec<(Sheet, usize)> = Vec::new();
    for (shape, pen) in &canvas.shapes {
        let Some((sprite, size)) = picture(shape) else { continue };
        let zoom = pen.transform.x_axis.length().max(pen.transform.y_axis.length()) * scale;
        let spare = (sprite.size() / (size.abs() * zoom * DENSE)).min_element();
        let halvings = (0..MOST_HALVINGS).filter(|&done| spare >= (1 << done) as f32).count();
        match sheets.iter_mut().find(|(sheet, _)| sheet.address() == sprite.sheet.address()) {
            Some((_, least)) => *least = halvings.min(*least),
            None => sheets.push((sprite.sheet.clone(), halvings)),
        }
    }
    sheets
}

/// A shape's sprite if it has one, and the size at which that is drawn.
fn picture(shape: &Shape) -> Option<(&Sprite, Vec2)> {
    match shape {
        Shape::Sprite { sprite, rect, .. } => Some((sprite, rect.size())),
        Shape::Ribbon { sprite, ribs, .. } => {
            let squares = ribs.iter().map(|(_, [top, end])| top.distance_squared(*end));
            Some((sprite, Vec2::Y * squares.fold(0.0, f32::max).sqrt()))
        }
        Shape::Backdrop { tile, side, .. } => Some((tile, Vec2::splat(*side))),
        _ => None,
    }
}

fn upload(sheet: Sheet, Mipmaps { levels, is_halved }: &Mipmaps, halvings: usize) -> Uploaded {
    let first = usize::from(*is_halved);
    let size = vec2(levels[0].width.into(), levels[0].height.into()) * (1 << first) as f32;
    let skipped = (halvings - first).min(levels.len() - 1);
    let texture = gpu::new_texture(&levels[skipped], &levels[skipped + 1..]);
    Uploaded { sheet, texture, size, halvings: first + skipped }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::canvas::Detail;
    use crate::kit::ui::UI;
    use crate::kit::{Lang, Screen};

    #[test]
    fn a_sheet_is_as_large_as_its_largest_sprite_on_the_screen_needs() {
        let halvings = |zooms: &[f32], scale| {
            let screen = Screen::new(vec2(400.0, 400.0), Lang::ENGLISH);
            let (mut canvas, sprite) = (Canvas::new(screen, Detail::Picture), UI.sprite("cup"));
            for zoom in zooms {
                let size = sprite.size() * *zoom;
                canvas.sprite(sprite.clone(), Rect::new(0.0, 0.0, size.x, size.y));
            }
            sheets(&canvas, scale).into_iter().map(|(_, halvings)| halvings).collect::<Vec<_>>()
        };
        assert_eq!(halvings(&[0.01, 0.25], 1.0), [2]);
        assert_eq!(halvings(&[0.25, 0.5, 0.1], 1.0), [1]);
        assert_eq!(halvings(&[0.25], 3.0), [0]);
    }
}
