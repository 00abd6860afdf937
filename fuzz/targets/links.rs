//! Any text as a link, followed from the launcher and then again from where it has led.
#![no_main]

use igroteka::games;
use igroteka::kit::Key;
use igroteka::testing::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let link = String::from_utf8_lossy(bytes);
    let mut player = Setup::new(games::registry()).launcher();
    player.follow(&link);
    player.key(Key::Space);
    player.follow(&link);
    player.scene();
    let names = player.restart().disk().names();
    assert!(!names.iter().any(|name| name.contains(".kept-")), "the link has spoilt a save");
});
