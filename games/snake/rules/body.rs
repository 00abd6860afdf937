//! The snake itself: where it lies, where it is turning and how it grows.

use std::collections::VecDeque;

use super::grid::{Cell, CellSet, Field};
use crate::kit::Direction;

/// Enough for a U-turn and one more; a longer queue would feel like lag.
const MAX_TURNS: usize = 3;
/// Steps remembered behind the tail, so that it can be drawn gliding out of a bend.
const STEPS_PAST_TAIL: usize = 2;

/// A way that the player has asked the snake to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub way: Direction,
    /// An earlier turn that proved to be a slip. It is dropped, unless it has been made.
    pub in_place_of: Option<Direction>,
}

impl Turn {
    pub fn to(way: Direction) -> Self {
        Self { way, in_place_of: None }
    }
}

/// A snake of at least two cells, a head and a tail, that never overlaps itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first.
    cells: VecDeque<Cell>,
    /// The head's latest steps, newest first: step `n` led into cell `n`.
    steps: VecDeque<Direction>,
    turns: VecDeque<Direction>,
    /// Cells still in the burrow. The tail stays put until they are all out.
    coiled: usize,
}

impl Snake {
    /// The snake whose head came to `head` by `steps`, newest first, if that is possible.
    pub fn along(field: Field, head: Cell, steps: &[Direction], coiled: usize) -> Option<Self> {
        let oldest = *steps.last()?;
        let mut taken = CellSet::new(field);
        taken.insert(head).then_some(())?;
        let mut cells = VecDeque::from([head]);
        for step in steps {
            let behind = field.next(*cells.back()?, step.opposite());
            cells.push_back(behind.filter(|&cell| taken.insert(cell))?);
        }
        let steps = steps.iter().copied().chain([oldest; 1 + STEPS_PAST_TAIL]).collect();
        Some(Self { cells, steps, turns: VecDeque::new(), coiled })
    }

    /// A snake of `length` cells, of which at most `shown` lie in a line behind `head`.
    ///
    /// # Panics
    /// If that line is shorter than two cells or does not fit the field.
    pub fn straight(
        field: Field,
        head: Cell,
        heading: Direction,
        length: usize,
        shown: usize,
    ) -> Self {
        let shown = shown.min(length);
        Self::along(field, head, &vec![heading; shown - 1], length - shown)
            .expect("the starting line fits the field")
    }

    pub fn head(&self) -> Cell {
        self.cells[0]
    }

    /// The last cell that is on the field.
    pub fn tail(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn heading(&self) -> Direction {
        self.steps[0]
    }

    /// The cells on the field, head first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.cells.iter().copied()
    }

    /// The steps that led into each cell, head first, and a few older ones.
    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.steps.iter().copied()
    }

    /// All cells, with the head, the tail and those still coiled.
    pub fn len(&self) -> usize {
        self.cells.len() + self.coiled
    }

    pub fn coiled(&self) -> usize {
        self.coiled
    }

    /// Queues a turn for a later step. Going straight on or straight back is no turn.
    pub fn turn(&mut self, to: Direction) {
        let from = self.turns.back().copied().unwrap_or(self.heading());
        if to != from && to != from.opposite() && self.turns.len() < MAX_TURNS {
            self.turns.push_back(to);
        }
    }

    /// Drops the latest turn of the queue, if it goes this way.
    pub fn take_back(&mut self, way: Direction) {
        if self.turns.back() == Some(&way) {
            self.turns.pop_back();
        }
    }

    /// Chooses the first step of a snake that stands still; the latest choice counts.
    pub fn aim(&mut self, to: Direction) {
        if to != self.heading().opposite() {
            self.turns.clear();
            self.turn(to);
        }
    }

    /// Where the next step will go.
    pub fn next_heading(&self) -> Direction {
        self.turns.front().copied().unwrap_or(self.heading())
    }

    /// Whether stepping into `cell` is a bite. A tail that moves on leaves its cell in time.
    pub fn blocks(&self, cell: Cell) -> bool {
        self.cells.contains(&cell) && (cell != self.tail() || self.coiled > 0)
    }

    /// Moves the head into `cell`, which must be the free cell at [`Self::next_heading`].
    pub fn advance(&mut self, cell: Cell, grow: bool) {
        self.steps.push_front(self.next_heading());
        self.turns.pop_front();
        self.cells.push_front(cell);
        self.coiled += usize::from(grow);
        if self.coiled > 0 {
            self.coiled -= 1;
        } else {
            self.cells.pop_back();
            self.steps.pop_back();
        }
    }
}
