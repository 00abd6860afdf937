//! The typeface, and measuring text without a window.

use crate::kit::{Color, Vec2, theme};
use fontdue::{Font, FontSettings};
use std::sync::LazyLock;

/// Characters below this, Latin and Cyrillic, have their widths in a table.
const TABULATED: char = '\u{460}';
/// A label that would shrink below this share of its size may take two lines.
const TWO_LINES: f32 = 0.8;
/// A line shrinks to this share of its size before its end is cut off.
pub(crate) const SMALLEST_TEXT: f32 = 0.72;
/// Two lines are never in smaller type.
const SMALLEST_SIZE: f32 = 9.0;
/// The distance between a label's two lines, at size one.
pub(crate) const TIGHT_LINE: f32 = 1.12;

/// One weight of the typeface.
pub(crate) struct Face {
    pub font: Font,
    advances: Vec<f32>,
}

static MEDIUM: LazyLock<Face> =
    LazyLock::new(|| Face::load(include_bytes!("../../../assets/font/Manrope-Medium.ttf")));
static BOLD: LazyLock<Face> =
    LazyLock::new(|| Face::load(include_bytes!("../../../assets/font/Manrope-ExtraBold.ttf")));

impl Face {
    /// The height of a capital letter at size one.
    pub const CAP_HEIGHT: f32 = 0.72;

    pub fn of(is_bold: bool) -> &'static Self {
        if is_bold { &BOLD } else { &MEDIUM }
    }

    fn load(bytes: &[u8]) -> Self {
        let settings = FontSettings { scale: 80.0, ..FontSettings::default() };
        let font = Font::from_bytes(bytes, settings).expect("the embedded font is whole");
        let advances = ('\0'..TABULATED).map(|letter| measure(&font, letter)).collect();
        Self { font, advances }
    }

    /// How far a character moves the pen at size one.
    pub fn advance(&self, letter: char) -> f32 {
        self.advances.get(letter as usize).copied().unwrap_or_else(|| measure(&self.font, letter))
    }
}

/// Whether a character takes room but leaves no ink.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control()
}

/// Room that is added on each side of a character, at size one.
pub(crate) fn margin(letter: char) -> f32 {
    // The bar parts the walls in a maze's line, so it stands clear of the digits.
    if letter == '|' { 0.16 } else { 0.0 }
}

fn measure(font: &Font, letter: char) -> f32 {
    match letter {
        // The narrow no-break space, of French punctuation and numbers.
        '\u{202F}' => 0.15,
        // Manrope's own space is too tight to part words at small sizes.
        _ if is_blank(letter) => 0.25,
        _ => font.metrics(letter, 1.0).advance_width + 2.0 * margin(letter),
    }
}

/// How text looks. Letters that the typeface lacks are drawn as boxes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The height of the type, in logical pixels.
    pub size: f32,
    pub(crate) is_bold: bool,
    pub(crate) color: Color,
    /// The share of the spare width that goes to the left of the text.
    pub align: f32,
}

impl TextStyle {
    /// Ordinary text.
    pub const BODY: Self = Self::sized(15.0);
    /// The small label of a value.
    pub const CAPTION: Self = Self::sized(13.0).color(theme::MIST);
    /// The heading of a screen or a dialog.
    pub const TITLE: Self = Self::sized(22.0).bold();

    /// Cream, left-aligned text of this size.
    pub const fn sized(size: f32) -> Self {
        Self { size, is_bold: false, color: theme::CREAM, align: 0.0 }
    }

    /// In the heavy weight.
    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// In another colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// In the middle of its rectangle.
    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// At the right of its rectangle.
    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// The width of one line.
    pub fn width(&self, text: &str) -> f32 {
        let face = Face::of(self.is_bold);
        text.chars().map(|letter| face.advance(letter)).sum::<f32>() * self.size
    }

    /// The distance between lines.
    pub fn line_height(&self) -> f32 {
        (self.size * 1.42).round()
    }

    /// The height of a paragraph that is wrapped to `width`.
    pub fn height(&self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }

    /// Breaks text into lines no wider than `width`: at spaces where it can.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let mut end = self.fitting(rest, width).max(rest.ceil_char_boundary(1));
                if end < rest.len() && !rest[end..].starts_with(' ') {
                    end = rest[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
                }
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// A smaller style and two lines for a label that would have to shrink much to fit on one, if
    /// `room` is high enough.
    pub(crate) fn two_lines<'a>(&self, text: &'a str, room: Vec2) -> Option<(Self, [&'a str; 2])> {
        let on_one_line = self.size * room.x / self.width(text);
        if on_one_line >= self.size * TWO_LINES {
            return None;
        }
        let splits = text.match_indices(' ').map(|(at, _)| [&text[..at], &text[at + 1..]]);
        let widest = |lines: &[&str; 2]| self.width(lines[0]).max(self.width(lines[1]));
        let lines = splits.min_by(|one, other| widest(one).total_cmp(&widest(other)))?;
        let size =
            (self.size * (room.x / widest(&lines)).min(0.87)).min(room.y / (2.0 * TIGHT_LINE));
        let size = (size * 2.0).floor() / 2.0;
        let is_better = size > on_one_line || on_one_line < self.size * SMALLEST_TEXT;
        (is_better && size >= SMALLEST_SIZE).then_some((Self { size, ..*self }, lines))
    }

    /// How many bytes from the start of `text` fit in `width`.
    pub fn fitting(&self, text: &str, width: f32) -> usize {
        let face = Face::of(self.is_bold);
        let mut room = width / self.size + 0.001;
        let overflows = |letter| {
            room -= face.advance(letter);
            room < 0.0
        };
        text.find(overflows).unwrap_or(text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_endless_words() {
        let style = TextStyle::BODY;
        let width = style.width("два слова");
        assert_eq!(
            style.wrap("два слова и ещё\n\nодно", width),
            ["два слова", "и ещё", "", "одно"]
        );
        assert_eq!(style.wrap("ююююю", style.width("юю")), ["юю", "юю", "ю"]);
        assert_eq!(style.wrap("a世", 0.0), ["a", "世"]);
    }

    #[test]
    fn a_label_takes_two_even_lines_only_if_it_is_far_too_wide_and_there_is_room() {
        let (style, label) = (TextStyle::BODY, "Play the whole game");
        let lines = |share: f32, height| {
            style.two_lines(label, Vec2::new(style.width(label) * share, height)).map(|it| it.1)
        };
        assert_eq!(lines(0.6, 44.0), Some(["Play the", "whole game"]));
        assert_eq!([lines(0.9, 44.0), lines(0.6, 18.0)], [None; 2]);
    }

    #[test]
    fn both_weights_have_both_alphabets() {
        for face in [Face::of(false), Face::of(true)] {
            let letters = ('А'..='я').chain('!'..='~').chain("Ёё«»“”—…×№·éñüßØłčşőț".chars());
            assert!(letters.into_iter().all(|letter| face.font.has_glyph(letter)));
        }
    }

    #[test]
    fn the_bar_reaches_well_above_and_below_a_one() {
        for face in [Face::of(false), Face::of(true)] {
            let [bar, one] = ['|', '1'].map(|letter| face.font.metrics(letter, 15.0));
            assert!(bar.ymin <= one.ymin - 3 && bar.height >= one.height + 5);
        }
    }
}
