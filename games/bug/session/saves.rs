//! What is kept between runs: the maze being built, the settings and the records.

use super::editor::{Draft, Editor};
use super::speed::Speed;
use crate::games::bug::format::{self, Format};
use crate::games::bug::model::{Maze, Rule, Size};
use crate::kit::{Document, Profile, merge_setting};
use nanoserde::{DeJson, SerJson};

/// Colours for walls, as `0xRRGGBB`. The first is the usual one: unlike green, it stands out
/// from the heat map for the colour-blind too.
pub const WALL_COLORS: [u32; 10] = [
    0x4F8394, 0x3C9460, 0x9A6A48, 0x4A90D9, 0x8560AB, 0x27406E, 0x1E3A42, 0xA82E35, 0xD9739F,
    0x8E979A,
];
/// So many records of the largest fields still fit in a save. The longest unbeaten is dropped.
const MAX_RECORDS: usize = 300;
/// How many steps of undo, and of redo, are saved.
const KEPT_STEPS: usize = 50;
/// Every edit is saved within its frame, so large fields keep only as many as have this many cells.
const KEPT_CELLS: usize = 30_000;

/// The maze in whichever of the line and the grid is shorter.
fn pack(maze: &Maze) -> String {
    std::cmp::min_by_key(Format::Line.write(maze), Format::Grid.write(maze), String::len)
}

/// The game in progress, with the nearest steps of its history first.
#[derive(DeJson, SerJson)]
pub struct Progress {
    maze: String,
    assisted: bool,
    #[nserde(default)]
    earlier: Vec<Step>,
    #[nserde(default)]
    later: Vec<Step>,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn of(editor: &Editor) -> Self {
        let Step { maze, assisted } = Step::of(editor.draft());
        let (earlier, later) = (Step::nearest(editor.earlier()), Step::nearest(editor.later()));
        Self { maze, assisted, earlier, later }
    }

    pub fn restore(self) -> Option<Editor> {
        let drafts = |steps: &[Step]| {
            steps.iter().take(KEPT_STEPS).map(Step::draft).collect::<Option<Vec<_>>>()
        };
        let draft = Step { maze: self.maze, assisted: self.assisted }.draft()?;
        Some(Editor::resume(draft, drafts(&self.earlier)?, drafts(&self.later)?))
    }
}

/// A draft as it is saved: as a grid, which is the quickest to write.
#[derive(DeJson, SerJson)]
struct Step {
    maze: String,
    assisted: bool,
}

impl Step {
    fn of(draft: &Draft) -> Self {
        Self { maze: Format::Grid.write(&draft.maze), assisted: draft.is_assisted }
    }

    fn nearest<'a>(drafts: impl Iterator<Item = &'a Draft>) -> Vec<Self> {
        let mut cells = 0;
        let fits = |draft: &&Draft| {
            cells += draft.maze.size().area();
            cells <= KEPT_CELLS
        };
        drafts.take(KEPT_STEPS).take_while(fits).map(Self::of).collect()
    }

    fn draft(&self) -> Option<Draft> {
        Some(Draft { maze: format::read(&self.maze).ok()?, is_assisted: self.assisted })
    }
}

/// A finished run, with its field.
#[derive(Clone, DeJson, SerJson)]
pub struct Record {
    height: usize,
    width: usize,
    rule: String,
    assisted: bool,
    score: u64,
    maze: String,
}

impl Record {
    pub fn new(draft: &Draft, rule: Rule, score: u64) -> Self {
        let (size, rule) = (draft.maze.size(), rule.name().to_owned());
        let (height, width) = (size.height(), size.width());
        Self { height, width, rule, assisted: draft.is_assisted, score, maze: pack(&draft.maze) }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height).unwrap_or(Size::DEFAULT)
    }

    pub fn rule(&self) -> Rule {
        Rule::from_name(&self.rule).unwrap_or_default()
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The record's field, unless the record is impossible.
    pub fn draft(&self) -> Option<Draft> {
        let maze = format::read(&self.maze).ok()?;
        let is_possible = Some(maze.size()) == Size::new(self.width, self.height)
            && Rule::from_name(&self.rule).is_some()
            && maze.is_passable();
        is_possible.then_some(Draft { maze, is_assisted: self.assisted })
    }

    /// Records with and without the search's help do not compete, so that the search never
    /// erases what the player built alone.
    fn competes_with(&self, other: &Self) -> bool {
        (self.size(), self.rule(), self.assisted) == (other.size(), other.rule(), other.assisted)
    }
}

/// The settings and the records.
#[derive(DeJson, SerJson)]
pub struct Preferences {
    pub wall_color: u32,
    pub preview: bool,
    steps_per_second: u32,
    rule: String,
    /// The latest first.
    records: Vec<Record>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            wall_color: WALL_COLORS[0],
            preview: false,
            steps_per_second: Speed::DEFAULT.per_second(),
            rule: Rule::default().name().to_owned(),
            records: Vec::new(),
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

    /// The highest record for a size under the chosen rule.
    pub fn best(&self, size: Size) -> Option<&Record> {
        let fits = |record: &&Record| record.size() == size && record.rule == self.rule;
        self.records.iter().filter(fits).max_by_key(|record| (record.score, !record.assisted))
    }

    /// Keeps a run if it is a record.
    pub fn submit(&mut self, run: Record) {
        if !self.records.iter().any(|kept| kept.competes_with(&run) && kept.score >= run.score) {
            self.records.retain(|kept| !kept.competes_with(&run));
            self.records.insert(0, run);
            self.records.truncate(MAX_RECORDS);
        }
    }
}

impl Document for Preferences {
    const VERSION: u32 = 1;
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
            records: theirs.records,
        };
        self.records.iter().rev().for_each(|record| merged.submit(record.clone()));
        merged
    }
}
