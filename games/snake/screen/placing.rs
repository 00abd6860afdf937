//! Finds the place for a card where it hides the least.

use super::scene::Scene;
use crate::games::snake::rules::Cell;
use crate::kit::{Rect, RectExt, Vec2, vec2};

// What it costs to hide one cell. Each kind outweighs any likely number of the kinds below it.
const HEAD: u32 = 200_000;
const FOOD: u32 = 20_000;
const OBSTACLE: u32 = 400;
const NEAR_HEAD: u32 = 6;
const BODY: u32 = 1;
/// The cost of a card that lies wholly off the field, over the panels.
const OFF_FIELD: f32 = 200.0;
/// The cost of being a field's width away from the best-looking place.
const OFF_CENTRE: f32 = 10.0;
/// Pictures spill over their cells by less than this share of a cell.
const SPILL: f32 = 0.25;
/// How many places are tried along each axis, less one.
const STEPS: u8 = 32;

/// A field on the screen, and what it costs to hide each part of it.
pub struct Obstruction {
    field: Rect,
    /// Where a card may lie.
    area: Rect,
    /// Where its middle looks best.
    favourite: Vec2,
    columns: usize,
    rows: usize,
    /// For each corner of a cell, the cost of all the cells above it and to its left.
    sums: Vec<u32>,
}

impl Obstruction {
    /// For a card in `area` that must leave in view what the snake is about to meet.
    pub fn before_play(scene: &Scene, area: Rect) -> Self {
        let (board, field) = (scene.board, scene.view.rect);
        let obstacles = board.obstacles().iter().copied().chain(board.field().portal_cells());
        let food = board.food().iter().copied().chain(scene.props.iter().map(|prop| prop.cell));
        let costs = obstacles.map(|cell| (cell, OBSTACLE)).chain(food.map(|cell| (cell, FOOD)));
        Self {
            area,
            favourite: field.point() + field.size() * vec2(0.5, 0.24),
            ..Self::new(scene, costs.collect())
        }
    }

    /// For a result in the middle of the field, which gives way only to the scene of the crash.
    pub fn after_play(scene: &Scene) -> Self {
        Self::new(scene, Vec::new())
    }

    fn new(scene: &Scene, mut costs: Vec<(Cell, u32)>) -> Self {
        let (board, view, field) = (scene.board, scene.view, scene.view.rect);
        for snake in board.snakes() {
            let head = snake.head();
            let near = board.field().cells().filter(|cell| cell.distance(head) <= 2);
            costs.extend(near.map(|cell| (cell, NEAR_HEAD)));
            costs.extend(snake.cells().map(|cell| (cell, BODY)));
            costs.push((head, HEAD));
        }
        let (columns, rows) = (view.cells().x as usize, view.cells().y as usize);
        let stride = columns + 1;
        let mut sums = vec![0; stride * (rows + 1)];
        for (cell, cost) in costs {
            let cell = view.on_screen(cell);
            sums[(cell.y as usize + 1) * stride + cell.x as usize + 1] += cost;
        }
        for index in (stride..sums.len()).filter(|index| index % stride > 0) {
            sums[index] += sums[index - 1] + sums[index - stride] - sums[index - stride - 1];
        }
        Self { field, area: field.inset(4.0), favourite: field.center(), columns, rows, sums }
    }

    pub(super) fn field(&self) -> Rect {
        self.field
    }

    /// The cheapest place for a card of this size, and its cost.
    pub(super) fn best_place(&self, size: Vec2) -> (Rect, f32) {
        let centres = self.area.inset_by(size.x / 2.0, size.y / 2.0);
        let favourite = self.favourite.max(centres.point()).min(centres.point() + centres.size());
        let priced = |centre: Vec2| {
            let rect = Rect::around(centre, size);
            let detour = OFF_CENTRE * centre.distance(favourite) / self.field.w;
            (rect, self.cost(rect) + detour)
        };
        let mut best = priced(favourite);
        for row in 0..=STEPS {
            for column in 0..=STEPS {
                let share = vec2(column.into(), row.into()) / f32::from(STEPS);
                let place = priced(centres.point() + centres.size() * share);
                if place.1 < best.1 {
                    best = place;
                }
            }
        }
        best
    }

    fn cost(&self, rect: Rect) -> f32 {
        let cell = self.field.w / self.columns as f32;
        let column = |x: f32| (x - self.field.x) / cell;
        let row = |y: f32| (y - self.field.y) / cell;
        // Casting turns a negative number into zero.
        let first = |cells: f32, most: usize| ((cells - SPILL) as usize).min(most);
        let past = |cells: f32, most: usize| ((cells + SPILL).ceil() as usize).min(most);
        let (left, right) =
            (first(column(rect.x), self.columns), past(column(rect.right()), self.columns));
        let (top, bottom) = (first(row(rect.y), self.rows), past(row(rect.bottom()), self.rows));
        let sum = |x: usize, y: usize| self.sums[y * (self.columns + 1) + x];
        let hidden = sum(right, bottom) + sum(left, top) - sum(left, bottom) - sum(right, top);
        let on_field = rect.intersect(self.field).map_or(0.0, |part| part.w * part.h);
        hidden as f32 + OFF_FIELD * (1.0 - on_field / (rect.w * rect.h))
    }
}
