//! The settings and the records, which are kept between runs.

use super::draft::{Draft, Origin};
use super::record::{Export, Record};
use super::speed::Speed;
use crate::games::bug::model::{Maze, Rule, Size};
use crate::kit::{Document, Profile, from_json, merge_setting};
use nanoserde::{DeJson, SerJson};

/// Colours for walls, as `0xRRGGBB`. The first is the usual one: unlike green, it stands out
/// from the heat map for the colour-blind too.
pub const WALL_COLORS: [u32; 10] = [
    0x4F8394, 0x3C9460, 0x9A6A48, 0x4A90D9, 0x8560AB, 0x27406E, 0x1E3A42, 0xA82E35, 0xD9739F,
    0x8E979A,
];
/// So many records of the largest fields still fit in a save. Beyond that the longest unbeaten
/// is dropped: a loaded one if there is any, then an improved one, and last one built by hand.
const MAX_RECORDS: usize = 300;
/// How many of the latest saved or copied mazes are known when they come back.
const MAX_EXPORTS: usize = 500;

/// The settings and the records.
#[derive(DeJson, SerJson)]
pub struct Preferences {
    pub wall_color: u32,
    pub preview: bool,
    /// Whether the picture of the goal has been put away.
    #[nserde(default)]
    pub welcomed: bool,
    steps_per_second: u32,
    /// The rule of a field that has no save of its own.
    rule: String,
    /// The latest first.
    records: Vec<Record>,
    /// The latest first.
    #[nserde(default)]
    exports: Vec<Export>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            wall_color: WALL_COLORS[0],
            preview: false,
            welcomed: false,
            steps_per_second: Speed::DEFAULT.per_second(),
            rule: Rule::default().name().to_owned(),
            records: Vec::new(),
            exports: Vec::new(),
        }
    }
}

impl Preferences {
    pub fn is_possible(&self) -> bool {
        self.wall_color <= 0xFF_FFFF
            && Rule::from_name(&self.rule).is_some()
            && self.records.iter().all(|record| record.draft().is_some())
    }

    pub fn speed(&self) -> Speed {
        Speed::at_least(self.steps_per_second)
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.steps_per_second = speed.per_second();
    }

    pub fn rule(&self) -> Rule {
        Rule::from_name(&self.rule).unwrap_or_default()
    }

    pub fn set_rule(&mut self, rule: Rule) {
        rule.name().clone_into(&mut self.rule);
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The records for a size and a rule: one of each origin at most.
    pub fn records_for(&self, size: Size, rule: Rule) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.size() == size && record.rule() == rule)
    }

    /// Keeps a run if it is the best of its size, rule and origin, and says whether it is.
    pub fn submit(&mut self, run: Record) -> bool {
        let beats_run = |kept: &Record| kept.competes_with(&run) && kept.score() >= run.score();
        if self.records.iter().any(beats_run) {
            return false;
        }
        self.records.retain(|kept| !kept.competes_with(&run));
        self.records.insert(0, run);
        if self.records.len() > MAX_RECORDS {
            let origin = |&index: &usize| self.records[index].origin();
            let oldest_of_least_worth = (0..self.records.len()).max_by_key(origin);
            self.records.remove(oldest_of_least_worth.unwrap_or(MAX_RECORDS));
        }
        true
    }

    /// Notes whose work a maze is as it leaves the program.
    pub fn note_export(&mut self, draft: &Draft) {
        if let Some(export) = Export::of(draft) {
            self.add_export(export);
        }
    }

    fn add_export(&mut self, export: Export) {
        self.exports.retain(|known| *known != export);
        self.exports.insert(0, export);
        self.exports.truncate(MAX_EXPORTS);
    }

    /// Whose work a maze from outside is. It is the player's only if it is known from here.
    pub fn origin_of(&self, maze: &Maze) -> Origin {
        let recorded = self.records.iter().filter(|record| record.is_of(maze)).map(Record::origin);
        recorded.chain(Export::origins(&self.exports, maze)).min().unwrap_or(Origin::Loaded)
    }
}

impl Document for Preferences {
    const VERSION: u32 = 2;

    /// Version 1 lacks `welcomed`, `exports` and the records' `loaded`.
    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| version == 1)
    }
}

impl Profile for Preferences {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        let mut merged = Self {
            wall_color: merge_setting(&self.wall_color, &before.wall_color, theirs.wall_color),
            preview: merge_setting(&self.preview, &before.preview, theirs.preview),
            steps_per_second: merge_setting(
                &self.steps_per_second,
                &before.steps_per_second,
                theirs.steps_per_second,
            ),
            rule: merge_setting(&self.rule, &before.rule, theirs.rule),
            welcomed: merge_setting(&self.welcomed, &before.welcomed, theirs.welcomed),
            records: theirs.records,
            exports: theirs.exports,
        };
        for record in self.records.iter().rev().filter(|record| !before.records.contains(record)) {
            merged.submit(record.clone());
        }
        for export in self.exports.iter().rev().filter(|export| !before.exports.contains(export)) {
            merged.add_export(export.clone());
        }
        merged
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bug::model::Cell;

    #[test]
    fn a_flood_of_loaded_mazes_drops_no_record_built_by_hand() {
        let record = |index: usize, origin| {
            let mut maze = Maze::empty(Size::new(2 + index % 20, 2 + index / 20).unwrap());
            maze.set(Cell::new(1, 0), true).unwrap();
            Record::new(&Draft::new(maze, Rule::Clockwise, origin), 10)
        };
        let mut preferences = Preferences::default();
        preferences.submit(record(0, Origin::Hand));
        (0..MAX_RECORDS + 5)
            .for_each(|index| _ = preferences.submit(record(index, Origin::Loaded)));
        assert_eq!(preferences.records().len(), MAX_RECORDS);
        assert!(preferences.records()[0] == record(MAX_RECORDS + 4, Origin::Loaded));
        assert!(preferences.records().contains(&record(0, Origin::Hand)));
    }

    #[test]
    fn a_maze_that_is_copied_again_counts_as_the_latest() {
        let draft = |index: usize| {
            let mut maze = Maze::empty(Size::new(2 + index % 25, 2 + index / 25).unwrap());
            maze.set(Cell::new(1, 0), true).unwrap();
            Draft::new(maze, Rule::Clockwise, Origin::Hand)
        };
        let mut preferences = Preferences::default();
        for index in (0..MAX_EXPORTS).chain([0, MAX_EXPORTS]) {
            preferences.note_export(&draft(index));
        }
        let origins = [0, 1, 2].map(|index| preferences.origin_of(&draft(index).maze));
        assert_eq!(origins, [Origin::Hand, Origin::Loaded, Origin::Hand]);
    }
}
