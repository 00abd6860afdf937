//! The cells as a screen reader names them.

use super::board::Board;
use crate::games::bug::model::{Block, Cell};
use crate::games::bug::strings;
use crate::kit::{Canvas, Lang, Spot, vec2};

/// With more cells in view, only those around the cursor are named.
const MOST_SPOTS: usize = 600;

crate::phrases! {
    /// For a screen reader: the maze's ground, and its size in cells.
    FIELD = "Field, {} wide and {} high";
    /// For a screen reader: what a cell holds, as are the next four. This one holds nothing.
    OPEN = "open";
    WALL = "wall";
    /// A tree stump: a wall that the player cannot move.
    STUMP = "stump";
    BUG = "bug";
    APPLE = "apple";
    /// For a screen reader: a hint points to this cell.
    HINTED = "hinted";
}

/// Gives each cell that the cursor could go to its name. While the field `is_changing` by itself,
/// that is only those around the cursor, as a page would rewrite all names in every frame.
pub fn name_cells(canvas: &mut Canvas, board: &Board, cursor: Cell, is_changing: bool) {
    let (lang, size) = (canvas.lang(), board.maze.size());
    let (first, last) = board.view.visible();
    let mut named = Block::spanning(first, last);
    if is_changing || named.width() * named.height() > MOST_SPOTS || !named.contains(cursor) {
        let lone = Block::spanning(cursor, cursor);
        named = Block::spanning(
            lone.shifted((-1, -1), size).first(),
            lone.shifted((1, 1), size).last(),
        );
    }
    let title = || FIELD.fill(lang, &[&size.width(), &size.height()]);
    canvas.group(board.view.window, title, |canvas| {
        for cell in named.cells() {
            canvas.spot(board.view.square(cell), || {
                let is_selected = board.block.is_some_and(|block| block.contains(cell));
                Spot::new(name(board, cell, lang)).focused(cell == cursor).selected(is_selected)
            });
        }
    });
}

/// Such as `Column 2, row 1: open, 3 visits`.
fn name(board: &Board, cell: Cell, lang: Lang) -> String {
    let content = if board.is_stump(cell) {
        STUMP
    } else if board.maze.is_wall(cell) {
        WALL
    } else if cell == board.maze.size().apple() {
        APPLE
    } else if board.stance.place.round() == vec2(cell.column as f32, cell.row as f32) {
        BUG
    } else {
        OPEN
    };
    let mut name = format!("{}: {}", place(cell, lang), content.of(lang));
    if let Some(visits) = board.trace.map(|trace| trace.visits(cell)).filter(|&visits| visits > 0) {
        name += &format!(", {}", strings::VISITS.count(lang, visits));
    }
    if let Some(effect) = super::effects::describe(board.effects, cell, lang) {
        name += &format!(", {effect}");
    }
    if board.hints.contains(&cell) {
        name += &format!(", {}", HINTED.of(lang));
    }
    name
}

/// Such as `Column 2, row 1`.
pub fn place(cell: Cell, lang: Lang) -> String {
    strings::CELL.fill(lang, &[&(cell.column + 1), &(cell.row + 1)])
}

/// What is said when a wall is built or removed.
pub fn toggled(cell: Cell, wall: bool, lang: Lang) -> String {
    format!("{}: {}", place(cell, lang), if wall { WALL } else { OPEN }.of(lang))
}
