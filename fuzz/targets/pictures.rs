//! Any bytes as a picture that the player chose, or as one that was stored.
#![no_main]

use igroteka::kit::Sprite;
use igroteka::testing::thumbnail;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Sprite::from_png("stored", bytes);
    if let Ok(png) = thumbnail(bytes) {
        assert!(Sprite::from_png("chosen", &png).is_some());
    }
});
