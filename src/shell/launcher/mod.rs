//! The first screen: a tile for each game.

mod brand;
mod layout;
mod tile;

use super::Program;
use super::request::Request;
use super::settings::Settings;
use super::strings::*;
use crate::kit::ui::{Control, Icon, Reply, TOUCH_SIZE, UI, Ui};
use crate::kit::{
    Canvas, Color, Context, Event, Key, Lang, Phase, Phrase, RectExt, Screen, TextStyle, Vec2,
    vec2, words,
};
use crate::registry::Entry;
use brand::Brand;
use layout::Layout;
use tile::Tile;

/// The size of the launcher's window.
pub const WINDOW: Vec2 = vec2(1000.0, 700.0);

/// How far sideways a finger must go to turn a page.
const SWIPE_LENGTH: f32 = 60.0;

/// What a control of the launcher stands for.
#[derive(Clone)]
enum Action {
    Ask(Request),
    TurnPage(isize),
}

/// The launcher's state.
pub struct Launcher {
    brand: Brand,
    tiles: Vec<Tile>,
    page: usize,
    ui: Ui,
}

impl Launcher {
    /// Each game comes with whether it has one to continue. A family gathers at its first member.
    pub fn new(program: &Program, games: impl IntoIterator<Item = (Entry, bool)>) -> Self {
        let mut tiles: Vec<Tile> = Vec::new();
        for (entry, is_begun) in games {
            let tile = Tile { entry, is_begun };
            let last_relative = tiles.iter().rposition(|other| other.entry.family == entry.family);
            tiles.insert(last_relative.map_or(tiles.len(), |index| index + 1), tile);
        }
        Self { brand: Brand::of(program), tiles, page: 0, ui: Ui::with_arrows() }
    }

    /// Says anew which games have one to continue.
    pub fn mark_begun(&mut self, is_begun: impl Fn(&Entry) -> bool) {
        for tile in &mut self.tiles {
            tile.is_begun = is_begun(&tile.entry);
        }
    }

    pub fn handle(
        &mut self,
        event: &Event,
        settings: &Settings,
        ctx: &mut Context,
    ) -> Option<Request> {
        let layout = self.layout(ctx.screen());
        let controls = self.controls(&layout, ctx.lang(), settings);
        let pressed = match self.ui.handle(event, &controls, ctx) {
            Reply::Action(action) => Some(action),
            Reply::Consumed | Reply::Ignored => None,
        };
        match gesture(event, layout.pages > 1).or(pressed)? {
            Action::Ask(request) => Some(request),
            Action::TurnPage(step) => {
                self.page = layout.page.saturating_add_signed(step).min(layout.pages - 1);
                None
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings) {
        let screen = canvas.screen();
        let layout = self.layout(screen);
        let (centre, edge) = (Color::from_hex(0x2A5560), Color::from_hex(0x13262D));
        canvas.backdrop(UI.sprite("paper-tile"), 108.0, screen.bounds, centre, edge);
        self.brand.draw(canvas, layout.brand);
        self.ui.draw(canvas, &self.controls(&layout, screen.lang, settings));
    }

    fn layout(&self, screen: Screen) -> Layout {
        let families = Vec::from_iter(self.tiles.iter().map(|tile| tile.entry.family));
        Layout::new(screen, &families, self.page)
    }

    fn controls(&self, layout: &Layout, lang: Lang, settings: &Settings) -> Vec<Control<Action>> {
        let is_roomy =
            layout.tiles.iter().all(|(_, rect)| rect.size().cmpge(tile::ROOMY_SIZE).all());
        let tiles = layout.tiles.iter().map(|&(index, rect)| {
            let tile = self.tiles[index];
            let open = Action::Ask(Request::Open(tile.entry.id));
            let draw = move |canvas: &mut Canvas, rect| tile.draw(canvas, rect, is_roomy);
            Control::picture(rect, tile.entry.name.of(lang), open, draw)
        });
        tiles.chain(toolbar(layout, lang, settings)).chain(pager(layout, lang)).collect()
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

fn toolbar(layout: &Layout, lang: Lang, settings: &Settings) -> Vec<Control<Action>> {
    let other_lang = if lang == Lang::Ru { Lang::En } else { Lang::Ru };
    let (speaker, sound_state) = if settings.muted { (Icon::Mute, OFF) } else { (Icon::Sound, ON) };
    let toggle_sound = Request::Change(settings.with_sound_toggled());
    let button = |index: usize, icon, label: Phrase, request| {
        Control::icon_button(layout.buttons[index], icon, label.of(lang), Action::Ask(request))
    };
    vec![
        button(0, Icon::Globe, OTHER_LANGUAGE, Request::ChooseLang(other_lang)),
        button(1, speaker, SOUND, toggle_sound).spoken_note(sound_state.of(lang)),
        button(2, Icon::Settings, words::SETTINGS, Request::OpenMenu),
    ]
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

#[cfg(test)]
mod tests {
    use crate::registry::Registry;
    use crate::testing::Setup;

    #[test]
    fn a_screen_reader_is_told_whether_the_sound_is_on() {
        let mut player = Setup::new(Registry::default()).launcher();
        for state in ["On", "Off", "On"] {
            let outline = player.outline();
            let button = outline.nodes().iter().find(|node| node.name == "Sound");
            assert_eq!(button.unwrap().note, state);
            player.activate("button Sound");
        }
    }
}
