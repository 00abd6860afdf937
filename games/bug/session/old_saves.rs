//! Readers of what releases 1.0 and 1.1 saved, before there was a journal.

use super::editor::{Draft, Editor, Origin};
use super::preferences::Preferences;
use super::puzzle_progress::{self, PLACE};
use super::{records, saves};
use crate::games::bug::format;
use crate::games::bug::model::{Cell, Rule};
use crate::games::bug::puzzles::PuzzleId;
use crate::kit::ui::Medal;
use crate::kit::{Document, OldSaves, Outcome, from_json};
use nanoserde::{DeJson, SerJson};

/// A field, a step of its history, or a record. Version 1 had no `loaded`, and a rule only in records.
#[derive(DeJson, SerJson)]
struct Field {
    maze: String,
    #[nserde(default)]
    rule: String,
    assisted: bool,
    #[nserde(default)]
    loaded: bool,
    #[nserde(default)]
    score: u64,
    #[nserde(default)]
    earlier: Vec<Field>,
    #[nserde(default)]
    later: Vec<Field>,
}

/// `bug.profile.json`. Version 1 lacks `welcomed` and `exports`.
#[derive(DeJson, SerJson)]
struct Profile {
    wall_color: u32,
    preview: bool,
    #[nserde(default)]
    welcomed: bool,
    steps_per_second: u32,
    rule: String,
    records: Vec<Field>,
    #[nserde(default)]
    exports: Vec<Export>,
}

/// A maze of the player's that was saved or copied.
#[derive(DeJson, SerJson)]
struct Export {
    hash: String,
    assisted: bool,
}

/// `bug.puzzles.json`.
#[derive(DeJson, SerJson)]
struct Puzzles {
    open: String,
    puzzles: Vec<TriedPuzzle>,
}

/// Walls are columns and rows, counted from 1.
#[derive(DeJson, SerJson)]
struct TriedPuzzle {
    id: String,
    walls: Vec<[usize; 2]>,
    best: u64,
    best_walls: Vec<[usize; 2]>,
}

impl Document for Field {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| version == 1)
    }
}

impl Document for Profile {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| version == 1)
    }
}

impl Document for Puzzles {
    const VERSION: u32 = 1;
}

impl Field {
    fn draft(&self, usual_rule: Rule) -> Option<Draft> {
        let rule = if self.rule.is_empty() { usual_rule } else { Rule::from_name(&self.rule)? };
        Some(Draft::new(format::read(&self.maze).ok()?, rule, origin(self.assisted, self.loaded)))
    }

    fn editor(&self, usual_rule: Rule) -> Option<Editor> {
        let drafts = |steps: &[Self]| steps.iter().map(|it| it.draft(usual_rule)).collect();
        let (earlier, later): (Option<_>, Option<_>) = (drafts(&self.earlier), drafts(&self.later));
        Some(Editor::resume(self.draft(usual_rule)?, earlier?, later?))
    }
}

fn origin(is_assisted: bool, is_loaded: bool) -> Origin {
    match (is_assisted, is_loaded) {
        (true, _) => Origin::Improved,
        (_, true) => Origin::Loaded,
        _ => Origin::Hand,
    }
}

/// Turns the old files into the journal's records.
pub fn upgrade(old: &mut OldSaves) {
    let rule = old.document("profile").and_then(|profile| upgrade_profile(profile, old));
    if let Some(puzzles) = old.document("puzzles") {
        upgrade_puzzles(puzzles, old);
    }
    for editor in old.games(|field: Field| field.editor(rule.unwrap_or_default())) {
        old.add(&editor.draft().pack(), |attempt| saves::write_field(attempt, &editor));
    }
}

/// Returns the rule of a field that names none.
fn upgrade_profile(profile: Profile, old: &mut OldSaves) -> Option<Rule> {
    let Profile { wall_color, preview, welcomed, steps_per_second, rule, .. } = profile;
    let usual_rule = Rule::from_name(&rule);
    old.keep_profile(&Preferences { wall_color, preview, welcomed, steps_per_second, rule });
    for record in profile.records {
        if let Some(draft) = record.draft(Rule::default()) {
            old.keep_best(&records::key(&draft), records::rank(record.score), draft.pack());
        }
    }
    for Export { hash, assisted } in profile.exports {
        let (key, rank, text) = records::export(&hash, origin(assisted, false));
        old.keep_best(&key, rank, text);
    }
    usual_rule
}

fn upgrade_puzzles(Puzzles { open, puzzles }: Puzzles, old: &mut OldSaves) {
    let cells = |walls: &[[usize; 2]]| -> Vec<Cell> {
        let cell = |&[x, y]: &[usize; 2]| Some(Cell::new(x.checked_sub(1)?, y.checked_sub(1)?));
        walls.iter().filter_map(cell).collect()
    };
    for tried in puzzles {
        let Some(id) = PuzzleId::parse(&tried.id) else { continue };
        let (walls, medal) =
            (cells(&tried.walls), id.built_in().and_then(|it| it.medal(tried.best)));
        let [walls_key, best_key, unaided_key] = puzzle_progress::keys(id);
        old.set(&walls_key, saves::pack_walls(&walls));
        // Hints were not noted, so every score counts as made without them.
        for key in [best_key, unaided_key] {
            old.keep_best(
                &key,
                records::rank(tried.best),
                saves::pack_walls(&cells(&tried.best_walls)),
            );
        }
        if medal == Some(Medal::Gold) || !walls.is_empty() {
            old.add(&format!("puzzle {id}"), |attempt| {
                let is_won = medal == Some(Medal::Gold);
                saves::write_puzzle(
                    attempt,
                    id,
                    &if is_won { cells(&tried.best_walls) } else { walls },
                );
                attempt.score = records::rank(tried.best);
                attempt.outcome = if is_won { Outcome::Won } else { Outcome::Unfinished };
            });
        }
        if let (PuzzleId::Daily(day), Some(_)) = (id, medal) {
            old.add(&format!("day {day}"), |attempt| puzzle_progress::solve_day(attempt, day));
        }
    }
    old.set(PLACE, open);
}
