//! Any words, set apart by spaces, as a command line.
#![no_main]

use igroteka::games;
use igroteka::testing::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let words: Vec<_> = text.trim_end().split(' ').collect();
    let _ = Setup::new(games::registry()).command(&words, b"3x3");
});
