//! The one menu, with everything that is used once a game or less.

use super::super::action::{Action, DialogKind, SettingsTab, StatisticsTab};
use super::super::review::REVIEW;
use super::super::strings::*;
use super::strings::*;
use crate::games::patience::hints::HelpRequest;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Dialog, Icon};
use crate::kit::{Canvas, Color, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, words};

const TILE_HEIGHT: f32 = 88.0;

pub fn build(session: &Session, screen: Screen) -> Dialog<Action> {
    let (lang, play) = (screen.lang, session.play());
    let (can_restart, can_help) = (play.log_position() > 0, play.can_be_helped());
    let settings = Action::Open(DialogKind::Settings(SettingsTab::Looks));
    let review = if play.table().is_won() { REVIEW } else { RESCUE };
    let entries = [
        (Icon::Plus, 0xF4B740, NEW_GAME_SHEET, Action::OpenNewGame, true),
        (Icon::Restart, 0xF29562, RESTART, Action::Restart, can_restart),
        (Icon::Eye, 0x7CC4FF, SHOW_ME, Action::Ask(HelpRequest::ShowMe), can_help),
        (
            Icon::Rewind,
            0x7CC4FF,
            review,
            Action::OpenReview(None),
            can_restart && !play.is_practice(),
        ),
        (Icon::Folder, 0x7FD08D, MY_GAMES, Action::OpenMyGames, true),
        (
            Icon::Stats,
            0x7FD08D,
            STATISTICS,
            Action::Open(DialogKind::Statistics(StatisticsTab::Figures)),
            true,
        ),
        (Icon::Settings, 0xC9B6F2, words::SETTINGS, settings, true),
        (Icon::Help, 0xC9B6F2, words::HELP, Action::Open(DialogKind::Help), true),
    ];
    let (width, columns) = if super::is_low(screen) { (620.0, 4) } else { (360.0, 2) };
    let mut dialog = Dialog::with_width(screen, width, MENU.of(lang), Action::CloseDialog);
    for line in entries.chunks(columns) {
        dialog = dialog.row(TILE_HEIGHT + 2.0, |row| {
            let cells = Rect { h: TILE_HEIGHT, ..row }.columns(columns, 8.0).into_iter().zip(line);
            let tile = |(cell, &(icon, color, label, ref action, is_enabled)): (
                Rect,
                &(_, _, _, Action, _),
            )| {
                let label: &str = Phrase::of(label, lang);
                let draw = move |canvas: &mut Canvas, rect: Rect| {
                    draw_tile(canvas, rect, icon, Color::from_hex(color), label);
                };
                Control::picture(cell, label, action.clone(), draw).enabled(is_enabled)
            };
            cells.map(tile).collect()
        });
    }
    dialog
}

fn draw_tile(canvas: &mut Canvas, mut rect: Rect, icon: Icon, color: Color, label: &str) {
    canvas.rect(rect, 11.0, theme::mix(theme::TEAL, color, 0.13));
    let line = rect.cut_bottom(32.0).inset_by(4.0, 0.0);
    let disc = Rect::around(rect.center() + Vec2::Y * 4.0, Vec2::splat(42.0));
    canvas.gradient(disc, 21.0, theme::mix(color, theme::WHITE, 0.3), color);
    canvas.tinted(icon.sprite(), disc.inset(9.0), theme::INK);
    canvas.text(label, line, TextStyle::BODY.bold().centred());
}
