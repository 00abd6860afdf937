//! Every screen and every player: keys alone, a screen reader, small and large screens.

use crate::{DETOUR, MOMENT, Playing, open, open_with, setup};
use igroteka::kit::{Direction, Key, Rect, RectExt};
use igroteka::testing::Player;

/// Presses Tab until a button has the focus, and then Enter.
fn press_by_keys(player: &mut Player, button: &str) {
    let wanted = Some(format!("button {button}"));
    let is_reached = (0..60).any(|_| {
        player.key(Key::Tab);
        player.spoken_focus() == wanted
    });
    assert!(is_reached, "Tab never comes to {button}");
    player.key(Key::Enter);
}

#[test]
fn a_puzzle_is_found_and_won_by_keys_alone() {
    let mut player = open();
    press_by_keys(&mut player, "Try the puzzles");
    press_by_keys(&mut player, "The turn 1");
    (0..3).for_each(|_| player.key(Key::Arrow(Direction::Right)));
    assert_eq!(player.spoken_focus().unwrap(), "spot Column 4, row 1: open, 1 visit");
    player.take_announcements();
    player.key(Key::Space);
    assert!(player.take_announcements().join(" ").contains("15 steps. Gold!"));
    press_by_keys(&mut player, "Next");
    assert!(player.take_announcements().join(" ").contains("The turn 2, 1 wall"));
}

#[test]
fn free_play_is_built_run_searched_and_shared_by_keys_alone() {
    let mut player = open_with("3x3");
    player.key(Key::Arrow(Direction::Right));
    player.key(Key::Arrow(Direction::Down));
    player.key(Key::Space);
    player.key(Key::Enter);
    player.settle();
    assert_eq!(player.score(), 12);
    press_by_keys(&mut player, "Share");
    press_by_keys(&mut player, "Copy as a line");
    assert_eq!(player.clipboard(), DETOUR);
    press_by_keys(&mut player, "Improve");
    press_by_keys(&mut player, "Build a new maze");
    player.key(Key::Escape);
    assert!(player.find("chart").is_none() && player.game().is_some());
}

#[test]
fn cells_have_names_in_both_languages_and_results_are_announced() {
    for (lang, names, built, result) in [
        (
            "en",
            [
                "Column 1, row 1: bug",
                "Column 3, row 2: wall",
                "Column 3, row 3: apple",
                "Column 1, row 3: open",
            ],
            "Column 1, row 3: wall",
            "reached the apple",
        ),
        (
            "ru",
            [
                "Столбец 1, строка 1: жук",
                "Столбец 3, строка 2: стена",
                "Столбец 3, строка 3: яблоко",
                "Столбец 1, строка 3: пусто",
            ],
            "Столбец 1, строка 3: стена",
            "добрался до яблока",
        ),
    ] {
        let mut player = setup().locale(lang).open("bug");
        player.build(DETOUR);
        let names = names.map(|name| format!("spot {name}"));
        assert!(names.iter().all(|name| player.spoken().contains(name)), "{:?}", player.spoken());
        player.take_announcements();
        player.activate(&names[3]);
        assert_eq!(player.take_announcements(), [built]);
        player.key(Key::Enter);
        player.settle();
        assert!(player.take_announcements().join(" ").contains(result));
    }
}

#[test]
fn a_large_field_names_only_the_cells_around_the_cursor() {
    let mut player = open_with("100x100");
    player.click(player.cell_of(100, 50, 50));
    assert_eq!(player.spoken().iter().filter(|node| node.starts_with("spot")).count(), 9);
    player.key(Key::Arrow(Direction::Down));
    assert_eq!(player.spoken_focus().unwrap(), "spot Column 50, row 51: open");
}

#[test]
fn the_programs_menu_is_within_reach_on_every_screen() {
    for (width, height) in [(1000, 700), (320, 568), (568, 320)] {
        for path in [&[][..], &["Puzzles"], &["Puzzles", "The turn 1"]] {
            let mut player = crate::open_free(setup().size(width, height));
            path.iter().chain(&["Settings"]).for_each(|name| player.click_on(name));
            player.click_on("Русский");
            assert_eq!(player.title(), "Игра \"Запутай жука\"");
        }
    }
}

#[test]
fn every_screen_fits_and_the_field_uses_the_room() {
    let sizes =
        [(320, 568), (568, 320), (768, 1024), (1000, 560), (1244, 700), (1700, 700), (1000, 1780)];
    for (width, height) in sizes {
        let mut player = setup().size(width, height).open("bug");
        let check = |player: &Player, least_share: f32| {
            let screen = Rect::new(0.0, 0.0, player.size().x, player.size().y);
            let (field, controls) = (player.locate("field"), player.find_all("control"));
            let share = (field.size() / screen.size()).max_element();
            assert!(share > least_share, "{share} of {width}x{height}");
            for (index, rect) in controls.iter().map(|rect| rect.inset(0.5)).enumerate() {
                assert!(
                    screen.combine_with(rect) == screen && rect.size().min_element() >= 42.9,
                    "{rect:?}"
                );
                let is_clear =
                    !controls[..index].iter().chain([&field]).any(|other| other.overlaps(&rect));
                assert!(is_clear, "{rect:?} at {width}x{height}");
            }
        };
        player.click_on("Build freely");
        check(&player, 0.6);
        player.paste("19x29");
        player.key(Key::Escape);
        check(&player, 0.45);
        player.follow("bug/puzzle/4-6");
        player.wait(MOMENT);
        check(&player, 0.5);
    }
}

#[test]
fn no_message_stays_behind_in_the_old_language() {
    let mut player = open_with(DETOUR);
    player.click_on("Start");
    player.key(Key::Enter);
    player.click_on("Settings");
    player.click_on("Русский");
    player.key(Key::Escape);
    assert!(player.is_told("Пауза") && !player.sees("Paused"));
}
