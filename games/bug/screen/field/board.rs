//! Drawing the field.

use super::heat::{Shade, short_count};
use super::viewport::Viewport;
use crate::games::bug::model::{Cell, Heading, Maze};
use crate::games::bug::screen::art::{self, ART};
use crate::games::bug::session::{Stance, Trace};
use crate::kit::{Canvas, Color, Rect, RectExt, TextStyle, Vec2, theme, vec2};
use std::f32::consts::{PI, TAU};

const GROUND: Color = Color::from_hex(0xF7F0DE);
const FURROW: Color = Color::from_hex(0x7A5238);
/// In smaller cells, walls are plain and counts are left out.
const DETAILED: f32 = 11.5;
/// The bug and the apple are drawn no smaller, so that they can be found on the largest field.
const SMALLEST_FIGURE: f32 = 13.0;
/// Counts are written in these few sizes only, because each size fills the glyph cache anew.
const TEXT_SIZES: [f32; 8] = [24.0, 18.0, 14.0, 12.0, 10.0, 9.0, 8.0, 7.0];

/// Everything that shows on the field.
pub struct Board<'a> {
    pub maze: &'a Maze,
    pub view: Viewport,
    pub wall_color: Color,
    pub trace: Option<&'a Trace>,
    pub stance: Stance,
    pub cursor: Option<Cell>,
    pub hovered: Option<Cell>,
    /// How far the cheer for reaching the apple has come, from 0 to 1.
    pub cheer: Option<f32>,
}

impl<'a> Board<'a> {
    /// The walls alone, with the bug at the start.
    pub fn new(maze: &'a Maze, view: Viewport, wall_rgb: u32) -> Self {
        let (wall_color, stance) =
            (Color::from_hex(wall_rgb), Stance::standing(Cell::START, Heading::Right));
        Self {
            maze,
            view,
            wall_color,
            trace: None,
            stance,
            cursor: None,
            hovered: None,
            cheer: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_frame(canvas);
        canvas.mark("field", self.view.field);
        canvas.clipped(self.view.window, |canvas| {
            canvas.rect(self.view.window, 0.0, GROUND);
            if let Some(trace) = self.trace {
                let shade = |cell| Some(trace.visits(cell)).filter(|&visits| visits > 0);
                self.fill(canvas, |cell| {
                    shade(cell).map(|visits| Shade::of(visits, trace.peak).color())
                });
            }
            self.draw_furrows(canvas);
            self.draw_walls(canvas);
            self.draw_counts(canvas);
            self.draw_cursor(canvas);
        });
        canvas.clipped(self.view.frame(), |canvas| self.draw_figures(canvas));
    }

    fn draw_frame(&self, canvas: &mut Canvas) {
        let frame = self.view.frame();
        canvas.glow(frame.offset(vec2(0.0, 4.0)), 12.0, 14.0, theme::BLACK.with_alpha(0.35));
        canvas.gradient(frame, 12.0, Color::from_hex(0x96683F), Color::from_hex(0x6B452D));
        canvas.outline(frame, 12.0, 1.5, theme::WHITE.with_alpha(0.18));
        canvas.rect(self.view.window.inset(-1.5), 2.0, Color::from_hex(0x4A2F1F));
        for (_, _, thumb) in self.view.scroll_bars() {
            canvas.rect(thumb.inset(2.5), 2.5, theme::AMBER);
            canvas.mark("scroll bar", thumb);
        }
    }

    fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        let (first, last) = self.view.visible();
        (first.row..=last.row)
            .flat_map(move |row| (first.column..=last.column).map(move |x| Cell::new(x, row)))
    }

    /// Colours cells, with one rectangle for each run of the same colour in a row.
    fn fill(&self, canvas: &mut Canvas, color: impl Fn(Cell) -> Option<Color>) {
        let cells = Vec::from_iter(self.visible_cells().map(|cell| (cell, color(cell))));
        for run in cells.chunk_by(|a, b| a.0.row == b.0.row && a.1 == b.1) {
            if let (first, Some(color)) = run[0] {
                let square = self.view.square(first);
                canvas.rect(Rect { w: square.w * run.len() as f32, ..square }, 0.0, color);
            }
        }
    }

    fn draw_furrows(&self, canvas: &mut Canvas) {
        let ((first, last), window) = (self.view.visible(), self.view.window);
        let color = FURROW.with_alpha(if self.view.side < DETAILED { 0.08 } else { 0.16 });
        for column in first.column + 1..=last.column {
            let x = self.view.square(Cell::new(column, 0)).x;
            canvas.rect(Rect { x: x.round(), w: 1.0, ..window }, 0.0, color);
        }
        for row in first.row + 1..=last.row {
            let y = self.view.square(Cell::new(0, row)).y;
            canvas.rect(Rect { y: y.round(), h: 1.0, ..window }, 0.0, color);
        }
    }

    fn draw_walls(&self, canvas: &mut Canvas) {
        let is_plain = self.view.side < DETAILED;
        // Under the stones this is their mortar.
        let color = theme::mix(self.wall_color, theme::BLACK, if is_plain { 0.2 } else { 0.55 });
        self.fill(canvas, |cell| self.maze.is_wall(cell).then_some(color));
        if is_plain {
            return;
        }
        let wall = ART.sprite("wall");
        for cell in self.visible_cells().filter(|&cell| self.maze.is_wall(cell)) {
            canvas.tinted(wall.clone(), self.view.square(cell), self.wall_color);
        }
    }

    fn draw_counts(&self, canvas: &mut Canvas) {
        let Some(trace) = self.trace.filter(|_| self.view.side >= DETAILED) else { return };
        for cell in self.visible_cells().filter(|&cell| trace.visits(cell) > 0) {
            let visits = trace.visits(cell);
            draw_count(canvas, self.view.square(cell), visits, Shade::of(visits, trace.peak));
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let side = self.view.side;
        if let Some(cell) = self.hovered {
            canvas.rect(self.view.square(cell), side * 0.16, theme::INK.with_alpha(0.1));
        }
        if let Some(cell) = self.cursor {
            let (square, width) = (self.view.square(cell), (side * 0.09).clamp(1.5, 3.5));
            canvas.outline(square.inset(-2.0), side * 0.2 + 1.0, width + 2.0, theme::WHITE);
            canvas.outline(square.inset(-1.0), side * 0.2, width, Color::from_hex(0x2A74C7));
            canvas.mark("cursor", square);
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas) {
        let figure = |square: Rect| {
            Rect::around(square.center(), Vec2::splat(square.w.max(SMALLEST_FIGURE)))
        };
        let is_shown = |figure: Rect| self.view.window.contains(figure.center());
        let mut apple = figure(self.view.square(self.maze.size().apple()));
        let mut bug = figure(self.view.square_at(self.stance.place));
        if let Some(cheer) = self.cheer {
            // The bug hops onto the apple, which grows so that both can be seen.
            let hop = (cheer * PI).sin();
            apple = apple.inset(-apple.w * 0.12 * cheer);
            bug = bug
                .inset(bug.w * (0.14 * cheer - 0.3 * hop))
                .offset(-Vec2::splat(bug.w * 0.26 * cheer));
        }
        if is_shown(apple) {
            canvas.sprite(ART.sprite("apple"), apple.inset(apple.w * 0.07));
        }
        if is_shown(bug) {
            art::draw_bug(canvas, bug.inset(-bug.w * 0.04), self.stance);
        }
        if let Some(cheer) = self.cheer.filter(|&cheer| cheer < 1.0 && is_shown(apple)) {
            let reach = apple.w.max(24.0);
            for index in 0..10 {
                let away =
                    Vec2::from_angle(index as f32 * TAU / 10.0) * reach * (0.5 + 1.3 * cheer);
                let color = [theme::AMBER, theme::CORAL][index % 2];
                canvas.circle(apple.center() + away, reach * 0.16 * (1.0 - cheer), color);
            }
        }
    }
}

/// A lone cell with a count, as the help shows it.
pub fn draw_sample(canvas: &mut Canvas, square: Rect, visits: u64) {
    let shade = Shade::of(visits, visits);
    canvas.rect(square, 6.0, shade.color());
    draw_count(canvas, square, visits, shade);
}

/// Writes a count as large as its cell allows, or not at all.
fn draw_count(canvas: &mut Canvas, square: Rect, visits: u64, shade: Shade) {
    let text = short_count(visits, canvas.lang());
    let style = |size: f32| TextStyle::sized(size).bold().centred().color(shade.ink());
    let fits = |&size: &f32| {
        size <= (square.w * 0.44).max(8.0) && style(size).width(&text) <= square.w * 0.9
    };
    if let Some(size) = TEXT_SIZES.into_iter().find(fits) {
        canvas.text(&text, square, style(size));
    }
}
