//! Choosing the parts of the screen's sides where a drag is the game's, and not the system's Back.

use crate::kit::Rect;

/// How far from a side a Back gesture can start, at the most sensitive setting, in Android's dp.
const GESTURE_WIDTH: f32 = 48.0;
/// Android gives up no more of each side's height than this, in dp.
const ALLOWED_HEIGHT: f32 = 200.0;

/// A stretch of one side of the screen.
#[derive(Clone, Copy)]
struct Span {
    top: f32,
    bottom: f32,
}

impl Span {
    fn height(self) -> f32 {
        self.bottom - self.top
    }
}

/// The strips to ask Android for, so that drags can start in `areas`. All is in physical pixels,
/// of which `density` make a dp. `uncovered` is the part of the screen that is clear of a notch.
pub fn exclusions(areas: &[Rect], screen_width: f32, uncovered: Rect, density: f32) -> Vec<Rect> {
    let reach = GESTURE_WIDTH * density;
    let sides = [(0.0, uncovered.left() + reach), (uncovered.right() - reach, screen_width)];
    let mut strips = Vec::new();
    for (left, right) in sides {
        let near = areas.iter().filter(|area| area.left() < right && area.right() > left);
        let spans = joined(near.map(|area| Span { top: area.top(), bottom: area.bottom() }));
        for span in shortened(spans, ALLOWED_HEIGHT * density) {
            strips.push(Rect::new(left, span.top, right - left, span.height()));
        }
    }
    strips
}

/// Joins the spans that touch.
fn joined(spans: impl Iterator<Item = Span>) -> Vec<Span> {
    let mut spans: Vec<_> = spans.collect();
    spans.sort_by(|a, b| a.top.total_cmp(&b.top));
    let mut joined: Vec<Span> = Vec::new();
    for span in spans {
        match joined.last_mut() {
            Some(last) if span.top <= last.bottom => last.bottom = last.bottom.max(span.bottom),
            _ => joined.push(span),
        }
    }
    joined
}

/// Fits spans into a height by cutting the middle out of the longest. A run of cards is mostly
/// picked up by its first card or its last.
fn shortened(mut spans: Vec<Span>, mut allowed: f32) -> Vec<Span> {
    spans.sort_by(|a, b| a.height().total_cmp(&b.height()));
    let mut kept = Vec::new();
    for (index, &span) in spans.iter().enumerate() {
        let share = allowed / (spans.len() - index) as f32;
        if span.height() <= share {
            kept.push(span);
        } else {
            kept.push(Span { bottom: span.top + share / 2.0, ..span });
            kept.push(Span { top: span.bottom - share / 2.0, ..span });
        }
        allowed -= span.height().min(share);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Rect = Rect::new(0.0, 0.0, 720.0, 1400.0);

    fn card(x: f32, y: f32) -> Rect {
        Rect::new(x, y, 96.0, 130.0)
    }

    #[test]
    fn only_what_lies_at_a_side_is_asked_for_and_a_pile_is_one_strip() {
        let cards = [card(6.0, 340.0), card(6.0, 300.0), card(300.0, 800.0), card(618.0, 100.0)];
        assert_eq!(
            exclusions(&cards, SCREEN.w, SCREEN, 2.0),
            [Rect::new(0.0, 300.0, 96.0, 170.0), Rect::new(624.0, 100.0, 96.0, 130.0)]
        );
    }

    #[test]
    fn a_run_that_is_too_long_keeps_both_its_ends_and_leaves_a_lone_card_whole() {
        let mut cards = vec![card(6.0, 100.0)];
        cards.extend((0..13).map(|index| card(6.0, 300.0 + 50.0 * index as f32)));
        let strips = exclusions(&cards, SCREEN.w, SCREEN, 2.0);
        let spans: Vec<_> = strips.iter().map(|strip| (strip.top(), strip.bottom())).collect();
        assert_eq!(spans, [(100.0, 230.0), (300.0, 435.0), (895.0, 1030.0)]);
    }

    #[test]
    fn a_notch_widens_its_side() {
        let uncovered = Rect::new(100.0, 0.0, 620.0, 1400.0);
        let strips = exclusions(&[card(110.0, 300.0)], SCREEN.w, uncovered, 2.0);
        assert_eq!(strips, [Rect::new(0.0, 300.0, 196.0, 130.0)]);
    }
}
