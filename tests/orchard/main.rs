//! Orchard, played through input events with no window.

mod controls;
mod levels;
mod saves;

use std::time::Duration;

use igroteka::games;
use igroteka::kit::{Direction, Key};
use igroteka::testing::{Player, Setup};

const LEFT: Key = Key::Arrow(Direction::Left);
const RIGHT: Key = Key::Arrow(Direction::Right);
/// One step of the rules, as the game's timer counts it.
const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn setup() -> Setup {
    Setup::new(games::registry())
}

/// At the start of the first level.
fn meadow(setup: Setup) -> Player {
    let mut player = setup.open("orchard");
    player.key(Key::Enter);
    player
}

fn fixture(name: &str) -> String {
    let path = format!("{}/tests/fixtures/orchard/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// The recorded run of a level.
fn run_of(id: &str) -> String {
    fixture(&format!("runs/{id}.txt")).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Splits a move such as `RJ10` into its letters and its steps.
fn parse(word: &str) -> (&str, u32) {
    let (letters, steps) = word.split_at(word.find(char::is_numeric).unwrap());
    (letters, steps.parse().unwrap())
}

/// Changes from holding the keys of one move to those of another.
fn hold(player: &mut Player, held: &str, letters: &str) {
    for (letter, key) in [('L', LEFT), ('R', RIGHT), ('J', Key::Space)] {
        match (held.contains(letter), letters.contains(letter)) {
            (false, true) => player.key_down(key),
            (true, false) => player.key_up(key),
            _ => {}
        }
    }
}

/// Plays `moves` on the keyboard while frames come at `rate` a second, and lets go.
fn play_at(rate: u32, player: &mut Player, moves: &str) {
    let (mut held, mut due, mut frames) = ("", Duration::ZERO, 0);
    let clock = |frames: u32| Duration::from_secs(frames.into()) / rate;
    for (letters, steps) in moves.split(' ').chain(["-0"]).map(parse) {
        hold(player, held, letters);
        held = letters;
        due += STEP * steps;
        while clock(frames) < due {
            player.frame(clock(frames + 1) - clock(frames));
            frames += 1;
        }
    }
}

fn play(player: &mut Player, moves: &str) {
    play_at(60, player, moves);
}

/// The moves of a level's best run.
fn best_moves(player: &Player, id: &str) -> String {
    player.journal("orchard").get(&format!("best/{id}")).unwrap_or_default()
}

/// Pauses, and returns the moves that the game has taken from the input.
fn moves_made(player: &mut Player) -> String {
    player.focus(false);
    let state = player.journal("orchard").current().unwrap().state;
    state.split(r#""moves":""#).nth(1).unwrap().split('"').next().unwrap().to_owned()
}
