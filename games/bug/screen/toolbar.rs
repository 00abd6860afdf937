//! A row of tools that keeps the most needed ones when room is short.

use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Lang, Phrase, Rect, RectExt, TextStyle};

/// From this width on, tools keep to the ends of the bar, and the named one shows its label.
const WIDE: f32 = 560.0;
/// What an icon and the space around it add to a label's width.
const LABEL_MARGIN: f32 = 56.0;
const TITLE: TextStyle = TextStyle::sized(19.0).bold();

/// One button of a toolbar.
#[derive(Clone)]
pub struct Tool<A> {
    /// Tools with a lower rank stay longer.
    rank: u8,
    icon: Icon,
    label: Phrase,
    action: A,
    is_enabled: bool,
    is_named: bool,
    is_selected: bool,
}

impl<A> Tool<A> {
    pub fn new(rank: u8, icon: Icon, label: Phrase, action: A) -> Self {
        Self { rank, icon, label, action, is_enabled: true, is_named: false, is_selected: false }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    /// Shows the label in a wide bar. This tool and those before it then stand at the left.
    pub fn named(self) -> Self {
        Self { is_named: true, ..self }
    }

    /// The tool as a button with its label, for where there is room.
    pub fn button(self, rect: Rect, lang: Lang) -> Control<A> {
        Control::button(rect, self.label.of(lang), self.action)
            .icon(self.icon)
            .enabled(self.is_enabled)
    }

    /// The tool as a line of a list.
    pub fn item(self, rect: Rect, lang: Lang) -> Control<A> {
        Control::item(rect, self.label.of(lang), "", self.action)
            .icon(if self.is_selected { Icon::Check } else { self.icon })
            .enabled(self.is_enabled)
    }

    fn quiet(self, rect: Rect, lang: Lang) -> Control<A> {
        let button = Control::icon_button(rect, self.icon, self.label.of(lang), self.action);
        if self.is_selected { button.selected(true) } else { button.quiet() }
            .enabled(self.is_enabled)
    }

    fn width(&self, bar: Rect, lang: Lang) -> f32 {
        if self.is_named && bar.w >= WIDE {
            TextStyle::BODY.bold().width(self.label.of(lang)).ceil() + LABEL_MARGIN
        } else {
            TOUCH_SIZE
        }
    }
}

/// The tools that fit in a bar, and those that do not, each in the order given.
pub fn split<A>(tools: Vec<Tool<A>>, bar: Rect, lang: Lang) -> (Vec<Tool<A>>, Vec<Tool<A>>) {
    let width_up_to = |rank: u8| -> f32 {
        tools.iter().filter(|tool| tool.rank <= rank).map(|tool| tool.width(bar, lang)).sum()
    };
    let ranks = tools.iter().map(|tool| tool.rank);
    let last = ranks.filter(|&rank| width_up_to(rank) <= bar.w).max().unwrap_or(0);
    tools.into_iter().partition(|tool| tool.rank <= last)
}

/// The controls for tools that fit, with a title between them if there is room for one.
pub fn controls<A>(tools: Vec<Tool<A>>, mut bar: Rect, title: &str, lang: Lang) -> Vec<Control<A>> {
    if bar.w < WIDE && tools.len() > 2 {
        let places = bar.columns(tools.len(), 0.0);
        return tools.into_iter().zip(places).map(|(tool, rect)| tool.quiet(rect, lang)).collect();
    }
    let whole = bar;
    let at_left = tools.iter().position(|tool| tool.is_named).map_or(1, |index| index + 1);
    let mut right = bar.cut_right((tools.len() - at_left) as f32 * TOUCH_SIZE);
    let mut controls = Vec::new();
    for (index, tool) in tools.into_iter().enumerate() {
        let side = if index < at_left { &mut bar } else { &mut right };
        let rect = side.cut_left(tool.width(whole, lang));
        controls.push(if rect.w > TOUCH_SIZE + 1.0 {
            tool.button(rect, lang)
        } else {
            tool.quiet(rect, lang)
        });
    }
    if !title.is_empty() && TITLE.width(title) + 16.0 < bar.w {
        controls.push(Control::label(bar, title, TITLE.centred()));
    }
    controls
}
