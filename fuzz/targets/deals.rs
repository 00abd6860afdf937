//! Any bytes as a file of deals, for each patience, and as positions to advise on.
#![no_main]

use igroteka::games;
use igroteka::testing::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in
        ["klondike", "freecell", "spider", "pyramid", "golf", "canfield", "beleaguered-castle"]
    {
        // The tests' clock gains a second at each look, so this is one slice of the search.
        let words = [game, "solve", "--limit-ms", "1500", "-"];
        if let Ok(verdicts) = Setup::new(games::registry()).command(&words, bytes) {
            assert!(!verdicts.is_empty());
        }
    }
    let words = ["klondike", "advise", "--draw", "3", "-"];
    if let Ok(answers) = Setup::new(games::registry()).command(&words, bytes) {
        assert!(!answers.is_empty());
    }
});
