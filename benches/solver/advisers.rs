//! What each adviser wins without peeking, beside a greedy player and the solver, and how right its
//! chances are. `ADVISER=golf` picks the games whose names begin so, and `CAREFUL=1` gives them the
//! care of a hint and not that of a review.

use crate::answers::{thread_seconds, wilson};
use igroteka::games::Contest;

/// `FIRST=1000001` begins at another deal.
const FIRST_DEAL: u64 = 1;

pub fn run(deals: usize) -> bool {
    let wanted = std::env::var("ADVISER").unwrap_or_default();
    let is_careful = std::env::var_os("CAREFUL").is_some();
    let first = std::env::var("FIRST").ok().and_then(|it| it.parse().ok()).unwrap_or(FIRST_DEAL);
    let numbers = || (first..).take(deals);
    for contest in Contest::all().iter().filter(|contest| contest.name().starts_with(&wanted)) {
        let started = thread_seconds();
        let games: Vec<_> = numbers().map(|it| contest.adviser_wins(it, is_careful)).collect();
        let seconds = (thread_seconds() - started) / deals as f64;
        let won = games.iter().filter(|(is_won, _)| *is_won).count();
        let [least, most] = [-1.96, 1.96].map(|z| 100.0 * wilson(won, deals, z));
        let share = |count: usize| 100.0 * count as f64 / deals as f64;
        let greedy = share(numbers().filter(|&it| contest.greed_wins(it)).count());
        let solver = share(numbers().filter(|&it| contest.solver_wins(it)).count());
        println!(
            "{}, {deals} deals: adviser {:.1}% (95%: {least:.0} to {most:.0}) in {seconds:.2} s a game, \
             greedy {greedy:.1}%, solver {solver:.1}%",
            contest.name(),
            share(won)
        );
        print_honesty(&games);
    }
    true
}

/// For each fifth of the scale: the mean chance stated, and the share of those positions won.
fn print_honesty(games: &[(bool, Vec<f32>)]) {
    let mut fifths = [(0.0, 0.0, 0.0); 5];
    for (is_won, chances) in games {
        for &chance in chances {
            let (stated, won, count) = &mut fifths[((chance * 5.0) as usize).min(4)];
            (*stated, *won, *count) = (*stated + chance, *won + f32::from(*is_won), *count + 1.0);
        }
    }
    let all: f32 = fifths.iter().map(|(.., count)| count).sum();
    let error = fifths.iter().map(|(stated, won, _)| (stated - won).abs()).sum::<f32>() / all;
    print!("  chances off by {:.1} points; stated, won and positions:", 100.0 * error);
    for (stated, won, count) in fifths.into_iter().filter(|&(.., count)| count > 0.0) {
        print!(" {:.0} {:.0} ({count})", 100.0 * stated / count, 100.0 * won / count);
    }
    println!();
}
