//! The figures, and the words that name the state of the game.

use super::action::Action;
use super::messages;
use super::strings::*;
use crate::games::patience::hints::Outlook;
use crate::games::patience::model::{Play, Rules, Variant};
use crate::games::patience::saves::Session;
use crate::kit::ui::Control;
use crate::kit::{
    self, Canvas, Color, Lang, Phrase, Rect, RectExt, TextStyle, clock_text, theme, vec2,
};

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
    let (play, mut figures) = (session.play(), Vec::new());
    if !session.shared_options.hides_clock {
        figures.push(Figure { name: TIME, value: clock_text(play.clock()) });
    }
    figures.push(Figure { name: MOVE_COUNT, value: play.moves().to_string() });
    let is_money = session.patience.rules.is_for_money(play.deal_id().variant);
    let bank = session.bank().map(|bank| (BANK, bank));
    let score = bank.or(play.score().map(|score| (SCORE, score)));
    figures.extend(
        score.map(|(name, score)| Figure { name, value: messages::score(score, is_money) }),
    );
    figures
}

/// A few words on the state of the game, perhaps after a coloured dot.
#[derive(Clone)]
pub struct Tag {
    text: String,
    dot: Option<Color>,
    /// The colour of one that stands out.
    accent: Option<Color>,
}

impl Tag {
    /// One that stands out.
    pub fn news(text: &str) -> Self {
        Self { accent: Some(theme::AMBER), ..Self::plain(text) }
    }

    /// One in the colour of a hint's arrow.
    pub fn hint(text: &str) -> Self {
        Self { accent: Some(theme::SKY), ..Self::plain(text) }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), dot: None, accent: None }
    }

    /// Whether it says what the solver is doing or has found.
    pub fn is_progress(&self) -> bool {
        self.dot.is_some()
    }

    fn style(&self, size: f32) -> TextStyle {
        let plain = TextStyle::sized(size).color(theme::MIST);
        self.accent.map_or(plain, |accent| TextStyle::sized(size + 1.0).bold().color(accent))
    }

    fn width(&self, size: f32) -> f32 {
        self.style(size).width(&self.text) + 1.0 + self.dot.map_or(0.0, |_| DOT)
    }
}

/// What a game's variant is called, where that does not go without saying.
pub fn variant_titles(play: &Play, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
    titles(play.table().rules(), play.deal_id().variant, lang)
}

pub fn titles(
    rules: &Rules,
    variant: Variant,
    lang: Lang,
) -> impl Iterator<Item = &'static str> + use<> {
    let choices = rules.choices().iter().enumerate();
    choices.filter_map(move |(index, choice)| {
        Some(choice.answers[variant.answer(index)].title?.of(lang))
    })
}

/// The deal's number, its day and variant, any help, and what the solver is doing.
pub fn tags(
    play: &Play,
    to_beat: Option<kit::Figure>,
    outlook: Option<Outlook>,
    is_dealing: bool,
    lang: Lang,
) -> Vec<Tag> {
    let help = if play.flags.is_shown { SHOWN } else { HELPED };
    let mut tags = vec![Tag::plain(messages::deal_name(play, lang))];
    tags.extend(play.flags.day.map(|day| Tag::plain(day.text(lang))));
    tags.extend(variant_titles(play, lang).map(Tag::plain));
    tags.extend(play.flags.is_helped.then(|| Tag::plain(help.of(lang))));
    tags.extend(to_beat.map(|figure| Tag::plain(figure.claim(lang))));
    let work = match outlook {
        _ if is_dealing => Some((DEALING, theme::AMBER)),
        Some(Outlook::Thinking) => Some((THINKING, theme::AMBER)),
        Some(Outlook::Winnable) => Some((WINNABLE, theme::LEAF)),
        Some(Outlook::Lost) => Some((LOST, theme::CORAL)),
        Some(Outlook::Undecided) => Some((UNDECIDED, theme::MIST)),
        None => None,
    };
    tags.extend(work.map(|(text, dot)| Tag { dot: Some(dot), ..Tag::plain(text.of(lang)) }));
    tags
}

/// Tags in centred lines, in letters as large as lets them all fit. `align` places the lines in
/// the area: 0 at its top, and 1 at its bottom.
pub fn tags_control(area: Rect, tags: Vec<Tag>, align: f32) -> Control<Action> {
    Control::decoration(area, move |canvas, area| {
        let pitch = |size: f32| (size * 1.25).round();
        let mut sizes = [14.0, 13.0, 12.0, 11.0, 10.0].into_iter();
        let fits = |&size: &f32| lines(&tags, size, area.w).len() as f32 * pitch(size) <= area.h;
        let size = sizes.find(fits).unwrap_or(9.0);
        let lines = lines(&tags, size, area.w);
        let mut y = area.y + (area.h - lines.len() as f32 * pitch(size)) * align;
        for line in lines {
            let extent = vec2(line_width(&line, size), pitch(size));
            let rect = Rect::around(vec2(area.center().x, y + extent.y / 2.0), extent);
            draw_line(canvas, &line, rect, size);
            y += extent.y;
        }
        for tag in tags.iter().filter(|tag| tag.width(size) > area.w) {
            canvas.mark(&tag.text, area);
        }
    })
}

fn draw_line(canvas: &mut Canvas, line: &[Tag], mut rest: Rect, size: f32) {
    for (index, tag) in line.iter().enumerate() {
        if index > 0 {
            let gap = rest.cut_left(TAG_GAP);
            if tag.dot.is_none() {
                canvas.circle(gap.center(), 1.3, theme::MIST);
            }
        }
        let mut cell = rest.cut_left(tag.width(size));
        if let Some(dot) = tag.dot {
            canvas.circle(cell.cut_left(DOT).center() - vec2(2.0, 0.0), 4.5, dot);
        }
        canvas.text(&tag.text, cell, tag.style(size));
    }
}

/// Fills lines with tags. One that is wider than a line is broken over several.
fn lines(tags: &[Tag], size: f32, width: f32) -> Vec<Vec<Tag>> {
    let mut lines: Vec<Vec<Tag>> = Vec::new();
    for tag in tags {
        let parts = tag.style(size).wrap(&tag.text, width - 1.0 - tag.dot.map_or(0.0, |_| DOT));
        let is_whole = parts.len() == 1;
        for part in parts {
            let part = Tag { text: part.to_owned(), ..tag.clone() };
            let fits = |line: &[Tag]| line_width(line, size) + TAG_GAP + part.width(size) <= width;
            match lines.last_mut().filter(|line| is_whole && fits(line)) {
                Some(line) => line.push(part),
                None => lines.push(vec![part]),
            }
        }
    }
    lines
}

fn line_width(tags: &[Tag], size: f32) -> f32 {
    tags.iter().map(|tag| tag.width(size) + TAG_GAP).sum::<f32>() - TAG_GAP
}
