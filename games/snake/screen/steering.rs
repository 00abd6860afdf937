//! Turns keys, swipes and presses on the arrow pad into what the player wants.

use crate::kit::ui::{Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Direction, Event, Key, Phase, Pointer, Rect, RectExt, Swipe, Vec2, theme, topmost, vec2,
};

const GAP: f32 = 6.0;

/// What an event means in both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Turn(Direction),
    /// Pause, go on, or play again: whichever fits.
    Proceed,
    NewGame,
    Help,
    Leave,
}

/// Four arrow keys on the screen. Unlike buttons they act as soon as they are touched.
#[derive(Clone, Copy)]
pub struct Pad([(Direction, Rect); 4]);

impl Pad {
    /// A pad in the middle of `room`, if its keys can be large enough for a thumb.
    pub fn within(room: Rect) -> Option<Self> {
        let area = Rect::around(room.center(), room.size().min(vec2(280.0, 150.0)));
        let columns = area.columns(3, GAP);
        let middle = columns[1].rows(2, GAP);
        let side = |rect: Rect| rect.inset_by(0.0, (rect.h - rect.w).max(0.0) / 2.0);
        let keys = [
            (Direction::Up, middle[0]),
            (Direction::Right, side(columns[2])),
            (Direction::Down, middle[1]),
            (Direction::Left, side(columns[0])),
        ];
        (middle[0].size().min_element() >= TOUCH_SIZE).then_some(Self(keys))
    }

    pub fn keys(self) -> [Rect; 4] {
        self.0.map(|(_, rect)| rect)
    }

    fn key_at(self, point: Vec2) -> Option<Direction> {
        topmost(self.0.map(|(way, rect)| (way, rect.inset(-GAP / 2.0))), point)
    }
}

/// Follows the pointer across events.
#[derive(Default)]
pub struct Steering {
    swipe: Swipe,
    pressed_key: Option<Direction>,
}

impl Steering {
    /// Reads an event that no control has taken.
    pub fn read(&mut self, event: &Event, pad: Option<Pad>) -> Option<Command> {
        match event {
            Event::Pointer(pointer) => self.point(pointer, pad).map(Command::Turn),
            Event::Key(press) if !press.is_repeat => match (press.key, press.ctrl) {
                (Key::Char('n'), true) => Some(Command::NewGame),
                (_, true) => None,
                (Key::Space | Key::Enter | Key::Char('p'), _) => Some(Command::Proceed),
                (Key::F(1), _) => Some(Command::Help),
                (Key::Escape, _) => Some(Command::Leave),
                (key, _) => key.steering().map(Command::Turn),
            },
            _ => None,
        }
    }

    fn point(&mut self, pointer: &Pointer, pad: Option<Pad>) -> Option<Direction> {
        let swiped = self.swipe.follow(pointer);
        let key_at = |point| pad.and_then(|pad| pad.key_at(point));
        let before = self.pressed_key.take();
        if key_at(pointer.origin).is_none() {
            return swiped;
        }
        // A thumb may roll from key to key without lifting.
        if matches!(pointer.phase, Phase::Down | Phase::Drag) {
            self.pressed_key = key_at(pointer.at);
        }
        self.pressed_key.filter(|&key| Some(key) != before)
    }

    pub fn draw(&self, canvas: &mut Canvas, pad: Option<Pad>) {
        let icons = [Icon::Up, Icon::Right, Icon::Down, Icon::Left];
        for ((way, rect), icon) in pad.into_iter().flat_map(|pad| pad.0).zip(icons) {
            canvas.panel(rect);
            let is_pressed = self.pressed_key == Some(way);
            if is_pressed {
                canvas.rect(rect, 16.0, theme::AMBER);
            }
            let ink = if is_pressed { theme::INK } else { theme::CREAM };
            canvas.tinted(icon.sprite(), Rect::around(rect.center(), Vec2::splat(30.0)), ink);
        }
    }
}
