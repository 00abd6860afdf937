//! A puzzle on the screen. The parts turn events into [`Action`]s and [`Intent`]s, and
//! [`PuzzleScreen`] is the one place that acts on them.

mod input;
mod layout;
pub mod list;
mod medals;
mod panel;
mod strings;

use super::cheer::Cheer;
use super::field::{Board, Viewport, speech};
use super::notice::{LatestNotice, Notice, Tone};
use super::{art, help, sounds};
use crate::games::bug::model::{Cell, Forbidden, Heading};
use crate::games::bug::puzzles::{Medal, PuzzleId, RULE};
use crate::games::bug::session::{Attempt, PuzzleProgress, Run, Speed, Stance, Toggled};
use crate::games::bug::strings::{STEPS, WALL_ON_APPLE, WALL_ON_BUG, WALLS};
use crate::kit::ui::{Dialog, Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Key, KeyPress, Lang, Phrase, Screen, Sound, Wake};
use input::{Intent, PuzzleInput};
use layout::Layout;
use medals::Award;
use panel::{Action, Panel};
use std::time::Duration;

/// How fast the bug goes while it is being watched.
const STEPS_PER_SECOND: u32 = 5;

/// Where the player wants to go.
#[derive(Clone, Copy, Debug)]
pub enum Destination {
    FreePlay,
    List,
    Puzzle(PuzzleId),
}

/// One puzzle with its panel.
pub struct PuzzleScreen {
    id: PuzzleId,
    attempt: Attempt,
    wall_rgb: u32,
    input: PuzzleInput,
    /// The bug on its way, while the player watches it.
    run: Option<Run>,
    /// The walls of the solution that have been given away.
    hints: Vec<Cell>,
    /// Empty while there is nothing to say but how the walls stand.
    notice: LatestNotice,
    /// The medal that was won last, and its celebration.
    won: Option<Medal>,
    cheer: Cheer,
    ui: Ui,
    help: Dialogs<()>,
}

impl PuzzleScreen {
    pub fn new(id: PuzzleId, progress: &PuzzleProgress, wall_rgb: u32) -> Self {
        let attempt = Attempt::new(id.puzzle(), &progress.walls(id));
        Self {
            id,
            input: PuzzleInput::new(attempt.maze().size()),
            attempt,
            wall_rgb,
            run: None,
            hints: Vec::new(),
            notice: LatestNotice::default(),
            won: None,
            cheer: Cheer::default(),
            ui: Ui::default(),
            help: Dialogs::default(),
        }
    }

    /// What a screen reader says as the puzzle opens.
    pub fn introduction(&self, lang: Lang) -> String {
        let walls = WALLS.count(lang, self.attempt.puzzle().budget() as u64);
        format!("{}, {walls}. {}", strings::title(self.id, lang), strings::lesson(self.id).of(lang))
    }

    pub fn handle(
        &mut self,
        event: &Event,
        progress: &mut PuzzleProgress,
        ctx: &mut Context,
    ) -> Option<Destination> {
        if *event == Event::FocusLost {
            self.run = None;
        }
        let action = if self.help.is_open() {
            self.help.handle(event, &help_dialog(ctx.screen()), ctx)
        } else {
            let panel = self.panel(progress, ctx.screen());
            let (controls, view) = (panel.controls(), self.viewport(&panel.layout));
            match (self.ui.handle(event, &controls, ctx), event) {
                (Reply::Action(action), _) => Some(action),
                (Reply::Consumed, _) => None,
                (Reply::Ignored, _) => {
                    if let Some(intent) = self.input.handle(event, &view) {
                        self.act_on_field(intent, progress, ctx);
                    }
                    if let Event::Key(press) = event { self.action_of_key(*press) } else { None }
                }
            }
        };
        self.perform(action?, progress, ctx)
    }

    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        self.cheer.advance(dt);
        if let Some(run) = &mut self.run {
            run.update(dt, Speed::at_least(STEPS_PER_SECOND), ctx);
        }
        if self.run.take_if(|run| run.is_over()).is_some() {
            ctx.play(&sounds::ARRIVE);
        }
        Wake::while_moving(self.run.is_some()).min(self.cheer.wake())
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &PuzzleProgress) {
        let screen = canvas.screen();
        let panel = self.panel(progress, screen);
        let board = self.board(self.viewport(&panel.layout));
        art::draw_meadow(canvas, screen.bounds, board.view.frame(), &panel.layout.plates);
        board.draw(canvas);
        let award = self.won.map(|medal| Award { medal, progress: self.cheer.progress() });
        panel.draw(
            canvas,
            board.trace.map(|trace| trace.steps),
            self.notice.get(screen.lang),
            award,
        );
        if self.won == Some(Medal::Gold) {
            art::draw_confetti(canvas, board.view.field, self.cheer.progress());
        }
        self.ui.draw(canvas, &panel.controls());
        speech::name_cells(canvas, &board, self.input.cursor(), false);
        self.help.draw(canvas, |()| help_dialog(screen));
    }

    fn panel<'a>(&'a self, progress: &'a PuzzleProgress, screen: Screen) -> Panel<'a> {
        Panel {
            id: self.id,
            attempt: &self.attempt,
            progress,
            is_watching: self.run.is_some(),
            wall_rgb: self.wall_rgb,
            screen,
            layout: Layout::new(screen),
        }
    }

    fn viewport(&self, layout: &Layout) -> Viewport {
        Viewport::plain(self.attempt.maze().size(), layout.board)
    }

    /// The whole walk at once, or as much of it as the watched bug has done.
    fn board(&self, view: Viewport) -> Board<'_> {
        let (route, run) = (self.attempt.route(), self.run.as_ref());
        let trace = run.map(Run::trace).or(route.map(|route| route.trace()));
        let cells = route.map_or(&[][..], |route| route.cells());
        Board {
            stumps: Some(self.attempt.puzzle().stumps()),
            hints: &self.hints,
            trail: run.map_or(cells, |run| &cells[..cells.len().min(run.trace().steps as usize)]),
            trace,
            stance: run.map_or(Stance::standing(Cell::START, Heading::Right), Run::stance),
            cursor: self.input.shown_cursor(),
            hovered: self.input.hovered(),
            ..Board::new(self.attempt.maze(), view, self.wall_rgb)
        }
    }

    fn action_of_key(&self, press: KeyPress) -> Option<Action> {
        match press.key {
            Key::Char('z') if press.ctrl && self.attempt.can_undo() => Some(Action::Undo),
            _ if press.is_repeat => None,
            Key::Escape if self.run.is_none() => Some(Action::Go(Destination::FreePlay)),
            Key::Escape | Key::Enter => Some(Action::Watch),
            Key::F(1) => Some(Action::OpenHelp),
            _ => None,
        }
    }

    fn perform(
        &mut self,
        action: Action,
        progress: &mut PuzzleProgress,
        ctx: &mut Context,
    ) -> Option<Destination> {
        let was_watching = self.run.take().is_some();
        self.input.release();
        match action {
            Action::Go(destination) => {
                self.ui.release();
                return Some(destination);
            }
            Action::OpenHelp => {
                self.ui.release();
                self.help.open(());
            }
            Action::CloseHelp => _ = self.help.close(),
            Action::OpenProgramMenu => ctx.open_menu(),
            Action::Watch if was_watching => {}
            Action::Watch => self.run = Run::new(self.attempt.maze(), RULE),
            Action::Hint => self.give_hint(ctx),
            Action::Undo => {
                self.attempt.undo();
                self.note_change(&sounds::ERASE, progress, ctx);
            }
            Action::Clear => {
                self.attempt.replace(&[]);
                self.note_change(&sounds::ERASE, progress, ctx);
            }
            Action::RestoreBest => {
                self.attempt.replace(&progress.best_walls(self.id));
                self.note_change(&sounds::BUILD, progress, ctx);
            }
        }
        None
    }

    fn act_on_field(&mut self, intent: Intent, progress: &mut PuzzleProgress, ctx: &mut Context) {
        let lang = ctx.lang();
        match intent {
            Intent::Carry { from, to, is_first } => {
                if self.attempt.carry(from, to, is_first) {
                    self.input.carried_to(to);
                    self.note_change(&sounds::BUILD, progress, ctx);
                }
            }
            Intent::Toggle(cell) => match self.attempt.toggle(cell) {
                Toggled::Stump => self.refuse(strings::STUMP, ctx),
                Toggled::Forbidden(Forbidden::Bug) => self.refuse(WALL_ON_BUG, ctx),
                Toggled::Forbidden(_) => self.refuse(WALL_ON_APPLE, ctx),
                toggled @ (Toggled::Built | Toggled::Removed | Toggled::Moved) => {
                    let is_built = toggled != Toggled::Removed;
                    ctx.announce(speech::toggled(cell, is_built, lang));
                    self.note_change(
                        if is_built { &sounds::BUILD } else { &sounds::ERASE },
                        progress,
                        ctx,
                    );
                    if toggled == Toggled::Moved && self.attempt.puzzle().budget() > 1 {
                        let Notice { tone, text } = panel::standing(&self.attempt, lang);
                        self.notice.say(tone, format!("{text} {}", strings::MOVED.of(lang)), ctx);
                    }
                }
            },
        }
    }

    /// Keeps the new walls, and celebrates a medal that is won for the first time.
    fn note_change(&mut self, sound: &Sound, progress: &mut PuzzleProgress, ctx: &mut Context) {
        let (lang, medal) = (ctx.lang(), self.attempt.medal());
        let is_new_medal = medal > progress.medal(self.id);
        progress.note(self.id, &self.attempt);
        ctx.save();
        self.run = None;
        self.notice.clear();
        let steps = self.attempt.score().map(|score| format!("{}. ", STEPS.count(lang, score)));
        ctx.announce(steps.unwrap_or_default() + &panel::standing(&self.attempt, lang).text);
        if is_new_medal {
            self.won = medal;
            self.cheer.start(ctx.screen());
            ctx.play(if medal == Some(Medal::Gold) { &sounds::RECORD } else { &sounds::ARRIVE });
        } else {
            ctx.play(sound);
        }
    }

    /// Marks a wall of the solution that is not built yet: one that is marked already, or else the next.
    fn give_hint(&mut self, ctx: &mut Context) {
        let is_missing = |cell: &&Cell| !self.attempt.walls().contains(cell);
        let solution = self.attempt.puzzle().solution();
        let Some(&cell) = self.hints.iter().chain(solution).find(is_missing) else { return };
        if !self.hints.contains(&cell) {
            self.hints.push(cell);
        }
        let lang = ctx.lang();
        self.notice.post(
            Notice::new(Tone::Hint, strings::HINTED.fill(lang, &[&speech::place(cell, lang)])),
            ctx,
        );
    }

    fn refuse(&mut self, reason: Phrase, ctx: &mut Context) {
        self.notice.post(Notice::new(Tone::Error, reason.of(ctx.lang())), ctx);
    }
}

fn help_dialog(screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let dialog = help::rules(RULE, screen, Action::CloseHelp)
        .heading(strings::HELP_TITLE.of(lang))
        .text(strings::HELP.of(lang));
    if screen.is_touch {
        dialog.text(strings::HOW_TOUCH.of(lang))
    } else {
        dialog.text(strings::HOW_MOUSE.of(lang)).text(strings::HELP_KEYS.of(lang))
    }
}
