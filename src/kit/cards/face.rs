//! Drawing a card's face from atlas parts: an index along the top, and a picture below it.

use crate::kit::{
    Atlas, Canvas, Card, Color, Rect, RectExt, Sprite, Suit, Vec2, embedded_atlas, theme, vec2,
};

pub(super) static CARDS: Atlas = embedded_atlas!("cards");

const GOLD: Color = Color::from_hex(0xC98A1E);
/// A narrower card shows one large sign in place of its pips.
const PIPS_FROM: f32 = 80.0;
/// The height of a capital in a rank's sprite, and the empty margin around it.
const CAPITAL: f32 = 84.0;
const MARGIN: f32 = 4.0;

/// One card's face.
pub(super) struct Face {
    pub card: Card,
    pub rank: Sprite,
    pub ink: Color,
}

impl Face {
    /// Draws the rank at the left and the suit at the right, and returns what the rank covers.
    pub fn draw_index(&self, canvas: &mut Canvas, card: Rect, height: f32) -> Rect {
        let side = (card.w * 0.07).min(height * 0.25);
        let mut line =
            Rect::new(card.x + side, card.y + height * 0.18, card.w - 2.0 * side, height);
        let suit = line.cut_right((height * 0.9).min(card.w * 0.37));
        line.cut_right(card.w * 0.01);
        let rank = self.draw_rank(canvas, line, 0.0);
        self.draw_pip(canvas, suit.center(), suit.w);
        rank
    }

    /// Draws the rank as high as `line`, narrowed if it must be. `align` is 0 for the line's left.
    pub fn draw_rank(&self, canvas: &mut Canvas, line: Rect, align: f32) -> Rect {
        let ink_width = self.rank.size().x - 2.0 * MARGIN;
        let w = (ink_width * line.h / CAPITAL).min(line.w);
        let ink = Rect { x: line.x + (line.w - w) * align, w, ..line };
        let zoom = ink.size() / vec2(ink_width, CAPITAL);
        let (corner, size) = (ink.point() - MARGIN * zoom, self.rank.size() * zoom);
        canvas.tinted(self.rank.clone(), Rect::new(corner.x, corner.y, size.x, size.y), self.ink);
        ink
    }

    /// Draws what lies below the index. A plain picture has one large sign for any number.
    pub fn draw_picture(&self, canvas: &mut Canvas, mut area: Rect, is_plain: bool) {
        let (width, rank) = (area.w, self.card.rank());
        area.cut_bottom(width * 0.05);
        let area = area.inset_by(width * 0.05, 0.0);
        if rank > 10 {
            return self.draw_court(canvas, area);
        }
        if rank != Card::ACE && width >= PIPS_FROM && !is_plain {
            return self.draw_pips(canvas, area);
        }
        // At the bottom, so that none of it shows in an open fan.
        let side = area.size().min_element();
        let centre = vec2(area.center().x, area.bottom() - side / 2.0 - (area.h - side) * 0.2);
        if rank == Card::ACE && !is_plain {
            let wreath = Rect::around(centre, Vec2::splat(side));
            canvas.tinted(CARDS.sprite("ace-wreath"), wreath, GOLD);
            self.draw_pip(canvas, centre, side * 0.54);
        } else {
            self.draw_pip(canvas, centre, side * 0.84);
        }
    }

    fn draw_pips(&self, canvas: &mut Canvas, area: Rect) {
        let rank = self.card.rank();
        let rows = match rank {
            ..=5 => 3.1,
            6..=8 => 3.6,
            _ => 4.5,
        };
        let size = (area.h / rows).min(area.w * 0.28);
        let reach = vec2(area.w * 0.27, area.h * 0.46 - size / 2.0);
        for &(x, y) in pip_places(rank) {
            self.draw_pip(canvas, area.center() + vec2(x, y) * reach, size);
        }
    }

    /// A portrait on a tinted ground. The figure is as large as the height allows, and loses its
    /// sides.
    fn draw_court(&self, canvas: &mut Canvas, mut area: Rect) {
        let person = ["jack", "queen", "king"][usize::from(self.card.rank() - 11)];
        let suit = ["clubs", "diamonds", "hearts", "spades"][self.card.suit() as usize];
        let ground = [0xD5EBD9, 0xFFE6B8, 0xFFDDD8, 0xD6E4F7][self.card.suit() as usize];
        canvas.gradient(area, area.w * 0.06, theme::WHITE, Color::from_hex(ground));
        let figure = CARDS.sprite(&["court-", person, "-", suit].concat());
        let zoom = (area.h / figure.size().y).min(area.w / (figure.size().x * 0.5));
        let seen = (area.size() / zoom).min(figure.size());
        let region = Rect::around(figure.region.center(), seen);
        let place = Rect::around(area.cut_bottom(seen.y * zoom).center(), seen * zoom);
        canvas.sprite(Sprite { region, ..figure }, place);
    }

    fn draw_pip(&self, canvas: &mut Canvas, centre: Vec2, size: f32) {
        canvas.tinted(pip(self.card.suit()), Rect::around(centre, Vec2::splat(size)), self.ink);
    }
}

pub(super) fn pip(suit: Suit) -> Sprite {
    CARDS.sprite(["suit-clubs", "suit-diamonds", "suit-hearts", "suit-spades"][suit as usize])
}

/// The traditional places of the pips, from -1 to 1 across and down.
#[rustfmt::skip]
fn pip_places(rank: u8) -> &'static [(f32, f32)] {
    const T: f32 = 1.0 / 3.0;
    match rank {
        2 => &[(0., -1.), (0., 1.)],
        3 => &[(0., -1.), (0., 0.), (0., 1.)],
        4 => &[(-1., -1.), (1., -1.), (-1., 1.), (1., 1.)],
        5 => &[(-1., -1.), (1., -1.), (0., 0.), (-1., 1.), (1., 1.)],
        6 => &[(-1., -1.), (1., -1.), (-1., 0.), (1., 0.), (-1., 1.), (1., 1.)],
        7 => &[(-1., -1.), (1., -1.), (0., -0.5), (-1., 0.), (1., 0.), (-1., 1.), (1., 1.)],
        8 => &[(-1., -1.), (1., -1.), (0., -0.5), (-1., 0.), (1., 0.), (0., 0.5), (-1., 1.), (1., 1.)],
        9 => &[(-1., -1.), (1., -1.), (-1., -T), (1., -T), (0., 0.), (-1., T), (1., T), (-1., 1.), (1., 1.)],
        10 => &[(-1., -1.), (1., -1.), (0., -2. * T), (-1., -T), (1., -T),
                (-1., T), (1., T), (0., 2. * T), (-1., 1.), (1., 1.)],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_has_that_many_pips() {
        assert!((2..=10).all(|rank| pip_places(rank).len() == usize::from(rank)));
    }
}
