//! Klondike's picture in the launcher.

use crate::games::patience::screen::art;
use crate::kit::{Canvas, Card, Rect, Suit};

/// A fan of cards on green cloth.
pub fn draw(canvas: &mut Canvas, rect: Rect) {
    let faces = [(11, Suit::Clubs), (12, Suit::Hearts), (13, Suit::Spades), (1, Suit::Diamonds)];
    let faces = faces.map(|(rank, suit)| Some(Card::new(rank, suit)));
    art::draw_fan(canvas, rect, 0, &[&[None], &faces[..]].concat());
}
