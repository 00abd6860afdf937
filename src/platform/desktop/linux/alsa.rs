//! Sound through ALSA. With no library or no device there is silence.

use super::library::library;
use crate::kit::sound::SAMPLE_RATE;
use crate::platform::mixer::{Chunk, Device};
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

const PLAYBACK: c_int = 0;
const SIGNED_16_BIT: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;

library! {
    Alsa = "libasound.so.2";
    fn snd_lib_error_set_handler(extern "C" fn()) -> c_int;
    fn snd_pcm_open(*mut *mut c_void, *const c_char, c_int, c_int) -> c_int;
    fn snd_pcm_set_params(*mut c_void, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
    fn snd_pcm_writei(*mut c_void, *const i16, c_ulong) -> c_long;
    fn snd_pcm_recover(*mut c_void, c_int, c_int) -> c_int;
    fn snd_pcm_close(*mut c_void) -> c_int;
}

/// An open playback stream.
pub struct Output {
    alsa: Alsa,
    stream: *mut c_void,
}

impl Device for Output {
    fn open() -> Option<Self> {
        extern "C" fn stay_quiet() {}
        let alsa = Alsa::load()?;
        let mut stream = std::ptr::null_mut();
        // SAFETY: the handler ignores its arguments, and the stream is used only if it opened.
        unsafe {
            (alsa.snd_lib_error_set_handler)(stay_quiet);
            let is_open = (alsa.snd_pcm_open)(&mut stream, c"default".as_ptr(), PLAYBACK, 0) == 0;
            let device = is_open.then(|| Self { alsa, stream })?;
            let set = (alsa.snd_pcm_set_params)(
                stream,
                SIGNED_16_BIT,
                INTERLEAVED,
                1,
                SAMPLE_RATE,
                1,
                LATENCY_MICROSECONDS,
            );
            (set == 0).then_some(device)
        }
    }

    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        // SAFETY: the stream is open and mono, so the chunk holds that many frames.
        unsafe {
            let write =
                || (self.alsa.snd_pcm_writei)(self.stream, chunk.as_ptr(), chunk.len() as c_ulong);
            // Every pause between sounds is an underrun to recover from.
            let status = write();
            (status >= 0
                || (self.alsa.snd_pcm_recover)(self.stream, status as c_int, 1) == 0
                    && write() >= 0)
                .then_some(())
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.stream) };
    }
}
