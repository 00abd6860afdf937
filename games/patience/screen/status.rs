//! The figures, and the words that name the state of the game.

use super::messages;
use super::strings::*;
use crate::games::patience::hints::Outlook;
use crate::games::patience::model::Play;
use crate::games::patience::saves::Session;
use crate::kit::{Canvas, Color, Lang, Phrase, Rect, RectExt, TextStyle, clock_text, theme, vec2};

/// The room between two tags, and for the dot before one.
const TAG_GAP: f32 = 14.0;
const DOT: f32 = 13.0;

/// A number with its name, such as the time.
pub struct Figure {
    pub name: Phrase,
    pub value: String,
}

impl Figure {
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect, size: f32) {
        let name = self.name.of(canvas.lang());
        canvas.mark(format_args!("{name} {}", self.value), rect);
        canvas.described(
            rect,
            || format!("{name}: {}", self.value),
            |canvas| {
                let caption = TextStyle::sized((size * 0.7).min(13.0)).color(theme::MIST).centred();
                canvas.text(name, rect.cut_top(rect.h * 0.4), caption);
                canvas.text(&self.value, rect, TextStyle::sized(size).bold().centred());
            },
        );
    }
}

/// The clock unless it is hidden, the moves, and any score.
pub fn figures(session: &Session) -> Vec<Figure> {
    let play = session.play();
    let mut figures = Vec::new();
    if !session.comforts.hides_clock {
        figures.push(Figure { name: TIME, value: clock_text(play.clock()) });
    }
    figures.push(Figure { name: MOVE_COUNT, value: play.moves().to_string() });
    let is_money = session.patience.rules.is_for_money(play.terms().variant);
    let score =
        session.bank().map(|bank| (BANK, bank)).or(play.score().map(|score| (SCORE, score)));
    figures.extend(
        score.map(|(name, score)| Figure { name, value: messages::score(score, is_money) }),
    );
    figures
}

/// A few words on the state of the game, perhaps after a coloured dot.
pub struct Tag {
    text: String,
    dot: Option<Color>,
}

/// What a game's variant is called, where that does not go without saying.
pub fn variant_titles(play: &Play, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
    let variant = play.terms().variant;
    let choices = play.table().rules().choices().iter().enumerate();
    choices.filter_map(move |(index, choice)| {
        Some(choice.answers[variant.answer(index)].title?.of(lang))
    })
}

/// The deal's number, its day and variant, any help, and what the solver is doing.
pub fn tags(play: &Play, outlook: Option<Outlook>, is_dealing: bool, lang: Lang) -> Vec<Tag> {
    let mut texts = vec![DEAL_LABEL.fill(lang, &[&play.terms().number])];
    texts.extend(play.marks.day.map(|day| messages::date(day, lang)));
    texts.extend(variant_titles(play, lang).map(str::to_owned));
    texts.extend(play.marks.is_helped.then(|| HELPED.of(lang).to_owned()));
    let mut tags = Vec::from_iter(texts.into_iter().map(|text| Tag { text, dot: None }));
    let news = match outlook {
        _ if is_dealing => Some((DEALING, theme::AMBER)),
        Some(Outlook::Thinking) => Some((THINKING, theme::AMBER)),
        Some(Outlook::Winnable) => Some((WINNABLE, theme::LEAF)),
        Some(Outlook::Lost) => Some((LOST, theme::CORAL)),
        Some(Outlook::Undecided) => Some((UNDECIDED, theme::MIST)),
        None => None,
    };
    tags.extend(news.map(|(text, dot)| Tag { text: text.of(lang).to_owned(), dot: Some(dot) }));
    tags
}

/// Writes tags in centred lines, in letters as large as lets them all fit. `align` places the
/// lines in the area: 0 at its top, and 1 at its bottom.
pub fn draw_tags(canvas: &mut Canvas, tags: &[Tag], area: Rect, align: f32, color: Color) {
    let styles = [13.0, 12.0, 11.0, 10.0].map(|size| TextStyle::sized(size).color(color));
    let height = |style: TextStyle| lines(tags, style, area.w).len() as f32 * style.line_height();
    let style = styles.into_iter().find(|&style| height(style) <= area.h).unwrap_or(styles[3]);
    let mut y = area.y + (area.h - height(style)) * align;
    for line in lines(tags, style, area.w) {
        let size = vec2(line_width(line, style).min(area.w), style.line_height());
        let mut rest = Rect::around(vec2(area.center().x, y + size.y / 2.0), size);
        for (index, tag) in line.iter().enumerate() {
            if index > 0 {
                let gap = rest.cut_left(TAG_GAP);
                if tag.dot.is_none() {
                    canvas.circle(gap.center(), 1.3, color);
                }
            }
            if let Some(dot) = tag.dot {
                canvas.circle(rest.cut_left(DOT).center() - vec2(2.0, 0.0), 4.5, dot);
            }
            canvas.text(&tag.text, rest.cut_left(style.width(&tag.text) + 1.0), style);
        }
        y += size.y;
    }
}

fn lines(mut tags: &[Tag], style: TextStyle, width: f32) -> Vec<&[Tag]> {
    let mut lines = Vec::new();
    while !tags.is_empty() {
        let count = (1..=tags.len()).rfind(|&count| line_width(&tags[..count], style) <= width);
        let (line, rest) = tags.split_at(count.unwrap_or(1));
        lines.push(line);
        tags = rest;
    }
    lines
}

fn line_width(tags: &[Tag], style: TextStyle) -> f32 {
    let width = |tag: &Tag| style.width(&tag.text) + 1.0 + tag.dot.map_or(0.0, |_| DOT) + TAG_GAP;
    tags.iter().map(width).sum::<f32>() - TAG_GAP
}
