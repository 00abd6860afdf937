//! What is written over the table: a pause and a victory.

use super::strings::*;
use crate::games::patience::model::Play;
use crate::kit::ui::{Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Deck, Rect, RectExt, Rng, Suit, TextStyle, Vec2, clock_text, ease_out, theme, vec2,
    words,
};
use std::time::Duration;

const CONFETTI: usize = 70;
const PADDING: f32 = 20.0;

pub fn draw_pause(canvas: &mut Canvas, table: Rect) {
    draw_banner(canvas, table, Icon::Pause, words::PAUSE.of(canvas.lang()));
}

/// Where the button on the pause's banner goes.
pub fn continue_button(table: Rect) -> Rect {
    panel(table).inset(PADDING).cut_bottom(TOUCH_SIZE).inset_by(20.0, 0.0)
}

/// Stays inside the tableau, so that nothing covers the foundations.
pub fn draw_victory(canvas: &mut Canvas, tableau: Rect, play: &Play, age: Duration) {
    let (lang, is_still) = (canvas.lang(), canvas.screen().reduced_motion);
    if !is_still {
        canvas.clipped(tableau, |canvas| draw_confetti(canvas, tableau, age.as_secs_f32()));
    }
    let result = format!("{} · {}", clock_text(play.time), MOVES.count(lang, play.moves() as u64));
    canvas.faded(if is_still { 1.0 } else { ease_out(age.as_secs_f32() * 2.0) }, |canvas| {
        let rest = draw_banner(canvas, tableau, Icon::Trophy, VICTORY.of(lang));
        canvas.text(&result, rest, TextStyle::BODY.color(theme::MIST).centred());
    });
}

fn panel(area: Rect) -> Rect {
    Rect::around(area.center(), vec2(area.w.min(330.0) - 20.0, 180.0))
}

/// Returns the room that is left under the title.
fn draw_banner(canvas: &mut Canvas, area: Rect, icon: Icon, title: &str) -> Rect {
    let mut panel = panel(area);
    canvas.glow(panel.offset(vec2(0.0, 6.0)), 18.0, 24.0, theme::BLACK.with_alpha(0.4));
    canvas.rect(panel, 18.0, theme::TEAL);
    canvas.outline(panel.inset(6.0), 13.0, 1.0, theme::AMBER.with_alpha(0.5));
    panel = panel.inset(PADDING);
    canvas.tinted(icon.sprite(), panel.cut_top(46.0).fit(Vec2::ONE), theme::AMBER);
    canvas.text(title, panel.cut_top(48.0), TextStyle::sized(27.0).bold().centred());
    panel
}

/// Suit signs that burst from behind the banner and drift down, as a function of time alone.
fn draw_confetti(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let mut rng = Rng::new(0);
    for index in 0..CONFETTI {
        let [angle, speed, spin, delay] = std::array::from_fn(|_| rng.unit());
        let time = seconds - delay * 0.9;
        let burst =
            Vec2::from_angle(angle * std::f32::consts::TAU) * area.size() * (0.2 + 0.4 * speed);
        let at = area.center() + burst * ease_out(time / 1.4) + vec2(0.0, 16.0 * time * time);
        let color =
            [theme::AMBER, theme::CORAL, theme::CREAM][index % 3].with_alpha((4.5 - time).min(1.0));
        if (0.0..4.5).contains(&time) {
            canvas.rotated(at, (spin - 0.5) * 7.0 * time, |canvas| {
                canvas.tinted(
                    Deck::pip(Suit::ALL[index % 4]),
                    Rect::around(at, Vec2::splat(12.0 + 14.0 * speed)),
                    color,
                );
            });
        }
    }
}
