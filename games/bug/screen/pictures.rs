//! Pictures made of the game's own parts: the launcher's tile and the help's examples.

use super::art::{draw_bug, draw_meadow};
use super::field::{Board, Camera, Viewport, draw_sample};
use crate::games::bug::model::{Cell, Heading, Maze, Rule, Size};
use crate::games::bug::session::{Stance, Trace, WALL_COLORS};
use crate::games::bug::walk::{SLICE, Walk};
use crate::kit::{Canvas, Rect, RectExt, Vec2, theme, vec2};

/// The launcher's tile: a real walk, caught half way.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    const PLAN: [&str; 4] = ["..#...#", "#...#..", "..##.#.", ".#....."];
    const STEPS: u64 = 14;
    let mut maze = Maze::empty(Size::new(PLAN[0].len(), PLAN.len()).unwrap_or(Size::DEFAULT));
    for cell in maze.size().cells() {
        _ = maze.set(cell, PLAN[cell.row].as_bytes()[cell.column] == b'#');
    }
    let Some(mut walk) = Walk::new(&maze, Rule::Clockwise) else { return };
    walk.advance(STEPS, SLICE);
    let view =
        Viewport::new(Camera::default(), maze.size(), rect.inset(rect.size().min_element() * 0.06));
    let board = Board {
        trace: Some(&Trace::of(&walk)),
        stance: Stance::standing(walk.position(), walk.heading()),
        ..Board::new(&maze, view, WALL_COLORS[0])
    };
    draw_meadow(canvas, rect, view.frame(), &[]);
    board.draw(canvas);
}

/// One example for the help: the bug faces right among four counts, given clockwise from the
/// one ahead, and an arrow shows where it will go.
pub fn draw_choice(canvas: &mut Canvas, rect: Rect, counts: [u64; 4], rule: Rule) {
    let side = rect.size().min_element() / 3.0;
    let middle = Rect::around(rect.center(), Vec2::splat(side));
    let chosen =
        rule.preference(Heading::Right).into_iter().min_by_key(|&way| counts[way as usize]);
    canvas.rect(middle.inset(1.0), 6.0, theme::CREAM);
    for way in Heading::ALL {
        let toward = vec2(way.offset().0 as f32, way.offset().1 as f32);
        let square = middle.offset(toward * side).inset(1.0);
        draw_sample(canvas, square, counts[way as usize]);
        if Some(way) == chosen {
            canvas.outline(square.inset(-2.0), 8.0, 3.0, theme::LEAF);
            let base = middle.center() + toward * side * 0.5;
            let wing = toward.perp() * side * 0.18;
            canvas.polygon([base + wing, base + toward * side * 0.22, base - wing], theme::LEAF);
        }
    }
    draw_bug(canvas, middle.inset(2.0), Stance::standing(Cell::START, Heading::Right));
}
