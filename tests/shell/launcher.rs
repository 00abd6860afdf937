//! Choosing games and settings.

use igroteka::games;
use igroteka::kit::{Date, Direction, Key, Phrase, Rect, Wake, vec2};
use igroteka::registry::{Entry, Registry};
use igroteka::testing::{Disk, Player, Setup};
use std::time::Duration;

fn setup() -> Setup {
    Setup::new(games::registry())
}

#[test]
fn every_game_has_a_tile_that_a_finger_can_hit_on_every_screen() {
    for (width, height) in
        [(1000, 700), (320, 568), (568, 320), (768, 1024), (1700, 1000), (1000, 560)]
    {
        for lang in ["ru", "en"] {
            let player = setup().locale(lang).size(width, height).launcher();
            assert_ne!(player.wake(), Wake::NextFrame);
            assert!(!player.sees("…"), "{width}x{height}: {:?}", player.texts());
            let screen = Rect::new(0.0, 0.0, width.into(), height.into());
            for control in player.find_all("control") {
                assert!(control.size().min_element() >= 43.5, "{control:?} at {width}x{height}");
                assert_eq!(screen.combine_with(control), screen);
            }
            for id in ["klondike", "freecell", "spider", "snake", "snake-levels", "bug", "orchard"]
            {
                player.locate(&format!("tile {id}"));
            }
        }
    }
}

#[test]
fn going_into_a_game_and_back_changes_title_and_size_and_offers_to_continue() {
    let mut player = setup().launcher();
    assert!(player.find("Continue").is_none());
    player.click_on("tile snake");
    assert_eq!((player.title(), player.size()), ("Snake", vec2(800.0, 650.0)));
    player.follow("klondike/7");
    assert!(player.sees("Deal 7"));
    player.click_on("Stock");
    player.click_on("All games");
    assert_eq!((player.title(), player.size()), ("Igroteka", vec2(1000.0, 700.0)));
    let tile = player.locate("tile klondike");
    assert!(player.find_all("Continue").iter().any(|badge| tile.contains(badge.center())));
    player.follow("no-such-game/x");
    assert_eq!(player.game(), None);
}

#[test]
fn the_keyboard_alone_opens_a_game_and_comes_back() {
    let mut player = setup().launcher();
    player.key(Key::Arrow(Direction::Right));
    assert_eq!(player.spoken_focus().unwrap(), "button Play Klondike");
    player.key(Key::Arrow(Direction::Down));
    (0..9).for_each(|_| player.key(Key::Arrow(Direction::Left)));
    player.key(Key::Enter);
    assert_eq!(player.game(), Some("klondike"));
    (0..3).for_each(|_| player.key(Key::Escape));
    assert!(player.game().is_none() && !player.has_exited());
}

#[test]
fn f1_opens_the_help_in_every_game() {
    for entry in games::registry().entries() {
        let mut player = setup().seed(1).open(entry.id());
        let before = player.spoken();
        player.key(Key::F(1));
        let is_new_dialog = |it: &String| it.starts_with("dialog ") && !before.contains(it);
        assert!(player.spoken().iter().any(is_new_dialog), "{}", entry.id());
    }
}

#[test]
fn the_language_follows_the_system_until_it_is_chosen() {
    let mut player = setup().locale("ru").launcher();
    assert_eq!(player.title(), "Игротека");
    player.click_on("Язык");
    player.click_on("English");
    assert_eq!(player.kill_and_restart().title(), "Igroteka");
}

#[test]
fn mute_and_reduced_motion_reach_the_games() {
    for is_changed in [false, true] {
        let mut player = setup().launcher();
        if is_changed {
            ["Settings", "Sound", "Reduced motion"]
                .into_iter()
                .for_each(|name| player.click_on(name));
        }
        let mut player = setup().disk(player.disk()).seed(1).open("klondike");
        player.click_on("Stock");
        assert_eq!(player.take_sounds().is_empty(), is_changed);
        let cards = |player: &Player| {
            player.scene().into_iter().filter(|it| it.0.starts_with("card ")).collect::<Vec<_>>()
        };
        let at_once = cards(&player);
        player.frame(Duration::from_millis(100));
        assert_eq!(cards(&player) == at_once, is_changed);
    }
}

/// Games named `a` to `t`. The first, the eighth and the last are one family.
fn twenty_games() -> Setup {
    const IDS: &str = "abcdefghijklmnopqrst";
    let entries = (0..IDS.len()).map(|index| {
        let id = &IDS[index..=index];
        let entry = Entry::new(id, Phrase::new(id), |_| unreachable!("no game is opened"));
        if "aht".contains(id) { entry.family("cards") } else { entry }
    });
    Setup::new(entries.fold(Registry::default(), Registry::with))
}

fn tiles(player: &Player) -> Vec<(String, Rect)> {
    let tile = |(name, rect): (String, Rect)| Some((name.strip_prefix("tile ")?.to_owned(), rect));
    player.scene().into_iter().filter_map(tile).collect()
}

#[test]
fn twenty_games_are_all_reached_by_pages_with_a_family_together() {
    for (width, height) in [(1000, 700), (320, 568), (568, 320), (1000, 560), (1000, 1780)] {
        let mut player = twenty_games().size(width, height).launcher();
        let screen = Rect::new(0.0, 0.0, width.into(), height.into());
        let mut seen = String::new();
        while seen.len() < 20 {
            for (id, tile) in tiles(&player) {
                assert!(tile.w >= 92.0 && tile.h >= 72.0 && screen.combine_with(tile) == screen);
                seen += &id;
            }
            player.key(Key::PageDown);
        }
        assert_eq!(seen, "ahtbcdefgijklmnopqrs", "{width}x{height}");
    }
}

#[test]
fn a_button_the_wheel_and_a_swipe_turn_pages() {
    let mut player = twenty_games().size(320, 568).launcher();
    player.click_on("Next page");
    assert!(player.sees("2 / 2"));
    player.scroll(vec2(160.0, 200.0), 1.0);
    assert!(player.sees("1 / 2"));
    player.scroll(vec2(160.0, 200.0), -1.0);
    assert!(player.sees("2 / 2"));
    player.drag(vec2(30.0, 120.0), vec2(140.0, 120.0));
    assert!(player.sees("1 / 2"));
}

#[test]
fn a_phone_shows_the_four_challenges_and_the_best_known_games_at_once() {
    for (width, height) in [(390, 844), (844, 390), (320, 568)] {
        let player = setup().size(width, height).launcher();
        let scene = player.scene();
        let challenges = scene.iter().filter(|(name, _)| name.starts_with("challenge "));
        let places: Vec<_> = challenges.map(|&(_, rect)| rect).collect();
        assert_eq!(places.len(), 4);
        assert!(places.iter().all(|it| it.h < 1.7 * it.w), "{places:?} at {width}x{height}");
        for name in ["Play Klondike", "Solitaire", "tile klondike", "tile snake", "tile bug"] {
            player.locate(name);
        }
    }
}

#[test]
fn every_challenge_opens_its_game() {
    let mut player = setup().launcher();
    let names = player.scene().into_iter().map(|(name, _)| name);
    for name in names.filter(|name| name.starts_with("challenge ")) {
        player.click_on(&name);
        assert_eq!(player.game(), name.strip_prefix("challenge "));
        player.follow("");
    }
}

#[test]
fn days_that_were_solved_in_the_last_release_count() {
    let disk = Disk::default();
    disk.write("klondike.profile.json", include_str!("../fixtures/klondike/profile-2.json"));
    let player = setup().disk(&disk).today(Date::new(2029, 12, 31).unwrap()).launcher();
    assert!(player.find("solved klondike").is_some() && player.find("streak 1").is_some());
}
