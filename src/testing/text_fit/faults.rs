//! Finds text that does not fit in one frame's display list.

use crate::kit::canvas::{CUT_TEXT, Pen, Shape};
use crate::kit::font::{Face, is_blank};
use crate::kit::{Canvas, Rect, RectExt};

/// So much may stick out, for rounding.
const SLACK: f32 = 0.75;

/// One line of text, and its place in the display list and on the screen.
struct Line<'a> {
    index: usize,
    text: &'a str,
    rect: Rect,
    pen: &'a Pen,
}

/// Each fault of the text on top: that of a dialog, if one is open.
pub fn find(canvas: &Canvas) -> Vec<String> {
    let is_dialog = |shape: &Shape| matches!(shape, Shape::Mark { name, .. } if name == "dialog");
    let first = canvas.shapes.iter().rposition(|(shape, _)| is_dialog(shape)).unwrap_or(0);
    let shapes = &canvas.shapes[first..];
    let (mut faults, mut lines) = (Vec::new(), Vec::new());
    for (index, (shape, pen)) in shapes.iter().enumerate() {
        match shape {
            Shape::Mark { name, .. } if name.starts_with(CUT_TEXT) => faults.push(name.clone()),
            Shape::Text { text, rect, style } if !text.trim().is_empty() => {
                let font = &Face::of(style.is_bold).font;
                let missing = text.chars().find(|&it| !is_blank(it) && !font.has_glyph(it));
                faults.extend(missing.map(|letter| format!("the typeface lacks {letter:?}")));
                lines.push(Line { index, text, rect: pen.bounds(*rect).inset(SLACK), pen });
            }
            _ => {}
        }
    }
    for (number, line) in lines.iter().enumerate() {
        if let Some(edge) = line.crossed(shapes, canvas.screen().bounds, first > 0) {
            faults.push(format!("{:?} crosses the edge of {edge}", line.text));
        }
        let overlapped = lines[..number].iter().filter(|earlier| line.overlaps(earlier, shapes));
        faults.extend(overlapped.map(|it| format!("{:?} overlaps {:?}", line.text, it.text)));
    }
    faults
}

impl Line<'_> {
    /// What it lies across the edge of: the screen or its clip, its own plate or a control.
    fn crossed(
        &self,
        shapes: &[(Shape, Pen)],
        screen: Rect,
        scrolls: bool,
    ) -> Option<&'static str> {
        // Numbers, also such as 1.2k, lie on boards and scales, which they may overhang in any language.
        let is_number = self.text.contains(|it: char| it.is_ascii_digit());
        if self.text.chars().filter(|it| it.is_alphabetic()).count() <= usize::from(is_number) {
            return None;
        }
        let crosses = |area: Rect| area.overlaps(&self.rect) && !holds(area, self.rect);
        let window =
            |clip| if scrolls { Rect { y: self.rect.y, h: self.rect.h, ..clip } } else { clip };
        let beneath =
            shapes[..self.index].iter().rev().filter(|(_, pen)| pen.clip == self.pen.clip);
        let mut plates = beneath.filter_map(plate);
        let own = plates.find(|it| it.contains(self.rect.center()) && it.h > self.rect.h);
        let crosses_control = |(index, (shape, pen)): (usize, &(Shape, Pen))| match shape {
            Shape::Mark { name, rect }
                if name.ends_with("control") && pen.clip == self.pen.clip =>
            {
                let between = &shapes[index.min(self.index)..index.max(self.index)];
                let control = pen.bounds(*rect);
                crosses(control) && !is_covered(self.rect, between, control)
            }
            _ => false,
        };
        if crosses(self.pen.clip.map_or(screen, window)) {
            Some("what shows")
        } else if own.is_some_and(crosses) {
            Some("its plate")
        } else {
            shapes.iter().enumerate().any(crosses_control).then_some("a control")
        }
    }

    /// Whether it is written over an earlier line that is not its shadow, with nothing between them.
    fn overlaps(&self, earlier: &Line, shapes: &[(Shape, Pen)]) -> bool {
        let is_scrolled_away =
            |line: &Line| line.pen.clip.is_some_and(|it| !it.overlaps(&line.rect));
        let is_apart = self.pen.clip != earlier.pen.clip
            && (is_scrolled_away(self) || is_scrolled_away(earlier));
        self.text != earlier.text
            && !is_apart
            && self.rect.overlaps(&earlier.rect)
            && !is_covered(self.rect, &shapes[earlier.index..self.index], Rect::default())
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.01);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

/// The place of a filled rectangle with a sharp edge.
fn plate((shape, pen): &(Shape, Pen)) -> Option<Rect> {
    match shape {
        Shape::Box { rect, blur: 0.0, .. } => Some(pen.bounds(*rect)),
        _ => None,
    }
}

/// Whether one of these shapes parts two layers, as a menu's panel does: it is a plate that meets
/// `text`, and is no part of the control at `own`.
fn is_covered(text: Rect, shapes: &[(Shape, Pen)], own: Rect) -> bool {
    shapes.iter().filter_map(plate).any(|it| it.overlaps(&text) && !holds(own.inset(-10.0), it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::canvas::Detail;
    use crate::kit::{Lang, Screen, TextStyle, theme, vec2};

    #[test]
    fn each_kind_of_fault_is_found_and_text_that_fits_has_none() {
        let mut canvas = Canvas::new(Screen::new(vec2(320.0, 568.0), Lang::ENGLISH), Detail::Marks);
        let (line, style) = (|y, w| Rect::new(10.0, y, w, 20.0), TextStyle::BODY);
        canvas.text("Fits", line(0.0, 100.0), style);
        canvas.text("Far too long", line(30.0, 30.0), style);
        canvas.paragraph("Unbreakable", line(60.0, 60.0), style);
        canvas.text("世", line(120.0, 100.0), style);
        canvas.text("Under", line(150.0, 100.0), style);
        canvas.text("Over", line(152.0, 100.0), style);
        canvas.rect(line(180.0, 40.0), 0.0, theme::INK);
        canvas.text("Too wide", line(180.0, 100.0), style);
        canvas.mark("control", line(220.0, 100.0));
        canvas.text("Astride", line(210.0, 100.0), style);
        canvas.text("Off the screen", line(250.0, 400.0).offset(vec2(260.0, 0.0)), style);
        let expected = [
            "cut text: Far too long",
            "cut text: Unbreakable",
            "the typeface lacks '世'",
            r#""Over" overlaps "Under""#,
            r#""Too wide" crosses the edge of its plate"#,
            r#""Astride" crosses the edge of a control"#,
            r#""Off the screen" crosses the edge of what shows"#,
        ];
        assert_eq!(find(&canvas), expected);
    }
}
