//! The layout that gives the field all the room it can: one bar of buttons and readouts, and the
//! arrow pad if the player wants it.

use super::ground::WALL;
use super::pad::Pad;
use super::skin::Colouring;
use super::snake::draw_head_icon;
use super::view::{ART, View};
use crate::games::snake::rules::{Edge, Field};
use crate::kit::ui::{Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Color, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2};

const GAP: f32 = 3.0;
/// How thick the bar is at least, and at most where the field leaves room.
const BAR: [f32; 2] = [TOUCH_SIZE + 4.0, 68.0];
/// The room that the arrow pad takes, under an upright field or beside a sideways one.
const PAD: Vec2 = vec2(164.0, 124.0);
const CAPTION_HEIGHT: f32 = 28.0;

/// The picture beside a number on the bar.
#[derive(Clone, Copy)]
pub enum Sign {
    Sprite(&'static str),
    /// The head of this player's snake.
    Head(usize),
    Clock,
}

impl Sign {
    fn draw(self, canvas: &mut Canvas, rect: Rect) {
        let square = rect.fit(Vec2::ONE);
        match self {
            Self::Sprite(name) => canvas.sprite(ART.sprite(name), square),
            Self::Head(player) => draw_head_icon(canvas, Colouring::of_player(player), square),
            Self::Clock => canvas.tinted(Icon::Clock.sprite(), square, theme::AMBER),
        }
    }
}

/// A number on the bar.
pub struct Readout {
    pub sign: Sign,
    /// What a screen reader calls it.
    pub caption: Phrase,
    pub value: String,
    pub color: Color,
}

impl Readout {
    pub fn new(sign: Sign, caption: Phrase, value: impl ToString) -> Self {
        Self { sign, caption, value: value.to_string(), color: theme::CREAM }
    }
}

/// The strip over the field or beside it.
pub struct Bar {
    panel: Rect,
    pub back: Rect,
    pub pause: Rect,
    pub menu: Rect,
    readouts: Rect,
}

/// The places of the field and of what is around it.
pub struct Frame {
    pub view: View,
    panels: Vec<Rect>,
    /// None where the game lays out its own panels.
    pub bar: Option<Bar>,
    pub pad: Option<Pad>,
    /// Room for the name of the mode, over the field.
    pub caption: Option<Rect>,
    /// Where a card may lie.
    pub cards: Rect,
}

impl Frame {
    /// A field between panels, at the places that the game has chosen.
    pub fn between(field: Field, rect: Rect, panels: Vec<Rect>) -> Self {
        let view = View::new(field, rect, false);
        Self { view, panels, bar: None, pad: None, caption: None, cards: rect.inset(4.0) }
    }

    /// The largest field that the screen has room for.
    pub fn filling(screen: Screen, field: Field, has_pad: bool) -> Self {
        let is_turned = screen.is_portrait() && field.width > field.height;
        let cells = View::cells_of(field, is_turned);
        let wall = if field.edge == Edge::Wall { WALL * cells.max_element() } else { 0.0 };
        let outer = cells + 2.0 * wall;
        let mut room = screen.safe.inset(if screen.is_small() { GAP } else { 4.0 * GAP });
        let is_on_top = screen.is_portrait() || !(screen.is_small() || has_pad);
        let taken = match (is_on_top, has_pad) {
            (true, _) => vec2(0.0, BAR[0] + GAP + if has_pad { PAD.y } else { 0.0 }),
            (false, _) => vec2(GAP + BAR[0] + if has_pad { PAD.x } else { 0.0 }, 0.0),
        };
        let cell = ((room.size() - taken) / outer).min_element().max(1.0);
        let spare = room.size() - taken - outer * cell;
        let thickness = (BAR[0] + if is_on_top { spare.y } else { spare.x }).min(BAR[1]);
        let panel = if is_on_top {
            let strip = room.cut_top(thickness.min(56.0));
            room.cut_top(GAP);
            Rect::around(strip.center(), vec2((outer.x * cell).max(480.0).min(strip.w), strip.h))
        } else {
            let strip = room.cut_right(thickness);
            room.cut_right(GAP);
            strip
        };
        let cards = room;
        let pad_room = has_pad.then(|| match is_on_top {
            true => room.cut_bottom(room.h - outer.y * cell).inset(GAP),
            false => room.cut_right(room.w - outer.x * cell).inset(GAP),
        });
        let rect = Rect::around(room.center(), cells * cell);
        let above = Rect { h: rect.y - wall * cell - room.y, ..room };
        Self {
            view: View::new(field, rect, is_turned),
            panels: vec![panel],
            bar: Some(Bar::new(panel)),
            pad: pad_room.and_then(Pad::within),
            caption: (above.h >= CAPTION_HEIGHT).then_some(above),
            cards,
        }
    }

    /// Whether the field, a panel or the pad stands over `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        let keys = self.pad.into_iter().flat_map(Pad::keys);
        keys.chain(self.panels.clone())
            .chain([self.view.rect.inset(-8.0)])
            .any(|it| it.overlaps(&rect))
    }

    /// The two players' parts of the screen, which meet in the middle of the field: the first has
    /// the right or the bottom.
    pub fn halves(&self, screen: Screen) -> [Rect; 2] {
        let (mut first, middle) = (screen.bounds, self.view.rect.center());
        let second =
            if screen.is_portrait() { first.cut_top(middle.y) } else { first.cut_left(middle.x) };
        [first, second]
    }

    /// Rims each player's half of the field in their snake's colour, and tints it while they wait.
    pub fn draw_halves(&self, canvas: &mut Canvas, is_waiting: bool) {
        let halves = self.halves(canvas.screen()).into_iter();
        for (half, (name, color)) in halves.zip([("yellow", theme::AMBER), ("blue", theme::SKY)]) {
            let Some(part) = half.intersect(self.view.rect) else { continue };
            if is_waiting {
                canvas.rect(part, 0.0, color.with_alpha(0.16));
            }
            canvas.outline(part, 0.0, 2.0, color.with_alpha(if is_waiting { 0.9 } else { 0.45 }));
            canvas.mark(format_args!("{name} half"), part);
        }
    }

    /// Draws the name of the mode on a plate in `rect`.
    pub fn draw_caption(canvas: &mut Canvas, rect: Rect, text: &str) {
        let style = TextStyle::sized(13.0).bold().centred().color(theme::AMBER);
        let plate = Rect::around(rect.center(), vec2((style.width(text) + 28.0).min(rect.w), 22.0));
        canvas.rect(plate, plate.h / 2.0, theme::INK);
        canvas.text(text, plate.inset_by(8.0, 0.0), style);
    }
}

impl Bar {
    /// Pause is used in haste, so the button that leaves is at the other end.
    fn new(panel: Rect) -> Self {
        let mut rest = panel.inset(2.0);
        let [back, menu, pause] = if panel.w > panel.h {
            [rest.cut_left(TOUCH_SIZE), rest.cut_right(TOUCH_SIZE), rest.cut_right(TOUCH_SIZE)]
        } else {
            [rest.cut_top(TOUCH_SIZE), rest.cut_bottom(TOUCH_SIZE), rest.cut_bottom(TOUCH_SIZE)]
        };
        Self { panel, back, pause, menu, readouts: rest }
    }

    /// Draws the panel and its readouts. Tests find each as `CAPTION: VALUE`.
    pub fn draw(&self, canvas: &mut Canvas, readouts: &[Readout]) {
        canvas.rect(self.panel, 16.0, theme::INK.with_alpha(0.6));
        canvas.panel(self.panel);
        let cells = match self.panel.w > self.panel.h {
            true => self.readouts.columns(readouts.len(), 0.0),
            false => self.readouts.rows(readouts.len(), 0.0),
        };
        for (cell, readout) in cells.into_iter().zip(readouts) {
            let is_wide = cell.w >= 88.0;
            let style =
                TextStyle::sized(if is_wide { 19.0 } else { 14.0 }).bold().color(readout.color);
            let (sign, text, style) = if is_wide {
                let width = (30.0 + style.width(&readout.value) + 2.0).min(cell.w);
                let mut line = Rect::around(cell.center(), vec2(width, 26.0));
                (line.cut_left(30.0).cut_left(26.0), line, style)
            } else {
                let mut lines = Rect::around(cell.center(), vec2(cell.w, 40.0));
                (lines.cut_top(22.0), lines, style.centred())
            };
            readout.sign.draw(canvas, sign);
            let name = format!("{}: {}", readout.caption.of(canvas.lang()), readout.value);
            canvas.mark(&name, cell);
            canvas.described(cell, || name, |canvas| canvas.text(&readout.value, text, style));
        }
    }
}

/// Draws a caption over a value in `style`. Tests find it as `CAPTION: VALUE`.
pub fn draw_readout(canvas: &mut Canvas, rect: Rect, caption: &str, value: &str, style: TextStyle) {
    let mut lines = Rect::around(rect.center(), vec2(rect.w, 19.0 + style.size));
    let mut caption_style = TextStyle::CAPTION.color(theme::CREAM);
    caption_style.align = style.align;
    canvas.described(
        rect,
        || format!("{caption}: {value}"),
        |canvas| {
            canvas.text(caption, lines.cut_top(18.0), caption_style);
            canvas.text(value, lines, style);
        },
    );
    canvas.mark(format_args!("{caption}: {value}"), rect);
}
