//! How long a player waits for a winnable deal and for a game's first hint, in the real shell with
//! no window. The times are CPU time, and include the frames that pass meanwhile.

use crate::answers::{percentile, thread_seconds};
use crate::shares::GAMES;
use crate::support::{DESKTOP, Table, open};
use igroteka::kit::Key;
use igroteka::testing::Player;
use std::time::Duration;

/// Tells whether nine waits in ten were within 200 ms, in every game.
pub fn run(count: usize) -> bool {
    println!("median and 90th percentile in ms: an easy deal, any winnable one, a first hint");
    let klondike = [("klondike", "/draw1"), ("klondike", "/draw3")];
    let games = klondike.into_iter().chain(GAMES.map(|(game, ..)| (game, "")));
    let mut is_quick = true;
    for (game, variant) in games {
        let mut player = open(&format!("{game}/1{variant}"), DESKTOP);
        print!("{:20}", format!("{game}{variant}"));
        for filter in ["Easy", "Any winnable"] {
            ["Menu", "New game…", filter, "Play"].into_iter().for_each(|it| player.click_on(it));
            wait_for_deal(&mut player);
            is_quick &= report(count, |_| {
                player.key(Key::F(2));
                wait_for_deal(&mut player);
            });
        }
        is_quick &= report(count, |index| {
            player.follow(&format!("{game}/{}{variant}", index + 1));
            player.land();
            player.ask();
        });
        println!();
    }
    is_quick
}

fn wait_for_deal(player: &mut Player) {
    while player.sees("Dealing…") {
        player.frame(Duration::ZERO);
    }
}

/// Times something so many times, and tells whether nine in ten took up to 200 ms.
fn report(count: usize, mut work: impl FnMut(usize)) -> bool {
    let time = |index| {
        let started = thread_seconds();
        work(index);
        (thread_seconds() - started) * 1000.0
    };
    let times: Vec<_> = (0..count).map(time).collect();
    let [median, ninth] = [0.5, 0.9].map(|share| percentile(times.iter().copied(), share));
    print!("{median:8.0}{ninth:5.0}");
    ninth <= 200.0
}
