//! The game on the screen: free play, or a puzzle, and the list of puzzles over either.

mod art;
mod cheer;
mod field;
mod help;
mod notice;
mod pictures;
mod puzzle;
mod sandbox;
mod sounds;
mod toolbar;

use super::puzzles::PuzzleId;
use super::session::PuzzleProgress;
use crate::kit::ui::{Dialog, Dialogs};
use crate::kit::{Canvas, Context, Date, Event, Screen, Wake};
use crate::registry::{Game, Saved, Start};
pub use pictures::draw_cover;
use puzzle::{Destination, PuzzleScreen, list};
use sandbox::{SandboxScreen, WantsPuzzles};
use std::time::Duration;

/// Opens the game where it was left.
pub fn start(start: &mut Start) -> Box<dyn Game> {
    let sandbox = SandboxScreen::new(start);
    let mut progress = start.document(PuzzleProgress::NAME, PuzzleProgress::is_possible);
    if start.is_seed_chosen() {
        progress.set_open(None);
    }
    let puzzle = progress.open().map(|id| PuzzleScreen::new(id, &progress, sandbox.wall_color()));
    Box::new(BugGame { sandbox, puzzle, progress, list: Dialogs::default() })
}

/// Gives events to the screen that is showing, and moves between the screens.
struct BugGame {
    sandbox: SandboxScreen,
    /// While a puzzle is open, free play waits.
    puzzle: Option<PuzzleScreen>,
    progress: PuzzleProgress,
    /// The list of puzzles, with the day on which it was opened.
    list: Dialogs<Date>,
}

impl BugGame {
    fn describe_list(&self, today: Date, screen: Screen) -> Dialog<Option<PuzzleId>> {
        list::dialog(&self.progress, today, self.sandbox.wall_color(), screen)
    }

    fn go(&mut self, destination: Destination, ctx: &mut Context) {
        self.list.close();
        let id = match destination {
            Destination::List => return self.list.open(ctx.today()),
            Destination::FreePlay => None,
            Destination::Puzzle(id) => Some(id),
        };
        self.puzzle = id.map(|id| PuzzleScreen::new(id, &self.progress, self.sandbox.wall_color()));
        if let Some(puzzle) = &self.puzzle {
            ctx.announce(puzzle.introduction(ctx.lang()));
        }
        if self.progress.open() != id {
            self.progress.set_open(id);
            ctx.save();
        }
    }
}

impl Game for BugGame {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        // A maze from outside opens in free play.
        if matches!(event, Event::Link(_) | Event::FileOpened(_)) {
            self.go(Destination::FreePlay, ctx);
        }
        let is_for_sandbox = matches!(event, Event::FileSaved(_));
        let destination = if let Some(&today) = self.list.current().filter(|_| !is_for_sandbox) {
            let dialog = self.describe_list(today, ctx.screen());
            let Some(choice) = self.list.handle(&event, &dialog, ctx) else { return };
            self.list.close();
            choice.map(Destination::Puzzle)
        } else if let Some(puzzle) = self.puzzle.as_mut().filter(|_| !is_for_sandbox) {
            puzzle.handle(&event, &mut self.progress, ctx)
        } else {
            self.sandbox.handle(event, ctx).map(|WantsPuzzles| Destination::List)
        };
        if let Some(destination) = destination {
            self.go(destination, ctx);
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        match &mut self.puzzle {
            Some(puzzle) => puzzle.update(dt, ctx),
            None => self.sandbox.update(dt, ctx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.puzzle {
            Some(puzzle) => puzzle.draw(canvas, &self.progress),
            None => self.sandbox.draw(canvas),
        }
        let screen = canvas.screen();
        self.list.draw(canvas, |&today| self.describe_list(today, screen));
    }

    fn save(&self) -> Saved {
        self.sandbox.save().document(PuzzleProgress::NAME, &self.progress)
    }
}
