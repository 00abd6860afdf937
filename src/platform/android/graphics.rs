//! Recovering from a lost OpenGL context, which a driver may cause at any time to save power.
//!
//! miniquad cannot make a second context, so the games are saved and go on in a new process.

use super::{await_end, bridge, java};
use std::panic;
use std::sync::Once;

const EGL_SUCCESS: i32 = 0x3000;
const EGL_CONTEXT_LOST: i32 = 0x300E;

#[link(name = "EGL")]
unsafe extern "C" {
    /// The outcome of this thread's latest call to EGL.
    safe fn eglGetError() -> i32;
}

/// Restarts if the previous frame found the context gone, which miniquad does not notice.
pub fn restart_if_lost() {
    static WATCH: Once = Once::new();
    // Not before the first frame, since miniquad sets a hook of its own as it starts.
    WATCH.call_once(restart_when_miniquad_panics);
    if eglGetError() == EGL_CONTEXT_LOST {
        java::RESTART.run(&[]);
    }
}

/// miniquad panics when EGL refuses a new surface. The game was saved as the old one went.
fn restart_when_miniquad_panics() {
    let log = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log(panic);
        if eglGetError() != EGL_SUCCESS {
            bridge::end();
            java::RESTART.run(&[]);
            await_end();
        }
    }));
}
