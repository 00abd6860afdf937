//! Drawing the field.

use super::counts::CountStyle;
use super::heat::Shade;
use super::viewport::Viewport;
use super::{effects, rulers, trail};
use crate::games::bug::model::{Block, Cell, Heading, Maze};
use crate::games::bug::screen::art::{self, ART, GROUND, MOSS};
use crate::games::bug::session::{Effects, Stance, Trace};
use crate::kit::{Canvas, Color, Rect, RectExt, Vec2, theme, vec2};
use std::f32::consts::{PI, TAU};

const FURROW: Color = Color::from_hex(0x7A5238);
/// In smaller cells, walls are plain and counts are left out.
const DETAILED: f32 = 11.5;
/// The bug and the apple are drawn no smaller, so that they can be found on the largest field.
const SMALLEST_FIGURE: f32 = 13.0;
const CURSOR: Color = Color::from_hex(0x2A74C7);

/// Everything that shows on the field.
pub struct Board<'a> {
    pub maze: &'a Maze,
    pub view: Viewport,
    pub wall_color: Color,
    /// The walls that the player cannot move, which are drawn as stumps.
    pub stumps: Option<&'a Maze>,
    /// Where a hint puts walls.
    pub hints: &'a [Cell],
    /// The cells of the bug's way, to draw it as a line.
    pub trail: &'a [Cell],
    /// Whether this is an illustration, and not the field that is played on.
    pub is_picture: bool,
    pub block: Option<Block>,
    pub trace: Option<&'a Trace>,
    /// What toggling each cell would do, which shows in place of the counts.
    pub effects: Option<&'a Effects>,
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
            stumps: None,
            hints: &[],
            trail: &[],
            is_picture: false,
            block: None,
            trace: None,
            effects: None,
            stance,
            cursor: None,
            hovered: None,
            cheer: None,
        }
    }

    pub fn is_stump(&self, cell: Cell) -> bool {
        self.stumps.is_some_and(|stumps| stumps.is_wall(cell))
    }

    /// Draws the field. A screen reader is given its cells' names instead of its numbers.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.unspoken(|canvas| self.draw_all(canvas));
    }

    fn draw_all(&self, canvas: &mut Canvas) {
        self.draw_frame(canvas);
        canvas.mark(if self.is_picture { "picture" } else { "field" }, self.view.field);
        canvas.clipped(self.view.window, |canvas| {
            canvas.rect(self.view.window, 0.0, GROUND);
            if let Some(trace) = self.trace.filter(|_| self.effects.is_none()) {
                let visits = |cell| Some(trace.visits(cell)).filter(|&visits| visits > 0);
                let shade = |cell| Some(Shade::of(visits(cell)?, trace.peak).place());
                self.fill(canvas, Shade::palette(), shade);
            }
            self.draw_furrows(canvas);
            self.draw_walls(canvas);
            trail::draw(canvas, &self.view, self.trail, self.is_picture);
            match self.effects {
                Some(effects) => effects::draw(canvas, &self.view, effects),
                None => self.draw_counts(canvas),
            }
            self.draw_marks(canvas);
            self.draw_cursor(canvas);
        });
        canvas.clipped(self.view.frame(), |canvas| self.draw_figures(canvas));
    }

    fn draw_frame(&self, canvas: &mut Canvas) {
        let frame = self.view.frame();
        canvas.glow(frame.offset(vec2(0.0, 4.0)), 12.0, 14.0, theme::BLACK.with_alpha(0.35));
        canvas.gradient(frame, 12.0, Color::from_hex(0x8A5E39), Color::from_hex(0x6B452D));
        canvas.outline(frame, 12.0, 1.5, theme::WHITE.with_alpha(0.18));
        canvas.rect(self.view.window.inset(-1.5), 2.0, Color::from_hex(0x4A2F1F));
        if self.view.has_rulers() {
            rulers::draw(canvas, &self.view, self.hovered.or(self.cursor));
        }
        for (_, _, thumb) in self.view.scroll_bars() {
            canvas.rect(thumb.inset(2.5), 2.5, theme::AMBER);
            canvas.mark("scroll bar", thumb);
        }
    }

    fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        let (first, last) = self.view.visible();
        Block::spanning(first, last).cells()
    }

    /// Gives each visible cell the colour of `palette` that `choose` names, if any.
    fn fill(&self, canvas: &mut Canvas, palette: Vec<Color>, choose: impl Fn(Cell) -> Option<u8>) {
        let (first, last) = self.view.visible();
        let columns = first.column..last.column + 1;
        let mut cells = Vec::new();
        for row in first.row..=last.row {
            let choices = columns.clone().map(|column| choose(Cell::new(column, row)));
            cells.extend(choices.map(|choice| choice.unwrap_or(u8::MAX)));
        }
        let area = self.view.area(Block::spanning(first, last));
        canvas.mosaic(area, columns.len(), cells, palette);
    }

    fn draw_furrows(&self, canvas: &mut Canvas) {
        let ((first, last), window) = (self.view.visible(), self.view.window);
        let color = FURROW.with_alpha(if self.view.side < DETAILED { 0.08 } else { 0.16 });
        for column in first.column + 1..=last.column {
            let x = self.view.square(Cell::new(column, 0)).x;
            canvas.rect(Rect { x, w: 1.0, ..window }, 0.0, color);
        }
        for row in first.row + 1..=last.row {
            let y = self.view.square(Cell::new(0, row)).y;
            canvas.rect(Rect { y, h: 1.0, ..window }, 0.0, color);
        }
    }

    fn draw_walls(&self, canvas: &mut Canvas) {
        let is_plain = self.view.side < DETAILED;
        // Under the stones this is their mortar.
        let color = theme::mix(self.wall_color, theme::BLACK, if is_plain { 0.2 } else { 0.55 });
        let ground = |cell| self.maze.is_wall(cell).then(|| u8::from(self.is_stump(cell)));
        self.fill(canvas, vec![color, MOSS], ground);
        if is_plain {
            return;
        }
        let wall = ART.sprite("wall");
        for cell in self.visible_cells().filter(|&cell| self.maze.is_wall(cell)) {
            if self.is_stump(cell) {
                canvas.sprite(ART.sprite("stump"), self.view.square(cell));
            } else {
                canvas.tinted(wall.clone(), self.view.square(cell), self.wall_color);
            }
        }
    }

    fn draw_counts(&self, canvas: &mut Canvas) {
        let Some(trace) = self.trace.filter(|_| self.view.side >= DETAILED) else { return };
        let style = CountStyle::new(self.view.side, trace.peak, canvas.lang());
        for cell in self.visible_cells().filter(|&cell| trace.visits(cell) > 0) {
            style.draw(canvas, self.view.square(cell), trace.visits(cell));
        }
    }

    /// Draws the selected block and the hints.
    fn draw_marks(&self, canvas: &mut Canvas) {
        if let Some(area) = self.block.map(|block| self.view.area(block)) {
            canvas.rect(area, 3.0, theme::SKY.with_alpha(0.3));
            canvas.outline(area.inset(-2.0), 5.0, 4.5, theme::WHITE);
            canvas.outline(area.inset(-1.0), 4.0, 2.5, CURSOR);
            canvas.mark("block", area);
        }
        for &cell in self.hints.iter().filter(|&&cell| !self.maze.is_wall(cell)) {
            let square = self.view.square(cell).inset(self.view.side * 0.06);
            canvas.rect(square, square.w * 0.16, theme::SKY.with_alpha(0.55));
            canvas.outline(square, square.w * 0.16, 3.0, CURSOR);
            canvas.mark("hinted cell", square);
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
            canvas.outline(square.inset(-1.0), side * 0.2, width, CURSOR);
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
