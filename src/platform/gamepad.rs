//! Turns what any system reports of its gamepads into presses and releases.

use super::{Input, PadEvent};
use crate::kit::{Direction, PadButton, Vec2};
use std::collections::BTreeMap;

/// How far a stick or a trigger must move to count. A worn stick rests well inside this.
const PRESS: f32 = 0.6;
/// It counts until it is back to here, so that a trembling hand presses only once.
const RELEASE: f32 = 0.4;

/// The position of one control of a gamepad.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "each system reports only some kinds")]
pub enum Reading {
    /// From 0 to 1. Only a trigger has values in between.
    Button(PadButton, f32),
    /// The left stick along x (0) or y (1), from -1 to 1. Right and down are positive.
    Stick(usize, f32),
    /// The D-pad, where it is reported like a stick.
    Hat(usize, f32),
}

/// One gamepad's controls.
#[derive(Default)]
struct Pad {
    buttons: Vec<PadButton>,
    stick: Vec2,
    hat: Vec2,
    /// The way that the stick counts as pointing.
    lean: Option<Direction>,
}

impl Pad {
    fn apply(&mut self, reading: Reading) {
        match reading {
            Reading::Button(button, ..RELEASE) => self.buttons.retain(|&held| held != button),
            Reading::Button(button, PRESS..) if !self.buttons.contains(&button) => {
                self.buttons.push(button);
            }
            Reading::Button(..) => {}
            Reading::Stick(axis, value) => self.stick[axis] = value,
            Reading::Hat(axis, value) => self.hat[axis] = value,
        }
    }

    /// Near a diagonal the stick keeps its way, until another is clearly stronger.
    fn update_lean(&mut self) {
        let push = |way: Direction| self.stick.dot(way.vector());
        let strongest = Direction::of(self.stick);
        let least = RELEASE.max(push(strongest) - (PRESS - RELEASE));
        let kept = self.lean.filter(|&way| push(way) > least);
        self.lean = kept.or((push(strongest) > PRESS).then_some(strongest));
    }

    fn held(&self) -> Vec<PadButton> {
        let is_pushed = |&way: &Direction| {
            (self.lean == Some(way) || self.hat.dot(way.vector()) > PRESS)
                && !self.buttons.contains(&PadButton::Arrow(way))
        };
        let arrows = Direction::ALL.into_iter().filter(is_pushed).map(PadButton::Arrow);
        self.buttons.iter().copied().chain(arrows).collect()
    }
}

/// The gamepads, by the system's numbers for them.
#[derive(Default)]
#[allow(dead_code, reason = "macOS has no gamepads")]
pub struct Pads(BTreeMap<u32, Pad>);

#[allow(dead_code, reason = "macOS has no gamepads")]
impl Pads {
    /// The input that some readings amount to. A drifting stick gives none, and so wakes nothing.
    pub fn read(&mut self, id: u32, readings: impl IntoIterator<Item = Reading>) -> Vec<Input> {
        let pad = self.0.entry(id).or_default();
        let before = pad.held();
        readings.into_iter().for_each(|reading| pad.apply(reading));
        pad.update_lean();
        let after = pad.held();
        let released = before.iter().filter(|it| !after.contains(it)).copied().map(PadEvent::Up);
        let pressed = after.iter().filter(|it| !before.contains(it)).copied().map(PadEvent::Down);
        released.chain(pressed).map(|event| Input::Pad(id, event)).collect()
    }

    /// Forgets a gamepad. A device that was never read gives no input.
    pub fn unplug(&mut self, id: u32) -> Option<Input> {
        self.0.remove(&id).map(|_| Input::Pad(id, PadEvent::Unplugged))
    }
}

#[cfg(test)]
mod tests {
    use super::PadEvent::{Down, Up};
    use super::*;

    const RIGHT: PadButton = PadButton::Arrow(Direction::Right);
    const DOWN: PadButton = PadButton::Arrow(Direction::Down);

    fn events(steps: impl IntoIterator<Item = Vec<Reading>>) -> Vec<PadEvent> {
        let mut pads = Pads::default();
        let inputs = steps.into_iter().flat_map(|readings| pads.read(0, readings));
        inputs
            .filter_map(|it| if let Input::Pad(_, event) = it { Some(event) } else { None })
            .collect()
    }

    fn stick(path: &[(f32, f32)]) -> Vec<PadEvent> {
        events(path.iter().map(|&(x, y)| vec![Reading::Stick(0, x), Reading::Stick(1, y)]))
    }

    #[test]
    fn a_drifting_stick_does_nothing() {
        assert_eq!(stick(&[(0.1, 0.0), (0.45, -0.3), (-0.5, 0.5), (f32::NAN, 0.0)]), []);
    }

    #[test]
    fn a_trembling_stick_presses_once_and_keeps_its_way_on_a_diagonal() {
        let path = [(0.65, 0.0), (0.55, 0.0), (0.7, 0.69), (0.69, 0.72), (0.4, 0.9), (0.0, 0.3)];
        assert_eq!(stick(&path), [Down(RIGHT), Up(RIGHT), Down(DOWN), Up(DOWN)]);
    }

    #[test]
    fn an_arrow_is_held_while_either_the_stick_or_the_d_pad_holds_it() {
        let steps = [Reading::Hat(0, 1.0), Reading::Button(RIGHT, 1.0), Reading::Hat(0, 0.0)];
        assert_eq!(events(steps.map(|reading| vec![reading])), [Down(RIGHT)]);
    }
}
