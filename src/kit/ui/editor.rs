//! The caret and the selection of the text field that is being typed in.

use crate::kit::{
    Canvas, Context, Direction, Event, Key, KeyPress, Rect, RectExt, TextStyle, theme,
};
use std::ops::Range;

pub const STYLE: TextStyle = TextStyle::BODY;
/// A field holds no more than this.
const MAX_BYTES: usize = 2 << 20;

/// The part of a field that its text occupies.
pub fn text_area(field: Rect) -> Rect {
    field.inset_by(10.0, 0.0)
}

/// Byte positions in a text that the game owns, and may have changed since they were set.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    caret: usize,
    anchor: usize,
    first_shown: usize,
}

impl Editor {
    pub fn select_all(&mut self, text: &str) {
        *self = Self { caret: text.len(), anchor: 0, first_shown: 0 };
    }

    /// Moves the caret to the pointer, selecting on the way if `extend` is set.
    pub fn point(&mut self, text: &str, field: Rect, x: f32, extend: bool) {
        let area = text_area(field);
        self.first_shown = self.first_shown(text, area.w);
        let start = self.first_shown;
        self.caret = if x < area.x {
            text.floor_char_boundary(start.saturating_sub(1))
        } else {
            start + STYLE.fitting(&text[start..], x - area.x + STYLE.size * 0.28)
        };
        if !extend {
            self.anchor = self.caret;
        }
    }

    /// Applies typing, a key or a paste, and returns the text if that changed it.
    pub fn edit(&mut self, event: &Event, text: &str, ctx: &mut Context) -> Option<String> {
        self.caret = text.floor_char_boundary(self.caret);
        self.anchor = text.floor_char_boundary(self.anchor);
        match event {
            Event::Text(letter) => self.replace(text, self.selection(text), &letter.to_string()),
            Event::Paste(pasted) => self.replace(text, self.selection(text), pasted),
            Event::Key(press) => self.press(*press, text, ctx),
            _ => None,
        }
    }

    fn press(&mut self, press: KeyPress, text: &str, ctx: &mut Context) -> Option<String> {
        let selection = self.selection(text);
        let before = text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = text.ceil_char_boundary(self.caret + 1);
        let collapses = !selection.is_empty() && !press.shift;
        let target = match press.key {
            Key::Arrow(Direction::Left) => {
                if collapses {
                    selection.start
                } else {
                    before
                }
            }
            Key::Arrow(Direction::Right) => {
                if collapses {
                    selection.end
                } else {
                    after
                }
            }
            Key::Home => 0,
            Key::End => text.len(),
            Key::Backspace if selection.is_empty() => {
                return self.replace(text, before..self.caret, "");
            }
            Key::Delete if selection.is_empty() => {
                return self.replace(text, self.caret..after, "");
            }
            Key::Backspace | Key::Delete => return self.replace(text, selection, ""),
            Key::Char(letter) if press.ctrl => return self.shortcut(letter, text, ctx),
            _ => return None,
        };
        self.caret = target;
        if !press.shift {
            self.anchor = target;
        }
        None
    }

    fn shortcut(&mut self, letter: char, text: &str, ctx: &mut Context) -> Option<String> {
        let selection = self.selection(text);
        match letter {
            'a' => self.select_all(text),
            'v' => ctx.paste(),
            'c' | 'x' if !selection.is_empty() => ctx.copy(&text[selection.clone()]),
            _ => {}
        }
        if letter == 'x' { self.replace(text, selection, "") } else { None }
    }

    fn replace(&mut self, text: &str, range: Range<usize>, new: &str) -> Option<String> {
        let new =
            &new[..new.floor_char_boundary(MAX_BYTES.saturating_sub(text.len() - range.len()))];
        self.caret = range.start + new.len();
        self.anchor = self.caret;
        let changed = [&text[..range.start], new, &text[range.end..]].concat();
        (changed != text).then_some(changed)
    }

    fn selection(&self, text: &str) -> Range<usize> {
        let [caret, anchor] = [self.caret, self.anchor].map(|at| text.floor_char_boundary(at));
        caret.min(anchor)..caret.max(anchor)
    }

    /// Where the shown text starts, so that the caret is in view.
    fn first_shown(&self, text: &str, width: f32) -> usize {
        let caret = text.floor_char_boundary(self.caret);
        let mut room = width - 2.0;
        let overflows = |letter: char| {
            room -= STYLE.width(letter.encode_utf8(&mut [0; 4]));
            room < 0.0
        };
        let earliest =
            text[..caret].rfind(overflows).map_or(0, |at| text.ceil_char_boundary(at + 1));
        text.floor_char_boundary(self.first_shown).clamp(earliest, caret)
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &str, field: Rect) {
        let area = text_area(field);
        let start = self.first_shown(text, area.w);
        let end = start + STYLE.fitting(&text[start..], area.w);
        let x = |at: usize| area.x + STYLE.width(&text[start..at.clamp(start, end)]);
        let bar = |left: f32, w: f32| Rect::new(left, area.center().y - 10.0, w, 20.0);
        let selection = self.selection(text);
        let (left, right) = (x(selection.start), x(selection.end));
        canvas.rect(bar(left, right - left), 2.0, theme::SKY.with_alpha(0.35));
        canvas.text(&text[start..end], area, STYLE);
        // The caret does not blink, so that a waiting field needs no frames.
        canvas.rect(bar(x(text.floor_char_boundary(self.caret)), 2.0), 0.0, theme::AMBER);
        canvas.type_at(field);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_takes_whole_letters_up_to_2_mb() {
        let text = Editor::default().replace("a", 1..1, &"ж".repeat(2 << 20)).unwrap();
        assert_eq!(text.len(), (2 << 20) - 1);
    }
}
