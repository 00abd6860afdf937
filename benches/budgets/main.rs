//! Measures every budget, as `docs/performance.md` describes: `cargo bench --bench budgets`.
//! It needs Linux, xvfb and xdotool, and a machine that is doing nothing else.

#[allow(dead_code, reason = "the window tests use the rest")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
#[path = "../support/history.rs"]
mod history;
#[allow(dead_code, reason = "the conformance tests use the rest")]
#[path = "../../src/testing/conformance/monkey.rs"]
mod monkey;
mod scenes;
mod subject;

use desktop::Desktop;
// The monkey knows these as its own crate's.
use igroteka::games;
use igroteka::testing::Setup;
use igroteka::{kit, testing};
use std::process::Command;
use std::time::Duration;
use subject::{EMPTY, Frame, ONE_WORD, Subject};

const STARTS: usize = 15;
/// A scene is played again and again until it has drawn this many.
const ENOUGH_FRAMES: usize = 300;
const IDLE: Duration = Duration::from_secs(5);

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some(kind @ (EMPTY | ONE_WORD)) => subject::show_window(kind == ONE_WORD),
        Some("sizes") => sizes(),
        Some("start") => start_and_rest(),
        Some("launcher") => print_starts([(None, 0), (None, history::FIFTY_YEARS)]),
        Some("frames") => frames(),
        Some("full-screen") => frames_at_full_screen(),
        Some("hour") => hour(),
        _ => [sizes, start_and_rest, frames, frames_at_full_screen, hour]
            .into_iter()
            .for_each(|measure| measure()),
    }
}

fn sizes() {
    println!("\n| Download | KB | Budget |\n| --- | --- | --- |");
    let size = |path| std::fs::metadata(path).ok().map(|file| file.len());
    let gzip = Command::new("find")
        .args(["dist/web", "-type", "f", "-exec", "gzip", "-9c", "{}", "+"])
        .output();
    let web = gzip.ok().filter(|gzip| gzip.status.success()).map(|gzip| gzip.stdout.len() as u64);
    for (name, bytes, budget) in [
        ("Linux executable", size(env!("CARGO_BIN_EXE_igroteka")), "8000"),
        ("Web version, gzipped", web, "1600"),
        ("APK", size("dist/igroteka.apk"), "3500 an ABI"),
        ("Windows executable", size("dist/igroteka.exe"), "none"),
    ] {
        let size = bytes.map_or("not built".to_owned(), |bytes| (bytes / 1000).to_string());
        println!("| {name} | {size} | {budget} |");
    }
}

fn start_and_rest() {
    let registry = games::registry();
    let games = registry.entries().iter().map(|entry| (Some(entry.id()), 0));
    print_starts([(None, 0), (None, history::FIFTY_YEARS)].into_iter().chain(games));
}

/// Takes each game, or the launcher, with its days of history. Starts take turns with those of the
/// windows to compare with, so that all meet the same conditions.
fn print_starts(screens: impl IntoIterator<Item = (Option<&'static str>, i32)>) {
    println!(
        "\n| Screen | Start, ms | Over empty | Over one word | Memory over empty, MB | Idle frames | Idle CPU |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (game, days) in screens {
        let (desktop, disk) =
            (Desktop::new(), history::history(if days > 0 { 7 } else { 0 }, days));
        for name in disk.names() {
            std::fs::write(desktop.data_dir().join(&name), disk.read(&name).unwrap()).unwrap();
        }
        let start = |_| {
            let ours = Subject::igroteka(&desktop, game).start;
            let [empty, word] =
                [EMPTY, ONE_WORD].map(|kind| Subject::baseline(&desktop, kind).start);
            [ours, empty, word]
        };
        let starts: Vec<_> = (0..STARTS).map(start).collect();
        let [ours, empty, word] =
            [0, 1, 2].map(|kind| percentile(starts.iter().map(|times| times[kind]).collect(), 50));
        let baseline = Subject::baseline(&desktop, EMPTY).peak_megabytes();
        let subject = Subject::igroteka(&desktop, game);
        subject.watch(Duration::from_secs(2));
        let cpu = subject.cpu_time();
        let frames = subject.watch(IDLE).len();
        println!(
            "| {} | {} | {:.2}x | {:.2}x | {:.0} | {frames} | {:.1}% |",
            game.unwrap_or(if days > 0 { "launcher, fifty years" } else { "launcher" }),
            ours.as_millis(),
            ours.div_duration_f32(empty),
            ours.div_duration_f32(word),
            subject.peak_megabytes() - baseline,
            100.0 * (subject.cpu_time() - cpu).div_duration_f32(IDLE),
        );
    }
}

fn frames() {
    play_scenes(Desktop::new, false);
}

fn frames_at_full_screen() {
    play_scenes(|| Desktop::of_size(2560, 1440), true);
}

fn play_scenes(new_desktop: fn() -> Desktop, is_full_screen: bool) {
    println!(
        "\n| Busiest scene | Frames | Median CPU, ms | 99th percentile | By the wall clock | Draw calls | Memory over empty, MB |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for scene in scenes::ALL {
        let baseline = Subject::baseline(&new_desktop(), EMPTY).peak_megabytes();
        let mut frames = Vec::new();
        let mut memory = 0.0;
        while frames.len() < ENOUGH_FRAMES {
            let desktop = new_desktop();
            let (drawn, subject) = scene.play(&desktop, is_full_screen);
            assert!(!drawn.is_empty(), "nothing moves in \"{}\"", scene.name);
            frames.extend(drawn);
            memory = subject.peak_megabytes() - baseline;
        }
        let milliseconds = |time: fn(&Frame) -> Duration, percent| {
            percentile(frames.iter().map(time).collect(), percent).as_secs_f32() * 1e3
        };
        println!(
            "| {} | {} | {:.2} | {:.2} | {:.2} | {} | {memory:.0} |",
            scene.name,
            frames.len(),
            milliseconds(|frame| frame.cpu, 50),
            milliseconds(|frame| frame.cpu, 99),
            milliseconds(|frame| frame.work, 99),
            frames.iter().map(|frame| frame.draw_calls).max().unwrap_or(0),
        );
    }
}

/// An hour of game time with no window: two random inputs a second, and every frame asked for.
fn hour() {
    println!("\n| Game | Memory at 10 minutes, MB | At 30 | At 60 |\n| --- | --- | --- | --- |");
    for entry in games::registry().entries() {
        let mut player = Setup::new(games::registry()).open(entry.id());
        print!("| {} |", entry.id());
        for minute in 1..=60 {
            let mut monkey = monkey::Monkey::new(entry.id(), minute);
            for _ in 0..60 {
                player = monkey.play(player, 2);
                player.wait(Duration::from_secs(1));
                player.take_sounds();
            }
            if [10, 30, 60].contains(&minute) {
                print!(" {:.1} |", subject::megabytes(std::process::id(), "VmRSS"));
            }
        }
        println!();
    }
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}
