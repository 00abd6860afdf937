//! The solvers, through the built program: `cargo bench --bench solver [-- [PART] [COUNT]]`.
//!
//! The parts are `klondike`, `freecell`, `spider`, `shares`, `waits`, `hints` and `advisers`.
//! COUNT is a number of deals or hints.

mod advisers;
mod answers;
mod freecell;
mod hints;
mod klondike;
mod shares;
mod spider;
#[path = "../../tests/freecell_spider/support.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod support;
mod waits;

use std::process::ExitCode;

/// A part's name, its usual count, and the part, which tells whether its results are sound.
type Part = (&'static str, usize, fn(usize) -> bool);

const PARTS: [Part; 7] = [
    ("klondike", 10_000, klondike::run),
    ("freecell", 32_000, freecell::run),
    ("spider", 100, spider::run),
    ("shares", 2000, shares::run),
    ("waits", 40, waits::run),
    ("hints", 200, hints::run),
    ("advisers", 100, advisers::run),
];

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().collect();
    let is_given = |name: &str| words.iter().any(|word| word == name);
    // `cargo test --all-targets` runs this too, without optimisation and without the flag.
    if !is_given("--bench") {
        return ExitCode::SUCCESS;
    }
    let count = words.iter().find_map(|word| word.parse().ok());
    let wants_all = !PARTS.iter().any(|(name, ..)| is_given(name));
    let mut is_sound = true;
    for (name, usual_count, run) in PARTS {
        if wants_all || is_given(name) {
            is_sound &= run(count.unwrap_or(usual_count));
        }
    }
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
