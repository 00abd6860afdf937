//! Any bytes as a save: they are set aside whole, or they give a game that plays and saves again.
#![no_main]

use igroteka::games;
use igroteka::kit::{Direction, Key, vec2};
use igroteka::testing::{Disk, Player, Setup};
use std::time::Duration;

/// Each save of releases 1.0 and 1.1, with a field that it cannot do without. Opening every game for
/// every input would be ten times as slow.
const SAVES: [(&str, &str, &str); 18] = [
    ("klondike", "game", "current"),
    ("klondike", "profile", "options"),
    ("klondike", "kept", "games"),
    ("freecell", "game", "variant"),
    ("freecell", "profile", "statistics"),
    ("freecell", "kept", "games"),
    ("spider", "game", "suits"),
    ("spider", "profile", "suits"),
    ("spider", "kept", "suits"),
    ("snake", "game", "board"),
    ("snake", "profile", "best"),
    ("snake-levels", "game", "meals"),
    ("snake-levels", "profile", "ground"),
    ("bug", "game", "maze"),
    ("bug", "profile", "records"),
    ("bug", "puzzles", "best_walls"),
    ("orchard", "game", "moves"),
    ("orchard", "profile", "hide_ghost"),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    try_as("settings.json", bytes, Setup::launcher);
    let text = String::from_utf8_lossy(bytes);
    if text.starts_with("journal") {
        for game in ["klondike", "spider", "snake", "snake-levels", "bug", "orchard"] {
            try_as(&format!("{game}.journal"), bytes, |setup| setup.open(game));
        }
    }
    if text.contains("cloth") {
        try_as("patience.family.json", bytes, |setup| setup.open("klondike"));
    }
    for (game, part, _) in SAVES.into_iter().filter(|(.., field)| text.contains(field)) {
        try_as(&format!("{game}.{part}.json"), bytes, |setup| setup.open(game));
    }
});

fn try_as(name: &str, bytes: &[u8], open: impl Fn(Setup) -> Player) {
    let disk = Disk::default();
    disk.write(name, bytes);
    let mut player = open(Setup::new(games::registry()).disk(&disk));
    let kept = || disk.read(&format!("{name}.kept-1"));
    if let Some(kept) = kept() {
        return assert_eq!(kept, bytes);
    }
    play(&mut player);
    player.restart().scene();
    assert_eq!(kept(), None, "{name} was accepted, but what was saved from it is not");
}

fn play(player: &mut Player) {
    player.scene();
    player.ctrl(Key::Char('z'));
    player.ctrl(Key::Char('y'));
    for key in [Key::Enter, Key::Space].into_iter().chain(Direction::ALL.map(Key::Arrow)) {
        player.key_down(key);
        player.frame(Duration::from_millis(200));
        player.key_up(key);
    }
    player.click(player.size() * vec2(0.4, 0.5));
    player.scene();
}
