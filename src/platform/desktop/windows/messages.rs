//! The window messages that miniquad gets wrong, taken before it sees them.

use super::window::wake_up;
use super::{gamepads, path_buffer, path_in};
use crate::platform::shutdown;
use std::path::PathBuf;
use std::sync::Mutex;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_CONTROL};
use windows_sys::Win32::UI::Input::{RAWINPUTDEVICE, RIDEV_REMOVE, RegisterRawInputDevices};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SC_KEYMENU, WM_DEVICECHANGE, WM_DROPFILES, WM_ENDSESSION, WM_KEYDOWN, WM_LBUTTONDOWN,
    WM_LBUTTONUP, WM_PAINT, WM_SYSCOMMAND, WM_SYSKEYDOWN,
};

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

pub fn intercept(window: HWND) {
    // miniquad asks for the mouse's raw motion, which would wake us from anywhere on the desktop.
    let mouse = RAWINPUTDEVICE {
        usUsagePage: 1,
        usUsage: 2,
        dwFlags: RIDEV_REMOVE,
        ..RAWINPUTDEVICE::default()
    };
    // SAFETY: one device is given, with its size, and the procedure lasts as long as the program.
    unsafe {
        RegisterRawInputDevices(&mouse, 1, size_of_val(&mouse) as u32);
        SetWindowSubclass(window, Some(procedure), 0, 0);
    }
}

/// The file that was last dropped on the window, once.
pub fn take_dropped() -> Option<PathBuf> {
    DROPPED.lock().ok()?.take()
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: the arguments are the system's own, and the buffer's length is given.
    unsafe {
        match message {
            // Without the capture, a button that is released outside the window stays down.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            // While macroquad holds Ctrl and C or X to be down, its built-in UI empties the
            // clipboard. Other keys still say that Ctrl is held.
            WM_KEYDOWN | WM_SYSKEYDOWN if wparam == WPARAM::from(VK_CONTROL) => return 0,
            // F10 and Alt+Enter are ours. The window's own menu would beep, or take the next key.
            WM_SYSCOMMAND if wparam as u32 == SC_KEYMENU && lparam != LPARAM::from(b' ') => {
                return 0;
            }
            // Windows may end the process as soon as this message is answered.
            WM_ENDSESSION if wparam != 0 => shutdown::force(),
            WM_DEVICECHANGE => gamepads::note_device_change(),
            // miniquad marks the window as painted without drawing it.
            WM_PAINT => wake_up(),
            // miniquad reports no drop, and panics on a folder.
            WM_DROPFILES => {
                let mut path = path_buffer();
                if DragQueryFileW(wparam as HDROP, 0, path.as_mut_ptr(), path.len() as u32) > 0
                    && let Ok(mut dropped) = DROPPED.lock()
                {
                    *dropped = Some(path_in(&path));
                    wake_up();
                }
                DragFinish(wparam as HDROP);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}
