//! Any text as a level of Orchard or of Snake's adventure. No command reads one, so the parsers are
//! mounted here.
#![no_main]

#[expect(dead_code, reason = "the rest serves the game")]
#[path = "../../games/orchard/rules/map.rs"]
mod map;
#[path = "../../games/orchard/rules/patrol.rs"]
mod patrol;

#[path = "../../games/snake/adventure/rules/map.rs"]
mod adventure;
#[expect(dead_code, unused_imports, reason = "the rest serves the game")]
#[path = "../../games/snake/rules/mod.rs"]
mod rules;

/// The path by which the adventure's parser knows the rules.
mod games {
    pub mod snake {
        pub(crate) use crate::rules;
    }
}

use igroteka::kit;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Err(error) = adventure::parse_chapter(&text) {
        assert!((1..=text.lines().count().max(1)).contains(&error.line), "{error}");
    }
    let Ok(map) = map::Map::parse(&text) else { return };
    for cell in map.cells() {
        map.ground(cell.offset(1, 1));
    }
    for step in [0, 77, 100_000] {
        assert!(map.ants.iter().all(|ant| map.bounds().contains(ant.foot(step) - kit::Vec2::Y)));
    }
});
