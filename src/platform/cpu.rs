//! How much of the processor a thread has used, for the benchmark of frames.

use std::time::Duration;

/// How long this thread has run. Time in which others had the processor does not count.
#[cfg(target_os = "linux")]
pub fn thread_time() -> Duration {
    let mut time = libc::timespec::default();
    // SAFETY: the call only writes to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Always zero, since the benchmark runs only on Linux.
#[cfg(not(target_os = "linux"))]
pub fn thread_time() -> Duration {
    Duration::ZERO
}
