//! The player's place on the field: the camera, the cursor and the press in progress.

use super::selector::{BlockIntent, Selector};
use super::viewport::{Camera, Viewport};
use crate::games::bug::model::{Block, Cell, Maze, Size};
use crate::kit::{Context, Direction, Event, Key, KeyPress, Phase, Pointer, Rect, RectExt, Vec2};

/// How much one notch of the wheel enlarges the field.
const WHEEL_ZOOM: f32 = 1.2;
/// How far beside a scroll bar a press still takes it.
const BAR_REACH: f32 = 6.0;

/// What a [`FieldView`] needs to know of the field.
#[derive(Clone, Copy)]
pub struct FieldState<'a> {
    pub maze: &'a Maze,
    pub block: Option<Block>,
    /// A drag on a locked field pans it.
    pub is_locked: bool,
    /// Where the field may be on the screen.
    pub room: Rect,
}

/// What the player wants done to the maze.
#[derive(Clone, Debug)]
pub enum FieldIntent {
    /// Build or remove one wall. A press that is still held may go on to paint.
    Toggle {
        cell: Cell,
        is_held: bool,
    },
    Paint {
        cells: Vec<Cell>,
        wall: bool,
    },
    Block(BlockIntent),
    EndStroke,
    CancelStroke,
}

/// What a press on the field is doing.
#[derive(Clone, Copy, Debug)]
enum Gesture {
    /// It has not left its cell. If it does, it will make walls or openings.
    Pressed {
        cell: Cell,
        wall: bool,
    },
    Painting {
        last: Cell,
        wall: bool,
    },
    /// It belongs to the selection tool.
    Selecting,
    /// It drags a locked field.
    Panning {
        last: Vec2,
    },
    /// It drags the scroll bar of an axis.
    Scrolling {
        axis: Vec2,
    },
    Pinching {
        fingers: [Vec2; 2],
    },
}

/// Turns events into moves of the camera and the cursor, and into [`FieldIntent`]s.
pub struct FieldView {
    size: Size,
    camera: Camera,
    /// Whether the camera keeps the running bug in view, as it does until the player moves it.
    is_following: bool,
    cursor: Cell,
    hovered: Option<Cell>,
    /// Whether the cursor was put where it is since the bug last set off.
    is_cursor_fresh: bool,
    gesture: Option<Gesture>,
    /// Present while drags select instead of painting.
    selector: Option<Selector>,
}

impl FieldView {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            camera: Camera::default(),
            is_following: false,
            cursor: Cell::new(1, 0),
            hovered: None,
            is_cursor_fresh: false,
            gesture: None,
            selector: None,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Shows the whole of a field of another size.
    pub fn resize(&mut self, size: Size) {
        let corner = size.apple();
        let cursor =
            Cell::new(self.cursor.column.min(corner.column), self.cursor.row.min(corner.row));
        *self = Self {
            cursor,
            selector: self.selector.map(|_| Selector::default()),
            ..Self::new(size)
        };
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn hovered(&self) -> Option<Cell> {
        self.hovered
    }

    /// The cell whose count the player has asked for by pointing at it.
    pub fn inspected(&self) -> Option<Cell> {
        self.hovered.or(self.is_cursor_fresh.then_some(self.cursor))
    }

    pub fn is_selecting(&self) -> bool {
        self.selector.is_some()
    }

    /// Takes up the selection tool, or puts it away.
    pub fn set_selecting(&mut self, is_selecting: bool) {
        self.selector = is_selecting.then(Selector::default);
    }

    /// The field as it shows in `room`.
    pub fn viewport(&self, room: Rect) -> Viewport {
        Viewport::ruled(self.camera, self.size, room)
    }

    /// Zooms around the cursor, or around the middle if the cursor is out of sight.
    pub fn zoom(&mut self, factor: f32, room: Rect) {
        let view = self.viewport(room);
        let cursor = view.square(self.cursor).center();
        let pivot = if view.window.contains(cursor) { cursor } else { view.window.center() };
        self.camera = view.moved(pivot, pivot, factor);
    }

    /// Makes the camera go after a bug that has just set off.
    pub fn start_following(&mut self) {
        self.is_cursor_fresh = false;
        self.is_following = true;
    }

    /// Keeps the bug in view, unless the player has moved the camera away.
    pub fn follow(&mut self, place: Vec2, room: Rect) {
        if self.is_following {
            let view = self.viewport(room);
            self.camera = view.revealing(view.square_at(place));
        }
    }

    /// Forgets the press and the mouse, as when a dialog covers the field.
    pub fn release(&mut self) {
        self.gesture = None;
        self.hovered = None;
    }

    /// Takes an event that no control wanted.
    pub fn handle(
        &mut self,
        event: &Event,
        state: FieldState,
        ctx: &Context,
    ) -> Option<FieldIntent> {
        let view = self.viewport(state.room);
        match *event {
            Event::Pointer(pointer) => return self.point(pointer, state, view),
            Event::Fingers => return self.pinch(ctx.fingers().first_chunk().copied(), view),
            Event::Resized => return self.end_press(FieldIntent::EndStroke),
            Event::Wheel { at, steps } if view.frame().contains(at) => {
                self.camera = view.moved(at, at, WHEEL_ZOOM.powf(steps.clamp(-8.0, 8.0)));
            }
            Event::Key(press) => return self.press_key(press, state, view),
            Event::FocusOn { area } => {
                let cell = view.cell_at(area.center())?;
                self.put_cursor(cell, view);
            }
            Event::FocusLost => self.hovered = None,
            _ => {}
        }
        None
    }

    fn press_key(
        &mut self,
        press: KeyPress,
        state: FieldState,
        view: Viewport,
    ) -> Option<FieldIntent> {
        match (press.key, &mut self.selector) {
            (Key::Arrow(way), Some(selector)) if press.ctrl => {
                Some(FieldIntent::Block(selector.nudge(offset(way))))
            }
            (Key::Arrow(way), _) => {
                let (from, to) = (self.cursor, self.size.shifted(self.cursor, offset(way))?);
                self.put_cursor(to, view);
                if press.shift && !state.is_locked {
                    self.selector.get_or_insert_default();
                }
                self.selector.as_mut()?.follow_cursor(from, to, press.shift).map(FieldIntent::Block)
            }
            _ if press.is_repeat => None,
            (Key::Space, Some(selector)) => {
                Some(FieldIntent::Block(selector.mark_corner(self.cursor)))
            }
            (Key::Space, None) => {
                self.gesture = None;
                Some(FieldIntent::Toggle { cell: self.cursor, is_held: false })
            }
            _ => None,
        }
    }

    fn put_cursor(&mut self, cell: Cell, view: Viewport) {
        self.cursor = cell;
        self.is_cursor_fresh = true;
        self.camera = view.revealing(view.square(cell));
        self.hovered = None;
    }

    fn point(
        &mut self,
        pointer: Pointer,
        state: FieldState,
        view: Viewport,
    ) -> Option<FieldIntent> {
        let cell = view.cell_near(pointer.at);
        let is_over_field = view.window.contains(pointer.at);
        match pointer.phase {
            Phase::Hover => self.hovered = is_over_field.then_some(cell),
            Phase::Down if is_over_field => return self.press(pointer, cell, state),
            Phase::Down => {
                let mut bars = view.scroll_bars();
                let bar = bars.find(|(_, strip, _)| strip.inset(-BAR_REACH).contains(pointer.at));
                self.gesture = bar.map(|(axis, ..)| Gesture::Scrolling { axis });
            }
            Phase::Drag => return self.drag(pointer, cell, state.block, view),
            Phase::Up => return self.end_press(FieldIntent::EndStroke),
            Phase::Cancel => return self.end_press(FieldIntent::CancelStroke),
        }
        None
    }

    fn press(&mut self, pointer: Pointer, cell: Cell, state: FieldState) -> Option<FieldIntent> {
        let is_beside = cell.column.abs_diff(self.cursor.column) <= 1
            && cell.row.abs_diff(self.cursor.row) <= 1;
        // A shaky second click belongs to the cell that the first one chose.
        let cell = if pointer.is_double() && is_beside { self.cursor } else { cell };
        self.cursor = cell;
        self.hovered = None;
        self.is_cursor_fresh = true;
        if let Some(selector) = self.selector.as_mut().filter(|_| !state.is_locked) {
            self.gesture = Some(Gesture::Selecting);
            return selector.press(cell, state.block).map(FieldIntent::Block);
        }
        self.gesture = Some(if state.is_locked {
            Gesture::Panning { last: pointer.at }
        } else {
            Gesture::Pressed { cell, wall: !state.maze.is_wall(cell) }
        });
        pointer.is_double().then_some(FieldIntent::Toggle { cell, is_held: true })
    }

    fn drag(
        &mut self,
        pointer: Pointer,
        cell: Cell,
        block: Option<Block>,
        view: Viewport,
    ) -> Option<FieldIntent> {
        match self.gesture? {
            Gesture::Pressed { cell: first, wall } => {
                let has_travelled = pointer.at.distance(pointer.origin) >= view.side / 2.0;
                if pointer.has_strayed && has_travelled && cell != first {
                    return Some(self.paint(first, cell, wall));
                }
            }
            Gesture::Painting { last, wall } => return Some(self.paint(last, cell, wall)),
            Gesture::Selecting if pointer.has_strayed => {
                self.cursor = cell;
                return self.selector?.drag(cell, block).map(FieldIntent::Block);
            }
            Gesture::Panning { last } if view.is_zoomed() => {
                self.move_camera(view.moved(last, pointer.at, 1.0));
                self.gesture = Some(Gesture::Panning { last: pointer.at });
            }
            Gesture::Scrolling { axis } => self.move_camera(view.scrolled(axis, pointer.at)),
            Gesture::Selecting | Gesture::Panning { .. } | Gesture::Pinching { .. } => {}
        }
        None
    }

    fn paint(&mut self, from: Cell, to: Cell, wall: bool) -> FieldIntent {
        self.cursor = to;
        self.gesture = Some(Gesture::Painting { last: to, wall });
        FieldIntent::Paint { cells: cells_between(from, to), wall }
    }

    /// Ends the press, with this intent if it could have changed the maze.
    fn end_press(&mut self, intent: FieldIntent) -> Option<FieldIntent> {
        match self.gesture.take()? {
            Gesture::Pressed { .. } | Gesture::Painting { .. } | Gesture::Selecting => Some(intent),
            Gesture::Panning { .. } | Gesture::Scrolling { .. } | Gesture::Pinching { .. } => None,
        }
    }

    fn pinch(&mut self, fingers: Option<[Vec2; 2]>, view: Viewport) -> Option<FieldIntent> {
        let mut intent = None;
        match (self.gesture, fingers) {
            (Some(Gesture::Pinching { fingers: [a, b] }), Some([c, d])) => {
                let factor = c.distance(d).max(1.0) / a.distance(b).max(1.0);
                self.move_camera(view.moved(a.midpoint(b), c.midpoint(d), factor));
            }
            (Some(Gesture::Pinching { .. }), None) => {}
            (_, Some([a, b])) if view.frame().contains(a.midpoint(b)) => {
                intent = self.end_press(FieldIntent::CancelStroke);
            }
            _ => return None,
        }
        self.gesture = fingers.map(|fingers| Gesture::Pinching { fingers });
        intent
    }

    fn move_camera(&mut self, camera: Camera) {
        self.camera = camera;
        self.is_following = false;
    }
}

/// One cell in a direction, as a change of column and row.
pub fn offset(way: Direction) -> (isize, isize) {
    (way.vector().x as isize, way.vector().y as isize)
}

/// Both ends and every cell on the way, each sharing a side with the one before, so that a fast
/// stroke has no gaps.
fn cells_between(from: Cell, to: Cell) -> Vec<Cell> {
    let (across, down) = (from.column.abs_diff(to.column), from.row.abs_diff(to.row));
    let toward = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
    let (mut x, mut y) = (0, 0);
    let mut cells = vec![from];
    for _ in 0..across + down {
        if (2 * x + 1) * down < (2 * y + 1) * across {
            x += 1;
        } else {
            y += 1;
        }
        cells.push(Cell::new(toward(from.column, to.column, x), toward(from.row, to.row, y)));
    }
    cells
}
