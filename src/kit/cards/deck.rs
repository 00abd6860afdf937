//! Drawing playing cards from atlas parts.

use crate::kit::{
    Atlas, Canvas, Card, Color, Rect, RectExt, Sprite, Suit, Vec2, embedded_atlas, theme, vec2,
};

static CARDS: Atlas = embedded_atlas!("cards");

const PAPER: (Color, Color) = (Color::from_hex(0xFFFEFA), Color::from_hex(0xF7F0DF));
const GOLD: Color = Color::from_hex(0xC98A1E);
/// Cards are designed at this size, and scaled as a whole.
const FACE: Rect = Rect::new(0.0, 0.0, Deck::SHAPE.x, Deck::SHAPE.y);
/// Cards narrower than this get the compact face.
const COMPACT_BELOW: f32 = 72.0;

/// The look of the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    back: u8,
    four_colours: bool,
    has_large_print: bool,
    has_russian_indices: bool,
}

impl Deck {
    /// The proportions of a card.
    pub const SHAPE: Vec2 = vec2(100.0, 140.0);
    /// How many backs there are to choose from.
    pub const BACKS: u8 = 3;

    /// A deck with one of the backs, in two colours or with a colour for each suit.
    pub fn new(back: u8, four_colours: bool) -> Self {
        Self { back: back % Self::BACKS, four_colours, ..Self::default() }
    }

    /// The same deck, with a large index over one large picture at any size.
    pub fn with_large_print(self, has_large_print: bool) -> Self {
        Self { has_large_print, ..self }
    }

    /// The same deck, with Т, В, Д and К for A, J, Q and K.
    pub fn with_russian_indices(self, has_russian_indices: bool) -> Self {
        Self { has_russian_indices, ..self }
    }

    /// The radius of the corners of a card this wide.
    pub fn radius(width: f32) -> f32 {
        width * 0.08
    }

    /// How much of the top of a card this wide must show for its rank to be read.
    pub fn index_height(width: f32) -> f32 {
        Self::default().strip(width)
    }

    /// Like [`Deck::index_height`], for this deck's print.
    pub fn strip(&self, width: f32) -> f32 {
        width * if self.is_compact(width) { 0.42 } else { 0.25 }
    }

    /// Draws a card face up. Tests find it as `card 7H`.
    pub fn draw_face(&self, canvas: &mut Canvas, card: Card, rect: Rect) {
        canvas.mark(format_args!("card {card}"), rect);
        draw_paper(canvas, rect);
        let face = self.face(card);
        canvas.placed(rect.point(), rect.w / FACE.w, |canvas| {
            if self.is_compact(rect.w) { face.draw_compact(canvas) } else { face.draw_full(canvas) }
        });
    }

    /// Draws only a card's rank and suit, on a slip about half as high as it is wide. Tests find
    /// it as `index 7H`.
    pub fn draw_index(&self, canvas: &mut Canvas, card: Card, rect: Rect) {
        canvas.mark(format_args!("index {card}"), rect);
        draw_paper(canvas, rect);
        canvas.placed(rect.point(), rect.w / FACE.w, |canvas| self.face(card).draw_index(canvas));
    }

    /// Draws a card face down.
    pub fn draw_back(&self, canvas: &mut Canvas, rect: Rect) {
        draw_paper(canvas, rect);
        let quarter =
            CARDS.sprite(["back-1-block", "back-2-block", "back-3-block"][usize::from(self.back)]);
        let panel = rect.inset(rect.w * 0.04);
        let corner = Rect { w: panel.w / 2.0, h: panel.h / 2.0, ..panel };
        for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            canvas.scaled(panel.center(), mirror, |canvas| canvas.sprite(quarter.clone(), corner));
        }
    }

    /// A suit's white sign, to be tinted.
    pub fn pip(suit: Suit) -> Sprite {
        CARDS.sprite(["suit-clubs", "suit-diamonds", "suit-hearts", "suit-spades"][suit as usize])
    }

    fn is_compact(&self, width: f32) -> bool {
        self.has_large_print || width < COMPACT_BELOW
    }

    fn face(&self, card: Card) -> Face {
        Face { card, ink: self.ink(card.suit()), is_russian: self.has_russian_indices }
    }

    fn ink(&self, suit: Suit) -> Color {
        // The two extra colours stay warm and cool, so that alternating is still easy to see.
        Color::from_hex(match suit {
            Suit::Clubs if self.four_colours => 0x17754A,
            Suit::Diamonds if self.four_colours => 0xDB6F00,
            Suit::Clubs | Suit::Spades => 0x18242E,
            Suit::Diamonds | Suit::Hearts => 0xCB2A30,
        })
    }
}

fn draw_paper(canvas: &mut Canvas, rect: Rect) {
    let radius = Deck::radius(rect.w);
    canvas.gradient(rect, radius, PAPER.0, PAPER.1);
    canvas.outline(rect, radius, 1.0, theme::INK.with_alpha(0.3));
}

/// One card's face, in the coordinates of [`FACE`].
struct Face {
    card: Card,
    ink: Color,
    is_russian: bool,
}

impl Face {
    fn draw_full(&self, canvas: &mut Canvas) {
        let centre = FACE.center();
        let half = |canvas: &mut Canvas| {
            if let Some(figure) = self.figure() {
                // The halves overlap a little, or filtering would leave a seam.
                canvas.sprite(figure, Rect::new(5.0, 12.0, 90.0, 58.5));
            }
            self.rank(canvas, vec2(6.0, 5.0), 23.0);
            self.pip(canvas, vec2(85.0, 15.0), 18.0);
        };
        half(canvas);
        canvas.scaled(centre, Vec2::NEG_ONE, half);
        if self.card.rank() == Card::ACE {
            canvas.tinted(
                CARDS.sprite("ace-wreath"),
                Rect::around(centre, Vec2::splat(80.0)),
                GOLD,
            );
            self.pip(canvas, centre, 40.0);
        }
        let size = if self.card.rank() > 8 { 19.5 } else { 22.0 };
        for &(x, y) in pip_places(self.card.rank()) {
            let at = centre + vec2(x * 22.0, y * 32.0);
            let flip = Vec2::splat(if y > 0.0 { -1.0 } else { 1.0 });
            canvas.scaled(at, flip, |canvas| self.pip(canvas, at, size));
        }
    }

    /// A large index over one large picture.
    fn draw_compact(&self, canvas: &mut Canvas) {
        match self.figure() {
            Some(figure) => canvas.clipped(FACE.inset(2.0), |canvas| {
                canvas.sprite(figure, Rect::new(-15.0, 52.5, 130.0, 84.5));
            }),
            None => self.pip(canvas, vec2(50.0, 92.0), 68.0),
        }
        self.draw_index(canvas);
    }

    fn draw_index(&self, canvas: &mut Canvas) {
        self.rank(canvas, vec2(7.0, 6.0), 43.0);
        self.pip(canvas, vec2(76.0, 25.0), 35.0);
    }

    fn figure(&self) -> Option<Sprite> {
        let person =
            ["jack", "queen", "king"].get(usize::from(self.card.rank().checked_sub(11)?))?;
        let suit = ["clubs", "diamonds", "hearts", "spades"][self.card.suit() as usize];
        Some(CARDS.sprite(&format!("court-{person}-{suit}")))
    }

    fn rank(&self, canvas: &mut Canvas, corner: Vec2, height: f32) {
        let rank = self.card.rank();
        // The king's letter is the same in both alphabets.
        let alphabet = if self.is_russian && matches!(rank, 1 | 11 | 12) { "-ru" } else { "" };
        let glyph = CARDS.sprite(&format!("rank-{rank}{alphabet}"));
        let width = height * glyph.size().x / glyph.size().y;
        canvas.tinted(glyph, Rect::new(corner.x, corner.y, width, height), self.ink);
    }

    fn pip(&self, canvas: &mut Canvas, centre: Vec2, size: f32) {
        canvas.tinted(
            Deck::pip(self.card.suit()),
            Rect::around(centre, Vec2::splat(size)),
            self.ink,
        );
    }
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
