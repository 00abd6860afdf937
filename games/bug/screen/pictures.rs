//! Pictures made of the game's own parts: the launcher's tile, the goal, examples and small fields.

use super::art::{ART, GROUND, MOSS, draw_bug, draw_meadow};
use super::field::{Board, Viewport, draw_sample};
use crate::games::bug::model::{Cell, Heading, Maze, Rule, Size};
use crate::games::bug::session::{Route, Stance, Trace, WALL_COLORS};
use crate::games::bug::strings;
use crate::games::bug::walk::{SLICE, Walk};
use crate::kit::ui::Icon;
use crate::kit::{Canvas, Color, Rect, RectExt, TextStyle, Vec2, theme, vec2};

/// The maze of a picture, given as rows of `#` and `.`.
fn planned(rows: &[&str]) -> Maze {
    let mut maze = Maze::empty(Size::new(rows[0].len(), rows.len()).unwrap_or(Size::DEFAULT));
    for cell in maze.size().cells() {
        _ = maze.set(cell, rows[cell.row].as_bytes()[cell.column] == b'#');
    }
    maze
}

/// The goal in one picture: the bug's way across one field, without walls and with two.
pub fn draw_goal(canvas: &mut Canvas, rect: Rect) {
    const PLANS: [[&str; 4]; 2] =
        [["....", "....", "....", "...."], ["....", "....", "#..#", "...."]];
    let lang = canvas.lang();
    let is_roomy = rect.w > 360.0;
    let (gap, caption) = if is_roomy { (44.0, 40.0) } else { (28.0, 24.0) };
    let side = ((rect.w - gap) / 2.0).min(rect.h - caption);
    let mut row = Rect::around(rect.center(), vec2(2.0 * side + gap, side + caption));
    let arrow = Rect::around(vec2(row.center().x, row.y + side / 2.0), Vec2::splat(gap * 0.7));
    canvas.tinted(Icon::Right.sprite(), arrow, theme::AMBER);
    for (plan, color) in PLANS.iter().zip([theme::CREAM, theme::AMBER]) {
        let (maze, mut half) = (planned(plan), row.cut_left(side));
        row.cut_left(gap);
        let Some(route) = Route::new(&maze, Rule::Clockwise) else { continue };
        let steps = strings::STEPS.count(lang, route.trace().steps);
        let walls = strings::WALLS.count(lang, maze.walls().count() as u64);
        let style = TextStyle::sized(if is_roomy { 18.0 } else { 13.0 }).bold().centred();
        let caption = half.cut_bottom(caption).inset_by(-gap / 3.0, 0.0);
        canvas.text(&format!("{walls} · {steps}"), caption, style.color(color));
        let board = Board::new(&maze, Viewport::plain(maze.size(), half), WALL_COLORS[0]);
        Board { trail: route.cells(), is_picture: true, ..board }.draw(canvas);
    }
}

/// The launcher's tile: a real walk, caught half way.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    const PLAN: [&str; 4] = ["..#...#", "#...#..", "..##.#.", ".#....."];
    const STEPS: u64 = 14;
    let maze = planned(&PLAN);
    let Some(mut walk) = Walk::new(&maze, Rule::Clockwise) else { return };
    walk.advance(STEPS, SLICE);
    let view = Viewport::plain(maze.size(), rect.inset(rect.size().min_element() * 0.06));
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

/// A field too small for detail.
pub struct Sketch {
    stumps: Maze,
    walls: Vec<Cell>,
    wall_rgb: u32,
}

impl Sketch {
    pub fn new(stumps: Maze, walls: Vec<Cell>, wall_rgb: u32) -> Self {
        Self { stumps, walls, wall_rgb }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let size = self.stumps.size();
        let field = room.inset(1.5).fit(vec2(size.width() as f32, size.height() as f32));
        let mut cells: Vec<_> =
            size.cells().map(|it| if self.stumps.is_wall(it) { 0 } else { u8::MAX }).collect();
        for wall in self.walls.iter().filter(|&&cell| size.contains(cell)) {
            cells[wall.row * size.width() + wall.column] = 1;
        }
        canvas.rect(field.inset(-1.5), 3.5, GROUND);
        canvas.mosaic(field, size.width(), cells, vec![MOSS, Color::from_hex(self.wall_rgb)]);
        let side = Vec2::splat(field.w / size.width() as f32);
        canvas.sprite(ART.sprite("ladybird"), Rect::around(field.point() + side / 2.0, side));
        canvas.sprite(
            ART.sprite("apple"),
            Rect::around(field.point() + field.size() - side / 2.0, side),
        );
    }
}
