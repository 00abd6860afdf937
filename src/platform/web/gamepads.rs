//! What the page reads from gamepads. It asks for a frame only when that comes to a press or a release.

use super::page;
use crate::kit::{Direction, PadButton};
use crate::platform::Input;
use crate::platform::gamepad::{Pads, Reading};
use std::cell::RefCell;
use std::collections::VecDeque;

/// The buttons of the Gamepad API's standard layout. The gap is the presses of the sticks.
const BUTTONS: [Option<PadButton>; 16] = [
    Some(PadButton::A),
    Some(PadButton::B),
    Some(PadButton::X),
    Some(PadButton::Y),
    Some(PadButton::LeftBumper),
    Some(PadButton::RightBumper),
    Some(PadButton::LeftTrigger),
    Some(PadButton::RightTrigger),
    Some(PadButton::Select),
    Some(PadButton::Start),
    None,
    None,
    Some(PadButton::Arrow(Direction::Up)),
    Some(PadButton::Arrow(Direction::Down)),
    Some(PadButton::Arrow(Direction::Left)),
    Some(PadButton::Arrow(Direction::Right)),
];

thread_local! {
    static PADS: RefCell<Pads> = RefCell::default();
    static INPUTS: RefCell<VecDeque<Input>> = RefCell::default();
}

pub fn take() -> Option<Input> {
    INPUTS.with_borrow_mut(VecDeque::pop_front)
}

fn send(inputs: impl IntoIterator<Item = Input>) {
    for input in inputs {
        INPUTS.with_borrow_mut(|waiting| waiting.push_back(input));
        page::page_wake_after(0.0);
    }
}

/// `pressed` has a bit for each button.
// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
extern "C" fn gamepad_read(id: u32, pressed: u32, x: f32, y: f32) {
    let buttons = BUTTONS.into_iter().zip(0..).filter_map(|(button, bit): (_, u32)| {
        Some(Reading::Button(button?, (pressed >> bit & 1) as f32))
    });
    let readings = buttons.chain([Reading::Stick(0, x), Reading::Stick(1, y)]);
    send(PADS.with_borrow_mut(|pads| pads.read(id, readings)));
}

// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
extern "C" fn gamepad_unplugged(id: u32) {
    send(PADS.with_borrow_mut(|pads| pads.unplug(id)));
}
