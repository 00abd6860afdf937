//! A card over the field: a countdown, news, a pause or a result.

use std::f32::consts::TAU;

use super::motion::Motion;
use super::placing::Obstruction;
use super::portrait::Portrait;
use crate::games::snake::strings::{self, PLAY_AGAIN};
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Direction, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};

const PADDING: f32 = 14.0;
/// A side button and its gap.
const SIDE_STEP: f32 = TOUCH_SIZE + 6.0;
const RADIUS: f32 = 18.0;
const NOTE: TextStyle = TextStyle::sized(14.5).color(theme::MIST);
/// The widths of a card on a phone: across its field, and in the column beside the field.
const PHONE_WIDTHS: [f32; 2] = [284.0, 184.0];
/// A field this wide has room for a result with its picture at the side.
const WIDE_RESULT: f32 = 560.0;
/// A later shape of a card must hide this much less to be preferred.
const WORTH_A_CHANGE: f32 = 150.0;

/// What ends a card.
#[derive(Clone, Copy)]
enum Prompt {
    Button(Icon, Phrase),
    /// The beats that are left.
    Countdown(f32),
    /// The first turn sets the snake off.
    Turn,
}

/// What a card says.
pub struct Card<A> {
    portrait: Option<Portrait>,
    title: String,
    note: String,
    prompt: Prompt,
    /// Whether its button says enough alone, where the words would hide something.
    can_lose_words: bool,
    /// The small buttons at the left and the right of the main one.
    sides: [Option<(Icon, Phrase, A)>; 2],
}

/// One way to lay a card out, with its corner at zero.
struct Shape {
    size: Vec2,
    portrait: Rect,
    title: (Rect, TextStyle),
    note: (Rect, TextStyle),
    prompt: Rect,
}

/// A card with its shape and its place on the screen.
pub struct PlacedCard<A> {
    card: Card<A>,
    shape: Shape,
    corner: Vec2,
}

impl<A> Card<A> {
    fn new(title: String, note: String, prompt: Prompt) -> Self {
        Self { portrait: None, title, note, prompt, can_lose_words: false, sides: [None, None] }
    }

    /// A countdown with this many beats left. With no title it is a bare dial.
    pub fn countdown(beats: f32, title: String, note: String) -> Self {
        Self::new(title, note, Prompt::Countdown(beats))
    }

    /// Waits for a press, after which play goes on.
    pub fn waiting(title: String, note: String, button: Phrase) -> Self {
        Self::new(title, note, Prompt::Button(Icon::Play, button))
    }

    /// Waits for the first turn, and says how to make it.
    pub fn ready(screen: Screen, title: String) -> Self {
        Self::new(title, strings::how_to_start(screen).of(screen.lang).into(), Prompt::Turn)
    }

    /// The same card with a line over its note.
    pub fn with_line(self, line: String) -> Self {
        Self { note: format!("{line}\n{}", self.note), ..self }
    }

    /// Waits for a press, and tells how to steer.
    pub fn with_steering_hint(screen: Screen, title: String, button: Phrase) -> Self {
        let hint = strings::how_to_steer(screen).of(screen.lang).into();
        Self { can_lose_words: true, ..Self::waiting(title, hint, button) }
    }

    pub fn pause(screen: Screen) -> Self {
        Self::with_steering_hint(screen, words::PAUSE.of(screen.lang).into(), words::CONTINUE)
    }

    /// For the end of a game.
    pub fn result(portrait: Portrait, title: String, note: String) -> Self {
        let prompt = Prompt::Button(Icon::Restart, PLAY_AGAIN);
        Self { portrait: Some(portrait), ..Self::new(title, note, prompt) }
    }

    /// The same card with another main button.
    pub fn with_button(self, icon: Icon, label: Phrase) -> Self {
        Self { prompt: Prompt::Button(icon, label), ..self }
    }

    /// The same card with a small button on either side of the main one.
    pub fn between(self, left: (Icon, Phrase, A), right: (Icon, Phrase, A)) -> Self {
        Self { sides: [Some(left), Some(right)], ..self }
    }

    /// Its words as sentences, for a screen reader.
    pub fn spoken(&self) -> String {
        format!("{}. {}", self.title.trim_end_matches('!'), self.note)
    }

    /// Gives it the shape and the place in which it hides the least.
    pub fn place(self, screen: Screen, obstruction: &Obstruction) -> PlacedCard<A> {
        let placed = |(index, shape): (usize, Shape)| {
            let (rect, cost) = obstruction.best_place(shape.size);
            (shape, rect, cost + index as f32 * WORTH_A_CHANGE)
        };
        let shapes = self.shapes(screen, obstruction.field()).into_iter().enumerate().map(placed);
        let (shape, rect, _) = shapes.min_by(|a, b| a.2.total_cmp(&b.2)).expect("there is a shape");
        PlacedCard { card: self, shape, corner: rect.point().round() }
    }

    /// The shapes that it can take, best first.
    fn shapes(&self, screen: Screen, field: Rect) -> Vec<Shape> {
        let [across, beside] = PHONE_WIDTHS;
        let is_small = screen.is_small();
        match self.prompt {
            Prompt::Countdown(_) if self.title.is_empty() => {
                vec![Shape::dial(field.w * 0.14), Shape::dial(field.w * 0.1)]
            }
            Prompt::Turn => vec![self.banner(across, 48.0), self.banner(beside, 44.0)],
            Prompt::Countdown(_) if is_small => {
                vec![self.banner(across, 56.0), self.banner(beside, 44.0)]
            }
            Prompt::Countdown(_) => vec![self.banner(400.0, 76.0), self.banner(across, 56.0)],
            Prompt::Button(..) if self.portrait.is_some() => {
                let width = (field.w - 16.0).clamp(272.0, 400.0);
                let title_size = if is_small { 24.0 } else { 32.0 };
                let highest = (field.h - 12.0).min(if is_small { 300.0 } else { f32::MAX });
                let mut shapes = vec![self.column(width, title_size).under_portrait(highest)];
                if field.w >= WIDE_RESULT {
                    shapes.push(self.column(360.0, 28.0).beside_portrait());
                }
                shapes
            }
            Prompt::Button(..) if is_small && self.can_lose_words => {
                vec![
                    self.low(across),
                    self.column(beside, 20.0),
                    Shape::bare(vec2(148.0, TOUCH_SIZE)),
                ]
            }
            Prompt::Button(..) if is_small => vec![self.low(across), self.column(beside, 20.0)],
            Prompt::Button(..) => vec![self.column(300.0, 30.0), self.low(across)],
        }
    }

    /// The title's style, as large as fits `width` on one line, within limits.
    fn title_style(&self, width: f32, largest: f32) -> TextStyle {
        let fitting = (width - 1.0) / TextStyle::sized(1.0).bold().width(&self.title);
        TextStyle::sized(fitting.floor().clamp(15.0, largest)).bold()
    }

    /// The title, the note and the button, one under another.
    fn column(&self, width: f32, title_size: f32) -> Shape {
        let inner = width - 2.0 * PADDING;
        let (title, note) = (self.title_style(inner, title_size).centred(), NOTE.centred());
        let heights = [title.height(&self.title, inner), note.height(&self.note, inner)];
        let size = vec2(width, heights[0] + heights[1] + 10.0 + TOUCH_SIZE + 2.0 * PADDING);
        let mut rest = Rect::new(0.0, 0.0, size.x, size.y).inset(PADDING);
        let side_room = if self.sides[0].is_some() { SIDE_STEP } else { 0.0 };
        let margin = ((inner - 220.0) / 2.0).max(side_room);
        Shape {
            size,
            portrait: Rect::default(),
            title: (rest.cut_top(heights[0]), title),
            note: (rest.cut_top(heights[1]), note),
            prompt: rest.cut_bottom(TOUCH_SIZE).inset_by(margin, 0.0),
        }
    }

    /// The title beside the button, over the note.
    fn low(&self, width: f32) -> Shape {
        let note = NOTE.centred();
        let note_height = note.height(&self.note, width - 16.0);
        let size = vec2(width, TOUCH_SIZE + note_height + 18.0);
        let mut rest = Rect::new(0.0, 0.0, size.x, size.y).inset(8.0);
        let mut row = rest.cut_top(TOUCH_SIZE);
        let prompt = row.cut_right(144.0);
        let style = self.title_style(row.w - 6.0, 20.0).centred();
        let title = Rect::around(row.center(), vec2(row.w, style.height(&self.title, row.w)));
        let note = (rest.cut_bottom(note_height), note);
        Shape { size, portrait: Rect::default(), title: (title, style), note, prompt }
    }

    /// The dial at the left of the title and the note, no wider than `widest`.
    fn banner(&self, widest: f32, dial: f32) -> Shape {
        let room = widest - dial - 16.0;
        let title = self.title_style(room, dial / 3.0 + 1.0);
        let note = TextStyle::sized((dial / 5.0).max(13.0)).color(theme::MIST);
        let widths = self.note.lines().map(|line| note.width(line));
        let width = (widths.fold(title.width(&self.title), f32::max) + 2.0).min(room);
        let heights = [title.height(&self.title, width), note.height(&self.note, width)];
        let words_height = heights[0] + heights[1];
        let size = vec2(dial + width + 16.0, (words_height + 12.0).max(dial));
        let mut words = Rect::new(dial + 2.0, (size.y - words_height) / 2.0, width, words_height);
        Shape {
            size,
            portrait: Rect::default(),
            title: (words.cut_top(heights[0]), title),
            note: (words, note),
            prompt: Rect::new(0.0, (size.y - dial) / 2.0, dial, dial),
        }
    }
}

impl Shape {
    fn dial(side: f32) -> Self {
        Self::bare(Vec2::splat(side.round().clamp(30.0, 96.0)))
    }

    /// Only the dial or the button.
    fn bare(size: Vec2) -> Self {
        let nothing = (Rect::default(), NOTE);
        let prompt = Rect::new(0.0, 0.0, size.x, size.y);
        Self {
            size: prompt.size(),
            portrait: Rect::default(),
            title: nothing,
            note: nothing,
            prompt,
        }
    }

    /// The same with a picture on top, as large as leaves the card within `highest`.
    fn under_portrait(self, highest: f32) -> Self {
        let height = (highest - self.size.y).clamp(56.0, 224.0);
        Self {
            portrait: Rect::new(0.0, PADDING, self.size.x, height),
            ..self.pushed(vec2(0.0, height))
        }
    }

    /// The same with a picture at the left.
    fn beside_portrait(self) -> Self {
        let portrait = Rect::new(PADDING, 10.0, 150.0, self.size.y - 20.0);
        Self { portrait, ..self.pushed(vec2(portrait.w, 0.0)) }
    }

    /// The same with this much more room at the top and the left.
    fn pushed(self, room: Vec2) -> Self {
        Self {
            size: self.size + room,
            title: (self.title.0.offset(room), self.title.1),
            note: (self.note.0.offset(room), self.note.1),
            prompt: self.prompt.offset(room),
            ..self
        }
    }
}

impl<A: Clone> PlacedCard<A> {
    /// Its buttons. The main one stands for `action`.
    pub fn controls(&self, screen: Screen, action: A) -> Vec<Control<A>> {
        let Prompt::Button(icon, label) = self.card.prompt else { return Vec::new() };
        let main = self.shape.prompt.offset(self.corner);
        let places = [main.x - SIDE_STEP, main.right() + SIDE_STEP - TOUCH_SIZE];
        let sides = self.card.sides.iter().zip(places).filter_map(|(side, x)| {
            let (icon, label, action) = side.clone()?;
            let rect = Rect { x, w: TOUCH_SIZE, ..main };
            Some(Control::icon_button(rect, icon, label.of(screen.lang), action))
        });
        let main = Control::button(main, label.of(screen.lang), action).primary().icon(icon);
        [main].into_iter().chain(sides).collect()
    }

    /// Where it takes presses. A countdown takes none, as the player steers during it.
    pub fn solid_area(&self) -> Option<Rect> {
        matches!(self.card.prompt, Prompt::Button(..)).then(|| self.panel())
    }

    fn panel(&self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, self.shape.size.x, self.shape.size.y)
    }

    /// Draws all but the button. Tests find a card with one as `notice`, and any as `card`.
    pub fn draw(&self, canvas: &mut Canvas, motion: &Motion) {
        let Self { card, shape, corner } = self;
        let panel = self.panel();
        canvas.mark("card", panel);
        if self.solid_area().is_none() {
            let dial = shape.prompt.offset(*corner);
            canvas.rect(panel, dial.h / 2.0, theme::INK.with_alpha(0.92));
            match card.prompt {
                Prompt::Countdown(beats) => draw_dial(canvas, dial, beats),
                _ => draw_four_ways(canvas, dial),
            }
        } else {
            canvas.glow(panel.offset(vec2(0.0, 6.0)), RADIUS, 24.0, theme::BLACK.with_alpha(0.3));
            canvas.gradient(panel, RADIUS, theme::TEAL, theme::INK);
            canvas.outline(panel, RADIUS, 1.0, theme::WHITE.with_alpha(0.14));
            canvas.mark("notice", panel);
        }
        if let Some(portrait) = card.portrait {
            portrait.draw(canvas, shape.portrait.offset(*corner), motion.stop_age);
        }
        for (text, (rect, style)) in [(&card.title, shape.title), (&card.note, shape.note)] {
            if !text.is_empty() && rect.w > 0.0 {
                canvas.paragraph(text, rect.offset(*corner), style);
            }
        }
    }
}

/// Four arrows in a cross, for a card that waits for a turn.
fn draw_four_ways(canvas: &mut Canvas, rect: Rect) {
    for way in Direction::ALL.map(Direction::vector) {
        let point =
            |ahead: f32, aside: f32| rect.center() + (way * ahead + way.perp() * aside) * rect.w;
        canvas.polygon([point(0.3, 0.0), point(0.15, 0.11), point(0.15, -0.11)], theme::AMBER);
    }
    canvas.mark("ready", rect);
}

/// The digit of a countdown, in a ring that empties once a beat.
fn draw_dial(canvas: &mut Canvas, rect: Rect, beats: f32) {
    let (digit, radius) = (beats.ceil(), rect.w / 2.0);
    let share = if canvas.screen().reduced_motion { 1.0 } else { beats - digit + 1.0 };
    draw_ring(canvas, rect.inset(radius * 0.16), radius * 0.1, share);
    canvas.text(&digit.to_string(), rect, TextStyle::sized(radius.round()).bold().centred());
    canvas.mark("countdown", rect);
}

/// Draws a ring inside a square, lit clockwise from the top for `share` of the way round.
fn draw_ring(canvas: &mut Canvas, rect: Rect, width: f32, share: f32) {
    let arc = |share: f32| {
        let way = move |n: u8| Vec2::from_angle(TAU * (f32::from(n) / 48.0 * share - 0.25));
        (0..=48).map(move |n| rect.center() + way(n) * (rect.w - width) / 2.0)
    };
    canvas.line(arc(1.0), width, theme::mix(theme::SLATE, theme::MIST, 0.25));
    if share > 0.0 {
        canvas.line(arc(share), width, theme::AMBER);
    }
}
