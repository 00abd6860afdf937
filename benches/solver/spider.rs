//! Spider's wins in each number of suits.

use crate::answers::{median_win, solve, timed};

/// Tells whether 98% of the deals were won.
pub fn run(deals: usize) -> bool {
    let shares = [1, 2, 4].map(|suits| {
        let dealing = format!("1 --suits {suits} --count {deals}");
        let (answers, seconds) = timed(|| solve("spider", &dealing, ""));
        let won = answers.iter().filter(|answer| answer.is_win()).count();
        let each = seconds * 1000.0 / deals as f64;
        let median = median_win(&answers);
        println!(
            "Spider in {suits}: {won} of {deals} won; {each:.0} ms a deal; median {median} moves"
        );
        won as f64 / deals as f64
    });
    shares.iter().all(|&share| share >= 0.98)
}
