//! Hard times for the real program: kills, a full disk, a second copy, a clock that jumps and no
//! sound device.

use crate::desktop::{Desktop, Window, until};
use igroteka::games;
use igroteka::kit::{Direction, Key, Rng, Vec2};
use igroteka::testing::{Disk, Player, Setup};
use std::os::unix::fs::symlink;
use std::time::Instant;
use std::{env, fs, thread};

/// A small window, because software GL pays for every pixel.
const SIZE: &str = "360x640";
const KLONDIKE: &str = "klondike.journal";

/// Two moves of a game, each of which is saved, as commands for xdotool.
struct Routine {
    game: &'static str,
    first: &'static str,
    /// Play that leads up to the second.
    between: &'static str,
    second: &'static str,
    /// In a game of turns, the same move with no window, to tell what its save must be.
    twin: Option<fn(&mut Player)>,
}

impl Routine {
    const fn turns(game: &'static str, turn: &'static str, twin: fn(&mut Player)) -> Self {
        Self { game, first: turn, between: "sleep 0", second: turn, twin: Some(twin) }
    }

    const fn snake(game: &'static str) -> Self {
        // Each turn ends a pause, and the snake moves after a countdown of 1.8 seconds.
        let (first, between) = ("key Up sleep 2.1 key space", "key Right sleep 2.1");
        Self { game, first, between, second: "key space", twin: None }
    }
}

const ROUTINES: [Routine; 5] = [
    Routine::turns("klondike", "click 1", |player| player.click(stock())),
    Routine::snake("snake"),
    Routine::snake("snake-levels"),
    Routine::turns("bug", "key Right space", |player| {
        player.key(Key::Arrow(Direction::Right));
        player.key(Key::Space);
    }),
    Routine {
        game: "orchard",
        first: "key Return keydown Right sleep 0.2 keyup Right key p",
        between: "key Return keydown Left sleep 0.2 keyup Left",
        second: "key p",
        twin: None,
    },
];

fn setup() -> Setup {
    Setup::new(games::registry()).size(360, 640)
}

fn stock() -> Vec2 {
    setup().seed(1).open("klondike").locate("Stock").center()
}

/// Opens a game, with the mouse where Klondike has its stock.
fn open<'a>(desktop: &'a Desktop, game: &str) -> Window<'a> {
    // With no number Klondike first looks for an easy deal. With one it resumes that deal.
    let link = if game == "klondike" { "klondike/1" } else { game };
    let window = desktop.open(&[link, "--size", SIZE, "--lang", "en"]);
    window.move_to(stock());
    window
}

fn perform(desktop: &Desktop, commands: &str) {
    desktop.tool("xdotool", &commands.split(' ').collect::<Vec<_>>());
}

/// Opens a copy of the data directory with no window, and checks that it has never had damage.
fn reopen(desktop: &Desktop, game: &str) -> Player {
    let disk = Disk::of_folder(desktop.data_dir());
    let player = setup().disk(&disk).open(game);
    assert!(!disk.names().iter().any(|name| name.contains(".kept-")), "{:?}", disk.names());
    player
}

/// The game in progress, up to Klondike's clock, which no two runs share.
fn position(disk: &Disk, game: &str) -> String {
    let journal = disk.journal(game);
    // A Snake is no attempt until it has scored.
    let Some(attempt) = journal.current() else {
        return journal.get("here/not-begun").unwrap_or_default();
    };
    attempt.log + attempt.state.split("\"milliseconds\"").next().unwrap()
}

fn games_played(desktop: &Desktop) -> u32 {
    Disk::of_folder(desktop.data_dir()).journal("klondike").figures(|_| true).played
}

/// Makes one move, and kills the program during the next. Says whether that one was saved too.
fn kill_in_play(desktop: &Desktop, routine: &Routine, rng: &mut Rng) -> bool {
    let saved = || position(&Disk::of_folder(desktop.data_dir()), routine.game);
    let window = open(desktop, routine.game);
    until("the opening is saved", || {
        routine.twin.is_none() || !desktop.saved(&format!("{}.journal", routine.game)).is_empty()
    });
    let (opening, mut twin) = (saved(), reopen(desktop, routine.game));
    let expected = routine.twin.map(|turn| {
        [(); 2].map(|()| {
            turn(&mut twin);
            position(twin.disk(), routine.game)
        })
    });

    perform(desktop, routine.first);
    until("the first move is saved", || {
        if saved() == opening && expected.is_none() {
            // On a busy machine no step may fall between a press and its release.
            perform(desktop, routine.first);
        }
        saved() != opening
    });
    let first = saved();
    // The kill falls within twice the time that sending a key takes now: before a move or after.
    let started = Instant::now();
    perform(desktop, "key shift");
    let span = started.elapsed() * 2;
    perform(desktop, routine.between);
    thread::scope(|scope| {
        scope.spawn(|| perform(desktop, routine.second));
        thread::sleep(span.mul_f32(rng.unit()));
        drop(window);
    });

    let last = saved();
    reopen(desktop, routine.game);
    match expected {
        Some(expected) => assert!(first == expected[0] && expected.contains(&last), "{last}"),
        None => assert_ne!(last, opening),
    }
    last != first
}

/// Set `IGROTEKA_KILLS` for a longer run.
#[test]
#[ignore = "needs Xvfb"]
fn a_kill_loses_at_most_the_move_in_flight() {
    let kills = env::var("IGROTEKA_KILLS").map_or(ROUTINES.len(), |text| text.parse().unwrap());
    let (desktop, mut rng) = (Desktop::new(), Rng::new(1));
    // With no field yet, the Bug opens at its puzzles in so small a window.
    let field = r#"{"version":1,"maze":"15x15","assisted":false}"#;
    fs::write(desktop.data_dir().join("bug.game.json"), field).unwrap();
    let routines = ROUTINES.iter().cycle().take(kills);
    let late = routines.filter(|routine| kill_in_play(&desktop, routine, &mut rng)).count();
    println!("{kills} kills, {late} of them after the move in flight was saved");
}

/// Turns a card, and waits until so many turns are saved.
fn turn_card(desktop: &Desktop, turns: usize) {
    perform(desktop, "click 1");
    until("the turn is saved", || desktop.saved(KLONDIKE).contains(&format!("\"made\":{turns},")));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_disk_that_takes_no_more_spares_the_last_save() {
    let desktop = Desktop::new();
    // With this signal ignored, a write past the limit on a file's size fails as on a full disk.
    let mut program = desktop.command("env");
    program.args(["--ignore-signal=XFSZ", env!("CARGO_BIN_EXE_igroteka")]);
    let window = desktop.open_by(program, &["klondike/1", "--size", SIZE, "--lang", "en"]);
    window.move_to(stock());
    turn_card(&desktop, 1);
    let has_message = || {
        let bubble = &window.picture()[470 * 360..500 * 360];
        bubble.iter().filter(|&&pixel| pixel == [0xFB, 0xF6, 0xEA]).count() > 3000
    };
    assert!(!has_message());
    desktop.tool("prlimit", &["--fsize=10", "--pid", &window.process_id().to_string()]);
    perform(&desktop, "click 1");
    until("the player is told", has_message);
    drop(window);
    assert!(reopen(&desktop, "klondike").find("Moves 1").is_some());
}

#[test]
#[ignore = "needs Xvfb"]
fn two_copies_save_at_once() {
    let desktops = [Desktop::new(), Desktop::new()];
    fs::remove_dir(desktops[1].data_dir()).unwrap();
    symlink(desktops[0].data_dir(), desktops[1].data_dir()).unwrap();
    // Two copies that both make a first move before they see the other's would begin two games.
    let _first = open(&desktops[0], "klondike");
    turn_card(&desktops[0], 1);
    let _second = open(&desktops[1], "klondike");
    thread::scope(|scope| {
        for desktop in &desktops {
            scope.spawn(|| perform(desktop, "click --repeat 20 --delay 10 1"));
        }
    });
    // A copy that begins later goes on from the other's turns.
    until("all turns are saved", || {
        let reopened = reopen(&desktops[0], "klondike");
        (21..=41).any(|turns| reopened.find(&format!("Moves {turns}")).is_some())
    });
    assert_eq!(games_played(&desktops[0]), 1);
}

#[test]
#[ignore = "needs Xvfb and faketime"]
fn play_goes_on_when_every_clock_jumps_ahead_or_back() {
    let mut desktop = Desktop::new();
    let [offset, draft] = [".offset", ".draft"].map(|name| desktop.data_dir().join(name));
    let jump_to =
        |text| fs::write(&draft, text).and_then(|()| fs::rename(&draft, &offset)).unwrap();
    let library = desktop.tool("faketime", &["-m", "-f", "+0", "printenv", "LD_PRELOAD"]);
    desktop.set_variable("LD_PRELOAD", library.trim());
    desktop.set_variable("FAKETIME_TIMESTAMP_FILE", &offset);
    desktop.set_variable("FAKETIME_NO_CACHE", "1");
    desktop.set_variable("FAKETIME_DONT_FAKE_MONOTONIC", "0");
    jump_to("+0");
    let _window = open(&desktop, "klondike");
    for (text, turns) in ["+0", "+10h", "+1h", "+2h"].into_iter().zip(1..) {
        jump_to(text);
        turn_card(&desktop, turns);
    }
    let save = desktop.saved(KLONDIKE);
    let milliseconds =
        save.split("\"milliseconds\":").nth(1).unwrap().split([',', '}']).next().unwrap();
    assert!(milliseconds.parse::<u32>().unwrap() < 600_000, "the hours count as play: {save}");
}

/// A desktop whose sound system has only this configuration. `OUT` is a file of the data directory.
fn with_alsa(configuration: &str) -> Desktop {
    let mut desktop = Desktop::new();
    let [path, out] = [".alsa", ".heard"].map(|name| desktop.data_dir().join(name));
    fs::write(&path, configuration.replace("OUT", out.to_str().unwrap())).unwrap();
    desktop.set_variable("ALSA_CONFIG_PATH", &path);
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn a_move_is_heard() {
    let desktop =
        with_alsa(r#"pcm.!default { type file; slave.pcm { type null }; file "OUT"; format raw }"#);
    let _window = open(&desktop, "klondike");
    turn_card(&desktop, 1);
    until("a soft sound reaches the device", || {
        let bytes = fs::read(desktop.data_dir().join(".heard")).unwrap_or_default();
        let levels =
            bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair).unsigned_abs());
        levels.max().is_some_and(|peak| (500..16_000).contains(&peak))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn no_sound_device_means_silence_and_no_complaint() {
    let desktop = with_alsa("");
    let window = desktop.open(&["klondike/1", "--lang", "en"]);
    let map = Setup::new(games::registry()).open("klondike");
    window.move_to(map.locate("Stock").center());
    (1..=3).for_each(|turns| turn_card(&desktop, turns));
    window.click(map.locate("Exit").center());
    assert_eq!(window.expect_exit(), "");
}
