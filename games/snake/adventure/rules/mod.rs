//! The rules of the adventure: no screen, clock or files.

mod map;
mod run;
#[cfg(test)]
mod search;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use map::Map;
pub use run::{Animal, Ending, HEDGEHOG_STEPS, Run};

/// Each chapter's file in `assets/snake-adventure`, in the order of play.
const CHAPTERS: [(&str, &str); 5] = [
    ("garden", include_str!("../../../../assets/snake-adventure/garden.txt")),
    ("cave", include_str!("../../../../assets/snake-adventure/cave.txt")),
    ("forest", include_str!("../../../../assets/snake-adventure/forest.txt")),
    ("canyon", include_str!("../../../../assets/snake-adventure/canyon.txt")),
    ("volcano", include_str!("../../../../assets/snake-adventure/volcano.txt")),
];

/// A map with its place in the adventure.
#[derive(Clone)]
pub struct Level {
    /// Both from 0.
    pub chapter: usize,
    pub place: usize,
    pub map: Rc<Map>,
}

impl Level {
    /// All levels, in the order of play.
    ///
    /// # Panics
    /// If a map is wrong, with its file, its line and the cause. A test reads them all.
    pub fn all() -> Vec<Self> {
        let of_chapter = |(chapter, (name, text)): (usize, (&str, &str))| {
            let maps = map::parse_chapter(text)
                .unwrap_or_else(|error| panic!("assets/snake-adventure/{name}.txt, {error}"));
            maps.into_iter().enumerate().map(move |(place, map)| Self {
                chapter,
                place,
                map: Rc::new(map),
            })
        };
        CHAPTERS.into_iter().enumerate().flat_map(of_chapter).collect()
    }

    /// How many levels there are, without reading their maps.
    pub fn count() -> usize {
        CHAPTERS
            .iter()
            .flat_map(|(_, text)| text.lines())
            .filter(|line| line.starts_with('['))
            .count()
    }

    /// What the player calls it, such as `2-3`.
    pub fn number(&self) -> String {
        format!("{}-{}", self.chapter + 1, self.place + 1)
    }
}
