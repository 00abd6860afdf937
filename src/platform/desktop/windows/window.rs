//! What miniquad cannot do to its window: retitle it, place it on its monitor, and sleep.

use super::{density, messages, wide};
use crate::kit::{Rect, Vec2};
use crate::platform::Input;
use crate::platform::desktop::placement::{Monitor, Placement, Position};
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
use windows_sys::Win32::System::Threading::{GetCurrentThreadId, INFINITE};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GUI_INMOVESIZE, GUITHREADINFO, GWL_STYLE, GetGUIThreadInfo, GetWindowLongW, GetWindowRect,
    IsIconic, IsZoomed, MB_ICONERROR, MWMO_INPUTAVAILABLE, MessageBoxW,
    MsgWaitForMultipleObjectsEx, PostMessageW, QS_ALLINPUT, SPI_GETCLIENTAREAANIMATION, SW_RESTORE,
    SWP_FRAMECHANGED, SWP_NOACTIVATE, SWP_NOZORDER, SetWindowLongW, SetWindowPos, SetWindowTextW,
    ShowWindow, SystemParametersInfoW, WM_NULL, WS_BORDER, WS_CAPTION, WS_MAXIMIZEBOX, WS_SIZEBOX,
};

crate::phrases! {
    NO_OPENGL = "The games need OpenGL 2.1. Please install your graphics card’s driver.";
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
    placed_size: Vec2,
    /// While it fills the screen, the style and the outside that it had before.
    before_full_screen: Option<(u32, RECT)>,
}

impl Window {
    pub fn prepare() -> Result<Self, String> {
        // SAFETY: it takes no arguments. Closing the terminal should not end the game.
        unsafe { FreeConsole() };
        std::panic::set_hook(Box::new(|panic| report(&panic.to_string())));
        density::take_charge();
        Ok(Self::default())
    }

    /// A minimised window has no area, and miniquad calls that one pixel.
    pub fn size(&self) -> Vec2 {
        let size = Vec2::from(window::screen_size());
        if size.y > 1.0 { size } else { self.placed_size }
    }

    /// A file that was dropped on the window.
    pub fn poll(&mut self) -> Option<Input> {
        messages::take_dropped().map(Input::DroppedPath)
    }

    /// Sets the title. The first call, which must come once the window is open, also finds it.
    pub fn set_title(&mut self, title: &str) {
        // SAFETY: this is the window's thread, with its OpenGL context, and the text outlives the call.
        unsafe {
            if handle().is_null() {
                HANDLE.store(WindowFromDC(wglGetCurrentDC()), Ordering::Relaxed);
                messages::intercept(handle());
                // Or miniquad turns a Chinese or Japanese input method on, which takes the letter keys.
                window::set_ime_enabled(false);
            }
            SetWindowTextW(handle(), wide(title).as_ptr());
        }
    }

    /// Asking about the monitor is cheap, so it is done whenever the window is on show and at rest.
    pub fn take_change(&mut self) -> bool {
        let mut thread =
            GUITHREADINFO { cbSize: size_of::<GUITHREADINFO>() as u32, ..Default::default() };
        // SAFETY: the pointer outlives the call, and the size is given.
        unsafe {
            GetGUIThreadInfo(GetCurrentThreadId(), &mut thread);
            !handle().is_null() && IsIconic(handle()) == 0 && thread.flags & GUI_INMOVESIZE == 0
        }
    }

    /// miniquad's size is never behind here: Windows tells it during the call that resizes.
    pub fn latest_size(&self) -> Vec2 {
        self.size()
    }

    pub fn monitor(&mut self) -> Monitor {
        let room = inside_of(monitor_info().rcWork, style());
        Monitor { room, density: density::of_window(handle()).unwrap_or_else(window::dpi_scale) }
    }

    pub fn place(&mut self, placement: Placement, position: Position, room: Rect) {
        const RESIZABLE: u32 = WS_SIZEBOX | WS_MAXIMIZEBOX;
        // Nothing is placed during a drag, so the window can always move wholly onto its monitor.
        let position = if position == Position::Kept { Position::Near } else { position };
        unmaximise();
        let corner = position.corner(inside_of(outside(), style()).point(), placement.size, room);
        let (left, top) = (corner.x as i32, corner.y as i32);
        let (width, height) = (placement.size.x as i32, placement.size.y as i32);
        let inside = RECT { left, top, right: left + width, bottom: top + height };
        let style = if placement.is_resizable { style() | RESIZABLE } else { style() & !RESIZABLE };
        reshape(style, density::with_frame(inside, style, handle()));
        self.placed_size = placement.size;
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        Some(self.before_full_screen.is_some())
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        let mut animates = 1_i32;
        // SAFETY: this setting is one `BOOL`, and the pointer outlives the call.
        unsafe {
            SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0)
        };
        animates == 0
    }

    /// miniquad's own full screen always goes to the primary monitor, and comes back at a wrong size.
    pub fn set_full_screen(&mut self, is_on: bool) {
        match self.before_full_screen {
            None if is_on => {
                // The taskbar may stay on top of a window that is still maximised.
                unmaximise();
                self.before_full_screen = Some((style(), outside()));
                // With no border at all, some drivers take the whole display and hide file dialogs.
                reshape(style() & !(WS_CAPTION | WS_SIZEBOX) | WS_BORDER, monitor_info().rcMonitor);
            }
            Some((style, outside)) if !is_on => {
                self.before_full_screen = None;
                reshape(style, outside);
            }
            _ => {}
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

fn unmaximise() {
    // SAFETY: Windows checks the handle.
    unsafe {
        if IsZoomed(handle()) != 0 {
            ShowWindow(handle(), SW_RESTORE);
        }
    }
}

fn style() -> u32 {
    // SAFETY: Windows checks the handle.
    unsafe { GetWindowLongW(handle(), GWL_STYLE) as u32 }
}

/// The window with its frame.
fn outside() -> RECT {
    let mut outside = RECT::default();
    // SAFETY: the pointer outlives the call.
    unsafe { GetWindowRect(handle(), &mut outside) };
    outside
}

/// What is left of a rectangle inside a frame of this style.
fn inside_of(outside: RECT, style: u32) -> Rect {
    let frame = density::with_frame(RECT::default(), style, handle());
    let (left, top) = (outside.left - frame.left, outside.top - frame.top);
    let (right, bottom) = (outside.right - frame.right, outside.bottom - frame.bottom);
    Rect::new(left as f32, top as f32, (right - left) as f32, (bottom - top) as f32)
}

fn reshape(style: u32, RECT { left, top, right, bottom }: RECT) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: Windows checks the handle, and no other argument is a pointer that it reads.
    unsafe {
        SetWindowLongW(handle(), GWL_STYLE, style as i32);
        SetWindowPos(handle(), null_mut(), left, top, right - left, bottom - top, flags);
    }
}

/// The window's monitor, whole and less the taskbar.
fn monitor_info() -> MONITORINFO {
    let mut about = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the pointer outlives the call, and the size is given.
    unsafe { GetMonitorInfoW(MonitorFromWindow(handle(), MONITOR_DEFAULTTOPRIMARY), &mut about) };
    about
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
