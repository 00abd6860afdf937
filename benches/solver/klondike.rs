//! Klondike's winnable share beside the published one.

use crate::answers::{Answer, agrees, median_card_moves, percentile, solve};

/// The draw sizes, with the winnable shares that Blake and Gent found.
const PUBLISHED: [(u8, f64); 2] = [(1, 0.905), (3, 0.819)];

/// Prints the figures of one draw size, and tells whether its share agrees with the published one.
fn report(answers: &[Answer], draw: u8, published: f64) -> bool {
    println!("draw {draw}:");
    let agrees = agrees(answers, Some(published));
    let times = || answers.iter().map(|answer| answer.milliseconds);
    let [median, rare, worst] = [0.5, 0.99, 1.0].map(|share| percentile(times(), share));
    let seconds = times().sum::<f64>() / 1000.0;
    println!(
        "  {seconds:.1} s in all; median {median:.2} ms, 99% within {rare:.1} ms, worst {worst:.0} ms"
    );

    let card_moves = median_card_moves(answers);
    let wins = answers.iter().filter(|answer| answer.is_win());
    let draws = percentile(wins.map(|win| win.draws as f64), 0.5);
    println!("  median win: {card_moves} card moves, {draws} draws");
    agrees
}

/// Tells whether both shares agree with the published ones.
pub fn run(deals: usize) -> bool {
    let agreed = PUBLISHED.map(|(draw, published)| {
        let answers = solve("klondike", &format!("1 --count {deals}"), &format!("--draw {draw}"));
        report(&answers, draw, published)
    });
    !agreed.contains(&false)
}
