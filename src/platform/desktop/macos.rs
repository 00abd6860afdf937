//! What macOS has beyond the other Unix desktops: sound, and two calls to its window.

use crate::kit::Vec2;
use crate::kit::sound::SAMPLE_RATE;
use crate::platform::mixer::{CHUNK, Chunk, Device};
use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::{Args, data::Interleaved};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};
use macroquad::miniquad::native::apple::frameworks::{
    BOOL, NO, NSSize, ObjcId, msg_send, sel, sel_impl,
};
use macroquad::miniquad::window;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

/// How many chunks wait for the device: about 50 ms.
const QUEUED_CHUNKS: usize = 4;
const CHANNELS: usize = 2;
/// A device that takes nothing in this many tries, a `RETRY` apart, counts as gone.
const TRIES: u32 = 400;
const RETRY: Duration = Duration::from_millis(5);

/// Whether the keyboard's input goes to our window. Only the main thread may ask.
pub fn has_focus() -> bool {
    // SAFETY: the view lasts as long as the program, and a message to no window answers no.
    unsafe {
        let window: ObjcId = msg_send![window::apple_view(), window];
        let is_key: BOOL = msg_send![window, isKeyWindow];
        is_key != NO
    }
}

/// Sets the size in points. miniquad's own call sets the outer frame, title bar and all.
pub fn set_inside_size(size: Vec2) {
    let size = NSSize { width: size.x.into(), height: size.y.into() };
    // SAFETY: as in `has_focus`.
    unsafe {
        let window: ObjcId = msg_send![window::apple_view(), window];
        let () = msg_send![window, setContentSize: size];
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
