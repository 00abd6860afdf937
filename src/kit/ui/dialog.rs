//! Descriptions of dialogs, and their layout.

use super::control::Face;
use super::{Control, Icon, TOUCH_SIZE, look};
use crate::kit::outline::{Node, Role};
use crate::kit::{Canvas, Phrase, Rect, RectExt, Screen, TextStyle, theme, vec2, words};

const PADDING: f32 = 20.0;
const GAP: f32 = 6.0;
const TABBED_HEIGHT: f32 = 620.0;

/// A panel over the game: a title, rows that scroll if they must, and buttons.
///
/// Build one whenever it is needed, and put it in the [`Layers`](super::Layers).
pub struct Dialog<A> {
    pub(super) screen: Screen,
    pub(super) title: String,
    pub(super) close: A,
    pub(super) default: Option<A>,
    width: f32,
    /// The rows, with the first one's corner at zero.
    pub(super) body: Vec<Control<A>>,
    body_height: f32,
    /// Its height whatever it holds, where the screen allows.
    fixed_height: Option<f32>,
    tabs: Vec<Control<A>>,
    buttons: Vec<Control<A>>,
}

/// A dialog's parts on the screen.
pub(super) struct Frame<A> {
    pub panel: Rect,
    pub title: Rect,
    /// Where the rows show.
    pub window: Rect,
    /// The rows, then the tabs and the buttons, then the cross.
    pub controls: Vec<Control<A>>,
    pub rows: usize,
    pub scroll: f32,
    pub max_scroll: f32,
}

impl<A: Clone + 'static> Dialog<A> {
    /// An empty dialog. Its cross, Escape and a click outside all stand for `close`.
    pub fn new(screen: Screen, title: impl Into<String>, close: A) -> Self {
        Self::with_width(screen, 440.0, title, close)
    }

    /// An empty dialog that is this wide where the screen allows.
    pub fn with_width(screen: Screen, width: f32, title: impl Into<String>, close: A) -> Self {
        let width = (width.min(screen.safe.w - 16.0) - 2.0 * PADDING).max(1.0);
        let (body, buttons) = (Vec::new(), Vec::new());
        Self {
            screen,
            title: title.into(),
            close,
            default: None,
            width,
            body,
            body_height: 0.0,
            fixed_height: None,
            tabs: Vec::new(),
            buttons,
        }
    }

    /// Adds a row of this height, with any controls that `fill` places in it.
    pub fn row(mut self, height: f32, fill: impl FnOnce(Rect) -> Vec<Control<A>>) -> Self {
        self.body.extend(fill(Rect::new(0.0, self.body_height, self.width, height)));
        self.body_height += height + GAP;
        self
    }

    /// Adds a drawing.
    pub fn picture(self, height: f32, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        self.row(height, |rect| vec![Control::decoration(rect, draw)])
    }

    /// Adds wrapped text.
    pub fn text(self, text: impl Into<String>) -> Self {
        self.styled_text(text, TextStyle::BODY)
    }

    /// Adds wrapped text in another style.
    pub fn styled_text(self, text: impl Into<String>, style: TextStyle) -> Self {
        let text = text.into();
        let height = style.height(&text, self.width) + 4.0;
        self.picture(height, move |canvas, rect| {
            canvas.paragraph(&text, rect, style);
        })
    }

    /// Adds the heading of a group of rows.
    pub fn heading(self, text: impl Into<String>) -> Self {
        let style = TextStyle::sized(15.0).bold().color(theme::AMBER);
        let text = text.into();
        self.picture(26.0, move |canvas, mut rect| {
            let line = rect.cut_bottom(20.0);
            let node = || Node::new(Role::Heading, &text, line);
            canvas.within_node(node, |canvas| canvas.text(&text, line, style));
        })
    }

    /// While a gamepad is in use, adds a table of what its buttons do beside the legend's.
    pub fn pad_buttons(self, buttons: &[(Phrase, &str)]) -> Self {
        let (lang, has_pad) = (self.screen.lang, self.screen.has_pad);
        let add = |it: Self, &(meaning, name): &(Phrase, &str)| {
            it.figures(meaning.of(lang), [name.to_owned()])
        };
        if has_pad { buttons.iter().fold(self.heading(words::GAMEPAD.of(lang)), add) } else { self }
    }

    /// Adds a line of a table: a label, and values in columns at the right.
    pub fn figures(
        self,
        label: impl Into<String>,
        values: impl IntoIterator<Item = String>,
    ) -> Self {
        let (label, values) = (label.into(), values.into_iter().collect::<Vec<_>>());
        self.picture(26.0, move |canvas, row| {
            let mut rect = row;
            let style = TextStyle::BODY.bold().right();
            let width = match &values[..] {
                // With no column to line up with, a value takes the room that it needs.
                [only] => style.width(only).ceil().clamp(rect.w * 0.4, rect.w * 0.75),
                _ => (rect.w * 0.26 * values.len() as f32).clamp(rect.w * 0.4, rect.w * 0.6),
            };
            let cells = rect.cut_right(width).columns(values.len(), 4.0);
            let spoken = || format!("{label}: {}", values.join(", "));
            canvas.described(row, spoken, |canvas| {
                for (&cell, value) in cells.iter().zip(&values) {
                    canvas.text(value, cell, style);
                }
                canvas.text(&label, rect, TextStyle::BODY.color(theme::MIST));
            });
        })
    }

    /// Adds a line of a list.
    pub fn item(self, icon: Icon, label: impl Into<String>, action: A) -> Self {
        self.row(TOUCH_SIZE, |rect| {
            vec![Control::item(rect.inset_by(-8.0, 0.0), label, "", action).icon(icon)]
        })
    }

    /// Adds a switch.
    pub fn toggle(self, label: impl Into<String>, is_on: bool, action: A) -> Self {
        self.row(TOUCH_SIZE, |rect| vec![Control::toggle(rect, label, is_on, action)])
    }

    /// Adds a caption over a row of buttons, each given as label, whether it is chosen, and action.
    pub fn choice<L: Into<String>>(
        self,
        caption: impl Into<String>,
        options: impl IntoIterator<Item = (L, bool, A)>,
    ) -> Self {
        let caption = caption.into();
        let buttons = option_buttons(options).map(|button| button.spoken_note(&caption)).collect();
        self.caption(&caption).row(TOUCH_SIZE, |rect| segments(rect, buttons))
    }

    /// Puts tabs under the title, each given as label, whether it is open, and action. The dialog
    /// then has one height, so that they stay in place.
    pub fn tabs<L: Into<String>>(self, tabs: impl IntoIterator<Item = (L, bool, A)>) -> Self {
        let tabs = option_buttons(tabs).map(|tab| tab.id("tab")).collect();
        Self { tabs, fixed_height: Some(TABBED_HEIGHT), ..self }
    }

    /// Makes it as tall as the screen, for a list whose length changes.
    pub(crate) fn full_height(self) -> Self {
        Self { fixed_height: Some(f32::INFINITY), ..self }
    }

    /// Gives Enter an action that has no button.
    pub(crate) fn on_enter(self, action: A) -> Self {
        Self { default: Some(action), ..self }
    }

    /// Adds a small label for the row that follows.
    pub fn caption(self, text: impl Into<String>) -> Self {
        self.row(22.0, |mut rect| {
            vec![Control::label(rect.cut_bottom(16.0), text, TextStyle::CAPTION.bold())]
        })
    }

    /// Adds a value between a minus and a plus. `None` disables a side. Tests find the sides as
    /// `LABEL -` and `LABEL +`.
    pub fn stepper(
        self,
        label: impl Into<String>,
        value: impl ToString,
        less: Option<A>,
        more: Option<A>,
    ) -> Self {
        let (label, idle, lang) = (label.into(), self.close.clone(), self.screen.lang);
        let value = value.to_string();
        self.row(TOUCH_SIZE, |mut rect| {
            let plate = Control::decoration(rect.inset_by(-8.0, 0.0), look::draw_row_plate);
            let plus = rect.cut_right(TOUCH_SIZE);
            let middle = rect.cut_right(54.0);
            let minus = rect.cut_right(TOUCH_SIZE);
            rect.cut_right(GAP);
            let side = |rect, icon, name: &str, action: Option<A>| {
                let is_enabled = action.is_some();
                Control::icon_button(rect, icon, name, action.unwrap_or_else(|| idle.clone()))
                    .quiet()
                    .id((&label, name))
                    .enabled(is_enabled)
                    .spoken_as(format!("{label}: {}", name.to_lowercase()))
                    .spoken_note(&value)
            };
            let less = side(minus, Icon::Minus, words::LESS.of(lang), less);
            let more = side(plus, Icon::Plus, words::MORE.of(lang), more);
            let draw_label = move |canvas: &mut Canvas, rect: Rect| {
                look::draw_label(canvas, &label, rect);
                let beside = |button: Rect| button.offset(vec2(rect.x, rect.y - button.y));
                canvas.mark(format_args!("{label} -"), beside(minus));
                canvas.mark(format_args!("{label} +"), beside(plus));
            };
            vec![
                plate,
                Control::decoration(rect, draw_label),
                less,
                Control::label(middle, value, TextStyle::sized(17.0).bold().centred()),
                more,
            ]
        })
    }

    /// Adds a text field, which has the focus at first unless the screen is a touch screen.
    pub fn field(
        self,
        label: impl Into<String>,
        text: &str,
        on_change: impl Fn(String) -> A + 'static,
    ) -> Self {
        self.row(TOUCH_SIZE, |rect| vec![Control::field(rect, label, text, on_change)])
    }

    /// Adds a field like [`Dialog::field`] that raises a phone's keyboard of digits.
    pub fn number_field(
        self,
        label: impl Into<String>,
        text: &str,
        on_change: impl Fn(String) -> A + 'static,
    ) -> Self {
        self.row(TOUCH_SIZE, |rect| vec![Control::field(rect, label, text, on_change).numeric()])
    }

    /// Adds a button at the bottom.
    pub fn button(mut self, label: impl Into<String>, action: A) -> Self {
        self.buttons.push(Control::button(Rect::default(), label, action));
        self
    }

    /// Adds the amber button at the bottom, which Enter presses.
    pub fn primary(mut self, label: impl Into<String>, action: A) -> Self {
        self.default = Some(action.clone());
        self.buttons.push(Control::button(Rect::default(), label, action).primary());
        self
    }

    /// The same dialog, with its actions converted for an owner that has other actions too.
    pub fn map<B: 'static>(self, convert: fn(A) -> B) -> Dialog<B> {
        let all = |list: Vec<Control<A>>| list.into_iter().map(|it| it.map(convert)).collect();
        Dialog {
            screen: self.screen,
            title: self.title,
            close: convert(self.close),
            default: self.default.map(convert),
            width: self.width,
            body: all(self.body),
            body_height: self.body_height,
            fixed_height: self.fixed_height,
            tabs: all(self.tabs),
            buttons: all(self.buttons),
        }
    }

    pub(super) fn frame(&self, scroll: f32) -> Frame<A> {
        let tabs_height = if self.tabs.is_empty() { 0.0 } else { TOUCH_SIZE + 8.0 };
        let header = 58.0 + tabs_height;
        let footer = if self.buttons.is_empty() { 10.0 } else { TOUCH_SIZE + 26.0 };
        let room = self.screen.safe.inset(if self.screen.is_small() { 8.0 } else { 20.0 });
        // The margin inside the window leaves room for the ring around a focused row.
        let content = self.body_height + 4.0;
        let height = self.fixed_height.unwrap_or(header + content + footer);
        let size = vec2(self.width + 2.0 * PADDING, height.min(room.h));
        let mut panel = Rect::around(room.center(), size);
        if self.screen.is_touch && self.body.iter().any(Control::is_field) {
            // Out of the way of the phone's keyboard.
            panel.y = room.y;
        }
        panel.move_to(panel.point().round());

        let mut window = panel;
        let mut title = window.cut_top(header - tabs_height).inset_by(8.0, 7.0);
        let tabs = window.cut_top(tabs_height).inset_by(PADDING - 8.0, 0.0).cut_top(TOUCH_SIZE);
        let cross = title.cut_right(TOUCH_SIZE);
        title.cut_left(PADDING - 8.0);
        let mut bottom = window.cut_bottom(footer).inset_by(PADDING, 0.0);
        bottom.cut_top(8.0);
        let cells = bottom.cut_top(TOUCH_SIZE).columns(self.buttons.len(), 10.0);

        let max_scroll = (content - window.h).max(0.0);
        let scroll = scroll.clamp(0.0, max_scroll);
        let corner = vec2(window.x + PADDING, window.y + 4.0 - scroll.round());
        let place = |control: &Control<A>, rect| control.clone().at(rect);
        let rows = self.body.iter().map(|control| place(control, control.rect.offset(corner)));
        let buttons = self.buttons.iter().zip(cells).map(|(button, cell)| place(button, cell));
        let close = words::CLOSE.of(self.screen.lang);
        let cross = Control::icon_button(cross, Icon::Close, close, self.close.clone()).quiet();
        let controls =
            rows.chain(segments(tabs, self.tabs.clone())).chain(buttons).chain([cross]).collect();
        Frame { panel, title, window, controls, rows: self.body.len(), scroll, max_scroll }
    }
}

/// Buttons that have no place yet, from each one's label, whether it is chosen, and action.
fn option_buttons<L: Into<String>, A>(
    options: impl IntoIterator<Item = (L, bool, A)>,
) -> impl Iterator<Item = Control<A>> {
    options.into_iter().map(|(label, is_chosen, action)| {
        Control::button(Rect::default(), label, action).selected(is_chosen)
    })
}

/// Lays buttons side by side in one groove, as the parts of one choice.
pub(super) fn segments<A>(rect: Rect, buttons: Vec<Control<A>>) -> Vec<Control<A>> {
    let groove = (!buttons.is_empty()).then(|| Control::decoration(rect, look::draw_groove));
    let cells = rect.columns(buttons.len(), 0.0).into_iter().zip(buttons);
    groove.into_iter().chain(cells.map(|(cell, it)| it.at(cell).face(Face::Segment))).collect()
}
