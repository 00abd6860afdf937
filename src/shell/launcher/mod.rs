//! The first screen: the game to continue, today's challenges, and a tile for each game or gallery.

mod gallery;
mod header;
mod layout;
mod library;
mod streak;
mod tile;
mod today;

use super::Program;
use super::request::Request;
use super::saves::Saves;
use crate::kit::canvas::Detail;
use crate::kit::ui::{Control, Dialog, Icon, Layers, Reply, TOUCH_SIZE, Ui};
use crate::kit::{
    Canvas, Color, Context, Date, Event, Key, Lang, PadButton, Phase, Phrase, Rect, RectExt,
    Screen, TextStyle, Vec2, vec2, words,
};
use crate::registry::Registry;
use header::Brand;
use layout::Layout;
use library::{Library, Tile};
use today::Today;

crate::phrases! {
    PREVIOUS_PAGE = "Previous page";
    NEXT_PAGE = "Next page";
}

/// The size of the launcher's window.
pub const WINDOW: Vec2 = vec2(1000.0, 700.0);

/// How far sideways a finger must go to turn a page.
const SWIPE_LENGTH: f32 = 60.0;

/// What a control of the launcher stands for.
#[derive(Clone)]
enum Action {
    Ask(Request),
    TurnPage(isize),
    Open(DialogKind),
    /// Change what the open dialog holds.
    Show(DialogKind),
    Close,
}

/// The launcher's dialogs, each with what it holds.
#[derive(Clone)]
enum DialogKind {
    Languages,
    Gallery {
        name: Phrase,
        search: String,
    },
    /// The month that this day lies in.
    Calendar(Date),
    /// One day's challenges.
    Day(Date),
}

/// The launcher's state.
pub struct Launcher {
    brand: Brand,
    library: Library,
    today: Today,
    page: usize,
    ui: Ui<DialogKind>,
}

impl Launcher {
    pub fn new(program: &Program, saves: &Saves, date: Date) -> Self {
        let library = Library::read(&program.registry, saves);
        let today = Today::new(&library, date);
        Self { brand: Brand::of(program), library, today, page: 0, ui: Ui::with_arrows() }
    }

    /// Puts the focus on the game to go on with, for a gamepad's A.
    pub fn focus_banner(&mut self) {
        self.ui.focus(tile::BANNER_ID);
    }

    /// Reads again what the player has done, as another copy or a progress file may have added to it.
    pub fn reread(&mut self, program: &Program, saves: &Saves) {
        self.library = Library::read(&program.registry, saves);
        self.today = Today::new(&self.library, self.today.date);
    }

    /// Follows the date, and says whether the screen depends on it.
    pub fn set_date(&mut self, date: Date) -> bool {
        if date != self.today.date {
            self.today = Today::new(&self.library, date);
        }
        self.today.has_challenges()
    }

    pub fn handle(&mut self, event: &Event, ctx: &mut Context) -> Option<Request> {
        let layout = self.layout(ctx.screen());
        let gesture = gesture(event, layout.pages > 1).filter(|_| !self.ui.is_covered());
        let is_pad_a = ctx.pad().is_some() && *event == Event::Key(PadButton::A.key_press());
        let action = match self.ui.handle(event, self.layers(&layout, ctx.screen()), ctx) {
            Reply::Action(action) => gesture.unwrap_or(action),
            // Nothing has the focus yet, so it goes to the first control.
            Reply::Ignored if is_pad_a => {
                return self.handle(&Event::Key(PadButton::RightBumper.key_press()), ctx);
            }
            Reply::Consumed | Reply::Ignored => gesture?,
        };
        match action {
            Action::Ask(request) => return Some(request),
            Action::TurnPage(step) => {
                self.page = layout.page.saturating_add_signed(step).min(layout.pages - 1);
            }
            Action::Open(kind) => self.ui.push(kind),
            Action::Show(kind) => *self.ui.dialog_mut()? = kind,
            Action::Close => _ = self.ui.close(),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let layout = self.layout(screen);
        canvas.gradient(screen.bounds, 0.0, Color::from_hex(0x265A56), Color::from_hex(0x11262E));
        self.brand.draw(canvas, layout.brand);
        self.ui.draw(canvas, self.layers(&layout, screen));
    }

    fn layout(&self, screen: Screen) -> Layout {
        let families: Vec<_> = self.library.tiles().iter().map(Tile::family).collect();
        let has_banner = self.library.suggested().is_some();
        Layout::new(screen, &families, self.page, has_banner, self.today.has_challenges())
    }

    fn layers(&self, layout: &Layout, screen: Screen) -> Layers<Action> {
        let (lang, tiles) = (screen.lang, self.library.tiles());
        let mut controls = Vec::new();
        let suggested = layout.banner.zip(self.library.suggested());
        controls.extend(suggested.map(|(rect, game)| tile::banner(rect, game, lang)));
        controls.extend(layout.today.into_iter().flat_map(|rect| self.today.panel(rect, lang)));
        controls.extend(layout.tiles.iter().map(|&(index, rect)| tiles[index].control(rect, lang)));
        controls.extend(header::buttons(layout.buttons, screen));
        controls.extend(pager(layout, lang));
        Layers::new(controls).dialog(self.ui.dialog().map(|kind| self.dialog(kind, screen)))
    }

    fn dialog(&self, kind: &DialogKind, screen: Screen) -> Dialog<Action> {
        let lang = screen.lang;
        match kind {
            DialogKind::Languages => Dialog::new(screen, words::LANGUAGE.of(lang), Action::Close)
                .language_rows()
                .primary(words::DONE.of(lang), Action::Close),
            DialogKind::Gallery { name, search } => {
                gallery::dialog(*name, search, &self.library, screen)
            }
            DialogKind::Calendar(shown) => self.today.calendar(*shown, screen),
            DialogKind::Day(day) => today::day_dialog(*day, &self.library, screen),
        }
    }
}

/// Something that draws with the pictures and the type that the launcher needs, on any thread.
pub fn sample(registry: &Registry) -> impl FnOnce() -> Canvas + Send + use<> {
    let covers: Vec<_> =
        registry.entries().iter().filter(|it| it.has_tile()).map(|it| it.cover).collect();
    move || {
        let mut canvas = Canvas::new(Screen::new(WINDOW, Lang::ENGLISH), Detail::Picture);
        let rect = Rect::new(0.0, 0.0, 180.0, 120.0);
        covers.into_iter().for_each(|cover| cover(&mut canvas, rect));
        canvas.sprite(Icon::Play.sprite(), Rect { w: 24.0, h: 24.0, ..rect });
        canvas.text("A", rect, TextStyle::BODY);
        canvas
    }
}

/// What a key, the wheel or a swipe stands for, apart from any control.
fn gesture(event: &Event, has_pages: bool) -> Option<Action> {
    match event {
        Event::Key(press) if !press.is_repeat => match press.key {
            Key::Escape => Some(Action::Ask(Request::Back)),
            Key::Char('v') if press.ctrl => Some(Action::Ask(Request::PasteLink)),
            Key::PageUp if has_pages => Some(Action::TurnPage(-1)),
            Key::PageDown if has_pages => Some(Action::TurnPage(1)),
            _ => None,
        },
        Event::Paste(text) => Some(Action::Ask(Request::Follow(text.clone()))),
        Event::Wheel { steps, .. } if has_pages && steps.abs() >= 0.5 => {
            Some(Action::TurnPage(-steps.signum() as isize))
        }
        Event::Pointer(pointer) if has_pages && pointer.phase == Phase::Up => {
            let moved = pointer.at.x - pointer.origin.x;
            (moved.abs() >= SWIPE_LENGTH).then_some(Action::TurnPage(-moved.signum() as isize))
        }
        _ => None,
    }
}

fn pager(layout: &Layout, lang: Lang) -> Vec<Control<Action>> {
    let Some(mut rect) = layout.pager else { return Vec::new() };
    let back = rect.cut_left(TOUCH_SIZE);
    let forward = rect.cut_right(TOUCH_SIZE);
    let count = format!("{} / {}", layout.page + 1, layout.pages);
    vec![
        Control::icon_button(back, Icon::Left, PREVIOUS_PAGE.of(lang), Action::TurnPage(-1))
            .enabled(layout.page > 0),
        Control::label(rect, count, TextStyle::BODY.bold().centred()),
        Control::icon_button(forward, Icon::Right, NEXT_PAGE.of(lang), Action::TurnPage(1))
            .enabled(layout.page + 1 < layout.pages),
    ]
}
