//! The drawn mazes. Each has a square and a wide text map in `assets/snake-mazes`: `#` is a hedge,
//! `o` a portal.

use crate::games::snake::rules::Cell;

/// How many cells a field has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    /// The square map, doubled.
    #[default]
    Large,
    Small,
    /// Shaped like a phone.
    Wide,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Large, Self::Small, Self::Wide];

    /// The columns and the rows.
    pub fn cells(self) -> (i16, i16) {
        [(30, 30), (15, 15), (23, 13)][self as usize]
    }

    /// How many cells of the field go to one of a map, along each side.
    pub fn scale(self) -> i16 {
        if self == Self::Large { 2 } else { 1 }
    }
}

/// A pattern of hedges, with its places for the portals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Maze {
    /// No hedges.
    #[default]
    Open,
    Corners,
    Lanes,
    Beds,
    Comb,
    Diamond,
}

impl Maze {
    pub const ALL: [Self; 6] =
        [Self::Open, Self::Corners, Self::Lanes, Self::Beds, Self::Comb, Self::Diamond];

    /// Names it in saves, so it never changes.
    pub fn id(self) -> &'static str {
        ["open", "corners", "lanes", "beds", "comb", "diamond"][self as usize]
    }

    /// The hedges in reading order.
    pub fn hedges(self, size: Size) -> Vec<Cell> {
        let scale = size.scale();
        let block = |corner: Cell| {
            let cell =
                move |n| Cell::new(corner.x * scale + n % scale, corner.y * scale + n / scale);
            (0..scale * scale).map(cell)
        };
        let mut hedges: Vec<_> = self.cells_marked('#', size).flat_map(block).collect();
        hedges.sort_by_key(|cell| (cell.y, cell.x));
        hedges
    }

    /// The portals lie opposite each other, which is fair to two players.
    pub fn portals(self, size: Size) -> [Cell; 2] {
        let first = self.cells_marked('o', size).next().expect("every map has portals");
        let first = Cell::new(first.x * size.scale(), first.y * size.scale());
        let (width, height) = size.cells();
        [first, Cell::new(width - 1 - first.x, height - 1 - first.y)]
    }

    fn cells_marked(self, mark: char, size: Size) -> impl Iterator<Item = Cell> {
        let width = (size.cells().0 / size.scale()) as usize;
        let rows = self.map().lines().filter(move |line| line.len() == width);
        rows.zip(0..).flat_map(move |(line, y)| {
            line.chars()
                .zip(0..)
                .filter(move |&(it, _)| it == mark)
                .map(move |(_, x)| Cell::new(x, y))
        })
    }

    fn map(self) -> &'static str {
        match self {
            Self::Open => include_str!("../../../../assets/snake-mazes/open.txt"),
            Self::Corners => include_str!("../../../../assets/snake-mazes/corners.txt"),
            Self::Lanes => include_str!("../../../../assets/snake-mazes/lanes.txt"),
            Self::Beds => include_str!("../../../../assets/snake-mazes/beds.txt"),
            Self::Comb => include_str!("../../../../assets/snake-mazes/comb.txt"),
            Self::Diamond => include_str!("../../../../assets/snake-mazes/diamond.txt"),
        }
    }
}
