//! Which part of the field shows, and how large.

use crate::games::bug::model::{Block, Cell, Size};
use crate::kit::{Rect, RectExt, Vec2, vec2};

/// The width of the frame around the field, which holds the scroll bars.
const FRAME: f32 = 10.0;
/// The width of the frame at the top and the left, if it has rulers.
pub const RULER: f32 = 19.0;
/// Zooming stops at cells of this size.
const CLOSEST: f32 = 64.0;
/// A tiny field is not blown up beyond this.
const LARGEST_CELL: f32 = 110.0;

/// The player's zoom and pan. It outlives any change of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// 1 shows the whole field.
    zoom: f32,
    /// The point in the middle of the view, in cells from the field's corner.
    centre: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: Vec2::ZERO }
    }
}

/// A field seen through a [`Camera`] in a room on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    size: Size,
    /// The side of a cell when the whole field shows.
    fitted: f32,
    /// The side of a cell.
    pub side: f32,
    /// The whole field, hidden parts included.
    pub field: Rect,
    /// The part of the screen where the field shows.
    pub window: Rect,
    has_rulers: bool,
}

impl Viewport {
    /// A whole field in a plain frame.
    pub fn plain(size: Size, room: Rect) -> Self {
        Self::new(Camera::default(), size, room.inset(FRAME), false)
    }

    /// A field in a frame with rulers.
    pub fn ruled(camera: Camera, size: Size, room: Rect) -> Self {
        let mut inner = room.inset(FRAME);
        inner.cut_left(RULER - FRAME);
        inner.cut_top(RULER - FRAME);
        Self::new(camera, size, inner, true)
    }

    fn new(camera: Camera, size: Size, room: Rect, has_rulers: bool) -> Self {
        let cells = vec2(size.width() as f32, size.height() as f32);
        let fitted = (room.size() / cells).min_element().clamp(0.1, LARGEST_CELL);
        let side = (fitted * camera.zoom).clamp(fitted, fitted.max(CLOSEST));
        let window = Rect::around(room.center(), (cells * side).min(room.size()));
        let corner = (window.center() - camera.centre * side)
            .max(window.point() + window.size() - cells * side)
            .min(window.point());
        let field = Rect::new(corner.x, corner.y, cells.x * side, cells.y * side);
        Self { size, fitted, side, field, window, has_rulers }
    }

    pub fn frame(&self) -> Rect {
        let frame = self.window.inset(-FRAME);
        let extra = if self.has_rulers { RULER - FRAME } else { 0.0 };
        frame.combine_with(frame.offset(Vec2::splat(-extra)))
    }

    pub fn has_rulers(&self) -> bool {
        self.has_rulers
    }

    /// The rectangle of a block of cells.
    pub fn area(&self, block: Block) -> Rect {
        self.square(block.first()).combine_with(self.square(block.last()))
    }

    pub fn can_zoom_in(&self) -> bool {
        self.side < CLOSEST - 0.01
    }

    pub fn is_zoomed(&self) -> bool {
        self.side > self.fitted * 1.001
    }

    /// The square of a cell, or of a place between cells.
    pub fn square_at(&self, place: Vec2) -> Rect {
        Rect::new(0.0, 0.0, self.side, self.side).offset(self.field.point() + place * self.side)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        self.square_at(vec2(cell.column as f32, cell.row as f32))
    }

    /// The cell at a point, even if it is out of sight.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let place = self.place(point);
        let cell = Cell::new(place.x as usize, place.y as usize);
        (self.field.contains(point) && self.size.contains(cell)).then_some(cell)
    }

    /// The visible cell that is nearest to a point.
    pub fn cell_near(&self, point: Vec2) -> Cell {
        let inner = self.window.inset(0.01);
        let place = self.place(point.max(inner.point()).min(inner.point() + inner.size()));
        let last = self.size.apple();
        Cell::new((place.x as usize).min(last.column), (place.y as usize).min(last.row))
    }

    /// The first and the last visible cell.
    pub fn visible(&self) -> (Cell, Cell) {
        let corner = self.window.point();
        (self.cell_near(corner), self.cell_near(corner + self.window.size()))
    }

    /// The camera after zooming by `factor`, with what was at `from` now at `to`.
    pub fn moved(&self, from: Vec2, to: Vec2, factor: f32) -> Camera {
        let side = (self.side * factor).clamp(self.fitted, self.fitted.max(CLOSEST));
        let centre = self.place(from) + (self.window.center() - to) / side;
        Camera { zoom: side / self.fitted, centre }
    }

    /// The camera after the least pan that shows a square with a cell's space around it.
    pub fn revealing(&self, square: Rect) -> Camera {
        let inner = self.window.inset(self.side * 1.5);
        let target = square.center().max(inner.point()).min(inner.point() + inner.size());
        self.moved(square.center(), target, 1.0)
    }

    /// For each axis along which part of the field is hidden: the axis, the strip of the frame
    /// that scrolls it, and the thumb.
    pub fn scroll_bars(&self) -> impl Iterator<Item = (Vec2, Rect, Rect)> {
        let (window, field) = (self.window, self.field);
        let start =
            window.point() + (window.point() - field.point()) / field.size() * window.size();
        let length = window.size() * window.size() / field.size();
        let below = Rect { y: window.bottom(), h: FRAME, ..window };
        let beside = Rect { x: window.right(), w: FRAME, ..window };
        let bars = [
            (Vec2::X, below, Rect { x: start.x, w: length.x, ..below }),
            (Vec2::Y, beside, Rect { y: start.y, h: length.y, ..beside }),
        ];
        bars.into_iter().filter(move |(axis, ..)| (field.size() - window.size()).dot(*axis) > 0.5)
    }

    /// The camera after the thumb of one axis is dragged to a point.
    pub fn scrolled(&self, axis: Vec2, point: Vec2) -> Camera {
        let share = (point - self.window.point()) / self.window.size().max(Vec2::ONE);
        let middle = self.window.center();
        let wanted = self.field.point() + share * self.field.size();
        self.moved(middle + (wanted - middle) * axis, middle, 1.0)
    }

    /// A point of the screen in cells from the field's corner.
    fn place(&self, point: Vec2) -> Vec2 {
        (point - self.field.point()) / self.side
    }
}
