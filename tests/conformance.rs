//! What every game must do. It runs on each entry of the registry and knows none of them.

#[path = "../examples/lights.rs"]
#[expect(dead_code, reason = "the example's `main` is not called")]
mod example;
mod monkey;

use igroteka::games;
use igroteka::kit::ui::TOUCH_SIZE;
use igroteka::kit::{Key, Lang, Rect, RectExt, Rng, Wake};
use igroteka::registry::Registry;
use igroteka::testing::{Disk, Player, Setup};
use monkey::{Monkey, SIZES};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

/// How many random events come between two checks.
const BOUT: usize = 20;

/// A disk's files by name.
type Files = BTreeMap<String, String>;

fn registry() -> Registry {
    games::registry().with(example::ENTRY)
}

/// Checks every game, so that one's failure does not hide another's.
fn for_each_game(check: impl Fn(&'static str)) {
    let mut failed: Vec<&str> = registry().entries().iter().map(|entry| entry.id()).collect();
    failed.retain(|&id| catch_unwind(AssertUnwindSafe(|| check(id))).is_err());
    assert!(failed.is_empty(), "this fails for {failed:?}");
}

/// The seeds for random play. `CONFORMANCE_SEED` moves on to others.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let first = std::env::var("CONFORMANCE_SEED").map_or(1, |seed| seed.parse().expect("a number"));
    first..first + count
}

/// Opens a game and plays it at random, with a `check` after each bout.
fn roam(
    id: &'static str,
    setup: Setup,
    seed: u64,
    bouts: usize,
    mut check: impl FnMut(Player) -> Player,
) {
    let (mut monkey, mut player) = (Monkey::new(id, seed), setup.seed(seed).open(id));
    for _ in 0..bouts {
        player = check(monkey.play(player, BOUT));
    }
}

fn setup() -> Setup {
    Setup::new(registry())
}

fn files(disk: &Disk) -> Files {
    let text = |name: &str| String::from_utf8_lossy(&disk.read(name).unwrap()).into_owned();
    let is_save = |name: &String| !name.ends_with(".backup") && !name.ends_with(".shares");
    disk.names().into_iter().filter(is_save).map(|name| (name.clone(), text(&name))).collect()
}

/// Starts a game on `saves`, with one of them replaced.
fn open_with(id: &str, saves: &Files, name: &str, content: &[u8]) -> Player {
    let disk = Disk::default();
    saves.iter().for_each(|(name, text)| disk.write(name, text.as_bytes()));
    disk.write(name, content);
    setup().disk(&disk).open(id)
}

/// The longest version of each file that some play leaves on the disk.
fn typical_saves(id: &'static str) -> Files {
    let mut saves = Files::new();
    for seed in 1..20 {
        roam(id, setup(), seed, 10, |mut player| {
            player.focus(false);
            for (name, text) in files(player.disk()) {
                if saves.get(&name).is_none_or(|old| old.len() < text.len()) {
                    saves.insert(name, text);
                }
            }
            player
        });
        if saves.contains_key(&format!("{id}.game.json")) {
            return saves;
        }
    }
    panic!("{id} never saves a game in progress");
}

#[test]
fn starts_at_every_size_in_every_language() {
    for_each_game(|id| {
        for (lang, (width, height)) in
            [Lang::Ru, Lang::En].into_iter().flat_map(|lang| SIZES.map(|size| (lang, size)))
        {
            let mut player = setup().lang(lang).size(width, height).open(id);
            player.wait(Duration::from_secs(2));
            let place = format!("{id} at {width}x{height} in {lang:?}");
            let (texts, controls) = (player.texts(), player.find_all("control"));
            assert!(!texts.is_empty() && !controls.is_empty(), "{place} shows nothing to do");
            let screen = Rect::new(0.0, 0.0, width.into(), height.into()).inset(-0.5);
            let least = if width.min(height) < 560 { TOUCH_SIZE - 0.5 } else { 1.0 };
            for rect in controls {
                assert!(screen.combine_with(rect) == screen, "{place}: {rect:?} sticks out");
                assert!(rect.size().min_element() >= least, "{place}: {rect:?} is too small");
            }
        }
    });
}

#[test]
fn survives_random_events_and_answers_them_alike_each_time() {
    for_each_game(|id| {
        for seed in seeds(2) {
            let mut seen = Vec::new();
            let look = |player: &Player| (player.snapshot(), files(player.disk()));
            roam(id, setup(), seed, 50, |player| {
                seen.push(look(&player));
                player
            });
            let mut seen = seen.into_iter();
            roam(id, setup(), seed, 50, |player| {
                assert!(
                    seen.next() == Some(look(&player)),
                    "{id} went another way the second time"
                );
                player
            });
        }
    });
}

#[test]
fn saves_and_loads_to_the_same_state() {
    for_each_game(|id| {
        for seed in seeds(2) {
            roam(id, setup(), seed, 10, |mut player| {
                player.focus(false);
                let saved = files(player.disk());
                let mut player = player.kill_and_restart();
                let picture = player.snapshot();
                // A game that had nothing worth resuming may begin a new one, and save that.
                let mut loaded = files(player.disk());
                loaded.retain(|name, _| saved.contains_key(name) || !name.ends_with(".game.json"));
                assert_eq!(loaded, saved, "{id} changed its saves by loading them");
                player = player.restart();
                assert!(
                    player.snapshot() == picture,
                    "{id} looks different after a second restart"
                );
                player
            });
        }
    });
}

#[test]
fn sets_a_damaged_save_aside_and_spares_the_others() {
    for_each_game(|id| {
        let saves = typical_saves(id);
        for (name, text) in &saves {
            let newer = text.replacen("\"version\":", "\"version\":900", 1);
            let half = &text.as_bytes()[..text.len() / 2];
            for damaged in [half, b"", b"\xFF\0", b"[]", b"{\"z\":[1,", newer.as_bytes()] {
                let player = open_with(id, &saves, name, damaged);
                let (disk, case) = (player.disk(), String::from_utf8_lossy(damaged));
                let is_copy =
                    |other: &String| other != name && disk.read(other).unwrap() == damaged;
                let kept = disk.names().into_iter().find(is_copy);
                let kept = kept.unwrap_or_else(|| panic!("{name} was not set aside: {case}"));
                assert!(player.texts().concat().contains(&kept), "nobody is told of {kept}");
                let profile = format!("{id}.profile.json");
                if *name != profile {
                    assert_eq!(files(disk).get(&profile), saves.get(&profile), "{name}: {case}");
                }
            }
        }
    });
}

#[test]
fn survives_a_save_with_any_numbers_in_it() {
    const NUMBERS: [&str; 8] =
        ["0", "1", "-1", "52", "255", "65535", "4294967295", "18446744073709551615"];
    for_each_game(|id| {
        let saves = typical_saves(id);
        for (name, text) in &saves {
            let is_digit = |byte: &u8| byte.is_ascii_digit();
            let parts: Vec<&[u8]> =
                text.as_bytes().chunk_by(|a, b| is_digit(a) == is_digit(b)).collect();
            let numbers: Vec<usize> =
                (0..parts.len()).filter(|&at| is_digit(&parts[at][0])).collect();
            for seed in seeds(24) {
                let (mut rng, mut parts) = (Rng::new(seed), parts.clone());
                parts[*rng.pick(&numbers).unwrap()] = rng.pick(&NUMBERS).unwrap().as_bytes();
                let tampered = parts.concat();
                let play =
                    || Monkey::new(id, seed).play(open_with(id, &saves, name, &tampered), BOUT);
                let survived = catch_unwind(AssertUnwindSafe(play)).is_ok();
                assert!(survived, "{name}: {}", String::from_utf8_lossy(&tampered));
            }
        }
    });
}

#[test]
fn speaks_one_language_at_a_time() {
    // One letter is no word: it may be a sign in the player's data.
    let is_russian = |text: &str| {
        text.split(|letter| !('А'..='я').contains(&letter)).any(|word| word.chars().count() > 1)
    };
    // Names of keys, sites and files are in Latin letters in any language, but are no prose.
    let is_word =
        |word: &str| word.len() > 3 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_name =
        |word: &str| ["Ctrl", "Shift", "Enter", "Home", "Delete", "Buglab"].contains(&word);
    let is_english = |text: &str| {
        !is_russian(text) && text.split([' ', ':']).any(|word| is_word(word) && !is_name(word))
    };
    for_each_game(|id| {
        for lang in [Lang::Ru, Lang::En] {
            roam(id, setup().lang(lang), seeds(1).start, 30, |player| {
                for text in player.texts().iter().map(String::as_str).chain([player.title()]) {
                    let is_foreign =
                        if lang == Lang::En { is_russian(text) } else { is_english(text) };
                    assert!(!is_foreign && !text.contains("{}"), "{id} says {text:?} in {lang:?}");
                }
                player
            });
        }
    });
}

#[test]
fn asks_for_no_frames_when_paused() {
    for_each_game(|id| {
        roam(id, setup(), seeds(1).start, 20, |mut player| {
            player.focus(false);
            // Time enough for an animation to end and a message to fade.
            for _ in 0..50 {
                if !player.is_working() {
                    player.frame(Duration::from_millis(200));
                }
            }
            // Work that the player asked for may go on.
            let is_idle = player.wake() == Wake::OnInput;
            assert!(is_idle || player.is_working(), "{id} shows {:?}", player.texts());
            player.focus(true);
            player
        });
    });
}

#[test]
fn escape_leads_back_to_the_launcher() {
    for_each_game(|id| {
        roam(id, setup(), seeds(1).start, 20, |mut player| {
            player.focus(false);
            player.focus(true);
            let has_left = (0..8).any(|_| {
                player.key(Key::Escape);
                player.game().is_none()
            });
            assert!(has_left, "{id} is stuck at {:?}", player.texts());
            player.follow(id);
            player
        });
    });
}
