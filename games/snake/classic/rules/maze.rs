//! The drawn mazes. Each is a text map in `assets/snake-mazes`: `#` is a hedge, `o` a portal.

use crate::games::snake::rules::Cell;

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
    /// The rows and the columns of a map.
    pub const SIDE: i16 = 15;

    /// Names it in saves, so it never changes.
    pub fn id(self) -> &'static str {
        ["open", "corners", "lanes", "beds", "comb", "diamond"][self as usize]
    }

    /// The hedges in reading order, on a field with `scale` cells for each of the map's.
    pub fn hedges(self, scale: i16) -> Vec<Cell> {
        let block = |corner: Cell| {
            let cell =
                move |n| Cell::new(corner.x * scale + n % scale, corner.y * scale + n / scale);
            (0..scale * scale).map(cell)
        };
        let mut hedges: Vec<_> = self.cells_marked('#').flat_map(block).collect();
        hedges.sort_by_key(|cell| (cell.y, cell.x));
        hedges
    }

    /// The portals on such a field. They lie opposite each other, which is fair to two players.
    pub fn portals(self, scale: i16) -> [Cell; 2] {
        let first = self.cells_marked('o').next().expect("every map has portals");
        let first = Cell::new(first.x * scale, first.y * scale);
        let last = Self::SIDE * scale - 1;
        [first, Cell::new(last - first.x, last - first.y)]
    }

    fn cells_marked(self, mark: char) -> impl Iterator<Item = Cell> {
        self.map().lines().zip(0..).flat_map(move |(line, y)| {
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
