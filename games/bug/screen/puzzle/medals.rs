//! Medals, and the scale that shows how far a score is from each.

use super::strings;
use crate::games::bug::puzzles::Puzzle;
use crate::games::bug::screen::art::ART;
use crate::kit::ui::{Icon, Medal};
use crate::kit::{Canvas, Color, Rect, RectExt, TextStyle, Vec2, theme, vec2};

/// Where on the scale a score of zero and each medal stand.
const STOPS: [f32; 4] = [0.0, 0.3, 0.65, 1.0];

/// Draws a medal with one, two or three stars, which tell them apart without colour.
pub fn draw(canvas: &mut Canvas, square: Rect, medal: Medal, is_won: bool) {
    let ink = draw_blank(canvas, square, medal, is_won);
    // Each star's place from the middle, and their side, as shares of the medal's.
    let (places, side): (&[(f32, f32)], f32) = match medal {
        Medal::Bronze => (&[(0.0, 0.0)], 0.42),
        Medal::Silver => (&[(-0.14, 0.01), (0.14, 0.01)], 0.29),
        Medal::Gold => (&[(0.0, -0.125), (-0.13, 0.1), (0.13, 0.1)], 0.27),
    };
    for &place in places {
        let star =
            Rect::around(square.center() + Vec2::from(place) * square.w, square.size() * side);
        canvas.tinted(ART.sprite("star"), star, ink.with_alpha(0.8));
    }
}

/// Draws the star for gold without hints, or else the sign of a hint.
pub fn draw_star(canvas: &mut Canvas, square: Rect, is_won: bool) {
    if is_won {
        canvas.tinted(ART.sprite("star"), square, theme::SKY);
        canvas.mark("unaided", square);
    } else {
        canvas.tinted(Icon::Hint.sprite(), square, theme::MIST);
    }
}

/// Draws a medal with nothing on it, and returns the colour for what goes there.
fn draw_blank(canvas: &mut Canvas, square: Rect, medal: Medal, is_won: bool) -> Color {
    if is_won {
        canvas.tinted(ART.sprite("medal"), square, medal.color());
        canvas.mark(format_args!("{medal:?} medal"), square);
        theme::mix(medal.color(), theme::BLACK, 0.78)
    } else {
        canvas.tinted(ART.sprite("medal"), square, theme::mix(theme::SLATE, medal.color(), 0.16));
        theme::CREAM
    }
}

/// A medal as it is being won.
#[derive(Clone, Copy)]
pub struct Award {
    pub medal: Medal,
    /// From 0 to 1.
    pub progress: f32,
}

/// Draws a bar that fills up to `score`, with the medals along it. Those up to `best` are lit.
pub fn draw_scale(
    canvas: &mut Canvas,
    rect: Rect,
    puzzle: &Puzzle,
    score: u64,
    best: u64,
    award: Option<Award>,
) {
    let lang = canvas.lang();
    let is_roomy = rect.h > 72.0;
    let label_height = if is_roomy { 22.0 } else { 16.0 };
    let side = (rect.h - label_height).min(rect.w * 0.24).min(62.0);
    let top = rect.y + (rect.h - side - label_height) / 2.0;
    let track = Rect::new(rect.x, top + side / 2.0 - 5.0, rect.w - side / 2.0 - 3.0, 10.0);
    canvas.rect(track, 5.0, theme::BLACK.with_alpha(0.35));
    let fill = puzzle.medal(score).map_or(theme::LEAF, Medal::color);
    canvas.rect(Rect { w: track.w * share(puzzle, score), ..track }, 5.0, fill);
    for (medal, stop) in Medal::ALL.into_iter().zip(&STOPS[1..]) {
        let (goal, centre) = (puzzle.goal(medal), vec2(track.x + track.w * stop, track.center().y));
        let square = Rect::around(centre, Vec2::splat(side));
        let name = medal.name().of(lang);
        let label_size = vec2(track.w * 0.33, label_height);
        let label = Rect::around(centre + Vec2::Y * (side + label_height) / 2.0, label_size);
        let spoken = || {
            let phrase = if best >= goal { strings::GOAL_WON } else { strings::GOAL };
            phrase.fill(lang, &[&name, &goal])
        };
        canvas.described(square, spoken, |canvas| {
            let progress =
                award.filter(|award| award.medal == medal).map_or(1.0, |award| award.progress);
            let swell = (progress * std::f32::consts::PI).sin().max(0.0);
            if progress < 1.0 {
                canvas.glow(square, side, side * swell, medal.color().with_alpha(0.7 * swell));
            }
            let ink = draw_blank(canvas, square.inset(-side * 0.22 * swell), medal, best >= goal);
            let style = TextStyle::sized((side * 0.34).round()).bold().centred().color(ink);
            canvas.text(&goal.to_string(), square, style);
            canvas.text(
                name,
                label,
                TextStyle::sized(if is_roomy { 13.0 } else { 11.5 }).centred(),
            );
        });
    }
}

/// How much of the scale a score fills.
fn share(puzzle: &Puzzle, score: u64) -> f32 {
    let mut below = 0;
    for (medal, stops) in Medal::ALL.into_iter().zip(STOPS.windows(2)) {
        let goal = puzzle.goal(medal);
        if score < goal {
            // Short of a goal, the bar stops short of its medal too.
            let part = 0.8 * (score - below) as f32 / (goal - below) as f32;
            return stops[0] + (stops[1] - stops[0]) * part;
        }
        below = goal;
    }
    1.0
}
