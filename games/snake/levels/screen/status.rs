//! The status bar.

use super::layout::Layout;
use crate::games::snake::levels::rules::{Campaign, LAST_LEVEL, MEALS_PER_LEVEL};
use crate::games::snake::levels::strings::{LEVEL, LEVEL_MEALS, LIVES, MEALS};
use crate::games::snake::screen::{ART, draw_figure, draw_ring};
use crate::games::snake::strings::RECORD;
use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2};

const VALUE_SIZE: f32 = 18.0;
const LEAST_GAP: f32 = 12.0;
const SIGN_SIZE: f32 = 32.0;
/// A sign and the space between it and its words.
const SIGN_WIDTH: f32 = SIGN_SIZE + 9.0;
/// Narrower rows have no signs.
const ROOMY: f32 = 560.0;

/// The picture beside a figure.
enum Sign {
    Sprite(&'static str),
    /// Lit for this share of the way round.
    Ring(f32),
}

/// A value under its caption.
struct Figure {
    sign: Sign,
    caption: &'static str,
    value: String,
    /// The value that room is kept for, so that nothing moves during a game.
    widest: &'static str,
}

impl Figure {
    fn width(&self) -> f32 {
        let value = TextStyle::sized(VALUE_SIZE).bold().width(self.widest);
        value.max(TextStyle::CAPTION.width(self.caption))
    }
}

/// Draws the figures of a game, and the most meals of any since the program was opened.
pub fn draw(canvas: &mut Canvas, layout: &Layout, game: &Campaign, record_of_run: u64) {
    let lang = canvas.lang();
    let share = game.meals_of_level() as f32 / MEALS_PER_LEVEL as f32;
    let figures = [
        (Sign::Sprite("apple"), MEALS, game.meals().to_string(), "200"),
        (
            Sign::Ring(share),
            LEVEL_MEALS,
            format!("{} / {MEALS_PER_LEVEL}", game.meals_of_level()),
            "20 / 20",
        ),
        (Sign::Sprite("heart"), LIVES, game.lives().to_string(), "0"),
        (Sign::Sprite("flag"), LEVEL, format!("{} / {LAST_LEVEL}", game.level()), "10 / 10"),
        (Sign::Sprite("star"), RECORD, record_of_run.to_string(), "200"),
    ];
    let figures = figures.map(|(sign, caption, value, widest)| Figure {
        sign,
        caption: caption.of(lang),
        value,
        widest,
    });
    canvas.panel(layout.status);
    for (row, shown) in &layout.figures {
        draw_row(canvas, *row, &figures[shown.clone()]);
    }
}

/// Spreads figures evenly over `rect`. If they are too wide for it, they all shrink alike.
fn draw_row(canvas: &mut Canvas, rect: Rect, figures: &[Figure]) {
    let (count, words) = (figures.len() as f32, figures.iter().map(Figure::width).sum::<f32>());
    let zoom = (rect.w / (words + count * LEAST_GAP)).clamp(0.5, 1.0);
    let mut row = Rect::around(Vec2::ZERO, rect.size() / zoom);
    let (spare, has_signs) = ((row.w - words) / count, rect.w >= ROOMY);
    let align = if has_signs { std::convert::identity } else { TextStyle::centred };
    canvas.placed(rect.center(), zoom, |canvas| {
        for figure in figures {
            let mut rect = row.cut_left(figure.width() + spare);
            if has_signs {
                rect.cut_left((spare - SIGN_WIDTH) / 2.0);
                let spot = rect.cut_left(SIGN_WIDTH).cut_left(SIGN_SIZE).fit(Vec2::ONE);
                match figure.sign {
                    Sign::Sprite(name) => canvas.sprite(ART.sprite(name), spot),
                    Sign::Ring(share) => draw_ring(canvas, spot.inset(3.0), 5.0, share),
                }
            }
            draw_figure(canvas, rect, figure.caption, &figure.value, VALUE_SIZE, align);
        }
    });
}
