//! The game's screens: free play, the map of the puzzles, a puzzle, and the puzzle maker.

mod art;
mod field;
mod help;
mod my_games;
mod notice;
mod pictures;
mod puzzle;
mod sandbox;
mod sounds;
mod toolbar;
mod welcome;

use super::format::link;
use super::puzzles::{Design, PuzzleId};
use super::session::{PuzzleProgress, SavedGame};
use super::strings;
use crate::kit::ui::{Layers, MyGames, MyGamesAction, Ui};
use crate::kit::{Attempt, Canvas, Context, Event, Figure, Screen, Wake};
use crate::registry::{Game, Saved, Start};
pub use pictures::draw_cover;
use puzzle::{MakerScreen, MapScreen, PuzzleScreen};
use sandbox::SandboxScreen;
use std::time::Duration;

/// How the journal names the screens. A puzzle goes by its id, and free play has no name.
const MAP: &str = "map";
const MAKER: &str = "maker";

/// Where the player wants to go.
#[derive(Clone, Copy, Debug)]
pub enum Destination {
    FreePlay,
    Map,
    Puzzle(PuzzleId),
    /// The maker, with this design or else its last.
    Maker(Option<Design>),
    /// The list of unfinished games, over the screen that is showing.
    MyGames,
}

/// The screen that is showing.
enum Place {
    FreePlay,
    Map(Box<MapScreen>),
    Puzzle(Box<PuzzleScreen>),
    Maker(Box<MakerScreen>),
}

/// Gives events to the screen that is showing, and moves between the screens.
struct BugGame {
    /// Free play keeps its state while another screen shows.
    sandbox: SandboxScreen,
    place: Place,
    progress: PuzzleProgress,
    /// The puzzle that was asked for last, and a friend's score in it.
    wanted: Option<(PuzzleId, Option<Figure>)>,
    my_games: Ui<MyGames>,
}

/// Opens the game where it was left.
pub fn start(start: &mut Start) -> Box<dyn Game> {
    let (sandbox, progress) = (SandboxScreen::new(start), PuzzleProgress(start.journal()));
    let (name, wall_rgb, screen) = (progress.place(), sandbox.wall_color(), start.screen());
    let puzzle = |id| Some((id, progress.open(id, None, None)?));
    let place = if start.is_seed_chosen() {
        Place::FreePlay
    } else if let Some((id, play)) = PuzzleId::parse(&name).and_then(puzzle) {
        Place::Puzzle(Box::new(PuzzleScreen::new(id, play, &progress, wall_rgb)))
    } else if name == MAKER {
        Place::Maker(Box::new(MakerScreen::new(None, &progress, wall_rgb)))
    } else if !name.is_empty() {
        Place::Map(Box::new(MapScreen::new(&progress, wall_rgb, None)))
    } else if sandbox.is_first_visit() && (!screen.has_keyboard() || screen.is_small()) {
        // A desktop opens as the editor, with the welcome over its field.
        Place::Map(Box::new(MapScreen::new(&progress, wall_rgb, None).with_welcome()))
    } else {
        Place::FreePlay
    };
    if matches!(place, Place::FreePlay) {
        sandbox.enter();
        progress.set_place("");
    }
    Box::new(BugGame { sandbox, place, progress, wanted: None, my_games: Ui::default() })
}

impl BugGame {
    /// Shows another screen. A puzzle goes on with the `chosen` attempt, if there is one.
    fn go(&mut self, destination: Destination, chosen: Option<Attempt>, ctx: &mut Context) {
        self.my_games.close_all();
        match (destination, &self.place) {
            (Destination::FreePlay, Place::FreePlay) => return,
            (Destination::MyGames, _) => {
                // The field is on the table, so that it cannot be deleted from under free play.
                if !matches!(self.place, Place::FreePlay) {
                    self.sandbox.enter();
                }
                return self.my_games.open(MyGames::default());
            }
            _ => self.leave(ctx),
        }
        let (progress, wall_rgb) = (&self.progress, self.sandbox.wall_color());
        let last = self.wanted.map(|(id, _)| id);
        self.place = match destination {
            Destination::Puzzle(id) => {
                self.wanted = self.wanted.filter(|_| last == Some(id)).or(Some((id, None)));
                match progress.open(id, chosen, Some(ctx.today())) {
                    Some(play) => {
                        Place::Puzzle(Box::new(PuzzleScreen::new(id, play, progress, wall_rgb)))
                    }
                    None => Place::Map(Box::new(
                        MapScreen::new(progress, wall_rgb, None).proving(id, ctx),
                    )),
                }
            }
            Destination::Map => Place::Map(Box::new(MapScreen::new(progress, wall_rgb, last))),
            Destination::Maker(design) => {
                Place::Maker(Box::new(MakerScreen::new(design, progress, wall_rgb)))
            }
            Destination::FreePlay | Destination::MyGames => Place::FreePlay,
        };
        progress.set_place(&match &mut self.place {
            Place::FreePlay => {
                self.sandbox.enter();
                String::new()
            }
            Place::Puzzle(puzzle) => {
                puzzle.to_beat = self.wanted.and_then(|(_, figure)| figure);
                ctx.announce(puzzle.introduction(ctx.lang()));
                puzzle.id.to_string()
            }
            Place::Map(_) => MAP.to_owned(),
            Place::Maker(_) => MAKER.to_owned(),
        });
        ctx.save();
    }

    /// Saves what the screen that is showing has on the journal's table.
    fn leave(&mut self, ctx: &mut Context) {
        self.sandbox.close_welcome(ctx);
        match self.place {
            Place::FreePlay => self.sandbox.leave(ctx),
            Place::Puzzle(_) => self.progress.close(),
            Place::Map(_) | Place::Maker(_) => {}
        }
    }

    /// The screen that an event from outside is for, if it is not just the one that is showing.
    fn destination_of(&self, event: &Event, ctx: &mut Context) -> Option<Destination> {
        let link = match event {
            Event::Daily(date) => return Some(Destination::Puzzle(PuzzleId::Daily(*date))),
            Event::FileOpened(_) => return Some(Destination::FreePlay),
            Event::Link(rest) => &format!("bug/{rest}"),
            Event::Paste(text) => text,
            _ => return None,
        };
        let Some(id) = link::find_puzzle(link) else {
            let is_maze = matches!(event, Event::Link(_)) || link::find(link).is_some();
            return is_maze.then_some(Destination::FreePlay);
        };
        let is_out = |id: &PuzzleId| !matches!(*id, PuzzleId::Daily(day) if day > ctx.today());
        let id = PuzzleId::parse(&id.to_lowercase()).filter(is_out);
        if id.is_none() {
            ctx.notify(strings::BAD_PUZZLE_LINK.of(ctx.lang()));
        }
        Some(id.map_or(Destination::Map, Destination::Puzzle))
    }

    fn my_games_layers(&self, screen: Screen) -> Layers<Option<MyGamesAction>> {
        let row = |it: &Attempt| {
            my_games::row(it, &self.progress, self.sandbox.wall_color(), screen.lang)
        };
        let dialog = |list: &MyGames| list.dialog(screen, &self.progress.0, row, Some, None);
        Layers::new(Vec::new()).dialog(self.my_games.dialog().map(dialog))
    }

    fn handle_my_games(&mut self, event: &Event, ctx: &mut Context) {
        let (layers, journal) = (self.my_games_layers(ctx.screen()), self.progress.0.clone());
        let Some(action) = self.my_games.handle(event, layers, ctx).action() else { return };
        let (Some(action), Some(list)) = (action, self.my_games.dialog_mut()) else {
            return self.my_games.close_all();
        };
        let on_table = journal.current_key();
        let Some(attempt) = list.perform(action, &journal, ctx) else { return };
        // The screen that is left saves into its own attempt first.
        journal.begin();
        on_table.and_then(|key| journal.resume(key));
        match SavedGame::read(&attempt) {
            Some(SavedGame::Puzzle(id, _)) => self.go(Destination::Puzzle(id), Some(attempt), ctx),
            Some(SavedGame::Made(design)) => self.go(Destination::Maker(Some(design)), None, ctx),
            Some(SavedGame::Named(_, draft)) => {
                self.go(Destination::FreePlay, None, ctx);
                self.sandbox.open_maze(draft, ctx);
            }
            Some(SavedGame::Field(_)) => {
                self.go(Destination::FreePlay, None, ctx);
                self.sandbox.switch_to(&attempt, ctx);
            }
            None => {}
        }
    }
}

impl Game for BugGame {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        if let Some(destination) = self.destination_of(&event, ctx) {
            self.go(destination, None, ctx);
            if !matches!(destination, Destination::FreePlay) {
                return;
            }
        }
        let destination = match (&mut self.place, event) {
            (place, Event::ToBeat(figure)) => {
                self.wanted = self.wanted.map(|(id, _)| (id, Some(figure)));
                if let Place::Puzzle(puzzle) = place {
                    puzzle.to_beat = Some(figure);
                }
                None
            }
            (_, event @ (Event::FileSaved(_) | Event::Copied)) => self.sandbox.handle(event, ctx),
            (_, event) if self.my_games.is_covered() => return self.handle_my_games(&event, ctx),
            (Place::FreePlay, event) => self.sandbox.handle(event, ctx),
            (Place::Map(map), event) => map.handle(&event, ctx),
            (Place::Puzzle(puzzle), event) => puzzle.handle(&event, ctx),
            (Place::Maker(maker), event) => maker.handle(&event, ctx),
        };
        if let Some(destination) = destination {
            self.go(destination, None, ctx);
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        match &mut self.place {
            Place::FreePlay => return self.sandbox.update(dt, ctx),
            Place::Puzzle(puzzle) => return puzzle.update(dt, ctx),
            Place::Maker(maker) => maker.update(ctx),
            Place::Map(map) => {
                if let Some(id) = map.update(ctx) {
                    self.go(Destination::Puzzle(id), None, ctx);
                }
            }
        }
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.place {
            Place::FreePlay => self.sandbox.draw(canvas),
            Place::Map(map) => map.draw(canvas),
            Place::Puzzle(puzzle) => puzzle.draw(canvas),
            Place::Maker(maker) => maker.draw(canvas),
        }
        self.my_games.draw(canvas, self.my_games_layers(canvas.screen()));
    }

    fn save(&self) -> Saved {
        self.sandbox.save(matches!(self.place, Place::FreePlay))
    }
}
