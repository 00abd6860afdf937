//! Klondike's winnable share beside the published one, and the time of a winnable-only new game.

use crate::answers::{Answer, percentile, solve};
use igroteka::testing::Setup;
use std::time::Instant;

const NEW_GAMES: usize = 2000;
/// The draw sizes, with the winnable shares that Blake and Gent found.
const PUBLISHED: [(u8, f64); 2] = [(1, 0.905), (3, 0.819)];

/// Prints the figures of one draw size, and tells whether its share agrees with the published one.
fn report(answers: &[Answer], draw: u8, published: f64) -> bool {
    let with =
        |verdict: &'static str| answers.iter().filter(move |answer| answer.verdict == verdict);
    let [won, lost, unknown] = ["winnable", "unwinnable", "unknown"].map(|word| with(word).count());
    println!("draw {draw}: {won} winnable, {lost} unwinnable, {unknown} unknown");

    // Unknown deals may go either way, and a sample strays by up to this much 19 times in 20.
    let deals = answers.len() as f64;
    let (least, most) = (won as f64 / deals, (won + unknown) as f64 / deals);
    let margin = 1.96 * (published * (1.0 - published) / deals).sqrt();
    let agrees = (least - margin..=most + margin).contains(&published);
    let [least, most, margin, published] =
        [least, most, margin, published].map(|share| share * 100.0);
    let relation = if agrees { "agrees with" } else { "DIFFERS from" };
    println!(
        "  share {least:.2}% to {most:.2}%, ± {margin:.2}: {relation} the published {published:.1}%"
    );

    let times = || answers.iter().map(|answer| answer.milliseconds);
    let [median, rare, worst] = [0.5, 0.99, 1.0].map(|share| percentile(times(), share));
    let seconds = times().sum::<f64>() / 1000.0;
    println!(
        "  {seconds:.1} s in all; median {median:.2} ms, 99% within {rare:.1} ms, worst {worst:.0} ms"
    );

    let card_moves = percentile(with("winnable").map(|win| win.card_moves as f64), 0.5);
    let draws = percentile(with("winnable").map(|win| win.draws as f64), 0.5);
    println!("  median win: {card_moves} card moves, {draws} draws");
    agrees
}

/// Times the whole of a click on "New game" with winnable deals only, with no window.
fn time_winnable_games(draw: &str) {
    let mut player = Setup::new(igroteka::games::registry()).open("klondike");
    for button in ["Settings", draw, "Done", "Winnable deals only"] {
        player.click_on(button);
    }
    let button = player.locate("New game").center();
    let click = |_| {
        let started = Instant::now();
        player.click(button);
        started.elapsed().as_secs_f64() * 1000.0
    };
    let times = Vec::from_iter((0..NEW_GAMES).map(click));
    let [median, worst] = [0.5, 1.0].map(|share| percentile(times.iter().copied(), share));
    println!("a winnable new game, {draw}: median {median:.2} ms, worst {worst:.1} ms");
}

/// Tells whether both shares agree with the published ones.
pub fn run(deals: usize) -> bool {
    let agreed = PUBLISHED.map(|(draw, published)| {
        let answers = solve("klondike", &format!("1 --count {deals}"), &format!("--draw {draw}"));
        report(&answers, draw, published)
    });
    ["One", "Three"].into_iter().for_each(time_winnable_games);
    !agreed.contains(&false)
}
