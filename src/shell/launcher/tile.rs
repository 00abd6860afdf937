//! The launcher's tiles, and the banner that offers one game first.

use super::library::{Game, Tile};
use super::{Action, DialogKind};
use crate::kit::ui::{Control, Icon};
use crate::kit::{Canvas, Color, Lang, Plural, Rect, RectExt, TextStyle, Vec2, theme, vec2, words};
use crate::shell::request::Request;
use std::rc::Rc;

pub const BANNER_ID: &str = "banner";

crate::phrases! {
    PLAY = "Play";
    /// For a screen reader. It takes a game's name.
    CONTINUE_GAME = "Continue {}";
    /// For a screen reader. A game's name cannot be inflected, so "Play: {}" may suit better.
    PLAY_GAME = "Play {}";
}

/// How many different games a gallery has.
const GAMES: Plural = Plural::new("{} game", "{} games");
const RADIUS: f32 = 13.0;

impl Tile {
    pub(super) fn control(&self, rect: Rect, lang: Lang) -> Control<Action> {
        match self.clone() {
            Self::Game(game) => {
                let entry = game.entry;
                let draw = move |canvas: &mut Canvas, rect| {
                    canvas.mark(format_args!("tile {}", entry.id), rect);
                    let label = Label {
                        name: entry.name.of(lang),
                        progress: game.progress(lang),
                        blurb: entry.blurb.map(|blurb| blurb.of(lang)),
                        is_begun: game.is_begun(),
                    };
                    draw_tile(canvas, rect, &label, entry.cover);
                };
                let open = Action::Ask(Request::Open(entry.id, None));
                Control::picture(rect, entry.name.of(lang), open, draw).id(entry.id)
            }
            Self::Gallery(name, games) => {
                let draw = move |canvas: &mut Canvas, rect| {
                    let label = Label {
                        name: name.of(lang),
                        progress: Some(GAMES.count(lang, games.len() as u64)),
                        blurb: None,
                        is_begun: games
                            .iter()
                            .any(|game| game.is_begun() && !game.entry.has_tile()),
                    };
                    // The picture is that of a game which no other tile shows.
                    let shown =
                        games.iter().find(|game| !game.entry.has_tile()).unwrap_or(&games[0]);
                    draw_tile(canvas, rect, &label, shown.entry.cover);
                };
                let open = Action::Open(DialogKind::Gallery { name, search: String::new() });
                Control::picture(rect, name.of(lang), open, draw)
            }
        }
    }
}

/// The words on a tile.
struct Label {
    name: &'static str,
    progress: Option<String>,
    /// It stands in for the progress, where there is room.
    blurb: Option<&'static str>,
    is_begun: bool,
}

/// A large tile has a line under its name. A small one has its progress on the picture.
fn draw_tile(canvas: &mut Canvas, rect: Rect, label: &Label, cover: fn(&mut Canvas, Rect)) {
    draw_shadow(canvas, rect, RADIUS);
    let is_large = rect.w >= 150.0 && rect.h >= 150.0;
    let (margin, height, size, badge) = match rect.h {
        _ if is_large => (5.0, 48.0, 17.0, 23.0),
        120.0.. => (4.0, 36.0, 14.0, 19.0),
        _ => (4.0, 26.0, 13.0, 19.0),
    };
    let mut picture = rect.inset(margin);
    // Nothing is painted under the picture: on a software driver every layer slows the start.
    canvas.outline(rect, RADIUS, margin, theme::CREAM);
    let strip = picture.cut_bottom(height);
    canvas.rect(strip.inset_by(-1.0, -4.0).offset(vec2(0.0, -3.0)), 5.0, theme::CREAM);
    let mut text = strip.inset_by(2.0, 0.0).offset(vec2(0.0, 2.0));
    draw_framed(canvas, picture, theme::CREAM, cover);

    let name = TextStyle::sized(size).bold().color(theme::INK).centred();
    let small = TextStyle::sized(12.0).color(theme::SLATE).centred();
    let blurb = label.blurb.filter(|blurb| small.width(blurb) * 0.85 <= text.w);
    let mut badges = picture.inset(margin);
    match label.progress.as_deref().or(blurb) {
        Some(note) if is_large && name.width(label.name) * 0.8 <= text.w => {
            canvas.text(label.name, text.cut_top(height * 0.56), name);
            canvas.text(note, text.offset(vec2(0.0, -3.0)), small);
        }
        _ => {
            draw_name(canvas, label.name, text, name);
            if let Some(progress) = &label.progress {
                let place = badges.cut_top(badge);
                draw_badge(canvas, progress, place, theme::INK.with_alpha(0.88), theme::CREAM);
            }
        }
    }
    if label.is_begun {
        draw_continue(canvas, badges.cut_bottom(badge));
    }
}

/// A name on one line if it all but fits, and otherwise on two.
pub fn draw_name(canvas: &mut Canvas, name: &str, rect: Rect, style: TextStyle) {
    let middle = |&(at, _): &(usize, &str)| at.abs_diff(name.len() / 2);
    let space = name.match_indices(' ').min_by_key(middle);
    let Some((at, _)) = space.filter(|_| style.width(name) * 0.95 > rect.w) else {
        return canvas.text(name, rect, style);
    };
    let mut style = style;
    style.size = (rect.h * 0.42).min(style.size);
    let lines = Rect::around(rect.center(), vec2(rect.w, style.size * 2.2)).rows(2, 0.0);
    let draw = |canvas: &mut Canvas| {
        canvas.text(&name[..at], lines[0], style);
        canvas.text(&name[at + 1..], lines[1], style);
    };
    canvas.described(rect, || name.to_owned(), draw);
}

/// Marks a game that is unfinished, at the right of `place`.
pub fn draw_continue(canvas: &mut Canvas, place: Rect) {
    draw_badge(canvas, words::CONTINUE.of(canvas.lang()), place, theme::AMBER, theme::INK);
}

/// A word on a pill, at the right of `place`.
fn draw_badge(canvas: &mut Canvas, text: &str, mut place: Rect, fill: Color, ink: Color) {
    let style = TextStyle::sized((place.h * 0.55).round()).bold().color(ink).centred();
    let badge = place.cut_right(style.width(text) + place.h * 0.8);
    canvas.glow(badge.offset(vec2(0.0, 1.5)), badge.h / 2.0, 5.0, theme::BLACK.with_alpha(0.35));
    canvas.rect(badge, badge.h / 2.0, fill);
    canvas.text(text, badge.inset_by(3.0, 0.0), style);
}

/// A shadow along the lower edge.
pub fn draw_shadow(canvas: &mut Canvas, mut rect: Rect, radius: f32) {
    let edge = rect.cut_bottom(2.0 * radius);
    canvas.glow(edge.offset(vec2(0.0, 5.0)), radius, 14.0, theme::BLACK.with_alpha(0.4));
}

/// Draws a cover. Clipping is square, so a frame of this colour rounds its corners.
pub fn draw_framed(canvas: &mut Canvas, rect: Rect, frame: Color, cover: fn(&mut Canvas, Rect)) {
    canvas.rect(rect, 0.0, theme::SLATE);
    canvas.unspoken(|canvas| canvas.clipped(rect, |canvas| cover(canvas, rect)));
    canvas.outline(rect.inset(-3.0), 11.0, 3.6, frame);
}

/// The game to continue, or to play, as one large button.
pub(super) fn banner(rect: Rect, game: &Rc<Game>, lang: Lang) -> Control<Action> {
    let (verb, label) =
        if game.summary.is_mid_game { (words::CONTINUE, CONTINUE_GAME) } else { (PLAY, PLAY_GAME) };
    let (entry, game) = (game.entry, Rc::clone(game));
    let draw = move |canvas: &mut Canvas, rect| {
        canvas.unspoken(|canvas| draw_banner(canvas, rect, &game, verb.of(lang)));
    };
    let label = label.fill(lang, &[&entry.name.of(lang)]);
    Control::picture(rect, label, Action::Ask(Request::Open(entry.id, None)), draw).id(BANNER_ID)
}

fn draw_banner(canvas: &mut Canvas, rect: Rect, game: &Game, verb: &str) {
    let (lang, is_tall) = (canvas.lang(), rect.h >= 120.0);
    let (light, radius) = (theme::mix(theme::AMBER, theme::WHITE, 0.35), 16.0);
    draw_shadow(canvas, rect, radius);
    canvas.rect(rect, radius, theme::mix(theme::AMBER, theme::CORAL, 0.3));
    let mut area = Rect { h: rect.h - 4.0, ..rect };
    canvas.gradient(area, radius, light, theme::AMBER);
    area = area.inset(if is_tall { 13.0 } else { 8.0 });
    let picture = area.cut_left((area.h * 1.35).min(area.w * if is_tall { 0.52 } else { 0.27 }));
    draw_framed(canvas, picture, theme::CREAM, game.entry.cover);
    area.cut_left(if is_tall { 18.0 } else { 12.0 });

    let side = if is_tall { 48.0 } else { area.h.min(42.0) };
    let button = match is_tall {
        true => area.cut_bottom(side).cut_right(side),
        false if area.w < 170.0 => Rect::default(),
        false => area.cut_right(side + 4.0).fit(Vec2::ONE).inset(2.0),
    };
    canvas.circle(button.center(), button.w / 2.0, theme::INK);
    canvas.tinted(Icon::Play.sprite(), button.inset(button.w * 0.24), theme::AMBER);

    let size = (rect.h * 0.28).clamp(17.0, 27.0).round();
    let mut lines = Rect::around(area.center(), vec2(area.w - 4.0, size * 2.2));
    if is_tall {
        lines.y = area.y + 4.0;
    }
    canvas.text(verb, lines.cut_top(size * 1.25), TextStyle::sized(size).bold().color(theme::INK));
    let style = TextStyle::sized((size * 0.68).max(13.0).round()).bold().color(theme::TEAL);
    canvas.text(game.entry.name.of(lang), lines, style);
    let note = game.progress(lang).or(game.entry.blurb.map(|blurb| blurb.of(lang).to_owned()));
    if let Some(note) = note.filter(|_| is_tall) {
        let (style, top) = (TextStyle::sized(14.0).color(theme::INK), lines.bottom() + 4.0);
        if top + style.height(&note, lines.w) <= button.y {
            canvas.paragraph(&note, Rect { y: top, ..lines }, style);
        }
    }
}
