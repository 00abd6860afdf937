//! The field and its history as they are saved.

use super::draft::{Draft, Origin};
use super::editor::Editor;
use crate::games::bug::format::{self, Format};
use crate::games::bug::model::Rule;
use crate::kit::{Document, from_json};
use nanoserde::{DeJson, SerJson};

/// How many steps of undo, and of redo, are saved.
const KEPT_STEPS: usize = 50;
/// Every edit is saved within its frame, so large fields keep only as many as have this many cells.
const KEPT_CELLS: usize = 30_000;

/// The game in progress, with the nearest steps of its history first.
#[derive(DeJson, SerJson)]
pub struct SavedGame {
    maze: String,
    #[nserde(default)]
    rule: String,
    assisted: bool,
    #[nserde(default)]
    loaded: bool,
    #[nserde(default)]
    earlier: Vec<Step>,
    #[nserde(default)]
    later: Vec<Step>,
}

impl Document for SavedGame {
    const VERSION: u32 = 2;

    /// Version 1 lacks `rule` and `loaded`.
    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| version == 1)
    }
}

impl SavedGame {
    pub fn of(editor: &Editor) -> Self {
        let Step { maze, rule, assisted, loaded } = Step::of(editor.draft());
        let (earlier, later) = (Step::nearest(editor.earlier()), Step::nearest(editor.later()));
        Self { maze, rule, assisted, loaded, earlier, later }
    }

    /// The editor as it was. Steps that name no rule get `usual_rule`.
    pub fn restore(self, usual_rule: Rule) -> Option<Editor> {
        let Self { maze, rule, assisted, loaded, earlier, later } = self;
        let drafts = |steps: &[Step]| -> Option<Vec<Draft>> {
            steps.iter().take(KEPT_STEPS).map(|step| step.draft(usual_rule)).collect()
        };
        let draft = Step { maze, rule, assisted, loaded }.draft(usual_rule)?;
        Some(Editor::resume(draft, drafts(&earlier)?, drafts(&later)?))
    }
}

/// A draft as it is saved: as a grid, which is the quickest to write.
#[derive(DeJson, SerJson)]
struct Step {
    maze: String,
    #[nserde(default)]
    rule: String,
    assisted: bool,
    #[nserde(default)]
    loaded: bool,
}

impl Step {
    fn of(draft: &Draft) -> Self {
        Self {
            maze: Format::Grid.write(&draft.maze),
            rule: draft.rule.name().to_owned(),
            assisted: draft.origin == Origin::Improved,
            loaded: draft.origin == Origin::Loaded,
        }
    }

    fn nearest<'a>(drafts: impl Iterator<Item = &'a Draft>) -> Vec<Self> {
        let mut cells = 0;
        let fits = |draft: &&Draft| {
            cells += draft.maze.size().area();
            cells <= KEPT_CELLS
        };
        drafts.take(KEPT_STEPS).take_while(fits).map(Self::of).collect()
    }

    fn draft(&self, usual_rule: Rule) -> Option<Draft> {
        let rule = if self.rule.is_empty() { usual_rule } else { Rule::from_name(&self.rule)? };
        let origin = Origin::of_flags(self.assisted, self.loaded);
        Some(Draft::new(format::read(&self.maze).ok()?, rule, origin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bug::model::{Maze, Size};

    #[test]
    fn five_hundred_steps_can_be_undone_and_the_nearest_fifty_are_saved() {
        let draft = |step: usize| {
            let maze = Maze::empty(Size::new(2 + step % 9, 2).unwrap());
            Draft::new(maze, Rule::Clockwise, Origin::Hand)
        };
        let mut editor = Editor::new(draft(0));
        for step in 1..=510 {
            editor.change(draft(step));
            editor.close_step();
        }
        assert_eq!(editor.earlier().count(), 500);
        let restored = SavedGame::of(&editor).restore(Rule::Clockwise).unwrap();
        assert!(restored.earlier().eq(editor.earlier().take(50)));
    }
}
