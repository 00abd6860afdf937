//! A puzzle on the screen. The parts turn events into [`Action`]s and [`Intent`]s, and
//! [`PuzzleScreen`] is the one place that acts on them.

use super::input::{Intent, PuzzleInput};
use super::layout::Layout;
use super::medals::{self, Award};
use super::panel::{self, Action, Panel};
use super::strings;
use crate::games::bug::model::{Cell, Forbidden, Heading};
use crate::games::bug::puzzles::{PuzzleId, RULE};
use crate::games::bug::screen::art::{self, Cheer};
use crate::games::bug::screen::field::{Board, Viewport, speech};
use crate::games::bug::screen::notice::{LatestNotice, Notice, Tone};
use crate::games::bug::screen::{Destination, help, sounds};
use crate::games::bug::session::{PuzzlePlay, PuzzleProgress, Run, Speed, Stance, Toggled};
use crate::games::bug::strings::{PUZZLES, STEPS, WALL_ON_APPLE, WALL_ON_BUG, WALLS};
use crate::kit::ui::{Dialog, Layers, Medal, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Figure, Key, KeyPress, Lang, Phrase, Rect, RectExt};
use crate::kit::{Screen, Share, Sound, TextStyle, Vec2, Wake, words};
use std::time::Duration;

/// How fast the bug goes while it is being watched.
const STEPS_PER_SECOND: u32 = 5;

/// The dialogs of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DialogKind {
    Help,
    Gold,
}

/// One puzzle with its panel.
pub struct PuzzleScreen {
    pub id: PuzzleId,
    /// A friend's score.
    pub to_beat: Option<Figure>,
    play: PuzzlePlay,
    progress: PuzzleProgress,
    /// Whether the player has yet to build a wall in any puzzle.
    is_first: bool,
    wall_rgb: u32,
    input: PuzzleInput,
    /// The bug on its way, while the player watches it.
    run: Option<Run>,
    /// Empty while there is nothing to say but how the walls stand.
    notice: LatestNotice,
    /// The medal that was won last, and its celebration.
    won: Option<Medal>,
    cheer: Cheer,
    /// Whether the gold's dialog opens as soon as the field is let go.
    is_gold_due: bool,
    ui: Ui<DialogKind>,
}

impl PuzzleScreen {
    pub fn new(id: PuzzleId, play: PuzzlePlay, progress: &PuzzleProgress, wall_rgb: u32) -> Self {
        Self {
            id,
            to_beat: None,
            input: PuzzleInput::new(play.maze().size()),
            play,
            progress: progress.clone(),
            is_first: progress.is_beginner(),
            wall_rgb,
            run: None,
            notice: LatestNotice::default(),
            won: None,
            cheer: Cheer::default(),
            is_gold_due: false,
            ui: Ui::default(),
        }
    }

    /// What a screen reader says as the puzzle opens.
    pub fn introduction(&self, lang: Lang) -> String {
        let walls = WALLS.count(lang, self.play.puzzle().budget() as u64);
        format!("{}, {walls}. {}", strings::title(self.id, lang), strings::lesson(self.id).of(lang))
    }

    pub fn handle(&mut self, event: &Event, ctx: &mut Context) -> Option<Destination> {
        if *event == Event::FocusLost {
            self.run = None;
        }
        let panel = self.panel(ctx.screen());
        let (layers, view) = (self.layers(&panel), self.viewport(&panel.layout));
        let action = match self.ui.handle(event, layers, ctx) {
            Reply::Action(action) => Some(action),
            Reply::Consumed => None,
            Reply::Ignored => {
                if let Some(intent) = self.input.handle(event, &view) {
                    self.act_on_field(intent, ctx);
                }
                if let Event::Key(press) = event { self.action_of_key(*press) } else { None }
            }
        };
        self.perform(action?, ctx)
    }

    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        self.cheer.advance(dt);
        if !self.input.is_pressed() && std::mem::take(&mut self.is_gold_due) {
            self.ui.open(DialogKind::Gold);
            self.cheer.start(ctx.screen());
        }
        if let Some(run) = &mut self.run {
            run.update(dt, Speed::at_least(STEPS_PER_SECOND), ctx);
        }
        if self.run.take_if(|run| run.is_over()).is_some() {
            ctx.play(&sounds::ARRIVE);
        }
        Wake::while_moving(self.run.is_some()).min(self.cheer.wake())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let panel = self.panel(screen);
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
        self.ui.draw_around(canvas, self.layers(&panel), |canvas| {
            speech::name_cells(canvas, &board, self.input.cursor(), false);
        });
        if self.ui.dialog() == Some(&DialogKind::Gold) {
            art::draw_confetti(canvas, screen.bounds, self.cheer.progress());
        }
    }

    fn layers(&self, panel: &Panel) -> Layers<Action> {
        Layers::new(panel.controls()).dialog(self.ui.dialog().map(|kind| match kind {
            DialogKind::Help => help_dialog(panel.screen),
            DialogKind::Gold => self.gold_dialog(panel.screen),
        }))
    }

    fn gold_dialog(&self, screen: Screen) -> Dialog<Action> {
        let (lang, has_star) = (screen.lang, self.progress.has_star(self.id));
        let (title, text) = if has_star {
            (strings::GOLD, strings::STAR_WON)
        } else {
            (strings::GOLD_WITH_HINTS, strings::STAR_TO_WIN)
        };
        let (grown, steps) =
            (self.cheer.progress(), STEPS.count(lang, self.progress.best(self.id).0));
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            let medal = rect.fit(Vec2::ONE).inset(6.0 + 30.0 * (1.0 - grown));
            canvas.glow(medal.inset(10.0), medal.w, 24.0, Medal::Gold.color().with_alpha(0.5));
            medals::draw(canvas, medal, Medal::Gold, true);
            let corner = medal.point() + medal.size() * 0.92;
            medals::draw_star(canvas, Rect::around(corner, medal.size() * 0.36), has_star);
        };
        let dialog = Dialog::with_width(screen, 360.0, title.of(lang), Action::Close)
            .picture(if screen.safe.h < 400.0 { 76.0 } else { 120.0 }, draw)
            .styled_text(steps, TextStyle::sized(22.0).bold().centred())
            .styled_text(text.of(lang), TextStyle::sized(15.0).centred());
        let claims = self.to_beat.map(|figure| figure.claim(lang)).into_iter();
        claims
            .fold(dialog, |dialog, claim| dialog.styled_text(claim, TextStyle::CAPTION.centred()))
            .button(words::SHARE.of(lang), Action::Share)
            .primary(strings::NEXT.of(lang), panel::onward(self.id))
    }

    /// The best score with a link to the puzzle, or the link alone before there is a medal.
    fn share(&self, lang: Lang) -> Share {
        let (title, (best, _)) = (strings::lone_title(self.id, lang), self.progress.best(self.id));
        let is_unaided = self.progress.unaided(self.id).0 == best;
        let result = if is_unaided { strings::RESULT } else { strings::RESULT_WITH_HINTS };
        let share = match self.progress.medal(self.id) {
            Some(_) => {
                Share::new(result.fill(lang, best, &[&title])).to_beat(Figure::Score(best as i64))
            }
            None => Share::new(title),
        };
        match self.id {
            PuzzleId::Daily(day) => share.day(day),
            id => share.link(format!("puzzle/{id}")),
        }
    }

    fn panel(&self, screen: Screen) -> Panel<'_> {
        Panel {
            id: self.id,
            play: &self.play,
            progress: &self.progress,
            to_beat: self.to_beat,
            is_watching: self.run.is_some(),
            is_first: self.is_first,
            wall_rgb: self.wall_rgb,
            screen,
            layout: Layout::new(screen),
        }
    }

    fn viewport(&self, layout: &Layout) -> Viewport {
        Viewport::plain(self.play.maze().size(), layout.board)
    }

    /// The whole walk at once, or as much of it as the watched bug has done.
    fn board(&self, view: Viewport) -> Board<'_> {
        let (route, run) = (self.play.route(), self.run.as_ref());
        let trace = run.map(Run::trace).or(route.map(|route| route.trace()));
        let cells = route.map_or(&[][..], |route| route.cells());
        Board {
            stumps: Some(self.play.puzzle().stumps()),
            hints: &self.play.hints,
            trail: run.map_or(cells, |run| &cells[..cells.len().min(run.trace().steps as usize)]),
            trace,
            stance: run.map_or(Stance::standing(Cell::START, Heading::Right), Run::stance),
            cursor: self.input.shown_cursor(),
            hovered: self.input.hovered(),
            ..Board::new(self.play.maze(), view, self.wall_rgb)
        }
    }

    fn action_of_key(&self, press: KeyPress) -> Option<Action> {
        match press.key {
            Key::Char('z') if press.ctrl && self.play.can_undo() => Some(Action::Undo),
            _ if press.is_repeat => None,
            Key::Escape if self.run.is_none() => Some(Action::Go(Destination::Map)),
            Key::Escape | Key::Enter => Some(Action::Watch),
            Key::Char('h') if !press.ctrl && self.play.medal() != Some(Medal::Gold) => {
                Some(Action::Hint)
            }
            Key::F(1) => Some(Action::OpenHelp),
            _ => None,
        }
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) -> Option<Destination> {
        let was_watching = self.run.take().is_some();
        self.input.release();
        match action {
            Action::Go(destination) => {
                self.ui.release();
                return Some(destination);
            }
            Action::OpenHelp => self.ui.open(DialogKind::Help),
            Action::Close => _ = self.ui.close(),
            Action::Share => ctx.share(self.share(ctx.lang())),
            Action::OpenProgramMenu => ctx.open_menu(),
            Action::Watch if was_watching => {}
            Action::Watch => self.run = Run::new(self.play.maze(), RULE),
            Action::Hint => self.give_hint(ctx),
            Action::Undo => {
                self.play.undo();
                self.note_change(&sounds::ERASE, ctx);
            }
            Action::Clear => {
                self.play.replace(&[]);
                self.note_change(&sounds::ERASE, ctx);
            }
            Action::RestoreBest => {
                let (best, walls) = self.progress.best(self.id);
                // Walls that hints gave away are hints again.
                if best > self.progress.unaided(self.id).0 && self.play.hints.is_empty() {
                    self.play.hints.clone_from(&walls);
                }
                self.play.replace(&walls);
                self.note_change(&sounds::BUILD, ctx);
            }
        }
        None
    }

    fn act_on_field(&mut self, intent: Intent, ctx: &mut Context) {
        let lang = ctx.lang();
        match intent {
            Intent::Carry { from, to, is_first } => {
                if self.play.carry(from, to, is_first) {
                    self.input.carried_to(to);
                    self.note_change(&sounds::BUILD, ctx);
                }
            }
            Intent::Toggle(cell) => match self.play.toggle(cell) {
                Toggled::Stump => self.refuse(strings::STUMP, ctx),
                Toggled::Forbidden(Forbidden::Bug) => self.refuse(WALL_ON_BUG, ctx),
                Toggled::Forbidden(_) => self.refuse(WALL_ON_APPLE, ctx),
                toggled @ (Toggled::Built | Toggled::Removed | Toggled::Moved) => {
                    let is_built = toggled != Toggled::Removed;
                    ctx.announce(speech::toggled(cell, is_built, lang));
                    self.note_change(if is_built { &sounds::BUILD } else { &sounds::ERASE }, ctx);
                    if toggled == Toggled::Moved && self.play.puzzle().budget() > 1 {
                        let Notice { tone, text } = panel::standing(&self.play, lang);
                        self.notice.say(tone, format!("{text} {}", strings::MOVED.of(lang)), ctx);
                    }
                }
            },
        }
    }

    /// Keeps the new walls, and celebrates a medal that is won for the first time.
    fn note_change(&mut self, sound: &Sound, ctx: &mut Context) {
        let (lang, medal) = (ctx.lang(), self.play.medal());
        let standing = |it: &PuzzleProgress| (it.medal(self.id), it.has_star(self.id));
        let before = standing(&self.progress);
        self.progress.note(self.id, &self.play, ctx.today());
        let is_new_medal = standing(&self.progress) > before;
        self.is_gold_due |= is_new_medal && medal == Some(Medal::Gold);
        ctx.save();
        (self.run, self.is_first) = (None, false);
        self.notice.clear();
        let steps = self.play.score().map(|score| format!("{}. ", STEPS.count(lang, score)));
        ctx.announce(steps.unwrap_or_default() + &panel::standing(&self.play, lang).text);
        if is_new_medal {
            self.won = medal;
            self.cheer.start(ctx.screen());
            ctx.play(if medal == Some(Medal::Gold) { &sounds::RECORD } else { &sounds::ARRIVE });
        } else {
            ctx.play(sound);
        }
    }

    fn give_hint(&mut self, ctx: &mut Context) {
        let Some(cell) = self.play.hint() else { return };
        self.progress.note(self.id, &self.play, ctx.today());
        ctx.save();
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
    let dialog = help::rules(RULE, screen, Action::Close)
        .heading(PUZZLES.of(lang))
        .text(strings::HELP.of(lang))
        .text(strings::how_to_build(screen).of(lang))
        .pad_buttons(&[(strings::HINT, "Y"), (words::UNDO, "LT")]);
    if screen.has_keyboard() { dialog.text(strings::HELP_KEYS.of(lang)) } else { dialog }
}
