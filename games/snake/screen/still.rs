//! Still pictures of a snake on its way to an apple, for the launcher and the settings.

use super::look::Look;
use super::motion::Motion;
use super::scene::{Prop, Scene};
use super::skin::Skin;
use super::surroundings::draw_plant;
use super::view::{View, square};
use crate::games::snake::rules::{Board, Cell, Edge, Field, Snake};
use crate::kit::{Canvas, Direction, Rect, Vec2, vec2};

/// A picture shows the middle of this field, around cell (10, 10).
const FIELD: Field = Field::new(21, 21, Edge::Wall);

/// An arrangement of the snake, its food and some obstacles.
pub struct Still {
    /// How many columns and rows must show.
    pub view: Vec2,
    pub head: Cell,
    /// The stretches that the head has come along, newest first.
    pub path: &'static [(Direction, usize)],
    pub food: Cell,
    pub obstacles: &'static [Cell],
}

impl Still {
    /// Fills `rect`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, look: &Look, skin: &Skin, props: &[Prop]) {
        let steps: Vec<_> = self.path.iter().flat_map(|&(way, cells)| vec![way; cells]).collect();
        let board = Snake::along(FIELD, self.head, &steps, 0)
            .and_then(|snake| {
                Board::restore(FIELD, vec![snake], self.obstacles.to_vec(), vec![self.food], 0)
            })
            .expect("nothing in a still shares a cell");
        let mut motion = Motion::new(&board);
        // A moment at which the tongue is out.
        motion.clock = 0.45;
        let cells = f32::from(FIELD.width);
        let cell = (rect.size() / self.view).min_element().max(rect.size().max_element() / cells);
        let view = View::new(FIELD, square(rect.center(), cell * cells), false);
        let scene = Scene { board: &board, motion: &motion, skin, look, props, view };
        canvas.clipped(rect, |canvas| scene.draw(canvas));
    }

    /// Fills `rect` as a launcher tile, with plants in two corners.
    pub fn draw_cover(&self, canvas: &mut Canvas, rect: Rect, look: &Look, props: &[Prop]) {
        self.draw(canvas, rect, look, &Skin::default(), props);
        // A wide tile has room to spare at its sides.
        let side = (rect.w - rect.h).clamp(rect.h * 0.5, rect.h);
        for (corner, inward) in [(rect.point(), 1.0), (rect.point() + rect.size(), -1.0)] {
            draw_plant(canvas, look, corner, side, 0.0);
            let ornament = square(corner + vec2(0.42, 0.12) * side * inward, side * 0.16);
            canvas.sprite(look.art.sprite(look.ornament), ornament);
        }
    }
}
