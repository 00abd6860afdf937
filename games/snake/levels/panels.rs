//! The menu bar over the field and the status bar under it, on a screen with room for them.

use super::rules::{Campaign, FIELD, LAST_LEVEL, MEALS_PER_LEVEL};
use super::settings::{Action, Choice, Tab};
use super::strings::*;
use crate::games::snake::screen::{ART, View, WALL, draw_readout};
use crate::kit::ui::{Control, Icon, Layers, Menu, TOUCH_SIZE};
use crate::kit::{
    Canvas, Lang, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};

const GAP: f32 = 8.0;
/// The least screen that has room for both bars.
const ROOMY: Vec2 = vec2(600.0, 600.0);
const STATUS_HEIGHT: f32 = 66.0;
/// The strip for the bar that shows the way to the next level.
const PROGRESS_HEIGHT: f32 = 18.0;
const VALUE_SIZE: f32 = 18.0;
const LEAST_GAP: f32 = 12.0;
const SIGN_SIZE: f32 = 32.0;
/// A sign and the space between it and its words.
const SIGN_WIDTH: f32 = SIGN_SIZE + 9.0;

/// The places of the field and the two bars.
pub struct Panels {
    pub field: Rect,
    /// The strip behind the menus, out to the edges of the screen.
    pub bar: Rect,
    menus: Rect,
    pub status: Rect,
}

impl Panels {
    pub fn of(screen: Screen) -> Option<Self> {
        let mut room = Some(screen.safe)
            .filter(|safe| !screen.is_portrait() && safe.size().cmpge(ROOMY).all())?;
        let menus = room.cut_top(TOUCH_SIZE + 4.0).inset(2.0);
        let bar = Rect { h: room.y, ..screen.bounds };
        room = room.inset(GAP);
        let strip = room.cut_bottom(STATUS_HEIGHT);
        room.cut_bottom(GAP);
        // The cells are a whole number of pixels.
        let cells = View::cells_of(FIELD, false);
        let cell = (room.size() / (cells + 2.0 * WALL * cells.x)).min_element().floor();
        let mut field = Rect::around(room.center(), cells * cell);
        field.move_to(field.point().round());
        let width = (field.w * (1.0 + 2.0 * WALL)).max(660.0).min(strip.w);
        Some(Self { field, bar, menus, status: Rect::around(strip.center(), vec2(width, strip.h)) })
    }

    /// The menus and the buttons beside them, followed by `more` controls.
    pub fn layers(
        &self,
        (pause_icon, pause, can_pause): (Icon, Phrase, bool),
        more: Vec<Control<Action>>,
        lang: Lang,
    ) -> Layers<Action> {
        let mut rest = self.menus;
        let button = |rect, icon, label: Phrase, action| {
            Control::icon_button(rect, icon, label.of(lang), action).quiet()
        };
        let mut controls = vec![
            button(rest.cut_left(TOUCH_SIZE), Icon::Home, words::ALL_GAMES, Action::Leave),
            button(rest.cut_right(TOUCH_SIZE), pause_icon, pause, Action::Proceed)
                .enabled(can_pause)
                .repeatable(),
            button(
                rest.cut_right(TOUCH_SIZE),
                Icon::Globe,
                words::PROGRAM_MENU,
                Action::ProgramMenu,
            ),
            button(rest.cut_right(TOUCH_SIZE), Icon::Folder, words::MY_GAMES, Action::OpenMyGames),
        ];
        controls.extend(more);
        let menus = [
            Menu::new(GAME_MENU.of(lang))
                .item(START_NEW_GAME.of(lang), "Ctrl+N", Action::NewGame)
                .item(words::EXIT.of(lang), "Ctrl+X", Action::Exit),
            Menu::command(words::SETTINGS.of(lang), Action::Own(Choice::Show(Tab::Rules))),
            Menu::new(ABOUT_MENU.of(lang)).item(words::HELP.of(lang), "F1", Action::Help).item(
                VERSION_ITEM.of(lang),
                "",
                Action::Own(Choice::OpenVersion),
            ),
        ];
        Layers::new(controls).menus(rest, menus)
    }
}

/// A value under its caption.
struct StatusItem {
    /// The sprite beside it.
    sign: &'static str,
    caption: &'static str,
    value: String,
    /// The value that room is kept for, so that nothing moves during a game.
    widest: &'static str,
}

impl StatusItem {
    fn width(&self) -> f32 {
        let value = TextStyle::sized(VALUE_SIZE).bold().width(self.widest);
        value.max(TextStyle::CAPTION.width(self.caption))
    }
}

/// Draws the bars, with the figures of a game and the most meals of any since the program was opened.
pub fn draw(canvas: &mut Canvas, layout: &Panels, game: &Campaign, record_of_run: u64) {
    let lang = canvas.lang();
    let figures = [
        ("apple", MEALS, game.meals().to_string(), "200"),
        (
            "basket",
            LEVEL_MEALS,
            format!("{} / {MEALS_PER_LEVEL}", game.meals_of_level()),
            "20 / 20",
        ),
        ("heart", LIVES, game.lives().to_string(), "0"),
        ("flag", LEVEL, format!("{} / {LAST_LEVEL}", game.level()), "10 / 10"),
        ("star", RECORD_OF_RUN, record_of_run.to_string(), "200"),
    ];
    let figures = figures.map(|(sign, caption, value, widest)| StatusItem {
        sign,
        caption: caption.of(lang),
        value,
        widest,
    });
    // A second coat keeps the small captions legible over snow and sand.
    canvas.rect(layout.status, 16.0, theme::INK.with_alpha(0.6));
    canvas.panel(layout.status);
    let mut row = layout.status.inset_by(4.0, 3.0);
    draw_progress(
        canvas,
        row.cut_bottom(PROGRESS_HEIGHT).inset_by(10.0, 0.0),
        game.meals_of_level(),
    );
    draw_row(canvas, row, &figures);
    canvas.rect(layout.bar, 0.0, theme::INK.with_alpha(0.88));
}

/// Draws the way to the next level: a piece for each meal, and a flag at the end.
fn draw_progress(canvas: &mut Canvas, mut rect: Rect, meals: u32) {
    let flag = rect.cut_right(rect.h).offset(vec2(2.0, -2.0));
    canvas.sprite(ART.sprite("flag"), flag);
    let track = Rect::around(rect.center() - Vec2::Y, vec2(rect.w, 7.0));
    for (piece, meal) in track.columns(MEALS_PER_LEVEL as usize, 2.0).into_iter().zip(0..) {
        if meal < meals {
            canvas.rect(piece, 3.0, theme::AMBER);
            canvas.mark("piece of the way", piece);
        } else {
            canvas.rect(piece, 3.0, theme::WHITE.with_alpha(0.2));
        }
    }
}

/// Spreads figures evenly over `rect`. If they are too wide for it, they all shrink alike.
fn draw_row(canvas: &mut Canvas, rect: Rect, figures: &[StatusItem]) {
    let (count, words) = (figures.len() as f32, figures.iter().map(StatusItem::width).sum::<f32>());
    let zoom = (rect.w / (words + count * (SIGN_WIDTH + LEAST_GAP))).clamp(0.5, 1.0);
    let mut row = Rect::around(Vec2::ZERO, rect.size() / zoom);
    let (spare, style) = ((row.w - words) / count, TextStyle::sized(VALUE_SIZE).bold());
    canvas.placed(rect.center(), zoom, |canvas| {
        for figure in figures {
            let mut rect = row.cut_left(figure.width() + spare);
            rect.cut_left((spare - SIGN_WIDTH) / 2.0);
            let spot = rect.cut_left(SIGN_WIDTH).cut_left(SIGN_SIZE).fit(Vec2::ONE);
            canvas.sprite(ART.sprite(figure.sign), spot);
            draw_readout(canvas, rect, figure.caption, &figure.value, style);
        }
    });
}
