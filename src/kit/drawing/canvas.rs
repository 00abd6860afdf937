//! A display list. Games record shapes on it; the shell renders them, and tests read them.

use crate::kit::font::{Face, SMALLEST_TEXT, TIGHT_LINE};
use crate::kit::outline::{Node, Outline, Role, Spot};
use crate::kit::{Color, Lang, Rect, RectExt, Screen, Sprite, TextStyle, Vec2, theme, vec2};
use macroquad::math::Affine2;
use std::fmt::Display;

/// Begins the mark of a text that has lost its end, or has a word broken across lines.
pub(crate) const CUT_TEXT: &str = "cut text: ";

/// One thing to draw.
#[derive(Debug)]
pub(crate) enum Shape {
    /// A rounded rectangle whose edge fades over `blur`.
    Box {
        rect: Rect,
        radius: f32,
        blur: f32,
        top: Color,
        bottom: Color,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        color: Color,
    },
    /// A line through points, each with the line's width there.
    Stroke {
        points: Vec<(Vec2, f32)>,
        color: Color,
    },
    Polygon {
        points: Vec<Vec2>,
        color: Color,
    },
    Sprite {
        sprite: Sprite,
        rect: Rect,
        tint: Color,
    },
    /// A sprite bent along a path: see [`Canvas::ribbon`].
    Ribbon {
        sprite: Sprite,
        ribs: Vec<(f32, [Vec2; 2])>,
        tint: Color,
    },
    /// One line of text; `rect` is as wide as the text and as high as its capitals.
    Text {
        text: String,
        rect: Rect,
        style: TextStyle,
    },
    Backdrop {
        tile: Sprite,
        side: f32,
        rect: Rect,
        centre: Color,
        edge: Color,
    },
    /// A grid of flat cells: see [`Canvas::mosaic`].
    Mosaic {
        rect: Rect,
        columns: usize,
        cells: Vec<u8>,
        palette: Vec<Color>,
    },
    Mark {
        name: String,
        rect: Rect,
    },
}

/// A ribbon's ribs for each time that it shows its sprite.
pub(crate) fn repeats(ribs: &[(f32, [Vec2; 2])]) -> impl Iterator<Item = &[(f32, [Vec2; 2])]> {
    ribs.chunk_by(|rib, next| rib.1 != next.1)
}

/// What applies to everything that is being drawn at the moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub transform: Affine2,
    pub clip: Option<Rect>,
    pub opacity: f32,
}

impl Pen {
    /// The smallest rectangle on the screen that holds `rect`.
    pub fn bounds(&self, rect: Rect) -> Rect {
        let reach = self.transform.x_axis.abs() * rect.w + self.transform.y_axis.abs() * rect.h;
        Rect::around(self.transform.transform_point2(rect.center()), reach)
    }
}

/// How much of a frame is recorded. Each level adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Detail {
    Picture,
    /// What a screen reader is told.
    Outline,
    /// The names that tests look for.
    Marks,
    /// What is scrolled out of sight.
    Unscrolled,
}

/// Records one frame, back to front, in logical pixels.
///
/// A screen reader is told of all controls and text as they are drawn. [`Canvas::spot`],
/// [`Canvas::group`] and [`Canvas::described`] name the rest.
pub struct Canvas {
    screen: Screen,
    pen: Pen,
    detail: Detail,
    pub(crate) shapes: Vec<(Shape, Pen)>,
    pub(crate) outline: Outline,
    /// The text field that is being typed in, which needs a phone's keyboard.
    pub(crate) typing_at: Option<Rect>,
    /// Whether that field is for a number.
    pub(crate) expects_digits: bool,
    /// See [`Canvas::drag_area`].
    pub(crate) drag_areas: Vec<Rect>,
    /// Where the game wants the shell's messages.
    pub(crate) message_area: Option<Rect>,
}

impl Canvas {
    pub(crate) fn new(screen: Screen, detail: Detail) -> Self {
        let pen = Pen { transform: Affine2::IDENTITY, clip: None, opacity: 1.0 };
        Self {
            screen,
            pen,
            detail,
            shapes: Vec::new(),
            outline: Outline::default(),
            typing_at: None,
            expects_digits: false,
            drag_areas: Vec::new(),
            message_area: None,
        }
    }

    /// The screen that this frame is for.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The language to write in.
    pub fn lang(&self) -> Lang {
        self.screen.lang
    }

    /// Fills a rectangle whose corners have this radius.
    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.gradient(rect, radius, color, color);
    }

    /// Fills a rounded rectangle with colours that change from top to bottom.
    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.push(Shape::Box { rect, radius, blur: 0.0, top, bottom });
    }

    /// Fills a rounded rectangle whose edge fades out over `blur`: a shadow, or a glow.
    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.push(Shape::Box { rect, radius, blur, top: color, bottom: color });
    }

    /// Draws a line along the inside of a rounded rectangle's edge.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.push(Shape::Outline { rect, radius, width, color });
    }

    /// Fills a circle.
    pub fn circle(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.rect(Rect::around(centre, Vec2::splat(radius * 2.0)), radius, color);
    }

    /// Draws a line with round ends through points.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, color: Color) {
        self.stroke(points.into_iter().map(|point| (point, width)), color);
    }

    /// Draws a line through points, each paired with the line's width there.
    pub fn stroke(&mut self, points: impl IntoIterator<Item = (Vec2, f32)>, color: Color) {
        self.push(Shape::Stroke { points: points.into_iter().collect(), color });
    }

    /// Fills a convex polygon.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) {
        self.push(Shape::Polygon { points: points.into_iter().collect(), color });
    }

    /// Stretches a sprite over a rectangle.
    pub fn sprite(&mut self, sprite: Sprite, rect: Rect) {
        self.tinted(sprite, rect, theme::WHITE);
    }

    /// Draws a sprite with its colours multiplied by `tint`.
    pub fn tinted(&mut self, sprite: Sprite, rect: Rect, tint: Color) {
        self.push(Shape::Sprite { sprite, rect, tint });
    }

    /// Bends a tinted sprite along a path. Each rib names a column of the sprite, from 0 at its
    /// left to 1 at its right, and gives the points where that column's top and bottom go. Two ribs
    /// in one place let the sprite begin again.
    pub fn ribbon(
        &mut self,
        sprite: Sprite,
        ribs: impl IntoIterator<Item = (f32, [Vec2; 2])>,
        tint: Color,
    ) {
        self.push(Shape::Ribbon { sprite, ribs: ribs.into_iter().collect(), tint });
    }

    /// Covers a rectangle with a repeating pale tile, `side` wide, that is tinted from the
    /// `centre` colour out to the `edge` colour.
    pub fn backdrop(&mut self, tile: Sprite, side: f32, rect: Rect, centre: Color, edge: Color) {
        self.push(Shape::Backdrop { tile, side, rect, centre, edge });
    }

    /// Fills a rectangle with flat cells, which is far quicker than a rectangle for each. They are
    /// given row by row as places in `palette`, and one that is past its end stays clear.
    pub fn mosaic(&mut self, rect: Rect, columns: usize, cells: Vec<u8>, palette: Vec<Color>) {
        if columns > 0 && !cells.is_empty() {
            self.push(Shape::Mosaic { rect, columns, cells, palette });
        }
    }

    /// The collection's translucent panel, for controls and figures to stand on.
    pub fn panel(&mut self, rect: Rect) {
        self.rect(rect, 16.0, theme::INK.with_alpha(0.72));
        self.outline(rect, 16.0, 1.0, theme::WHITE.with_alpha(0.1));
    }

    /// Writes one line, centred in the rectangle's height. A line that is too wide shrinks a
    /// little, then breaks in two if the rectangle is high enough, or else ends in an ellipsis.
    pub fn text(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.add_node(|| Node::new(Role::Text, text, rect));
        let Some((style, lines)) = style.two_lines(text, rect.size()) else {
            return self.write_line(text, rect, style);
        };
        self.mark(text, rect);
        for (line, side) in lines.into_iter().zip([-0.5, 0.5]) {
            self.write_line(line, rect.offset(Vec2::Y * side * style.size * TIGHT_LINE), style);
        }
    }

    fn write_line(&mut self, text: &str, rect: Rect, mut style: TextStyle) {
        let shrink = (rect.w / style.width(text).max(0.01)).clamp(SMALLEST_TEXT, 1.0);
        if shrink < 1.0 {
            style.size = (style.size * shrink * 2.0).floor() / 2.0;
        }
        let text = if style.fitting(text, rect.w) < text.len() {
            self.mark(format_args!("{CUT_TEXT}{text}"), rect);
            format!("{}…", &text[..style.fitting(text, rect.w - style.width("…"))])
        } else {
            text.to_owned()
        };
        let (w, h) = (style.width(&text), style.size * Face::CAP_HEIGHT);
        let rect = Rect::new(rect.x + (rect.w - w) * style.align, rect.center().y - h / 2.0, w, h);
        self.push(Shape::Text { text, rect, style });
    }

    /// Writes wrapped text down from the top of a rectangle, and returns its height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) -> f32 {
        self.mark(text, rect);
        self.add_node(|| Node::new(Role::Text, text, rect));
        if self.detail >= Detail::Marks
            && let Some(word) =
                text.split([' ', '\n']).find(|it| style.fitting(it, rect.w) < it.len())
        {
            self.mark(format_args!("{CUT_TEXT}{word}"), rect);
        }
        let mut line = Rect { h: style.line_height(), ..rect };
        for text in style.wrap(text, rect.w) {
            if self.is_visible(line) {
                self.write_line(text, line, style);
            }
            line.y += line.h;
        }
        line.y - rect.y
    }

    /// Names an area so that a test can find it. It draws nothing and costs nothing in a window.
    pub fn mark(&mut self, name: impl Display, rect: Rect) {
        if self.detail >= Detail::Marks {
            self.push(Shape::Mark { name: name.to_string(), rect });
        }
    }

    /// Names a place that the game's cursor can be on. Give the part of it that shows once it has
    /// come to rest. `describe` is called only for the frames that a screen reader may be told of.
    pub fn spot(&mut self, rect: Rect, describe: impl FnOnce() -> Spot) {
        self.add_node(|| describe().into_node(rect));
    }

    /// Gathers the spots, controls and text that `draw` adds under one name, as a pile does its cards.
    pub fn group(
        &mut self,
        rect: Rect,
        name: impl FnOnce() -> String,
        draw: impl FnOnce(&mut Self),
    ) {
        self.within_node(|| Node::new(Role::Group, name(), rect), draw);
    }

    /// Draws something that a screen reader reads as `text`, in place of any text in it.
    pub fn described(
        &mut self,
        rect: Rect,
        text: impl FnOnce() -> String,
        draw: impl FnOnce(&mut Self),
    ) {
        self.within_node(|| Node::new(Role::Text, text(), rect), draw);
    }

    /// Draws text that a screen reader skips, such as a card's index or the numbers on a chart.
    pub fn unspoken(&mut self, draw: impl FnOnce(&mut Self)) {
        self.described(Rect::default(), String::new, draw);
    }

    /// Adds a node to the outline, with what `draw` adds as its content.
    pub(crate) fn within_node(
        &mut self,
        node: impl FnOnce() -> Node,
        draw: impl FnOnce(&mut Self),
    ) {
        let node = self.keeps_outline().then(|| self.on_screen(node()));
        let outer = node.map(|node| self.outline.begin(node));
        draw(self);
        if let Some(outer) = outer {
            self.outline.end(outer);
        }
    }

    /// Adds to the outline, but not to the picture, the text of what is scrolled out of sight.
    pub(crate) fn outline_only(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.keeps_outline() {
            let drawn = self.shapes.len();
            draw(self);
            self.shapes.truncate(drawn);
        }
    }

    fn add_node(&mut self, node: impl FnOnce() -> Node) {
        if self.keeps_outline() {
            let node = self.on_screen(node());
            self.outline.add(node);
        }
    }

    fn keeps_outline(&self) -> bool {
        self.detail >= Detail::Outline
    }

    fn on_screen(&self, node: Node) -> Node {
        Node { rect: self.pen.bounds(node.rect), is_in_view: self.is_visible(node.rect), ..node }
    }

    /// Says that the player drags things from here, so that at the side of a phone's screen the
    /// system does not take the drag for Back. Android grants only about a quarter of each side.
    pub fn drag_area(&mut self, rect: Rect) {
        self.drag_areas.push(self.pen.bounds(rect));
    }

    /// Has any message centred at the bottom of this area, and not of the screen.
    pub fn show_messages_in(&mut self, area: Rect) {
        self.message_area = Some(self.pen.bounds(area));
    }

    /// Whether any of a rectangle would show, so that large scenes can skip the rest.
    pub fn is_visible(&self, rect: Rect) -> bool {
        self.detail == Detail::Unscrolled
            || self.pen.bounds(rect).overlaps(&self.pen.clip.unwrap_or(self.screen.bounds))
    }

    /// Draws a picture in a dialog. Clipping is square, so a frame rounds its corners.
    pub fn framed(&mut self, rect: Rect, draw: impl FnOnce(&mut Self, Rect)) {
        let picture = rect.inset(3.5);
        self.clipped(picture, |canvas| draw(canvas, picture));
        self.outline(rect, 11.0, 4.0, theme::SLATE);
    }

    /// Draws only what falls inside a rectangle.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.pen.clip.unwrap_or(self.screen.bounds);
        let clip = Some(self.pen.bounds(rect).intersect(outer).unwrap_or_default());
        self.with(Pen { clip, ..self.pen }, draw);
    }

    /// Draws each shape more faintly.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.with(Pen { opacity: self.pen.opacity * opacity.clamp(0.0, 1.0), ..self.pen }, draw);
    }

    /// Draws in other coordinates: their zero is at `origin`, and their unit is `zoom` long.
    pub fn placed(&mut self, origin: Vec2, zoom: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(
            Affine2::from_scale_angle_translation(vec2(zoom, zoom), 0.0, origin),
            draw,
        );
    }

    /// Draws turned clockwise around a point.
    pub fn rotated(&mut self, pivot: Vec2, radians: f32, draw: impl FnOnce(&mut Self)) {
        self.around(pivot, Affine2::from_angle(radians), draw);
    }

    /// Draws stretched away from a point. A negative factor mirrors.
    pub fn scaled(&mut self, pivot: Vec2, factor: Vec2, draw: impl FnOnce(&mut Self)) {
        self.around(pivot, Affine2::from_scale(factor), draw);
    }

    fn around(&mut self, pivot: Vec2, change: Affine2, draw: impl FnOnce(&mut Self)) {
        let shift = Affine2::from_translation;
        self.transformed(shift(pivot) * change * shift(-pivot), draw);
    }

    fn transformed(&mut self, change: Affine2, draw: impl FnOnce(&mut Self)) {
        self.with(Pen { transform: self.pen.transform * change, ..self.pen }, draw);
    }

    fn with(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.pen, pen);
        draw(self);
        self.pen = outer;
    }

    pub(crate) fn type_at(&mut self, field: Rect) {
        self.typing_at = Some(self.pen.bounds(field));
    }

    fn push(&mut self, shape: Shape) {
        self.shapes.push((shape, self.pen));
    }
}
