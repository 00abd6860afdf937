//! Fifty years of daily play beside the first day: `cargo bench --bench saves`.
//!
//! The real games are started on a made-up history, in a browser's kind of storage.
//! It has nine games' histories, or as many as a number among the arguments says.

#[path = "support/history.rs"]
mod history;

use history::{FIFTY_YEARS, first_day, history};
use igroteka::games;
use igroteka::testing::{Player, Setup};
use std::time::{Duration, Instant};

/// The least time of a few starts, in milliseconds, with no window.
fn start_time(start: impl Fn() -> Player) -> f64 {
    let time = |_| {
        let started = Instant::now();
        drop(start());
        started.elapsed().as_secs_f64() * 1000.0
    };
    (0..7).map(time).fold(f64::MAX, f64::min)
}

/// The rows of the table for a history of so many days.
fn measure(games: usize, days: i32) -> [f64; 9] {
    let disk = history(games, days);
    let setup =
        Setup::new(games::registry()).today(first_day().plus_days(days).expect("it is a date"));
    let setup = setup.disk(&disk);
    let launcher = start_time(|| setup.clone().launcher());
    let klondike = start_time(|| setup.clone().open("klondike"));
    let mut player = setup.clone().seed(1).open("klondike");
    let (mut most, mut times) = (0, Vec::new());
    for number in 2..22 {
        player.follow(&format!("klondike/{number}"));
        player.settle();
        let stock = player.locate("Stock").center();
        for _ in 0..20 {
            player.frame(Duration::from_secs(1));
            let (written, started) = (disk.bytes_written(), Instant::now());
            player.click(stock);
            times.push(started.elapsed().as_secs_f64() * 1000.0);
            most = most.max(disk.bytes_written() - written);
        }
    }
    times.sort_by(f64::total_cmp);
    let file = setup.command(&["progress", "show"], b"").map_or(0, |lines| lines.len());
    assert!(file > 1, "the history is read");
    let largest = disk.names().iter().filter_map(|name| Some(disk.read(name)?.len())).max();
    let stored = |id: &str| {
        let own = disk.names().into_iter().filter(|name| name.split('.').next() == Some(id));
        own.filter_map(|name| Some(disk.read(&name)?.len())).sum::<usize>() as f64 / 1000.0
    };
    [
        disk.size() as f64 / 1000.0,
        stored("spider"),
        stored("snake"),
        stored("bug"),
        largest.unwrap_or(0) as f64 / 1000.0,
        most as f64 / 1000.0,
        times[times.len() / 2],
        launcher,
        klondike,
    ]
}

fn main() {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(9);
    let [first, last] = [1, FIFTY_YEARS].map(|days| measure(games, days));
    let names = [
        "Stored, KB",
        "Of that, a patience",
        "A Snake or Orchard",
        "The Bug",
        "Largest file, KB",
        "Most written by a move, KB",
        "Median move, ms",
        "Start of the launcher, ms",
        "Start of Klondike, ms",
    ];
    println!("| {games} games | First day | Fifty years |\n| --- | --- | --- |");
    for (index, name) in names.iter().enumerate() {
        println!("| {name} | {:.1} | {:.1} |", first[index], last[index]);
    }
}
