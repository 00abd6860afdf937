//! FreeCell's first wins, beside Freecell Solver's if that is installed, and its short wins.

use crate::answers::{median_win, solve, timed};
use std::process::{Command, Stdio};

/// A file of deals may not be much longer.
const BATCH: usize = 50_000;
/// How many of the deals get a short win, and how many the peer solves, at most.
const SHORTENED: usize = 1000;
const COMPARED: usize = 32_000;

/// Tells whether every deal was decided.
pub fn run(deals: usize) -> bool {
    let (answers, seconds) = timed(|| {
        let batches = (1..=deals).step_by(BATCH).flat_map(|first| {
            let dealing = format!("{first} --count {}", BATCH.min(deals + 1 - first));
            solve("freecell", &dealing, "--quick --limit-ms 60000")
        });
        batches.collect::<Vec<_>>()
    });
    let each = seconds * 1000.0 / deals as f64;
    let median = median_win(&answers);
    println!("FreeCell, deals 1 to {deals}: {each:.3} ms a deal; median first win {median} moves");
    for (answer, number) in answers.iter().zip(1..).filter(|(answer, _)| !answer.is_win()) {
        println!("  deal {number} is {}, after {:.0} ms", answer.verdict, answer.milliseconds);
    }

    let compared = deals.min(COMPARED);
    match peer_milliseconds(compared) {
        Some(peer) => println!(
            "  Freecell Solver, deals 1 to {compared}: {peer:.3} ms a deal, {:.2} times as long",
            peer / each
        ),
        None => println!("  Freecell Solver is not installed (Debian: freecell-solver-bin)"),
    }

    let count = deals.min(SHORTENED);
    let (short, seconds) = timed(|| solve("freecell", &format!("1 --count {count}"), ""));
    let each = seconds * 1000.0 / count as f64;
    println!(
        "  short wins of {count} deals: {each:.1} ms a deal; median {} moves",
        median_win(&short)
    );
    answers.iter().all(|answer| answer.verdict != "unknown")
}

/// The CPU time that the peer takes for a deal, with its `looking-glass` preset.
fn peer_milliseconds(deals: usize) -> Option<f64> {
    let mut peer = Command::new("freecell-solver-range-parallel-solve");
    peer.args(["1", &deals.to_string(), &deals.to_string(), "-l", "looking-glass"]);
    let (status, seconds) = timed(|| peer.stdout(Stdio::null()).status());
    status.ok()?.success().then_some(seconds * 1000.0 / deals as f64)
}
