//! The look of a pack of cards.

use super::face::{CARDS, Face};
use crate::kit::{
    Atlas, Canvas, Card, Color, Lang, Phrase, Rect, RectExt, Sprite, Suit, Vec2, embedded_atlas,
    theme, vec2,
};

static BACKS: Atlas = embedded_atlas!("card-backs");

const PAPER: (Color, Color) = (Color::from_hex(0xFFFFFF), Color::from_hex(0xF9F3E4));
/// Each set of letters for the ace and the courts, and its sprites. Saves name a set by its place.
const LETTERS: [(&str, [&str; 4]); Deck::ALPHABETS as usize] = [
    ("A J Q K", ["a", "j", "q", "k"]),
    ("Т В Д К", ["t", "b", "de", "k"]),
    ("A B D K", ["a", "b", "d", "k"]),
    ("A V D R", ["a", "v", "d", "r"]),
    ("A W D K", ["a", "w", "d", "k"]),
];
/// The letters on the ace, jack, queen and king until the player chooses others: "A J Q K",
/// "Т В Д К", "A B D K", "A V D R" or "A W D K".
const USUAL_LETTERS: Phrase = Phrase::new("A J Q K").context("card letters");
const LARGE_PRINT: f32 = 1.25;
/// The height of an index with the room above and below it, in heights of its rank.
const STRIP: f32 = 1.34;

/// The look of the cards. They are drawn in any rectangle from 1.2 to 1.9 times as high as wide.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deck {
    back: u8,
    letters: u8,
    four_colours: bool,
    has_large_print: bool,
    /// How much of each card's top shows, if the index has to fit in that.
    shown: Option<f32>,
    is_fanned: bool,
}

impl Deck {
    /// The usual proportions of a card.
    pub const SHAPE: Vec2 = vec2(100.0, 140.0);
    /// How many backs there are to choose from.
    pub const BACKS: u8 = 6;
    /// How many sets of letters there are for the ace and the courts.
    pub const ALPHABETS: u8 = 5;
    /// The lowest strip, in pixels, in which an index can still be read.
    pub const SMALLEST_STRIP: f32 = 17.0;

    /// A deck with one of the backs, in two colours or with a colour for each suit.
    pub fn new(back: u8, four_colours: bool) -> Self {
        Self { back: back % Self::BACKS, four_colours, ..Self::default() }
    }

    /// The same deck, with a larger index over one large sign at any size.
    pub fn with_large_print(self, has_large_print: bool) -> Self {
        Self { has_large_print, ..self }
    }

    /// The set of letters that a language's players are used to.
    pub fn usual_letters(lang: Lang) -> u8 {
        LETTERS.iter().position(|(shown, _)| *shown == USUAL_LETTERS.of(lang)).unwrap_or(0) as u8
    }

    /// The same deck with English (0), Russian, German, French or Polish letters.
    pub fn with_letters(self, letters: u8) -> Self {
        Self { letters: letters % Self::ALPHABETS, ..self }
    }

    /// The same deck for a card of which only the top `shown` pixels show. Its index shrinks to fit.
    pub fn fitted_to(self, shown: f32) -> Self {
        Self { shown: Some(shown.max(Self::SMALLEST_STRIP)), ..self }
    }

    /// The same deck for a card that others lie on. A number then shows only its index.
    pub fn fanned(self) -> Self {
        Self { is_fanned: true, ..self }
    }

    /// The radius of the corners of a card this wide.
    pub fn radius(width: f32) -> f32 {
        width * 0.09
    }

    /// The height of the rank on a card this wide. Small cards give it more of their room.
    pub fn rank_height(&self, width: f32) -> f32 {
        let usual = (0.5 * width).min(21.0 + 0.07 * width);
        let height = if self.has_large_print { usual * LARGE_PRINT } else { usual };
        self.shown.map_or(height, |shown| height.min(shown / STRIP))
    }

    /// How much of the top of a card this wide must show for its index to be whole.
    pub fn strip(&self, width: f32) -> f32 {
        self.rank_height(width) * STRIP
    }

    /// Draws a card face up. Tests find it as `card 7H`, and its rank's ink as `rank 7H`.
    pub fn draw_face(&self, canvas: &mut Canvas, card: Card, rect: Rect) {
        canvas.mark(format_args!("card {card}"), rect);
        draw_paper(canvas, rect);
        let mut picture = rect;
        picture.cut_top(Self { shown: None, ..*self }.strip(rect.w).min(rect.h / 2.0));
        let face = self.face(card);
        // The tips of signs would only clutter a fan, where a court's crown tells something.
        if card.rank() > 10 || !self.is_fanned {
            face.draw_picture(canvas, picture, self.has_large_print);
        }
        let rank = face.draw_index(canvas, rect, self.rank_height(rect.w));
        canvas.mark(format_args!("rank {card}"), rank);
    }

    /// Draws only a card's rank and suit, on a slip about half as high as it is wide. Tests find
    /// it as `index 7H`.
    pub fn draw_index(&self, canvas: &mut Canvas, card: Card, rect: Rect) {
        canvas.mark(format_args!("index {card}"), rect);
        draw_paper(canvas, rect);
        self.face(card).draw_index(canvas, rect, rect.h / STRIP);
    }

    /// Draws a rank's number or letter, as high as the rectangle and in its middle.
    pub fn draw_rank(&self, canvas: &mut Canvas, rank: u8, rect: Rect, color: Color) {
        Face { ink: color, ..self.face(Card::new(rank, Suit::Spades)) }
            .draw_rank(canvas, rect, 0.5);
    }

    /// Draws a card face down.
    pub fn draw_back(&self, canvas: &mut Canvas, rect: Rect) {
        draw_paper(canvas, rect);
        let quarter = BACKS.sprite(&format!("back-{}-block", self.back + 1));
        let panel = rect.inset(rect.w * 0.04);
        let corner = Rect { w: panel.w / 2.0, h: panel.h / 2.0, ..panel };
        for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            canvas.scaled(panel.center(), mirror, |canvas| canvas.sprite(quarter.clone(), corner));
        }
    }

    /// A suit's white sign, to be tinted.
    pub fn pip(suit: Suit) -> Sprite {
        super::face::pip(suit)
    }

    /// A white star of four points, to be tinted.
    pub fn sparkle() -> Sprite {
        CARDS.sprite("sparkle")
    }

    fn face(&self, card: Card) -> Face {
        let [ace, jack, queen, king] = LETTERS[usize::from(self.letters)].1;
        let ranks = [ace, "2", "3", "4", "5", "6", "7", "8", "9", "10", jack, queen, king];
        let rank = CARDS.sprite(&["rank-", ranks[usize::from(card.rank() - 1)]].concat());
        Face { card, rank, ink: self.ink(card.suit()) }
    }

    fn ink(&self, suit: Suit) -> Color {
        // The two extra colours stay warm and cool, so that alternating is still easy to see.
        Color::from_hex(match suit {
            Suit::Clubs if self.four_colours => 0x17754A,
            Suit::Diamonds if self.four_colours => 0xDB6F00,
            Suit::Clubs | Suit::Spades => 0x141C26,
            Suit::Diamonds | Suit::Hearts => 0xD01F2B,
        })
    }
}

fn draw_paper(canvas: &mut Canvas, rect: Rect) {
    let radius = Deck::radius(rect.w);
    canvas.gradient(rect, radius, PAPER.0, PAPER.1);
    canvas.outline(rect, radius, 1.0, theme::INK.with_alpha(0.3));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Screen;
    use crate::kit::canvas::Detail;

    #[test]
    fn every_face_stays_on_its_card_and_its_rank_clear_of_its_suit() {
        let screen = Screen::new(vec2(400.0, 400.0), Lang::ENGLISH);
        for (letters, (w, h)) in (0..).zip([(28, 53), (37, 45), (52, 90), (90, 110), (110, 200)]) {
            for (card, is_large) in Card::deck().into_iter().zip([false, true, true].iter().cycle())
            {
                let rect = Rect::new(10.0, 10.0, w as f32, h as f32);
                let mut canvas = Canvas::new(screen, Detail::Marks);
                let deck = Deck::default().with_letters(letters).with_large_print(*is_large);
                deck.draw_face(&mut canvas, card, rect);
                let scene = canvas.into_scene();
                for (name, part) in &scene {
                    let whole = rect.inset(-0.01);
                    assert!(
                        whole.combine_with(*part).size().abs_diff_eq(whole.size(), 0.01),
                        "{name}"
                    );
                }
                let [.., (_, suit), (_, rank)] = &scene[..] else { panic!("no index") };
                assert!(rank.right() <= suit.x + 0.01, "{card} at {w}");
            }
        }
    }
}
