//! The eight levels, from dawn to dusk.

use std::rc::Rc;

use super::rules::{Cell, Map, STEPS_PER_SECOND};
use crate::kit::Phrase;
use crate::kit::ui::Medal;

/// The most seconds that earn each medal on a level, in the order of [`Medal::ALL`].
#[derive(Clone, Copy)]
pub struct MedalTimes(pub [u32; 3]);

impl MedalTimes {
    /// The most seconds that earn `medal`.
    pub fn seconds(self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best medal that a run of so many steps earns.
    pub fn earned(self, steps: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| steps <= self.seconds(medal) * STEPS_PER_SECOND)
    }
}

/// A level of the game.
pub struct Level {
    /// Names it in saves, so it never changes.
    pub id: &'static str,
    pub name: Phrase,
    pub tip: Phrase,
    /// The middle of its picture in the list.
    pub sight: Cell,
    pub medals: MedalTimes,
    text: &'static str,
}

impl Level {
    /// Reads its map.
    pub fn map(&self) -> Rc<Map> {
        let map = Map::parse(self.text);
        Rc::new(map.unwrap_or_else(|error| panic!("assets/levels/{}.txt, {error}", self.id)))
    }
}

/// In the order of play. Each level has a name, of at most 14 letters, and a tip.
pub static LEVELS: [Level; 8] = [
    Level {
        id: "meadow",
        name: Phrase::new("Meadow").context("orchard"),
        tip: Phrase::new("Pick every apple, and the gate opens."),
        sight: Cell { column: 5, row: 7 },
        medals: MedalTimes([22, 15, 11]),
        text: include_str!("../../assets/levels/meadow.txt"),
    },
    Level {
        id: "branches",
        name: Phrase::new("Branches"),
        tip: Phrase::new("You can jump up through branches."),
        sight: Cell { column: 8, row: 10 },
        medals: MedalTimes([28, 18, 12]),
        text: include_str!("../../assets/levels/branches.txt"),
    },
    Level {
        id: "thorns",
        name: Phrase::new("Thorns"),
        tip: Phrase::new("A prick sends you back to the last sunflower."),
        sight: Cell { column: 29, row: 9 },
        medals: MedalTimes([32, 20, 13]),
        text: include_str!("../../assets/levels/thorns.txt"),
    },
    Level {
        id: "stream",
        name: Phrase::new("Stream"),
        tip: Phrase::new("Wait for a leaf, and it will ferry you over."),
        sight: Cell { column: 24, row: 11 },
        medals: MedalTimes([42, 27, 19]),
        text: include_str!("../../assets/levels/stream.txt"),
    },
    Level {
        id: "mushrooms",
        name: Phrase::new("Mushrooms"),
        tip: Phrase::new("A mushroom throws you higher than any jump."),
        sight: Cell { column: 29, row: 16 },
        medals: MedalTimes([36, 23, 15]),
        text: include_str!("../../assets/levels/mushrooms.txt"),
    },
    Level {
        id: "ants",
        name: Phrase::new("Anthill"),
        tip: Phrase::new("Jump over an ant, or right on top of it."),
        sight: Cell { column: 19, row: 9 },
        medals: MedalTimes([42, 27, 19]),
        text: include_str!("../../assets/levels/ants.txt"),
    },
    Level {
        id: "old-tree",
        name: Phrase::new("Old tree"),
        tip: Phrase::new("The gate is at the very top."),
        sight: Cell { column: 10, row: 3 },
        medals: MedalTimes([58, 36, 24]),
        text: include_str!("../../assets/levels/old-tree.txt"),
    },
    Level {
        id: "dusk",
        name: Phrase::new("Dusk"),
        tip: Phrase::new("The last apples, and then home."),
        sight: Cell { column: 92, row: 12 },
        medals: MedalTimes([60, 38, 25]),
        text: include_str!("../../assets/levels/dusk.txt"),
    },
];
