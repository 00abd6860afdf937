//! Gamepads, by XInput. It has to be polled, so its thread sleeps for as long as there is no pad.

use crate::kit::{Direction, PadButton};
use crate::platform::Input;
use crate::platform::gamepad::{Pads, Reading};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use windows_sys::Win32::UI::Input::XboxController::*;

const POLL: Duration = Duration::from_millis(8);
/// A pad's driver may be ready only some time after the news of the device.
const SETTLING: Duration = Duration::from_secs(2);
const BUTTONS: [(XINPUT_GAMEPAD_BUTTON_FLAGS, PadButton); 12] = [
    (XINPUT_GAMEPAD_A, PadButton::A),
    (XINPUT_GAMEPAD_B, PadButton::B),
    (XINPUT_GAMEPAD_X, PadButton::X),
    (XINPUT_GAMEPAD_Y, PadButton::Y),
    (XINPUT_GAMEPAD_LEFT_SHOULDER, PadButton::LeftBumper),
    (XINPUT_GAMEPAD_RIGHT_SHOULDER, PadButton::RightBumper),
    (XINPUT_GAMEPAD_BACK, PadButton::Select),
    (XINPUT_GAMEPAD_START, PadButton::Start),
    (XINPUT_GAMEPAD_DPAD_UP, PadButton::Arrow(Direction::Up)),
    (XINPUT_GAMEPAD_DPAD_DOWN, PadButton::Arrow(Direction::Down)),
    (XINPUT_GAMEPAD_DPAD_LEFT, PadButton::Arrow(Direction::Left)),
    (XINPUT_GAMEPAD_DPAD_RIGHT, PadButton::Arrow(Direction::Right)),
];

type GetState = unsafe extern "system" fn(u32, *mut XINPUT_STATE) -> u32;

static DEVICE_CHANGES: OnceLock<Sender<()>> = OnceLock::new();

/// Gives `send` the input of every gamepad, now and later.
pub fn watch_gamepads(send: impl Fn(Input) + Send + 'static) {
    let (sender, changes) = mpsc::channel();
    DEVICE_CHANGES.get_or_init(|| sender);
    std::thread::spawn(move || {
        // SAFETY: this is the system's own library, in the one version that Windows 7 has too. The
        // signature is its header's, and the library outlives the call.
        unsafe {
            let library = libloading::Library::new("xinput9_1_0.dll").ok()?;
            poll(*library.get::<GetState>("XInputGetState").ok()?, &changes, send)
        }
    });
}

/// Has the thread look for new pads. Asking about an empty slot is too slow to do at every poll.
pub fn note_device_change() {
    DEVICE_CHANGES.get().map(|changes| changes.send(()));
}

fn poll(get_state: GetState, changes: &Receiver<()>, send: impl Fn(Input)) -> Option<()> {
    let mut pads = Pads::default();
    let mut slots: Vec<u32> = (0..XUSER_MAX_COUNT).collect();
    // How long it is until a second look after a change.
    let mut second_look = None;
    loop {
        slots.retain(|&slot| {
            let mut state = XINPUT_STATE::default();
            // SAFETY: the pointer outlives the call.
            let is_plugged = unsafe { get_state(slot, &mut state) } == 0;
            if is_plugged {
                pads.read(slot, readings(state.Gamepad)).into_iter().for_each(&send);
            } else {
                pads.unplug(slot).into_iter().for_each(&send);
            }
            is_plugged
        });
        let wait = if slots.is_empty() { second_look } else { Some(POLL) };
        let has_changed = match wait {
            Some(wait) => changes.recv_timeout(wait).is_ok(),
            None => changes.recv().map(|()| true).ok()?,
        };
        second_look = second_look.map(|left: Duration| left.saturating_sub(wait.unwrap_or(left)));
        if has_changed || second_look.is_some_and(|left| left.is_zero()) {
            second_look = has_changed.then_some(SETTLING);
            slots = (0..XUSER_MAX_COUNT).collect();
        }
    }
}

fn readings(pad: XINPUT_GAMEPAD) -> impl Iterator<Item = Reading> {
    let buttons =
        BUTTONS.map(|(bit, button)| Reading::Button(button, (pad.wButtons & bit).min(1).into()));
    buttons.into_iter().chain([
        Reading::Button(PadButton::LeftTrigger, f32::from(pad.bLeftTrigger) / 255.0),
        Reading::Button(PadButton::RightTrigger, f32::from(pad.bRightTrigger) / 255.0),
        Reading::Stick(0, f32::from(pad.sThumbLX) / 32767.0),
        Reading::Stick(1, f32::from(pad.sThumbLY) / -32767.0),
    ])
}
