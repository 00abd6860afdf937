//! A menu bar with menus that drop down.

use super::interaction::Interaction;
use super::{Control, Reply, TOUCH_SIZE, modal};
use crate::kit::outline::{Node, Role};
use crate::kit::{
    Canvas, Context, Direction, Event, Key, KeyPress, Lang, Phase, Rect, RectExt, Screen,
    TextStyle, Vec2, topmost,
};

/// The shortcuts that a browser never passes on.
const BROWSER_KEYS: [&str; 5] = ["Ctrl+L", "Ctrl+N", "Ctrl+R", "Ctrl+T", "Ctrl+W"];

/// One title of a menu bar, and what it offers.
pub struct Menu<A> {
    title: String,
    /// Label, shortcut and action.
    items: Vec<(String, &'static str, A)>,
    action: Option<A>,
}

impl<A> Menu<A> {
    /// A title that drops a list down.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), items: Vec::new(), action: None }
    }

    /// A title that acts at once.
    pub fn command(title: impl Into<String>, action: A) -> Self {
        Self { action: Some(action), ..Self::new(title) }
    }

    /// Adds a line. The shortcut is only shown, and only where it can work: the game listens for
    /// its keys.
    pub fn item(mut self, label: impl Into<String>, shortcut: &'static str, action: A) -> Self {
        self.items.push((label.into(), shortcut, action));
        self
    }

    pub(super) fn map<B>(self, convert: fn(A) -> B) -> Menu<B> {
        let items = self.items.into_iter().map(|(label, keys, it)| (label, keys, convert(it)));
        Menu { title: self.title, items: items.collect(), action: self.action.map(convert) }
    }
}

/// What a control of the bar stands for.
#[derive(Clone)]
enum Choice<A> {
    Title(usize),
    Item(A),
}

/// Remembers which menu is open. F10 opens the first; arrows, Enter and Escape do the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct MenuBar {
    pub open: Option<usize>,
    ui: Interaction,
}

impl MenuBar {
    /// Whether a menu is open, and so takes all input.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Offers an event to menus whose titles stand in `bar`. Keys with Ctrl are left to the game.
    pub fn handle<A: Clone>(
        &mut self,
        event: &Event,
        bar: Rect,
        menus: &[Menu<A>],
        ctx: &mut Context,
    ) -> Reply<A> {
        let controls = self.controls(ctx.screen(), bar, menus);
        match (event, self.open) {
            // Held, it would open and close the menu over and over.
            (Event::Key(press), _) if press.key == Key::F(10) && press.is_repeat => {}
            (Event::Key(press), None) if press.key == Key::F(10) && !menus.is_empty() => {
                self.step_to(0, menus)
            }
            (Event::Key(press), Some(_)) if press.ctrl || matches!(press.key, Key::F(1..10)) => {
                *self = Self::default();
                return Reply::Ignored;
            }
            (Event::Key(press), Some(open)) if !matches!(press.key, Key::Enter | Key::Space) => {
                self.navigate(*press, open, &controls, menus);
            }
            (Event::Key(_), Some(_)) | (Event::Pointer(_), _) => {
                return self.choose(event, &controls, menus, ctx);
            }
            // A screen reader can put the focus on a title without opening it.
            (Event::Key(press), None) if self.ui.focused(&controls).is_some() => {
                if matches!(press.key, Key::Enter | Key::Space) {
                    return self.choose(event, &controls, menus, ctx);
                }
                *self = Self::default();
                return Reply::Ignored;
            }
            (Event::SecondaryClick { .. }, Some(_)) => *self = Self::default(),
            (Event::FocusOn { .. }, _) => {
                let reply = self.ui.handle(event, &controls, ctx);
                if matches!(reply, Reply::Ignored) {
                    *self = Self::default();
                    return Reply::Ignored;
                }
            }
            _ => return Reply::Ignored,
        }
        Reply::Consumed
    }

    /// Draws the titles and the open menu. Call it after what the menu may cover.
    pub fn draw<A: Clone>(&self, canvas: &mut Canvas, bar: Rect, menus: &[Menu<A>]) {
        let controls = self.controls(canvas.screen(), bar, menus);
        let items = controls[menus.len()..].iter().map(|item| item.rect);
        let (Some(list), Some(open)) = (items.reduce(Rect::combine_with), self.open) else {
            return self.ui.draw(canvas, &controls);
        };
        modal::draw_sheet(canvas, list.inset(-6.0), 14.0);
        self.ui.draw_some(canvas, &controls, 0..menus.len());
        canvas.within_node(
            || Node::new(Role::Menu, &menus[open].title, list),
            |canvas| self.ui.draw_some(canvas, &controls, menus.len()..controls.len()),
        );
    }

    fn choose<A: Clone>(
        &mut self,
        event: &Event,
        controls: &[Control<Choice<A>>],
        menus: &[Menu<A>],
        ctx: &mut Context,
    ) -> Reply<A> {
        let was_open = self.open;
        match self.ui.handle(event, controls, ctx) {
            Reply::Action(choice) => {
                *self = Self::default();
                match choice {
                    Choice::Item(action) => return Reply::Action(action),
                    Choice::Title(index) => match &menus[index].action {
                        Some(action) => return Reply::Action(action.clone()),
                        None if was_open == Some(index) => {}
                        None if matches!(event, Event::Key(_)) => self.step_to(index, menus),
                        None => self.open = Some(index),
                    },
                }
            }
            Reply::Ignored if was_open.is_none() => return Reply::Ignored,
            Reply::Ignored => match event {
                Event::Pointer(pointer) if pointer.phase == Phase::Down => *self = Self::default(),
                Event::Pointer(pointer) if pointer.phase == Phase::Hover => {
                    let titles = controls[..menus.len()].iter().map(|title| title.rect).enumerate();
                    let pointed =
                        topmost(titles, pointer.at).filter(|&index| menus[index].action.is_none());
                    self.open = pointed.or(self.open);
                }
                _ => {}
            },
            Reply::Consumed => {}
        }
        Reply::Consumed
    }

    fn navigate<A: Clone>(
        &mut self,
        press: KeyPress,
        open: usize,
        controls: &[Control<Choice<A>>],
        menus: &[Menu<A>],
    ) {
        let count = menus.get(open).map_or(0, |menu| menu.items.len());
        let item = self.ui.focused(controls).and_then(|index| index.checked_sub(menus.len()));
        let key = if press.key == Key::Tab && press.shift {
            Key::Arrow(Direction::Left)
        } else {
            press.key
        };
        let next = match key {
            Key::Arrow(Direction::Left) => {
                return self.step_to((open + menus.len() - 1) % menus.len(), menus);
            }
            Key::Arrow(Direction::Right) | Key::Tab => {
                return self.step_to((open + 1) % menus.len(), menus);
            }
            Key::Arrow(Direction::Down) if count > 0 => item.map_or(0, |item| (item + 1) % count),
            Key::Arrow(Direction::Up) if count > 0 => (item.unwrap_or(0) + count - 1) % count,
            Key::Escape | Key::F(10) => return *self = Self::default(),
            _ => return,
        };
        self.ui.focus(menus.len() + next, controls);
    }

    /// Opens a menu from the keyboard, with the focus on what Enter should do.
    pub fn step_to<A: Clone>(&mut self, index: usize, menus: &[Menu<A>]) {
        *self = Self { open: Some(index), ..Self::default() };
        // The controls' places do not matter to the focus.
        let screen = Screen::new(Vec2::ZERO, Lang::ENGLISH);
        let controls = self.controls(screen, Rect::default(), menus);
        self.ui.focus(if menus[index].items.is_empty() { index } else { menus.len() }, &controls);
    }

    /// The titles, then the open menu's items.
    fn controls<A: Clone>(
        &self,
        screen: Screen,
        mut bar: Rect,
        menus: &[Menu<A>],
    ) -> Vec<Control<Choice<A>>> {
        let width = |menu: &Menu<A>| TextStyle::BODY.bold().width(&menu.title) + 26.0;
        let squeeze = (bar.w / menus.iter().map(width).sum::<f32>()).min(1.0);
        let title = |(index, menu): (usize, &Menu<A>)| {
            let rect = bar.cut_left(width(menu) * squeeze);
            Control::button(rect, &menu.title, Choice::Title(index))
                .quiet()
                .role(if menu.action.is_some() { Role::Button } else { Role::MenuTitle })
                .selected(self.open == Some(index))
        };
        let mut controls: Vec<_> = menus.iter().enumerate().map(title).collect();
        let Some(open) = self.open.filter(|&open| open < menus.len()) else { return controls };

        let items = &menus[open].items;
        let note = |shortcut: &'static str| {
            let is_taken = !screen.gets_all_keys && BROWSER_KEYS.contains(&shortcut);
            if screen.is_touch || is_taken { "" } else { shortcut }
        };
        let widths = items.iter().map(|(label, keys, _)| {
            TextStyle::BODY.width(label) + TextStyle::CAPTION.width(note(keys))
        });
        let w = widths.fold(120.0, f32::max) + 56.0;
        let x = (controls[open].rect.x + 6.0)
            .min(screen.safe.right() - w - 10.0)
            .max(screen.safe.x + 8.0);
        let mut list =
            Rect::new(x, controls[open].rect.bottom() + 10.0, w, TOUCH_SIZE * items.len() as f32);
        for (label, keys, action) in items {
            controls.push(
                Control::item(
                    list.cut_top(TOUCH_SIZE),
                    label,
                    note(keys),
                    Choice::Item(action.clone()),
                )
                .role(Role::MenuItem),
            );
        }
        controls
    }
}
