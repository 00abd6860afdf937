//! The methods of the Java class `Native` that tell of gamepads.

use super::bridge;
use crate::kit::{Direction, PadButton};
use crate::platform::gamepad::{Pads, Reading};
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jclass};
use std::cell::RefCell;

thread_local! {
    /// Android reports input on its main thread.
    static PADS: RefCell<Pads> = RefCell::default();
}

fn read(device: i32, readings: impl IntoIterator<Item = Reading>) {
    let inputs = PADS.with_borrow_mut(|pads| pads.read(device as u32, readings));
    inputs.into_iter().for_each(bridge::post);
}

/// Says whether games use the button with this code of `KeyEvent`'s.
#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onPadKey(
    _: *mut JNIEnv,
    _: jclass,
    device: i32,
    code: i32,
    is_down: bool,
) -> bool {
    let button = match code {
        19 => PadButton::Arrow(Direction::Up),
        20 => PadButton::Arrow(Direction::Down),
        21 => PadButton::Arrow(Direction::Left),
        22 => PadButton::Arrow(Direction::Right),
        96 => PadButton::A,
        97 => PadButton::B,
        99 => PadButton::X,
        100 => PadButton::Y,
        102 => PadButton::LeftBumper,
        103 => PadButton::RightBumper,
        104 => PadButton::LeftTrigger,
        105 => PadButton::RightTrigger,
        108 => PadButton::Start,
        109 => PadButton::Select,
        _ => return false,
    };
    read(device, [Reading::Button(button, is_down.into())]);
    true
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onPadMotion(
    _: *mut JNIEnv,
    _: jclass,
    device: i32,
    x: f32,
    y: f32,
    hat_x: f32,
    hat_y: f32,
    left_trigger: f32,
    right_trigger: f32,
) {
    let readings = [
        Reading::Stick(0, x),
        Reading::Stick(1, y),
        Reading::Hat(0, hat_x),
        Reading::Hat(1, hat_y),
        Reading::Button(PadButton::LeftTrigger, left_trigger),
        Reading::Button(PadButton::RightTrigger, right_trigger),
    ];
    read(device, readings);
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onDeviceRemoved(
    _: *mut JNIEnv,
    _: jclass,
    device: i32,
) {
    PADS.with_borrow_mut(|pads| pads.unplug(device as u32)).into_iter().for_each(bridge::post);
}
