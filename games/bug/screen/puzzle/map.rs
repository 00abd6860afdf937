//! The map of the puzzles: a path through the chapters, and the ways to all else in the game.

use super::tiles::Tiles;
use super::{medals, strings};
use crate::games::bug::model::{Cell, Heading};
use crate::games::bug::puzzles::{CHAPTERS, PuzzleId};
use crate::games::bug::screen::{Destination, art, welcome};
use crate::games::bug::session::{Proof, ProofState, PuzzleProgress, Stance};
use crate::games::bug::strings::{FREE_PLAY, PUZZLES};
use crate::kit::ui::{Control, DayState, Dialog, Icon, Layers, Medal, Reply, TOUCH_SIZE, Ui};
use crate::kit::{Canvas, Color, Context, Date, Event, Key, Phrase, Rect, RectExt, Screen};
use crate::kit::{TextStyle, Vec2, theme, vec2, words};
use std::ops::Range;

/// The stops of one chapter on the path. Its signpost takes the first two.
const STOPS: usize = 8;
const SIGNPOST: usize = 2;
/// From this width on, a chapter takes one row and not two.
const WIDE: f32 = 540.0;
/// The least height of a row, and the greatest side of a tile.
const LOWEST_ROW: f32 = 70.0;
const LARGEST_TILE: f32 = 104.0;
const LARGEST_MAP: Vec2 = vec2(1160.0, 900.0);
const GAP: f32 = 6.0;

/// A request, from a control or a key.
#[derive(Clone, Copy, Debug)]
enum Action {
    Go(Destination),
    Leave,
    OpenSettings,
    /// Shows the page with this chapter.
    Turn(usize),
    /// Shows the calendar at this day's month, or else today's.
    Calendar(Option<Date>),
    Close,
}

/// The dialogs of the map.
enum DialogKind {
    Calendar(Date),
    /// A puzzle from a link is being proved.
    Proving(Proof),
}

/// Where the map's parts stand.
struct Layout {
    bar: Rect,
    path: Rect,
    dock: Rect,
    columns: usize,
    /// The chapters on the page.
    chapters: Range<usize>,
}

impl Layout {
    fn new(screen: Screen, chapter: usize) -> Self {
        let room = screen.safe.inset(if screen.is_small() { GAP } else { 2.0 * GAP });
        let mut path = Rect::around(room.center(), room.size().min(LARGEST_MAP));
        let (bar, is_wide) = (path.cut_top(TOUCH_SIZE + 8.0), path.w >= WIDE);
        let dock = path.cut_bottom(if is_wide { 66.0 } else { 124.0 });
        let (path, columns) = (path.inset_by(0.0, GAP), if is_wide { STOPS } else { STOPS / 2 });
        let fits = |count: &usize| path.h >= LOWEST_ROW * (count * STOPS / columns) as f32;
        let count = [6, 3, 2].into_iter().find(fits).unwrap_or(1);
        let first = chapter / count * count;
        Self { bar, path, dock, columns, chapters: first..(first + count).min(CHAPTERS.len()) }
    }

    /// The room of each stop on the page, as the path winds to and fro.
    fn stops(&self) -> Vec<Rect> {
        let rows = self.path.rows(self.chapters.len() * STOPS / self.columns, 0.0);
        let stops_of = |(index, row): (usize, Rect)| {
            let mut stops = row.columns(self.columns, 0.0);
            if index % 2 == 1 {
                stops.reverse();
            }
            stops
        };
        rows.into_iter().enumerate().flat_map(stops_of).collect()
    }
}

/// The map.
pub struct MapScreen {
    progress: PuzzleProgress,
    wall_rgb: u32,
    /// A chapter on the page that shows.
    chapter: usize,
    /// Whether the card with the goal shows in place of the map.
    is_welcome: bool,
    /// Unknown until the first frame.
    today: Option<Date>,
    ui: Ui<DialogKind>,
}

impl MapScreen {
    /// The map at the puzzle that was played `last`, or else at the next to solve.
    pub fn new(progress: &PuzzleProgress, wall_rgb: u32, last: Option<PuzzleId>) -> Self {
        let chapter_of =
            |id| if let PuzzleId::Book { chapter, .. } = id { Some(chapter) } else { None };
        let chapter =
            last.into_iter().chain(next_to_solve(progress)).find_map(chapter_of).unwrap_or(0);
        let (progress, ui) = (progress.clone(), Ui::with_arrows());
        Self { progress, wall_rgb, chapter, is_welcome: false, today: None, ui }
    }

    pub fn with_welcome(self) -> Self {
        Self { is_welcome: true, ..self }
    }

    /// Begins the proof that a player's puzzle needs before it can be played.
    pub fn proving(mut self, id: PuzzleId, ctx: &mut Context) -> Self {
        if let PuzzleId::Made(design) = id {
            self.ui.open(DialogKind::Proving(Proof::new(design, ctx)));
        }
        self
    }

    /// Lets time pass, and returns a puzzle that has been proved.
    pub fn update(&mut self, ctx: &Context) -> Option<PuzzleId> {
        self.today = Some(ctx.today());
        let Some(DialogKind::Proving(proof)) = self.ui.dialog_mut() else { return None };
        proof.update();
        let ProofState::Done(Ok(puzzle)) = &proof.state else { return None };
        self.progress.keep_proof(proof.design, puzzle);
        Some(PuzzleId::Made(proof.design))
    }

    pub fn handle(&mut self, event: &Event, ctx: &mut Context) -> Option<Destination> {
        let layout = Layout::new(ctx.screen(), self.chapter);
        let action = match (self.ui.handle(event, self.layers(&layout, ctx.screen()), ctx), event) {
            (Reply::Action(action), _) => action,
            (Reply::Ignored, Event::Key(press)) if !press.is_repeat => match press.key {
                Key::Escape => Action::Leave,
                Key::Enter | Key::Space if self.is_welcome => Action::Go(Destination::Map),
                Key::Enter | Key::Space => {
                    Action::Go(Destination::Puzzle(next_to_solve(&self.progress)?))
                }
                Key::Char('v') if press.ctrl => {
                    ctx.paste();
                    return None;
                }
                _ => return None,
            },
            _ => return None,
        };
        match (action, self.ui.dialog_mut()) {
            (Action::Go(destination), _) => return Some(destination),
            (Action::Leave, _) => ctx.leave(),
            (Action::OpenSettings, _) => ctx.open_menu(),
            (Action::Turn(chapter), _) => self.chapter = chapter,
            (Action::Calendar(Some(day)), Some(DialogKind::Calendar(shown))) => *shown = day,
            (Action::Calendar(_), _) => self.ui.open(DialogKind::Calendar(ctx.today())),
            (Action::Close, _) => self.ui.close_all(),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (screen, layout) = (canvas.screen(), Layout::new(canvas.screen(), self.chapter));
        art::draw_meadow(canvas, screen.bounds, layout.path, &[layout.bar, layout.dock]);
        canvas.panel(layout.bar);
        if !self.is_welcome {
            canvas.panel(layout.dock);
            canvas.mark("map", layout.path);
            let way = || layout.stops().into_iter().map(|stop| stop.center());
            canvas.line(way(), 24.0, Color::from_hex(0x7A5A36));
            canvas.line(way(), 18.0, Color::from_hex(0xD9BC86));
        }
        self.ui.draw(canvas, self.layers(&layout, screen));
    }

    fn layers(&self, layout: &Layout, screen: Screen) -> Layers<Action> {
        let mut controls = self.bar(layout, screen);
        if self.is_welcome {
            let room = layout.path.combine_with(layout.dock);
            let ways = [Destination::FreePlay, Destination::Map].map(Action::Go);
            controls.extend(welcome::controls(room, screen.lang, ways));
        } else {
            controls.extend(self.chapters(layout, screen));
            controls.extend(self.dock(layout, screen));
        }
        Layers::new(controls).dialog(self.ui.dialog().and_then(|kind| self.dialog(kind, screen)))
    }

    /// The way out, the count of golds, the pages and the settings.
    fn bar(&self, layout: &Layout, screen: Screen) -> Vec<Control<Action>> {
        let (mut bar, lang, shown) = (layout.bar.inset(4.0), screen.lang, &layout.chapters);
        let button = |rect, icon, label: Phrase, action| {
            Control::icon_button(rect, icon, label.of(lang), action).quiet()
        };
        let mut controls = vec![
            button(bar.cut_left(TOUCH_SIZE), Icon::Home, words::ALL_GAMES, Action::Leave),
            button(
                bar.cut_right(TOUCH_SIZE),
                Icon::Settings,
                words::SETTINGS,
                Action::OpenSettings,
            ),
        ];
        let title = TextStyle::sized(19.0).bold().centred();
        if self.is_welcome {
            controls.push(Control::label(bar, crate::games::bug::strings::NAME.of(lang), title));
            return controls;
        }
        if shown.len() < CHAPTERS.len() {
            let places = bar
                .cut_right(2.0 * TOUCH_SIZE + 2.0 * GAP)
                .inset_by(GAP / 2.0, 0.0)
                .columns(2, GAP);
            let turn = |rect, icon, label: Phrase, chapter: usize| {
                let button =
                    Control::icon_button(rect, icon, label.of(lang), Action::Turn(chapter));
                button.enabled(chapter < CHAPTERS.len()).repeatable()
            };
            controls.push(turn(
                places[0],
                Icon::Left,
                strings::EARLIER_CHAPTERS,
                shown.start.wrapping_sub(1),
            ));
            controls.push(turn(places[1], Icon::Right, strings::LATER_CHAPTERS, shown.end));
        }
        let (golds, all) = PuzzleProgress::golds(&self.progress.0);
        controls.push(Control::decoration(bar.cut_left(112.0), move |canvas, mut rect| {
            canvas.described(
                rect,
                || strings::TALLY.fill(lang, &[&golds, &all]),
                |canvas| {
                    medals::draw(
                        canvas,
                        rect.cut_left(42.0).fit(Vec2::ONE).inset(5.0),
                        Medal::Gold,
                        golds > 0,
                    );
                    canvas.text(&format!("{golds} / {all}"), rect, TextStyle::sized(16.0).bold());
                },
            );
        }));
        if title.width(PUZZLES.of(lang)) + 112.0 < bar.w {
            controls.push(Control::label(
                Rect { w: bar.w - 112.0, ..bar },
                PUZZLES.of(lang),
                title,
            ));
        }
        controls
    }

    /// Each chapter's signpost and tiles. The bug waits by the next puzzle to solve.
    fn chapters(&self, layout: &Layout, screen: Screen) -> Vec<Control<Action>> {
        let tiles = Tiles { progress: &self.progress, wall_rgb: self.wall_rgb, lang: screen.lang };
        let (next, mut controls, mut bug) = (next_to_solve(&self.progress), Vec::new(), None);
        for (chapter, stops) in layout.chapters.clone().zip(layout.stops().chunks(STOPS)) {
            let sign = stops[0].combine_with(stops[SIGNPOST - 1]);
            let sign = Rect::around(sign.center(), vec2((sign.w - 18.0).min(210.0), 56.0));
            controls.push(Control::decoration(sign, move |canvas, rect| {
                draw_signpost(canvas, rect, chapter)
            }));
            for (id, stop) in PuzzleId::in_chapter(chapter).zip(&stops[SIGNPOST..]) {
                let size = (stop.size() - vec2(14.0, 10.0)).min(Vec2::splat(LARGEST_TILE));
                let rect = Rect::around(stop.center(), size.min(vec2(size.y * 1.1, size.x * 1.15)));
                let tile = tiles.tile(rect, id, Action::Go(Destination::Puzzle(id)));
                controls.push(tile.selected(Some(id) == next).id(id.to_string()));
                bug = bug.or((Some(id) == next).then_some(rect));
            }
        }
        controls.extend(bug.map(|tile| {
            let square = Rect::around(vec2(tile.x + 4.0, tile.bottom() - 10.0), Vec2::splat(38.0));
            let stance = Stance::standing(Cell::START, Heading::Up);
            Control::decoration(square, move |canvas, square| art::draw_bug(canvas, square, stance))
        }));
        controls
    }

    /// The puzzle of the day, and the other screens.
    fn dock(&self, layout: &Layout, screen: Screen) -> Vec<Control<Action>> {
        let (mut dock, lang) = (layout.dock.inset(GAP), screen.lang);
        let ways = [
            (Icon::Calendar, strings::EARLIER_DAYS, Action::Calendar(None)),
            (Icon::Pencil, strings::MAKE, Action::Go(Destination::Maker(None))),
            (Icon::Folder, words::MY_GAMES, Action::Go(Destination::MyGames)),
            (Icon::Sparkles, FREE_PLAY, Action::Go(Destination::FreePlay)),
        ];
        let places = if layout.columns == STOPS {
            let row = dock.cut_right(dock.w * 0.62).columns(ways.len(), GAP);
            dock.cut_right(GAP);
            row
        } else {
            let row = dock.cut_bottom(50.0).columns(ways.len(), 3.0);
            dock.cut_bottom(GAP);
            row
        };
        let tiles = Tiles { progress: &self.progress, wall_rgb: self.wall_rgb, lang };
        let daily =
            |day| tiles.daily(dock, day, Action::Go(Destination::Puzzle(PuzzleId::Daily(day))));
        let buttons = places.into_iter().zip(ways).map(|(rect, (icon, label, action))| {
            Control::button(rect, label.of(lang), action).icon_above(icon)
        });
        self.today.map(daily).into_iter().chain(buttons).collect()
    }

    fn dialog(&self, kind: &DialogKind, screen: Screen) -> Option<Dialog<Action>> {
        let lang = screen.lang;
        Some(match kind {
            DialogKind::Proving(proof) => {
                Dialog::new(screen, strings::MADE.of(lang), Action::Close)
                    .text(strings::proof(&proof.state, lang).text)
                    .button(words::CANCEL.of(lang), Action::Close)
            }
            DialogKind::Calendar(shown) => {
                let state = |day| match (
                    self.progress.medal(PuzzleId::Daily(day)),
                    self.progress.best(PuzzleId::Daily(day)),
                ) {
                    (Some(_), _) => DayState::Solved,
                    (None, (0, _)) => DayState::Open,
                    (None, _) => DayState::Begun,
                };
                let play = |day| Action::Go(Destination::Puzzle(PuzzleId::Daily(day)));
                Dialog::with_width(screen, 400.0, strings::EARLIER_DAYS.of(lang), Action::Close)
                    .calendar(*shown, self.today?, state, |day| Action::Calendar(Some(day)), play)
            }
        })
    }
}

/// The first puzzle of the book with no medal, or else the first with no gold.
fn next_to_solve(progress: &PuzzleProgress) -> Option<PuzzleId> {
    let below = |medal| PuzzleId::in_book().find(|&id| progress.medal(id) < Some(medal));
    below(Medal::Bronze).or_else(|| below(Medal::Gold))
}

fn draw_signpost(canvas: &mut Canvas, rect: Rect, chapter: usize) {
    let lang = canvas.lang();
    canvas.glow(rect.offset(vec2(0.0, 3.0)), 10.0, 8.0, theme::BLACK.with_alpha(0.35));
    canvas.gradient(rect, 10.0, Color::from_hex(0x7A5030), Color::from_hex(0x5C3A24));
    canvas.outline(rect, 10.0, 1.5, theme::WHITE.with_alpha(0.18));
    let mut area = rect.inset_by(8.0, 6.0);
    let number = strings::CHAPTER.fill(lang, &[&(chapter + 1)]);
    canvas.text(&number, area.cut_top(18.0), TextStyle::sized(13.0).centred());
    canvas.text(CHAPTERS[chapter].name.of(lang), area, TextStyle::sized(18.0).bold().centred());
}
