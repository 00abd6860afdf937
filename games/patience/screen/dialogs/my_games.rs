//! The list of unfinished games, each with its picture.

use super::super::action::Action;
use super::super::geometry::{Arrangement, Geometry};
use super::super::strings::*;
use super::super::{art, messages, status};
use crate::games::patience::model::{Play, Table};
use crate::games::patience::saves::{Comforts, Session};
use crate::kit::ui::{Control, Dialog};
use crate::kit::{
    Canvas, Deck, Lang, Rect, RectExt, Screen, TextStyle, Vec2, clock_text, theme, vec2,
};
use std::rc::Rc;

const ROW_HEIGHT: f32 = 96.0;
/// The proportions of a picture.
const PICTURE_SHAPE: Vec2 = vec2(13.0, 9.0);
/// The sizes at which a picture is drawn, before it is shrunk.
const CARD_WIDTH: f32 = 60.0;
const COLUMN_PITCH: f32 = 66.0;
/// How much shows of a face-down and of a face-up card there.
const EDGE: f32 = 8.0;
const STRIP: f32 = 26.0;

pub fn build(games: &[Rc<Play>], session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let mut dialog = super::titled(MY_GAMES, screen);
    if games.is_empty() {
        return dialog.text(NO_KEPT_GAMES.of(lang)).picture(4.0, |_, _| {});
    }
    let (geometry, comforts) = (session.patience.geometry, session.comforts);
    let on_table = (session.play().terms(), session.play().marks.attempt);
    for play in games {
        let is_on_table = (play.terms(), play.marks.attempt) == on_table;
        let shown = if is_on_table { Rc::new(session.play().clone()) } else { Rc::clone(play) };
        let draw =
            move |canvas: &mut Canvas, row: Rect| draw_row(canvas, row, &shown, geometry, comforts);
        let control = |row: Rect| {
            Control::picture(
                row.inset_by(-4.0, 2.0),
                title(play, lang),
                Action::Resume(Rc::clone(play)),
                draw,
            )
        };
        dialog = dialog.row(ROW_HEIGHT, |row| vec![control(row).selected(is_on_table)]);
    }
    dialog
}

fn title(play: &Play, lang: Lang) -> String {
    match play.marks.day {
        Some(day) => messages::date(day, lang),
        None => DEAL_LABEL.fill(lang, &[&play.terms().number]),
    }
}

fn draw_row(
    canvas: &mut Canvas,
    row: Rect,
    play: &Play,
    geometry: &dyn Geometry,
    comforts: Comforts,
) {
    let lang = canvas.lang();
    canvas.rect(row, 11.0, theme::SLATE);
    let mut area = row.inset(4.0);
    let picture = area.cut_left((area.h * PICTURE_SHAPE.x / PICTURE_SHAPE.y).min(area.w * 0.42));
    canvas.framed(picture, |canvas, picture| {
        art::draw_cloth(canvas, comforts.cloth, picture);
        draw_table(canvas, picture.inset(4.0), play.table(), geometry, comforts.deck());
    });
    area.cut_left(8.0);
    let lines = area.inset_by(0.0, 8.0).rows(3, 0.0);
    let figures =
        format!("{} · {}", MOVES.count(lang, play.moves() as u64), clock_text(play.clock()));
    let mut notes = Vec::from_iter(status::variant_titles(play, lang));
    notes.extend(play.marks.is_helped.then(|| HELPED.of(lang)));
    let drop = vec2(0.0, if notes.is_empty() { lines[2].h / 2.0 } else { 0.0 });
    canvas.text(&title(play, lang), lines[0].offset(drop), TextStyle::BODY.bold());
    canvas.text(&figures, lines[1].offset(drop), TextStyle::sized(14.0));
    canvas.text(&notes.join(" · "), lines[2], TextStyle::CAPTION.color(theme::CREAM));
}

/// The position in small, drawn at a usual size and shrunk to the picture's width.
fn draw_table(
    canvas: &mut Canvas,
    picture: Rect,
    table: &Table,
    geometry: &dyn Geometry,
    deck: Deck,
) {
    let card = Deck::SHAPE * CARD_WIDTH / Deck::SHAPE.x;
    let width = (table.piles().count() - 1) as f32 * COLUMN_PITCH + CARD_WIDTH;
    canvas.placed(picture.point(), picture.w / width, |canvas| {
        for place in table.places() {
            let stack = table.stack(place);
            let mut corner = geometry.slot(place, Arrangement::Above) * vec2(COLUMN_PITCH, card.y);
            let at = |corner: Vec2| Rect::new(corner.x, corner.y, card.x, card.y);
            canvas.rect(at(corner), Deck::radius(card.x), theme::BLACK.with_alpha(0.2));
            let first = if place.is_pile() { 0 } else { stack.cards().len().saturating_sub(1) };
            for (depth, piece) in stack.cards().iter().enumerate().skip(first) {
                if depth < stack.face_down().len() {
                    deck.draw_back(canvas, at(corner));
                    corner.y += EDGE;
                } else {
                    deck.draw_face(canvas, piece.face(), at(corner));
                    corner.y += STRIP;
                }
            }
        }
    });
}
