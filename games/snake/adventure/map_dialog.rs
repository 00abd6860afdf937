//! The map of the adventure, with the stars and the skins that are earned.

use super::pictures::{draw_emblem, look_of};
use super::rules::Level;
use super::strings::*;
use crate::games::snake::play::Action;
use crate::games::snake::screen::{ART, Colouring, draw_skin_sample, draw_stars};
use crate::kit::ui::{Control, Dialog};
use crate::kit::{
    Canvas, Color, Journal, Lang, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};

/// Begins the key of a level's best result.
const BEST: &str = "best/";
/// Each skin, and the stars that earn it.
const SKIN_PRICES: [(Colouring, u32); 5] = [
    (Colouring::Amber, 0),
    (Colouring::Grass, 10),
    (Colouring::Coral, 30),
    (Colouring::Orchid, 55),
    (Colouring::Rainbow, 80),
];
const LEVELS_IN_A_ROW: usize = 6;
/// From this width on, a chapter's name stands beside its path and not over it.
const WIDE: f32 = 620.0;
const PATH_HEIGHT: f32 = 70.0;
/// The room for the name in either place.
const NAME_SIZE: Vec2 = vec2(150.0, 28.0);
const LEVEL_NUMBER: TextStyle = TextStyle::sized(14.0).bold().centred();

/// What only the adventure can be asked for.
#[derive(Clone, Copy)]
pub enum Choice {
    OpenMap,
    Restart,
    /// Goes to the level with this index.
    Play(usize),
    Wear(Colouring),
}

/// The stars of each level, in the order of play. A finished level has at least one.
pub struct Stars(Vec<u32>);

impl Stars {
    pub fn of(journal: &Journal, levels: &[Level]) -> Self {
        let stars = |level: &Level| journal.best(&format!("{BEST}{}", level.map.id));
        Self(
            levels
                .iter()
                .map(|level| stars(level).map_or(0, |(rank, _)| rank.clamp(0, 3) as u32))
                .collect(),
        )
    }

    /// The stars of all levels, without reading their maps.
    pub fn count(journal: &Journal) -> u32 {
        let ranks = journal
            .values(BEST)
            .into_iter()
            .filter_map(|(id, _)| journal.best(&format!("{BEST}{id}")));
        ranks.map(|(rank, _)| rank.clamp(0, 3) as u32).sum()
    }

    /// Keeps a level's stars if they are more than before.
    pub fn keep(journal: &Journal, level: &Level, stars: u32) {
        journal.keep_best(&format!("{BEST}{}", level.map.id), stars.into(), stars.to_string());
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    pub fn skins(&self) -> usize {
        SKIN_PRICES.iter().filter(|(_, price)| *price <= self.total()).count()
    }

    pub fn is_finished(&self, level: usize) -> bool {
        self.0[level] > 0
    }

    pub fn first_unfinished(&self) -> Option<usize> {
        self.0.iter().position(|&stars| stars == 0)
    }

    /// One level that is too hard can be passed over.
    fn is_open(&self, level: usize) -> bool {
        level < 2 || (level - 2..=level).any(|near| self.is_finished(near))
    }
}

pub fn level_name(level: &Level, lang: Lang) -> String {
    LEVEL_NAME.fill(lang, &[&CHAPTERS[level.chapter].of(lang), &level.number()])
}

/// A path of levels through each chapter, and under them the skins.
pub fn dialog(
    screen: Screen,
    levels: &[Level],
    stars: &Stars,
    current: usize,
    worn: Colouring,
) -> Dialog<Action<Choice>> {
    let lang = screen.lang;
    let title = STAR_COUNT.fill(lang, &[&stars.total(), &(3 * levels.len())]);
    let mut dialog = Dialog::with_width(screen, WIDE - 16.0, title, Action::Close);
    let numbered: Vec<_> = levels.iter().enumerate().collect();
    let chapters = numbered.chunk_by(|a, b| a.1.chapter == b.1.chapter);
    for row in chapters.flat_map(|chapter| chapter.chunks(LEVELS_IN_A_ROW)) {
        let height = PATH_HEIGHT + if screen.safe.w >= WIDE { 0.0 } else { NAME_SIZE.y };
        dialog = dialog.row(height, |rect| chapter_row(rect, row, stars, current, lang));
    }
    dialog
        .caption(SKINS.of(lang))
        .row(60.0, |rect| {
            let cells = rect.columns(SKIN_PRICES.len(), 6.0).into_iter().zip(SKIN_PRICES);
            let button = |(cell, (skin, price)): (Rect, (Colouring, u32))| {
                let (name, is_earned) = (skin_name(skin).of(lang), price <= stars.total());
                let draw = move |canvas: &mut Canvas, rect| {
                    draw_skin(canvas, rect, skin, (!is_earned).then_some(price))
                };
                Control::picture(cell, name, Action::Own(Choice::Wear(skin)), draw)
                    .spoken_as(SKIN_PRICE.fill(lang, &[&name, &price]))
                    .selected(skin == worn)
                    .enabled(is_earned)
            };
            cells.map(button).collect()
        })
        .primary(words::DONE.of(lang), Action::Close)
}

/// A strip of a chapter's ground, with its levels along a winding path.
fn chapter_row(
    rect: Rect,
    levels: &[(usize, &Level)],
    stars: &Stars,
    current: usize,
    lang: Lang,
) -> Vec<Control<Action<Choice>>> {
    let chapter = levels[0].1.chapter;
    let place = |mut rect: Rect, index: usize| {
        cut_name(&mut rect);
        let column = rect.inset_by(2.0, 0.0).columns(LEVELS_IN_A_ROW, 0.0)[index];
        Rect::around(column.center() + vec2(0.0, [3.0, -3.0][index % 2]), vec2(44.0, 56.0))
    };
    let count = levels.len();
    let mut controls = vec![Control::decoration(rect, move |canvas, mut rect| {
        let look = look_of(chapter);
        let ground = Color::from_hex(look.ground);
        canvas.gradient(rect, 12.0, theme::mix(ground, theme::WHITE, 0.16), ground);
        canvas.outline(rect, 12.0, 1.0, theme::WHITE.with_alpha(0.12));
        let path = (0..count).map(|index| place(rect, index).center() - vec2(0.0, 7.0));
        canvas.line(path.clone(), 6.0, Color::from_hex(look.wall[0]).with_alpha(0.5));
        path.for_each(|stop| canvas.circle(stop, 20.0, theme::mix(ground, theme::INK, 0.6)));
        let mut name = cut_name(&mut rect);
        name.cut_left(8.0);
        draw_emblem(canvas, chapter, name.cut_left(name.h.min(40.0)).inset(2.0));
        name.cut_left(6.0);
        canvas.text(CHAPTERS[chapter].of(canvas.lang()), name, TextStyle::sized(16.0).bold());
    })];
    controls.extend(levels.iter().enumerate().map(|(index, &(number, level))| {
        let (earned, is_open, label) = (stars.0[number], stars.is_open(number), level.number());
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            if is_open || number == current {
                return draw_level(canvas, rect, &label, earned, number == current);
            }
            canvas.text(&label, Rect { h: 42.0, ..rect }, LEVEL_NUMBER);
        };
        Control::picture(
            place(rect, index),
            level.number(),
            Action::Own(Choice::Play(number)),
            draw,
        )
        .spoken_as(LEVEL_STARS.fill(lang, &[&level_name(level, lang), &earned]))
        .enabled(is_open || number == current)
    }));
    controls
}

/// Takes the place of the name out of a chapter's strip.
fn cut_name(strip: &mut Rect) -> Rect {
    if strip.h < PATH_HEIGHT + 1.0 {
        strip.cut_left(NAME_SIZE.x)
    } else {
        strip.cut_top(NAME_SIZE.y).offset(vec2(0.0, 3.0))
    }
}

fn draw_level(canvas: &mut Canvas, mut rect: Rect, label: &str, stars: u32, is_current: bool) {
    let disc = rect.cut_top(42.0).inset(2.0).fit(Vec2::ONE);
    let fill = match stars {
        _ if is_current => theme::AMBER,
        0 => theme::MIST,
        _ => theme::CREAM,
    };
    canvas.circle(disc.center(), disc.w / 2.0 + 2.0, theme::INK);
    canvas.circle(disc.center(), disc.w / 2.0, fill);
    canvas.text(label, disc, LEVEL_NUMBER.color(theme::INK));
    draw_stars(canvas, rect.inset_by(1.0, 0.0), [1, 2, 3].map(|star| star <= stars));
}

/// A skin, with its price while it is not earned.
fn draw_skin(canvas: &mut Canvas, mut rect: Rect, skin: Colouring, price: Option<u32>) {
    canvas.rect(rect, 11.0, theme::INK);
    if let Some(price) = price {
        let mut line = Rect::around(rect.cut_bottom(22.0).center(), vec2(38.0, 18.0));
        canvas.sprite(ART.sprite("star"), line.cut_left(18.0).inset(2.0));
        canvas.text(&price.to_string(), line, TextStyle::sized(13.0).bold());
    }
    draw_skin_sample(canvas, skin, rect.inset(4.0));
}
