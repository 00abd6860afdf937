//! Everything that differs between systems. No other module has `cfg(target)` or `unsafe`.
#![allow(unsafe_code)]

#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_arch = "wasm32"))]
mod clock;
mod cpu;
#[cfg(not(target_arch = "wasm32"))]
pub mod decoder;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod entry;
pub mod files;
mod gamepad;
#[cfg(any(target_os = "android", test))]
#[path = "android/gestures.rs"]
mod gestures;
pub mod gpu;
mod host;
mod input;
mod jobs;
mod listener;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
#[cfg(any(target_os = "android", test))]
#[path = "android/pacer.rs"]
mod pacer;
pub mod shutdown;
pub mod storage;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
pub use android::{console, system};
pub use cpu::thread_time;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::{console, system};
pub use host::{Host, Page, System};
pub use input::{Contact, FileRequest, Input, PadEvent};
pub use jobs::JobQueue;
pub use listener::Listener;
pub use storage::Storage;
pub use viewport::Viewport;
#[cfg(target_arch = "wasm32")]
pub use web::{console, decoder, system};

/// Whether the program can be given arguments.
pub const HAS_COMMAND_LINE: bool = cfg!(not(any(target_arch = "wasm32", target_os = "android")));

/// The saves, for a command that opens no window.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub fn storage_without_window(id: &str, data_dir: Option<std::path::PathBuf>) -> Storage {
    let folder = disk::Folder::new(data_dir.unwrap_or_else(|| desktop::data_dir(id)));
    Storage::immediate(std::sync::Arc::new(folder))
}

/// The saves, for a command that opens no window.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub fn storage_without_window(_id: &str, _data_dir: Option<std::path::PathBuf>) -> Storage {
    unreachable!("there is no command line")
}
