//! The ways in which a board can differ from the classic one.

use super::maze::Maze;
use crate::games::snake::rules::{Cell, Edge, Field};
use crate::kit::Rng;

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// 15x15 cells instead of 30x30.
    Small,
    Walls,
    Portals,
    ThreeApples,
}

impl Switch {
    pub const ALL: [Self; 4] = [Self::Small, Self::Walls, Self::Portals, Self::ThreeApples];

    /// Names it in saves, so it never changes.
    fn id(self) -> &'static str {
        ["small", "walls", "portals", "apples"][self as usize]
    }
}

/// A maze and a set of switches. By default there is no maze and all are off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    maze: Maze,
    switches: [bool; 4],
}

impl Options {
    /// Some maze, with each switch left to chance.
    pub fn random(rng: &mut Rng) -> Self {
        let maze = Maze::ALL[1 + rng.below(Maze::ALL.len() - 1)];
        Self { maze, switches: Switch::ALL.map(|_| rng.below(2) == 1) }
    }

    /// Reads what [`Self::id`] writes.
    pub fn from_id(id: &str) -> Option<Self> {
        let has = |word| id.split(' ').any(|it| it == word);
        let maze = Maze::ALL.into_iter().find(|maze| has(maze.id()))?;
        let options = Self { maze, switches: Switch::ALL.map(|switch| has(switch.id())) };
        (options.id() == id).then_some(options)
    }

    /// Names it in saves: the maze and the switches that are on, such as `open small walls`.
    pub fn id(self) -> String {
        let switches = Switch::ALL.into_iter().filter(|&switch| self.has(switch)).map(Switch::id);
        Vec::from_iter([self.maze.id()].into_iter().chain(switches)).join(" ")
    }

    pub fn maze(self) -> Maze {
        self.maze
    }

    pub fn with_maze(self, maze: Maze) -> Self {
        Self { maze, ..self }
    }

    pub fn has(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn toggled(mut self, switch: Switch) -> Self {
        self.switches[switch as usize] = !self.has(switch);
        self
    }

    pub fn field(self) -> Field {
        let side = Maze::SIDE * self.scale();
        let edge = if self.has(Switch::Walls) { Edge::Wall } else { Edge::Wrap };
        let portals = self.has(Switch::Portals).then(|| self.maze.portals(self.scale()));
        Field { portals, ..Field::new(side, side, edge) }
    }

    pub fn hedges(self) -> Vec<Cell> {
        self.maze.hedges(self.scale())
    }

    /// How many apples lie on the field at once.
    pub fn apples(self) -> usize {
        if self.has(Switch::ThreeApples) { 3 } else { 1 }
    }

    /// How many cells of the field go to one of a maze's map, along each side.
    pub fn scale(self) -> i16 {
        if self.has(Switch::Small) { 1 } else { 2 }
    }
}
