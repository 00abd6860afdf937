//! The solitaire victory animation.

use crate::kit::{Canvas, Card, Deck, Rect, Suit, Wake, vec2};
use std::time::Duration;

/// Cycles the foundations together: twos, threes and so on to kings, then aces and twos again.
#[derive(Clone, Debug, Default)]
pub struct VictoryCycle {
    elapsed: Duration,
}

impl VictoryCycle {
    /// How long each rank is shown.
    const BEAT: Duration = Duration::from_millis(560);
    /// The part of a beat that is spent turning, at each end of it.
    const TURN: f32 = 0.14;

    /// Lets time pass. With reduced motion the cards change without turning.
    pub fn advance(&mut self, dt: Duration, reduced_motion: bool) -> Wake {
        // A stall must not skip a rank.
        self.elapsed += dt.min(Self::BEAT);
        let into_beat = self.elapsed - Self::BEAT * self.beats();
        if reduced_motion { Wake::After(Self::BEAT - into_beat) } else { Wake::NextFrame }
    }

    /// The rank on show. The winning kings have the first beat.
    pub fn rank(&self) -> u8 {
        match self.beats() {
            0 => Card::KING,
            beats => (beats % 13) as u8 + 1,
        }
    }

    /// Draws one foundation.
    pub fn draw(&self, canvas: &mut Canvas, deck: &Deck, suit: Suit, rect: Rect) {
        let phase = (self.elapsed - Self::BEAT * self.beats()).div_duration_f32(Self::BEAT);
        let from_change = if self.beats() == 0 { 1.0 - phase } else { phase.min(1.0 - phase) };
        let is_still = canvas.screen().reduced_motion;
        let width = if is_still { 1.0 } else { (from_change / Self::TURN).clamp(0.02, 1.0) };
        canvas.scaled(rect.center(), vec2(width, 1.0 + (1.0 - width) * 0.06), |canvas| {
            deck.draw_face(canvas, Card::new(self.rank(), suit), rect);
        });
    }

    fn beats(&self) -> u32 {
        (self.elapsed.as_millis() / Self::BEAT.as_millis()) as u32
    }
}
