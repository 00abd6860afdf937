//! How long a player waits for a hint in FreeCell and Spider, in the real shell with no window.
//!
//! The player follows a few hints and then makes a move at random, so that the solver must start
//! afresh. Only those hints are timed. A game that is won or given up is followed by the next deal.

use crate::answers::percentile;
use crate::support::{Table, open};
use igroteka::kit::Rng;
use std::time::Instant;

const GAMES: [&str; 4] =
    ["freecell/{}", "spider/{}/suits1", "spider/{}/suits2", "spider/{}/suits4"];
const MOST_FOLLOWED: usize = 12;

/// Tells whether nine hints in ten came within 200 ms.
pub fn run(hints: usize) -> bool {
    let ninths = GAMES.map(|game| {
        let mut times = Vec::new();
        let mut deals = 0;
        while times.len() < hints {
            deals += 1;
            times.extend(play(&game.replace("{}", &deals.to_string()), &mut Rng::new(deals)));
        }
        let [median, ninth, worst] =
            [0.5, 0.9, 1.0].map(|share| percentile(times.iter().copied(), share));
        println!(
            "{} hints in {}: median {median:.0} ms, 90% within {ninth:.0} ms, worst {worst:.0} ms",
            times.len(),
            game.replace("{}", &format!("1-{deals}")),
        );
        ninth
    });
    ninths.iter().all(|&ninth| ninth <= 200.0)
}

/// The milliseconds of each timed hint of one game.
fn play(link: &str, rng: &mut Rng) -> Vec<f64> {
    let mut player = open(link, (1000, 700));
    let mut times = Vec::new();
    while !player.is_won() && times.len() < 25 {
        let started = Instant::now();
        player.ask();
        times.push(started.elapsed().as_secs_f64() * 1000.0);
        if !player.foresees_win() {
            break;
        }
        player.follow_hints(1 + rng.below(MOST_FOLLOWED));
        while !player.is_won() && !player.move_at_random(rng) {
            player.follow_hints(1);
        }
    }
    times
}
