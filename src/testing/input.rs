//! A player's mouse, fingers and keyboard.

use super::Player;
use crate::kit::{Event, Key, KeyPress, PadButton, Phase, Vec2};
use crate::platform::{Contact, Input, PadEvent};

impl Player {
    /// Moves the mouse, whether or not its button is down.
    pub fn move_to(&mut self, at: Vec2) {
        self.mouse = at;
        self.send(Input::Point(Contact::Mouse, Phase::Drag, at));
    }

    /// Presses the mouse button at a point.
    pub fn press(&mut self, at: Vec2) {
        self.move_to(at);
        self.send(Input::Point(Contact::Mouse, Phase::Down, at));
    }

    /// Lets the mouse button go.
    pub fn release(&mut self) {
        self.send(Input::Point(Contact::Mouse, Phase::Up, self.mouse));
    }

    /// Clicks at a point. Two in one spot, with no wait between them, make a double click.
    pub fn click(&mut self, at: Vec2) {
        self.press(at);
        self.release();
    }

    /// Clicks the right mouse button at a point.
    pub fn right_click(&mut self, at: Vec2) {
        self.move_to(at);
        self.send(Input::Event(Event::SecondaryClick { at }));
    }

    /// Clicks in the middle of what [`Player::find`] finds, scrolling a dialog to it if need be.
    /// The player has looked first, so this counts even on a control that has only just appeared.
    ///
    /// # Panics
    /// If there is no such thing.
    #[track_caller]
    pub fn click_on(&mut self, name: &str) {
        if self.find(name).is_none()
            && let Some(dialog) = self.find("dialog")
        {
            self.scroll(dialog.center(), 1000.0);
            for _ in 0..100 {
                if self.find(name).is_none() {
                    self.scroll(dialog.center(), -1.0);
                }
            }
        }
        self.app.series.end();
        self.click(self.locate(name).center());
    }

    /// Presses at one point, moves to another and lets go.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.press(from);
        self.move_to(from.lerp(to, 0.5));
        self.move_to(to);
        self.release();
    }

    /// Turns the mouse wheel; up is positive.
    pub fn scroll(&mut self, at: Vec2, steps: f32) {
        self.send(Input::Event(Event::Wheel { at, steps }));
    }

    /// Puts down, moves, lifts or cancels one of several fingers.
    pub fn touch(&mut self, finger: u64, phase: Phase, at: Vec2) {
        self.send(Input::Point(Contact::Finger(finger), phase, at));
    }

    /// Presses a key and holds it. Doing so again is the key repeating.
    pub fn key_down(&mut self, key: Key) {
        self.send(Input::Event(Event::Key(KeyPress {
            key,
            ctrl: false,
            shift: false,
            is_repeat: false,
        })));
    }

    /// Lets a key go.
    pub fn key_up(&mut self, key: Key) {
        self.send(Input::Event(Event::KeyUp(key)));
    }

    /// Presses a key and lets it go.
    pub fn key(&mut self, key: Key) {
        self.chord(key, false, false);
    }

    /// Presses a key with Ctrl.
    pub fn ctrl(&mut self, key: Key) {
        self.chord(key, true, false);
    }

    /// Presses a key with Shift.
    pub fn shift(&mut self, key: Key) {
        self.chord(key, false, true);
    }

    /// Presses a button of the first gamepad and lets it go.
    pub fn pad(&mut self, button: PadButton) {
        self.hold_pad(0, button, true);
        self.hold_pad(0, button, false);
    }

    /// Presses or lets go of a button of one of several gamepads.
    pub fn hold_pad(&mut self, pad: u32, button: PadButton, is_down: bool) {
        self.send(Input::Pad(
            pad,
            if is_down { PadEvent::Down(button) } else { PadEvent::Up(button) },
        ));
    }

    /// Unplugs a gamepad.
    pub fn unplug_pad(&mut self, pad: u32) {
        self.send(Input::Pad(pad, PadEvent::Unplugged));
    }

    /// Types characters.
    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.send(Input::Event(Event::Text(letter))));
    }

    fn chord(&mut self, key: Key, ctrl: bool, shift: bool) {
        self.send(Input::Event(Event::Key(KeyPress { key, ctrl, shift, is_repeat: false })));
        self.key_up(key);
    }
}
