//! The dialog of settings with its three tabs, and the game's picture.

use super::pictures::Pictures;
use super::rules::Setting;
use super::save::Preferences;
use super::strings::*;
use crate::games::snake::play::Action::{Close, Own};
use crate::games::snake::rules::Cell;
use crate::games::snake::screen::{Look, Part, Still, draw_sample};
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Color, Direction, Lang, Rect, RectExt, Screen, TextStyle, vec2, words};

const GROUNDS: [u32; 5] = [Look::GARDEN.ground, 0x4A3426, 0x27406E, 0x4E3566, 0xE9DCC0];
/// Every tab is as high as the others, so that the row of tabs stays under the pointer.
const NOTE_HEIGHT: f32 = 70.0;
const PREVIEW_HEIGHT: f32 = 68.0;
const PREVIEW: Still = Still {
    view: vec2(11.0, 3.2),
    head: Cell::new(11, 10),
    path: &[(Direction::Right, 5)],
    food: Cell::new(14, 10),
    obstacles: &[Cell::new(13, 9)],
};

/// A page of the settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Rules,
    Ground,
    Pictures,
}

/// What only Snake with levels can be asked for.
#[derive(Clone, Copy)]
pub enum Choice {
    OpenVersion,
    Show(Tab),
    Set(Setting, u32),
    /// Gives the field the colour `0xRRGGBB`, or with `None` each level's own.
    Paint(Option<u32>),
    /// Picks the picture that a dropped file replaces.
    Select(Part),
    /// Asks for a picture file.
    Choose(Part),
    /// Goes back to the built-in picture.
    Reset(Part),
}

/// Any action of Snake with levels.
pub type Action = crate::games::snake::play::Action<Choice>;

/// What the settings show.
pub struct Settings<'a> {
    pub preferences: &'a Preferences,
    pub pictures: &'a Pictures,
    /// The look of the level under the dialog.
    pub look: Look,
}

impl Settings<'_> {
    /// The dialog, open at one tab.
    pub fn dialog(&self, open: Tab, screen: Screen) -> Dialog<Action> {
        let lang = screen.lang;
        let tabs =
            [(Tab::Rules, RULES_TAB), (Tab::Ground, GROUND_TAB), (Tab::Pictures, PICTURES_TAB)];
        let tabs = tabs.map(|(tab, name)| (name.of(lang), tab == open, Own(Choice::Show(tab))));
        let dialog = Dialog::new(screen, words::SETTINGS.of(lang), Close)
            .tabs(tabs)
            .primary(words::DONE.of(lang), Close);
        match open {
            Tab::Rules => {
                let dialog = Setting::ALL
                    .into_iter()
                    .fold(dialog, |dialog, it| self.add_stepper(dialog, it, lang));
                add_note(dialog, RULES_NOTE.of(lang).into())
            }
            Tab::Ground => {
                let (look, skin) = (self.look, self.pictures.skin().clone());
                let preview = move |canvas: &mut Canvas, rect: Rect| {
                    canvas
                        .framed(rect, |canvas, rect| PREVIEW.draw(canvas, rect, &look, &skin, &[]));
                };
                let has_own_colours = self.preferences.ground.is_none();
                let toggle = Own(Choice::Paint(has_own_colours.then_some(look.ground)));
                dialog
                    .picture(PREVIEW_HEIGHT, preview)
                    .toggle(OWN_COLOURS.of(lang), has_own_colours, toggle)
                    .color_picker(look.ground, &GROUNDS, |ground| Own(Choice::Paint(Some(ground))))
            }
            Tab::Pictures => {
                let add = |dialog: Dialog<_>, part| {
                    dialog.row(TOUCH_SIZE, |rect| self.picture_row(rect, part, lang))
                };
                let drop_note = if screen.is_touch { "" } else { DROP_NOTE.of(lang) };
                add_note(
                    Part::ALL.into_iter().fold(dialog, add),
                    format!("{} {drop_note}", PICTURES_NOTE.of(lang)).trim_end().into(),
                )
            }
        }
    }

    fn add_stepper(&self, dialog: Dialog<Action>, setting: Setting, lang: Lang) -> Dialog<Action> {
        let (value, range) = (self.preferences.setup().get(setting), setting.range());
        let (stride, unit) = if setting == Setting::Speed { (5, "%") } else { (1, "") };
        let less = (value > *range.start()).then(|| Own(Choice::Set(setting, value - stride)));
        let more = (value < *range.end()).then(|| Own(Choice::Set(setting, value + stride)));
        dialog.stepper(setting_name(setting).of(lang), format!("{value}{unit}"), less, more)
    }

    fn picture_row(&self, mut rect: Rect, part: Part, lang: Lang) -> Vec<Control<Action>> {
        let (skin, look) = (self.pictures.skin().clone(), self.look);
        let (name, loading) = (part_name(part).of(lang), self.pictures.loading());
        let can_reset = skin.own(part).is_some() && loading.is_none();
        let label = if loading == Some(part) { LOADING.of(lang) } else { name };
        let draw = move |canvas: &mut Canvas, mut rect: Rect| {
            let sample = rect.cut_left(rect.h);
            canvas.rect(sample, 10.0, Color::from_hex(look.ground));
            draw_sample(canvas, &skin, &look, part, sample.inset(4.0));
            canvas.text(label, rect.inset_by(10.0, 0.0), TextStyle::BODY);
        };
        let buttons = rect.cut_right(2.0 * TOUCH_SIZE + 8.0).columns(2, 8.0);
        rect.cut_right(8.0);
        vec![
            Control::picture(rect, name, Own(Choice::Select(part)), draw)
                .selected(part == self.pictures.selected()),
            Control::icon_button(
                buttons[0],
                Icon::Folder,
                CHOOSE_FILE.fill(lang, &[&name]),
                Own(Choice::Choose(part)),
            )
            .enabled(loading.is_none()),
            Control::icon_button(
                buttons[1],
                Icon::Undo,
                RESET.fill(lang, &[&name]),
                Own(Choice::Reset(part)),
            )
            .enabled(can_reset),
        ]
    }
}

fn add_note(dialog: Dialog<Action>, note: String) -> Dialog<Action> {
    dialog.picture(NOTE_HEIGHT, move |canvas, rect| {
        let style = TextStyle::CAPTION;
        canvas.paragraph(
            &note,
            rect.inset_by(0.0, (rect.h - style.height(&note, rect.w)) / 2.0),
            style,
        );
    })
}

/// Fills `rect` with a snake that winds between stones.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    use Direction::{Down, Right, Up};
    const STILL: Still = Still {
        view: vec2(9.6, 6.4),
        head: Cell::new(11, 9),
        path: &[(Right, 2), (Up, 3), (Right, 2), (Down, 3), (Right, 7)],
        food: Cell::new(14, 9),
        obstacles: &[Cell::new(11, 11), Cell::new(13, 12), Cell::new(8, 8), Cell::new(6, 11)],
    };
    STILL.draw_cover(
        canvas,
        rect,
        &Look { obstacle: "rock", grid: 0.12, ..Look::GARDEN.on_ground(0x27406E) },
        &[],
    );
}
