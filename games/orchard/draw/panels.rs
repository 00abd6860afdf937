//! What is drawn in screen pixels: the score, thumb pads, banners and level cards.

use std::time::Duration;

use super::brush::{ART, Brush, strips, wobble};
use super::creatures::{Pose, draw_ladybird};
use super::medals::{draw_medal, medal_times};
use super::sky::{self, DAY};
use super::{Scene, close_up};
use crate::games::orchard::attempt::{Attempt, Runner};
use crate::games::orchard::input::Input;
use crate::games::orchard::layout::Overlay;
use crate::games::orchard::levels::LEVELS;
use crate::games::orchard::rules::{Happening, Run, STEPS_PER_SECOND, TILE};
use crate::games::orchard::strings as s;
use crate::kit::theme::{self, AMBER, CREAM, INK};
use crate::kit::ui::Icon;
use crate::kit::{Canvas, Lang, Phrase, Rect, RectExt, TextStyle, Vec2, clock_text, vec2};

const KEYS_HEIGHT: f32 = 28.0;
const MEDALS_HEIGHT: f32 = 32.0;
const FIGURE: TextStyle = TextStyle::sized(17.0).bold();

/// A time to the hundredth of a second: `0:12.35`.
pub fn time_text(steps: u32, lang: Lang) -> String {
    let seconds = Duration::from_secs((steps / STEPS_PER_SECOND).into());
    let hundredths = steps % STEPS_PER_SECOND * 100 / STEPS_PER_SECOND;
    format!("{}{}{hundredths:02}", clock_text(seconds), lang.decimal_sign())
}

/// Everything over a level, except its buttons. `best` is the level's best time.
pub fn overlay(
    canvas: &mut Canvas,
    attempt: &Attempt,
    input: &Input,
    best: Option<u32>,
    is_waiting: bool,
) {
    let layout = Overlay::new(canvas.screen());
    draw_score(canvas, layout.score, attempt);
    draw_pointer(canvas, layout.middle, attempt);
    for &(way, rect) in &layout.pads {
        let (fill, ink) =
            if input.holds(way) { (AMBER, INK) } else { (INK.with_alpha(0.5), CREAM) };
        canvas.rect(rect, rect.w / 2.0, fill);
        canvas.outline(rect, rect.w / 2.0, 2.0, CREAM.with_alpha(0.45));
        draw_arrow(canvas, Brush::PLAIN.tinted(ink), rect.center(), way.vector(), rect.w * 0.45);
        canvas.mark(format_args!("pad {way:?}"), rect);
        canvas.drag_area(rect);
    }
    if is_waiting {
        draw_banner(canvas, layout.middle, attempt, best, layout.pads.is_empty());
    }
}

fn draw_arrow(canvas: &mut Canvas, brush: Brush, centre: Vec2, way: Vec2, size: f32) {
    canvas.rotated(centre, way.y.atan2(way.x), |canvas| brush.put(canvas, "arrow", centre, size));
}

fn draw_score(canvas: &mut Canvas, rect: Rect, attempt: &Attempt) {
    let run = attempt.run();
    let (total, left) = (run.map().apples.len(), run.apples().len());
    let picked = attempt.effects().iter().rfind(|it| matches!(it.happening, Happening::Picked(_)));
    canvas.panel(rect);
    let mut line = rect.inset_by(8.0, 0.0);
    let size = 22.0 + 8.0 * wobble(picked.map(|effect| effect.age));
    Brush::PLAIN.put(canvas, "apple", line.cut_left(32.0).center() - Vec2::Y, size);
    let style = FIGURE.color(if left == 0 { AMBER } else { CREAM });
    canvas.text(&format!("{}/{total}", total - left), line.cut_left(54.0), style);
    canvas.tinted(Icon::Clock.sprite(), line.cut_left(24.0).fit(Vec2::ONE).inset(3.0), theme::MIST);
    // Hundredths would only flicker.
    let time = time_text(run.steps(), canvas.lang());
    canvas.text(&time[..time.len() - 1], line.offset(vec2(2.0, 0.0)), FIGURE);
}

/// Points out of the screen to the open gate or, from the shut gate, to an apple that was missed.
fn draw_pointer(canvas: &mut Canvas, room: Rect, attempt: &Attempt) {
    let (run, camera) = (attempt.run(), attempt.camera());
    let (gate, foot) = (run.map().gate.centre(), run.ladybird().foot());
    let apples = run.apples().iter().map(|apple| apple.centre());
    let (sprite, goal) = match apples.min_by(|a, b| a.distance(foot).total_cmp(&b.distance(foot))) {
        Some(apple) if camera.view().contains(gate) => ("apple", apple),
        Some(_) => return,
        None => ("gate", gate),
    };
    if camera.view().contains(goal) {
        return;
    }
    let (room, goal) = (room.inset(34.0), camera.to_screen(goal));
    let at = goal.max(room.point()).min(room.point() + room.size());
    let way = (goal - at).normalize_or_zero();
    canvas.circle(at, 21.0, INK.with_alpha(0.72));
    Brush::PLAIN.put(canvas, sprite, at - Vec2::Y, 24.0);
    draw_arrow(canvas, Brush::PLAIN.tinted(INK), at + way * 30.0, way, 20.0);
    canvas.mark(format_args!("way to the {sprite}"), Rect::around(at, Vec2::splat(42.0)));
}

fn draw_banner(
    canvas: &mut Canvas,
    room: Rect,
    attempt: &Attempt,
    best: Option<u32>,
    names_keys: bool,
) {
    let (lang, level) = (canvas.lang(), &LEVELS[attempt.level()]);
    let tip = if attempt.run().steps() == 0 { level.tip } else { s::MOVE_TO_GO_ON }.of(lang);
    let tip =
        &attempt.to_beat.map_or(tip.into(), |figure| format!("{tip}\n{}", figure.claim(lang)));
    let (width, style) = (room.w.min(440.0), TextStyle::BODY.centred());
    // In mid-run the ladybird may be anywhere, so the banner stays small.
    let medals_height = if attempt.run().steps() == 0 { MEDALS_HEIGHT } else { 0.0 };
    let keys_height = if names_keys { KEYS_HEIGHT } else { 0.0 };
    let height = 58.0 + style.height(tip, width - 24.0) + keys_height + medals_height;
    let panel = Rect::new(room.center().x - width / 2.0, room.y, width, height);
    // One coat lets apples and branches show through the words.
    canvas.rect(panel, 16.0, INK.with_alpha(0.75));
    canvas.panel(panel);
    let mut lines = panel.inset_by(12.0, 10.0);
    let name = format!("{}. {}", attempt.level() + 1, level.name.of(lang));
    canvas.text(&name, lines.cut_top(32.0), TextStyle::TITLE.centred().color(AMBER));
    canvas.paragraph(tip, lines, style);
    if medals_height > 0.0 {
        let row = lines.cut_bottom(medals_height).inset_by((lines.w - 300.0).max(0.0) / 2.0, 0.0);
        medal_times(canvas, row, level.medals, best.and_then(|steps| level.medals.earned(steps)));
    }
    if names_keys {
        canvas.text(
            if canvas.screen().has_pad { s::PAD_BUTTONS } else { s::KEYS }.of(lang),
            lines.cut_bottom(keys_height),
            TextStyle::CAPTION.centred().color(CREAM),
        );
    }
}

/// The game's name over the list of levels.
pub fn heading(canvas: &mut Canvas, rect: Rect, summary: &str) {
    let name = s::NAME.of(canvas.lang());
    if canvas.screen().is_small() {
        let mut panel = Rect::around(rect.center(), vec2(rect.w.min(260.0), rect.h));
        canvas.panel(panel);
        panel = panel.inset(4.0);
        canvas.text(summary, panel.cut_bottom(15.0), TextStyle::CAPTION.centred().color(CREAM));
        return canvas.text(name, panel, FIGURE.centred().color(AMBER));
    }
    let mut panel = Rect::new(rect.center().x - 200.0, rect.y, 400.0, rect.h);
    canvas.panel(panel);
    panel = panel.inset(10.0);
    canvas.text(summary, panel.cut_bottom(22.0), TextStyle::BODY.centred());
    canvas.text(name, panel, TextStyle::sized(36.0).bold().centred().color(AMBER));
}

/// A level in the list: a sight from it, its name and its best time.
pub fn card(canvas: &mut Canvas, rect: Rect, level: usize, preview: &Runner, best: Option<u32>) {
    let is_roomy = rect.h > 150.0;
    canvas.glow(rect.offset(vec2(0.0, 4.0)), 12.0, 12.0, theme::BLACK.with_alpha(0.3));
    canvas.rect(rect, 12.0, theme::TEAL);
    let mut picture = rect.inset(4.0);
    let caption = picture.cut_bottom(if is_roomy { 38.0 } else { 24.0 }).inset_by(6.0, 0.0);
    draw_sight(canvas, picture, level, preview);
    // Clipping is square, so a frame rounds the picture's corners.
    canvas.outline(picture.inset(-4.0), 12.0, 5.0, theme::TEAL);
    let name = format!("{}. {}", level + 1, LEVELS[level].name.of(canvas.lang()));
    canvas.text(
        &name,
        caption.offset(Vec2::Y),
        TextStyle::sized(if is_roomy { 17.0 } else { 13.0 }).bold(),
    );
    if let Some(steps) = best {
        let (text, style) = (time_text(steps, canvas.lang()), TextStyle::sized(13.0).bold());
        let width = style.width(&text) + 34.0;
        let mut badge = Rect::new(picture.right() - width - 5.0, picture.y + 5.0, width, 22.0);
        canvas.rect(badge, 11.0, INK.with_alpha(0.8));
        let sign = badge.cut_left(25.0).fit(Vec2::ONE);
        match LEVELS[level].medals.earned(steps) {
            Some(medal) => draw_medal(canvas, sign.inset(-2.0), medal),
            None => canvas.tinted(Icon::Clock.sprite(), sign.inset(4.0), CREAM),
        }
        canvas.text(&text, badge, style);
    }
}

/// Fills `rect` with a sight from the level with this index.
pub fn sight(canvas: &mut Canvas, rect: Rect, level: usize) {
    draw_sight(canvas, rect, level, &Runner::new(Run::new(LEVELS[level].map())));
}

fn draw_sight(canvas: &mut Canvas, rect: Rect, level: usize, preview: &Runner) {
    let camera = close_up(rect, vec2(6.5, 4.2)).within(preview.run.map().bounds());
    Scene::still(preview, level, camera.on(LEVELS[level].sight.centre())).draw(canvas);
}

/// A line of the help, beside a sprite.
pub fn tip(canvas: &mut Canvas, mut rect: Rect, sprite: &str, tip: Phrase) {
    let (sprite, text) = (ART.sprite(sprite), tip.of(canvas.lang()));
    let badge = rect.cut_left(44.0).fit(Vec2::ONE);
    canvas.rect(badge, 12.0, theme::mix(theme::SKY, CREAM, 0.6));
    canvas.sprite(sprite.clone(), badge.inset(6.0).fit(sprite.size()));
    rect.cut_left(12.0);
    let style = TextStyle::sized(14.0);
    canvas.paragraph(
        text,
        Rect::around(rect.center(), vec2(rect.w, style.height(text, rect.w))),
        style,
    );
}

/// The ladybird on a lawn, in the light of a level, beside a heap of the apples that it has picked.
pub fn harvest(canvas: &mut Canvas, picture: Rect, level: usize, apples: usize) {
    const PITCH: f32 = 23.0;
    let floor = picture.bottom() - 9.0;
    let lower = apples / 2 + 1;
    let left = picture.center().x - (PITCH * lower as f32 + 76.0) / 2.0;
    let daylight = &DAY[level];
    let brush = Brush::new(daylight.light, 0.0);
    canvas.gradient(picture, 0.0, daylight.zenith, daylight.horizon);
    // At half size, the clouds suit so small a sky.
    let sky = Rect::new(0.0, 0.0, picture.w * 2.0, picture.h * 2.0);
    canvas.placed(picture.point(), 0.5, |canvas| sky::draw_heavens(canvas, daylight, sky, 0.0));
    for strip in strips(picture.x, picture.w, TILE) {
        let turf = Rect::new(strip as f32 * TILE, floor - 3.0, TILE + 0.3, 30.0);
        brush.fill(canvas, "grass-block", turf);
    }
    canvas.placed(vec2(left + 30.0, floor), 1.35, |canvas| {
        draw_ladybird(canvas, brush.brighter(), &Pose::default())
    });
    // The upper row goes first, so that the stalks of the lower one show.
    for (count, shift) in [(apples - lower, vec2(0.5, -0.8)), (lower, Vec2::ZERO)] {
        for apple in 0..count {
            let foot = vec2(left + 88.0, floor + 2.0) + (shift + vec2(apple as f32, 0.0)) * PITCH;
            Brush::PLAIN.stand(canvas, "apple", foot, 25.0);
        }
    }
}
