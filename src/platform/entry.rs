//! The Android entry point, which belongs in the program's own crate.

/// Makes this library crate an Android app. On other systems it does nothing.
///
/// It takes a function that returns a [`Program`](crate::Program), or a registry.
///
/// ```
/// igroteka::android_main!(igroteka::games::registry);
/// ```
#[macro_export]
macro_rules! android_main {
    ($program:path) => {
        /// miniquad calls this by name on the main thread. It returns once the games have theirs.
        #[cfg(target_os = "android")]
        #[unsafe(no_mangle)]
        extern "C" fn quad_main() {
            $crate::Program::from($program()).run();
        }
    };
}
