//! What a player of the public contest needs: its rule, its grid, links and room.

use crate::{DETOUR, MILLIONS, Playing, open, open_with, setup};
use igroteka::kit::Key;

const GRID: &str = "#####\n#...#\n#..##\n#...#\n#####\n";

#[test]
fn a_grid_is_copied_and_saved_from_the_window() {
    let mut player = open_with(DETOUR);
    player.click_on("Share");
    player.click_on("Copy as a grid");
    assert!(player.clipboard() == GRID && player.is_told("The grid is copied"));
    player.click_on("Share");
    player.click_on("Save as a grid");
    let file = player.accept_file();
    assert_eq!((file.name.as_str(), &file.bytes[..]), ("maze-3x3.txt", GRID.as_bytes()));
}

#[test]
fn a_link_carries_the_maze_and_its_rule_and_is_one_undo_step() {
    let mut player = open_with(MILLIONS);
    player.click_on("Switch");
    player.click_on("Share");
    player.click_on("Copy link");
    let link = player.clipboard().clone();
    let (line, path) = (player.line(), &link[link.find("bug/").unwrap()..]);

    let mut other = open_with(DETOUR);
    other.follow(path);
    assert!(other.line() == line && other.sees("19×29 · Buglab") && other.find("dialog").is_none());
    other.click_on("Undo");
    assert!(other.line() == DETOUR && other.sees("3×3 · Clockwise"));
    other.paste(&link);
    assert!(other.line() == line && other.sees("19×29 · Buglab"));
}

#[test]
fn a_link_that_is_cut_short_is_explained_and_changes_nothing() {
    let mut player = open_with(DETOUR);
    player.follow("bug/buglab/19x29/0123");
    assert!(player.is_told("the link is cut short"));
    assert!(player.line() == DETOUR && player.sees("Clockwise"));
}

#[test]
fn a_contest_maze_under_the_other_rule_brings_an_offer_to_switch() {
    let mut player = open_with(MILLIONS);
    player.assert_text_fits();
    player.click_on("Keep mine");
    player.run_to_the_end();
    assert!(player.score() < 10_000 && player.is_told("The contest uses another rule"));

    player.drop_file("maze.txt", MILLIONS.as_bytes());
    player.click_on("Switch");
    player.run_to_the_end();
    assert!(player.score() == 2_345_834 && !player.is_told("another rule"));
    player.paste(MILLIONS);
    assert!(player.find("dialog").is_none());
}

#[test]
fn undo_and_redo_restore_the_rule_also_after_a_restart() {
    let mut player = open();
    player.click_on("Settings");
    player.click_on("Contest field and rule, 19×29");
    let mut player = player.kill_and_restart();
    player.click_on("Undo");
    assert!(player.sees("20×20 · Clockwise") && player.is_told("The rule is Clockwise"));
    let mut player = player.kill_and_restart();
    player.click_on("Redo");
    assert!(player.sees("19×29 · Buglab"));
}

#[test]
fn the_contest_field_takes_most_of_the_window_and_the_panel_can_come_back() {
    let mut player = open_with("19x29");
    player.key(Key::Enter);
    let share = |player: &igroteka::testing::Player| {
        player.locate("field").size().element_product() / player.size().element_product()
    };
    assert!(share(&player) > 0.6, "{}", share(&player));
    assert!(
        ["Start", "Improve", "Speed", "red panel"].iter().all(|name| player.find(name).is_some())
    );
    player.click_on("Show the panel");
    assert!(share(&player) < 0.4 && player.find("Update field").is_some());
    player.click_on("Fold the panel");
    player.paste("20x20");
    assert!(player.find("Update field").is_some() && player.find("Fold the panel").is_none());
}

#[test]
fn rulers_number_the_columns_and_rows_at_any_zoom() {
    for (size, width, number) in [("20x20", 20, 7), ("100x100", 100, 50)] {
        let mut player = setup().open("bug");
        player.paste(size);
        for _ in 0..2 {
            let cell = player.cell_of(width, number, number);
            let labels = player.find_all(&number.to_string());
            assert!(labels.iter().any(|label| (label.center().x - cell.x).abs() < 1.0), "{size}");
            assert!(labels.iter().any(|label| (label.center().y - cell.y).abs() < 1.0), "{size}");
            player.scroll(cell, 3.0);
        }
    }
}

#[test]
fn the_contest_s_rule_is_named_on_every_screen() {
    for (width, height) in [(1000, 700), (320, 568), (568, 320)] {
        let mut player = crate::open_free(setup().size(width, height));
        player.follow("bug/buglab/3x4/860");
        assert!(player.restart().sees("Buglab"), "{width}x{height}");
    }
}

#[test]
fn a_saved_file_brings_its_rule_and_shows_its_score_at_once() {
    let mut player = open();
    player.follow("bug/buglab/3x3/0g");
    player.ctrl(Key::Char('s'));
    let (file, mut other) = (player.accept_file(), open_with(DETOUR));
    assert_eq!(other.score(), 12);
    other.drop_file(&file.name, &file.bytes);
    assert!(other.score() == 4 && other.sees("3×3 · Buglab"));
    assert_eq!(setup().command(&["bug", "score", "-"], &file.bytes).unwrap(), ["4"]);
}

#[test]
fn resizing_warns_of_the_walls_that_it_drops() {
    let mut player = open_with("30x30|2x2|30x1|1x30|29x19");
    player.click_on("Settings");
    player.click_on("Contest field and rule, 19×29");
    assert!(player.texts().join(" ").contains("3 walls did not fit"));
    assert!(player.find("warning").is_some() && player.find("check").is_none());
}

#[test]
fn a_phones_settings_begin_with_the_contest_and_done_takes_a_typed_size() {
    let mut player = crate::open_free(setup().size(320, 568));
    player.click_on("Settings");
    let done = player.locate("Done");
    for name in ["Contest field and rule, 19×29", "Buglab", "Update field", "Load from a line"] {
        assert!(player.locate(name).bottom() <= done.y, "{name}");
    }
    player.fill("Width", "500");
    for button in ["Update field", "Done"] {
        player.click_on(button);
        assert!(player.find("dialog").is_some() && player.sees("Width must be"));
    }
    player.fill("Width", "7");
    player.wait(crate::MOMENT);
    player.click_on("Done");
    assert!(player.find("dialog").is_none() && player.line() == "20х7");
}
