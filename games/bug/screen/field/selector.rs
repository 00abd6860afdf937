//! Selecting and moving a block, by pointer and by keys.

use crate::games::bug::model::{Block, Cell};

/// What a press is doing.
#[derive(Clone, Copy, Debug)]
enum Press {
    /// It draws a block from this corner, once it moves.
    Outlining { corner: Cell },
    /// It holds the block by the cell that lies so far from the block's top left.
    Moving { grip: Cell },
}

/// The corner from which the keys are stretching a block.
#[derive(Clone, Copy, Debug)]
enum Anchor {
    /// Until an arrow is pressed without Shift.
    Shift(Cell),
    /// Until Space is pressed again.
    Space(Cell),
}

/// What the player wants done to the selection.
#[derive(Clone, Copy, Debug)]
pub enum BlockIntent {
    Select(Option<Block>),
    /// By so many columns and rows. While a press is held, its moves make one undo step.
    Move {
        offset: (isize, isize),
        is_held: bool,
    },
}

/// The selection tool while it is in hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selector {
    press: Option<Press>,
    anchor: Option<Anchor>,
}

impl Selector {
    /// A press inside the block takes hold of it, and one outside drops it.
    pub fn press(&mut self, cell: Cell, block: Option<Block>) -> Option<BlockIntent> {
        self.anchor = None;
        if let Some(first) = block.filter(|block| block.contains(cell)).map(Block::first) {
            let grip = Cell::new(cell.column - first.column, cell.row - first.row);
            self.press = Some(Press::Moving { grip });
            return None;
        }
        self.press = Some(Press::Outlining { corner: cell });
        Some(BlockIntent::Select(None))
    }

    pub fn drag(&self, cell: Cell, block: Option<Block>) -> Option<BlockIntent> {
        match self.press? {
            Press::Outlining { corner } => {
                Some(BlockIntent::Select(Some(Block::spanning(corner, cell))))
            }
            Press::Moving { grip } => {
                let first = block?.first();
                let across = cell.column as isize - (first.column + grip.column) as isize;
                let down = cell.row as isize - (first.row + grip.row) as isize;
                let offset = (across, down);
                (offset != (0, 0)).then_some(BlockIntent::Move { offset, is_held: true })
            }
        }
    }

    /// Stretches the block after an arrow has moved the cursor.
    pub fn follow_cursor(&mut self, from: Cell, to: Cell, has_shift: bool) -> Option<BlockIntent> {
        self.anchor = match self.anchor {
            None if has_shift => Some(Anchor::Shift(from)),
            Some(Anchor::Shift(_)) if !has_shift => None,
            anchor => anchor,
        };
        let (Anchor::Shift(corner) | Anchor::Space(corner)) = self.anchor?;
        Some(BlockIntent::Select(Some(Block::spanning(corner, to))))
    }

    /// Marks the block's first corner, or its second.
    pub fn mark_corner(&mut self, cell: Cell) -> BlockIntent {
        let corner = match self.anchor.take() {
            Some(Anchor::Space(corner)) => corner,
            _ => {
                self.anchor = Some(Anchor::Space(cell));
                cell
            }
        };
        BlockIntent::Select(Some(Block::spanning(corner, cell)))
    }

    pub fn nudge(&mut self, offset: (isize, isize)) -> BlockIntent {
        self.anchor = None;
        BlockIntent::Move { offset, is_held: false }
    }
}
