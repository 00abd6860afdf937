//! The lines of the current and the record field, cut so that their difference shows.

use crate::games::bug::strings;
use crate::kit::{Canvas, Lang, Rect, RectExt, TextStyle, theme};

/// More of a line than this many bytes never fits.
const LONGEST: usize = 200;
/// A difference within so many bytes from the start shows without a cut.
const IN_SIGHT: usize = 16;

/// What a box says of one field.
pub struct LineBox {
    text: String,
    /// `None` if there is no field, and the text says why.
    note: Option<String>,
}

impl LineBox {
    /// A field's line. Walls that it shares with `other` from the start give way to an ellipsis.
    pub fn new(line: &str, other: Option<&str>, lang: Lang) -> Self {
        let same =
            |other: &str| line.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        let shared = other.filter(|&other| other != line).map_or(0, same);
        let start = |text: &str| text[..text.floor_char_boundary(LONGEST)].to_owned();
        let last_bar = line[..line.floor_char_boundary(shared)].rfind('|');
        let text = match (line.split_once('|'), last_bar) {
            (Some((size, _)), Some(bar)) if bar > IN_SIGHT => {
                format!("{size}|…{}", start(&line[bar..]))
            }
            _ => start(line),
        };
        Self { text, note: Some(strings::WALLS.count(lang, line.matches('|').count() as u64)) }
    }

    /// The record's line, which says so if it is the current one.
    pub fn of_record(line: Option<&str>, current: &str, lang: Lang) -> Self {
        match line {
            None => Self { text: strings::NO_RECORD.of(lang).to_owned(), note: None },
            Some(line) if line == current => Self {
                note: Some(strings::SAME_FIELD.of(lang).to_owned()),
                ..Self::new(line, None, lang)
            },
            Some(line) => Self::new(line, Some(current), lang),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.rect(rect, 9.0, theme::BLACK.with_alpha(0.32));
        canvas.outline(rect, 9.0, 1.0, theme::mix(theme::SLATE, theme::MIST, 0.2));
        let mut area = rect.inset_by(10.0, 0.0);
        let Some(note) = &self.note else {
            return canvas.text(&self.text, area, TextStyle::CAPTION);
        };
        let note_style = TextStyle::sized(11.5);
        let note_area = area.cut_right(note_style.width(note) + 6.0);
        canvas.text(note, note_area, note_style.color(theme::MIST).right());
        let style = TextStyle::sized(14.0);
        if style.width(&self.text) <= area.w {
            return canvas.text(&self.text, area, style);
        }
        let fitting = style.fitting(&self.text, area.w - style.width("…"));
        canvas.text(&format!("{}…", &self.text[..fitting]), area, style);
    }
}
