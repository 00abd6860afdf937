//! A game's tile in the launcher.

use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, theme, vec2, words};
use crate::registry::Entry;

/// A tile that is smaller has no room for a blurb.
pub const ROOMY_SIZE: Vec2 = vec2(205.0, 200.0);

const RADIUS: f32 = 12.0;
const BLURB: TextStyle = TextStyle::sized(12.0).color(theme::SLATE);

/// What a tile shows.
#[derive(Clone, Copy)]
pub struct Tile {
    pub entry: Entry,
    /// Whether there is a game to continue.
    pub is_begun: bool,
}

impl Tile {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, is_roomy: bool) {
        canvas.glow(rect.offset(vec2(0.0, 5.0)), RADIUS, 16.0, theme::BLACK.with_alpha(0.4));
        canvas.rect(rect, RADIUS, theme::CREAM);
        canvas.mark(format_args!("tile {}", self.entry.id), rect);

        let mut picture = rect.inset(6.0);
        let label = picture.cut_bottom(if is_roomy { 56.0 } else { 28.0 });
        canvas.rect(picture, 0.0, theme::SLATE);
        canvas.clipped(picture, |canvas| (self.entry.cover)(canvas, picture));
        // Clipping is square, so a frame rounds the picture's corners.
        canvas.outline(picture.inset(-4.0), RADIUS - 1.0, 4.5, theme::CREAM);

        self.draw_label(canvas, label.inset_by(7.0, 0.0).offset(vec2(0.0, 3.0)), is_roomy);
        if self.is_begun {
            draw_badge(canvas, picture);
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, mut rect: Rect, is_roomy: bool) {
        let lang = canvas.lang();
        let blurb = self.entry.blurb.filter(|_| is_roomy);
        let blurb = blurb.map(|blurb| (blurb, rect.cut_bottom(24.0).offset(vec2(0.0, -4.0))));
        let size = if is_roomy { 19.0 } else { 15.0 };
        canvas.text(
            self.entry.name.of(lang),
            rect,
            TextStyle::sized(size).bold().color(theme::INK),
        );
        if let Some((blurb, line)) = blurb {
            canvas.text(blurb.of(lang), line, BLURB);
        }
    }
}

/// "Continue", in the picture's corner.
fn draw_badge(canvas: &mut Canvas, picture: Rect) {
    let label = words::CONTINUE.of(canvas.lang());
    let style = TextStyle::sized(12.5).bold().color(theme::INK).centred();
    let badge = picture.inset(7.0).cut_bottom(26.0).cut_right(style.width(label) + 22.0);
    canvas.glow(badge.offset(vec2(0.0, 2.0)), 13.0, 6.0, theme::BLACK.with_alpha(0.35));
    canvas.rect(badge, 13.0, theme::AMBER);
    canvas.text(label, badge, style);
}
