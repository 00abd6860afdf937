//! Apples, sunflowers, mushrooms, leaves, thorns and the gate.

use super::Scene;
use super::brush::{Brush, wobble};
use super::water::pond;
use crate::games::orchard::rules::{Cell, Happening};
use crate::kit::{Canvas, Color, Rect, RectExt, Vec2, ease_out, theme, vec2};

/// Draws them all.
pub fn draw(canvas: &mut Canvas, brush: Brush, scene: &Scene) {
    let (map, bright) = (scene.run().map(), brush.brighter());
    draw_gate(canvas, brush, scene);
    for &cell in &map.checkpoints {
        draw_sunflower(canvas, bright, scene, cell);
    }
    for &cell in &map.thorns {
        bright.stand(canvas, "thorns", cell.foot() + Vec2::Y, 44.0);
    }
    for &cell in &map.mushrooms {
        let (foot, squash) = (cell.foot(), wobble(scene.since(Happening::Sprang(cell))));
        canvas.scaled(foot, Vec2::ONE + squash * vec2(0.25, -0.5), |canvas| {
            bright.stand(canvas, "mushroom-stem", foot + Vec2::Y, 20.0);
            bright.stand(canvas, "mushroom-cap", foot - vec2(0.0, 11.0), 44.0);
        });
    }
    for leaf in &map.leaves {
        let x = scene.between(|step| leaf.patrol.x(step));
        if pond(map, leaf).is_none() {
            draw_breeze(canvas, brush, Rect::new(x, leaf.top + 24.0, leaf.width, 0.0));
        }
        bright.fill(canvas, "leaf", Rect::new(x - 6.0, leaf.top - 6.0, leaf.width + 12.0, 27.0));
    }
    for &cell in scene.run().apples() {
        let phase = cell.column as f32;
        let centre = cell.centre() + vec2(0.0, 2.5 * brush.wave(1.8, phase) - 2.0);
        if canvas.is_visible(Rect::around(centre, Vec2::splat(60.0))) {
            canvas.glow(
                Rect::around(centre, Vec2::splat(36.0)),
                18.0,
                16.0,
                theme::CREAM.with_alpha(0.45),
            );
            canvas.rotated(centre, 0.1 * brush.wave(2.7, phase), |canvas| {
                Brush::PLAIN.put(canvas, "apple", centre - Vec2::Y, 26.0);
            });
        }
    }
}

/// Curls of wind under a leaf that flies, spread along `line`.
fn draw_breeze(canvas: &mut Canvas, brush: Brush, line: Rect) {
    for (share, drop) in [(0.08, 0.0), (0.55, 3.0), (0.3, 13.0)] {
        let start = line.point() + vec2(line.w * share + 4.0 * brush.wave(1.4, drop), drop);
        let eye = start + vec2(36.0, 5.0);
        let curl = (0..=12_u8).map(|n| {
            let turn = f32::from(n) / 12.0;
            eye + Vec2::from_angle(-1.57 + 5.0 * turn) * (5.0 - 2.0 * turn)
        });
        canvas.line([start].into_iter().chain(curl), 2.0, theme::WHITE.with_alpha(0.8));
    }
}

/// A checkpoint sleeps as a bud until it is the one to come back to.
fn draw_sunflower(canvas: &mut Canvas, brush: Brush, scene: &Scene, cell: Cell) {
    let foot = cell.foot() + Vec2::Y;
    let (head, pop) = (foot - vec2(0.0, 50.0), wobble(scene.since(Happening::Checkpoint(cell))));
    canvas.rotated(foot, 0.05 * brush.wave(3.0, cell.column as f32), |canvas| {
        brush.stand(canvas, "stalk", foot, 28.0);
        if scene.run().checkpoint() == cell {
            brush.put(canvas, "bloom", head, 38.0 * (1.0 - 0.5 * pop));
        } else {
            brush.put(canvas, "bud", head, 24.0);
        }
    });
}

fn draw_gate(canvas: &mut Canvas, brush: Brush, scene: &Scene) {
    let foot = scene.run().map().gate.foot() + Vec2::Y;
    let swing = scene.since(Happening::GateOpened).map_or(1.0, |age| ease_out(age / 0.6));
    let open = if scene.run().apples().is_empty() { swing } else { 0.0 };
    if open > 0.0 {
        let doorway = Rect::around(foot - vec2(0.0, 38.0), vec2(60.0, 84.0));
        let strength = open * (0.85 + 0.1 * brush.wave(1.6, 0.0));
        canvas.glow(doorway, 28.0, 22.0, Color::from_hex(0xFFF0B0).with_alpha(strength));
    }
    let door = Rect::new(foot.x - 26.0, foot.y - 54.0, 26.0 - 19.0 * open, 54.0);
    for side in [1.0, -1.0] {
        canvas.scaled(foot, vec2(side, 1.0), |canvas| brush.fill(canvas, "door", door));
    }
    brush.brighter().stand(canvas, "gate", foot, 88.0);
}
