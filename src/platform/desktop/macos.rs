//! What macOS has beyond the other Unix desktops: sound, and calls to its window.

use crate::kit::Vec2;
use crate::kit::sound::SAMPLE_RATE;
use crate::platform::mixer::{CHUNK, Chunk, Device};
use crate::platform::shutdown;
use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::{Args, data::Interleaved};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};
use macroquad::miniquad::native::apple::frameworks::{
    BOOL, Class, NO, NSSize, ObjcId, Sel, class, msg_send, nil, sel, sel_impl,
};
use macroquad::miniquad::window;
use std::ffi::{c_char, c_void};
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

/// How many chunks wait for the device: about 50 ms.
const QUEUED_CHUNKS: usize = 4;
const CHANNELS: usize = 2;
/// A device that takes nothing in this many tries, a `RETRY` apart, counts as gone.
const TRIES: u32 = 400;
const RETRY: Duration = Duration::from_millis(5);

// Bits of `NSWindowStyleMask`, and one of `NSWindowCollectionBehavior`.
const RESIZABLE: usize = 1 << 3;
const FULL_SCREEN: usize = 1 << 14;
const MAY_FILL_SCREEN: usize = 1 << 7;

/// Nil until the window is open. Every message to nil answers zero.
fn own_window() -> ObjcId {
    // SAFETY: the view lasts as long as the program. Only the main thread calls this.
    unsafe { msg_send![window::apple_view(), window] }
}

/// Whether the keyboard's input goes to our window.
pub fn has_focus() -> bool {
    // SAFETY: here and below, each message has the types that AppKit declares for it.
    let is_key: BOOL = unsafe { msg_send![own_window(), isKeyWindow] };
    is_key != NO
}

/// Sets the size in points. miniquad's own call sets the outer frame, title bar and all.
pub fn set_inside_size(size: Vec2, is_resizable: bool) {
    set_resizable(is_resizable);
    let size = NSSize { width: size.x.into(), height: size.y.into() };
    // SAFETY: as in `has_focus`.
    unsafe { msg_send![own_window(), setContentSize: size] }
}

fn style() -> usize {
    // SAFETY: as in `has_focus`.
    unsafe { msg_send![own_window(), styleMask] }
}

fn set_resizable(is_resizable: bool) {
    let style = if is_resizable { style() | RESIZABLE } else { style() & !RESIZABLE };
    // SAFETY: as in `has_focus`.
    unsafe { msg_send![own_window(), setStyleMask: style] }
}

pub fn is_full_screen() -> bool {
    style() & FULL_SCREEN != 0
}

pub fn set_full_screen(is_on: bool) {
    if is_on != is_full_screen() {
        // A fixed window would keep its size in the middle of a black screen.
        set_resizable(true);
        // SAFETY: as in `has_focus`.
        unsafe {
            let () = msg_send![own_window(), setCollectionBehavior: MAY_FILL_SCREEN];
            let () = msg_send![own_window(), toggleFullScreen: nil];
        }
    }
}

pub fn prefers_reduced_motion() -> bool {
    // SAFETY: as in `has_focus`.
    let is_reduced: BOOL = unsafe {
        let workspace: ObjcId = msg_send![class!(NSWorkspace), sharedWorkspace];
        msg_send![workspace, accessibilityDisplayShouldReduceMotion]
    };
    is_reduced != NO
}

/// Makes Quit and a logout save and go ahead. miniquad would answer "cancel" and quit a frame later,
/// which stops the logout.
pub fn agree_to_terminate() {
    type Answer = extern "C" fn(ObjcId, Sel, ObjcId) -> usize;
    unsafe extern "C" {
        fn class_replaceMethod(
            class: &Class,
            name: Sel,
            new: Answer,
            types: *const c_char,
        ) -> *const c_void;
    }
    extern "C" fn should_terminate(_: ObjcId, _: Sel, _: ObjcId) -> usize {
        const TERMINATE_NOW: usize = 1;
        shutdown::save_for_the_last_time();
        TERMINATE_NOW
    }
    if let Some(delegate) = Class::get("NSAppDelegate") {
        let name = sel!(applicationShouldTerminate:);
        // SAFETY: the function has the signature of the method that it replaces.
        unsafe { class_replaceMethod(delegate, name, should_terminate, c"Q@:@".as_ptr()) };
    }
}

/// The system's default output. It converts the rate, and follows the player's choice of device.
pub struct Output {
    chunks: SyncSender<Chunk>,
    /// Plays until it is dropped.
    _unit: AudioUnit,
}

impl Device for Output {
    fn open() -> Option<Self> {
        let format = StreamFormat {
            sample_rate: SAMPLE_RATE.into(),
            sample_format: SampleFormat::I16,
            flags: LinearPcmFlags::IS_SIGNED_INTEGER | LinearPcmFlags::IS_PACKED,
            channels: CHANNELS as u32,
        };
        let (chunks, queue) = mpsc::sync_channel::<Chunk>(QUEUED_CHUNKS);
        let mut playing = [0; CHUNK].into_iter();
        let fill = move |request: Args<Interleaved<i16>>| {
            for frame in request.data.buffer.chunks_mut(CHANNELS) {
                if playing.len() == 0
                    && let Ok(chunk) = queue.try_recv()
                {
                    playing = chunk.into_iter();
                }
                frame.fill(playing.next().unwrap_or(0));
            }
            Ok(())
        };
        let mut unit = AudioUnit::new(IOType::DefaultOutput).ok()?;
        unit.set_stream_format(format, Scope::Input, Element::Output).ok()?;
        unit.set_render_callback(fill).ok()?;
        unit.start().ok()?;
        Some(Self { chunks, _unit: unit })
    }

    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        for _ in 0..TRIES {
            match self.chunks.try_send(*chunk) {
                Err(TrySendError::Full(_)) => std::thread::sleep(RETRY),
                sent => return sent.ok(),
            }
        }
        None
    }
}
