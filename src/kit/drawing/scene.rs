//! Reading a recorded frame back, for tests.

use super::canvas::{Canvas, Shape};
use crate::kit::Rect;

impl Canvas {
    /// The name and the place of every mark, sprite and line of text that shows, back to front.
    pub(crate) fn into_scene(self) -> Vec<(String, Rect)> {
        self.into_visible(|shape| match shape {
            Shape::Mark { name, rect } | Shape::Text { text: name, rect, .. } => Some((name, rect)),
            Shape::Sprite { sprite, rect, .. } | Shape::Backdrop { tile: sprite, rect, .. } => {
                Some((sprite.name.to_owned(), rect))
            }
            Shape::Ribbon { sprite, ribs, .. } => {
                let ends =
                    ribs.iter().flat_map(|rib| rib.1).map(|end| Rect::new(end.x, end.y, 0.0, 0.0));
                Some((sprite.name.to_owned(), ends.reduce(Rect::combine_with)?))
            }
            _ => None,
        })
    }

    /// What `pick` makes of each shape that is not clipped away, with its place on the screen.
    pub(crate) fn into_visible<T>(
        self,
        pick: impl Fn(Shape) -> Option<(T, Rect)>,
    ) -> Vec<(T, Rect)> {
        let seen = self.shapes.into_iter().filter_map(|(shape, pen)| {
            let (thing, rect) = pick(shape)?;
            let rect = pen.bounds(rect);
            // A thing counts by its middle, or by its top if only a strip can show, as in a pile.
            let shows = |clip: Rect| {
                clip.contains(rect.center()) || clip.contains(rect.point()) && clip.h < rect.h
            };
            pen.clip.is_none_or(shows).then_some((thing, rect))
        });
        seen.collect()
    }
}
