//! What presses and keys on a puzzle's field mean.

use crate::games::bug::model::{Cell, Size};
use crate::games::bug::screen::field::{Viewport, offset};
use crate::kit::{Event, Key, Phase, Pointer};

/// What the player wants done to the walls.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    Toggle(Cell),
    /// `is_first` marks the first move of a drag.
    Carry {
        from: Cell,
        to: Cell,
        is_first: bool,
    },
}

/// A press on the field.
#[derive(Clone, Copy, Debug)]
struct Press {
    /// Where it began, or where it has carried a wall to.
    cell: Cell,
    has_carried: bool,
}

/// The cursor, the mouse and the press in progress.
pub struct PuzzleInput {
    size: Size,
    cursor: Cell,
    /// The cursor shows only once the keys have been used.
    is_cursor_shown: bool,
    hovered: Option<Cell>,
    press: Option<Press>,
    /// The cell of the latest click.
    clicked: Option<Cell>,
}

impl PuzzleInput {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cursor: Cell::START,
            is_cursor_shown: false,
            hovered: None,
            press: None,
            clicked: None,
        }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn shown_cursor(&self) -> Option<Cell> {
        self.is_cursor_shown.then_some(self.cursor)
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    pub fn hovered(&self) -> Option<Cell> {
        self.hovered
    }

    /// Forgets the press and the mouse, as when a dialog covers the field.
    pub fn release(&mut self) {
        self.press = None;
        self.hovered = None;
    }

    /// Notes that the held wall now stands on `cell`.
    pub fn carried_to(&mut self, cell: Cell) {
        self.press = Some(Press { cell, has_carried: true });
    }

    /// Takes an event that no control wanted.
    pub fn handle(&mut self, event: &Event, view: &Viewport) -> Option<Intent> {
        match *event {
            Event::Pointer(pointer) => return self.point(pointer, view.cell_at(pointer.at)),
            Event::FocusOn { area } => self.put_cursor(view.cell_at(area.center())),
            Event::Key(press) => match press.key {
                Key::Arrow(way) => self.put_cursor(self.size.shifted(self.cursor, offset(way))),
                Key::Space if !press.is_repeat => {
                    self.put_cursor(None);
                    return Some(Intent::Toggle(self.cursor));
                }
                _ => {}
            },
            Event::FocusLost | Event::Resized => self.release(),
            _ => {}
        }
        None
    }

    /// Shows the cursor, on another cell if one is given.
    fn put_cursor(&mut self, cell: Option<Cell>) {
        self.cursor = cell.unwrap_or(self.cursor);
        self.is_cursor_shown = true;
        self.hovered = None;
    }

    fn point(&mut self, pointer: Pointer, cell: Option<Cell>) -> Option<Intent> {
        match pointer.phase {
            Phase::Hover => self.hovered = cell,
            Phase::Cancel => self.press = None,
            Phase::Down => {
                self.press = cell.map(|cell| Press { cell, has_carried: false });
                self.cursor = cell.unwrap_or(self.cursor);
                self.is_cursor_shown = false;
                self.hovered = None;
            }
            Phase::Drag => {
                let (press, to) = (self.press?, cell?);
                let carry = Intent::Carry { from: press.cell, to, is_first: !press.has_carried };
                return (pointer.has_strayed && to != press.cell).then_some(carry);
            }
            Phase::Up => {
                let press = self.press.take().filter(|press| !press.has_carried)?;
                if pointer.has_strayed && cell != Some(press.cell) {
                    return None;
                }
                // Free play teaches the double click, so here it builds one wall, as a click does.
                let is_echo = pointer.is_double() && self.clicked.is_some();
                self.clicked = Some(press.cell);
                return (!is_echo).then_some(Intent::Toggle(press.cell));
            }
        }
        None
    }
}
