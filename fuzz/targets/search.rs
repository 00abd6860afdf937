//! Any bytes as the state of a maze search, with a checksum that fits, from which it goes on.
#![no_main]

use igroteka::games;
use igroteka::testing::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (header, json) = text.trim().split_once('\n').unwrap_or_default();
    let title = header.rsplit_once(' ').unwrap_or_default().0;
    let state = format!("{title} {:08x}\n{json}", crc32fast::hash(json.as_bytes()));
    let words = "bug improve --size 11x14 --rule buglab --seconds 6 --threads 1 --state FILE";
    _ = Setup::new(games::registry())
        .command(&words.split(' ').collect::<Vec<_>>(), state.as_bytes());
});
