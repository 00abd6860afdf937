//! What a player sees: the display list of the present frame.

use super::Player;
use crate::kit::canvas::{Detail, Shape};
use crate::kit::{Color, Rect, Vec2};

impl Player {
    /// Every mark, sprite and line of text that is not clipped away, back to front, with
    /// its name and its place on the screen.
    ///
    /// Each control is marked with its label, and also as `control` or `disabled control`; the
    /// focused one is marked `focus`.
    pub fn scene(&self) -> Vec<(String, Rect)> {
        self.app.draw(Detail::Marks).into_scene()
    }

    /// The places of everything in the [`Player::scene`] with this name.
    pub fn find_all(&self, name: &str) -> Vec<Rect> {
        self.scene().into_iter().filter(|(other, _)| other == name).map(|(_, rect)| rect).collect()
    }

    /// The place of the topmost thing with this name.
    pub fn find(&self, name: &str) -> Option<Rect> {
        self.find_all(name).pop()
    }

    /// Like [`Player::find`], for what must be there.
    ///
    /// # Panics
    /// If it is not.
    #[track_caller]
    pub fn locate(&self, name: &str) -> Rect {
        let Some(rect) = self.find(name) else {
            panic!("no {name:?} on a screen with {:?}", self.texts())
        };
        rect
    }

    /// The way that the right side of the topmost sprite with this name points on the screen.
    pub fn facing(&self, name: &str) -> Option<Vec2> {
        let is_it =
            |shape: &Shape| matches!(shape, Shape::Sprite { sprite, .. } if sprite.name == name);
        let (_, pen) =
            self.app.draw(Detail::Picture).shapes.into_iter().rfind(|(shape, _)| is_it(shape))?;
        pen.transform.x_axis.try_normalize()
    }

    /// Every line of text, as it is drawn.
    pub fn texts(&self) -> Vec<String> {
        let lines = self.look(|shape| {
            if let Shape::Text { text, rect, .. } = shape { Some((text, rect)) } else { None }
        });
        lines.into_iter().map(|(text, _)| text).collect()
    }

    /// Whether this is anywhere in the text, however its lines are broken. A number counts only
    /// whole: `Deal 1` is not seen in `Deal 123`.
    pub fn sees(&self, text: &str) -> bool {
        let all = self.texts().join(" ");
        let is_digit = |letter: char| letter.is_ascii_digit();
        let splits_number =
            |left: &str, right: &str| left.ends_with(is_digit) && right.starts_with(is_digit);
        let mut starts = (0..=all.len()).filter_map(|at| all.split_at_checked(at));
        starts.any(|(before, rest)| {
            let is_whole = |after| !splits_number(before, text) && !splits_number(text, after);
            rest.strip_prefix(text).is_some_and(is_whole)
        })
    }

    /// The rectangles that are outlined in this colour, at any alpha.
    pub fn outlines(&self, color: Color) -> Vec<Rect> {
        let outlines = self.look(|shape| match shape {
            Shape::Outline { rect, color: other, .. } if other.with_alpha(color.a) == color => {
                Some(((), rect))
            }
            _ => None,
        });
        outlines.into_iter().map(|((), rect)| rect).collect()
    }

    /// The whole frame as text, to compare with another. Its form may change between releases.
    pub fn snapshot(&self) -> String {
        format!("{:?}", self.app.draw(Detail::Picture).shapes)
    }

    fn look<T>(&self, pick: impl Fn(Shape) -> Option<(T, Rect)>) -> Vec<(T, Rect)> {
        self.app.draw(Detail::Marks).into_visible(pick)
    }
}
