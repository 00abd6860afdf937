//! An open dialog: its focus and scrolling.

use super::dialog::Frame;
use super::interaction::Interaction;
use super::{Control, Dialog, Reply};
use crate::kit::outline::{Node, Role};
use crate::kit::theme::{self, BLACK, WHITE};
use crate::kit::{
    Canvas, Context, Direction, Event, Key, Phase, Pointer, Rect, RectExt, TextStyle, vec2,
};

const LINE: f32 = 48.0;

/// The state of one open [`Dialog`].
#[derive(Clone, Debug)]
pub(super) struct Modal {
    ui: Interaction,
    scroll: f32,
    press: Option<Press>,
    is_untouched: bool,
}

/// What the pointer is doing to the dialog as a whole.
#[derive(Clone, Copy, Debug)]
enum Press {
    Outside,
    /// On the rows, which were scrolled this far. Moving far enough scrolls them.
    Rows {
        scroll: f32,
    },
    Scrollbar,
}

impl Default for Modal {
    fn default() -> Self {
        Self { ui: Interaction::with_arrows(), scroll: 0.0, press: None, is_untouched: true }
    }
}

impl Modal {
    /// Takes any event, and returns the action that it stands for.
    pub fn handle<A: Clone + 'static>(
        &mut self,
        event: &Event,
        dialog: &Dialog<A>,
        ctx: &mut Context,
    ) -> Option<A> {
        let mut frame = dialog.frame(self.scroll);
        self.scroll = frame.scroll;
        self.ui = self.focused_ui(dialog, &frame);
        self.is_untouched = false;
        match event {
            Event::Wheel { steps, .. } => self.scroll -= steps * LINE,
            Event::Key(press) if press.key == Key::Escape => {
                return (!press.is_repeat).then(|| dialog.close.clone());
            }
            Event::Key(press) if self.scroll_by_key(press.key, &frame) => return None,
            Event::Pointer(pointer) => {
                if pointer.is_tap() && matches!(self.press, Some(Press::Outside)) {
                    self.press = None;
                    return Some(dialog.close.clone());
                }
                if self.scroll_by_pointer(pointer, &frame) {
                    self.ui.drop_press();
                    return None;
                }
                if !frame.window.contains(pointer.at) && !self.ui.is_dragging(&frame.controls) {
                    // Rows that are scrolled out of sight cannot be hit.
                    frame.controls[..frame.rows]
                        .iter_mut()
                        .for_each(|row| row.rect = Rect::default());
                }
            }
            _ => {}
        }
        match (self.ui.handle(event, &frame.controls, ctx), event) {
            (Reply::Action(action), _) => return Some(action),
            (Reply::Consumed, Event::Key(_) | Event::FocusOn { .. }) => self.show_focus(&frame),
            (Reply::Ignored, Event::Key(press)) => match press.key {
                Key::Enter if !press.is_repeat => return dialog.default.clone(),
                // A gamepad's A may still be meant for the game, so the first only shows the focus.
                Key::Space if ctx.pad().is_some() => self.ui.focus_default(&frame.controls),
                Key::Arrow(way) => self.scroll += way.vector().y * LINE,
                _ => {}
            },
            _ => {}
        }
        None
    }

    /// Dims the screen and draws the dialog. Tests find the panel as `dialog`.
    pub fn draw<A: Clone + 'static>(&self, canvas: &mut Canvas, dialog: &Dialog<A>) {
        let frame = dialog.frame(self.scroll);
        let ui = self.focused_ui(dialog, &frame);
        canvas.rect(dialog.screen.bounds, 0.0, theme::mix(theme::INK, BLACK, 0.6).with_alpha(0.66));
        draw_sheet(canvas, frame.panel, 22.0);
        canvas.mark("dialog", frame.panel);
        canvas.unspoken(|canvas| canvas.text(&dialog.title, frame.title, TextStyle::TITLE));
        canvas.within_node(
            || Node::new(Role::Dialog, &dialog.title, frame.panel),
            |canvas| {
                canvas.clipped(frame.window, |canvas| {
                    ui.draw_some(canvas, &frame.controls, 0..frame.rows)
                });
                if frame.max_scroll > 0.0 {
                    draw_scrollbar(canvas, &frame);
                }
                ui.draw_some(canvas, &frame.controls, frame.rows..frame.controls.len());
            },
        );
    }

    /// A dialog with a text field opens ready for typing.
    fn focused_ui<A>(&self, dialog: &Dialog<A>, frame: &Frame<A>) -> Interaction {
        let mut ui = self.ui.clone();
        let field = frame.controls.iter().position(Control::is_field);
        if let Some(field) = field.filter(|_| self.is_untouched && !dialog.screen.is_touch) {
            ui.focus(field, &frame.controls);
        }
        ui
    }

    fn scroll_by_key<A>(&mut self, key: Key, frame: &Frame<A>) -> bool {
        let is_text_only = !frame.controls[..frame.rows].iter().any(Control::is_usable);
        self.scroll += match key {
            Key::PageUp => -frame.window.h * 0.9,
            Key::PageDown => frame.window.h * 0.9,
            Key::Home if is_text_only => -frame.max_scroll,
            Key::End if is_text_only => frame.max_scroll,
            Key::Arrow(Direction::Up) if is_text_only => -LINE,
            Key::Arrow(Direction::Down) if is_text_only => LINE,
            _ => return false,
        };
        true
    }

    /// Follows a press, and says whether it is scrolling.
    fn scroll_by_pointer<A>(&mut self, pointer: &Pointer, frame: &Frame<A>) -> bool {
        let window = frame.window;
        if pointer.phase == Phase::Down {
            let scrolls = window.contains(pointer.at) && frame.max_scroll > 0.0;
            self.press = match scrolls {
                true if pointer.at.x > window.right() - 12.0 => Some(Press::Scrollbar),
                true => Some(Press::Rows { scroll: self.scroll }),
                false => (!frame.panel.contains(pointer.at)).then_some(Press::Outside),
            };
        }
        let press = self.press;
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.press = None;
        }
        self.scroll = match press {
            Some(Press::Scrollbar) => {
                (pointer.at.y - window.y) / window.h.max(1.0) * (window.h + frame.max_scroll)
                    - window.h / 2.0
            }
            Some(Press::Rows { scroll })
                if pointer.has_strayed && !self.ui.is_dragging(&frame.controls) =>
            {
                scroll + pointer.origin.y - pointer.at.y
            }
            _ => return false,
        };
        true
    }

    fn show_focus<A>(&mut self, frame: &Frame<A>) {
        if let Some(row) = self.ui.focused(&frame.controls).filter(|&index| index < frame.rows) {
            let row = frame.controls[row].rect.inset(-30.0);
            self.scroll +=
                (row.bottom() - frame.window.bottom()).max(0.0) - (frame.window.y - row.y).max(0.0);
        }
    }
}

/// The raised surface of a dialog or an open menu.
pub(super) fn draw_sheet(canvas: &mut Canvas, rect: Rect, radius: f32) {
    canvas.glow(rect.offset(vec2(0.0, 8.0)), radius, 30.0, BLACK.with_alpha(0.4));
    let top = theme::mix(theme::TEAL, theme::SLATE, 0.4);
    canvas.gradient(rect, radius, top, theme::mix(theme::TEAL, theme::INK, 0.7));
    canvas.outline(rect, radius, 1.5, theme::AMBER.with_alpha(0.38));
}

fn draw_scrollbar<A>(canvas: &mut Canvas, frame: &Frame<A>) {
    let window = frame.window;
    let length = (window.h * window.h / (window.h + frame.max_scroll)).max(28.0);
    let top = window.y + (window.h - length) * frame.scroll / frame.max_scroll;
    canvas.rect(Rect::new(window.right() - 9.0, top, 5.0, length), 2.5, WHITE.with_alpha(0.32));
    for y in [window.y - 1.0, window.bottom()] {
        canvas.rect(Rect { y, h: 1.0, ..window }, 0.0, WHITE.with_alpha(0.09));
    }
}
