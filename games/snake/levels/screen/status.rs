//! The status bar.

use super::layout::Layout;
use crate::games::snake::levels::rules::{Campaign, LAST_LEVEL, MEALS_PER_LEVEL};
use crate::games::snake::levels::strings::{LEVEL, LEVEL_MEALS, LIVES, MEALS, RECORD_OF_RUN};
use crate::games::snake::screen::{ART, draw_figure};
use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, theme, vec2};

const VALUE_SIZE: f32 = 18.0;
const LEAST_GAP: f32 = 12.0;
const SIGN_SIZE: f32 = 32.0;
/// A sign and the space between it and its words.
const SIGN_WIDTH: f32 = SIGN_SIZE + 9.0;
/// Narrower rows have no signs.
const ROOMY: f32 = 560.0;

/// A value under its caption.
struct Figure {
    /// The sprite beside it.
    sign: &'static str,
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
    let figures = [
        ("apple", MEALS, game.meals().to_string(), "200"),
        (
            "basket",
            LEVEL_MEALS,
            format!("{} / {MEALS_PER_LEVEL}", game.meals_of_level()),
            "20 / 20",
        ),
        ("heart", LIVES, game.lives().to_string(), "0"),
        ("flag", LEVEL, format!("{} / {LAST_LEVEL}", game.level()), "10 / 10"),
        ("star", RECORD_OF_RUN, record_of_run.to_string(), "200"),
    ];
    let figures = figures.map(|(sign, caption, value, widest)| Figure {
        sign,
        caption: caption.of(lang),
        value,
        widest,
    });
    // A second coat keeps the small captions legible over snow and sand.
    canvas.rect(layout.status, 16.0, theme::INK.with_alpha(0.6));
    canvas.panel(layout.status);
    for (row, shown) in &layout.figures {
        draw_row(canvas, *row, &figures[shown.clone()]);
    }
    draw_progress(canvas, layout.progress, game.meals_of_level());
}

/// Draws the way to the next level: a piece for each meal, and a flag at the end.
fn draw_progress(canvas: &mut Canvas, mut rect: Rect, meals: u32) {
    let flag = rect.cut_right(rect.h).offset(vec2(2.0, -2.0));
    canvas.sprite(ART.sprite("flag"), flag);
    let track = Rect::around(rect.center() - Vec2::Y, vec2(rect.w, 7.0));
    for (piece, meal) in track.columns(MEALS_PER_LEVEL as usize, 2.0).into_iter().zip(0..) {
        if meal < meals {
            canvas.rect(piece, 3.0, theme::AMBER);
            canvas.mark("piece of the way", piece);
        } else {
            canvas.rect(piece, 3.0, theme::WHITE.with_alpha(0.2));
        }
    }
}

/// Spreads figures evenly over `rect`. If they are too wide for it, they all shrink alike.
fn draw_row(canvas: &mut Canvas, rect: Rect, figures: &[Figure]) {
    let (count, words) = (figures.len() as f32, figures.iter().map(Figure::width).sum::<f32>());
    let zoom = (rect.w / (words + count * LEAST_GAP)).clamp(0.5, 1.0);
    let mut row = Rect::around(Vec2::ZERO, rect.size() / zoom);
    let (spare, has_signs) = ((row.w - words) / count, rect.w >= ROOMY);
    let style = TextStyle::sized(VALUE_SIZE).bold();
    let style = if has_signs { style } else { style.centred() };
    canvas.placed(rect.center(), zoom, |canvas| {
        for figure in figures {
            let mut rect = row.cut_left(figure.width() + spare);
            if has_signs {
                rect.cut_left((spare - SIGN_WIDTH) / 2.0);
                let spot = rect.cut_left(SIGN_WIDTH).cut_left(SIGN_SIZE).fit(Vec2::ONE);
                canvas.sprite(ART.sprite(figure.sign), spot);
            }
            draw_figure(canvas, rect, figure.caption, &figure.value, style);
        }
    });
}
