//! Reading a recorded frame back, for tests.

use super::canvas::{Canvas, Shape, repeats};
use crate::kit::{Rect, Vec2};

impl Canvas {
    /// The name and the place of every mark, sprite and line of text that shows, back to front.
    pub(crate) fn into_scene(self) -> Vec<(String, Rect)> {
        self.into_visible(|shape| match shape {
            Shape::Mark { name, rect } | Shape::Text { text: name, rect, .. } => vec![(name, rect)],
            Shape::Sprite { sprite, rect, .. } | Shape::Backdrop { tile: sprite, rect, .. } => {
                vec![(sprite.name.to_owned(), rect)]
            }
            Shape::Ribbon { sprite, ribs, .. } => {
                let places = repeats(&ribs).filter_map(bounds);
                places.map(|rect| (sprite.name.to_owned(), rect)).collect()
            }
            _ => Vec::new(),
        })
    }

    /// What `pick` makes of each shape that is not clipped away, with its place on the screen.
    pub(crate) fn into_visible<T, Things: IntoIterator<Item = (T, Rect)>>(
        self,
        pick: impl Fn(Shape) -> Things,
    ) -> Vec<(T, Rect)> {
        let mut seen = Vec::new();
        for (shape, pen) in self.shapes {
            for (thing, rect) in pick(shape) {
                let rect = pen.bounds(rect);
                // A thing counts by its middle, or by its top if only a strip can show, as in a pile.
                let shows = |clip: Rect| {
                    clip.contains(rect.center()) || clip.contains(rect.point()) && clip.h < rect.h
                };
                if pen.clip.is_none_or(shows) {
                    seen.push((thing, rect));
                }
            }
        }
        seen
    }
}

fn bounds(ribs: &[(f32, [Vec2; 2])]) -> Option<Rect> {
    let ends = ribs.iter().flat_map(|rib| rib.1).map(|end| Rect::new(end.x, end.y, 0.0, 0.0));
    ends.reduce(Rect::combine_with)
}
