//! The layers behind a level, and the light of each hour.

use super::brush::{Brush, scatter, strips};
use crate::kit::{Canvas, Color, Rect, RectExt, Vec2, theme, vec2};

/// The colours of one time of day.
pub struct Daylight {
    /// What the foreground is multiplied by.
    pub light: Color,
    pub zenith: Color,
    pub horizon: Color,
    /// The farthest hills; nearer ones shade toward `hedge`.
    ridge: Color,
    hedge: Color,
    sun: Color,
    /// The sun's place as a share of the sky's width and height.
    sun_at: Vec2,
    /// Whether the stars are out.
    pub is_dark: bool,
}

const fn hour(colors: [u32; 6], sun_at: Vec2, is_dark: bool) -> Daylight {
    Daylight {
        light: Color::from_hex(colors[0]),
        zenith: Color::from_hex(colors[1]),
        horizon: Color::from_hex(colors[2]),
        ridge: Color::from_hex(colors[3]),
        hedge: Color::from_hex(colors[4]),
        sun: Color::from_hex(colors[5]),
        sun_at,
        is_dark,
    }
}

/// One for each level.
pub static DAY: [Daylight; 8] = [
    hour([0xFFF4EA, 0x8DBBE8, 0xFFE2C2, 0xC4C6DE, 0x8FC29A, 0xFFF3CF], vec2(0.16, 0.58), false),
    hour([0xFFFCF4, 0x72B8EE, 0xF2F3DA, 0xB0D2DE, 0x8CC896, 0xFFF8DC], vec2(0.24, 0.42), false),
    hour([0xFFFFFF, 0x5BAAEC, 0xD8F1F4, 0xA3CFE0, 0x88C892, 0xFFFCE8], vec2(0.38, 0.30), false),
    hour([0xFFFFFF, 0x4A9DE6, 0xC8ECF8, 0x98C8E0, 0x82C494, 0xFFFFF2], vec2(0.52, 0.24), false),
    hour([0xFFFAEA, 0x5FA6DE, 0xEAF2D2, 0xAECFCC, 0x96C585, 0xFFF7D0], vec2(0.66, 0.32), false),
    hour([0xFFEFD2, 0x79A6D4, 0xFFE6A8, 0xD2C6AC, 0xA5BB78, 0xFFEFB4], vec2(0.76, 0.46), false),
    hour([0xFFDCC4, 0x7C7CC0, 0xFFBC84, 0xD29A9C, 0x8F9474, 0xFFE09A], vec2(0.82, 0.60), false),
    hour([0xB4B2E0, 0x1F2C5C, 0xD9849A, 0x78609A, 0x3C5474, 0xFBF6EA], vec2(0.78, 0.36), true),
];

/// A row of hills or bushes.
struct Layer {
    sprite: &'static str,
    size: Vec2,
    /// From the horizon down to its lower edge.
    drop: f32,
    /// How much of the camera's movement it shares with the foreground.
    nearness: f32,
    /// How far its colour is from the ridge's to the hedge's. It may overshoot.
    shade: f32,
}

const LAYERS: [Layer; 4] = [
    Layer {
        sprite: "ridge-block",
        size: vec2(620.0, 116.0),
        drop: 0.0,
        nearness: 0.12,
        shade: 0.0,
    },
    Layer {
        sprite: "hills-block",
        size: vec2(560.0, 82.0),
        drop: 26.0,
        nearness: 0.28,
        shade: 0.5,
    },
    Layer { sprite: "hedge-block", size: vec2(300.0, 60.0), drop: 56.0, nearness: 0.5, shade: 1.0 },
    Layer {
        sprite: "hedge-block",
        size: vec2(420.0, 84.0),
        drop: 140.0,
        nearness: 0.68,
        shade: 1.3,
    },
];

/// Fills `view`. `bottom` is the lower edge of the level.
pub fn draw(canvas: &mut Canvas, daylight: &Daylight, view: Rect, bottom: f32, time: f32) {
    let climb = (bottom - view.bottom()).max(0.0);
    // Lower hills leave some sky in a low view.
    let scale = (view.h / 460.0).clamp(0.45, 1.0);
    let horizon = bottom - 85.0 - 110.0 * scale;
    let lower_edge =
        |layer: &Layer| horizon + layer.drop * scale - climb * 0.7 * (1.0 - layer.nearness);
    let sky = Rect { h: (lower_edge(&LAYERS[0]) - view.y).max(1.0), ..view }.inset(-2.0);
    canvas.gradient(sky, 0.0, daylight.zenith, daylight.horizon);
    draw_heavens(canvas, daylight, sky, time);
    for (index, layer) in LAYERS.iter().enumerate() {
        let color = theme::mix(daylight.ridge, daylight.hedge, layer.shade);
        let (shift, y) = (view.x * (1.0 - layer.nearness), lower_edge(layer));
        // Filling only down to the next layer keeps software rendering fast.
        let end = LAYERS.get(index + 1).map_or(view.bottom(), lower_edge);
        canvas.rect(Rect { y: y - 3.0, h: (end - y + 6.0).max(0.0), ..sky }, 0.0, color);
        for strip in strips(view.x - shift, view.w, layer.size.x * scale) {
            let Vec2 { x: w, y: h } = layer.size * scale;
            let rect = Rect::new(shift + strip as f32 * w, y - h, w + 0.5, h);
            Brush::new(color, time).fill(canvas, layer.sprite, rect);
        }
    }
}

/// The sun or the moon, stars and clouds.
pub fn draw_heavens(canvas: &mut Canvas, daylight: &Daylight, sky: Rect, time: f32) {
    let brush = Brush::new(daylight.sun, time);
    for star in 0..if daylight.is_dark { 36 } else { 0 } {
        let at = sky.point() + sky.size() * vec2(scatter(star, 1), 0.6 * scatter(star, 2));
        brush.put(
            canvas,
            "sparkle",
            at,
            3.0 + 4.0 * scatter(star, 3) + brush.wave(2.5, star as f32),
        );
    }
    let sun = sky.point() + sky.size() * daylight.sun_at;
    let radius = (sky.h * 0.1).min(26.0);
    let halo = Rect::around(sun, Vec2::splat(radius * 3.4));
    canvas.glow(halo, radius * 1.7, radius * 2.4, daylight.sun.with_alpha(0.4));
    canvas.circle(sun, radius, daylight.sun);

    let whiteness = if daylight.is_dark { 0.0 } else { 0.7 };
    let brush =
        Brush::new(theme::mix(daylight.horizon, theme::WHITE, whiteness).with_alpha(0.85), time);
    let (shift, pitch) = (sky.x * 0.92 - time * 3.0, 210.0);
    for strip in strips(sky.x - shift - pitch, sky.w + 2.0 * pitch, pitch) {
        let x = shift + (strip as f32 + 0.5 * scatter(strip, 4)) * pitch;
        let y = sky.y + sky.h * (0.14 + 0.4 * scatter(strip, 5));
        brush.put(canvas, "cloud", vec2(x, y), 70.0 + 65.0 * scatter(strip, 6));
    }
}
