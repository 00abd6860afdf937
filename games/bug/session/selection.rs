//! A block of the field that is being moved, copied or mirrored.

use crate::games::bug::model::{Block, Maze};

/// Something to do with the selected block.
#[derive(Clone, Copy, Debug)]
pub enum BlockEdit {
    /// By so many columns and rows.
    Move((isize, isize)),
    /// Leaves a copy where the block is, and sets the block down beside it.
    Duplicate,
    MirrorAcross,
    MirrorDown,
    Clear,
}

/// A block that lies over the field. Whatever it passes over comes back when it moves on.
pub struct Selection {
    block: Block,
    /// The block's cells, row by row; true is a wall.
    walls: Vec<bool>,
    /// The field without the block.
    under: Maze,
}

impl Selection {
    pub fn new(maze: &Maze, block: Block) -> Self {
        let mut under = maze.clone();
        block.cells().for_each(|cell| _ = under.set(cell, false));
        Self { block, walls: block.cells().map(|cell| maze.is_wall(cell)).collect(), under }
    }

    pub fn block(&self) -> Block {
        self.block
    }

    /// The field with the block on it, but for walls that fall on the bug or the apple.
    pub fn maze(&self) -> Maze {
        let mut maze = self.under.clone();
        for (cell, &wall) in self.block.cells().zip(&self.walls) {
            _ = maze.set(cell, wall);
        }
        maze
    }

    pub fn edit(&mut self, edit: BlockEdit) {
        let width = self.block.width();
        match edit {
            BlockEdit::Move(offset) => self.block = self.block.shifted(offset, self.under.size()),
            BlockEdit::Duplicate => {
                self.under = self.maze();
                self.block = self.place_for_copy();
            }
            BlockEdit::MirrorAcross => self.walls.chunks_mut(width).for_each(<[bool]>::reverse),
            BlockEdit::MirrorDown => {
                self.walls = self.walls.rchunks(width).flatten().copied().collect();
            }
            BlockEdit::Clear => self.walls.fill(false),
        }
    }

    /// The place beside the block that covers the least of it: to the right if there is room.
    fn place_for_copy(&self) -> Block {
        let (width, height) = (self.block.width() as isize, self.block.height() as isize);
        let offsets = [(width, 0), (0, height), (-width, 0), (0, -height)];
        let places = offsets.map(|offset| self.block.shifted(offset, self.under.size()));
        let overlap =
            |place: &Block| place.cells().filter(|&cell| self.block.contains(cell)).count();
        places.into_iter().min_by_key(overlap).unwrap_or(self.block)
    }
}
