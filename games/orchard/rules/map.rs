//! A level as it is drawn in a text file.

use std::fmt;

use super::patrol::Patrol;
use crate::kit::{Rect, Vec2, vec2};

/// The side of a cell.
pub const TILE: f32 = 40.0;
const CELL: i32 = TILE as i32;
const SYMBOLS: &str = ".:#=^omaL~FBGT";
const MAX_SIDE: usize = 200;
const LEAF_SPEED: i32 = 2;
/// A leaf waits at each end long enough to be boarded without hurry.
const LEAF_REST: i32 = 50;
const ANT_SPEED: i32 = 1;
const ANT_REST: i32 = 20;

/// A square of the map, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    /// The cell so many columns to the right and rows down.
    pub fn offset(self, columns: i32, rows: i32) -> Self {
        Self { column: self.column + columns, row: self.row + rows }
    }

    /// The top left corner.
    pub fn corner(self) -> Vec2 {
        vec2(self.column as f32, self.row as f32) * TILE
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.corner() + TILE / 2.0
    }

    /// The middle of the lower edge, where things stand.
    pub fn foot(self) -> Vec2 {
        self.corner() + vec2(TILE / 2.0, TILE)
    }
}

/// A box of the given size that stands on `foot`.
pub fn standing(foot: Vec2, size: Vec2) -> Rect {
    Rect::new(foot.x - size.x / 2.0, foot.y - size.y, size.x, size.y)
}

/// What fills a cell, apart from the things in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Air,
    /// Air with a wall of earth behind it.
    Burrow,
    Earth,
    Branch,
}

/// A platform that drifts along its row.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    /// The path of its left end.
    pub patrol: Patrol,
    pub top: f32,
    pub width: f32,
}

/// An ant that walks as far as its floor goes.
#[derive(Clone, Copy, Debug)]
pub struct Ant {
    patrol: Patrol,
    floor: f32,
}

impl Ant {
    /// Where it stands at `step`.
    pub fn foot(&self, step: u32) -> Vec2 {
        vec2(self.patrol.x(step), self.floor)
    }

    /// Whether it looks to the right at `step`.
    pub fn faces_right(&self, step: u32) -> bool {
        self.patrol.faces_right(step)
    }
}

/// What is wrong with a map, and where.
#[derive(Debug)]
pub struct MapError {
    cell: Cell,
    problem: String,
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}: {}", self.cell.row + 1, self.cell.column + 1, self.problem)
    }
}

fn fault<T>(cell: Cell, problem: impl Into<String>) -> Result<T, MapError> {
    Err(MapError { cell, problem: problem.into() })
}

/// A checked level. Nothing in it changes during play.
#[derive(Debug)]
pub struct Map {
    grid: Grid,
    pub start: Cell,
    pub gate: Cell,
    pub apples: Vec<Cell>,
    pub thorns: Vec<Cell>,
    pub mushrooms: Vec<Cell>,
    pub checkpoints: Vec<Cell>,
    /// The crowns of trees, which are only scenery.
    pub trees: Vec<Cell>,
    pub leaves: Vec<Leaf>,
    pub ants: Vec<Ant>,
}

impl Map {
    /// Reads a map in the format of docs/levels.md.
    pub fn parse(text: &str) -> Result<Self, MapError> {
        let grid = Grid::parse(text)?;
        if let Some(cell) = grid.find("BGFma^").find(|&cell| !grid.has_floor(cell)) {
            return fault(cell, format!("'{}' needs earth or a branch under it", grid.at(cell)));
        }
        if grid.find("o").next().is_none() {
            return fault(grid.last(), "the map has no apple 'o'");
        }
        Ok(Self {
            start: grid.only("B")?,
            gate: grid.only("G")?,
            apples: grid.find("o").collect(),
            thorns: grid.find("^").collect(),
            mushrooms: grid.find("m").collect(),
            checkpoints: grid.find("F").collect(),
            trees: grid.find("T").collect(),
            leaves: grid.leaves()?,
            ants: grid.find("a").map(|cell| grid.ant(cell)).collect::<Result<_, _>>()?,
            grid,
        })
    }

    /// The width in cells.
    pub fn columns(&self) -> i32 {
        self.grid.last().column + 1
    }

    /// The height in cells.
    pub fn rows(&self) -> i32 {
        self.grid.last().row + 1
    }

    /// The whole level.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.columns() as f32 * TILE, self.rows() as f32 * TILE)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.find(SYMBOLS)
    }

    /// What fills `cell`. The edges of the map go on for ever.
    pub fn ground(&self, cell: Cell) -> Ground {
        let last = self.grid.last();
        let cell =
            Cell { column: cell.column.clamp(0, last.column), row: cell.row.clamp(0, last.row) };
        let beside_burrow =
            || [-1, 1].iter().any(|&side| self.grid.at(cell.offset(side, 0)) == ':');
        match self.grid.at(cell) {
            '#' => Ground::Earth,
            '=' => Ground::Branch,
            '.' => Ground::Air,
            symbol if symbol == ':' || beside_burrow() => Ground::Burrow,
            _ => Ground::Air,
        }
    }

    /// Whether `cell` is open air with nothing in it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.grid.at(cell) == '.'
    }
}

/// A rectangle of known symbols, at least one cell large.
#[derive(Debug)]
struct Grid(Vec<Vec<char>>);

impl Grid {
    fn parse(text: &str) -> Result<Self, MapError> {
        let mut rows: Vec<Vec<char>> = Vec::new();
        for (row, line) in text.trim_start_matches('\u{feff}').trim_end().lines().enumerate() {
            let at = |column: usize| Cell { column: column as i32, row: row as i32 };
            let symbols: Vec<char> = line.trim_end().chars().take(MAX_SIDE + 1).collect();
            if row == MAX_SIDE || symbols.len() > MAX_SIDE {
                let column = if row == MAX_SIDE { 0 } else { MAX_SIDE };
                return fault(at(column), format!("a map is at most {MAX_SIDE} cells each way"));
            }
            if let Some(column) = symbols.iter().position(|&symbol| !SYMBOLS.contains(symbol)) {
                return fault(at(column), format!("unknown symbol {:?}", symbols[column]));
            }
            let (found, wanted) = (symbols.len(), rows.first().unwrap_or(&symbols).len());
            if found != wanted {
                let problem = format!("this row has {found} cells, the first has {wanted}");
                return fault(at(found.min(wanted)), problem);
            }
            rows.push(symbols);
        }
        if rows.is_empty() {
            return fault(Cell { column: 0, row: 0 }, "the map is empty");
        }
        Ok(Self(rows))
    }

    fn last(&self) -> Cell {
        Cell { column: self.0[0].len() as i32 - 1, row: self.0.len() as i32 - 1 }
    }

    /// The symbol in `cell`, or a space outside the map.
    fn at(&self, cell: Cell) -> char {
        let row = self.0.get(cell.row as usize);
        row.and_then(|row| row.get(cell.column as usize)).copied().unwrap_or(' ')
    }

    fn find(&self, symbols: &'static str) -> impl Iterator<Item = Cell> {
        let last = self.last();
        (0..=last.row)
            .flat_map(move |row| (0..=last.column).map(move |column| Cell { column, row }))
            .filter(move |&cell| symbols.contains(self.at(cell)))
    }

    fn only(&self, symbol: &'static str) -> Result<Cell, MapError> {
        let mut found = self.find(symbol);
        match (found.next(), found.next()) {
            (Some(cell), None) => Ok(cell),
            (_, Some(second)) => fault(second, format!("a second '{symbol}'")),
            (None, _) => fault(self.last(), format!("the map has no '{symbol}'")),
        }
    }

    fn has_floor(&self, cell: Cell) -> bool {
        "#=".contains(self.at(cell.offset(0, 1)))
    }

    fn leaves(&self) -> Result<Vec<Leaf>, MapError> {
        let on_track = |cell| "L~".contains(self.at(cell));
        let starts = self.find("L~").filter(|cell| !on_track(cell.offset(-1, 0)));
        starts.map(|start| self.leaf(start, reach(start, 1, on_track))).collect()
    }

    /// The leaf on the track from `first` to `last`.
    fn leaf(&self, first: Cell, last: Cell) -> Result<Leaf, MapError> {
        let track = (first.column..=last.column).map(|column| Cell { column, ..first });
        let cells: Vec<Cell> = track.filter(|&cell| self.at(cell) == 'L').collect();
        let Some(start) = cells.first() else { return fault(first, "a track with no leaf 'L'") };
        if let Some(pair) = cells.windows(2).find(|pair| pair[0].offset(1, 0) != pair[1]) {
            return fault(pair[1], "a second leaf on one track");
        }
        let width = cells.len() as i32 * CELL;
        let (left, right) = (first.column * CELL, (last.column + 1) * CELL - width);
        let patrol = Patrol::new(left, start.column * CELL, right, LEAF_SPEED, LEAF_REST);
        Ok(Leaf { patrol, top: first.corner().y, width: width as f32 })
    }

    fn ant(&self, start: Cell) -> Result<Ant, MapError> {
        // Ants keep a cell away from wherever the ladybird comes back to life.
        let near_home = |cell: Cell| (-1..=1).any(|x| "BF".contains(self.at(cell.offset(x, 0))));
        let walkable =
            |cell| ".:oa".contains(self.at(cell)) && self.has_floor(cell) && !near_home(cell);
        if near_home(start) {
            return fault(start, "an ant beside the start or a checkpoint");
        }
        let [left, middle, right] = [reach(start, -1, walkable), start, reach(start, 1, walkable)]
            .map(|cell| cell.foot().x as i32);
        let patrol = Patrol::new(left, middle, right, ANT_SPEED, ANT_REST);
        Ok(Ant { patrol, floor: start.foot().y })
    }
}

/// The farthest cell in `direction` along the row with only `open` cells on the way.
fn reach(mut cell: Cell, direction: i32, open: impl Fn(Cell) -> bool) -> Cell {
    while open(cell.offset(direction, 0)) {
        cell = cell.offset(direction, 0);
    }
    cell
}
