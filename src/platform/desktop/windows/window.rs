//! What miniquad cannot do to its window: retitle it, keep it on the desktop, and sleep.

use super::{messages, wide};
use crate::kit::{Vec2, vec2};
use crate::platform::Input;
use macroquad::miniquad::window;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::FreeConsole;
use windows_sys::Win32::System::Threading::INFINITE;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GWL_STYLE, GetWindowLongW, GetWindowRect, MB_ICONERROR, MWMO_INPUTAVAILABLE,
    MessageBoxW, MsgWaitForMultipleObjectsEx, PostMessageW, QS_ALLINPUT, SWP_NOACTIVATE,
    SWP_NOZORDER, SetWindowPos, SetWindowTextW, WM_NULL,
};

crate::phrases! {
    NO_OPENGL = "Для игры нужен OpenGL 2.1. Установите драйвер видеокарты.",
        "The games need OpenGL 2.1. Please install your graphics card’s driver.";
}

static HANDLE: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
/// The message alone could be taken by miniquad between two frames, and so wake nobody.
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

/// Null until the window is first shown. Windows checks every handle, so a stale one does no harm.
pub fn handle() -> HWND {
    HANDLE.load(Ordering::Relaxed)
}

/// Ends the window's sleep, from any thread.
pub fn wake_up() {
    IS_WOKEN.store(true, Ordering::Release);
    // SAFETY: the message carries no pointer.
    unsafe { PostMessageW(handle(), WM_NULL, 0, 0) };
}

/// The window that miniquad opens.
#[derive(Default)]
pub struct Window {
    /// The size that it was last given.
    fixed_size: Vec2,
}

impl Window {
    pub fn prepare() -> Result<Self, String> {
        // SAFETY: it takes no arguments. Closing the terminal should not end the game.
        unsafe { FreeConsole() };
        std::panic::set_hook(Box::new(|panic| report(&panic.to_string())));
        Ok(Self::default())
    }

    pub fn desktop_size(&self) -> Vec2 {
        size_of_rect(work_area())
    }

    /// A minimised window has no area, and miniquad calls that one pixel.
    pub fn size(&self) -> Vec2 {
        let size = Vec2::from(window::screen_size());
        if size.y > 1.0 { size } else { self.fixed_size }
    }

    /// A file that was dropped on the window.
    pub fn poll(&mut self) -> Option<Input> {
        messages::take_dropped().map(Input::DroppedPath)
    }

    /// Sets the title, and the size in physical pixels that the window is fixed at.
    pub fn show(&mut self, title: &str, size: Vec2) {
        self.fixed_size = size;
        let mut frame = RECT { left: 0, top: 0, right: size.x as i32, bottom: size.y as i32 };
        let mut before = RECT::default();
        // SAFETY: this is the window's thread, with its OpenGL context, and all pointers outlive
        // their calls.
        unsafe {
            if handle().is_null() {
                HANDLE.store(WindowFromDC(wglGetCurrentDC()), Ordering::Relaxed);
                messages::intercept(handle());
            }
            SetWindowTextW(handle(), wide(title).as_ptr());
            AdjustWindowRect(&mut frame, GetWindowLongW(handle(), GWL_STYLE) as u32, 0);
            GetWindowRect(handle(), &mut before);
            let (outside, room) = (size_of_rect(frame).as_ivec2(), work_area());
            let left = before.left.min(room.right - outside.x).max(room.left);
            let top = before.top.min(room.bottom - outside.y).max(room.top);
            let flags = SWP_NOZORDER | SWP_NOACTIVATE;
            SetWindowPos(handle(), null_mut(), left, top, outside.x, outside.y, flags);
        }
    }

    /// Waits for a message or for [`wake_up`], but no longer than `limit`.
    pub fn sleep(&mut self, limit: Option<Duration>) {
        if IS_WOKEN.swap(false, Ordering::Acquire) {
            return;
        }
        let timeout =
            limit.map_or(INFINITE, |limit| limit.as_micros().div_ceil(1000).min(1 << 30) as u32);
        // SAFETY: no handles are given, so none are read.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null_mut(), timeout, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
    }
}

fn size_of_rect(rect: RECT) -> Vec2 {
    vec2((rect.right - rect.left) as f32, (rect.bottom - rect.top) as f32)
}

/// The window's monitor, less the taskbar.
fn work_area() -> RECT {
    let mut about = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the pointer outlives the call, and the size is given.
    unsafe { GetMonitorInfoW(MonitorFromWindow(handle(), MONITOR_DEFAULTTOPRIMARY), &mut about) };
    about.rcWork
}

/// With no console, a panic would close the window without a word. The ones to expect are
/// miniquad's for want of OpenGL, and macroquad's when an old driver refuses its shaders.
fn report(panic: &str) {
    let text = if ["wgl", "shader"].iter().any(|word| panic.to_lowercase().contains(word)) {
        format!("{}\n\n{panic}", NO_OPENGL.of(super::super::system_lang()))
    } else {
        panic.to_owned()
    };
    let show = move || {
        // SAFETY: both texts end in a NUL and outlive the call.
        unsafe {
            MessageBoxW(null_mut(), wide(&text).as_ptr(), wide("Igroteka").as_ptr(), MB_ICONERROR)
        }
    };
    // On this thread, the box would pass messages to the window that has just failed.
    let _ = std::thread::spawn(show).join();
}
