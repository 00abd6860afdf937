//! Earth, water, trees and branches. Each cell takes its look from its neighbours.

use std::f32::consts::FRAC_PI_2;

use super::brush::{Brush, scatter, strips};
use super::water::{self, WATER_DEPTH};
use crate::games::orchard::rules::{Cell, Ground, Map, TILE};
use crate::kit::{Canvas, Rect, RectExt, Vec2, theme, vec2};

const PLANTS: [(&str, f32); 6] = [
    ("tuft", 20.0),
    ("daisy", 14.0),
    ("tuft", 16.0),
    ("bluebell", 15.0),
    ("tuft", 22.0),
    ("daisy", 11.0),
];

/// What lies behind the ladybird.
pub fn draw_back(canvas: &mut Canvas, brush: Brush, map: &Map, view: Rect) {
    for &crown in &map.trees {
        draw_tree(canvas, brush, map, crown);
    }
    for cell in cells(view) {
        match map.ground(cell) {
            Ground::Burrow => brush.fill(canvas, "burrow-block", square(cell)),
            Ground::Branch => draw_branch(canvas, brush, map, cell),
            Ground::Air if map.is_bare(cell) && is_earth(map, cell, 0, 1) => {
                draw_plant(canvas, brush, map, cell)
            }
            _ => {}
        }
    }
}

/// What lies in front of it.
pub fn draw_front(canvas: &mut Canvas, brush: Brush, map: &Map, view: Rect) {
    let bottom = map.bounds().bottom();
    water::draw(canvas, brush, map, view);
    let earth: Vec<Cell> = cells(view).filter(|&cell| is_earth(map, cell, 0, 0)).collect();
    for &cell in &earth {
        draw_earth(canvas, brush, map, cell);
    }
    for &cell in &earth {
        draw_rim(canvas, brush, map, cell);
    }
    for &cell in earth.iter().filter(|cell| !is_earth(map, **cell, 0, -1)) {
        draw_grass(canvas, brush, map, cell);
    }
    let depths = Rect {
        y: bottom - WATER_DEPTH,
        h: (view.bottom() - bottom).max(0.0) + WATER_DEPTH,
        ..view
    };
    canvas.gradient(
        depths.inset(-1.0),
        0.0,
        theme::INK.with_alpha(0.0),
        theme::INK.with_alpha(0.3),
    );
}

/// The cells whose pictures may reach into `view`.
fn cells(view: Rect) -> impl Iterator<Item = Cell> {
    let view = view.inset(-TILE / 2.0);
    let row = move |row| strips(view.x, view.w, TILE).map(move |column| Cell { column, row });
    strips(view.y, view.h, TILE).flat_map(row)
}

fn square(cell: Cell) -> Rect {
    Rect::around(cell.centre(), Vec2::splat(TILE))
}

fn is_earth(map: &Map, cell: Cell, columns: i32, rows: i32) -> bool {
    map.ground(cell.offset(columns, rows)) == Ground::Earth
}

/// Draws the left end of something at each side of `cell` where `ends` holds, mirrored at the right.
fn at_ends(
    canvas: &mut Canvas,
    cell: Cell,
    ends: impl Fn(i32) -> bool,
    draw: impl Fn(&mut Canvas),
) {
    for side in [-1, 1].into_iter().filter(|&side| ends(side)) {
        canvas.scaled(cell.centre(), vec2(-side as f32, 1.0), &draw);
    }
}

fn draw_tree(canvas: &mut Canvas, brush: Brush, map: &Map, crown: Cell) {
    let mut root = crown;
    while root.row < map.rows() - 1 && !is_earth(map, root, 0, 1) {
        root = root.offset(0, 1);
    }
    // The taller a tree is, the stouter.
    let girth = ((root.row - crown.row) as f32 / 9.0).clamp(0.85, 2.2);
    for row in crown.row..=root.row {
        let rect = Rect::around(Cell { row, ..crown }.centre(), vec2(28.0 * girth, TILE));
        brush.fill(canvas, "trunk-block", rect);
    }
    brush.stand(canvas, "trunk-foot", root.foot() + Vec2::Y, 52.0 * girth);
    let width = 120.0 + 90.0 * girth;
    canvas.rotated(crown.foot(), 0.012 * brush.wave(5.0, crown.column as f32), |canvas| {
        brush.put(canvas, "crown", crown.centre(), width);
    });
}

fn draw_branch(canvas: &mut Canvas, brush: Brush, map: &Map, cell: Cell) {
    let Vec2 { x, y } = cell.corner();
    if scatter(cell.column, cell.row) < 0.4 {
        brush.put(canvas, "sprig", vec2(x + 20.0, y + 20.0), 24.0);
    }
    brush.fill(canvas, "branch-block", Rect::new(x, y - 1.0, TILE, 16.0));
    let ends = |side| matches!(map.ground(cell.offset(side, 0)), Ground::Air);
    at_ends(canvas, cell, ends, |canvas| {
        brush.fill(canvas, "branch-end", Rect::new(x - 24.0, y - 8.0, 26.0, 30.0))
    });
}

fn draw_plant(canvas: &mut Canvas, brush: Brush, map: &Map, cell: Cell) {
    let (luck, foot) = (scatter(cell.column, cell.row), cell.foot() + Vec2::Y);
    let is_roomy =
        [-1, 1].iter().all(|&x| map.is_bare(cell.offset(x, 0)) && is_earth(map, cell, x, 1));
    if cell.row == map.gate.row && (cell.column - map.gate.column).abs() <= 2 {
        brush.stand(canvas, "fence", foot, TILE);
    } else if luck > 0.8 && is_roomy {
        brush.stand(canvas, "bush", foot, 56.0);
    } else if let Some(&(name, width)) = PLANTS.get((luck * 9.0) as usize) {
        let foot = foot + vec2(20.0 * scatter(cell.row, cell.column) - 10.0, 0.0);
        let lean = 0.08 * brush.wave(2.6, cell.column as f32);
        canvas.rotated(foot, lean, |canvas| brush.stand(canvas, name, foot, width));
    }
}

fn draw_earth(canvas: &mut Canvas, brush: Brush, map: &Map, cell: Cell) {
    // Mirroring hides the repeat.
    let luck = scatter(cell.column, cell.row);
    let mirror = vec2(scatter(cell.row, cell.column) - 0.5, luck - 0.5).signum();
    canvas.scaled(cell.centre(), mirror, |canvas| {
        brush.fill(canvas, "earth-block", square(cell).inset(-0.2));
        if is_earth(map, cell, 0, -1) && luck < 0.14 {
            brush.put(canvas, "stone", cell.centre() + vec2(4.0, 0.0), 12.0 + 70.0 * luck);
        } else if is_earth(map, cell, 0, -1) && !is_earth(map, cell, 0, -2) && luck > 0.8 {
            brush.put(canvas, "root", cell.centre() - vec2(0.0, 6.0), 24.0);
        }
    });
}

/// The darker, uneven edge of earth at its sides and under it.
fn draw_rim(canvas: &mut Canvas, brush: Brush, map: &Map, cell: Cell) {
    let rim = Rect { w: 10.0, ..square(cell) }.offset(vec2(-2.5, 0.0));
    let draw = |canvas: &mut Canvas| brush.fill(canvas, "earth-edge-block", rim);
    at_ends(canvas, cell, |side| !is_earth(map, cell, side, 0), draw);
    if !is_earth(map, cell, 0, 1) {
        canvas.rotated(cell.centre(), -FRAC_PI_2, draw);
    }
}

fn draw_grass(canvas: &mut Canvas, brush: Brush, map: &Map, cell: Cell) {
    let Vec2 { x, y } = cell.corner();
    if map.ground(cell.offset(0, -1)) == Ground::Burrow {
        let rim = Rect::new(x - 2.5, y, 10.0, TILE);
        return canvas.rotated(cell.centre(), FRAC_PI_2, |canvas| {
            brush.fill(canvas, "earth-edge-block", rim)
        });
    }
    brush.fill(canvas, "grass-block", Rect::new(x, y - 3.0, TILE, 30.0));
    let end = Rect::new(x - 8.0, y - 3.0, 14.0, 24.0);
    at_ends(
        canvas,
        cell,
        |side| !is_earth(map, cell, side, 0),
        |canvas| brush.fill(canvas, "grass-end", end),
    );
}
