//! How the Bug's unfinished games look in "My games".

use super::pictures::Sketch;
use super::puzzle;
use crate::games::bug::model::Maze;
use crate::games::bug::session::{Draft, PuzzleProgress, SavedGame};
use crate::games::bug::strings;
use crate::kit::ui::GameRow;
use crate::kit::{Attempt, Lang, RectExt};

crate::phrases! {
    MY_PUZZLE = "My puzzle";
    DAMAGED = "A damaged game";
}

pub fn row(attempt: &Attempt, progress: &PuzzleProgress, wall_rgb: u32, lang: Lang) -> GameRow {
    let walls = |count: usize| strings::WALLS.count(lang, count as u64);
    let field = |title: &str, Draft { maze, rule, .. }: &Draft| {
        let (size, rule) = (maze.size(), strings::rule_name(*rule).of(lang));
        let row = GameRow::new(title, format!("{size} · {rule}")).note(walls(maze.walls().count()));
        (row, Some(Sketch::new(Maze::empty(size), maze.walls().collect(), wall_rgb)))
    };
    let (row, sketch) = match SavedGame::read(attempt) {
        Some(SavedGame::Field(editor)) => field(strings::FREE_PLAY.of(lang), editor.draft()),
        Some(SavedGame::Named(name, draft)) => field(&name, &draft),
        Some(SavedGame::Made(design)) => {
            let details = format!("{} · {}", design.stumps().size(), walls(design.budget()));
            let sketch = Sketch::new(design.stumps(), Vec::new(), wall_rgb);
            (GameRow::new(MY_PUZZLE.of(lang), details), Some(sketch))
        }
        Some(SavedGame::Puzzle(id, built)) => {
            let row = GameRow::new(puzzle::lone_title(id, lang), walls(built.len()));
            let row = row.note(progress.medal(id).map_or("", |medal| medal.name().of(lang)));
            (row, progress.puzzle(id).map(|it| Sketch::new(it.stumps().clone(), built, wall_rgb)))
        }
        None => (GameRow::new(DAMAGED.of(lang), ""), None),
    };
    row.picture(move |canvas, rect| sketch.iter().for_each(|it| it.draw(canvas, rect.inset(4.0))))
}
