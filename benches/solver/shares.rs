//! The winnable share of each game of the general solver, beside the published one.

use crate::answers::{agrees, median_card_moves, solve, timed};

/// A game, the milliseconds that each deal gets, and its published share.
pub const GAMES: [(&str, u32, Option<f64>); 17] = [
    ("pyramid", 500, Some(0.665)),
    ("tripeaks", 500, None),
    ("golf", 500, Some(0.451)),
    ("black-hole", 250, Some(0.869)),
    ("yukon", 50, None),
    ("russian", 500, None),
    ("east-haven", 250, Some(0.828)),
    ("canfield", 250, Some(0.712)),
    ("forty-thieves", 35, None),
    ("scorpion", 250, None),
    ("spiderette", 50, None),
    ("simple-simon", 250, None),
    ("bakers-game", 500, Some(0.751)),
    ("eight-off", 500, Some(0.999)),
    ("seahaven", 500, Some(0.893)),
    ("beleaguered-castle", 250, Some(0.682)),
    ("fan", 500, Some(0.488)),
];

/// Tells whether every share agrees with the published one.
pub fn run(deals: usize) -> bool {
    let agreed = GAMES.map(|(game, limit, published)| {
        let (dealing, solving) =
            (format!("1 --count {deals}"), format!("--quick --limit-ms {limit}"));
        let (answers, seconds) = timed(|| solve(game, &dealing, &solving));
        let (each, median) = (seconds * 1000.0 / deals as f64, median_card_moves(&answers));
        println!("{game}, up to {limit} ms: {each:.1} ms a deal; median first win {median} moves");
        agrees(&answers, published)
    });
    !agreed.contains(&false)
}
