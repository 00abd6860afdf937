//! Windows 7 and later.

mod density;
mod file_dialog;
mod gamepads;
mod messages;
mod wave;
mod window;

pub use file_dialog::{ask_to_open, ask_to_save};
pub use gamepads::watch_gamepads;
pub use wave::Output;
pub use window::{Window, wake_up};

use std::env;
use std::path::PathBuf;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// A windowed program has no console, so it borrows the one that it was started from, if any.
pub fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: none of these calls takes a pointer, and each accepts a handle that is not valid.
    unsafe {
        let inherited = streams.map(|stream| {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may point all three at the console, even those redirected to a file or a pipe.
        for (stream, handle) in inherited.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

pub fn data_dir(id: &str) -> PathBuf {
    let (first, rest) = id.split_at(1);
    let usual = || env::home_dir().unwrap_or_default().join(r"AppData\Roaming");
    env::var_os("APPDATA").map_or_else(usual, PathBuf::from).join(first.to_uppercase() + rest)
}

/// Text as Windows takes it: UTF-16 that ends in a NUL.
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

/// Room for the longest path there can be.
fn path_buffer() -> Vec<u16> {
    vec![0; 32_768]
}

fn path_in(buffer: &[u16]) -> PathBuf {
    use std::os::windows::ffi::OsStringExt;
    std::ffi::OsString::from_wide(buffer.split(|&unit| unit == 0).next().unwrap_or_default()).into()
}

/// miniquad imports this from SHCORE.dll, which Windows 7 lacks; defining it removes the import.
/// The answer is the real function's, which gives a process like ours one density for all monitors.
#[cfg(target_vendor = "win7")]
#[unsafe(no_mangle)]
extern "system" fn GetDpiForMonitor(_monitor: isize, _kind: i32, x: &mut u32, y: &mut u32) -> i32 {
    use windows_sys::Win32::Graphics::Gdi::{GetDC, GetDeviceCaps, LOGPIXELSX, ReleaseDC};
    // SAFETY: the screen's context is released once, after its only use.
    unsafe {
        let screen = GetDC(std::ptr::null_mut());
        *x = GetDeviceCaps(screen, LOGPIXELSX as i32).max(96) as u32;
        ReleaseDC(std::ptr::null_mut(), screen);
    }
    *y = *x;
    0
}
